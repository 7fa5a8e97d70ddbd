#pragma once

#include "core/maze/engine/state.h"

namespace tenprint::maze {

/// See debug::Machine::unfold(). It stops short at an operation that will fail.
QStringList unfoldNextStatement(const State& state);

} // namespace tenprint::maze
