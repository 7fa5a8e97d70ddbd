#include "app/ide/lab/install.h"

#include "app/ide/lab/lab_window.h"
#include "app/ide/workbench/tool_window.h"
#include "app/ide/workbench/workbench.h"

namespace tenprint::ide {

void installLab(Workbench& workbench) {
    workbench.addCommand(
        "openLab", LabWindow::tr("10 PRINT &Laboratory…"), {},
        [&workbench, window = QPointer<LabWindow>()]() mutable { showToolWindow(window, workbench).greet(); });
}

} // namespace tenprint::ide
