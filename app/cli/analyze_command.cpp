#include "app/cli/commands.h"

namespace tenprint::cli {

void addAnalyzeCommand(CLI::App& /*app*/) {}

} // namespace tenprint::cli
