#include "emulator/kernal/text_screen.h"

#include <algorithm>
#include <cstring>

namespace tenprint::kernal {

std::uint16_t TextScreen::rowAddress(int row) const {
    return work_.get(address::screenPage) << 8 | (row * screenColumns & offsetMask);
}

void TextScreen::pointAt(int row) {
    // The original looks past the end of its table of rows. For the first row too many that leads to this cell, and
    // not to the memory behind the screen, where the sprite pointers and the program are.
    constexpr int strayCell = 777;
    work_.setWord(address::linePointer,
                  row < screenRows ? rowAddress(row) : rowAddress(0) + (row == screenRows ? strayCell : 0));
}

TextScreen::Cells TextScreen::ordinaryCells(int first, int count) const {
    hardware::Board& board = work_.board();
    // Banking changes only at multiples of 4K, so never within one screen.
    if (first < 0x400 || first > 0xFFFF || (first & offsetMask) + count > offsetMask || board.isRom(first) ||
        board.isIo(first) || !board.isIo(hardware::colorRamAddress)) {
        return {};
    }
    for (int page = first & ~0xFF; page < first + count; page += 0x100) {
        if (board.hasListener(page) || board.hasListener(colorAddress(page))) {
            return {};
        }
    }
    return {&board.ram()[first], &board.colorRam()[first & offsetMask]};
}

void TextScreen::moveCells(int to, int from, int count) {
    hardware::Board& board = work_.board();
    if (count <= 0) {
        return;
    }
    const int first = std::min(to, from);
    if (const Cells cells = ordinaryCells(first, std::abs(to - from) + count); cells.codes != nullptr) {
        std::memmove(cells.codes + (to - first), cells.codes + (from - first), count);
        std::memmove(cells.colors + (to - first), cells.colors + (from - first), count);
        return;
    }
    for (int step = 0; step < count; ++step) {
        const int offset = to < from ? step : count - 1 - step;
        const std::uint16_t target = to + offset;
        const std::uint16_t source = from + offset;
        board.write(target, board.read(source));
        if (board.hasListener(target)) {
            work_.host().copied(target, source);
        }
        writeColor(colorAddress(target), board.read(colorAddress(source)));
        if (board.hasListener(colorAddress(target))) {
            work_.host().copied(colorAddress(target), colorAddress(source));
        }
    }
}

void TextScreen::moveColumns(int to, int from, int count) {
    const int line = work_.word(address::linePointer);
    moveCells(line + to, line + from, count);
    work_.charge(cost::shiftCell * std::max(count, 0));
}

void TextScreen::clearRow(int row) {
    pointAt(row);
    pointAtColors();
    work_.charge(cost::clearRow);
    const int first = work_.word(address::linePointer);
    const std::uint8_t color = work_.get(address::textColor) & 0x0F;
    if (const Cells cells = ordinaryCells(first, screenColumns); cells.codes != nullptr) {
        std::memset(cells.codes, space, screenColumns);
        std::memset(cells.colors, color, screenColumns);
        return;
    }
    for (int column = 0; column < screenColumns; ++column) {
        put(column, space, color);
    }
}

void TextScreen::clear() {
    for (int row = 0; row <= screenRows; ++row) {
        work_.set(linkAddress(row), startFlag | rowAddress(row) >> 8);
    }
    work_.charge(cost::resetLinks);
    for (int row = lastRow; row >= 0; --row) {
        clearRow(row);
    }
}

int TextScreen::nextLineAfter(int row) const {
    int next = row + 1;
    while (next < row + 0x100 && !startsLine(next)) {
        ++next;
    }
    return next;
}

void TextScreen::moveRowsUp() {
    moveCells(rowAddress(0), rowAddress(1), lastRow * screenColumns);
    clearRow(lastRow);

    // Worked out on a copy, which lets the compiler do many rows at once.
    hardware::Board& board = work_.board();
    std::array<std::uint8_t, screenRows + 1> old{};
    std::memcpy(old.data(), &board.ram()[address::lineLinks], screenRows);
    old.back() = startFlag;
    std::array<std::uint8_t, screenRows> links{};
    for (int row = 0; row < screenRows; ++row) {
        links[row] = (old[row] & ~startFlag) | (old[row + 1] & startFlag);
    }
    std::memcpy(&board.ram()[address::lineLinks], links.data(), screenRows);
    if (board.hasListener(address::lineLinks)) {
        board.reportWrites(address::lineLinks, screenRows);
    }
    work_.charge(cost::scrollOnce + lastRow * (cost::moveRow + cost::relinkRow));
}

void TextScreen::moveRowsDown(int row) {
    row = std::min(row, lastRow);
    moveCells(rowAddress(row + 1), rowAddress(row), (lastRow - row) * screenColumns);
    clearRow(row);
    for (int below = lastRow; below > std::max(row, 1); --below) {
        setStartsLine(below, startsLine(below - 1));
    }
    work_.charge(cost::scroll + cost::scrollOnce + (lastRow - row) * (cost::moveRow + cost::relinkRow));
}

void TextScreen::copyRowFrom(std::uint16_t source) {
    pointAtColors();
    moveCells(work_.word(address::linePointer), source, screenColumns);
    work_.charge(cost::moveRow);
}

} // namespace tenprint::kernal
