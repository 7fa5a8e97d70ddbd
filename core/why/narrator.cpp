#include "core/why/narrator.h"

#include "core/debug/wording.h"

#include <QLocale>

#include <algorithm>
#include <climits>
#include <cmath>
#include <utility>

namespace tenprint::why {
namespace {

using debug::Access;
using debug::Place;
using Meaning = debug::PlaceMeaning::Kind;
using StatementKind = debug::Outline::Statement::Kind;

constexpr qsizetype longestQuote = 60;
constexpr qsizetype mostValuesTold = 5;

QString shortText(const QString& text) {
    return text.size() > longestQuote ? text.first(longestQuote) + u'…' : text;
}

QString asSentences(QStringList sentences) {
    sentences.removeAll(QString());
    return sentences.join(' ');
}

int timesAs(const Finding& finding, Finding::Role role) {
    return static_cast<int>(std::min<std::uint64_t>(finding.times[static_cast<std::size_t>(role)], INT_MAX));
}

/// Those that made the test go as it went, such as "1529 = 1529.62".
QString comparisonsOf(const Finding& finding) {
    static const QStringList signs{"", ">", "=", "≥", "<", "≠", "≤", "="};
    const auto written = [](double number) {
        return QString::number(number, 'g', number == std::floor(number) ? 15 : 9);
    };
    QStringList texts;
    for (const debug::Comparison& each : finding.comparisons) {
        if (each.isShown && each.holds() == finding.wasTrue && texts.size() < mostValuesTold) {
            texts << QString("%1 %2 %3").arg(written(each.left), signs[each.relations & 7], written(each.right));
        }
    }
    return texts.join(", ");
}

/// What a statement read, with `grid[y][x]` as one place and not as the list on the way to it.
std::vector<Place> placesRead(const std::vector<Access>& accesses, std::uint32_t firstTemporary) {
    std::vector<Place> places;
    std::map<std::uint32_t, std::size_t> heldBy;
    std::optional<std::size_t> carried;
    for (const Access& access : accesses) {
        const auto held = heldBy.find(access.place.variable);
        if (access.kind == Access::Kind::Write && held != heldBy.end()) {
            heldBy.erase(held);
        } else if (access.kind <= Access::Kind::Measure && held != heldBy.end()) {
            for (const std::int32_t index : access.place.path()) {
                places[held->second] = places[held->second].element(index);
            }
            carried = access.kind == Access::Kind::Carry ? std::optional(held->second) : std::nullopt;
            continue;
        }
        if (access.kind == Access::Kind::Write && carried && access.place.variable >= firstTemporary &&
            access.place.depth == 0) {
            heldBy[access.place.variable] = *carried;
        }
        carried = access.kind == Access::Kind::Carry ? std::optional(places.size()) : std::nullopt;
        if (access.kind <= Access::Kind::Measure) {
            places.push_back(access.place);
        }
    }
    return places;
}

} // namespace

Narrator::Narrator(debug::History& run, const debug::FlowGuide& guide, const Control& control,
                   const std::vector<std::uint64_t>& timesRun)
    : run_(run),
      guide_(guide),
      control_(control),
      timesRun_(timesRun),
      asked_(run.position()),
      failedStep_(run.machine().outcomeKind() == debug::Outcome::Kind::Error ? asked_.step : 0),
      text_(run.machine().program()) {
    for (const debug::Outline::Statement& statement : control.outline().statements) {
        spans_.push_back(run.machine().spanOf(statement.id).value_or(SourceSpan()));
    }
}

QString Narrator::quoted(int statement) const {
    return tr("“%1”").arg(shortText(text_.textOf(spanOf(statement))));
}

QString Narrator::tellState(const debug::Watch& watch, const debug::Machine& machine) {
    const QString value = debug::valueOf(watch, machine);
    if (watch.kind != debug::Watch::Kind::Variable) {
        return tr("%1: %2.").arg(debug::nameOf(watch), value);
    }
    return value.isEmpty() ? QString() : tr("%1 is %2.").arg(watch.name, shortText(value));
}

Cause Narrator::tell(const debug::PastWrite& write) {
    using Writer = debug::PastWrite::Writer;
    const QString value = shortText(write.value);
    Cause cause{{}, write.span, write.line, write.at};
    switch (write.writer) {
    case Writer::Statement:
        cause.text = tr("%1 made it %2.").arg(tr("“%1”").arg(shortText(write.statement)), value);
        break;
    case Writer::MachineCode: cause.text = tr("Machine code made it %1.").arg(value); break;
    case Writer::Prompt: cause.text = tr("It became %1 while the C64 was at READY.").arg(value); break;
    case Writer::User:
        cause.text = tr("You changed this in the debugger: %1, to %2.").arg(debug::nameOf(write.target), value);
        break;
    }
    return cause;
}

Cause Narrator::tellDeadEnd(int statement, int towards, bool isWhereItStopped) const {
    Cause cause = causeAt(statement);
    if (control_[statement].restarts) {
        cause.text = tr("%1 starts the program again from the top, so the run never came to line %2.")
                         .arg(quoted(statement), lineOf(towards));
        return cause;
    }
    cause.text = (isWhereItStopped ? tr("The run has only come as far as %1, and not to line %2.")
                                   : tr("The run came to %1, and never went on from there to line %2."))
                     .arg(quoted(statement), lineOf(towards));
    return cause;
}

std::vector<Cause> Narrator::tell(const Finding& finding) {
    using Role = Finding::Role;
    if (finding.statement == Control::none) {
        return {{tr("A line that was typed at READY. had a part in it.")}};
    }
    run_.seek(debug::Limits{.step = std::max<std::uint64_t>(finding.step, 1) - 1});
    Cause cause = causeAt(finding.statement);
    cause.moment = run_.position();
    const QString reads = tellReads(finding, cause);
    const QString statement = quoted(finding.statement);
    if (finding.role == Role::KeptAway) {
        const QString wouldChange = tellWouldChange(finding);
        const bool isOwnLine = wouldChange.isEmpty() || lineOf(finding.other) == cause.line;
        cause.text =
            asSentences({isOwnLine ? wouldChange : QString(), tellKeptAway(finding), reads, tellRestart(finding)});
        Cause kept = causeAt(finding.other);
        kept.text = wouldChange;
        return isOwnLine ? std::vector{cause} : std::vector{kept, cause};
    }
    if (finding.step == failedStep_ && finding.role == Role::Asked) {
        cause.text = asSentences({tr("The run stopped at %1.").arg(statement), reads});
    } else if (finding.role == Role::Cited) {
        cause.text = tr("The value was read from %1.").arg(statement);
    } else if (finding.role == Role::Called) {
        cause.text = asSentences({tr("%1 called the lines that did it.").arg(statement), reads});
    } else if (finding.role == Role::Decided || (finding.role == Role::Asked && control_.isTest(finding.statement) &&
                                                 control_[finding.statement].writes.empty())) {
        cause.text = asSentences({tellDecision(finding), reads});
    } else {
        cause.text = tellWrite(finding, reads);
    }
    return {cause};
}

QString Narrator::tellWouldChange(const Finding& finding) const {
    if (!finding.otherVariable) {
        return {};
    }
    const QString name = *finding.otherVariable == Place::Memory ? tr("the screen or memory")
                                                                 : guide_.meaningOf({*finding.otherVariable}).name;
    return (timesRun_[finding.other] == 0 ? tr("%1 would change %2, but it never ran.")
                                          : tr("%1 would change %2, but it did not run in time."))
        .arg(quoted(finding.other), name);
}

QString Narrator::tellKeptAway(const Finding& finding) const {
    const int times = timesAs(finding, Finding::Role::KeptAway);
    const bool isAll = std::cmp_equal(times, timesRun_[finding.statement]);
    const debug::Outline::Statement& test = control_[finding.statement];
    const QString compared = comparisonsOf(finding);
    QString verdict;
    if (test.kind == StatementKind::Choice) {
        verdict = tr("%1 chose another way %n time(s).", nullptr, times);
    } else if (!test.writes.empty() && test.kind == StatementKind::Loop) {
        verdict = finding.wasTrue ? tr("%1 kept the loop going %n time(s).", nullptr, times) : tr("%1 ended the loop.");
    } else if (times == 1) {
        return (finding.wasTrue ? tr("The test %1 was true%2.") : tr("The test %1 was false%2."))
            .arg(quoted(finding.statement), compared.isEmpty() ? compared : ": " + compared);
    } else if (finding.wasTrue) {
        verdict = isAll ? tr("The test %1 was true all %n time(s).", nullptr, times)
                        : tr("The test %1 was true the last %n time(s).", nullptr, times);
    } else {
        verdict = isAll ? tr("The test %1 was false all %n time(s).", nullptr, times)
                        : tr("The test %1 was false the last %n time(s).", nullptr, times);
    }
    return asSentences({verdict.arg(quoted(finding.statement)),
                        compared.isEmpty() ? compared : tr("The closest was %1.").arg(compared)});
}

/// A line below an IF does not look as if that could keep the run from it.
QString Narrator::tellRestart(const Finding& test) const {
    const std::vector<int>& ways = control_[test.statement].successors;
    int next = ways.size() != 2 ? debug::Outline::end : test.wasTrue ? ways.front() : ways.back();
    while (next != debug::Outline::end && control_[next].successors.size() == 1 &&
           control_[next].successors.front() > next) {
        next = control_[next].successors.front();
    }
    return next != debug::Outline::end && control_[next].restarts && next < test.other
               ? tr("Then line %1 made a move, and a move starts the program again from the top.").arg(lineOf(next))
               : QString();
}

QString Narrator::tellDecision(const Finding& finding) const {
    const debug::Outline::Statement& test = control_[finding.statement];
    const QString statement = quoted(finding.statement);
    if (test.kind == StatementKind::Choice) {
        return tr("%1 chose the way.").arg(statement);
    }
    if (test.kind == StatementKind::Loop && finding.wasTrue && finding.role == Finding::Role::Decided) {
        return tr("%1 kept the loop going %n time(s).", nullptr, timesAs(finding, Finding::Role::Decided))
            .arg(statement);
    }
    const QString compared = comparisonsOf(finding);
    const bool namesLine = finding.other != Control::none && lineOf(finding.other) != lineOf(finding.statement);
    return asSentences({(finding.wasTrue ? tr("The test %1 was true%2.") : tr("The test %1 was false%2."))
                            .arg(statement, compared.isEmpty() ? compared : ": " + compared),
                        namesLine ? tr("That let line %1 run.").arg(lineOf(finding.other)) : QString()});
}

QString Narrator::tellReads(const Finding& finding, Cause& cause) const {
    QStringList names;
    QStringList values;
    QStringList notes;
    for (const Place& place : placesRead(finding.accesses, control_.outline().firstTemporary)) {
        const debug::PlaceMeaning meaning = guide_.meaningOf(place);
        if (place.variable == Place::Chance) {
            notes << tr("Chance had a part in it.");
        } else if (place.variable == Place::Keys) {
            notes << tr("It came from the keyboard.");
        } else if (place.variable == Place::Clock) {
            notes << tr("It read the clock.");
        }
        if (meaning.name.isEmpty() || names.contains(meaning.name) || names.size() == mostValuesTold) {
            continue;
        }
        names << meaning.name;
        if (const debug::Evaluation value = run_.machine().valueOf(meaning.name); meaning.isUnset) {
            notes << tr("Nothing had given %1 a value yet.").arg(meaning.name);
        } else if (!value.failed) {
            values << tr("%1 was %2").arg(meaning.name, shortText(value.text.trimmed()));
        }
        if (meaning.kind == Meaning::Variable) {
            cause.followUps.push_back({meaning.name, {meaning.watch, run_.position()}});
        }
    }
    notes.removeDuplicates();
    return asSentences(QStringList{values.isEmpty() ? QString() : QLocale().createSeparatedList(values) + '.'} + notes);
}

QString Narrator::tellWrite(const Finding& finding, const QString& reads) {
    const auto isShown = [this](const Access& access) {
        return access.kind >= Access::Kind::Write && access.kind <= Access::Kind::Fill &&
               guide_.meaningOf(access.place).kind != Meaning::Hidden;
    };
    const auto firstShown = std::ranges::find_if(finding.accesses, isShown);
    const bool isOwn =
        finding.role == Finding::Role::Wrote && (isShown(finding.write) || finding.write.kind == Access::Kind::Clear);
    Access write = isOwn || firstShown == finding.accesses.end() || firstShown->kind == Access::Kind::Fill
                       ? finding.write
                       : *firstShown;
    if (write.kind == Access::Kind::Insert || write.kind == Access::Kind::Remove) {
        --write.place.depth;
    }
    const debug::PlaceMeaning meaning = isShown(write) ? guide_.meaningOf(write.place) : debug::PlaceMeaning();
    const std::optional<double> before = run_.machine().valueOf(meaning.name).number;
    run_.seek(debug::Limits{.step = finding.step, .cycle = asked_.cycle});
    const int times = timesAs(finding, Finding::Role::Wrote);
    QString repeats = times > 1 ? tr("It ran %n time(s).", nullptr, times) : QString();
    if (times > 1 && finding.statement != Control::none && std::cmp_less(times, timesRun_[finding.statement])) {
        repeats = tr("It ran %1 times, and %n of those count here.", nullptr, times).arg(timesRun_[finding.statement]);
    } else if (times > 1 && before &&
               std::ranges::count(placesRead(finding.accesses, control_.outline().firstTemporary), write.place) > 0) {
        const double after = run_.machine().valueOf(meaning.name).number.value_or(*before);
        repeats = tellUpdates(finding, meaning.name, *before, after);
    }
    return asSentences({tellResult(finding, write, meaning), reads, repeats});
}

/// For a statement that has set a variable several times from its own value, the last time from `before` to `after`.
QString Narrator::tellUpdates(const Finding& finding, const QString& name, double before, double after) {
    const int times = timesAs(finding, Finding::Role::Wrote);
    if (after == before) {
        const debug::Position now = run_.position();
        run_.seek(debug::Limits{.step = std::max<std::uint64_t>(finding.earliestStep, 1) - 1});
        const bool isAsAtFirst = run_.machine().valueOf(name).number == after;
        run_.seek(debug::limitsAt(now));
        return (isAsAtFirst ? tr("It ran %n time(s), but %1 is still what it was before the first.", nullptr, times)
                            : tr("It ran %n time(s), and the last time it left %1 as it was.", nullptr, times))
            .arg(name);
    }
    const bool isSum = text_.textOf(spanOf(finding.statement)).contains(after > before ? '+' : '-');
    return (!isSum           ? tr("It set %1 %n time(s).", nullptr, times)
            : after > before ? tr("It added to %1 %n time(s).", nullptr, times)
                             : tr("It made %1 smaller %n time(s).", nullptr, times))
        .arg(name);
}

QString Narrator::tellResult(const Finding& finding, const Access& write, const debug::PlaceMeaning& meaning) const {
    const QString statement = quoted(finding.statement);
    if (write.kind == Access::Kind::Clear) {
        return tr("%1 cleared all variables.").arg(statement);
    }
    if (!finding.accesses.empty() && finding.accesses.back().kind == Access::Kind::Restart &&
        std::ranges::count(finding.accesses, Access::Kind::Clear, &Access::kind) == 0) {
        return tr("%1 made the move.").arg(statement);
    }
    if (meaning.kind == Meaning::Function) {
        return tr("%1 defined the function.").arg(statement);
    }
    if (meaning.kind == Meaning::Result) {
        return tr("%1 gave the result back.").arg(statement);
    }
    const debug::Watch& watch = meaning.watch;
    const QString value = meaning.name.isEmpty() ? QString() : shortText(debug::valueOf(watch, run_.machine()));
    if (value.isEmpty()) {
        return (meaning.name.endsWith("()") ? tr("%1 made the array, with nothing in it.") : tr("%1 ran."))
            .arg(statement);
    }
    const QString column = QString::number(watch.index % debug::Screen::columns);
    const QString row = QString::number(watch.index / debug::Screen::columns);
    switch (watch.kind) {
    case debug::Watch::Kind::Variable: return tr("%1 set %2 to %3.").arg(statement, meaning.name, value);
    case debug::Watch::Kind::Address:
        return tr("%1 put %2 at address %3.").arg(statement, value, QString::number(watch.index));
    default: break;
    }
    // A PRINT may have scrolled what it wrote.
    if (std::ranges::count(finding.accesses, Access::Kind::Slide, &Access::kind) > 0) {
        return tr("%1 printed it.").arg(statement);
    }
    return tr("%1 put %2 in column %3, row %4.").arg(statement, value, column, row);
}

} // namespace tenprint::why
