#pragma once

namespace tenprint::ide {

class Workbench;

/// Adds the command openLab.
void installLab(Workbench& workbench);

} // namespace tenprint::ide
