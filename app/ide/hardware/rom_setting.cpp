#include "app/ide/hardware/rom_setting.h"

#include "app/ide/debugger/run/run_controller.h"
#include "app/ide/workbench/file_dialogs.h"
#include "app/ide/workbench/workbench.h"
#include "core/files/user_error.h"
#include "core/machine_code/rom_folder.h"

#include <QAction>
#include <QMainWindow>
#include <QSettings>
#include <QTimer>

namespace tenprint::ide {
namespace {

const auto romFolderKey = "c64/romFolder";

} // namespace

RomSetting::RomSetting(Workbench& workbench)
    : QObject(&workbench.runs()),
      workbench_(workbench),
      own_(workbench.addCommand("useOwnRoms", tr("Use My Own &ROM Images…"), {},
                                [this] { own_->isChecked() ? chooseFolder() : use({}); })) {
    own_->setCheckable(true);
    if (const QString folder = QSettings().value(romFolderKey).toString(); !folder.isEmpty()) {
        restore(folder);
    }
    showChoice();
}

// A folder that has gone, as with a memory stick, must not keep programs from running.
void RomSetting::restore(const QString& folder) {
    RunController& runs = workbench_.runs();
    try {
        machine_code::readRomFolder(folder);
        runs.settings().change([&](debug::RunSetup& setup) { setup.romFolder = folder; });
    } catch (const UserError& error) {
        const QString notice = tr("Tenprint is using its built-in firmware. %1").arg(error.message());
        QTimer::singleShot(0, this, [this, notice] { workbench_.showNotice(notice); });
    }
}

void RomSetting::chooseFolder() {
    // Qt has set the check mark, but the choice may yet be canceled or refused.
    showChoice();
    const QString folder = askForFolder(workbench_.window(), tr("Choose the Folder with basic, kernal and chargen"));
    if (!folder.isEmpty()) {
        machine_code::readRomFolder(folder);
        use(folder);
    }
}

void RomSetting::use(const QString& folder) {
    QSettings().setValue(romFolderKey, folder);
    workbench_.runs().settings().change([&](debug::RunSetup& setup) { setup.romFolder = folder; });
    workbench_.showNotice(folder.isEmpty() ? tr("The next run uses the built-in firmware.")
                                           : tr("The next run uses your own ROM images."));
    showChoice();
}

void RomSetting::showChoice() {
    own_->setChecked(!workbench_.runs().settings().next().romFolder.isEmpty());
}

} // namespace tenprint::ide
