#include "app/ide/defeat/defeat_bar.h"

#include "app/ide/debugger/run/run_controller.h"
#include "app/ide/editor/documents/editor_tabs.h"
#include "app/ide/jobs/job_bar.h"
#include "app/ide/workbench/message_bar.h"
#include "app/ide/workbench/workbench.h"
#include "core/defeat/verdict.h"

#include <QVBoxLayout>

namespace tenprint::ide {

DefeatBar::DefeatBar(Workbench& workbench) : workbench_(workbench), verdict_(new MessageBar("defeat", this)) {
    verdict_->addButton("findDefeatAgain", tr("Search Again"), [this] { search(); });
    verdict_->addButton("dismissDefeat", tr("OK"), [this] { dismiss(); });
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(new JobBar(job_, tr("Trying mazes…")));
    layout->addWidget(verdict_);
    connect(&workbench.editors(), &EditorTabs::currentChanged, this, [this] {
        if (workbench_.editors().currentProgramId() != programId_) {
            dismiss();
        }
    });
    connect(&workbench.editors(), &EditorTabs::textEdited, this, [this] {
        if (verdict_->isVisible() && workbench_.editors().program(programId_) != program_) {
            say({}, tr("You have changed the program since the search for a maze."), true);
        }
    });
    hide();
}

void DefeatBar::search() {
    programId_ = workbench_.editors().currentProgramId();
    program_ = *workbench_.editors().currentProgram();
    if (maze::errorOf(*maze::compile(program_))) {
        // No maze is to blame, and a start shows what is.
        dismiss();
        workbench_.runs().start();
        return;
    }
    verdict_->hide();
    show();
    job_.start(
        [program = program_](Progress& progress) {
            using enum maze::MazeKind;
            defeat::Verdict verdict = defeat::judge(program, {Perfect, Looped, Keyed}, {}, progress);
            return progress.cancelled() ? std::nullopt : std::optional(std::move(verdict));
        },
        [this](const std::optional<defeat::Verdict>& verdict) {
            if (!verdict) {
                hide();
            } else if (workbench_.editors().program(programId_) != program_) {
                // The run of an older text would open in a second tab of the same name.
                search();
            } else {
                showVerdict(*verdict);
            }
        },
        [this](const QString& message) { say({}, message, false); });
}

void DefeatBar::showVerdict(const defeat::Verdict& verdict) {
    // The run that opens tells of its own error.
    QStringList lines =
        QStringList{verdict.isError ? QString() : verdict.failure} + verdict.solved + QStringList{verdict.chance};
    lines.removeAll(QString());
    if (verdict.defeat) {
        RunController& runs = workbench_.runs();
        const bool keptRunNumber = runs.settings().keepsRunNumber();
        runs.open(verdict.setupFor(program_), verdict.moment);
        runs.settings().setKeepsRunNumber(keptRunNumber || !verdict.chance.isEmpty());
    }
    say(verdict.headline, lines.join(u'\n'), !verdict.defeat);
}

void DefeatBar::say(const QString& heading, const QString& text, bool isGood) {
    verdict_->showStatus(heading, text, isGood ? Wash::Notice : Wash::Error);
    show();
}

void DefeatBar::dismiss() {
    job_.abandon();
    hide();
}

} // namespace tenprint::ide
