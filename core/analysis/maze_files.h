#pragma once

#include "core/analysis/paths.h"

namespace tenprint::analysis {

/// Throws UserError unless the path ends in .level, .bas or .png.
void checkMazePath(const QString& path);

/// Writes a level, a BASIC program or a picture of the paths, by the path's extension. Throws UserError.
void saveMaze(const QString& path, const PathMap& map);

} // namespace tenprint::analysis
