#include "tests/unit/hardware/test_board.h"

#include <gmock/gmock.h>

namespace tenprint::hardware {
namespace {

/// Black, with an empty character set at $2000, and a solid sprite shape for all sprites.
class VicTest : public testing::Test {
protected:
    VicTest() {
        board.write(0xD018, 0x18);
        board.write(0xD021, 0);
        board.load(832, Bytes(63, 0xFF));
        board.load(2040, Bytes(8, 13));
    }

    /// Hex digits of the colors from (x, y), counted from the corner of the text.
    std::string pixels(int x, int y, int count = 8) const {
        Bytes picture(Pixels::extent);
        board.draw(Pixels(picture));
        std::string digits;
        for (int offset = 0; offset < count; ++offset) {
            digits += "0123456789ABCDEF"[picture[(y + 35) * pictureWidth + x + 32 + offset]];
        }
        return digits;
    }

    void putCharacter(std::uint8_t code, std::uint8_t color, std::uint8_t firstRow) {
        board.write(1024, code);
        board.write(55296, color);
        board.write(0x2000 + code % 64 * 8, firstRow);
    }

    void showSprite(int sprite, int x, int y) {
        board.write(0xD000 + 2 * sprite, x + 24);
        board.write(0xD001 + 2 * sprite, y + 50);
        board.write(0xD015, board.read(0xD015) | 1 << sprite);
    }

    TestBoard board;
};

TEST_F(VicTest, DrawsTheTextModes) {
    putCharacter(1, 13, 0b00011011);
    EXPECT_EQ(pixels(-1, 0, 9), "E000DD0DD");
    EXPECT_EQ(pixels(0, -1), "EEEEEEEE");
    board.write(0xD016, 0x18);
    EXPECT_EQ(pixels(0, 0), "00112255");
    board.write(0xD016, 0x08);
    board.write(0xD011, 0x5B);
    putCharacter(129, 13, 0b00011011);
    EXPECT_EQ(pixels(0, 0), "222DD2DD");
}

TEST_F(VicTest, DrawsTheBitmapModes) {
    board.write(0xD011, 0x3B);
    board.write(1024, 0x47);
    board.write(55296, 9);
    board.write(0x2000, 0b00011011);
    EXPECT_EQ(pixels(0, 0), "77744744");
    board.write(0xD016, 0x18);
    EXPECT_EQ(pixels(0, 0), "00447799");
}

TEST_F(VicTest, ScrollsBehindANarrowerBorder) {
    putCharacter(1, 1, 0xFF);
    board.write(0xD016, 0x03);
    board.write(0xD011, 0x17);
    EXPECT_EQ(pixels(5, 4), "EE111100");
    EXPECT_EQ(pixels(5, 3), "EEEEEEEE");
    EXPECT_EQ(pixels(310, 4, 2), "0E");
}

TEST_F(VicTest, ReadsAnotherBank) {
    board.write(0xDD00, 0x96);
    board.write(0x4400, 1);
    board.write(0x6008, 0xF0);
    board.write(55296, 1);
    EXPECT_EQ(pixels(0, 0), "11110000");
}

TEST_F(VicTest, LetsASpriteBehindTheTextHideOneInFront) {
    putCharacter(1, 5, 0xF0);
    showSprite(1, 0, 0);
    EXPECT_EQ(pixels(0, 0), "22222222");
    showSprite(0, 2, 0);
    board.write(0xD01B, 1);
    EXPECT_EQ(pixels(0, 0), "22551111");
}

TEST_F(VicTest, ExpandsAMulticolorSprite) {
    showSprite(0, 0, 0);
    board.write(832, 0b00011011);
    board.write(0xD026, 7);
    for (const std::uint16_t address : {0xD017, 0xD01C, 0xD01D}) {
        board.write(address, 1);
    }
    EXPECT_EQ(pixels(0, 1, 16), "0000444411117777");
    EXPECT_EQ(pixels(47, 41, 2), "70");
    EXPECT_EQ(pixels(47, 42, 2), "00");
}

TEST_F(VicTest, LatchesCollisionsUntilTheyAreRead) {
    putCharacter(1, 1, 0x01);
    showSprite(0, 8, 0);
    showSprite(1, 32, 0);
    board.waitFor(cyclesPerFrame);
    EXPECT_EQ(board.read(0xD01E) | board.read(0xD01F), 0);

    showSprite(0, 7, 0);
    showSprite(1, 30, 20);
    board.write(0xD01A, 0x04);
    board.waitFor(cyclesPerFrame);
    EXPECT_EQ(board.read(0xD019) & 0x86, 0x86);
    EXPECT_EQ(board.peek(0xD01E), 3);
    EXPECT_EQ(board.read(0xD01E), 3);
    EXPECT_EQ(board.read(0xD01E), 0);
    EXPECT_EQ(board.read(0xD01F), 1);
}

TEST_F(VicTest, TakesFiveCyclesForEachLineOfASprite) {
    showSprite(0, 0, 10);
    board.charge(cyclesPerFrame - 25 * 43);
    board.catchUp();
    EXPECT_EQ(board.cycle(), cyclesPerFrame + 21 * 5);
}

TEST_F(VicTest, InterruptsAtALineBeyond255) {
    board.write(0xDC0D, 0x7F);
    board.write(0xD011, 0x9B);
    board.write(0xD012, 4);
    board.write(0xD01A, 1);
    board.cpu().status = 0;
    board.idle();
    EXPECT_EQ(board.read(0xD012), 4);
    EXPECT_EQ(board.read(0xD011), 0x9B);
    board.write(0xD019, 1);
    EXPECT_FALSE(board.irqSignaled());
}

TEST_F(VicTest, ShowsASinglePokeEverywhereAtOnce) {
    board.waitForLine(150);
    board.write(0xD021, 2);
    board.waitForLine(160);
    board.write(0xD021, 3);
    EXPECT_EQ(pixels(0, 0, 1) + pixels(0, 105, 1) + pixels(0, 199, 1), "333");
}

TEST_F(VicTest, ShowsASplitAtItsLineWhereverTheBeamIs) {
    // Waits for lines 100 and 200 in turn, and after each sets the background and sprite 0's Y from the line.
    const auto splitAt = [](std::uint8_t line) {
        return Bytes{0xA9, line, 0xCD, 0x12, 0xD0, 0xD0, 0xFB, 0xA2, 0x07, 0xCA,
                     0xD0, 0xFD, 0x8D, 0x21, 0xD0, 0x69, 0x09, 0x8D, 0x01, 0xD0};
    };
    board.load(0xC000, splitAt(100));
    board.load(0xC014, splitAt(200));
    board.load(0xC028, {0x4C, 0x00, 0xC0});
    showSprite(0, 100, 0);
    board.runFor(2 * cyclesPerFrame);
    for (int look = 0; look < 9; ++look) {
        board.runFor(cyclesPerFrame / 7);
        EXPECT_EQ(pixels(0, 49, 1) + pixels(0, 50, 1) + pixels(0, 149, 1) + pixels(0, 150, 1), "8448");
        EXPECT_EQ(pixels(100, 59, 1) + pixels(100, 60, 1) + pixels(100, 160, 1), "411");
    }
}

} // namespace
} // namespace tenprint::hardware
