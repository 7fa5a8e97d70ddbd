#pragma once

#include "core/debug/breakpoint.h"
#include "core/debug/history.h"

#include <map>

namespace tenprint::debug {

struct BreakpointHit {
    Breakpoint breakpoint;
    QString problem; ///< Why its condition has no value, which counts as a hit so that a typing error shows.
};

/// Turns hit counts into positions, which mean the same whichever way the run is going.
class HitCounts {
public:
    explicit HitCounts(const std::vector<Breakpoint>& breakpoints = {});

    /// Whether the breakpoint pauses at a hit here. Hits beyond countedTo() must be told in order.
    bool admit(std::size_t breakpoint, Position position);
    /// All hits up to here have been told.
    void advanceTo(Position position);
    std::optional<Position> countedTo() const { return countedTo_; }
    /// Whether hits must still be told before admit() can answer for this position.
    bool lagsBehind(Position position) const;

private:
    struct Count {
        std::uint64_t left = 0;
        std::optional<Position> reachedAt;
    };

    std::vector<Count> counts_;
    std::optional<Position> countedTo_;
};

/// Finds breakpoints' hits in a run, with one table look-up a step however many there are.
class BreakpointWatcher : public Observer {
public:
    /// The history and the counts must outlive it.
    BreakpointWatcher(const History& history, std::vector<Breakpoint> breakpoints, HitCounts& counts);

    bool beforeStep(StatementId statement) override;
    bool beforeInstruction(std::uint16_t address) override;
    bool written(const Write& write) override;

    /// Looks at the point where the machine is, which a run from there would not report.
    bool lookHere();

protected:
    /// Returns whether to pause.
    virtual bool hit(const BreakpointHit& hit) = 0;

    const History& history() const { return history_; }
    const Machine& machine() const { return machine_; }

private:
    using Group = std::vector<std::size_t>;

    void placeLines();
    const Group* groupOf(StatementId statement) const;
    bool test(std::size_t index);
    bool test(const Group& group);

    const History& history_;
    const Machine& machine_;
    std::vector<Breakpoint> breakpoints_;
    HitCounts& counts_;

    bool hasLines_ = false;
    std::optional<std::uint64_t> epoch_;
    std::map<std::pair<QString, int>, Group> byLine_;
    std::vector<const Group*> byStatement_; ///< Null until the statement is first met.
    Group none_;
    std::map<std::uint16_t, Group> byAddress_;
    std::vector<bool> isBreakAddress_;
    std::vector<std::size_t> byWatch_;
};

} // namespace tenprint::debug
