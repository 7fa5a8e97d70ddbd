#pragma once

#include "core/defeat/search.h"
#include "core/language/source.h"

namespace tenprint::maze {

/// defeat::search(), which keeps its latest findings. Opening an assignment, Check and the audit each ask several times
/// how one program does in every maze. `compiled` is of `program`. Any thread may call it.
defeat::Finding rememberedSearch(const Program& program, const std::shared_ptr<const CompiledProgram>& compiled,
                                 const defeat::Search& wanted, const Progress& progress);

} // namespace tenprint::maze
