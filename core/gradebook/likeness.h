#pragma once

#include "core/gradebook/grading.h"

namespace tenprint::gradebook {

/// Marks files keep it, so that they can tell when work has changed.
QString fingerprintOf(const Program& program);

/// Fills in Grade::sameProgram and Grade::isStarter. `starter` may have no files.
void findSamePrograms(std::vector<Grade>& grades, const Program& starter);

/// Fills in Grade::group. Students fail alike if the same cases say the same of them, but for their own wording and
/// the place in the program.
void groupByFailures(std::vector<Grade>& grades, const std::vector<classroom::Case>& cases);

} // namespace tenprint::gradebook
