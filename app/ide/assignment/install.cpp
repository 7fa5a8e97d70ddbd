#include "app/ide/assignment/install.h"

#include "app/ide/assignment/assignment_dialog.h"
#include "app/ide/editor/documents/editor_tabs.h"
#include "app/ide/work/keeper.h"
#include "app/ide/workbench/file_dialogs.h"
#include "app/ide/workbench/workbench.h"
#include "core/classroom/assignment_file.h"
#include "core/classroom/grader.h"

#include <QFileInfo>
#include <QMainWindow>

namespace tenprint::ide {

namespace {

void editAssignment(Workbench& workbench) {
    const QString path = askWhatToOpen(workbench.window(), AssignmentDialog::tr("Edit a Lesson or Assignment"),
                                       AssignmentDialog::tr("Lessons and assignments"), {"lesson", "assignment"});
    if (path.isEmpty()) {
        return;
    }
    for (AssignmentDialog* open : workbench.keeper().all<AssignmentDialog>()) {
        if (QFileInfo(open->path()) == QFileInfo(path)) {
            open->bringToFront();
            return;
        }
    }
    auto dialog = std::make_unique<AssignmentDialog>(workbench, classroom::Assignment());
    dialog->load(path);
    dialog.release()->show();
}

} // namespace

void installAssignments(Workbench& workbench) {
    workbench.keeper().addKind("assignment", [&workbench](const QJsonObject& copy) {
        auto* dialog = new AssignmentDialog(
            workbench,
            classroom::parseAssignment({copy["name"].toString(), copy["text"].toString()}, classroom::Reading::Draft));
        dialog->show();
        return dialog;
    });
    workbench.addCommand("newAssignment", AssignmentDialog::tr("&New Lesson or Assignment…"), {}, [&workbench] {
        const Language* language = workbench.editors().currentProgram().value_or(Program()).language;
        classroom::Assignment blank{.language = language, .cases = {language->grader().firstCase()}};
        // Most tasks have no walker and no colors, and their screen should be large.
        if (!language->has(Ability::Levels)) {
            blank.panels = {"screen", "variables"};
        }
        (new AssignmentDialog(workbench, blank))->show();
    });
    workbench.addCommand("editAssignment", AssignmentDialog::tr("&Edit a Lesson or Assignment…"), {},
                         [&workbench] { editAssignment(workbench); });
}

} // namespace tenprint::ide
