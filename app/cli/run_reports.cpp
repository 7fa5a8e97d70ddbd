#include "app/cli/run_reports.h"

#include "app/cli/command.h"
#include "core/c64/basic_memory.h"
#include "core/files/place.h"
#include "emulator/c64.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QLocale>

namespace tenprint::cli {

namespace {

using debug::Screen;

QJsonValue count(std::uint64_t number) {
    return static_cast<qint64>(number);
}

QJsonArray hexRows(const std::array<std::uint8_t, Screen::cells>& cells, int digits) {
    QJsonArray rows;
    QString row;
    for (const std::uint8_t cell : cells) {
        row += QString("%1").arg(cell, digits, 16, QChar('0'));
        if (row.size() == Screen::columns * digits) {
            rows << std::exchange(row, {});
        }
    }
    return rows;
}

QJsonObject simpleVariables(const c64::BasicMemory& memory) {
    QJsonObject variables;
    for (const c64::StoredVariable& variable : memory.simpleVariables()) {
        const c64::Value value = memory.valueAt(variable.address, variable.name);
        const std::optional<double> number = c64::numberIn(value);
        variables[variable.name.text()] =
            number ? QJsonValue(*number) : QString::fromLatin1(std::get<QByteArray>(value));
    }
    return variables;
}

QJsonObject basicError(const c64::C64Machine& machine) {
    const emulator::Ending& ending = machine.computer().progress().ending;
    const debug::Outcome outcome = machine.outcome();
    const bool isBasics = ending.kind == emulator::Ending::Kind::Error;
    return {{"name", isBasics ? QString::fromStdString(std::string(basic::errorName(ending.error))) : outcome.message},
            {"line", ending.line == emulator::Ending::direct ? QJsonValue() : ending.line},
            {"message", outcome.explanation}};
}

} // namespace

QString jsonOf(const QJsonValue& value) {
    // Qt writes 2^64 as 18446744073709552000, which a reader that has exact integers takes for another number.
    constexpr double inexactFrom = 1e18;
    if (std::abs(value.toDouble()) >= inexactFrom) {
        return QString::number(value.toDouble(), 'e', QLocale::FloatingPointShortest);
    }
    if (value.isObject()) {
        QStringList members;
        const QJsonObject object = value.toObject();
        for (auto member = object.begin(); member != object.end(); ++member) {
            members << jsonOf(member.key()) + ':' + jsonOf(member.value());
        }
        return '{' + members.join(',') + '}';
    }
    return QString::fromUtf8(QJsonDocument(QJsonArray() << value).toJson(QJsonDocument::Compact).sliced(1).chopped(1));
}

void printFailure(const debug::Outcome& outcome) {
    const QString text = (outcome.message + '\n' + outcome.explanation).trimmed();
    const std::optional<SourceSpan>& span = outcome.span;
    printMessage(span ? files::atPlace(span->file, span->line, span->column, text) : text);
}

QJsonObject reportOf(const c64::C64Machine& machine, debug::Stop stop) {
    const bool ended = stop != debug::Stop::LimitReached &&
                       (machine.activity() == debug::Activity::AtPrompt || machine.activity() == debug::Activity::Over);
    const bool failed = ended && machine.outcome().kind == debug::Outcome::Kind::Error;
    const char* unfinished = stop == debug::Stop::NeedsInput ? "input" : "limit";
    const Screen screen = machine.screen();
    return {{"stop", failed  ? "error"
                     : ended ? "end"
                             : unfinished},
            {"error", failed ? basicError(machine) : QJsonValue()},
            {"steps", count(machine.position().step)},
            {"cycles", count(machine.position().cycle)},
            {"variables", simpleVariables(c64::BasicMemory(machine.computer().board().ram()))},
            {"screen", hexRows(screen.codes, 2)},
            {"color", hexRows(screen.colors, 1)},
            {"border", screen.border},
            {"background", screen.background}};
}

QJsonObject reportOf(const maze::MazeMachine& machine) {
    QJsonValue problem;
    if (const std::optional<maze::Error> error = machine.error()) {
        problem = QJsonObject{{"kind", maze::nameOf(error->kind)},
                              {"module", error->module},
                              {"line", error->span.line},
                              {"column", error->span.column},
                              {"message", error->message}};
    }
    const bool solved = machine.outcomeKind() == debug::Outcome::Kind::Solved;
    const maze::Senses senses = machine.senses();
    return {{"stop", problem.isObject() ? "error"
                     : solved           ? "solved"
                                        : "limit"},
            {"error", problem},
            {"moves", count(machine.moves())},
            {"bumps", count(machine.bumps())},
            {"steps", count(machine.position().step)},
            {"path", machine.path()},
            {"cell", QJsonArray{senses.cell.x(), senses.cell.y()}},
            {"from", senses.from},
            {"has_key", senses.hasKey ? 1 : 0},
            {"visited", count(senses.visited)},
            {"output", machine.wholeOutput()}};
}

} // namespace tenprint::cli
