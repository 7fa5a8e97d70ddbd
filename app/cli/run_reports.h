#pragma once

#include "core/c64/c64_machine.h"
#include "core/maze/maze_machine.h"

#include <QJsonObject>

namespace tenprint::cli {

/// What `run --json` prints. `output` is all that the C64 printed.
QJsonObject reportOf(const c64::C64Machine& machine, debug::Stop stop, const std::string& output);
QJsonObject reportOf(const maze::MazeMachine& machine);

/// One line.
QString toText(const QJsonObject& report);

} // namespace tenprint::cli
