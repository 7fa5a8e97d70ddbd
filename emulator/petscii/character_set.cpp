#include "emulator/petscii/character_set.h"

#include <algorithm>
#include <stdexcept>
#include <string_view>

namespace tenprint::petscii {
namespace {

constexpr std::size_t glyphSize = 8;
constexpr std::size_t glyphsPerSet = 256;
constexpr std::size_t plainGlyphs = 128;

using Glyphs = std::array<std::uint8_t, 4096>;

struct Drawing {
    Glyphs rows{};
    std::array<bool, 2 * glyphsPerSet> drawn{};
};

std::string_view takeLine(std::string_view& text) {
    const std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    return line;
}

std::size_t numberIn(std::string_view digits, std::string_view alphabet) {
    std::size_t value = 0;
    for (const char digit : digits) {
        if (alphabet.find(digit) == std::string_view::npos) {
            throw std::logic_error("glyphs.txt has a character that does not belong there");
        }
        value = value * alphabet.size() + alphabet.find(digit);
    }
    return value;
}

Drawing parseDrawing(std::string_view text) {
    Drawing drawing;
    while (!text.empty()) {
        const std::string_view numbers = takeLine(text);
        if (numbers.empty() || numbers.front() == ';') {
            continue;
        }
        for (std::size_t row = 0; row < glyphSize; ++row) {
            const std::string_view pixels = takeLine(text);
            for (std::size_t column = 0; column < numbers.size(); column += glyphSize + 1) {
                if (pixels.size() < column + glyphSize) {
                    throw std::logic_error("glyphs.txt has a short row");
                }
                const std::size_t place = numberIn(numbers.substr(column, 3), "0123456789ABCDEF");
                drawing.drawn.at(place) = true;
                drawing.rows[place * glyphSize + row] =
                    static_cast<std::uint8_t>(numberIn(pixels.substr(column, glyphSize), ".#"));
            }
        }
    }
    return drawing;
}

Glyphs completed(Drawing drawing) {
    for (std::size_t place = 0; place < drawing.drawn.size(); ++place) {
        const std::size_t code = place % glyphsPerSet;
        const bool reversed = code >= plainGlyphs;
        const bool capital = code >= 0x41 && code <= 0x5A;
        const std::size_t model = reversed ? place - plainGlyphs : code - (capital ? 0x40 : 0);
        for (std::size_t row = 0; row < glyphSize && !drawing.drawn[place]; ++row) {
            drawing.rows[place * glyphSize + row] = drawing.rows[model * glyphSize + row] ^ (reversed ? 0xFF : 0);
        }
    }
    return drawing.rows;
}

constexpr std::string_view ownDrawing =
#include "glyphs.inc"
    ;

} // namespace

const std::array<std::uint8_t, 4096>& characterSet() {
    static const Glyphs glyphs = completed(parseDrawing(ownDrawing));
    return glyphs;
}

std::span<const std::uint8_t, 8> glyph(std::uint8_t screenCode, Set set) {
    const std::size_t place = (set == Set::LowerCase ? glyphsPerSet : 0) + screenCode;
    return std::span(characterSet()).subspan(place * glyphSize).first<glyphSize>();
}

} // namespace tenprint::petscii
