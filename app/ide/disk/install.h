#pragma once

namespace tenprint::ide {

class Workbench;

/// Drive 8: choosing its disk, opening programs from it, and saving what programs write to it.
void installDisks(Workbench& workbench);

} // namespace tenprint::ide
