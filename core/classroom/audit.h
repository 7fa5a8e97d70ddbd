#pragma once

#include "core/classroom/marking.h"

// Tests a teacher's cases with programs that should fail them.

namespace tenprint::classroom {

/// A wrong program that gets full marks.
struct Survivor {
    WrongProgram wrong;
    std::optional<Case> tellingCase;  ///< One that the solution passes and this fails.
    bool onlyPrintsOtherwise = false; ///< That case differs from the teacher's only in asking for the exact output.

    /// A slip may be as right as the solution, but these are not.
    bool isSerious() const { return wrong.kind != WrongProgram::Kind::Slip; }
};

struct Audit {
    std::vector<CaseMark> solutionMarks; ///< Unless all have passed, nothing else is tried.
    int tried = 0;
    QStringList limits;              ///< A translated sentence for each case that takes its limits from the solution.
    std::vector<Survivor> survivors; ///< The serious first, and those that no case tells from the solution last.

    bool solutionPasses() const;
    bool isWeak() const;
    /// One or two translated sentences of plain text.
    QString summary() const;
};

/// On all cores. Once cancelled, it returns quickly with a result that means nothing. Throws UserError if there is no
/// solution or no case, or if a case cannot be used.
Audit audit(const Assignment& assignment, Progress& progress);

} // namespace tenprint::classroom
