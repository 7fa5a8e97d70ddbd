#pragma once

#include "core/classroom/assignment.h"

namespace tenprint::ide {

/// The paths of the lessons that come with Tenprint, in order, then of those in the user's and the school's folders.
QStringList lessonPaths();

/// Reads a lesson or an assignment, in the user's language if a file such as `NAME.de.lesson` stands beside it.
/// Throws UserError.
classroom::Assignment readLesson(const QString& path);

bool hasPassed(const QString& path);
void rememberPassed(const QString& path);

} // namespace tenprint::ide
