#pragma once

#include "emulator/kernal/workspace.h"

namespace tenprint::kernal {

constexpr int screenColumns = 40;
constexpr int screenRows = 25;
constexpr int lastRow = screenRows - 1;
constexpr std::uint8_t space = 0x20;
constexpr std::uint16_t vicMemoryRegister = 0xD018;
constexpr std::uint8_t lowerCaseBit = 0x02;

/// The cells of the screen with their colors, and the links that join rows into logical lines.
/// A *column* counts from the line pointer. Rows past the screen, which a POKE can bring about, are safe.
class TextScreen {
public:
    explicit TextScreen(Workspace& workspace) : work_(workspace) {}

    void pointAt(int row);
    /// Makes the color pointer follow the line pointer.
    void pointAtColors() { work_.setWord(address::colorPointer, colorAddress(work_.word(address::linePointer))); }

    std::uint8_t codeAt(int column) { return work_.board().read(work_.word(address::linePointer) + column); }
    std::uint8_t colorAt(int column) { return work_.board().read(work_.word(address::colorPointer) + column); }
    void put(int column, std::uint8_t code, std::uint8_t color) {
        work_.board().write(work_.word(address::linePointer) + column, code);
        writeColor(work_.word(address::colorPointer) + column, color);
    }
    void moveColumns(int to, int from, int count);

    struct Cells {
        std::uint8_t* codes = nullptr;
        std::uint8_t* colors = nullptr;
    };
    /// Null unless these cells and their colors are plain memory that nobody listens to, which can be written in one
    /// go.
    Cells ordinaryCells(int first, int count) const;

    /// Fills a row with spaces in the text color, and leaves both pointers at it.
    void clearRow(int row);
    void clear();

    std::uint8_t link(int row) const { return work_.get(linkAddress(row)); }
    bool startsLine(int row) const { return (link(row) & startFlag) != 0; }
    void setStartsLine(int row, bool starts) {
        work_.set(linkAddress(row), (link(row) & ~startFlag) | (starts ? startFlag : 0));
    }
    /// The first row after `row` that starts a line.
    int nextLineAfter(int row) const;

    /// Drops the top row, and gives a blank one at the bottom.
    void moveRowsUp();
    /// Drops the bottom row, and gives a blank one at `row`.
    void moveRowsDown(int row);
    /// Onto the row at the line pointer.
    void copyRowFrom(std::uint16_t source);

private:
    static constexpr std::uint8_t startFlag = 0x80;
    static constexpr int offsetMask = 0x3FF;

    static std::uint16_t linkAddress(int row) { return (address::lineLinks + row) & 0xFF; }
    static std::uint16_t colorAddress(int cellAddress) {
        return hardware::colorRamAddress | (cellAddress & offsetMask);
    }
    std::uint16_t rowAddress(int row) const;

    void writeColor(std::uint16_t address, std::uint8_t color) {
        if (work_.board().isIo(address)) [[likely]] {
            work_.board().storeColor(address & offsetMask, color);
        } else {
            work_.board().write(address, color);
        }
    }
    void moveCells(int to, int from, int count);

    Workspace& work_;
};

} // namespace tenprint::kernal
