#include "app/ide/editor/install.h"

#include "app/ide/editor/edit_commands.h"
#include "app/ide/editor/editor_tabs.h"
#include "app/ide/editor/file_commands.h"
#include "app/ide/editor/petscii_palette.h"
#include "app/ide/editor/recovery.h"

namespace tenprint::ide {

void installEditing(Workbench& workbench) {
    new FileCommands(workbench);
    new EditCommands(workbench);
    new Recovery(workbench.editors());
    workbench.addPanel("petscii", PetsciiPalette::tr("PETSCII Characters"),
                       [&workbench] { return new PetsciiPalette(workbench.editors()); });
}

} // namespace tenprint::ide
