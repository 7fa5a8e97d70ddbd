#include "app/ide/hardware/rom_setting.h"

#include "app/ide/debugger/run_controller.h"
#include "app/ide/window/file_dialogs.h"
#include "app/ide/window/workbench.h"
#include "core/machine_code/rom_folder.h"

#include <QActionGroup>
#include <QMainWindow>
#include <QMenu>
#include <QSettings>

namespace tenprint::ide {
namespace {

const auto romFolderKey = "c64/romFolder";

} // namespace

RomSetting::RomSetting(Workbench& workbench)
    : QObject(&workbench.runs()),
      workbench_(workbench),
      own_(workbench.addCommand(Menu::Tools, "useOwnRoms", tr("My &Own ROM Images…"), {}, [this] { chooseFolder(); })),
      builtIn_(workbench.addCommand(Menu::Tools, "useBuiltInFirmware", tr("&Built In"), {}, [this] { use({}); })) {
    QMenu& tools = workbench.menu(Menu::Tools);
    QMenu* choices = tools.addMenu(tr("C64 &Firmware"));
    auto* group = new QActionGroup(this);
    for (QAction* action : {builtIn_, own_}) {
        action->setCheckable(true);
        tools.removeAction(action);
        choices->addAction(group->addAction(action));
    }
    // A choice can be canceled or refused after Qt has moved the check mark.
    connect(choices, &QMenu::aboutToShow, this, &RomSetting::showChoice);

    if (const QString folder = QSettings().value(romFolderKey).toString(); !folder.isEmpty()) {
        workbench.runs().changeSettings([&](debug::RunSetup& setup) { setup.romFolder = folder; });
    }
    showChoice();
}

void RomSetting::chooseFolder() {
    showChoice();
    const QString folder = askForFolder(workbench_.window(), tr("Choose the Folder with basic, kernal and chargen"));
    if (!folder.isEmpty()) {
        machine_code::readRomFolder(folder);
        use(folder);
    }
}

void RomSetting::use(const QString& folder) {
    QSettings().setValue(romFolderKey, folder);
    workbench_.runs().changeSettings([&](debug::RunSetup& setup) { setup.romFolder = folder; });
    workbench_.runs().showNotice(folder.isEmpty() ? tr("The next run uses the built-in firmware.")
                                                  : tr("The next run uses your own ROM images."));
    showChoice();
}

void RomSetting::showChoice() {
    (workbench_.runs().settings().romFolder.isEmpty() ? builtIn_ : own_)->setChecked(true);
}

} // namespace tenprint::ide
