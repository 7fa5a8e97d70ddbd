#include "app/ide/defeat/install.h"

#include "app/ide/defeat/defeat_bar.h"
#include "app/ide/editor/documents/editor_tabs.h"
#include "app/ide/workbench/workbench.h"
#include "core/language/language.h"

#include <QAction>

namespace tenprint::ide {

void installDefeat(Workbench& workbench) {
    auto* bar = new DefeatBar(workbench);
    workbench.place(Place::BelowEditor, bar);
    QAction* command =
        workbench.addCommand("findDefeat", DefeatBar::tr("Find a Maze That &Beats It"), {}, [bar] { bar->search(); });
    const auto refresh = [&workbench, command] {
        command->setEnabled(workbench.editors().currentDocument() != noDocument);
    };
    QObject::connect(&workbench.editors(), &EditorTabs::currentChanged, command, refresh);
    refresh();
}

} // namespace tenprint::ide
