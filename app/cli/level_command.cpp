#include "app/cli/commands.h"

namespace tenprint::cli {

void addLevelCommand(CLI::App& /*app*/) {}

} // namespace tenprint::cli
