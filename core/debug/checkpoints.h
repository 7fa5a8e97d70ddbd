#pragma once

#include "core/debug/machine.h"

#include <chrono>
#include <deque>

namespace tenprint::debug {

struct Checkpoint {
    Position at;
    std::uint64_t moves = 0;
    std::size_t inputsGiven = 0;
    std::shared_ptr<const Snapshot> snapshot;
    std::chrono::nanoseconds work{}; ///< Since the lasting checkpoint before it.
    std::size_t bytes = 0;           ///< Beyond the checkpoint before it.
};

/// The states from which a run can be replayed, in bounded memory.
///
/// Lasting ones cover the whole run, evenly spaced by work, and that spacing doubles when there are too many. Recent
/// ones lie close together behind wherever the machine last ran, so that a step back is quick however long the run.
class Checkpoints {
public:
    using Work = std::chrono::nanoseconds;

    explicit Checkpoints(Checkpoint first);

    /// The work after which the next lasting one is due.
    Work spacing() const;
    Work recentSpacing() const;
    /// It must come after all other lasting ones, and `work` after the last.
    void addLasting(Checkpoint checkpoint, Work work);
    void addRecent(Checkpoint checkpoint);
    void discardAfter(Position position);

    const Checkpoint& first() const { return lasting_.front(); }
    /// The latest that a run from the start passes on its way to the limits, or else the first.
    const Checkpoint& latestWithin(const Limits& limits) const;
    std::size_t bytes() const { return lastingBytes_ + recentBytes_; }

private:
    void halve();

    std::vector<Checkpoint> lasting_;
    std::deque<Checkpoint> recent_; ///< In the order in which they were made.
    Work spacing_;
    std::size_t lastingBytes_ = 0;
    std::size_t recentBytes_ = 0;
};

/// Whether a run from the start is still on its way to the limits, or just there, at this position.
constexpr bool isWithin(const Limits& limits, Position position, std::uint64_t moves) {
    return position.step <= limits.step && position.cycle <= limits.cycle && moves < limits.move;
}

} // namespace tenprint::debug
