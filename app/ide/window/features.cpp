#include "app/ide/window/features.h"

#include "app/ide/debugger/install.h"
#include "app/ide/editor/install.h"
#include "app/ide/help/install.h"
#include "app/ide/theme/install.h"

namespace tenprint::ide {

void installFeatures(Workbench& workbench) {
    installThemes(workbench);
    installEditing(workbench);
    installDebugger(workbench);
    installHelp(workbench);
}

} // namespace tenprint::ide
