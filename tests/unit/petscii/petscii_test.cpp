#include "emulator/petscii/character_set.h"
#include "emulator/petscii/colors.h"
#include "emulator/petscii/keyboard.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <set>

namespace tenprint::petscii {
namespace {

TEST(Petscii, ScreenCodesAreTheManuals) {
    EXPECT_EQ(toScreenCode('A'), 1);
    EXPECT_EQ(toScreenCode(205), 77);
    EXPECT_EQ(toScreenCode(109), 77);
    EXPECT_EQ(toScreenCode(160), 96);
    EXPECT_EQ(toScreenCode(255), 94);
    EXPECT_EQ(toScreenCode(147), 211) << "CLR is a reversed heart";
    EXPECT_EQ(toScreenCode(17), 145) << "cursor down is a reversed Q";
    for (std::uint8_t code = 0; code < 128; ++code) {
        EXPECT_EQ(toScreenCode(fromScreenCode(code)), code);
    }
}

TEST(Petscii, EveryGlyphComesBackFromUnicode) {
    for (std::uint8_t code = 0; code < 128; ++code) {
        const std::uint8_t expected = code == 96 ? ' ' : fromScreenCode(code);
        EXPECT_EQ(fromUnicode(screenCodeToUnicode(code)), expected) << int{code};
    }
    EXPECT_EQ(toUnicode(205), U'╲');
    EXPECT_EQ(toUnicode(205, Set::LowerCase), U'M');
    EXPECT_EQ(toUnicode('M', Set::LowerCase), U'm');
    EXPECT_EQ(toUnicode(147), std::nullopt);
    EXPECT_EQ(screenCodeToUnicode(160), U'█');
    EXPECT_EQ(fromUnicode(U'é'), std::nullopt);
}

TEST(Keyboard, KeysGiveTheirCodes) {
    EXPECT_EQ(keystrokeOf('A'), (Keystroke{10, Modifier::None}));
    EXPECT_EQ(keystrokeOf(205), (Keystroke{36, Modifier::Shift}));
    EXPECT_EQ(keystrokeOf(145), (Keystroke{7, Modifier::Shift}));
    EXPECT_EQ(keystrokeOf(176), (Keystroke{10, Modifier::Commodore}));
    EXPECT_EQ(codeOf({leftShiftScanCode}), std::nullopt);
    for (std::size_t color = 0; color < colorCodes.size(); ++color) {
        const Keystroke keystroke = keystrokeOf(colorCodes[color]).value();
        EXPECT_EQ(keyLabel(keystroke.scanCode), std::to_string(color % 8 + 1));
        EXPECT_EQ(keystroke.modifier, color < 8 ? Modifier::Control : Modifier::Commodore);
    }
}

TEST(Keyboard, EveryNameLeadsToItsCode) {
    for (int code = 0; code < 256; ++code) {
        if (const std::string name = keyName(static_cast<std::uint8_t>(code)); !name.empty()) {
            EXPECT_EQ(codeOfKeyName(name), code) << name;
        }
    }
    for (const std::string& name : keyNames()) {
        EXPECT_TRUE(codeOfKeyName(name)) << name;
    }
    EXPECT_EQ(codeOfKeyName("CBM--"), 0xDC);
    EXPECT_EQ(codeOfKeyName("SHIFT-POUND"), 0xA9);
    EXPECT_EQ(codeOfKeyName("Light Blue"), 0x9A);
    EXPECT_EQ(codeOfKeyName("shift"), std::nullopt);
}

TEST(CharacterSet, OnlySpacesAreBlankAndNoTwoSignsLookAlike) {
    std::set<std::vector<std::uint8_t>> signs;
    for (std::uint8_t code = 0; code < 128; ++code) {
        for (const Set set : {Set::Graphics, Set::LowerCase}) {
            EXPECT_EQ(std::ranges::count(glyph(code, set), 0) == 8, code == 32 || code == 96) << int{code};
            EXPECT_TRUE(std::ranges::equal(glyph(code, set), glyph(code + 128, set),
                                           [](int plain, int reversed) { return plain + reversed == 255; }));
        }
        if (code <= 90) {
            EXPECT_TRUE(signs.emplace(glyph(code, Set::LowerCase).begin(), glyph(code, Set::LowerCase).end()).second);
        }
    }
    EXPECT_TRUE(std::ranges::equal(glyph(1), glyph(65, Set::LowerCase)));
}

TEST(CharacterSet, DiagonalsRunFromCornerToCorner) {
    for (int row = 0; row < 8; ++row) {
        EXPECT_NE(glyph(77)[row] & (0x80 >> row), 0);
        EXPECT_NE(glyph(78)[row] & (1 << row), 0);
    }
}

TEST(CharacterSet, BoxLinesMeetAtTheSamePixels) {
    const auto column = [](std::uint8_t code, int bit) {
        int pixels = 0;
        for (const std::uint8_t row : glyph(code)) {
            pixels = pixels << 1 | (row >> bit & 1);
        }
        return pixels;
    };
    for (const char32_t character : std::u32string_view(U"─│┌┐└┘├┤┬┴┼╭╮╰╯")) {
        const std::uint8_t code = toScreenCode(fromUnicode(character).value());
        const auto line = [&](std::u32string_view reaching) { return std::ranges::count(reaching, character) * 0x18; };
        EXPECT_EQ(glyph(code).front(), line(U"│└┘├┤┴┼╰╯"));
        EXPECT_EQ(glyph(code).back(), line(U"│┌┐├┤┬┼╭╮"));
        EXPECT_EQ(column(code, 7), line(U"─┐┘┤┬┴┼╮╯"));
        EXPECT_EQ(column(code, 0), line(U"─┌└├┬┴┼╭╰"));
    }
}

} // namespace
} // namespace tenprint::petscii
