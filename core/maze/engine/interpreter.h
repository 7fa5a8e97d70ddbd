#pragma once

#include "core/maze/engine/state.h"

#include <variant>

namespace tenprint::maze {

/// Runs the program until a limit is reached or the run is over. It pauses only just before a step.
/// `changedIndexes` receives the indexes of the last element that was stored or deleted.
void interpret(State& state, const debug::Limits& limits, std::uint64_t maxMoves,
               std::vector<std::int64_t>& changedIndexes);

/// Runs the result of compileExpression() on a copy of the state.
std::variant<Value, Fault> interpretExpression(const State& state, const Code& code);

} // namespace tenprint::maze
