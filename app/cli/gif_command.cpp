#include "app/cli/commands.h"

namespace tenprint::cli {

void addGifCommand(CLI::App& /*app*/) {}

} // namespace tenprint::cli
