#include "core/languages/basic/screen_verdicts.h"

#include "core/languages/basic/basic_checks.h"
#include "core/languages/basic/replay_checks.h"
#include "emulator/petscii/petscii.h"

#include <algorithm>

namespace tenprint::listing {

using classroom::Failure;
using classroom::PrintedText;
using classroom::Verdict;
using debug::Screen;
using debug::Watch;

namespace {

Watch watchOnCell(int cell) {
    return {Watch::Kind::Cell, {}, cell};
}

bool showsText(std::span<const std::uint8_t> codes, bool lowerCase, const PrintedText& wanted) {
    QByteArray joined;
    QByteArray rows;
    for (const std::uint8_t code : codes) {
        joined += static_cast<char>(petscii::fromScreenCode(code));
        if (joined.size() % Screen::columns == 0) {
            rows += joined.last(Screen::columns) + ' ';
        }
    }
    // A word may run on into the next row, or end where that begins with another.
    return PrintedText(wordsOf(joined, lowerCase)).contains(wanted) ||
           PrintedText(wordsOf(rows, lowerCase)).contains(wanted);
}

} // namespace

JudgedRows::JudgedRows(const classroom::Evidence& evidence)
    : evidence_(evidence),
      screen_(evidence.machine.screen()),
      first_(evidence.testCase.firstRow * Screen::columns),
      count_((evidence.testCase.lastRow + 1) * Screen::columns - first_) {}

std::vector<int> JudgedRows::cellsWith(const QList<std::uint8_t>& wanted) const {
    std::vector<int> cells;
    for (int cell = first_; cell < first_ + count_; ++cell) {
        if (wanted.contains(screen_.codes[cell])) {
            cells.push_back(cell);
        }
    }
    return cells;
}

std::vector<int> JudgedRows::cellsColored(int color) const {
    std::vector<int> cells;
    for (int cell = first_; cell < first_ + count_; ++cell) {
        if (screen_.colors[cell] == color) {
            cells.push_back(cell);
        }
    }
    return cells;
}

QString JudgedRows::where() const {
    const int row = first_ / Screen::columns;
    return count_ == Screen::cells     ? tr("on the screen")
           : count_ == Screen::columns ? tr("in row %1").arg(row)
                                       : tr("in rows %1 to %2").arg(row).arg(row + count_ / Screen::columns - 1);
}

QString JudgedRows::nameOf(const QList<std::uint8_t>& wanted) const {
    constexpr int firstReversed = 128;
    QString names;
    for (const std::uint8_t code : wanted) {
        const char32_t character =
            petscii::screenCodeToUnicode(code, screen_.lowerCase ? petscii::Set::LowerCase : petscii::Set::Graphics);
        const QString glyph = QString::fromUcs4(&character, 1);
        // Few fonts have the graphics that lie beyond Unicode's first plane.
        const QString name = code == ' '             ? tr("a space")
                             : glyph.size() > 1      ? tr("the character with screen code %1").arg(code)
                             : code >= firstReversed ? tr("a reversed “%1”").arg(glyph)
                                                     : tr("“%1”").arg(glyph);
        names = names.isEmpty() ? name : tr("%1 or %2").arg(names, name);
    }
    return names;
}

Verdict JudgedRows::causeOfTooFew(const QList<std::uint8_t>& wanted) const {
    if (std::ranges::none_of(screen_.codes, [&](std::uint8_t code) { return wanted.contains(code); })) {
        return pokeBesideScreen(evidence_);
    }
    constexpr int telltaleRows = 5;
    const std::vector<int> cells = cellsWith(wanted);
    const QString& text = evidence_.setup.program.files.front().text;
    if (std::ssize(cells) >= telltaleRows && !text.contains("POKE", Qt::CaseInsensitive) &&
        std::ranges::all_of(cells, [](int cell) { return cell % Screen::columns == 0; })) {
        return Failure{tr("Each character is in a row of its own. To stay in the same row, a PRINT needs a "
                          "semicolon (;) at its end."),
                       watchOnCell(cells.back())};
    }
    return std::nullopt;
}

Verdict JudgedRows::unlessOnly(const QList<std::uint8_t>& allowed) const {
    const auto cells = codes();
    const auto isAllowed = [&allowed](std::uint8_t code) { return allowed.contains(code); };
    const auto odd = std::ranges::find_if_not(cells, isAllowed);
    if (odd == cells.end()) {
        return std::nullopt;
    }
    if (Verdict cause = causeOfTooFew(allowed)) {
        return cause;
    }
    if (const std::optional<Screen> later = *odd == ' ' ? screenGivenMoreTime(evidence_) : std::nullopt;
        later && std::ranges::all_of(std::span(later->codes).subspan(first_, count_), isAllowed)) {
        return Failure{tr("Your program is too slow. The task gives it %n second(s) to fill every cell %1.", nullptr,
                          evidence_.testCase.seconds)
                           .arg(where()),
                       {}};
    }
    const bool isMostOfScreen = count_ > Screen::cells / 2;
    if (isMostOfScreen && *odd == ' ' && count_ - std::ssize(cellsWith({' '})) < Screen::columns) {
        return Failure{tr("The screen is almost empty. The task wants it filled with %1.").arg(nameOf(allowed)), {}};
    }
    const int cell = first_ + static_cast<int>(odd - cells.begin());
    const QString found = (*odd == ' ' ? tr("Column %1 of row %2 is empty.") : tr("Column %1 of row %2 shows %3."))
                              .arg(cell % Screen::columns)
                              .arg(cell / Screen::columns)
                              .replace("%3", nameOf({*odd}));
    return Failure{found + ' ' + tr("The task wants %1 in every cell %2.").arg(nameOf(allowed), where()),
                   watchOnCell(cell)};
}

Verdict JudgedRows::unlessShown(std::uint8_t code) const {
    if (std::ranges::count(codes(), code) > 0) {
        return std::nullopt;
    }
    return outlined(withStray(tr("The task wants %1 %2, but there is none.").arg(nameOf({code}), where()), code, {}));
}

Verdict JudgedRows::outlined(Verdict verdict) const {
    if (verdict && count_ < Screen::cells) {
        verdict->wantedCells = {0, first_ / Screen::columns, Screen::columns, count_ / Screen::columns};
    }
    return verdict;
}

std::optional<Watch> JudgedRows::strayColor(int color, std::int64_t wanted) const {
    // More cells than the rows have are a background, and too few would not be enough in the rows either.
    if (const auto all = std::ranges::count(screen_.colors, color); all > count_ || all < wanted) {
        return std::nullopt;
    }
    for (int cell = Screen::cells - 1; cell >= 0; --cell) {
        if (screen_.colors[cell] == color && (cell < first_ || cell >= first_ + count_)) {
            return Watch{Watch::Kind::Color, {}, cell};
        }
    }
    return std::nullopt;
}

Verdict JudgedRows::unlessShown(const PrintedText& wanted) const {
    if (showsText(codes(), screen_.lowerCase, wanted)) {
        return std::nullopt;
    }
    if (showsText(screen_.codes, screen_.lowerCase, wanted)) {
        return Failure{tr("“%1” is on the screen, but not %2.").arg(wanted.text(), where()), {}};
    }
    // A text as wide as the rows has only one place, so the first cell that differs can be named.
    if (const QList<uint> characters = wanted.text().toUcs4(); characters.size() == count_) {
        for (int index = 0; index < count_; ++index) {
            const auto code = petscii::fromUnicode(characters[index]);
            if (code && petscii::toScreenCode(*code) != codes()[index]) {
                return wrongCell(first_ + index, petscii::toScreenCode(*code));
            }
        }
    }
    return Failure{tr("At the end of the check, “%1” was not %2.").arg(wanted.text(), where()), {}};
}

Failure JudgedRows::wrongCell(int cell, std::uint8_t wanted) const {
    const std::uint8_t found = screen_.codes[cell];
    const QString place = tr("column %1 of row %2").arg(cell % Screen::columns).arg(cell / Screen::columns);
    Failure failure = withStray(
        found == ' '
            ? tr("The task wants %1 in %2, but that cell is empty.").arg(nameOf({wanted}), place)
            : tr("The task wants %1 in %2, but that cell shows %3.").arg(nameOf({wanted}), place, nameOf({found})),
        wanted, watchOnCell(cell));
    failure.wantedCells = {cell % Screen::columns, cell / Screen::columns, 1, 1};
    return failure;
}

Failure JudgedRows::withStray(const QString& message, std::uint8_t code, std::optional<Watch> otherwise) const {
    if (const Verdict miss = std::ranges::count(screen_.codes, code) == 0 ? pokeBesideScreen(evidence_) : Verdict()) {
        return *miss;
    }
    if (std::ranges::count(screen_.codes, code) != 1) {
        return {message, std::move(otherwise)};
    }
    const auto cell = static_cast<int>(std::ranges::find(screen_.codes, code) - screen_.codes.begin());
    return {message + ' ' +
                tr("Yours is in column %1 of row %2.").arg(cell % Screen::columns).arg(cell / Screen::columns),
            watchOnCell(cell)};
}

} // namespace tenprint::listing
