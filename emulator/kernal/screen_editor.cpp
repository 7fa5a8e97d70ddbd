#include "emulator/kernal/screen_editor.h"

#include "emulator/petscii/colors.h"
#include "emulator/petscii/keyboard.h"
#include "emulator/petscii/petscii.h"

#include <algorithm>

namespace tenprint::kernal {

namespace {

constexpr std::uint8_t reversed = 0x80;
constexpr int lastColumnOfRow = screenColumns - 1;
constexpr int lastColumnOfLongLine = 2 * screenColumns - 1;
constexpr int blinkJiffies = 20;

struct Glyph {
    std::uint8_t screenCode = 0;
    bool isPlain = false; ///< It shows in every mode, and changes none.
    std::uint16_t cycles = 0;
};

constexpr auto glyphs = [] {
    std::array<Glyph, 256> all{};
    for (unsigned byte = 0; byte < all.size(); ++byte) {
        const cost::Cycles cycles = cost::enterEditor + (byte < 0x80 ? cost::plainCharacter : cost::shiftedCharacter);
        all[byte] = {petscii::toScreenCode(byte), !petscii::isControl(byte) && byte != '"',
                     static_cast<std::uint16_t>(cycles)};
    }
    return all;
}();

} // namespace

void ScreenEditor::print(std::uint8_t byte) {
    work_.host().printed(byte);
    noteByte(byte);
    if (!petscii::isControl(byte) || showsAsGlyph(byte)) {
        work_.charge(glyphs[byte].cycles);
        noteQuote(byte);
        printGlyph(glyphs[byte].screenCode);
    } else {
        work_.charge(cost::enterEditor);
        applyControlCode(byte);
    }
    if (work_.get(address::insertCount) != 0) {
        work_.set(address::quoteMode, work_.get(address::quoteMode) >> 1);
    }
}

int ScreenEditor::printRun(std::span<const std::uint8_t> text) {
    const int rowEnd = std::min(lastColumn(), column() < screenColumns ? lastColumnOfRow : lastColumnOfLongLine);
    const int most = std::min(rowEnd - column(), static_cast<int>(text.size()));
    if (most <= 0 || work_.get(address::insertCount) != 0 || work_.board().hasListener(address::column)) {
        return 0;
    }
    const TextScreen::Cells cells = screen_.ordinaryCells(work_.word(address::linePointer) + column(), most);
    if (cells.codes == nullptr) {
        return 0;
    }
    const std::uint8_t reverse = work_.get(address::reverse) != 0 ? reversed : 0;
    const std::uint8_t color = work_.get(address::textColor) & 0x0F;
    const Host& host = work_.host();
    cost::Cycles glyphCycles = 0;
    int moves = 0;
    int count = 0;
    std::uint8_t last = work_.get(address::lastCharacter);
    for (; count < most; ++count) {
        const std::uint8_t byte = text[count];
        if (glyphs[byte].isPlain) {
            cells.codes[count] = glyphs[byte].screenCode | reverse;
            cells.colors[count] = color;
            glyphCycles += glyphs[byte].cycles;
        } else if (byte == code::right && work_.get(address::quoteMode) == 0) {
            ++moves;
        } else {
            break;
        }
        host.printed(last = byte);
    }
    if (count != 0) {
        noteByte(last);
        work_.add(address::column, count);
        work_.charge(glyphCycles + moves * (cost::enterEditor + cost::controlCode + cost::sideways));
    }
    if (count != moves) {
        prepareToPut();
    }
    return count;
}

void ScreenEditor::noteByte(std::uint8_t byte) {
    work_.set(address::lastCharacter, byte);
    work_.set(address::readingScreen, 0);
}

void ScreenEditor::noteQuote(std::uint8_t byte) {
    if (byte == '"') {
        work_.set(address::quoteMode, work_.get(address::quoteMode) ^ 1);
    }
}

bool ScreenEditor::showsAsGlyph(std::uint8_t controlCode) const {
    if (controlCode == code::carriageReturn || controlCode == code::shiftedReturn) {
        return false;
    }
    return (work_.get(address::quoteMode) != 0 && controlCode != code::erase) ||
           (work_.get(address::insertCount) != 0 && controlCode != code::insert);
}

void ScreenEditor::prepareToPut() {
    // The cursor comes back soon after each character.
    work_.set(address::blinkCountdown, 2);
    screen_.pointAtColors();
}

void ScreenEditor::putAtCursor(std::uint8_t screenCode, std::uint8_t color) {
    prepareToPut();
    screen_.put(column(), screenCode, color);
}

void ScreenEditor::printGlyph(std::uint8_t screenCode) {
    if (work_.get(address::insertCount) != 0) {
        work_.add(address::insertCount, -1);
    }
    putAtCursor(work_.get(address::reverse) != 0 ? screenCode | reversed : screenCode, work_.get(address::textColor));
    advance();
}

void ScreenEditor::advance() {
    const int fromRow = row();
    if (stepRight() > lastColumn()) {
        runOverLineEnd(fromRow);
    }
}

/// Gives the new column, which may be past the line's end.
int ScreenEditor::stepRight() {
    if ((column() == lastColumnOfRow || column() == lastColumnOfLongLine) && row() != screenRows) {
        work_.add(address::row, 1);
    }
    return work_.add(address::column, 1);
}

void ScreenEditor::runOverLineEnd(int fromRow) {
    if (lastColumn() == lastColumnOfLongLine) {
        work_.add(address::row, -1);
        goToNextLine();
        work_.set(address::column, 0);
    } else if (work_.get(address::typing) != 0) {
        growLine(fromRow);
    } else {
        if (row() >= screenRows) {
            scroll();
            work_.add(address::row, -1);
        }
        joinRow(row());
    }
}

void ScreenEditor::joinRow(int joined) {
    screen_.setStartsLine(joined, false);
    screen_.setStartsLine(joined + 1, true);
    work_.add(address::lastColumn, screenColumns);
    pointAtLineOf(joined);
    work_.charge(cost::joinRow);
}

int ScreenEditor::pointAtLineOf(int row) {
    while (row > 0 && !screen_.startsLine(row)) {
        --row;
    }
    screen_.pointAt(row);
    return row;
}

void ScreenEditor::growLine(int row) {
    const int next = screen_.nextLineAfter(row);
    if (next <= lastRow) {
        screen_.moveRowsDown(next);
        joinRow(next);
        return;
    }
    const int rowBefore = this->row();
    scroll();
    const int rowsGone = static_cast<std::uint8_t>(rowBefore - work_.add(address::row, -1));
    joinRow(next - rowsGone);
}

void ScreenEditor::scroll() {
    int rowsGone = 0;
    do {
        screen_.moveRowsUp();
        ++rowsGone;
    } while (!screen_.startsLine(0) && rowsGone < screenRows);
    work_.add(address::row, 1 - rowsGone);
    work_.add(address::inputStartRow, -rowsGone);
    work_.charge(cost::scroll);

    if (work_.board().state().heldKeys == std::uint64_t{1} << petscii::controlScanCode) {
        work_.charge(cost::slowScroll);
        work_.set(address::keyCount, 0);
    }
}

void ScreenEditor::goToNextLine() {
    // Halving is how the original forgets where the input began, and a reply that is typed far down can still match.
    work_.set(address::inputStartRow, work_.get(address::inputStartRow) >> 1);
    auto next = static_cast<std::uint8_t>(row());
    for (int tried = 0; tried < 0x100; ++tried) {
        if (++next == screenRows) {
            scroll();
            next = row();
        }
        if (screen_.startsLine(next)) {
            break;
        }
        work_.charge(cost::followLink);
    }
    work_.set(address::row, next);
    work_.charge(cost::nextLine);
    placeCursor();
}

int ScreenEditor::placeCursor() {
    const int first = pointAtLineOf(row());
    const int next = screen_.nextLineAfter(first);
    work_.add(address::column, (row() - first) * screenColumns);
    work_.set(address::lastColumn, (next - first) * screenColumns - 1);
    screen_.pointAtColors();
    work_.charge(cost::placeCursor + cost::followLink * (row() - first + next - first - 1));
    return next;
}

void ScreenEditor::home() {
    work_.set(address::column, 0);
    work_.set(address::row, 0);
    placeCursor();
}

void ScreenEditor::clear() {
    screen_.clear();
    home();
}

void ScreenEditor::applyControlCode(std::uint8_t controlCode) {
    if (controlCode == code::carriageReturn || controlCode == code::shiftedReturn) {
        newLine();
        return;
    }
    work_.charge(cost::controlCode);
    switch (controlCode) {
    case code::right: moveRight(); break;
    case code::left: stepLeft(); break;
    case code::down: moveDown(); break;
    case code::up: moveUp(); break;
    case code::clear: clear(); break;
    case code::erase: erase(); break;
    case code::insert: insert(); break;
    default: applySetting(controlCode);
    }
}

/// The original tries the colors for each of these codes, and so they cost more.
void ScreenEditor::applySetting(std::uint8_t controlCode) {
    const auto& colors = petscii::colorCodes;
    const auto color = static_cast<int>(std::ranges::find(colors, controlCode) - colors.begin());
    work_.charge(cost::otherControlCode + cost::colorSearch * (color < 16 ? 16 - color : 16));
    hardware::Board& board = work_.board();
    if (color < 16) {
        work_.set(address::textColor, color);
    } else if (controlCode == code::reverseOn || controlCode == code::reverseOff) {
        work_.set(address::reverse, controlCode == code::reverseOn ? controlCode : 0);
    } else if (controlCode == code::home) {
        home();
    } else if (controlCode == code::lowerCase) {
        board.write(vicMemoryRegister, board.read(vicMemoryRegister) | lowerCaseBit);
    } else if (controlCode == code::upperCase) {
        board.write(vicMemoryRegister, board.read(vicMemoryRegister) & ~lowerCaseBit);
    } else if (controlCode == code::lockCase) {
        work_.set(address::caseLocked, work_.get(address::caseLocked) | 0x80);
    } else if (controlCode == code::unlockCase) {
        work_.set(address::caseLocked, work_.get(address::caseLocked) & 0x7F);
    }
}

void ScreenEditor::newLine() {
    for (const std::uint16_t mode : {address::insertCount, address::reverse, address::quoteMode, address::column}) {
        work_.set(mode, 0);
    }
    work_.charge(cost::newLine);
    goToNextLine();
}

void ScreenEditor::moveRight() {
    work_.charge(cost::sideways);
    const bool atEnd = column() >= lastColumn();
    stepRight();
    if (atEnd) {
        work_.add(address::row, -1);
        goToNextLine();
        work_.set(address::column, 0);
    }
}

/// Gives whether the cursor moved within its line, and not onto the one before.
bool ScreenEditor::stepLeft() {
    work_.charge(cost::sideways);
    if (column() != 0) {
        if (column() == screenColumns) {
            work_.add(address::row, -1);
        }
        work_.add(address::column, -1);
        return true;
    }
    if (row() != 0) {
        work_.add(address::row, -1);
        placeCursor();
        work_.set(address::column, lastColumn());
    }
    return false;
}

void ScreenEditor::moveDown() {
    const auto below = static_cast<std::uint8_t>(column() + screenColumns);
    if (below <= lastColumn()) {
        work_.add(address::row, 1);
        work_.set(address::column, below);
        return;
    }
    work_.set(address::column, below % screenColumns);
    work_.charge(cost::newLine);
    goToNextLine();
}

void ScreenEditor::moveUp() {
    if (row() == 0) {
        return;
    }
    work_.add(address::row, -1);
    work_.charge(cost::newLine);
    if (column() >= screenColumns) {
        work_.add(address::column, -screenColumns);
    } else {
        placeCursor();
    }
}

void ScreenEditor::erase() {
    if (column() == 0 && row() == 0) {
        return;
    }
    if (stepLeft()) {
        screen_.pointAtColors();
        screen_.moveColumns(column(), column() + 1, lastColumn() - column());
    }
    screen_.put(lastColumn(), space, work_.get(address::textColor));
    work_.charge(cost::followLink);
}

void ScreenEditor::insert() {
    if (screen_.codeAt(lastColumn()) != space || column() == lastColumn()) {
        if (lastColumn() == lastColumnOfLongLine) {
            return;
        }
        growLine(row());
    }
    screen_.pointAtColors();
    screen_.moveColumns(column() + 1, column(), lastColumn() - column());
    screen_.put(column(), space, work_.get(address::textColor));
    work_.add(address::insertCount, 1);
    work_.charge(cost::editLine);
}

void ScreenEditor::blink() {
    if (work_.get(address::cursorHidden) != 0) {
        work_.charge(cost::cursorHidden);
        return;
    }
    if (work_.add(address::blinkCountdown, -1) != 0) {
        work_.charge(cost::cursorWaits);
        return;
    }
    work_.charge(cost::cursorBlinks);
    work_.set(address::blinkCountdown, blinkJiffies);
    const std::uint8_t drawn = work_.get(address::cursorDrawn);
    const std::uint8_t shown = screen_.codeAt(column());
    if (drawn % 2 != 0) {
        work_.set(address::cursorDrawn, drawn / 2);
        screen_.put(column(), shown ^ reversed, work_.get(address::colorUnderCursor));
        return;
    }
    work_.set(address::cursorDrawn, drawn / 2 + 1);
    work_.set(address::codeUnderCursor, shown);
    screen_.pointAtColors();
    work_.set(address::colorUnderCursor, screen_.colorAt(column()));
    screen_.put(column(), shown ^ reversed, work_.get(address::textColor));
}

void ScreenEditor::removeCursor() {
    if (work_.get(address::cursorDrawn) != 0) {
        work_.set(address::cursorDrawn, 0);
        putAtCursor(work_.get(address::codeUnderCursor), work_.get(address::colorUnderCursor));
        work_.charge(cost::editLine);
    }
}

} // namespace tenprint::kernal
