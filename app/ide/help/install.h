#pragma once

namespace tenprint::ide {

class Workbench;

/// The Help menu, and help on the keyword under the cursor or the mouse.
void installHelp(Workbench& workbench);

} // namespace tenprint::ide
