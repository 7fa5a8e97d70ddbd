#include "core/maze/engine/fault.h"

#include "core/maze/syntax/habits.h"
#include "core/maze/words.h"

#include <algorithm>

namespace tenprint::maze {

namespace {

ErrorKind kindOf(Problem problem) {
    switch (problem) {
    case Problem::Unset:
    case Problem::NotRunning:
    case Problem::NoSuchModule: return ErrorKind::Undefined;
    case Problem::NeedsNumber:
    case Problem::NeedsList:
    case Problem::MixedJoin:
    case Problem::CountBeforeList: return ErrorKind::Type;
    case Problem::Results: return ErrorKind::Results;
    case Problem::NoMove: return ErrorKind::NoMove;
    case Problem::Stuck: return ErrorKind::Stuck;
    case Problem::TooLong:
    case Problem::TooDeep:
    case Problem::TooManyInAll: return ErrorKind::Memory;
    default: return ErrorKind::Range;
    }
}

QString explainUnset(QStringView name, const Module& module) {
    if (const std::optional<NameAdvice> known = adviceOnName(name, module)) {
        return known->advice;
    }
    if (const QString nearest = module.nearestTo(name.toString()); !nearest.isEmpty()) {
        return withSuggestion(Words::tr("“%1” has no value yet.").arg(shortened(name)), nearest);
    }
    if (const QString remark = remarkOnDroppedElement(name, module); !remark.isEmpty()) {
        return Words::tr("“%1” has no value yet.").arg(shortened(name)) + remark;
    }
    return Words::tr("“%1” has no value yet. Set it first, as in %1 = 0.").arg(shortened(name));
}

QString explainIndex(const Fault& fault) {
    if (fault.second == 0) {
        return Words::tr("The list is empty, so it has no element %1.").arg(fault.first);
    }
    return Words::tr("This list has no [%1]. The number between [ and ] can be 0 to %2.")
        .arg(fault.first)
        .arg(fault.second - 1);
}

QString explainDirection(const Fault& fault) {
    const QString message = Words::tr("MAZE.MOVE needs 0 (north), 1 (east), 2 (south) or 3 (west), but it got %1.");
    const QString hint =
        Words::tr("MAZE.FROM is -1 until the first move, and so is MAZE.KEY_NEEDED where there is no door.");
    return message.arg(fault.first) + (fault.first == -1 ? u' ' + hint : QString());
}

QString explainResults(const Fault& fault) {
    if (fault.first == 0) {
        return Words::tr("This CALL wants a value, but the module ended without giving one. Every way through it must "
                         "reach a RETURN with a value, such as RETURN(1).");
    }
    return Words::tr("A CALL needs one variable for each value that the module returns. It gave %n value(s), but the "
                     "number of variables here is %1.",
                     nullptr, static_cast<int>(fault.first))
        .arg(fault.second);
}

/// The step at which a run is stopped is just any of the loop's, while the fault is usually in its test.
QString askAboutLoop(const Module& module, const Statement& stopped) {
    std::vector<int> lines;
    for (const Statement* each = &stopped; each != nullptr;
         each = each->loop == none ? nullptr : &module.statements[each->loop]) {
        if (each->kind == StatementKind::While) {
            lines.push_back(each->line);
        }
    }
    return lines.size() == 1 ? Words::tr("Does the test of the WHILE in line %1 ever become false?").arg(lines.front())
                             : Words::tr("Is there a loop that never ends?");
}

} // namespace

QString nameOf(ErrorKind kind) {
    constexpr std::array names{"syntax", "module",  "recursion", "undefined", "type",
                               "range",  "results", "no-move",   "stuck",     "memory"};
    return names[static_cast<std::size_t>(kind)];
}

QString explain(const Fault& fault, QStringView text, const Module& module) {
    const QString quote = shortened(text);
    switch (fault.problem) {
    case Problem::Unset: return explainUnset(text, module);
    case Problem::NotRunning:
        return Words::tr("“%1” can be used only while its module is running or waiting in a CALL.").arg(quote);
    case Problem::NoSuchModule: return noSuchModuleMessage(text);
    case Problem::NeedsNumber:
        return Words::tr("A number is needed here, but “%1” is a list. Pick one element with [ ], or count them "
                         "with .LENGTH.")
            .arg(quote);
    case Problem::NeedsList: return Words::tr("A list is needed here, but “%1” is a number.").arg(quote);
    case Problem::MixedJoin:
        return Words::tr("+ adds two numbers or joins two lists, but here it has one of each. To put “%1” into "
                         "the list, write [%1].")
            .arg(quote);
    case Problem::CountBeforeList: return Words::tr("To repeat a list, write the list first, as in [0] * 4.");
    case Problem::BadIndex: return explainIndex(fault);
    case Problem::BadPosition:
        return Words::tr("The index is %1, but a new element's index must be from 0 to %2.")
            .arg(fault.first)
            .arg(fault.second);
    case Problem::NothingToRemove:
        return Words::tr("“%1” is empty, so there is nothing to remove. Does the program take out more than it puts "
                         "in? IF %1 IS EMPTY tests for that.")
            .arg(quote);
    case Problem::BadDirection: return explainDirection(fault);
    case Problem::BadBound:
        return Words::tr("~= needs at least 1 number to choose from, but it got %1.").arg(fault.first);
    case Problem::BadRepeat: return Words::tr("A list cannot be repeated %1 times. The least is 0.").arg(fault.first);
    case Problem::DivisionByZero: return Words::tr("Nothing can be divided by 0, and “%1” is 0.").arg(quote);
    case Problem::Overflow:
        return Words::tr("The result of “%1” is too large. Numbers go from -9223372036854775808 to "
                         "9223372036854775807.")
            .arg(quote);
    case Problem::Results: return explainResults(fault);
    case Problem::NoMove:
        return Words::tr("The program ended without a move. Every way through it must reach a MAZE.MOVE.");
    case Problem::Stuck: return Words::tr("The program has taken 1,000,000 steps without a move.");
    case Problem::TooLong:
        return Words::tr("This list would have more than 10,000,000 elements, counting those of the lists inside it.");
    case Problem::TooDeep: return Words::tr("Lists can be nested at most 100 deep.");
    case Problem::TooManyInAll:
        return Words::tr(
            "All variables together would hold more than 10,000,000 elements. Every copy of a list counts.");
    }
    return {};
}

Error errorOf(const Fault& fault, const CompiledProgram& program) {
    const Module& main = program.modules.front();
    if (main.statements.empty()) {
        const QString message = Words::tr("The program is empty. Make a move, as in MAZE.MOVE(MAZE.INDEX_EAST).");
        return {ErrorKind::NoMove, stemOf(main.file.name), {main.file.name}, orLineEndCause(message, main.file.text)};
    }
    const debug::StatementId id = program.code.origins[fault.address].statement;
    const Module& module = program.moduleOf(id);
    const Statement& statement = program.statement(id);
    const bool isOfStep = fault.problem == Problem::NoMove || fault.problem == Problem::Stuck;
    const Range range = isOfStep ? statement.range : fault.range;
    const QStringView text = module.textOf(statement, range);
    QString remark;
    if (fault.problem == Problem::Unset) {
        remark = remarkOnNamesake(text, module, program.modules);
    } else if (fault.problem == Problem::Stuck) {
        remark = u' ' + askAboutLoop(module, statement);
    }
    return module.errorAt(kindOf(fault.problem), statement.line, range, explain(fault, text, module) + remark);
}

} // namespace tenprint::maze
