#include "emulator/petscii/petscii.h"

#include <array>
#include <string_view>
#include <utility>

namespace tenprint::petscii {
namespace {

constexpr std::u32string_view graphicsSet = U"@ABCDEFGHIJKLMNOPQRSTUVWXYZ[£]↑←"
                                            U" !\"#$%&'()*+,-./0123456789:;<=>?"
                                            U"─♠🭲🭸🭷🭶🭺🭱🭴╮╰╯🭼╲╱🭽🭾●🭻♥🭰╭╳○♣🭵♦┼🮌│π◥"
                                            U" ▌▄▔▁▏▒▕🮏◤🮇├▗└┐▂┌┴┬┤▎▍🮈🮂🮃▃🭿▖▝┘▘▚";
static_assert(graphicsSet.size() == 128);

using Glyph = std::pair<std::uint8_t, char32_t>;

/// Where the second set differs from the first, letters aside.
constexpr auto lowerCaseGraphics = std::to_array<Glyph>({{0x5E, U'🮖'}, {0x5F, U'🮘'}, {0x69, U'🮙'}, {0x7A, U'✓'}});

// clang-format off
constexpr auto reversedBlocks = std::to_array<Glyph>({
    {0xA0, U'█'}, {0xE0, U'█'}, {0xE1, U'▐'}, {0xE2, U'▀'}, {0xE3, U'▇'}, {0xE7, U'▉'}, {0xEA, U'▊'}, {0xEC, U'▛'},
    {0xF6, U'▋'}, {0xF7, U'▆'}, {0xF8, U'▅'}, {0xFB, U'▜'}, {0xFC, U'▙'}, {0xFE, U'▟'}, {0xFF, U'▞'},
});

/// Characters that people write for a PETSCII code without being its glyph.
constexpr auto lookAlikes = std::to_array<Glyph>({
    {0x5C, U'\\'}, {0x5E, U'^'}, {0x5F, U'_'}, {0xFF, U'~'}, {0xD1, U'•'}, {0xDA, U'◆'}, {0xC0, U'━'}, {0xDD, U'┃'},
    {0xDE, U'🮕'},
    {'"', U'“'}, {'"', U'”'}, {'"', U'„'}, {'"', U'‟'}, {'"', U'″'},
    {'\'', U'‘'}, {'\'', U'’'}, {'\'', U'‚'}, {'\'', U'‛'}, {'\'', U'′'},
    {'-', U'\u2212'}, {'-', U'\u2013'}, {'-', U'\u2014'}, {'-', U'\u2010'}, {'-', U'\u2011'}, {'-', U'\u2012'},
    {' ', U'\t'}, {' ', U'\u00A0'}, {' ', U'\u202F'}, {' ', U'\u205F'}, {' ', U'\u3000'},
});
// clang-format on

std::optional<char32_t> characterFor(std::uint8_t code, const auto& glyphs) {
    for (const Glyph& entry : glyphs) {
        if (entry.first == code) {
            return entry.second;
        }
    }
    return std::nullopt;
}

std::optional<std::uint8_t> codeFor(char32_t character, const auto& glyphs) {
    for (const Glyph& entry : glyphs) {
        if (entry.second == character) {
            return entry.first;
        }
    }
    return std::nullopt;
}

} // namespace

char32_t screenCodeToUnicode(std::uint8_t screenCode, Set set) {
    if (const auto block = characterFor(screenCode, reversedBlocks)) {
        return *block;
    }
    const std::uint8_t plain = screenCode & 0x7F;
    if (set == Set::LowerCase) {
        if (const int letter = plain & ~0x40; letter >= 1 && letter <= 26) {
            return (plain == letter ? U'a' : U'A') + letter - 1;
        }
        return characterFor(plain, lowerCaseGraphics).value_or(graphicsSet[plain]);
    }
    return graphicsSet[plain];
}

std::optional<char32_t> toUnicode(std::uint8_t code, Set set) {
    if (isControl(code)) {
        return std::nullopt;
    }
    return screenCodeToUnicode(toScreenCode(code), set);
}

std::optional<std::uint8_t> fromUnicode(char32_t character) {
    if (character >= U' ' && character <= U'_') {
        return static_cast<std::uint8_t>(character);
    }
    if (character >= U'a' && character <= U'z') {
        return static_cast<std::uint8_t>(character - U'a' + U'A');
    }
    if (character >= U'\u2000' && character <= U'\u200A') {
        return ' ';
    }
    if (const auto index = graphicsSet.find(character); index != std::u32string_view::npos) {
        return fromScreenCode(static_cast<std::uint8_t>(index));
    }
    if (const auto screenCode = codeFor(character, lowerCaseGraphics)) {
        return fromScreenCode(*screenCode);
    }
    return codeFor(character, lookAlikes);
}

} // namespace tenprint::petscii
