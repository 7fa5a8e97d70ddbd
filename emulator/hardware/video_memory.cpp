#include "emulator/hardware/video_memory.h"

namespace tenprint::hardware {
namespace {

constexpr ColorRam blankCells{};

/// Makes each of the top 32 bits two bits wide.
std::uint64_t doubled(std::uint64_t bits) {
    bits >>= 32;
    bits = (bits | bits << 16) & 0x0000FFFF0000FFFF;
    bits = (bits | bits << 8) & 0x00FF00FF00FF00FF;
    bits = (bits | bits << 4) & 0x0F0F0F0F0F0F0F0F;
    bits = (bits | bits << 2) & 0x3333333333333333;
    bits = (bits | bits << 1) & 0x5555555555555555;
    return bits | bits << 1;
}

} // namespace

GraphicsLine::GraphicsLine(const VideoMemory& memory, const VicRegisters& registers, const RowPosition& row)
    : memory_(memory),
      codes_(row.idle ? blankCells.data() : memory.at(row.screenAddress)),
      colors_(row.idle ? blankCells.data() : memory.state.colorRam.data()),
      shapes_(memory.at(registers.characterAddress() + row.line)),
      backgrounds_{registers[VicRegisters::Background], registers[VicRegisters::Background + 1],
                   registers[VicRegisters::Background + 2], registers[VicRegisters::Background + 3]},
      firstCell_(row.firstCell),
      bitmapAddress_((registers.characterAddress() & 0xE000) + row.line),
      idleAddress_(registers.bankAddress() | 0x3FFF),
      scroll_(registers[VicRegisters::Control2] & 7),
      idle_(row.idle),
      extendedColor_((registers[VicRegisters::Control1] & 0x40) != 0),
      bitmap_((registers[VicRegisters::Control1] & 0x20) != 0),
      multicolor_((registers[VicRegisters::Control2] & 0x10) != 0),
      plainText_(!idle_ && !extendedColor_ && !bitmap_ && !multicolor_) {}

CellPixels GraphicsLine::cell(unsigned column) const {
    if (plainText_) {
        return plainCell(column);
    }
    const unsigned index = (firstCell_ + column) & 0x3FF;
    const std::uint8_t code = codes_[index];
    const std::uint8_t color = colors_[index];
    // Extended color holds two address lines low, which is why it has only 64 characters.
    const unsigned mask = extendedColor_ ? ~0x600U : ~0U;
    CellPixels pixels;
    pixels.bits = idle_     ? *memory_.at(idleAddress_ & mask)
                  : bitmap_ ? *memory_.at((bitmapAddress_ + index * 8) & mask)
                            : shapes_[code * 8 & mask];
    pixels.multicolor = multicolor_ && (bitmap_ || color >= 8);
    const std::uint8_t highColor = code >> 4;
    const std::uint8_t lowColor = code & 0x0F;
    if (extendedColor_) {
        // Together with either other mode, it shows only black.
        if (!bitmap_ && !multicolor_) {
            pixels.colors = {backgrounds_[code >> 6], color};
        }
    } else if (bitmap_) {
        pixels.colors = {multicolor_ ? backgrounds_[0] : lowColor, highColor, lowColor, color};
    } else if (pixels.multicolor) {
        pixels.colors = {backgrounds_[0], backgrounds_[1], backgrounds_[2], static_cast<std::uint8_t>(color & 7)};
    } else {
        pixels.colors = {backgrounds_[0], color};
    }
    return pixels;
}

std::uint64_t GraphicsLine::foregroundFrom(int x) const {
    const int offset = x - firstColumnX - scroll_;
    std::uint64_t bits = 0;
    for (int column = offset >> 3; column < (offset >> 3) + 8; ++column) {
        bits = bits << 8 | (column >= 0 && column < textColumns ? cell(column).foreground() : 0);
    }
    return bits << (offset & 7);
}

SpriteLine::SpriteLine(const VideoMemory& memory, const VicRegisters& registers, unsigned sprite, unsigned row,
                       std::uint8_t pointer) {
    const auto isSet = [&](VicRegisters::Index index) { return (registers[index] >> sprite & 1) != 0; };
    // A line is 504 pixels long, and the coordinates of its last part wrap around to the left of 0.
    constexpr int lineLength = 504;
    x = registers[VicRegisters::SpriteX + 2 * sprite] + (isSet(VicRegisters::SpriteXHigh) ? 256 : 0);
    if (x >= lineLength) {
        return;
    }
    if (x > 404) {
        x -= lineLength;
    }
    const std::uint8_t* bytes = memory.at(registers.bankAddress() + pointer * 64 + row * 3);
    high = static_cast<std::uint64_t>(bytes[0] << 16 | bytes[1] << 8 | bytes[2]) << 40;
    if (isSet(VicRegisters::SpriteMulticolor)) {
        low = (high & 0x5555555555555555) * 3;
        high = (high >> 1 & 0x5555555555555555) * 3;
    }
    if (isSet(VicRegisters::SpriteExpandX)) {
        high = doubled(high);
        low = doubled(low);
    }
}

} // namespace tenprint::hardware
