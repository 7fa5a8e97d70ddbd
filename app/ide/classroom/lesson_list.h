#pragma once

#include "core/workbook/lessons.h"

namespace tenprint::ide {

/// A lesson as the welcome page lists it for one student.
struct ListedLesson {
    QString group;
    QString title;
    QString path;
    QString task;   ///< If it has no path, and the workbook is all that has it.
    QString ownKey; ///< Likewise.
    int number = 0; ///< In its course, if it is in one.
    bool isPassed = false;
    std::optional<workbook::Time> workedAt;
    bool hasPassingDraft = true; ///< False once the program is edited into one that has not passed Check.
    bool isHarderPassed = false;

    /// Throws UserError.
    workbook::Lesson read() const;
};

/// The courses on offer, after the assignments that the workbook holds.
std::vector<ListedLesson> lessonsFor(const workbook::Workbook& book);

/// The one last worked on or, if that was left as it passed, the next that is not. Null if there is none.
const ListedLesson* lessonToGoOnWith(const std::vector<ListedLesson>& listed);

} // namespace tenprint::ide
