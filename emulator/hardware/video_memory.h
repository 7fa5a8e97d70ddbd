#pragma once

#include "emulator/hardware/board.h"

namespace tenprint::hardware {

constexpr int textColumns = 40;
/// The sprites' X coordinate of the first column's left edge.
constexpr int firstColumnX = 24;
constexpr unsigned firstBadLine = 0x30;
constexpr unsigned lastBadLine = 0xF7;

/// The first line inside the border, and the first below that is not.
inline unsigned topLine(const VicRegisters& registers) {
    return (registers[VicRegisters::Control1] & 0x08) != 0 ? 51 : 55;
}

inline unsigned bottomLine(const VicRegisters& registers) {
    return (registers[VicRegisters::Control1] & 0x08) != 0 ? 251 : 247;
}

/// Memory as the VIC-II sees it: RAM, with the character ROM in two of the four banks.
struct VideoMemory {
    const BoardState& state;
    const Rom& rom;

    /// The bytes are contiguous up to the next multiple of 4096.
    const std::uint8_t* at(unsigned address) const {
        return (address & 0x7000) == 0x1000 ? &rom.bytes[Rom::characterAddress | (address & 0xFFF)]
                                            : &state.ram[address];
    }
};

/// The part of the text or bitmap that a raster line shows.
struct RowPosition {
    bool idle = true; ///< Between or outside the rows.
    unsigned screenAddress = 0;
    unsigned firstCell = 0;
    unsigned line = 0; ///< 0 to 7.
};

/// Eight pixels of text or bitmap.
struct CellPixels {
    std::uint8_t bits = 0;
    bool multicolor = false;
    std::array<std::uint8_t, 4> colors{}; ///< By bit, or by pair of bits.

    /// The pixels that collide with sprites, and that can hide them.
    std::uint8_t foreground() const { return multicolor ? (bits & 0xAA) | (bits & 0xAA) >> 1 : bits; }
};

/// One raster line of text or bitmap. Pictures and collisions are both made from it.
class GraphicsLine {
public:
    GraphicsLine(const VideoMemory& memory, const VicRegisters& registers, const RowPosition& row);

    int horizontalScroll() const { return scroll_; }

    bool isPlainText() const { return plainText_; }

    /// Only if isPlainText().
    CellPixels plainCell(unsigned column) const {
        const unsigned index = (firstCell_ + column) & 0x3FF;
        return {shapes_[codes_[index] * 8], false, {backgrounds_[0], colors_[index]}};
    }
    CellPixels cell(unsigned column) const;

    /// 56 pixels from a sprite's X coordinate on, with the first in the top bit.
    std::uint64_t foregroundFrom(int x) const;

private:
    const VideoMemory& memory_;
    const std::uint8_t* codes_;
    const std::uint8_t* colors_;
    const std::uint8_t* shapes_;
    std::array<std::uint8_t, 4> backgrounds_;
    unsigned firstCell_;
    unsigned bitmapAddress_;
    unsigned idleAddress_;
    int scroll_;
    bool idle_;
    bool extendedColor_;
    bool bitmap_;
    bool multicolor_;
    bool plainText_;
};

/// One raster line of a sprite, with its first pixel in the top bit.
struct SpriteLine {
    SpriteLine() = default;
    SpriteLine(const VideoMemory& memory, const VicRegisters& registers, unsigned sprite, unsigned row,
               std::uint8_t pointer);

    std::uint64_t opaque() const { return high | low; }

    int x = 0;
    /// The two bits of each pixel. `high` alone is the sprite's own color.
    std::uint64_t high = 0;
    std::uint64_t low = 0;
};

inline std::uint8_t spritePointer(const VideoMemory& memory, const VicRegisters& registers, unsigned sprite) {
    return *memory.at(registers.screenAddress() + 0x3F8 + sprite);
}

} // namespace tenprint::hardware
