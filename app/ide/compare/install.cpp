#include "app/ide/compare/install.h"

#include "app/ide/compare/compare_window.h"
#include "app/ide/workbench/tool_window.h"
#include "app/ide/workbench/workbench.h"

namespace tenprint::ide {

void installCompare(Workbench& workbench) {
    workbench.addCommand("compareStrategies", CompareWindow::tr("&Compare Strategies…"), {},
                         [&workbench, window = QPointer<CompareWindow>()]() mutable {
                             showToolWindow(window, workbench).offerCurrentProgram();
                         });
}

} // namespace tenprint::ide
