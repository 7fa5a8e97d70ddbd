#pragma once

namespace tenprint::maze {
class Level;
}

namespace tenprint::ide {

class Workbench;

/// Adds the choice of level, the level editor, the Output and Overview panels, and the news of a Maze run.
void installMazeTools(Workbench& workbench);

/// Opens a level editor with a copy of the level, which has no file yet.
void openLevelEditor(Workbench& workbench, const maze::Level& level);

} // namespace tenprint::ide
