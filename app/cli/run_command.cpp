#include "app/cli/commands.h"

namespace tenprint::cli {

void addRunCommand(CLI::App& /*app*/) {}

} // namespace tenprint::cli
