#include "app/ide/maze/maze_status.h"

#include "app/ide/debugger/run/run_controller.h"
#include "app/ide/theme/tint.h"
#include "app/ide/workbench/message_bar.h"
#include "app/ide/workbench/workbench.h"
#include "core/defeat/walk.h"

#include <QLabel>
#include <QVBoxLayout>

namespace tenprint::ide {

MazeStatus::MazeStatus(Workbench& workbench)
    : runs_(workbench.runs()), pass_(new QLabel), circle_(new MessageBar("circle", this)) {
    pass_->setObjectName("mazePass");
    pass_->setTextFormat(Qt::PlainText);
    pass_->setContentsMargins(8, 3, 8, 3);
    pass_->setWordWrap(true);
    pass_->setMinimumWidth(1);
    circle_->addButton("showLoop", tr("Show the Loop"), [&workbench] { workbench.showPanel("levelOverview"); });
    circle_->addButton("rewindToLoop", tr("Go Back to Its Start"), [this] {
        if (const auto* machine = maze::MazeMachine::of(runs_.machine()); machine && machine->circle()) {
            runs_.seek({.move = defeat::firstMoveOfLoop(*machine, *machine->circle())});
        }
    });
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(1);
    layout->addWidget(pass_);
    layout->addWidget(circle_);
    runs_.follow(this, [this] { refresh(); });
    hide();
}

void MazeStatus::refresh() {
    const auto* machine = maze::MazeMachine::of(runs_.machine());
    setVisible(machine != nullptr && runs_.state() != RunController::State::NoRun);
    if (isHidden()) {
        return;
    }
    // This line stays for the whole run, lest the editor change its height at every move.
    const std::optional<SourceSpan> move = runs_.playsFast() ? std::nullopt : machine->restartedBy();
    pass_->setVisible(machine->activity() != debug::Activity::Over);
    pass_->setText(move ? tr("↑ MAZE.MOVE in line %1 has restarted the program from the top.").arg(move->line)
                        : tr("The program is working out move %1.").arg(machine->moves() + 1));
    tintBackground(*pass_, move ? std::optional(Wash::Changed) : std::nullopt);

    const std::optional<maze::Circle> circle = machine->circle();
    if (circle && machine->activity() == debug::Activity::Over) {
        // The run's outcome explains it.
        circle_->showStatus({}, tr("The walker is caught in a loop."));
    } else if (circle) {
        circle_->showStatus(tr("The walker will circle forever."),
                            tr("After move %1, the walker and all variables were exactly as after move %2.")
                                .arg(circle->firstMove + circle->length)
                                .arg(circle->firstMove));
    } else {
        circle_->hide();
    }
}

} // namespace tenprint::ide
