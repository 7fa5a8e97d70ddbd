#pragma once

#include "core/why/slicer.h"

namespace tenprint::why {

/// Chooses the tests that matter because of what they kept from running.
class Guards {
public:
    /// A way towards a statement that no test barred: the run did not go on along it.
    struct DeadEnd {
        Control::Branch way;
        int towards = Control::none;
    };

    /// Both must outlive it.
    Guards(const Control& control, const std::vector<std::uint64_t>& timesRun)
        : control_(control), timesRun_(timesRun) {}

    /// For a test that was asked about, and has always gone one way.
    void addTest(int test);
    /// For a statement that was asked about, and never ran. False if nothing that has run leads there.
    bool addSkipped(int statement);
    /// For a cell that was asked about, and is blank.
    void addScreen();
    /// A variable that still has its first value is what it is because of the tests that did not change it.
    void addUnchanged(const debug::FlowGuide& guide, std::optional<std::uint32_t> askedVariable);

    const std::vector<Guard>& all() const { return guards_; }
    /// Only those on the way to what was asked about.
    const std::vector<DeadEnd>& deadEnds() const { return deadEnds_; }

private:
    bool add(int statement, std::optional<std::uint32_t> variable, bool isAsked);
    bool isStart(int writer) const;
    bool hasRivalThatRan(int writer, const std::vector<int>& writers) const;

    const Control& control_;
    const std::vector<std::uint64_t>& timesRun_;
    std::vector<Guard> guards_;
    std::vector<DeadEnd> deadEnds_;
};

} // namespace tenprint::why
