#include "core/c64/endings.h"

#include "core/basic/checker.h"
#include "emulator/basic/text/tokens.h"

#include <QCoreApplication>

namespace tenprint::c64 {

using basic::Cause;
using basic::Error;
using emulator::Ending;

namespace {

QString latin1(std::string_view text) {
    return QString::fromLatin1(text.data(), static_cast<qsizetype>(text.size()));
}

class ErrorExplanation {
    Q_DECLARE_TR_FUNCTIONS(ErrorExplanation)

public:
    ErrorExplanation(const Ending& ending, const ProgramText& text, std::optional<SourceSpan> culprit)
        : ending_(ending),
          text_(text),
          culprit_(culprit ? text.textOf(*culprit).trimmed() : QString()),
          keyword_(latin1(basic::keywordOf(ending.keyword)).remove('(')),
          value_(QString::fromLatin1(ending.value.data(), qstrnlen(ending.value.data(), ending.value.size()))) {}

    QString text() const {
        if (QString words = byCause(); !words.isEmpty()) {
            return words;
        }
        if (QString words = fromEditor(); !words.isEmpty()) {
            return words;
        }
        return byError();
    }

private:
    /// Says what the offending expression came to, unless it is just that number.
    QString withValue(const QString& rule) const {
        if (value_.isEmpty()) {
            return tr("%1.").arg(rule);
        }
        const QString shown = QString(value_).replace('-', u'−');
        return culprit_.isEmpty() || culprit_ == value_ ? tr("%1, but got %2.").arg(rule, shown)
                                                        : tr("%1, but %2 is %3.").arg(rule, culprit_, shown);
    }

    QString needs(const QString& range) const {
        return withValue(keyword_.isEmpty() || ending_.keyword == basic::token::Let
                             ? tr("This needs %1").arg(range)
                             : tr("%1 needs %2").arg(keyword_, range));
    }

    QString byCause() const {
        switch (ending_.cause) {
        case Cause::NotAByte: return needs(tr("0 to 255"));
        case Cause::NotAnAddress: return needs(tr("an address from 0 to 65535"));
        case Cause::NotAnInteger: return needs(tr("−32768 to 32767"));
        case Cause::NegativeRoot: return needs(tr("0 or more"));
        case Cause::LogarithmNotPositive: return needs(tr("more than 0"));
        case Cause::NegativeSubscript: return withValue(tr("An array's index cannot be below 0"));
        case Cause::FractionalPowerOfNegative: return tr("A number below 0 can only be raised to a whole power.");
        case Cause::ZeroPosition: return withValue(tr("MID$ counts characters from 1"));
        case Cause::EmptyString:
            return tr("ASC needs a character, but the string is empty. After GET, check for \"\" first.");
        case Cause::NotATime: return tr("TI$ needs six digits, such as \"093000\" for half past nine.");
        case Cause::UsrNotSet: return tr("USR needs the address of its machine code in 785 and 786.");
        case Cause::SubscriptTooLarge: return withValue(tr("This array's index goes from 0 to %1").arg(ending_.limit));
        case Cause::WrongSubscriptCount:
            return tr("This array was made with a different number of indexes: %1.").arg(ending_.limit);
        case Cause::StackFull:
            return tr("Too many GOSUBs, FOR loops or brackets are open at once. Does every GOSUB reach a RETURN?");
        case Cause::DataIsNotANumber: return tr("READ wanted a number, but this DATA item is not one.");
        default: return {};
        }
    }

    /// The editor has words already for what is wrong with the text itself.
    QString fromEditor() const {
        const std::optional<SourceSpan> statement = text_.statementAt(ending_.statement);
        const bool isInText = ending_.error == Error::Syntax || ending_.error == Error::TypeMismatch ||
                              ending_.error == Error::UndefinedStatement;
        if (!statement || !isInText) {
            return {};
        }
        for (const Diagnostic& found : listing::checkProgram(listing::ParsedText(text_.files()))) {
            const int offset = found.span.column - statement->column;
            if (found.severity == Severity::Error && found.span.file == statement->file &&
                found.span.line == statement->line && offset >= 0 && offset <= statement->length) {
                return found.message;
            }
        }
        return {};
    }

    QString byError() const {
        switch (ending_.error) {
        case Error::Syntax: return tr("The C64 cannot read this. Check the spelling, the brackets and the commas.");
        case Error::TypeMismatch: return tr("A string stands where a number belongs, or the other way around.");
        case Error::UndefinedStatement: return tr("There is no line with that number.");
        case Error::NextWithoutFor:
            return tr("No FOR loop is open for this NEXT. Does it have the same variable as its FOR?");
        case Error::ReturnWithoutGosub:
            return tr("The run came to RETURN without a GOSUB. Is an END missing before the subroutine?");
        case Error::OutOfData:
            return tr("READ wants more items than the DATA lines have. Is an item missing there, or a comma?");
        case Error::IllegalQuantity: return withValue(tr("A number is too large or too small for this"));
        case Error::Overflow: return tr("The result is too large. A C64's numbers end at about 1.7E+38.");
        case Error::OutOfMemory: return tr("The program, its variables and its strings do not fit in memory.");
        case Error::BadSubscript: return tr("The array has no such element.");
        case Error::RedimensionedArray:
            return tr("This array exists already. DIM it only once, and before it is first used.");
        case Error::DivisionByZero:
            return culprit_.isEmpty() || culprit_ == "0"
                       ? tr("Nothing can be divided by 0.")
                       : tr("Nothing can be divided by 0, and %1 is 0 here.").arg(culprit_);
        case Error::IllegalDirect: return tr("INPUT, GET and DEF work only in a line of a program.");
        case Error::StringTooLong: return tr("A string can hold at most 255 characters.");
        case Error::FormulaTooComplex: return tr("Too many strings are being worked on at once. Do it in two steps.");
        case Error::CannotContinue: return tr("CONT works only after STOP or END, and only if nothing was changed.");
        case Error::UndefinedFunction: return tr("The run has not come to a DEF for this function yet.");
        default: return byFileError();
        }
    }

    QString byFileError() const {
        switch (ending_.error) {
        case Error::TooManyFiles: return tr("At most ten files can be open at once.");
        case Error::FileOpen: return tr("A file with this number is open already.");
        case Error::FileNotOpen: return tr("No file with this number is open.");
        case Error::FileNotFound: return tr("The disk has no file of this name.");
        case Error::DeviceNotPresent:
            return tr("Only drive 8 exists here, and only once you have chosen a disk for it.");
        case Error::NotInputFile: return tr("This file cannot be read from.");
        case Error::NotOutputFile: return tr("This file cannot be written to.");
        case Error::MissingFileName: return tr("The disk drive needs a file name.");
        case Error::IllegalDeviceNumber: return tr("This device cannot load or save. The disk drive is number 8.");
        case Error::FileData: return tr("A number was wanted, but the file holds something else.");
        case Error::Verify: return tr("The file differs from the program in memory.");
        case Error::Load: return tr("The file could not be read.");
        default: return {};
        }
    }

    const Ending& ending_;
    const ProgramText& text_;
    QString culprit_;
    QString keyword_;
    QString value_;
};

struct Halts {
    Q_DECLARE_TR_FUNCTIONS(Halts)

public:
    static std::pair<QString, QString> describe(const Ending& ending) {
        const QString address =
            QString("%1 ($%2)").arg(ending.address).arg(QString("%1").arg(ending.address, 4, 16, QChar('0')).toUpper());
        const QString romAdvice = tr("Tenprint's built-in firmware cannot do this. It works with your own ROM images.");
        switch (ending.kind) {
        case Ending::Kind::Jam:
            return {tr("The processor jammed at address %1.").arg(address),
                    tr("The byte there is no instruction. Check the address after SYS, and the DATA.")};
        case Ending::Kind::UnknownRom: return {tr("The program went to ROM address %1.").arg(address), romAdvice};
        case Ending::Kind::Vector: return {tr("The program changed the vector at %1.").arg(address), romAdvice};
        case Ending::Kind::Patch: return {tr("The program changed the C64's own code at %1.").arg(address), romAdvice};
        case Ending::Kind::DriveCode:
            return {tr("The program sent machine code for the disk drive to run."),
                    tr("Tenprint's drive cannot run code, so fast loaders and copy protection do not work.")};
        case Ending::Kind::RomOff:
            return {tr("The program switched BASIC's ROM off."),
                    tr("A C64 would crash here. Copy the ROMs to RAM before you change address 1.")};
        default: return {tr("A C64 would hang here for ever."), tr("A POKE has probably damaged BASIC's own memory.")};
        }
    }
};

} // namespace

QString errorMessage(Error error) {
    return '?' + latin1(basic::errorName(error)) + " ERROR";
}

debug::Outcome outcomeOf(const Ending& ending, const ProgramText& text) {
    using Kind = debug::Outcome::Kind;
    const QString inLine = ending.line == Ending::direct ? QString() : " IN " + QString::number(ending.line);
    const std::optional<SourceSpan> statement =
        ending.statement != 0 ? text.statementAt(ending.statement) : std::nullopt;
    switch (ending.kind) {
    case Ending::Kind::None: return {};
    case Ending::Kind::End: return {Kind::Ended, QCoreApplication::translate("Endings", "The program has ended.")};
    case Ending::Kind::Break: return {Kind::Ended, "BREAK" + inLine, {}, statement};
    case Ending::Kind::Error: {
        const std::optional<SourceSpan> culprit =
            ending.textEnd > ending.textBegin ? text.spanOf(ending.textBegin, ending.textEnd) : std::nullopt;
        return {Kind::Error, errorMessage(ending.error) + inLine, ErrorExplanation(ending, text, culprit).text(),
                culprit ? culprit : statement};
    }
    default: {
        const auto [message, explanation] = Halts::describe(ending);
        return {Kind::Error, message, explanation, statement};
    }
    }
}

} // namespace tenprint::c64
