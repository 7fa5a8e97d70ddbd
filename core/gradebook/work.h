#pragma once

#include "core/classroom/prediction.h"
#include "core/language/source.h"

#include <QStringList>

namespace tenprint::gradebook {

/// A whole program that a student has handed in.
struct Attempt {
    QString path; ///< Of its main file, within the folder or ZIP file.
    Program program;
    QString assignment; ///< The title that it was handed in for, if known.
};

/// One student, and all that they handed in.
struct Work {
    QString student;
    /// By any of these the student is known again when the class is graded anew. The first is the best.
    QStringList keys;
    /// The latest version, or several of which none is known to be later. None if there is a problem.
    std::vector<Attempt> attempts;
    QString problem;
    QStringList files;   ///< The paths of all that is the student's.
    QStringList remarks; ///< For the teacher.
    bool handedIn = true;
    QString distinction;                ///< Only if another student has the same keys: what tells the two apart.
    std::optional<std::size_t> listed;  ///< The student's place in the class list.
    classroom::Predictions predictions; ///< From all versions, so handing in again gives no second try.
    bool canHoldAnswers = false;        ///< A version is a workbook, or comes from Hand In.
};

} // namespace tenprint::gradebook
