#include "core/classroom/timed_runner.h"

#include "core/debug/launch.h"
#include "core/debug/source_text.h"

#include <QCoreApplication>

namespace tenprint::classroom {

namespace {

class TimedRun {
    Q_DECLARE_TR_FUNCTIONS(Marker)

public:
    TimedRun(const Case& testCase, const debug::RunSetup& setup, debug::Machine& machine)
        : case_(testCase), setup_(setup), machine_(machine) {}

    /// Says what kept the run from stopping as the case wants, if anything.
    QString run(debug::Observer* observer, const Progress& progress) {
        // A program that waits for the clock looks idle for a while, so only the last seconds can tell.
        constexpr int idleSeconds = 3;
        std::pair<debug::Screen, std::vector<debug::Variable>> seen;
        int quietSeconds = 0;
        for (int second = 1; second <= case_.seconds && !progress.cancelled(); ++second) {
            const debug::Stop stop =
                machine_.run({.cycle = second * debug::cyclesPerSecond, .stopForInput = true}, observer);
            if (stop != debug::Stop::LimitReached) {
                return problemWith(stop);
            }
            if (case_.stopAt == StopAt::Idle && second >= case_.seconds - idleSeconds) {
                auto now = std::pair(machine_.screen(), machine_.variables());
                quietSeconds = std::exchange(seen, now) == now ? quietSeconds + 1 : 0;
            }
        }
        switch (case_.stopAt) {
        case StopAt::End:
            return tr("The program was still running after %n second(s). For this task it has to end.", nullptr,
                      case_.seconds);
        case StopAt::Idle:
            return quietSeconds == idleSeconds ? QString()
                                               : tr("The program was still changing things after %n second(s). For "
                                                    "this task it has to come to rest.",
                                                    nullptr, case_.seconds);
        case StopAt::Line: return tr("The program did not reach line %1 in time.").arg(case_.line);
        default: return {};
        }
    }

    /// The error's own message is written for the command line.
    static QString whyItCannotStart(const Program& program, const UserError& error) {
        const std::vector<Diagnostic> found = program.language->check(program);
        const auto first = std::ranges::find_if(
            found, [&error](const Diagnostic& diagnostic) { return error.message().contains(diagnostic.message); });
        return first == found.end() ? error.message()
                                    : tr("The program cannot start, because of “%1”. %2")
                                          .arg(debug::SourceText(program)
                                                   .line(first->span.file, first->span.line)
                                                   .trimmed()
                                                   .left(quotedLength),
                                               first->message);
    }

private:
    static constexpr int quotedLength = 80;

    QString problemWith(debug::Stop stop) const {
        if (stop == debug::Stop::Ended && machine_.outcomeKind() == debug::Outcome::Kind::Error) {
            const debug::Outcome outcome = machine_.outcome();
            return outcome.explanation.isEmpty() ? outcome.message : outcome.message + " — " + outcome.explanation;
        }
        if (stop == debug::Stop::NeedsInput && case_.stopAt != StopAt::Idle) {
            return whyItWaits(setup_.keys);
        }
        if (stop == debug::Stop::Ended && case_.stopAt == StopAt::Line) {
            return tr("The program ended before it reached line %1.").arg(case_.line);
        }
        return {};
    }

    const Case& case_;
    const debug::RunSetup& setup_;
    debug::Machine& machine_;
};

} // namespace

QString whyItWaits(const QByteArray& keys) {
    return keys.isEmpty() || keys.endsWith('\r')
               ? (keys.isEmpty()
                      ? TimedRun::tr("The program stopped to ask a question, but in this task nobody answers.")
                      : TimedRun::tr("The program asked one more question than this task has answers for."))
               : TimedRun::tr("The program waits in INPUT, and the keys of this case do not end with %1.")
                     .arg("{return}");
}

void TimedRunner::run(const Program& program, Effort effort, const Progress& progress, const Take& take) const {
    const Grader& grader = assignment_.language->grader();
    for (std::size_t index = effort.firstCase; index < assignment_.cases.size(); ++index) {
        const Case& testCase = assignment_.cases[index];
        Attempt attempt{index, {.program = program, .seed = testCase.runNumber}};
        std::unique_ptr<debug::Machine> machine;
        std::unique_ptr<Recorder> recorder;
        try {
            attempt.setup.keys = grader.keysOf(testCase);
            machine = launch(attempt.setup);
            recorder = grader.record(*machine);
            const bool stopsAtLine = testCase.stopAt == StopAt::Line;
            const auto wanted =
                stopsAtLine ? std::optional(grader.firstStatementOf(program, testCase.line)) : std::nullopt;
            if (wanted) {
                recorder->pauseAt(*wanted);
            }
            recorder->start();
            if (!wanted || wanted != machine->statement()) {
                attempt.problem = TimedRun(testCase, attempt.setup, *machine)
                                      .run(effort.records || wanted ? recorder.get() : nullptr, progress);
            }
            attempt.machine = machine.get();
            attempt.recorder = recorder.get();
        } catch (const UserError& error) {
            attempt.problem = effort.isBrief ? error.message() : TimedRun::whyItCannotStart(program, error);
        }
        if (!take(attempt)) {
            return;
        }
    }
}

} // namespace tenprint::classroom
