#include "app/ide/classroom/failed_run.h"

#include "app/ide/debugger/run/run_controller.h"
#include "app/ide/editor/documents/document_page.h"
#include "app/ide/editor/documents/editor_tabs.h"
#include "app/ide/editor/text/code_editor.h"
#include "app/ide/panels/screen_view.h"
#include "app/ide/workbench/workbench.h"

#include <QCoreApplication>
#include <QMainWindow>

namespace tenprint::ide {

namespace {

/// The run is put away, since its arrow would point at a line that is right.
void selectInstead(Workbench& workbench, const SourceSpan& span) {
    workbench.editors().goTo(workbench.runs().programId(), span);
    workbench.runs().standBy();
    if (DocumentPage* page = workbench.editors().frontPage()) {
        CodeEditor& editor = page->editor();
        editor.send(CodeEditor::SCI_SETANCHOR, editor.positionOf(span.line, span.column + span.length));
        editor.setFocus();
    }
}

} // namespace

void showFailedRun(Workbench& workbench, const classroom::FailedRun& run) {
    RunController& runs = workbench.runs();
    runs.open(run.setup, debug::limitsAt(run.position), {}, [&workbench, &runs, run] {
        if (auto* screen = workbench.window().findChild<ScreenView*>("screen")) {
            screen->markWantedCells(run.wantedCells);
        }
        if (run.wrongText) {
            selectInstead(workbench, *run.wrongText);
        } else if (run.culprit) {
            runs.askWhy(*run.culprit, true);
        } else if (run.isBeforeMistake) {
            workbench.showNotice(QCoreApplication::translate(
                "FailedRun", "It goes wrong at the marked statement. Press Step to see it happen."));
        }
    });
}

} // namespace tenprint::ide
