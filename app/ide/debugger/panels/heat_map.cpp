#include "app/ide/debugger/panels/heat_map.h"

#include "app/ide/editor/documents/editor_tabs.h"
#include "app/ide/workbench/workbench.h"
#include "core/debug/source_text.h"

#include <QAction>

namespace tenprint::ide {

HeatMap::HeatMap(Workbench& workbench)
    : QObject(&workbench.runs()),
      workbench_(workbench),
      feed_(workbench, [this] { show(); }),
      action_(workbench.addCommand("heatMap", tr("&Heat Map of Lines"), {}, [this] {
          feed_.setWanted(action_->isChecked());
          show();
      })) {
    action_->setCheckable(true);
}

void HeatMap::show() {
    EditorTabs& editors = workbench_.editors();
    const DocumentId program = action_->isChecked() ? workbench_.runs().programId() : noDocument;
    if (shownIn_ != program && shownIn_ != noDocument) {
        editors.setLineHeat(shownIn_, {});
    }
    shownIn_ = program;
    const auto edited = editors.program(program);
    const debug::LineHeat& heat = feed_.survey();
    // After an edit the counts would stand beside the wrong lines.
    if (edited && !debug::SourceText(heat.program()).differsFrom(debug::SourceText(*edited))) {
        editors.setLineHeat(program, heat.counts());
    }
}

} // namespace tenprint::ide
