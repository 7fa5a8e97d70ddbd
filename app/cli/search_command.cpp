#include "app/cli/commands.h"

namespace tenprint::cli {

void addSearchCommand(CLI::App& /*app*/) {}

} // namespace tenprint::cli
