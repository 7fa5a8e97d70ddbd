#pragma once

namespace tenprint::ide {

class Workbench;

/// Adds the Machine Code and Memory panels, sound, and the choice of the user's own ROMs.
void installHardware(Workbench& workbench);

} // namespace tenprint::ide
