#pragma once

#include "core/maze/engine/state.h"

#include <variant>

namespace tenprint::maze {

/// Runs the program until a limit is reached or the run is over. It pauses only just before a step.
void interpret(State& state, const debug::Limits& limits, std::uint64_t maxMoves);

/// Right after a statement has stored or deleted an element: the indexes that led to it. Empty for other statements.
std::vector<std::int64_t> changedIndexes(const State& state, debug::StatementId statement);

/// Runs the result of compileExpression() on a copy of the state.
std::variant<Value, Fault> interpretExpression(const State& state, const Code& code);

} // namespace tenprint::maze
