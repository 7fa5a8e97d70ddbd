#include "app/cli/commands.h"

namespace tenprint::cli {

void addConvertCommand(CLI::App& /*app*/) {}

} // namespace tenprint::cli
