#pragma once

#include <atomic>

namespace tenprint {

/// What long work shares with whoever waits for it. Any thread may call any function.
class Progress {
public:
    /// How much is done, from 0 to 1.
    void report(double fraction) { fraction_ = fraction; }
    double fraction() const { return fraction_; }

    /// Asks the work to return soon. Each kind of work says what it returns then.
    void cancel() { cancelled_ = true; }
    bool cancelled() const { return cancelled_; }

private:
    std::atomic<double> fraction_ = 0;
    std::atomic<bool> cancelled_ = false;
};

} // namespace tenprint
