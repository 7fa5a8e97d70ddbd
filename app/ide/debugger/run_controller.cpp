#include "app/ide/debugger/run_controller.h"

#include "app/ide/debugger/breakpoint_list.h"
#include "app/ide/debugger/run_player.h"
#include "core/debug/given_programs.h"
#include "core/debug/run_number.h"
#include "core/debug/wording.h"
#include "core/files/user_error.h"
#include "core/language/launch.h"

#include <QScopedValueRollback>

#include <algorithm>

namespace tenprint::ide {
namespace {

using debug::Activity;
using debug::Speed;
using debug::Stride;

constexpr Speed flatOut{Speed::Kind::FlatOut};
/// At the prompt this is the true pace, and it pauses before the first step of a program that is RUN there.
constexpr Speed promptSpeed{Speed::Kind::Statements, 1};
/// Faster than this, nobody can follow what each step changes.
constexpr int fastestFollowedRate = 10;
constexpr std::chrono::milliseconds shortestFrame{16};

debug::HoldKeys lastHeldKeys(const debug::History& history) {
    for (auto logged = history.inputs().rbegin(); logged != history.inputs().rend(); ++logged) {
        if (const auto* held = std::get_if<debug::HoldKeys>(&logged->input)) {
            return *held;
        }
    }
    return {};
}

} // namespace

class RunController::Private {
public:
    Private(RunController& controller, EditorTabs& editorTabs)
        : owner(controller), editors(editorTabs), breakpoints(editorTabs) {
        settings.seed = debug::randomRunNumber();
        frameTimer.setSingleShot(true);
    }

    bool isUnderWay() const { return state == State::Playing || state == State::Traveling || state == State::Paused; }
    bool isAtRest() const { return state == State::NoRun || state == State::Finished; }
    bool canGoOn() const { return isUnderWay() && editors.currentProgramId() == programId; }

    void announce() {
        const auto wait = lastFrame + shortestFrame - debug::Clock::now();
        if (wait.count() <= 0) {
            frameTimer.stop();
            lastFrame = debug::Clock::now();
            Q_EMIT owner.changed();
        } else if (!frameTimer.isActive()) {
            frameTimer.start(std::chrono::ceil<std::chrono::milliseconds>(wait));
        }
    }

    void setState(State next) {
        if (std::exchange(state, next) != next) {
            Q_EMIT owner.stateChanged();
        }
    }

    void enter(State next) {
        setState(next);
        announce();
    }

    void halt() {
        player.halt();
        if (debugger) {
            debugger->cancel();
        }
    }

    /// Throws UserError, and then the old run goes on.
    static std::unique_ptr<debug::Debugger> launched(const debug::RunSetup& setup,
                                                     std::vector<debug::LoggedInput> script = {}) {
        return std::make_unique<debug::Debugger>(debug::History(launch(setup), std::move(script)));
    }

    void replaceRun(std::unique_ptr<debug::Debugger> next, debug::RunSetup nextSetup, DocumentId id, State nextState) {
        halt();
        Q_EMIT owner.aboutToReplaceRun();
        debugger = std::move(next);
        setup = std::move(nextSetup);
        programId = id;
        forgetFuture();
        if (debugger) {
            setup.program.files = debugger->machine().program().files;
            given.reset(debugger->history());
        }
        setState(nextState);
        breakpoints.follow(id);
        refreshBreakpoints();
        owner.showNotice({});
        Q_EMIT owner.runReplaced();
        announce();
    }

    void forgetFuture() {
        beforeLastStep.reset();
        selection.reset();
    }

    debug::RunSetup nextSetup(Program program) {
        if (!keepsRunNumber && std::exchange(isRunNumberUsed, false)) {
            settings.seed = debug::randomRunNumber();
            Q_EMIT owner.settingsChanged();
        }
        debug::RunSetup next = settings;
        next.program = std::move(program);
        return next;
    }

    /// Shows the current program's machine as it is before any run.
    void standBy() {
        const auto program = editors.currentProgram();
        debug::RunSetup next = nextSetup(program.value_or(Program{}));
        next.atPrompt = true;
        std::unique_ptr<debug::Debugger> waiting;
        // A text that cannot be loaded leaves an empty machine. Starting a run is what says why.
        for (int attempt = 0; program && !waiting && attempt < 2; ++attempt) {
            try {
                waiting = launched(next);
            } catch (const UserError&) {
                next.program.files.front().text.clear();
            }
        }
        replaceRun(std::move(waiting), std::move(next), editors.currentProgramId(), State::NoRun);
        if (isScreenFocused) {
            wakePrompt();
        }
    }

    void wakePrompt() {
        if (!debugger || !isAtRest()) {
            return;
        }
        const Activity activity = debugger->machine().activity();
        if (activity != Activity::BeforeStep && activity != Activity::Over) {
            debugger->begin({Stride::Continue});
            player.drive(*debugger, promptSpeed, isScreenFocused);
        }
    }

    /// Where the run has come to rest decides whether it is paused or finished.
    void settle() {
        halt();
        const debug::History& history = debugger->history();
        const Activity activity = history.machine().activity();
        const bool isDone = activity == Activity::Over || activity == Activity::AtPrompt;
        enter(isDone && history.position() >= history.activeEnd() ? State::Finished : State::Paused);
        // A program may have left keys for the prompt.
        wakePrompt();
    }

    void onAdvanced() {
        if (isAtRest() && debugger->machine().activity() == Activity::BeforeStep) {
            isRunNumberUsed = true;
            setState(State::Playing);
            player.drive(*debugger, speed);
        } else if (state == State::Playing && debugger->machine().activity() == Activity::AtPrompt &&
                   !debugger->history().inPast()) {
            setState(State::Finished);
            wakePrompt();
        }
        giveHeldKeys();
        announce();
    }

    void onArrived() {
        const debug::Arrival arrival = debugger->arrival();
        if (arrival.hit) {
            tell(*arrival.hit);
        } else if (arrival.kind == debug::Arrival::Kind::Start) {
            owner.showNotice(tr("This is the start of the run."));
        }
        settle();
    }

    void tell(const debug::BreakpointHit& hit) {
        const QString name = debug::nameOf(hit.breakpoint, debug::SourceText(debugger->machine().program()));
        if (!hit.problem.isEmpty()) {
            owner.showNotice(tr("%1: the breakpoint's condition has no value. %2").arg(name, hit.problem));
        } else if (const auto* watch = std::get_if<debug::Watch>(&hit.breakpoint.place)) {
            owner.showNotice(tr("%1 has just been set to %2.").arg(name, debug::valueOf(*watch, debugger->machine())));
        } else {
            owner.showNotice(tr("%1: paused at a breakpoint.").arg(name));
        }
    }

    /// The editor's lines are not the machine's while an edit waits, or before one that was made later in the run.
    void toMachineLines(const std::vector<debug::SourceLine*>& lines) const {
        const auto program = lines.empty() ? std::nullopt : editors.program(programId);
        if (!program) {
            return;
        }
        const debug::SourceText from(*program);
        const debug::SourceText to(debugger->machine().program());
        for (debug::SourceLine* line : lines) {
            if (const auto place = from.placeIn(to, {line->file, line->line})) {
                *line = {place->file, place->line};
            }
        }
    }

    void giveBreakpoints() const {
        if (!debugger) {
            return;
        }
        std::vector<debug::Breakpoint> all = breakpoints.all();
        std::vector<debug::SourceLine*> lines;
        for (debug::Breakpoint& breakpoint : all) {
            if (auto* line = std::get_if<debug::SourceLine>(&breakpoint.place)) {
                lines.push_back(line);
            }
        }
        toMachineLines(lines);
        debugger->setBreakpoints(std::move(all));
    }

    void refreshBreakpoints() {
        const bool hasChanged = breakpoints.refresh();
        giveBreakpoints();
        if (hasChanged) {
            Q_EMIT owner.breakpointsChanged();
        }
    }

    void setOut(debug::Travel travel, State next) {
        if (travel.stride == Stride::ToLine) {
            toMachineLines({&travel.line});
        }
        giveBreakpoints();
        debugger->begin(travel);
        drive(next);
    }

    void drive(State next) {
        setState(next);
        player.drive(*debugger, next == State::Playing ? speed : flatOut);
        if (state == next) {
            announce();
        }
    }

    /// Throws UserError.
    void give(const debug::Input& input) {
        const debug::History& history = debugger->history();
        const bool losesFuture = history.position() < history.activeEnd();
        const bool wasInPast = history.inPast();
        debugger->apply(input);
        given.discardAfter(history.position());
        if (wasInPast) {
            forgetFuture();
            Q_EMIT owner.futureDiscarded();
        }
        if (losesFuture) {
            owner.showNotice(tr("You changed the past, so a new future starts here. The old one is gone."));
        }
        if (state == State::Traveling && !debugger->isTraveling()) {
            settle();
        }
        announce();
    }

    /// Keys that are down reach only the present: a Shift or Alt pressed on the way must not cost the future.
    void giveHeldKeys() {
        if (!debugger || state == State::Stopped || debugger->history().position() < debugger->history().activeEnd() ||
            (state == State::Traveling && !debugger->isGoingForwards()) || lastHeldKeys(debugger->history()) == held) {
            return;
        }
        try {
            give(held);
        } catch (const UserError&) {
            held = {};
        }
    }

    /// Throws UserError.
    void giveKey(const debug::Input& key) {
        if (state == State::Stopped) {
            // The way from a stopped program to the prompt is the C64's own.
            if (debugger->machine().activity() != Activity::AtPrompt) {
                give(debug::PressStop{});
            }
            give(key);
            setOut({Stride::Continue}, State::Playing);
            return;
        }
        if (isAtRest() && owner.isEdited() && debugger->machine().activity() == Activity::AtPrompt) {
            owner.applyEdits();
        }
        give(key);
        if (state == State::Paused && debugger->machine().activity() == Activity::AtPrompt) {
            setState(State::Finished);
        }
        wakePrompt();
    }

    /// Replays the run, since its moves are counted by these variables.
    void followWalker() {
        debug::RunSetup next = setup;
        next.walker = settings.walker;
        const debug::Position position = debugger->history().position();
        const debug::GivenPrograms known = given;
        replaceRun(launched(next, debugger->history().inputs()), next, programId, State::Paused);
        given = known;
        owner.seek(debug::limitsAt(position));
    }

    RunController& owner;
    EditorTabs& editors;
    BreakpointList breakpoints;

    debug::RunSetup settings;
    bool keepsRunNumber = false;
    bool isRunNumberUsed = false;
    Speed speed;
    bool isScreenFocused = false;
    debug::HoldKeys held;

    State state = State::NoRun;
    debug::RunSetup setup;
    DocumentId programId = noDocument;
    std::unique_ptr<debug::Debugger> debugger;
    debug::GivenPrograms given;
    std::optional<std::pair<debug::Position, debug::Position>> selection;
    std::unique_ptr<debug::Machine> beforeLastStep;
    bool isOpening = false;

    RunPlayer player;
    QString notice;
    QTimer frameTimer;
    debug::Clock::time_point lastFrame;
};

RunController::RunController(EditorTabs& editors, QObject* parent)
    : QObject(parent), private_(std::make_unique<Private>(*this, editors)) {
    Private& self = *private_;
    connect(&self.frameTimer, &QTimer::timeout, this, [&self] { self.announce(); });
    connect(&self.player, &RunPlayer::advanced, this, [&self] { self.onAdvanced(); });
    connect(&self.player, &RunPlayer::arrived, this, [&self] { self.onArrived(); });
    connect(&self.player, &RunPlayer::failed, this, [this](const QString& message) {
        private_->settle();
        Q_EMIT failed(message);
    });
    connect(&editors, &EditorTabs::breakpointsChanged, this, [&self] { self.refreshBreakpoints(); });
    connect(&editors, &EditorTabs::currentChanged, this, [&self] {
        if (!self.isOpening && !self.isUnderWay() && self.editors.currentProgramId() != self.programId) {
            self.standBy();
        }
    });
    connect(&editors, &EditorTabs::documentClosed, this, [&self](DocumentId document) {
        if (!self.isOpening && document == self.programId) {
            self.standBy();
        }
    });
}

RunController::~RunController() = default;

RunController::State RunController::state() const {
    return private_->state;
}

const debug::Machine* RunController::machine() const {
    return private_->debugger ? &private_->debugger->machine() : nullptr;
}

const debug::History* RunController::history() const {
    return private_->debugger ? &private_->debugger->history() : nullptr;
}

const debug::Machine* RunController::machineBeforeLastStep() const {
    Private& self = *private_;
    const bool isSlow = self.speed.kind == Speed::Kind::Statements && self.speed.rate <= fastestFollowedRate;
    if (!self.debugger || self.state == State::Traveling || (self.state == State::Playing && !isSlow) ||
        history()->position().step == history()->start().step) {
        return nullptr;
    }
    const std::uint64_t step = history()->position().step - 1;
    if (!self.beforeLastStep || self.beforeLastStep->position().step != step) {
        self.beforeLastStep = history()->machineAt({.step = step});
    }
    return self.beforeLastStep.get();
}

const debug::RunSetup& RunController::setup() const {
    return private_->setup;
}

int RunController::programId() const {
    return private_->programId;
}

std::optional<Program> RunController::editorProgram() const {
    return private_->editors.program(programId());
}

const debug::RunSetup& RunController::settings() const {
    return private_->settings;
}

void RunController::changeSettings(const std::function<void(debug::RunSetup&)>& change) {
    Private& self = *private_;
    debug::RunSetup before = self.settings;
    change(self.settings);
    self.keepsRunNumber = self.keepsRunNumber || self.settings.seed != before.seed;
    const bool hasNewWalker = std::exchange(before.walker, self.settings.walker) != self.settings.walker;
    Q_EMIT settingsChanged();
    if (self.state == State::NoRun || (!self.isUnderWay() && self.settings != before)) {
        self.standBy();
    } else if (hasNewWalker) {
        try {
            self.followWalker();
        } catch (const UserError& error) {
            Q_EMIT failed(error.message());
        }
    }
}

bool RunController::keepsRunNumber() const {
    return private_->keepsRunNumber;
}

void RunController::setKeepsRunNumber(bool keep) {
    private_->keepsRunNumber = keep;
    private_->isRunNumberUsed = true;
    Q_EMIT settingsChanged();
}

debug::Speed RunController::speed() const {
    return private_->speed;
}

void RunController::setSpeed(debug::Speed speed) {
    if (std::exchange(private_->speed, speed) != speed) {
        Q_EMIT speedChanged();
        if (state() == State::Playing) {
            private_->drive(State::Playing);
        }
    }
}

bool RunController::start() {
    Private& self = *private_;
    const auto program = self.editors.currentProgram();
    if (!program) {
        return false;
    }
    const debug::RunSetup next = self.nextSetup(*program);
    try {
        self.replaceRun(Private::launched(next), next, self.editors.currentProgramId(), State::Paused);
    } catch (const UserError& error) {
        stop();
        Q_EMIT failed(error.message());
        return false;
    }
    self.isRunNumberUsed = true;
    self.settle();
    return true;
}

void RunController::open(const debug::RunSetup& setup, const debug::Limits& target,
                         std::vector<debug::LoggedInput> inputs) {
    Private& self = *private_;
    Program latest = setup.program;
    for (const debug::LoggedInput& logged : inputs) {
        if (const auto* replace = std::get_if<debug::ReplaceProgram>(&logged.input)) {
            latest = replace->program;
        }
    }
    auto opened = Private::launched(setup, std::move(inputs));
    const QScopedValueRollback opening(self.isOpening, true);
    self.replaceRun(std::move(opened), setup, self.editors.openProgram(latest), State::Paused);
    // Starting again then gives this run again.
    self.settings.seed = setup.seed;
    self.settings.level = setup.level;
    self.settings.walker = setup.walker;
    setKeepsRunNumber(true);
    seek(target);
}

void RunController::play() {
    Private& self = *private_;
    showNotice({});
    if (self.canGoOn()) {
        if (!applyEdits()) {
            return;
        }
    } else if (!start() || state() == State::Finished) {
        return;
    } else if (const auto hit = self.debugger->breakpointAtStart()) {
        self.tell(*hit);
        return;
    }
    Q_EMIT playStarted();
    self.setOut({Stride::Continue}, State::Playing);
}

void RunController::pause() {
    if (isMoving()) {
        private_->settle();
    }
}

void RunController::stop() {
    if (state() != State::NoRun) {
        private_->halt();
        showNotice({});
        private_->enter(State::Stopped);
    }
}

void RunController::travel(const debug::Travel& travel) {
    Private& self = *private_;
    showNotice({});
    if (travel.backwards) {
        if (state() != State::NoRun) {
            self.setOut(travel, State::Traveling);
        }
    } else if (state() == State::Finished) {
        showNotice(tr("The program has ended. Run starts it again, and Step Back shows how it got here."));
    } else if (self.canGoOn()) {
        if (applyEdits()) {
            self.setOut(travel, State::Traveling);
        }
    } else if (start() && state() == State::Paused) {
        // The first step of any size is the one to the first statement.
        const auto statement = machine()->statement();
        const auto first = statement ? machine()->spanOf(*statement) : std::nullopt;
        const bool isThere = first && debug::SourceLine{first->file, first->line} == travel.line;
        if (travel.stride == Stride::Move || travel.stride == Stride::Continue ||
            (travel.stride == Stride::ToLine && !isThere)) {
            self.setOut(travel, State::Traveling);
        }
    }
}

void RunController::seek(const debug::Limits& target) {
    if (state() != State::NoRun) {
        showNotice({});
        private_->debugger->beginSeek(target);
        private_->drive(State::Traveling);
    }
}

std::optional<double> RunController::progress() const {
    return private_->debugger ? private_->debugger->progress() : std::nullopt;
}

void RunController::send(const debug::Input& input) {
    Private& self = *private_;
    if (const auto* held = std::get_if<debug::HoldKeys>(&input)) {
        self.held = *held;
        self.giveHeldKeys();
        return;
    }
    if (!self.debugger) {
        return;
    }
    if (!debug::isKey(input)) {
        self.give(input);
        return;
    }
    try {
        self.giveKey(input);
    } catch (const UserError&) {
        return; // A machine with no keyboard.
    }
}

bool RunController::isEdited() const {
    const auto program = private_->debugger ? editorProgram() : std::nullopt;
    return program && private_->given.differsFromLatest(*program);
}

bool RunController::applyEdits() {
    Private& self = *private_;
    if (!isEdited()) {
        return true;
    }
    try {
        const bool wasUnderWay = self.isUnderWay();
        if (wasUnderWay) {
            showNotice(tr("The run goes on with your changed program."));
        }
        // The log gets the modules' texts, since their files may change before a replay.
        const auto trial = machine()->clone();
        trial->apply(debug::ReplaceProgram{*editorProgram()});
        self.give(debug::ReplaceProgram{trial->program()});
    } catch (const UserError& error) {
        showNotice({});
        pause();
        Q_EMIT failed(error.message());
        return false;
    }
    self.given.add(history()->position(), machine()->program());
    self.giveBreakpoints();
    return true;
}

std::optional<Program> RunController::machineOnlyProgram() const {
    if (!private_->debugger) {
        return std::nullopt;
    }
    Program program = machine()->program();
    return private_->given.includes(program) ? std::nullopt : std::optional(std::move(program));
}

void RunController::noteTakeOver(const Program& program) {
    if (private_->debugger) {
        private_->given.add(history()->position(), program);
        private_->announce();
    }
}

void RunController::setScreenFocused(bool focused) {
    if (std::exchange(private_->isScreenFocused, focused) != focused) {
        private_->wakePrompt();
    }
}

const std::vector<debug::Breakpoint>& RunController::breakpoints() const {
    return private_->breakpoints.all();
}

void RunController::setBreakpoints(const std::vector<debug::Breakpoint>& breakpoints) {
    private_->breakpoints.set(breakpoints);
    private_->refreshBreakpoints();
}

void RunController::toggleBreakpoint(const debug::Breakpoint& breakpoint) {
    std::vector<debug::Breakpoint> all = breakpoints();
    if (std::erase_if(all, [&](const debug::Breakpoint& other) { return other.place == breakpoint.place; }) == 0) {
        all.push_back(breakpoint);
    }
    setBreakpoints(all);
}

void RunController::askWhoDidThis(const debug::Watch& watch) {
    pause();
    Q_EMIT whoDidThisAsked(watch);
}

void RunController::showNotice(const QString& text) {
    if (std::exchange(private_->notice, text) != text) {
        Q_EMIT noticeChanged(text);
    }
}

std::optional<std::pair<debug::Position, debug::Position>> RunController::selection() const {
    return private_->selection;
}

void RunController::setSelection(std::optional<std::pair<debug::Position, debug::Position>> selection) {
    private_->selection = selection;
    private_->announce();
}

} // namespace tenprint::ide
