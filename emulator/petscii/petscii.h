#pragma once

#include <cstdint>
#include <optional>

namespace tenprint::petscii {

/// A C64 shows capitals and graphics, or small letters and capitals.
enum class Set : std::uint8_t { Graphics, LowerCase };

/// Whether a code moves the cursor or changes a color, say, and has no glyph.
constexpr bool isControl(std::uint8_t code) {
    return (code & 0x7F) < 0x20;
}

/// A control code gives the reversed character that stands for it between quotes.
constexpr std::uint8_t toScreenCode(std::uint8_t code) {
    switch (code >> 5) {
    case 0: return code + 0x80;
    case 1: return code;
    case 3: return code - 0x20;
    case 4: return code + 0x40;
    case 6: return code - 0x80;
    case 7: return code == 0xFF ? 0x5E : code - 0x80;
    default: return code - 0x40;
    }
}

/// The code that the keyboard gives for a glyph, reversed or not.
constexpr std::uint8_t fromScreenCode(std::uint8_t screenCode) {
    const std::uint8_t glyph = screenCode & 0x7F;
    switch (glyph >> 5) {
    case 1: return glyph;
    case 2: return glyph == 0x5E ? 0xFF : glyph + 0x80;
    default: return glyph + 0x40;
    }
}

/// Reversed blocks and the reversed space have characters of their own; other reversed glyphs give the plain one.
/// Some graphics lie beyond U+FFFF.
char32_t screenCodeToUnicode(std::uint8_t screenCode, Set set = Set::Graphics);

/// Nothing for a control code.
std::optional<char32_t> toUnicode(std::uint8_t code, Set set = Set::Graphics);

/// Letters of either case give the unshifted key. Also takes `\` for £, `^` for ↑, `_` for ←, `~` for π, the
/// graphics of both sets, and the quotes, dashes and spaces of word processors.
std::optional<std::uint8_t> fromUnicode(char32_t character);

} // namespace tenprint::petscii
