#pragma once

#include "core/classroom/assignment.h"

// Tells a teacher's copy of a lesson or an assignment from the students'.

namespace tenprint::classroom {

enum class Copy { Students, Teachers };

/// Whether it has anything that Assignment::forStudents() leaves out.
bool hasSecrets(const Assignment& assignment);
/// The name, without an extension, that the teacher's copy is offered under.
QString teachersNameFor(const QString& title);
/// Such as `NAME.de.lesson`, beside `NAME.lesson`.
bool isTranslation(const QString& path);
/// A draft may have no secrets yet, so that name counts too. Nothing for a translation, or a file that cannot be read.
std::optional<Copy> copyAt(const QString& path);

} // namespace tenprint::classroom
