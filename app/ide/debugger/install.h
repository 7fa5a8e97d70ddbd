#pragma once

namespace tenprint::ide {

class Workbench;

/// The Run menu, the speed and run number controls, the timeline, and the panels that explain a run.
void installDebugger(Workbench& workbench);

} // namespace tenprint::ide
