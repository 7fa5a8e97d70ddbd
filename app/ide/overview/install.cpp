#include "app/ide/overview/install.h"

#include "app/ide/classroom/lesson_tabs.h"
#include "app/ide/overview/overview_window.h"
#include "app/ide/workbench/tool_window.h"
#include "app/ide/workbench/workbench.h"
#include "app/ide/workbook/students.h"

namespace tenprint::ide {

void installOverview(Workbench& workbench, LessonTabs& lessons) {
    const auto show = [&lessons, window = std::make_shared<QPointer<OverviewWindow>>()]() -> OverviewWindow& {
        return showToolWindow(*window, lessons);
    };
    workbench.addCommand("classOverview", OverviewWindow::tr("Class &Overview…"), {},
                         [show] { show().surveyLastClass(); });
    QObject::connect(&lessons.students(), &Students::lookWanted, &lessons,
                     [show](const QString& path) { show().survey(path); });
}

} // namespace tenprint::ide
