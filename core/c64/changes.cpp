#include "core/c64/changes.h"

#include "core/c64/endings.h"
#include "core/c64/power_on.h"
#include "core/c64/unfolding.h"
#include "core/files/user_error.h"

#include <QCoreApplication>

namespace tenprint::c64 {

using debug::Evaluation;

namespace {

constexpr int longestExpression = 250;

struct ChangeText {
    Q_DECLARE_TR_FUNCTIONS(C64Changes)
};

QByteArray tokenized(const QString& code) {
    QByteArray bytes = listing::tokenizeExpression(code);
    if (bytes.size() > longestExpression) {
        throw UserError(ChangeText::tr("This is too long for a C64."));
    }
    return bytes;
}

} // namespace

Evaluation evaluationOf(const Value& value) {
    return {toText(value), false, numberIn(value)};
}

Evaluation evaluate(const emulator::C64& computer, const QString& expression) {
    try {
        const basic::Trace trace = computer.evaluate(bytesOf(tokenized(expression)));
        if (trace.result) {
            return evaluationOf(valueOf(*trace.result));
        }
        const bool failed = trace.failure.kind == emulator::Ending::Kind::Error;
        return {failed ? errorMessage(trace.failure.error) : ChangeText::tr("This would have to run machine code."),
                true};
    } catch (const UserError& error) {
        return {error.message(), true};
    }
}

void setVariable(emulator::C64& computer, const debug::SetVariable& change) {
    if (const auto failure = computer.assign(bytesOf(tokenized(change.name + '=' + change.expression)))) {
        throw UserError(ChangeText::tr("%1 cannot be set to %2. The C64 says: %3")
                            .arg(change.name, change.expression, errorMessage(failure->error)));
    }
}

void replaceProgram(emulator::C64& computer, const ProgramText& text) {
    using Replaced = emulator::C64::Replaced;
    text.listing().requireProgram();
    switch (computer.replaceProgram(bytesOf(text.listing().prg()))) {
    case Replaced::Done: return;
    case Replaced::InsideStep:
        throw UserError(ChangeText::tr("The program cannot be changed in the middle of a statement. Step first."));
    case Replaced::StatementGone:
        throw UserError(ChangeText::tr("The run cannot go on, because the line that it had reached is gone."));
    case Replaced::OutOfMemory:
        throw UserError(ChangeText::tr("The changed program and the variables do not fit in memory together."));
    }
}

} // namespace tenprint::c64
