#pragma once

namespace tenprint::ide {

class Workbench;

/// Adds the choice of level, the level editor, the Output and Overview panels, and the news of a Maze run.
void installMazeTools(Workbench& workbench);

} // namespace tenprint::ide
