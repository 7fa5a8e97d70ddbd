#include "app/ide/debugger/controls/run_status.h"

#include "app/ide/debugger/run/run_controller.h"
#include "app/ide/editor/documents/document_page.h"
#include "app/ide/editor/documents/listed_errors.h"
#include "app/ide/editor/text/code_editor.h"
#include "app/ide/workbench/message_bar.h"
#include "app/ide/workbench/workbench.h"
#include "core/c64/c64_machine.h"
#include "core/debug/wording.h"

#include <QApplication>
#include <QPushButton>
#include <QRegularExpression>
#include <QVBoxLayout>

#include <algorithm>

namespace tenprint::ide {

namespace {

/// Whether the latest ending was that of something typed at the prompt, which is no program.
bool endedWithoutAStep(const debug::History& run, bool beganAtPrompt) {
    const debug::Position now = run.position();
    const auto endings = std::ranges::count_if(run.milestones(), [now](const debug::Milestone& mark) {
        return mark.kind != debug::Milestone::Kind::Move && mark.at.step == now.step && mark.at <= now;
    });
    return endings > 1 || (beganAtPrompt && now.step == run.start().step);
}

QString noticeOf(RunController::Event event) {
    using enum RunController::Event;
    switch (event) {
    case StepPastEnd:
        return RunStatus::tr("The program has ended. Run starts it again, and Step Back shows how it got here.");
    case StartReached: return RunStatus::tr("This is the start of the run.");
    case EditsApplied: return RunStatus::tr("The run goes on with your changed program.");
    case FutureLost: return RunStatus::tr("You changed the past, so a new future starts here. The old one is gone.");
    case WaitsForLine: return RunStatus::tr("The program is waiting for an answer. Type it on the screen.");
    case WaitsForKey: return RunStatus::tr("The program is waiting for a key. Press one, and then Next Move again.");
    case NoMove:
        return RunStatus::tr("No walker has moved in ten minutes of the program's time, so the run is paused.");
    case Command: break;
    }
    return {};
}

QString noticeOf(const debug::BreakpointHit& hit, const debug::Machine& machine) {
    const QString name = debug::nameOf(hit.breakpoint, debug::SourceText(machine.program()));
    if (!hit.problem.isEmpty()) {
        return RunStatus::tr("%1: the breakpoint's condition has no value. %2").arg(name, hit.problem);
    }
    if (const auto* watch = std::get_if<debug::Watch>(&hit.breakpoint.place)) {
        return RunStatus::tr("%1 has just been set to %2.").arg(name, debug::valueOf(*watch, machine));
    }
    return RunStatus::tr("%1: paused at a breakpoint.").arg(name);
}

} // namespace

RunStatus::RunStatus(Workbench& workbench)
    : runs_(workbench.runs()),
      editors_(workbench.editors()),
      outcome_(new MessageBar("outcome", this)),
      failure_(new MessageBar("failure", this)),
      notice_(new MessageBar("notice", this)),
      waiting_(new MessageBar("waiting", this)),
      edits_(new MessageBar("edits", this)) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(1);
    for (MessageBar* bar : {outcome_, failure_, notice_, waiting_, edits_}) {
        layout->addWidget(bar);
    }
    outcome_->addButton("showStrayPoke", tr("Show Me Where"), [this] {
        if (const std::optional<c64::StrayPoke> stray = c64::strayPokeOf(runs_.machine())) {
            runs_.askWhy(debug::Watch{debug::Watch::Kind::Address, {}, stray->address}, true);
        }
    });
    edits_->addButton("applyEdits", tr("Go On with Changes"), [this] {
        runs_.treatAsOwnRun();
        runs_.play();
        refreshEdits();
    });
    edits_->addButton("startAgain", tr("Start Again"), [this] {
        runs_.stop();
        runs_.play();
    });

    waiting_->addButton("goToScreen", tr("Go to the Screen"), [this] { Q_EMIT runs_.keyboardWanted(); });
    // Taking the keyboard from the editor would hide the button before its click was over.
    waiting_->findChild<QPushButton*>()->setFocusPolicy(Qt::NoFocus);

    connect(&runs_, &RunController::changed, this, &RunStatus::refreshOutcome);
    connect(&runs_, &RunController::changed, this, &RunStatus::refreshWaiting);
    connect(qApp, &QApplication::focusChanged, this, &RunStatus::refreshWaiting, Qt::QueuedConnection);
    connect(&runs_, &RunController::stateChanged, this, &RunStatus::refreshEdits);
    connect(&runs_, &RunController::failed, this, &RunStatus::showFailure);
    const auto showNotice = [this](const QString& text) { notice_->showStatus({}, text); };
    connect(&workbench, &Workbench::noticeGiven, this, showNotice);
    connect(&runs_, &RunController::happened, this,
            [showNotice](RunController::Event event) { showNotice(noticeOf(event)); });
    connect(&runs_, &RunController::breakpointHit, this,
            [this, showNotice](const debug::BreakpointHit& hit) { showNotice(noticeOf(hit, *runs_.machine())); });
    connect(&runs_, &RunController::runReplaced, this, [this] {
        outcomeAt_.reset();
        outcome_->hide();
        failure_->hide();
        refreshEdits();
    });
    connect(&workbench.editors(), &EditorTabs::textEdited, this, [this] {
        failure_->hide();
        // What was said of the old text may no longer be true.
        outcome_->hide();
        notice_->hide();
        if (edits_->isHidden()) {
            refreshEdits();
        }
    });
}

void RunStatus::refreshOutcome() {
    const debug::Machine* machine = runs_.machine();
    const std::optional<c64::StrayPoke> stray = c64::strayPokeOf(machine);
    outcome_->findChild<QPushButton*>("showStrayPoke")->setVisible(stray.has_value());
    if (runs_.state() == RunController::State::NoRun || !failure_->isHidden() ||
        (machine->activity() != debug::Activity::AtPrompt && machine->activity() != debug::Activity::Over)) {
        outcomeAt_.reset();
        // A damaged program may well run on.
        outcome_->showStatus({}, stray && !runs_.isEdited() ? stray->explanation : QString());
        return;
    }
    const debug::Position position = std::min(machine->position(), runs_.history()->activeEnd());
    if (std::exchange(outcomeAt_, position) == position) {
        return;
    }
    const debug::Outcome outcome = machine->outcome();
    if (outcome.kind == debug::Outcome::Kind::Ended && endedWithoutAStep(*runs_.history(), runs_.setup().atPrompt)) {
        outcome_->hide();
        return;
    }
    if (outcome.kind == debug::Outcome::Kind::Error) {
        showError(outcome);
    } else {
        outcome_->showStatus(outcome.message, outcome.explanation,
                             outcome.kind == debug::Outcome::Kind::Solved ? Wash::Success : Wash::Notice);
    }
}

void RunStatus::showError(debug::Outcome error) {
    const DocumentPage* page = editors_.pageOf(runs_.programId());
    if (page != nullptr && error.span && !runs_.isEdited()) {
        const auto isThere = [&error](const SourceSpan& place) {
            return place.file == error.span->file && place.line == error.span->line;
        };
        if (std::ranges::any_of(listErrors(editors_, runs_.programId()), isThere)) {
            // A message that comes alone is its own explanation.
            error.message = error.explanation.isEmpty() ? tr("The program cannot start.") : error.message;
            error.explanation = tr("The list of problems says what is wrong.");
        }
        // In a listing with labels, the machine's number for the line is nowhere to be seen.
        if (error.span->file == page->document().name && page->editor().lineLabel(error.span->line).isEmpty()) {
            static const QRegularExpression number(R"( +IN \d+$)");
            error.message = tr("%1, in the line that is marked in red").arg(error.message.remove(number));
        }
    }
    outcome_->showStatus(error.message, error.explanation, Wash::Error);
}

void RunStatus::refreshWaiting() {
    const bool wouldTypeInEditor = runs_.isMoving() && runs_.machine()->activity() == debug::Activity::Waiting &&
                                   runs_.history()->keyWait() && editors_.isAncestorOf(window()->focusWidget());
    const QString words = wouldTypeInEditor ? noticeOf(RunController::Event::WaitsForLine) : QString();
    if (wouldTypeInEditor && notice_->text() == words) {
        notice_->hide();
    }
    waiting_->showStatus({}, words);
}

void RunStatus::refreshEdits() {
    const bool isWaiting = (runs_.isMoving() || runs_.state() == RunController::State::Paused) && runs_.isEdited();
    edits_->showStatus({}, isWaiting ? tr("You have changed the program since this run began.") : QString());
}

void RunStatus::showFailure(const QString& message) {
    // Such a message is written for the command line.
    static const QRegularExpression place(R"(^.+?:\d+: )");
    const bool isListed = message.contains(place) && !listErrors(editors_, editors_.currentProgramId()).empty();
    failure_->showStatus(runs_.state() == RunController::State::Paused ? tr("The run cannot go on like this.")
                                                                       : tr("The program cannot start."),
                         isListed ? tr("The list of problems says what is wrong.") : message, Wash::Error);
    refreshOutcome();
}

} // namespace tenprint::ide
