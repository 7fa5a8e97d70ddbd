#include "app/ide/lab/install.h"

#include "app/ide/lab/lab_window.h"
#include "app/ide/lab/tool_window.h"

namespace tenprint::ide {

void installLab(Workbench& workbench) {
    workbench.addCommand(Menu::Maze, "openLab", LabWindow::tr("10 PRINT &Laboratory…"), {},
                         [&workbench] { showToolWindow<LabWindow>(workbench).greet(); });
}

} // namespace tenprint::ide
