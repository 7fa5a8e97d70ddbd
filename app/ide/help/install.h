#pragma once

namespace tenprint::ide {

class Workbench;

/// The manual and About, in the Help menu.
void installHelp(Workbench& workbench);

} // namespace tenprint::ide
