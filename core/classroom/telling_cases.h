#pragma once

#include "core/classroom/marking.h"

namespace tenprint::classroom {

/// Further cases for an assignment, made by varying its own and asking the solution what is right.
class TellingCases {
public:
    /// The solution passes the assignment's cases, and `used` has the keywords that it runs in them.
    TellingCases(const Assignment& assignment, const QSet<QString>& used, const Progress& progress);
    Q_DISABLE_COPY_MOVE(TellingCases)

    /// The first that the program fails. Any thread may ask.
    std::optional<Case> find(const Program& program, const Progress& progress) const;
    /// For a program that passes all those: one of the assignment's own, but with the solution's exact output.
    std::optional<Case> findByOutput(const Program& program, const Progress& progress) const;

private:
    /// The assignment's own cases stay at the front, since their answers count in the others.
    Assignment extended_;
    std::size_t ownCases_;
    std::optional<Examiner> examiner_;
    Assignment exact_;
    std::optional<Examiner> exactExaminer_;
};

} // namespace tenprint::classroom
