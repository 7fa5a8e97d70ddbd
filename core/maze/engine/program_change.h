#pragma once

#include "core/maze/engine/state.h"

namespace tenprint::maze {

/// Goes on with another program, keeping the variables whose names it has. The run stays at its statement if that,
/// with the calls and loops around it, can be found again. Otherwise it starts from the top, as after a move.
/// Throws UserError, having changed nothing, if the program has an error.
void replaceProgram(State& state, const Program& program);

} // namespace tenprint::maze
