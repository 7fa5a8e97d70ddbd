#pragma once

#include "core/debug/debugger.h"

namespace tenprint::debug {

/// Holds a travel forwards to a speed. The caller supplies the time.
///
/// At any speed, a wait for a key passes at the true pace. At so many statements a second, so does a statement
/// that lasts, such as a SYS, and an empty delay loop counts as one statement.
class Pacer {
public:
    using Duration = std::chrono::microseconds;

    static constexpr std::chrono::milliseconds frame{20};

    /// Forgets time that is owed either way. Call it whenever the run has jumped or rested, or the speed changes.
    void restart(const Machine& machine, Speed speed);
    /// Plays what is due `elapsed` after the last call. Without `waits`, it returns NeedsInput instead of waiting.
    TravelStatus advance(Debugger& debugger, Duration elapsed, Deadline deadline, bool waits = true);
    /// How long to sleep after advance() has returned Paced.
    std::chrono::milliseconds rest(const Machine& machine) const;

private:
    TravelStatus playStatements(Debugger& debugger, Duration elapsed, Deadline deadline);
    TravelStatus playTime(Debugger& debugger, Duration elapsed, Deadline deadline, int rate, Limits limits);

    Speed speed_;
    std::uint64_t dueCycle_ = 0;
    double dueStatements_ = 0;
    std::uint64_t repeats_ = 0;
};

} // namespace tenprint::debug
