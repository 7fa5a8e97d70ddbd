#pragma once

namespace tenprint::ide {

class Workbench;

/// Adds Handout to the File menu.
void installHandouts(Workbench& workbench);

} // namespace tenprint::ide
