#pragma once

#include "core/classroom/assignment.h"
#include "core/debug/machine.h"
#include "core/debug/run_setup.h"
#include "core/jobs/progress.h"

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

/// Runs each of the assignment's cases. It never throws, and a program that does not end fails. Once cancelled, it
/// returns quickly with marks that mean nothing.
std::vector<CaseMark> mark(const Assignment& assignment, const Program& program, const Progress& progress);

} // namespace tenprint::classroom
