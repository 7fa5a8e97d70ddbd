#include "app/ide/debugger/controls/moment_commands.h"

#include "app/ide/debugger/run/run_controller.h"
#include "app/ide/editor/documents/editor_tabs.h"
#include "app/ide/workbench/file_dialogs.h"
#include "app/ide/workbench/workbench.h"
#include "core/debug/moment.h"
#include "core/files/file_io.h"
#include "core/files/user_error.h"

#include <QAction>
#include <QCoreApplication>
#include <QFileInfo>
#include <QMainWindow>

namespace tenprint::ide {
namespace {

struct MomentCommands {
    Q_DECLARE_TR_FUNCTIONS(MomentCommands)
};

void saveMoment(Workbench& workbench) {
    RunController& runs = workbench.runs();
    runs.pause();
    const QByteArray bytes = debug::writeMoment(debug::momentOf(runs.setup(), *runs.history()));
    const QString stem = QFileInfo(runs.setup().program.files.front().name).completeBaseName();
    const QString path = askWhereToSave(workbench.window(), MomentCommands::tr("Save This Moment"), stem + ".moment",
                                        MomentCommands::tr("Saved moments"));
    if (!path.isEmpty()) {
        files::writeBytes(path, bytes);
        workbench.showNotice(MomentCommands::tr("Whoever opens %1 will be at this step, with the whole past behind it.")
                                 .arg(QFileInfo(path).fileName()));
    }
}

/// If the timing is not as it was, the cycle can come before the step, so the step is then sought by itself.
void checkArrival(Workbench& workbench, const debug::Moment& moment, const QString& name, bool seeksStep) {
    RunController& runs = workbench.runs();
    if (seeksStep && runs.machine()->position().step < moment.position.step) {
        runs.seek({.step = moment.position.step},
                  [&workbench, moment, name] { checkArrival(workbench, moment, name, false); });
    } else if (!debug::hasReached(*runs.machine(), moment)) {
        workbench.showNotice(
            MomentCommands::tr("This is not quite the moment that was saved in %1. The run went differently, "
                               "perhaps in another version of Tenprint or on other ROMs.")
                .arg(name));
    }
}

void openMoment(Workbench& workbench, const QString& path) {
    RunController& runs = workbench.runs();
    const QString name = QFileInfo(path).fileName();
    debug::Moment moment = debug::readMoment(files::readBytes(path, debug::mostMomentBytes), name);
    if (moment.needsRoms) {
        moment.setup.romFolder = runs.settings().next().romFolder;
        if (moment.setup.romFolder.isEmpty()) {
            throw UserError(
                MomentCommands::tr("%1 was saved from a run on a C64's own ROMs. Choose your ROM folder, then open it "
                                   "again.")
                    .arg(name));
        }
    }
    runs.open(moment.setup, debug::limitsAt(moment.position), moment.inputs,
              [&workbench, moment, name] { checkArrival(workbench, moment, name, true); });
    runs.treatAsOwnRun();
}

} // namespace

void addMomentCommands(Workbench& workbench) {
    RunController& runs = workbench.runs();
    workbench.editors().addFileKind({MomentCommands::tr("Saved moments"),
                                     {"moment"},
                                     [&workbench](const QString& path) { openMoment(workbench, path); }});
    QAction* save = workbench.addCommand("saveMoment", MomentCommands::tr("Save This &Moment…"), {},
                                         [&workbench] { saveMoment(workbench); });
    save->setEnabled(false);
    QObject::connect(&runs, &RunController::stateChanged, save,
                     [&runs, save] { save->setEnabled(runs.state() != RunController::State::NoRun); });
}

} // namespace tenprint::ide
