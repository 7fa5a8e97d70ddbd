#pragma once

namespace tenprint::ide {

class Workbench;

/// Adds the command compareStrategies.
void installCompare(Workbench& workbench);

} // namespace tenprint::ide
