#include "app/ide/handout/install.h"

#include "app/ide/classroom/lesson_tabs.h"
#include "app/ide/debugger/run/run_controller.h"
#include "app/ide/editor/documents/editor_tabs.h"
#include "app/ide/handout/handout_dialog.h"
#include "app/ide/workbench/workbench.h"
#include "core/debug/picture_of.h"
#include "core/language/program_files.h"

#include <QAction>
#include <QDir>
#include <QFileInfo>
#include <QMainWindow>

namespace tenprint::ide {
namespace {

bool isRunOfCurrentProgram(Workbench& workbench) {
    return workbench.runs().machine() != nullptr && workbench.runs().state() != RunController::State::NoRun &&
           workbench.runs().programId() == workbench.editors().currentProgramId();
}

void openHandoutDialog(Workbench& workbench, const OpenLesson* open) {
    const EditorTabs& editors = workbench.editors();
    const std::optional<Program> program = editors.program(editors.currentDocument());
    if (!program) {
        return;
    }
    const QString path = editors.path(editors.currentDocument());
    const QFileInfo file(path.isEmpty() ? program->files.front().name : path);
    HandoutSource source{.program = withCalledModules(*program),
                         .stem =
                             path.isEmpty() ? file.completeBaseName() : file.dir().filePath(file.completeBaseName())};
    source.worksheet.lesson = open != nullptr ? open->lesson.shown
                                              : classroom::Assignment{.title = file.fileName(),
                                                                      .language = program->language,
                                                                      .starter = source.program->files};
    if (isRunOfCurrentProgram(workbench)) {
        source.screen = debug::pictureOf(*workbench.runs().machine());
        if (open == nullptr) {
            source.worksheet.setup = workbench.runs().setup();
            source.worksheet.runNumber = static_cast<int>(workbench.runs().setup().seed.value_or(1));
        }
    }
    HandoutDialog(workbench, workbench.window(), std::move(source)).exec();
}

} // namespace

void installHandouts(Workbench& workbench, const LessonTabs& lessons) {
    QAction* action =
        workbench.addCommand("handout", HandoutDialog::tr("&Print or Save a Handout…"), QKeySequence::Print,
                             [&workbench, &lessons] { openHandoutDialog(workbench, lessons.current()); });
    const auto follow = [action, &editors = workbench.editors()] {
        action->setEnabled(editors.currentDocument() != noDocument);
    };
    QObject::connect(&workbench.editors(), &EditorTabs::currentChanged, action, follow);
    follow();
}

} // namespace tenprint::ide
