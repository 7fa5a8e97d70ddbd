#include "core/questions/stretch.h"

#include "core/debug/line_lookup.h"
#include "core/files/user_error.h"
#include "core/language/language.h"

#include <QCoreApplication>

namespace tenprint::questions {

using classroom::Question;
using debug::Machine;

namespace {

constexpr std::uint64_t mostSteps = 500'000;
constexpr std::uint64_t mostSeconds = 300;

class AppearanceWatcher : public debug::Observer {
public:
    explicit AppearanceWatcher(const Machine& machine) : machine_(machine) { seesWalker = true; }

    bool walkerAppeared(int /*cell*/) override {
        latest = machine_.position();
        return false;
    }

    std::optional<debug::Position> latest;

private:
    const Machine& machine_;
};

class StretchFinder {
    Q_DECLARE_TR_FUNCTIONS(Questions)

public:
    StretchFinder(const Machine& start, const Question& question, const Progress& progress)
        : question_(question), progress_(progress), machine_(start.clone()) {}

    Stretch find(const QString& file) {
        if (hasEnded(*machine_)) {
            refuse(tr("The program does not run."));
        }
        const bool asksMove = question_.kind == Question::Kind::Move;
        if (question_.at == Question::At::Line) {
            goToLine(file);
        } else if (question_.at == Question::At::Move || asksMove) {
            goToMove(question_.time - 1);
        }
        std::unique_ptr<Machine> begin = machine_->clone();
        if (asksMove || question_.at == Question::At::Move) {
            finishMove(*begin);
        } else if (question_.at == Question::At::Line) {
            finishLine();
        } else if (question_.kind != Question::Kind::Choice) {
            run(debug::never, nullptr, tr("The program does not end, so the question needs a line or a move."));
        }
        return {std::move(begin), std::move(machine_)};
    }

private:
    [[noreturn]] void refuse(const QString& reason) const {
        const bool failed = hasEnded(*machine_) && machine_->outcomeKind() == debug::Outcome::Kind::Error;
        throw UserError(failed ? reason + ' ' + machine_->outcome().message : reason);
    }

    /// Until the observer pauses it, the walker has made so many moves, or it ends. Returns whether it was paused.
    bool run(std::uint64_t moves, debug::Observer* observer, const QString& ifTooLong) {
        constexpr std::uint64_t stepsAtOnce = 5'000;
        // A walker at its true pace takes a fifth of a second for a move.
        const std::uint64_t lastCycle = (mostSeconds + question_.time / 5) * debug::cyclesPerSecond;
        while (machine_->moves() < moves && !hasEnded(*machine_)) {
            const debug::Position now = machine_->position();
            if (now.step >= mostSteps || now.cycle >= lastCycle || progress_.cancelled()) {
                refuse(ifTooLong);
            }
            const debug::Stop stop =
                machine_->run({std::min(now.step + stepsAtOnce, mostSteps),
                               std::min(now.cycle + debug::cyclesPerSecond, lastCycle), moves, true, true},
                              observer);
            if (stop == debug::Stop::NeedsInput) {
                refuse(tr("The program waits for more keys than the question gives it."));
            }
            if (stop != debug::Stop::LimitReached) {
                return stop == debug::Stop::Observed;
            }
        }
        return false;
    }

    SourceSpan lineIn(const QString& wantedFile) const {
        const Program program = machine_->program();
        const auto named = std::ranges::find(program.files, wantedFile, &SourceFile::name);
        const SourceFile& file = named != program.files.end() ? *named : program.files.front();
        const int line = debug::lineCalled(file, question_.line);
        if (line == 0 || machine_->stepLineFrom(file.name, line) != line) {
            throw UserError(tr("The program has no line %1 that does anything.").arg(question_.line));
        }
        return {file.name, line};
    }

    bool isOn(const SourceSpan& line) const {
        const std::optional<SourceSpan> span = nextSpan(*machine_);
        return span && span->line == line.line && span->file == line.file;
    }

    bool beginsLine() const { return machine_->statement() && machine_->beginsLine(*machine_->statement()); }

    void goToLine(const QString& file) {
        const SourceSpan line = lineIn(file);
        int times = 0;
        const auto isThere = [&] { return beginsLine() && isOn(line) && ++times == question_.time; };
        StepWatcher watcher(isThere);
        const QString missed = question_.time == 1
                                   ? tr("The run does not come to line %1.").arg(question_.line)
                                   : tr("Line %1 does not run %2 times.").arg(question_.line).arg(question_.time);
        if (!isThere() && !run(debug::never, &watcher, missed)) {
            refuse(missed);
        }
    }

    void finishLine() {
        const SourceSpan line = *nextSpan(*machine_);
        const bool entersCalls = question_.kind == Question::Kind::NextLine || question_.kind == Question::Kind::Choice;
        const int depth = machine_->callDepth();
        StepWatcher watcher(
            [&] { return (entersCalls || machine_->callDepth() <= depth) && (beginsLine() || !isOn(line)); });
        run(debug::never, &watcher, tr("Line %1 does not come to an end.").arg(question_.line));
    }

    void goToMove(std::uint64_t move, debug::Observer* observer = nullptr) {
        const QString missed = tr("The walker does not make move %1.").arg(move);
        run(move, observer, missed);
        if (machine_->moves() < move) {
            refuse(missed);
        }
    }

    /// Before a walker is drawn there is nothing to predict from, so the way to its move begins there.
    void finishMove(Machine& begin) {
        AppearanceWatcher watcher(*machine_);
        goToMove(machine_->moves() + 1, &watcher);
        if (watcher.latest && question_.at != Question::At::Line && *watcher.latest < machine_->position()) {
            begin.run({.step = watcher.latest->step, .cycle = watcher.latest->cycle});
        }
    }

    const Question& question_;
    const Progress& progress_;
    std::unique_ptr<Machine> machine_;
};

} // namespace

std::unique_ptr<Machine> Stretch::at(std::uint64_t step) const {
    std::unique_ptr<Machine> machine = begin->clone();
    if (step > firstStep()) {
        machine->run({.step = step});
    }
    return machine;
}

Stretch stretchOf(const Machine& start, const Question& question, const QString& file, const Progress& progress) {
    return StretchFinder(start, question, progress).find(file);
}

bool hasEnded(const Machine& machine) {
    return machine.activity() == debug::Activity::AtPrompt || machine.activity() == debug::Activity::Over;
}

std::optional<SourceSpan> nextSpan(const Machine& machine) {
    return machine.statement() && !hasEnded(machine) ? machine.spanOf(*machine.statement()) : std::nullopt;
}

} // namespace tenprint::questions
