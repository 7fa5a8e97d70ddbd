#include "core/files/user_error.h"
#include "core/maze/engine/flow_follower.h"
#include "core/maze/engine/flow_guide.h"
#include "core/maze/engine/inspection.h"
#include "core/maze/engine/interpreter.h"
#include "core/maze/engine/level_screen.h"
#include "core/maze/engine/program_change.h"
#include "core/maze/engine/saved_state.h"
#include "core/maze/engine/unfold.h"
#include "core/maze/engine/watcher.h"
#include "core/maze/maze_machine.h"
#include "core/maze/words.h"

#include <algorithm>
#include <mutex>

namespace tenprint::maze {

namespace {

using debug::Outcome;
using debug::Stop;

/// A journal cannot be thinned out as checkpoints can, so a long run does without once it has used this much.
constexpr std::size_t mostJournalBytes = 80'000'000;

/// Finds the shortest route when it is first asked for, once for a machine and all its clones.
class RouteNote {
public:
    const QString& text(const Level& level) {
        std::call_once(once_, [&] { text_ = describe(shortestRoute(level)); });
        return text_;
    }

private:
    static QString describe(const Route& route) {
        if (route.verdict == Route::Verdict::Unsolvable) {
            return Words::tr("This level cannot be solved.");
        }
        if (route.verdict == Route::Verdict::Unknown) {
            return Words::tr("The level has too many keys to work out its shortest route.");
        }
        return (route.isShortest ? Words::tr("Shortest route: %1.") : Words::tr("Shortest route: at most %1."))
            .arg(route.moves.size());
    }

    std::once_flag once_;
    QString text_;
};

struct MazeSnapshot final : debug::Snapshot {
    MazeSnapshot(std::shared_ptr<const Level> ofLevel, State ofRun)
        : level(std::move(ofLevel)), state(std::move(ofRun)) {}

    std::size_t bytesBeyond(const Snapshot* other) const override {
        return state.bytesBeyond(other == nullptr ? nullptr : &static_cast<const MazeSnapshot*>(other)->state);
    }
    bool sameStateAs(const Snapshot& other) const override {
        const auto* maze = dynamic_cast<const MazeSnapshot*>(&other);
        return maze != nullptr && state.restored().sameAs(maze->state.restored());
    }

    std::shared_ptr<const Level> level;
    SavedState state;
};

class RunningMaze final : public MazeMachine {
public:
    RunningMaze(std::shared_ptr<const CompiledProgram> program, std::shared_ptr<const Level> level,
                const RunOptions& options)
        : level_(std::move(level)),
          maxMoves_(options.maxMoves.value_or(level_->maxMoves.value_or(defaultMaxMoves))),
          state_{{.registers = program->code.registers, .random = {options.seed}}, std::move(program), World(*level_)} {
        state_.readSenses(state_.world, state_.program->code);
        if (state_.program->error) {
            state_.end = Outcome::Kind::Error;
        } else if (maxMoves_ == 0) {
            state_.end = Outcome::Kind::Limit;
        } else {
            Interpreter(state_, maxMoves_).run({.step = 0});
        }
    }

    Stop run(const debug::Limits& limits, debug::Observer* observer) override {
        if (observer == nullptr) {
            Interpreter(state_, maxMoves_).run(limits);
        } else if (runObserved(limits, *observer)) {
            return Stop::Observed;
        }
        return state_.isOver() ? Stop::Ended : Stop::LimitReached;
    }

    std::uint64_t work() const override { return state_.work(); }

    void apply(const debug::Input& input) override {
        const auto* variable = std::get_if<debug::SetVariable>(&input);
        const auto* program = std::get_if<debug::ReplaceProgram>(&input);
        if (std::holds_alternative<debug::SetCell>(input)) {
            throw UserError(Words::tr("This screen is a picture of the level. Use the level editor to change it."));
        }
        if (variable == nullptr && program == nullptr) {
            throw UserError(Words::tr("A Maze program cannot read the keyboard."));
        }
        if (state_.isOver()) {
            throw UserError(Words::tr("The run is over. Step back first, or run the program again."));
        }
        if (variable != nullptr) {
            setVariable(state_, *variable);
        } else {
            replaceProgram(state_, *program);
        }
    }

    std::shared_ptr<const debug::Snapshot> save() override {
        for (const Value& variable : state_.variables()) {
            if (needsJournal(variable) && journalBytes_ + Journal::bytesFor(variable) <= mostJournalBytes) {
                beginJournal(variable);
            }
        }
        auto snapshot = std::make_shared<MazeSnapshot>(level_, state_);
        journalBytes_ += snapshot->state.newJournalBytes();
        return snapshot;
    }
    void restore(const debug::Snapshot& snapshot) override {
        const auto& saved = static_cast<const MazeSnapshot&>(snapshot);
        level_ = saved.level;
        state_ = saved.state.restored();
    }
    std::unique_ptr<Machine> clone() const override {
        auto copy = std::make_unique<RunningMaze>(*this);
        copy->state_ = SavedState(state_).restored();
        copy->watcher_ = {};
        copy->evaluator_ = {};
        return copy;
    }

    debug::Position position() const override { return state_.position(); }
    debug::Activity activity() const override {
        return state_.isOver() ? debug::Activity::Over : debug::Activity::BeforeStep;
    }
    Outcome outcome() const override;
    Program program() const override { return sourceOf(*state_.program); }

    std::optional<debug::StatementId> statement() const override {
        return state_.isOver() ? std::nullopt : state_.statement();
    }
    std::optional<SourceSpan> spanOf(debug::StatementId statement) const override {
        const CompiledProgram& program = *state_.program;
        return statement < program.statements.size() ? std::optional(program.spanOf(statement)) : std::nullopt;
    }
    int stepLineFrom(const QString& file, int line) const override;
    int callDepth() const override { return callDepthOf(state_); }
    int loopDepth() const override { return loopDepthOf(state_); }
    std::vector<debug::Frame> stack() const override { return stackOf(state_); }

    std::vector<debug::Variable> variables() const override { return variablesOf(state_); }
    std::vector<debug::Variable> elements(const QString& name, std::int64_t first, std::int64_t count) const override {
        return elementsOf(state_, name, first, count);
    }
    debug::Evaluation evaluate(const QString& expression) const override {
        return evaluator_.evaluate(state_, state_.module(), expression);
    }
    QString variableName(const SourceSpan& place, const QString& spelled) const override {
        return variableNameIn(*state_.program, place, spelled);
    }
    debug::Evaluation valueOf(const QString& name) const override {
        return evaluator_.evaluate(state_, name.startsWith("CALL.", Qt::CaseInsensitive) ? state_.module() : 0, name);
    }
    QStringList unfold() const override { return unfoldNextStatement(state_); }
    std::unique_ptr<debug::FlowGuide> flowGuide() const override { return makeFlowGuide(state_); }

    debug::Screen screen() const override { return LevelScreen(state_.world).screen(); }
    void draw(debug::Picture& picture) const override { LevelScreen(state_.world).draw(picture); }
    QString output(int maxCharacters) const override;
    std::optional<debug::Walker> walker() const override;
    std::uint64_t moves() const override { return state_.world.moves(); }

    Outcome::Kind outcomeKind() const override { return state_.end; }
    std::optional<Error> error() const override {
        return state_.fault ? errorOf(*state_.fault, *state_.program) : state_.program->error;
    }
    std::uint64_t bumps() const override { return state_.world.bumps(); }
    QString path(std::uint64_t first, std::uint64_t count) const override { return state_.world.path(first, count); }
    Senses senses() const override;
    QString wholeOutput() const override { return outputFrom(0); }

    const std::shared_ptr<const Level>& level() const override { return level_; }
    Item item(QPoint cell) const override { return state_.world.item(cell); }
    std::optional<Direction> lockedDoor(QPoint cell) const override { return state_.world.lockedDoor(cell); }
    void forEachVisited(const std::function<void(QPoint, std::uint32_t)>& use) const override {
        state_.world.records().forEachVisited(use);
    }

    std::optional<Circle> circle() const override { return state_.circles.found; }
    std::optional<SourceSpan> restartedBy() const override {
        if (state_.isOver() || state_.steps == 0 || state_.steps != state_.stepsAtMove) {
            return std::nullopt;
        }
        return state_.lastMove ? spanOf(state_.statementAt(*state_.lastMove)) : std::nullopt;
    }

private:
    /// Returns whether the observer paused a run that can go on.
    bool runObserved(const debug::Limits& limits, debug::Observer& observer) {
        watcher_.watch(observer.watches, state_);
        std::optional<FlowFollower> follower;
        if (observer.flow != nullptr) {
            follower.emplace(state_, *observer.flow);
        }
        Interpreter interpreter(state_, maxMoves_, watcher_.changes(), follower ? &*follower : nullptr);
        const std::uint64_t lastWork = limits.mayPauseEarly ? state_.work() + workBeforeEarlyPause : debug::never;
        while (!state_.isOver() && !state_.hasReached(limits) && state_.work() < lastWork) {
            watcher_.beforeStep(state_);
            interpreter.run({.step = state_.steps + 1});
            const bool pausesAtWrite = watcher_.afterStep(state_, observer);
            if (!state_.isOver() && (observer.beforeStep(state_.statementAt(state_.next)) || pausesAtWrite)) {
                return true;
            }
        }
        return false;
    }

    QString outputFrom(std::uint64_t firstByte) const {
        // A decoder would swallow a byte order record that the program really printed.
        return QString::fromUtf8(' ' + state_.output.read(firstByte, debug::never)).sliced(1);
    }

    std::shared_ptr<const Level> level_;
    std::uint64_t maxMoves_;
    State state_;
    std::size_t journalBytes_ = 0;
    std::shared_ptr<RouteNote> route_ = std::make_shared<RouteNote>();
    Watcher watcher_;
    mutable Evaluator evaluator_;
};

Outcome RunningMaze::outcome() const {
    if (const std::optional<Error> failure = error()) {
        return {Outcome::Kind::Error, failure->message, {}, failure->span};
    }
    if (!state_.isOver()) {
        return {};
    }
    const QString counts = Words::tr("Moves: %1. Bumps: %2.").arg(moves()).arg(bumps()) + u' ' + route_->text(*level_);
    if (state_.end == Outcome::Kind::Solved) {
        return {state_.end, Words::tr("Solved! %1").arg(counts)};
    }
    Outcome outcome{state_.end, Words::tr("Out of moves. %1").arg(counts)};
    if (const std::optional<Circle> loop = circle()) {
        outcome.explanation = Words::tr("The walker would circle forever: after move %1, it and all variables were "
                                        "exactly as after move %2.")
                                  .arg(loop->firstMove + loop->length)
                                  .arg(loop->firstMove);
    }
    return outcome;
}

int RunningMaze::stepLineFrom(const QString& file, int line) const {
    int nearest = 0;
    for (const Module& module : state_.program->modules) {
        const auto found = std::ranges::find_if(module.statements, [&](const Statement& statement) {
            return statement.line >= line && statement.isStep();
        });
        if (module.file.name == file && found != module.statements.end() && (nearest == 0 || found->line < nearest)) {
            nearest = found->line;
        }
    }
    return nearest;
}

QString RunningMaze::output(int maxCharacters) const {
    // One unit of a QString comes from three bytes at most, and the cut may spoil three more.
    const std::uint64_t wanted = 3 * static_cast<std::uint64_t>(std::max(maxCharacters, 0)) + 3;
    return outputFrom(state_.output.size() - std::min(wanted, state_.output.size())).right(std::max(maxCharacters, 0));
}

std::optional<debug::Walker> RunningMaze::walker() const {
    const World& world = state_.world;
    debug::Walker walker{world.cell(), LevelScreen(world).walkerCell(), world.heading()};
    if (world.stance().from >= 0) {
        walker.arrival = opposite(static_cast<Direction>(world.stance().from));
    }
    if (level_->kind() == LevelKind::Diagonals && level_->contains(world.cell())) {
        walker.diagonal = level_->diagonal(world.cell());
        walker.half = world.half();
    }
    const Senses now = senses();
    for (int side = 0; side < 4; ++side) {
        walker.sides[side] = now.canMove[side] ? Side::Open : Side::Wall;
    }
    if (now.keyNeeded >= 0) {
        walker.sides[now.keyNeeded] = Side::Door;
    }
    walker.hasKey = now.hasKey;
    walker.bumped = world.bumped();
    return walker;
}

Senses RunningMaze::senses() const {
    const World& world = state_.world;
    Senses senses{world.cell(), world.stance().from, {}, world.hasKey(), world.keyNeeded(), world.visited().length()};
    for (int side = 0; side < 4; ++side) {
        senses.canMove[side] = ((world.openSides() >> side) & 1) != 0;
    }
    return senses;
}

} // namespace

std::unique_ptr<MazeMachine> MazeMachine::create(const debug::RunSetup& setup) {
    const RunOptions options{setup.seed.value_or(RunOptions{}.seed), setup.maxMoves};
    auto level = std::make_shared<const Level>(loadLevel(setup.level, options.seed));
    return create(compile(setup.program), std::move(level), options);
}

std::unique_ptr<MazeMachine> MazeMachine::create(std::shared_ptr<const CompiledProgram> program,
                                                 std::shared_ptr<const Level> level, const RunOptions& options) {
    return std::make_unique<RunningMaze>(std::move(program), std::move(level), options);
}

} // namespace tenprint::maze
