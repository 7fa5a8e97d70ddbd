#pragma once

#include "core/classroom/assignment.h"
#include "core/debug/machine.h"
#include "core/debug/run_setup.h"
#include "core/jobs/progress.h"

namespace tenprint::maze {
class Level;
}

namespace tenprint::classroom {

/// What the debugger needs to show where a case went wrong.
struct FailedRun {
    debug::RunSetup setup;
    debug::Position position;
    std::optional<debug::Watch> culprit; ///< Its last write before `position` is the very moment.
};

struct CaseMark {
    /// The share of the case's checks or levels that were right, times its points.
    double points = 0;
    QStringList failures; ///< Translated plain text; empty if the case passed.
    std::optional<FailedRun> run;

    bool passed() const { return failures.isEmpty(); }
};

/// Tries programs on an assignment's cases, whose levels it makes only once. Any number of threads may share it.
class Examiner {
public:
    using Levels = std::vector<std::shared_ptr<const maze::Level>>;

    /// The assignment must outlive it. Throws UserError if a level cannot be used.
    explicit Examiner(const Assignment& assignment);

    /// A mark for each case. It never throws, and a program that does not end fails. Once cancelled, it returns quickly
    /// with marks that mean nothing.
    std::vector<CaseMark> mark(const Program& program, const Progress& progress) const;

private:
    const Assignment& assignment_;
    std::vector<Levels> levels_; ///< For each case.
};

/// The same, for one program.
std::vector<CaseMark> mark(const Assignment& assignment, const Program& program, const Progress& progress);

} // namespace tenprint::classroom
