#include "app/ide/debugger/controls/run_menu.h"

#include "app/ide/debugger/run/run_controller.h"
#include "app/ide/editor/documents/editor_tabs.h"
#include "app/ide/workbench/workbench.h"

#include <QAction>

namespace tenprint::ide {

using debug::Stride;

RunMenu::RunMenu(Workbench& workbench) : QObject(&workbench.runs()), workbench_(workbench), runs_(workbench.runs()) {
    addRunCommands();
    addSteps();
    addReverseSteps();
    workbench.addCommand("toggleBreakpoint", tr("Set or Remove Breakpoin&t"), Qt::Key_F9,
                         [this] { workbench_.editors().toggleBreakpointAtCursor(); });

    connect(&runs_, &RunController::changed, this, &RunMenu::refresh);
    connect(&runs_, &RunController::stateChanged, this, &RunMenu::refresh);
    connect(&workbench.editors(), &EditorTabs::currentChanged, this, &RunMenu::refresh);
    refresh();
}

void RunMenu::addRunCommands() {
    run_ = workbench_.addCommand("run", tr("&Run"), Qt::Key_F5, [this] {
        if (runs_.isMoving()) {
            runs_.pause();
        } else {
            runs_.play();
        }
    });
    stop_ = workbench_.addCommand("stop", tr("St&op"), Qt::SHIFT | Qt::Key_F5, [this] { runs_.stop(); });
}

void RunMenu::addSteps() {
    addTravel("step", tr("&Step"), Qt::Key_F7, Stride::Statement, false);
    addTravel("stepBack", tr("Step &Back"), Qt::SHIFT | Qt::Key_F7, Stride::Statement, true);
    addTravel("nextMove", tr("Next &Move"), Qt::CTRL | Qt::Key_M, Stride::Move, false);
    addTravel("stepLine", tr("Step a &Line"), Qt::CTRL | Qt::Key_F7, Stride::Line, false);
    addTravel("stepOver", tr("Step O&ver GOSUB or CALL"), Qt::Key_F8, Stride::Over, false);
    addTravel("stepOut", tr("Step O&ut of GOSUB or CALL"), Qt::CTRL | Qt::Key_F8, Stride::Out, false);
    addTravel("finishLoop", tr("&Finish Loop"), Qt::CTRL | Qt::Key_F6, Stride::Loop, false);
    addTravel("runToCursor", tr("Run to &Cursor"), Qt::Key_F4, Stride::ToLine, false);
}

void RunMenu::addReverseSteps() {
    const auto controlShift = Qt::CTRL | Qt::SHIFT;
    addTravel("previousMove", tr("Previous &Move"), controlShift | Qt::Key_M, Stride::Move, true);
    addTravel("stepLineBack", tr("Back a &Line"), controlShift | Qt::Key_F7, Stride::Line, true);
    addTravel("stepOverBack", tr("Back O&ver GOSUB or CALL"), Qt::SHIFT | Qt::Key_F8, Stride::Over, true);
    addTravel("stepOutBack", tr("Back O&ut of GOSUB or CALL"), controlShift | Qt::Key_F8, Stride::Out, true);
    addTravel("finishLoopBack", tr("Back to Be&fore the Loop"), controlShift | Qt::Key_F6, Stride::Loop, true);
    addTravel("runToCursorBack", tr("Back to &Cursor"), Qt::SHIFT | Qt::Key_F4, Stride::ToLine, true);
    addTravel("runBack", tr("Back to the Last &Breakpoint"), Qt::SHIFT | Qt::Key_F9, Stride::Continue, true);
}

void RunMenu::addTravel(const QString& name, const QString& text, const QKeySequence& shortcut, Stride stride,
                        bool backwards) {
    QAction* action = workbench_.addCommand(name, text, shortcut, [this, stride, backwards] {
        const SourceSpan cursor = workbench_.editors().cursorPlace().value_or(SourceSpan{});
        runs_.travel({stride, backwards, {cursor.file, cursor.line}});
    });
    travels_.emplace_back(action, debug::Travel{stride, backwards});
}

void RunMenu::refresh() {
    using State = RunController::State;
    const bool hasProgram = workbench_.editors().currentProgramId() != noDocument;
    const bool hasRun = runs_.state() != State::NoRun;
    run_->setEnabled(hasProgram || runs_.isMoving());
    if (run_->property("pauses") != runs_.isMoving()) {
        run_->setProperty("pauses", runs_.isMoving());
        run_->setText(runs_.isMoving() ? tr("&Pause") : tr("&Run"));
    }
    stop_->setEnabled(hasRun && runs_.state() != State::Stopped);

    const bool hasPast = hasRun && (runs_.isMoving() || runs_.history()->position() > runs_.history()->start());
    for (const auto& [action, travel] : travels_) {
        bool fits = travel.backwards ? hasPast : hasProgram;
        if (travel.stride == Stride::Out) {
            fits = fits && hasRun && !runs_.isMoving() && runs_.machine()->callDepth() > 0;
        } else if (travel.stride == Stride::Loop && travel.backwards) {
            fits = fits && !runs_.isMoving() && runs_.machine()->loopDepth() > 0;
        }
        action->setEnabled(fits);
    }
}

} // namespace tenprint::ide
