#include "app/ide/disk/install.h"

#include "app/ide/disk/drive_bay.h"
#include "app/ide/disk/drive_dialog.h"
#include "app/ide/editor/documents/editor_tabs.h"
#include "app/ide/workbench/workbench.h"

namespace tenprint::ide {

void installDisks(Workbench& workbench) {
    auto* bay = new DriveBay(workbench);
    const auto showDrive = [&workbench, bay] { DriveDialog(workbench, *bay).exec(); };
    workbench.addCommand("drive", DriveDialog::tr("&Disk Drive…"), {}, showDrive);
    workbench.editors().addFileKind({DriveDialog::tr("Disk images"), {"d64"}, [bay, showDrive](const QString& path) {
                                         if (bay->insert(path)) {
                                             showDrive();
                                         }
                                     }});
}

} // namespace tenprint::ide
