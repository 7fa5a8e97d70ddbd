#pragma once

#include "core/why/control.h"
#include "core/why/need.h"

namespace tenprint::why {

/// A test that matters because it did not take a branch.
struct Guard {
    Control::Branch branch;
    int keptFrom = Control::none; ///< The statement that would have run.
    /// It matters for as long as this is needed. Without one, and for memory, it always does.
    std::optional<std::uint32_t> variable;
    bool isAsked = false; ///< It is the answer to the question itself.
};

/// A statement that had an influence, with the time that it was nearest.
struct Finding {
    enum class Role { KeptAway, Asked, Wrote, Decided, Called, Cited, Roles };

    int statement = Control::none;
    Rank rank;
    Role role = Role::Wrote;
    std::uint64_t step = 0;
    std::array<std::uint64_t, static_cast<std::size_t>(Role::Roles)> times{}; ///< That it had an influence, by role.

    std::vector<debug::Access> accesses;
    std::vector<debug::Comparison> comparisons;
    debug::Access write;                        ///< The one that mattered.
    bool wasTrue = false;                       ///< For a test.
    int other = Control::none;                  ///< What a test let run, or kept from running.
    std::optional<std::uint32_t> otherVariable; ///< What that would have changed.
    std::uint64_t earliestStep = 0;             ///< Of those in which it had an influence.
};

/// Reads a run's flow from its end, and keeps what had an influence on what is needed.
class Slicer {
public:
    /// `next` is the statement that the run has stopped before, if any.
    Slicer(const Control& control, const std::vector<Guard>& guards, int next);

    void need(const debug::Place& place, Rank rank);
    /// All that this step reads is needed, and whatever let it run.
    void needStep(std::uint64_t step) { askedStep_ = step; }
    /// For a write from outside the program. Returns its rank, if it was needed.
    Rank take(const debug::Place& place);
    bool needsMemory() const { return static_cast<bool>(needs_[debug::Place::Memory].rank()); }

    /// Goes back over the parts before `end` that belong to later steps than `step`. Returns the new end.
    std::size_t readBack(const debug::Flow& flow, std::size_t end, std::uint64_t step);
    /// Nearest first. What was typed at a prompt has no statement.
    std::vector<Finding> findings() const;

private:
    /// The statements of one call that still wait for the test that let them run.
    struct Frame {
        Rank best;
        std::vector<std::pair<int, Rank>> waiting;
        /// The part of this call that was read last, and its roles.
        int statement = Control::none;
        unsigned roles = 0;
    };
    class PartReader;

    const Control& control_;
    std::vector<std::vector<Guard>> guards_; ///< By test.
    std::vector<Need> needs_;                ///< By variable.
    std::vector<Frame> frames_{1};
    std::vector<Finding> findings_; ///< By statement, and one more for the prompt.
    std::uint64_t askedStep_ = 0;
    int next_;
};

} // namespace tenprint::why
