#include "app/cli/commands.h"

namespace tenprint::cli {

void addCheckCommand(CLI::App& /*app*/) {}

} // namespace tenprint::cli
