#include "core/languages/basic/basic_checks.h"

#include "core/analysis/paths.h"
#include "core/basic/listing.h"
#include "core/basic/names.h"
#include "core/basic/petscii_text.h"
#include "core/c64/c64_machine.h"
#include "core/classroom/grader.h"
#include "core/languages/basic/basic_language.h"
#include "core/languages/basic/replay_checks.h"
#include "core/languages/basic/screen_verdicts.h"
#include "core/machine_code/address_names.h"
#include "core/screen/screen_image.h"
#include "emulator/basic/compiler/outline.h"
#include "emulator/basic/text/tokens.h"
#include "emulator/c64.h"
#include "emulator/petscii/petscii.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace tenprint::listing {

using namespace classroom;

using debug::Screen;
using debug::Watch;

namespace {

constexpr int borderAddress = 53280;
constexpr int backgroundAddress = 53281;

class Checks {
    Q_DECLARE_TR_FUNCTIONS(Checks)

public:
    static Judge variable(const QString& argument) {
        const QString name = argument.section('=', 0, 0).trimmed().toUpper();
        const QString value = argument.section('=', 1).trimmed();
        if (name.isEmpty() || value.isEmpty()) {
            throw UserError(tr("Write a variable and its value, such as %1.").arg("X = 5"));
        }
        requireSound(argument, argument);
        return [name, value](const Evidence& evidence) -> Verdict {
            const debug::Evaluation found = evidence.machine.evaluate(name);
            const debug::Evaluation wanted = evidence.machine.evaluate(value);
            // Numbers are alike when they print alike, since two right sums may round differently.
            return !found.failed && found.text == wanted.text ? Verdict() : wrongVariable(name, found, wanted.text);
        };
    }

    static Judge condition(const QString& argument) {
        if (tokenizeExpression(argument).isEmpty()) {
            throw UserError(tr("Write a condition, such as %1.").arg("X>0 AND X<40"));
        }
        requireSound("X=" + argument, argument);
        return [argument](const Evidence& evidence) -> Verdict {
            return holds(argument, evidence) ? Verdict() : falseCondition(argument, evidence);
        };
    }

    static Judge screenShows(const QString& argument) {
        return [wanted = basicLanguage()->grader().wantedText(argument)](const Evidence& evidence) {
            return JudgedRows(evidence).unlessShown(wanted);
        };
    }

    static Judge everyCell(const QString& argument) {
        return [codes = screenCodes(argument)](const Evidence& evidence) {
            return JudgedRows(evidence).unlessOnly(codes);
        };
    }

    static Judge allAppear(const QString& argument) {
        return [codes = screenCodes(argument)](const Evidence& evidence) -> Verdict {
            const JudgedRows rows(evidence);
            for (const std::uint8_t code : codes) {
                if (Verdict missing = rows.unlessShown(code)) {
                    return missing;
                }
            }
            return std::nullopt;
        };
    }

    static Judge cells(const QString& argument) {
        const Amount amount = amountOfCells(argument);
        return [amount, codes = screenCodes(amount.of)](const Evidence& evidence) -> Verdict {
            const JudgedRows rows(evidence);
            const std::vector<int> found = rows.cellsWith(codes);
            if (Verdict cause = std::ssize(found) < amount.least ? rows.causeOfTooFew(codes) : Verdict()) {
                return cause;
            }
            const Verdict verdict = amount.judge(found, Watch::Kind::Cell,
                                                 tr("%n cell(s) %1 show %2.", nullptr, static_cast<int>(found.size()))
                                                     .arg(rows.where(), rows.nameOf(codes)));
            return std::ssize(found) < amount.least ? rows.outlined(verdict) : verdict;
        };
    }

    static Judge colorCells(const QString& argument) {
        const Amount amount = amountOfCells(argument);
        return [amount, color = colorIn(amount.of)](const Evidence& evidence) -> Verdict {
            const JudgedRows rows(evidence);
            const std::vector<int> found = rows.cellsColored(color);
            Verdict verdict = amount.judge(
                found, Watch::Kind::Color,
                tr("%n cell(s) %1 have the color %2 in color RAM.", nullptr, static_cast<int>(found.size()))
                    .arg(rows.where(), screen::colorName(color)));
            if (verdict && std::ssize(found) < amount.least) {
                verdict->culprit = rows.strayColor(color, amount.least);
                if (verdict->culprit) {
                    verdict->message +=
                        ' ' + tr("Some of that color went to row %1.").arg(verdict->culprit->index / Screen::columns);
                }
                return rows.outlined(verdict);
            }
            return verdict;
        };
    }

    static Judge border(const QString& argument) {
        return [color = colorIn(argument)](const Evidence& evidence) -> Verdict {
            const int found = evidence.machine.screen().border;
            return unless(
                found == color,
                tr("The border is %1. The task wants %2.").arg(screen::colorName(found), screen::colorName(color)),
                Watch{Watch::Kind::Address, {}, borderAddress});
        };
    }

    static Judge background(const QString& argument) {
        return [color = colorIn(argument)](const Evidence& evidence) -> Verdict {
            const int found = evidence.machine.screen().background;
            return unless(
                found == color,
                tr("The background is %1. The task wants %2.").arg(screen::colorName(found), screen::colorName(color)),
                Watch{Watch::Kind::Address, {}, backgroundAddress});
        };
    }

    static Judge moves(const QString& argument) {
        return [amount = Amount(argument)](const Evidence& evidence) -> Verdict {
            const auto found = static_cast<std::int64_t>(evidence.machine.moves());
            return amount.judge(found, tr("The walker made %n move(s).", nullptr, static_cast<int>(found)));
        };
    }

    static Judge solutions(const QString& argument) {
        return [amount = Amount(argument)](const Evidence& evidence) -> Verdict {
            const auto maze = analysis::mazeOfRun(evidence.machine);
            const int found = maze ? analysis::PathMap(*maze).measures().solutions : 0;
            return amount.judge(found, tr("%n path(s) cross the maze.", nullptr, found));
        };
    }

private:
    /// `5`, `5 to 9` or `5 or more`, and then perhaps `of` something.
    struct Amount {
        explicit Amount(const QString& text) {
            static const QRegularExpression form(
                R"(^(\d{1,9})\s*(?:(?:to|-|–)\s*(\d{1,9})|(or more|\+))?(?:\s+of\s+(.+))?$)",
                QRegularExpression::CaseInsensitiveOption);
            const auto match = form.match(text);
            least = match.captured(1).toInt();
            if (!match.hasCaptured(3)) {
                most = match.hasCaptured(2) ? match.captured(2).toInt() : least;
            }
            of = match.captured(4);
            if (!match.hasMatch() || most.value_or(least) < least) {
                throw UserError(
                    tr("“%1” is not an amount. Write it like one of these: %2.").arg(text, "5, 5 to 9, 5 or more"));
            }
        }

        Verdict judge(std::int64_t found, const QString& fact, std::optional<Watch> culprit = {}) const {
            return unless(found >= least && found <= most.value_or(found),
                          fact + ' ' + tr("The task wants %1.").arg(text()), std::move(culprit));
        }
        /// The first cell too many is to blame.
        Verdict judge(const std::vector<int>& found, Watch::Kind kind, const QString& fact) const {
            const bool isOver = most && std::ssize(found) > *most;
            return judge(std::ssize(found), fact, isOver ? std::optional(Watch{kind, {}, found[*most]}) : std::nullopt);
        }
        QString text() const {
            return !most           ? tr("at least %1").arg(least)
                   : most == least ? QString::number(least)
                                   : tr("%1 to %2").arg(least).arg(*most);
        }

        std::int64_t least = 0;
        std::optional<std::int64_t> most;
        QString of;
    };

    static bool holds(const QString& test, const Evidence& evidence) {
        return evidence.machine.evaluate(test).number.value_or(0) != 0;
    }

    static Failure wrongVariable(const QString& name, const debug::Evaluation& found, const QString& wanted) {
        return {found.failed
                    ? tr("At the end of the check, %1 had no value. The task wants %2.").arg(name, wanted)
                    : tr("At the end of the check, %1 was %2. The task wants %3.").arg(name, found.text, wanted),
                Watch{Watch::Kind::Variable, name}};
    }

    static QString dotsOf(int byte) {
        return QString::number(byte, 2).rightJustified(8, '0').replace('0', u'□').replace('1', u'■');
    }

    /// A row of a character is shown as its dots, which leaves the sum to the student.
    static QString wrongData(const DataItem& item, int address, int wanted, const debug::Machine& machine) {
        constexpr int bytesInSet = 2048;
        const auto number = [&machine](const QString& sum) {
            return static_cast<int>(machine.evaluate(sum).number.value_or(0));
        };
        const int found = number(QString("PEEK(%1)").arg(address));
        const int characters = number("(3-(PEEK(56576)AND3))*16384+(PEEK(53272)AND14)*1024");
        const bool isDots = address >= characters && address < characters + bytesInSet;
        return (isDots ? tr("Number %1 in the DATA of line %2 lights the dots %3. The task wants %4.")
                       : tr("Number %1 in the DATA of line %2 is %3. The task wants %4."))
            .arg(QString::number(item.place), QString::number(item.line),
                 isDots ? dotsOf(found) : QString::number(found), isDots ? dotsOf(wanted) : QString::number(wanted));
    }

    static Failure wrongByte(int address, int wanted, const Evidence& evidence) {
        const JudgedRows rows(evidence);
        if (const int cell = address - rows.screen().address.value_or(0); cell >= 0 && cell < Screen::cells) {
            return rows.wrongCell(cell, wanted);
        }
        if (const std::optional<DataItem> item = dataPokedTo(address, evidence)) {
            return {.message = wrongData(*item, address, wanted, evidence.machine), .wrongText = item->span};
        }
        const QString name = machine_code::nameOfAddress(c64::computerOf(&evidence.machine)->board(), address);
        return {tr("Address %1 holds %2. The task wants %3.")
                    .arg(name.isEmpty() ? QString::number(address) : QString("%1 (%2)").arg(address).arg(name),
                         evidence.machine.evaluate(QString("PEEK(%1)").arg(address)).text, QString::number(wanted)),
                Watch{Watch::Kind::Address, {}, address}};
    }

    /// Says what the first false part of a condition found, if that part is simple enough.
    static Failure falseCondition(const QString& condition, const Evidence& evidence) {
        static const QRegularExpression byte(R"(^PEEK\(([^()]+)\) *= *(\d{1,3})$)");
        static const QRegularExpression variable(R"(^([A-Z][A-Z0-9]*[$%]?) *([<=>]+) *(-?[\d.]+|"[^"]*")$)");
        const QStringList parts = condition.toUpper().split("AND");
        const bool isPlain = std::ranges::all_of(parts, [](const QString& part) {
            return part.trimmed().contains(byte) || part.trimmed().contains(variable);
        });
        const auto wrong = std::ranges::find_if(parts, [&](const QString& part) { return !holds(part, evidence); });
        const QString part = isPlain && wrong != parts.end() ? wrong->trimmed() : QString();
        if (const auto peek = byte.match(part); peek.hasMatch()) {
            const double address = evidence.machine.evaluate(peek.captured(1)).number.value_or(-1);
            if (address >= 0 && address <= 0xFFFF) {
                return wrongByte(static_cast<int>(address), peek.captured(2).toInt(), evidence);
            }
        } else if (const auto test = variable.match(part); test.hasMatch()) {
            return wrongVariable(test.captured(1), evidence.machine.evaluate(test.captured(1)),
                                 test.captured(2) == "=" ? test.captured(3) : part);
        }
        const QString& name = evidence.testCase.name;
        return {tr("Your program does not pass the check “%1” yet.").arg(name.isEmpty() ? condition : name), {}};
    }

    /// Throws NeverHolds if a C64 could not run the statement, or would read a name in it as something else.
    static void requireSound(const QString& statement, const QString& written) {
        const QByteArray bytes = tokenizeExpression(statement);
        const basic::LineOutline outline = basic::outline(
            {reinterpret_cast<const std::uint8_t*>(bytes.data()), static_cast<std::size_t>(bytes.size())});
        const bool isFlawed = outline.statements.size() != 1 || outline.statements.front().flaw ||
                              outline.statements.front().keyword != basic::token::Let;
        static const QRegularExpression stringOrName(R"("[^"]*"?|(?<![\w=<>+*/-])([A-Z]+))");
        for (const auto& match : stringOrName.globalMatch(written.toUpper())) {
            const QString name = match.captured(1);
            const QString keyword = name.isEmpty() ? name : keywordIn(name, false);
            // SCORE>5 is SC OR E>5, which runs.
            if (!keyword.isEmpty() && keyword != name &&
                (isFlawed || !(name.startsWith(keyword) || name.endsWith(keyword)))) {
                throw NeverHolds(tr("%1 has the keyword %2 in it, so no program can have a variable of that name.")
                                     .arg(name, keyword));
            }
        }
        if (isFlawed) {
            throw NeverHolds(tr("A C64 cannot work out “%1”, so this check could never hold.").arg(written));
        }
    }

    static Amount amountOfCells(const QString& text) {
        Amount amount(text);
        if (amount.least > Screen::cells) {
            throw NeverHolds(tr("The screen has only %1 cells.").arg(Screen::cells));
        }
        return amount;
    }

    static QList<std::uint8_t> screenCodes(const QString& characters) {
        QList<std::uint8_t> codes;
        for (const char code : keysToPetscii(characters)) {
            codes << petscii::toScreenCode(code);
        }
        if (codes.isEmpty()) {
            throw UserError(tr("Write the characters to look for, such as %1.").arg("╲╱"));
        }
        return codes;
    }

    static int colorIn(const QString& text) {
        bool isNumber = false;
        const int color = text.toUShort(&isNumber);
        if (!isNumber || color > 15) {
            throw UserError(tr("A color is a number from 0 to 15, and “%1” is not.").arg(text));
        }
        return color;
    }
};

} // namespace

QString wordsOf(QByteArrayView petscii, bool smallLetters) {
    std::u32string text;
    for (const char byte : petscii) {
        auto code = static_cast<std::uint8_t>(byte);
        if (const int glyph = petscii::toScreenCode(code); smallLetters && glyph >= 'A' && glyph <= 'Z') {
            code = glyph;
        }
        // RETURN, the cursor keys, HOME and CLR.
        const bool parts = QByteArrayView("\r\x11\x13\x1d").contains(static_cast<char>(code & 0x7F));
        if (const auto character = parts ? U' ' : petscii::toUnicode(code)) {
            text += *character;
        }
    }
    return QString::fromStdU32String(text);
}

std::vector<CheckKind> basicChecks() {
    return {
        {"variable", Checks::tr("A variable has this value"), "X = 5", Checks::variable},
        {"condition", Checks::tr("This condition is true"), "X>0 AND X<40", Checks::condition},
        {"screen shows", Checks::tr("The screen shows this text"), "GAME OVER", Checks::screenShows},
        {"every cell", Checks::tr("Every cell is one of these"), "╲╱", Checks::everyCell},
        {"all appear", Checks::tr("Each of these appears"), "╲╱", Checks::allAppear},
        {"cells", Checks::tr("So many cells hold a character"), "400 to 600 of ╲", Checks::cells},
        {"color cells", Checks::tr("So many cells have a color"), "10 or more of 1", Checks::colorCells},
        {"border", Checks::tr("The border has this color"), "0", Checks::border},
        {"background", Checks::tr("The background has this color"), "0", Checks::background},
        {"moves", Checks::tr("The walker makes so many moves"), "10 or more", Checks::moves},
        {"solutions", Checks::tr("So many paths cross the maze"), "1 or more", Checks::solutions},
    };
}

} // namespace tenprint::listing
