#pragma once

#include "core/c64/c64_machine.h"
#include "core/maze/maze_machine.h"

#include <QJsonObject>

namespace tenprint::cli {

/// What `run --json` prints, but for a C64's `output`, which has no limit and so is printed as it comes.
QJsonObject reportOf(const c64::C64Machine& machine, debug::Stop stop);
QJsonObject reportOf(const maze::MazeMachine& machine);

/// On one line.
QString jsonOf(const QJsonValue& value);

/// Tells on standard error how a run went wrong, and where.
void printFailure(const debug::Outcome& outcome);

} // namespace tenprint::cli
