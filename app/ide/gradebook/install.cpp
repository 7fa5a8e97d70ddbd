#include "app/ide/gradebook/install.h"

#include "app/ide/gradebook/grading_dialog.h"
#include "app/ide/work/keeper.h"
#include "app/ide/workbench/tool_window.h"
#include "app/ide/workbench/workbench.h"

#include <QCoreApplication>
#include <QMainWindow>

namespace tenprint::ide {

void installGradebook(Workbench& workbench) {
    const auto show = [&workbench, dialog = std::make_shared<QPointer<GradingDialog>>()]() -> GradingDialog& {
        return showToolWindow(*dialog, workbench);
    };
    const QString text = QCoreApplication::translate("Classroom", "&Grade a Class…");
    workbench.addCommand("gradeClass", text, {}, [show] { show(); });
    workbench.keeper().addKind(Marking::workKind, [show](const QJsonObject& copy) -> Work* {
        show().restore(copy);
        return nullptr;
    });
}

} // namespace tenprint::ide
