#pragma once

#include "core/debug/history.h"
#include "core/jobs/progress.h"

namespace tenprint::debug {

/// Seeks in slices. False if it was cancelled.
bool seekUnlessCancelled(History& run, const Limits& target, const Progress& progress);

/// Something learned by replaying a run. It is a value that grows as the run does: each kind has an
/// `extend(History&, Progress&)`, which replays a little more of a copy of the run. It holds until a future is
/// discarded.
class Survey {
public:
    bool covers(const History& run) const { return isFull_ || (coveredTo_ && *coveredTo_ >= run.activeEnd()); }
    Position coveredTo() const { return coveredTo_.value_or(Position{}); }
    /// Whether it has stopped at its limit of size.
    bool isFull() const { return isFull_; }

protected:
    /// The observer sees the run from `from` on, the point there included, and pauses it when the survey is full.
    void replay(History& run, Observer& observer, const Progress& progress, Position from = {});

private:
    std::optional<Position> coveredTo_;
    bool isFull_ = false;
};

} // namespace tenprint::debug
