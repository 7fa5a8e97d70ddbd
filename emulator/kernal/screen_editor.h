#pragma once

#include "emulator/kernal/text_screen.h"

namespace tenprint::kernal {

/// PETSCII codes that the editor acts on.
namespace code {

constexpr std::uint8_t lockCase = 0x08;
constexpr std::uint8_t unlockCase = 0x09;
constexpr std::uint8_t carriageReturn = 0x0D;
constexpr std::uint8_t lowerCase = 0x0E;
constexpr std::uint8_t down = 0x11;
constexpr std::uint8_t reverseOn = 0x12;
constexpr std::uint8_t home = 0x13;
constexpr std::uint8_t erase = 0x14;
constexpr std::uint8_t right = 0x1D;
constexpr std::uint8_t loadAndRun = 0x83;
constexpr std::uint8_t shiftedReturn = 0x8D;
constexpr std::uint8_t upperCase = 0x8E;
constexpr std::uint8_t up = 0x91;
constexpr std::uint8_t reverseOff = 0x92;
constexpr std::uint8_t clear = 0x93;
constexpr std::uint8_t insert = 0x94;
constexpr std::uint8_t left = 0x9D;

} // namespace code

/// Prints on the screen, and moves the cursor.
class ScreenEditor {
public:
    explicit ScreenEditor(Workspace& workspace) : work_(workspace), screen_(workspace) {}

    TextScreen& screen() { return screen_; }

    void print(std::uint8_t byte);
    /// Prints the first bytes for as long as they are glyphs or move right, within one row that nobody listens to.
    /// Returns how many.
    int printRun(std::span<const std::uint8_t> text);
    void printGlyph(std::uint8_t screenCode);
    /// Past the character just printed, on to the next row or line if need be.
    void advance();
    void newLine();
    void applySetting(std::uint8_t controlCode);
    /// Quote mode changes with every quotation mark that is printed or read.
    void noteQuote(std::uint8_t byte);

    void clear();
    void home();
    /// Makes the pointers and the line's length follow the cursor's row. Gives the row after the cursor's line.
    int placeCursor();
    /// Leaves the pointers at the first row of the line that holds `row`, and gives that row.
    int pointAtLineOf(int row);
    void goToNextLine();
    /// Removes the top logical line. The cursor's row moves up by one less than the text does.
    void scroll();
    /// Adds a row to the line that holds `row`, and pushes the lines below it down.
    void growLine(int row);

    void joinRow(int joined);

    /// The cursor's part of an interrupt.
    void blink();
    void removeCursor();
    void putAtCursor(std::uint8_t screenCode, std::uint8_t color);

private:
    int row() const { return work_.get(address::row); }
    int column() const { return work_.get(address::column); }
    int lastColumn() const { return work_.get(address::lastColumn); }

    void noteByte(std::uint8_t byte);
    void prepareToPut();
    bool showsAsGlyph(std::uint8_t controlCode) const;
    void runOverLineEnd(int fromRow);
    void applyControlCode(std::uint8_t controlCode);
    int stepRight();
    bool stepLeft();
    void moveRight();
    void moveDown();
    void moveUp();
    void erase();
    void insert();

    Workspace& work_;
    TextScreen screen_;
};

} // namespace tenprint::kernal
