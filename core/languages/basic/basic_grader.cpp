#include "core/basic/listing.h"
#include "core/basic/petscii_text.h"
#include "core/basic/text.h"
#include "core/classroom/grader.h"
#include "core/languages/basic/basic_checks.h"
#include "core/languages/basic/basic_language.h"
#include "core/languages/basic/basic_recorder.h"
#include "core/languages/basic/replay_checks.h"
#include "emulator/basic/text/tokens.h"

#include <QRegularExpression>

namespace tenprint::listing {

namespace {

using classroom::Case;
using classroom::Check;
using classroom::WrongProgram;
using debug::StatementId;

Program programOf(const QStringList& statements) {
    QString text;
    for (qsizetype index = 0; index < statements.size(); ++index) {
        text += QString::number((index + 1) * 10) + ' ' + statements[index] + '\n';
    }
    return {basicLanguage(), {{"wrong.bas", text}}, {}};
}

/// The whole numbers that a program compares something with or divides by, and their neighbors.
QList<qint64> boundariesIn(const QString& text) {
    static const QRegularExpression compared(R"((?:[<>]=?|/) *(\d{1,9})\b|\b(?:IF|AND|OR) *\w+ *= *(\d{1,9})\b)",
                                             QRegularExpression::CaseInsensitiveOption);
    QList<qint64> numbers;
    for (const auto& match : compared.globalMatch(text)) {
        const qint64 number = match.captured(match.lastCapturedIndex()).toLongLong();
        numbers << number << number - 1 << number + 1;
    }
    constexpr int most = 18;
    return numbers.mid(0, most);
}

/// The keys with other numbers in them: in another order, all alike, and each in turn changed.
/// A solution is seldom meant for numbers below 1, so those come only with `anySign` or as boundaries.
QStringList otherKeys(const QString& keys, const QList<qint64>& boundaries, bool anySign) {
    static const QRegularExpression bracesOrNumber(R"(\{[^}]*\}|(-?\d{1,9})(?![\d.]))");
    QList<QRegularExpressionMatch> places;
    QList<qint64> numbers;
    for (const auto& match : bracesOrNumber.globalMatch(keys)) {
        if (constexpr int mostNumbers = 6; match.hasCaptured(1) && numbers.size() < mostNumbers) {
            places << match;
            numbers << match.captured(1).toLongLong();
        }
    }
    QList<QList<qint64>> choices{{numbers.rbegin(), numbers.rend()}, QList<qint64>(numbers.size(), numbers.value(0))};
    QList<std::pair<qint64, qint64>> changes{{1, 1}, {1, -1}, {2, 0}};
    for (const qint64 number : boundaries) {
        changes.emplace_back(0, number);
    }
    changes.append({{3, 2}, {0, 1}, {0, 2}, {0, 0}, {-1, 0}});
    for (const auto& [times, plus] : changes) {
        for (qsizetype index = 0; index < numbers.size(); ++index) {
            if (const qint64 changed = numbers[index] * times + plus;
                changed > 0 || anySign || boundaries.contains(changed)) {
                choices.emplace_back(numbers)[index] = changed;
            }
        }
    }
    QStringList others;
    for (const QList<qint64>& choice : choices) {
        QString& other = others.emplace_back(keys);
        for (qsizetype index = places.size() - 1; index >= 0; --index) {
            other.replace(places[index].capturedStart(), places[index].capturedLength(),
                          QString::number(choice[index]));
        }
    }
    others.removeAll(keys);
    others.removeDuplicates();
    return others;
}

class BasicGrader final : public classroom::Grader {
public:
    /// A right program may answer and then ask again.
    Case firstCase() const override {
        Case first = Grader::firstCase();
        first.stopAt = classroom::StopAt::Idle;
        return first;
    }

    std::vector<classroom::CheckKind> checkKinds() const override {
        std::vector<classroom::CheckKind> kinds = Grader::checkKinds();
        std::ranges::move(basicChecks(), std::back_inserter(kinds));
        std::ranges::move(replayChecks(), std::back_inserter(kinds));
        return kinds;
    }

    std::unique_ptr<classroom::Recorder> record(debug::Machine& machine) const override {
        return std::make_unique<BasicRecorder>(machine);
    }

    QByteArray keysOf(const Case& testCase) const override { return keysToPetscii(testCase.keys); }

    StatementId firstStatementOf(const Program& program, int line) const override {
        const std::optional<int> address = Listing(program).addressOfLine(line);
        if (!address) {
            throw UserError(Text::tr("The program should have a line %1.").arg(line));
        }
        return *address;
    }

    std::vector<WrongProgram> ignorantPrograms(const classroom::Assignment& assignment,
                                               const QSet<QString>& used) const override {
        using enum WrongProgram::Kind;
        std::vector<WrongProgram> programs{{Ignorant, Text::tr("A program that does nothing"), programOf({"REM"})}};
        // A task such as “print HELLO” wants nothing but a constant.
        if (!QSet<QString>{"PRINT", "REM", "END", "STOP", "CHR$", "TAB(", "SPC(", "POKE"}.contains(used)) {
            programs.push_back({Ignorant, Text::tr("A program that gives the same answer every time"),
                                programOf(answersTo(assignment.cases.front()) << "END")});
            QStringList everything;
            for (const Case& testCase : assignment.cases) {
                everything << answersTo(testCase);
            }
            everything.removeDuplicates();
            if (everything != answersTo(assignment.cases.front())) {
                programs.push_back(
                    {Ignorant, Text::tr("A program that prints every answer at once"), programOf(everything)});
            }
        }
        const qsizetype replies = keysOf(assignment.cases.front()).count('\r');
        const QString asking = QString("DIM A$(%1):FOR I=1 TO %1:INPUT A$(I):NEXT").arg(replies);
        if (replies > 1) {
            programs.push_back({Shortcut, Text::tr("A program that prints the first thing that was typed"),
                                programOf({asking, "PRINT A$(1)"})});
        }
        if (replies > 0) {
            programs.push_back({Shortcut, Text::tr("A program that prints all that was typed"),
                                programOf({asking, QString("FOR I=1 TO %1:PRINT A$(I):NEXT").arg(replies)})});
        }
        return programs;
    }

    bool usesChance(const Program& program) const override {
        const QByteArray prg = Listing(program).prg();
        constexpr int loadAddress = 2;
        constexpr int linkAndNumber = 4;
        for (qsizetype at = loadAddress + linkAndNumber; at < prg.size(); at += prg[at] == 0 ? 1 + linkAndNumber : 1) {
            if (static_cast<std::uint8_t>(prg[at]) == basic::token::Rnd) {
                return true;
            }
        }
        return false;
    }

    classroom::HiddenSources hiddenSources() const override {
        return {{"RND", "TI", "TI$", "TIME", "TIME$", "ST", "GET", "FN", "USR", "SYS", "FRE", "POS", "INPUT#"},
                {"PEEK"}};
    }

    QStringList slipsFor(const QString& word) const override {
        return word == "="     ? QStringList{"<>"}
               : word == "<>"  ? QStringList{"="}
               : word == "INT" ? QStringList{""}
                               : Grader::slipsFor(word);
    }

    std::vector<Case> variationsOf(const Case& testCase, const classroom::Assignment& assignment) const override {
        std::vector<Case> cases = Grader::variationsOf(testCase, assignment);
        const QString& solution = assignment.solution.front().text;
        cases.resize(usesChance({assignment.language, assignment.solution, {}}) ? cases.size() : 1);
        static const QRegularExpression belowOne(R"(-\d|(?<![\d.])0(?![\d.]))");
        const bool anySign =
            std::ranges::any_of(assignment.cases, [](const Case& one) { return one.keys.contains(belowOne); });
        for (const QString& keys : otherKeys(testCase.keys, boundariesIn(solution), anySign)) {
            cases.emplace_back(testCase).keys = keys;
        }
        return cases;
    }

    Check fitted(const Check& one, const debug::Machine& machine) const override {
        const QString name = one.argument.section('=', 0, 0).trimmed();
        return one.kind == "variable" ? Check{one.kind, name + " = " + machine.evaluate(name).text} : one;
    }

private:
    QString asPrinted(const QString& argument) const override { return wordsOf(keysToPetscii(argument)); }

    QString spelledKeyword(const QString& word) const override {
        const QString joined = QString(word).remove(' ');
        for (const QString& spelling : {joined, joined + '('}) {
            if (const QByteArray bytes = tokenizeExpression(spelling);
                bytes.size() == 1 && basic::isKeyword(bytes[0])) {
                return spelling == "GO" ? "GOTO" : QString::fromLatin1(basic::keywordOf(bytes[0]));
            }
        }
        throw UserError(Text::tr("“%1” is not one of BASIC's keywords.").arg(word));
    }

    /// Statements that print, or set, what a case looks for.
    QStringList answersTo(const Case& testCase) const {
        constexpr int fitsALine = 60;
        QStringList statements;
        for (const Check& one : testCase.checks) {
            if (one.kind == "variable") {
                statements << one.argument;
            } else if ((readsOutput(one) && one.kind != classroom::check::outputLacks) || one.kind == "screen shows") {
                const QString text = wantedText(one.argument).text() + ' ';
                for (qsizetype start = 0; start < text.size(); start += fitsALine) {
                    statements << "PRINT \"" + text.mid(start, fitsALine).replace('"', "\"CHR$(34)\"") + "\";";
                }
            }
        }
        return statements;
    }
};

} // namespace

const classroom::Grader& BasicLanguage::grader() const {
    static const BasicGrader instance;
    return instance;
}

} // namespace tenprint::listing
