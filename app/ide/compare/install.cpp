#include "app/ide/compare/install.h"

#include "app/ide/compare/compare_window.h"
#include "app/ide/lab/tool_window.h"

namespace tenprint::ide {

void installCompare(Workbench& workbench) {
    workbench.addCommand(Menu::Maze, "compareStrategies", CompareWindow::tr("&Compare Strategies…"), {},
                         [&workbench] { showToolWindow<CompareWindow>(workbench).offerCurrentProgram(); });
}

} // namespace tenprint::ide
