#include "core/languages/basic/replay_checks.h"

#include "core/basic/petscii_text.h"
#include "core/debug/launch.h"
#include "core/debug/source_text.h"
#include "core/languages/basic/screen_verdicts.h"
#include "emulator/basic/text/tokens.h"
#include "emulator/petscii/petscii.h"

#include <QRect>
#include <QRegularExpression>

#include <cmath>
#include <map>

namespace tenprint::listing {

using classroom::Evidence;
using classroom::Failure;
using classroom::Judge;
using classroom::Verdict;
using debug::Machine;
using debug::Screen;
using debug::Watch;

namespace {

class WriteCatcher final : public debug::Observer {
public:
    explicit WriteCatcher(const QStringList& variables) {
        for (const QString& name : variables) {
            watches.push_back({Watch::Kind::Variable, name});
        }
    }

    bool written(const debug::Write& /*write*/) override { return true; }
};

/// Shows `look` the machine before each step, until it returns false. Looking costs far more than a step, so one that
/// goes by some `variables` alone sees only the start, the end, and the steps that follow a write to them.
void replay(const debug::RunSetup& setup, std::uint64_t cycles, const std::function<bool(const Machine&)>& look,
            const QStringList& variables = {}) {
    constexpr std::uint64_t mostSteps = 100'000;
    WriteCatcher catcher(variables);
    const auto machine = launch(setup);
    while (look(*machine) && machine->position().cycle < cycles && machine->position().step < mostSteps) {
        const std::uint64_t step = variables.isEmpty() ? machine->position().step + 1 : mostSteps;
        const debug::Stop stop = machine->run({.step = step, .cycle = cycles, .stopForInput = true},
                                              variables.isEmpty() ? nullptr : &catcher);
        if (stop == debug::Stop::Ended || stop == debug::Stop::NeedsInput) {
            look(*machine);
            return;
        }
    }
}

double numberIn(const Machine& machine, const QString& expression) {
    return machine.evaluate(expression).number.value_or(0);
}

/// Shows `look` the machine whenever a loop has gone on to its counter's next value.
void replayRounds(const debug::RunSetup& setup, const Evidence& evidence, const QString& counter,
                  const std::function<bool(const Machine&)>& look) {
    double last = 0;
    // Other throws can take longer.
    replay(setup, 2 * evidence.machine.position().cycle, [&](const Machine& machine) {
        const double before = std::exchange(last, numberIn(machine, counter));
        return before == 0 || before == last || look(machine);
    });
}

/// The text of the statement that runs next.
QString nextStatementOf(const Machine& machine, const debug::SourceText& source) {
    const auto span = machine.statement() ? machine.spanOf(*machine.statement()) : std::nullopt;
    return span ? source.line(span->file, span->line).mid(span->column - 1).section(':', 0, 0) : QString();
}

int peek(const Machine& machine, int address) {
    return static_cast<int>(numberIn(machine, QString("PEEK(%1)").arg(address)));
}

std::optional<double> addressOfNextPoke(const Machine& machine, const debug::SourceText& source) {
    // An address with RND in it would not come out the same twice.
    static const QRegularExpression poke(R"(^\s*POKE((?:(?!RND)[^,:])+),)", QRegularExpression::CaseInsensitiveOption);
    const auto match = poke.match(nextStatementOf(machine, source));
    return match.hasMatch() ? machine.evaluate(match.captured(1)).number : std::nullopt;
}

/// A run's POKEs, up to the first that reaches the screen.
struct EarlyPokes {
    std::map<double, debug::Position> misses; ///< The first to each address that is not a chip's.
    bool reachScreen = false;
};

EarlyPokes earlyPokesOf(const debug::RunSetup& setup, std::uint64_t cycles, int screen) {
    constexpr int firstChip = 53248;
    constexpr std::uint64_t mostSteps = 2000;
    const debug::SourceText source(setup.program);
    EarlyPokes pokes;
    replay(setup, cycles, [&](const Machine& machine) {
        const std::optional<double> address = addressOfNextPoke(machine, source);
        pokes.reachScreen |= address && *address >= screen && *address < screen + Screen::cells;
        if (address && *address < firstChip) {
            pokes.misses.try_emplace(*address, machine.position());
        }
        return !pokes.reachScreen && machine.position().step < mostSteps;
    });
    return pokes;
}

/// A starter may have gaps that keep it from starting.
EarlyPokes earlyPokesOfTask(const debug::RunSetup& setup, std::uint64_t cycles, int screen) {
    try {
        return earlyPokesOf(setup, cycles, screen);
    } catch (const UserError&) {
        return {};
    }
}

/// Goes by the line and the place where BASIC notes that READ has got to.
std::optional<DataItem> dataLastRead(const Machine& machine, const SourceFile& file) {
    constexpr int dataLine = 63;
    constexpr int dataPointer = 65;
    const auto word = [&machine](int address) { return peek(machine, address) + 256 * peek(machine, address + 1); };
    DataItem item{.line = word(dataLine), .place = 1};
    for (int address = word(dataPointer) - 1; peek(machine, address) != basic::token::Data; --address) {
        if (peek(machine, address) == 0) {
            return std::nullopt;
        }
        item.place += peek(machine, address) == ',' ? 1 : 0;
    }
    const QRegularExpression written(
        QString(R"(^ *%1(?!\d).*?DATA(?:[^,:\n]*,){%2} *(\d+))").arg(item.line).arg(item.place - 1),
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::MultilineOption);
    const auto match = written.match(file.text);
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    item.span = {file.name, static_cast<int>(file.text.first(match.capturedStart()).count('\n')) + 1,
                 static_cast<int>(match.capturedStart(1) - match.capturedStart()) + 1,
                 static_cast<int>(match.capturedLength(1))};
    return item;
}

class ReplayChecks {
    Q_DECLARE_TR_FUNCTIONS(Checks)

public:
    static constexpr auto dieExample = "D for each N";
    static constexpr auto countsExample = "S when D=6 for each N";
    static constexpr auto turnExample = "╱ from right to up";
    static constexpr auto pokesExample = "P to 54273 for each N";
    static constexpr auto differsExample = "2";

    static Judge die(const QString& argument) {
        const QStringList parts = partsOf(argument, R"(^(\w+%?) for each (\w+)$)", dieExample);
        return [parts](const Evidence& evidence) { return unlessFair(parts[1], parts[2], evidence); };
    }

    static Judge counts(const QString& argument) {
        const QStringList parts = partsOf(argument, R"(^(\w+%?) when (.+) for each (\w+)$)", countsExample);
        return [parts](const Evidence& evidence) {
            int times = 0;
            replayRounds(evidence.setup, evidence, parts[3], [&](const Machine& machine) {
                times += numberIn(machine, parts[2]) != 0 ? 1 : 0;
                return true;
            });
            const double found = numberIn(evidence.machine, parts[1]);
            return classroom::unless(found == times,
                                     tr("%1 should count how often %2. That comes to %3, but %1 was %4.")
                                         .arg(parts[1], parts[2], QString::number(times), QString::number(found)),
                                     Watch{Watch::Kind::Variable, parts[1]});
        };
    }

    static Judge turn(const QString& argument) {
        const QStringList parts =
            partsOf(argument, R"(^(.+) from (left|right|up|down) to (left|right|up|down)$)", turnExample);
        const QStringList words{"left", "right", "up", "down"};
        const QByteArray character = keysToPetscii(parts[1]);
        const Turn wanted{petscii::toScreenCode(character.isEmpty() ? ' ' : character.front()), words.indexOf(parts[2]),
                          words.indexOf(parts[3])};
        return [wanted](const Evidence& evidence) { return unlessTurned(wanted, evidence); };
    }

    static Judge pokes(const QString& argument) {
        const QStringList parts = partsOf(argument, R"(^(.+) to (\d{1,5}) for each (\w+)$)", pokesExample);
        return
            [parts](const Evidence& evidence) { return unlessPoked(parts[1], parts[2].toInt(), parts[3], evidence); };
    }

    static Judge differs(const QString& argument) {
        const int runNumber = partsOf(argument, R"(^\d{1,6}$)", differsExample).front().toInt();
        return [runNumber](const Evidence& evidence) {
            // Steps are compared, not times, because RND takes longer for some numbers than for others.
            const auto screenIn = [&evidence](int run) {
                debug::RunSetup setup = evidence.setup;
                setup.seed = run;
                const auto machine = launch(setup);
                const debug::Position end = evidence.machine.position();
                machine->run({.step = end.step, .cycle = 2 * end.cycle, .stopForInput = true});
                return machine->screen().codes;
            };
            return classroom::unless(screenIn(evidence.testCase.runNumber) != screenIn(runNumber),
                                     tr("With other random numbers, your program draws just the same. The task wants "
                                        "chance to choose."));
        };
    }

    static Failure missedScreen(double address, int screen) {
        return {tr("Your POKE went to address %1, which is not on the screen. The screen is %2 to %3.")
                    .arg(address)
                    .arg(screen)
                    .arg(screen + Screen::cells - 1),
                {}};
    }

private:
    struct Turn {
        std::uint8_t code;
        qsizetype from;
        qsizetype to;
    };

    static QStringList partsOf(const QString& argument, const char* pattern, const char* example) {
        const auto match = QRegularExpression(pattern).match(argument);
        if (!match.hasMatch()) {
            throw UserError(tr("Write it like this: %1").arg(example));
        }
        return match.capturedTexts();
    }

    static Verdict unlessFair(const QString& name, const QString& counter, const Evidence& evidence) {
        constexpr int sides = 6;
        // With so many throws, a fair die is five standard deviations from being called unfair.
        constexpr int enoughThrows = 1200;
        constexpr int mostRuns = 40;
        constexpr double leeway = 1.0 / 3;
        std::array<int, sides> times{};
        int throws = 0;
        Verdict verdict;
        debug::RunSetup setup = evidence.setup;
        for (int run = 0; run < mostRuns && throws < enoughThrows && !verdict; ++run) {
            setup.seed = evidence.testCase.runNumber + run;
            replayRounds(setup, evidence, counter, [&](const Machine& machine) {
                const double face = numberIn(machine, name);
                if (face >= 1 && face <= sides && face == std::floor(face)) {
                    ++times[static_cast<std::size_t>(face) - 1];
                    return ++throws < 2 * enoughThrows;
                }
                verdict = {tr("In one throw, %1 was %2. A die shows only 1, 2, 3, 4, 5 or 6.").arg(name).arg(face),
                           Watch{Watch::Kind::Variable, name},
                           run == 0 ? std::optional(machine.position()) : std::nullopt};
                return false;
            });
        }
        if (verdict || throws == 0) {
            return verdict.value_or(Failure{tr("The task wants a throw of %1 for each %2.").arg(name, counter), {}});
        }
        const double fair = static_cast<double>(throws) / sides;
        const auto rarest = std::ranges::min_element(times);
        const auto worst = *rarest < fair * (1 - leeway) ? rarest : std::ranges::max_element(times);
        return classroom::unless(std::abs(*worst - fair) <= fair * leeway,
                                 tr("Of %1 throws, %2 showed a %3. With a fair die, it would be about %4.")
                                     .arg(throws)
                                     .arg(*worst)
                                     .arg(worst - times.begin() + 1)
                                     .arg(qRound(fair)),
                                 Watch{Watch::Kind::Variable, name});
    }

    /// It reads the statements, since a chip's register cannot always be read back.
    static Verdict unlessPoked(const QString& value, int address, const QString& counter, const Evidence& evidence) {
        static const QRegularExpression poke(R"(^\s*POKE([^,]+),(.+))", QRegularExpression::CaseInsensitiveOption);
        const debug::SourceText source(evidence.setup.program);
        std::optional<double> poked;
        double round = 0;
        double wanted = 0;
        bool hasLooped = false;
        Verdict verdict;
        replay(evidence.setup, evidence.machine.position().cycle, [&](const Machine& machine) {
            const double before = std::exchange(round, numberIn(machine, counter));
            if (before != 0 && before != round && poked) {
                hasLooped = true;
                if (wanted != *poked) {
                    verdict = {tr("When %1 was %2, the last POKE to %3 had put %4 there. The task wants %5. Is the "
                                  "number ready before the POKE?")
                                   .arg(counter, QString::number(before), QString::number(address),
                                        QString::number(*poked), QString::number(wanted)),
                               Watch{Watch::Kind::Address, {}, address}, machine.position()};
                    return false;
                }
            }
            // Kept from before NEXT, which changes the counter.
            wanted = std::floor(numberIn(machine, value));
            const auto match = poke.match(nextStatementOf(machine, source));
            if (match.hasMatch() && std::floor(numberIn(machine, match.captured(1))) == address) {
                poked = std::floor(numberIn(machine, match.captured(2)));
            }
            return true;
        });
        if (hasLooped) {
            return verdict;
        }
        return Failure{tr("The task wants a POKE to %1 for each %2.").arg(QString::number(address), counter), {}};
    }

    static QString wayOf(qsizetype way) {
        return QStringList{tr("to the left"), tr("to the right"), tr("upwards"), tr("downwards")}[way];
    }

    static Verdict unlessTurned(const Turn& wanted, const Evidence& evidence) {
        const QList<QPoint> steps{{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
        const QString character = JudgedRows(evidence).nameOf({wanted.code});
        QPoint cell;
        bool mustTurn = false;
        bool hasTurned = false;
        Verdict verdict;
        const auto arrival = [&] {
            return tr("The walker was going %1 when it came to %2 in column %3 of row %4.")
                .arg(wayOf(wanted.from), character, QString::number(cell.x()), QString::number(cell.y()));
        };
        const auto follow = [&](const Machine& machine) {
            const QPoint now(qRound(numberIn(machine, "X")), qRound(numberIn(machine, "Y")));
            if (now == cell) {
                return true;
            }
            const qsizetype way = steps.indexOf(now - cell);
            if (mustTurn && way >= 0 && way != wanted.to) {
                verdict = {arrival() + ' ' +
                               tr("From there it went %1, but it should go %2.").arg(wayOf(way), wayOf(wanted.to)),
                           Watch{Watch::Kind::Variable, "DIR"}, machine.position()};
                return false;
            }
            hasTurned = hasTurned || (mustTurn && way == wanted.to);
            cell = now;
            mustTurn = way == wanted.from &&
                       QRect(0, 0, Screen::columns, Screen::cells / Screen::columns).contains(now) &&
                       machine.screen().codes[now.x() + Screen::columns * now.y()] == wanted.code;
            return true;
        };
        replay(evidence.setup, evidence.machine.position().cycle, follow, {"X", "Y"});
        if (verdict || hasTurned) {
            return verdict;
        }
        return Failure{
            mustTurn ? arrival() + ' ' + tr("It got no further. Does each subroutine end with RETURN?")
                     : tr("The walker never came to %1 while it was going %2.").arg(character, wayOf(wanted.from)),
            {}};
    }
};

} // namespace

std::vector<classroom::CheckKind> replayChecks() {
    return {
        {"die", ReplayChecks::tr("A variable is a fair die"), ReplayChecks::dieExample, ReplayChecks::die},
        {"counts", ReplayChecks::tr("A variable counts something"), ReplayChecks::countsExample, ReplayChecks::counts},
        {"turn", ReplayChecks::tr("The walker turns at a character"), ReplayChecks::turnExample, ReplayChecks::turn},
        {"pokes", ReplayChecks::tr("A loop POKEs this value"), ReplayChecks::pokesExample, ReplayChecks::pokes},
        {"differs from run", ReplayChecks::tr("Another run number gives another screen"), ReplayChecks::differsExample,
         ReplayChecks::differs},
    };
}

std::optional<Failure> pokeBesideScreen(const Evidence& evidence) {
    const int screen = evidence.machine.screen().address.value_or(0);
    const std::uint64_t cycles = evidence.machine.position().cycle;
    EarlyPokes own = earlyPokesOf(evidence.setup, cycles, screen);
    if (own.reachScreen || own.misses.empty()) {
        return std::nullopt;
    }
    const classroom::Assignment& task = evidence.assignment;
    debug::RunSetup given = evidence.setup;
    given.program.files = task.solution.empty() ? task.starter : task.solution;
    if (!given.program.files.empty()) {
        const EarlyPokes meant = earlyPokesOfTask(given, cycles, screen);
        if (!task.solution.empty() && !meant.reachScreen) {
            return std::nullopt;
        }
        std::erase_if(own.misses, [&meant](const auto& miss) { return meant.misses.contains(miss.first); });
    }
    const auto first = std::ranges::min_element(own.misses, {}, [](const auto& miss) { return miss.second.step; });
    if (first == own.misses.end()) {
        return std::nullopt;
    }
    Failure miss = ReplayChecks::missedScreen(first->first, screen);
    miss.position = first->second;
    return miss;
}

std::optional<Screen> screenGivenMoreTime(const Evidence& evidence) {
    constexpr std::uint64_t moreSeconds = 30;
    if (evidence.testCase.stopAt != classroom::StopAt::Time ||
        evidence.machine.activity() == debug::Activity::AtPrompt) {
        return std::nullopt;
    }
    const auto machine = launch(evidence.setup);
    machine->run(
        {.cycle = evidence.machine.position().cycle + moreSeconds * debug::cyclesPerSecond, .stopForInput = true});
    return machine->screen();
}

std::optional<DataItem> dataPokedTo(int address, const Evidence& evidence) {
    const SourceFile& file = evidence.setup.program.files.front();
    if (!file.text.contains("DATA", Qt::CaseInsensitive)) {
        return std::nullopt;
    }
    const debug::SourceText source(evidence.setup.program);
    std::optional<DataItem> item;
    replay(evidence.setup, evidence.machine.position().cycle, [&](const Machine& machine) {
        if (addressOfNextPoke(machine, source) == address) {
            item = dataLastRead(machine, file);
        }
        return true;
    });
    const bool isCopy = item && source.textOf(item->span).toInt() == peek(evidence.machine, address);
    return isCopy ? item : std::nullopt;
}

} // namespace tenprint::listing
