#include "tests/unit/kernal/rig.h"

#include <gtest/gtest.h>
#include <rapidcheck.h>

namespace tenprint::kernal {
namespace {

const std::string down = "\x11";
const std::string up = "\x91";
const std::string left = "\x9D";
const std::string home = "\x13";
const std::string erase = "\x14";
const std::string insert = "\x94";

class Editor : public testing::Test, public Rig {};

TEST_F(Editor, PrintsInColorAndReverse) {
    print("A\x1C\x12Z\rZ");
    EXPECT_EQ(ram[screen], 1);
    EXPECT_EQ(state->colorRam[0], 14);
    EXPECT_EQ(ram[screen + 1], 26 + 0x80);
    EXPECT_EQ(state->colorRam[1], 2);
    EXPECT_EQ(ram[screen + 40], 26);
    EXPECT_EQ(log, "A\x1C\x12Z\rZ");
}

TEST_F(Editor, SwitchesCharacterSets) {
    print("\x0E");
    EXPECT_EQ(board.peek(0xD018), 23);
    print("\x8E");
    EXPECT_EQ(board.peek(0xD018), 21);
}

TEST_F(Editor, ShowsControlCodesBetweenQuotes) {
    print('"' + down + '"' + down);
    EXPECT_EQ(ram[screen + 1], 0x91);
    EXPECT_EQ(cursor(), std::pair(1, 3));
}

TEST_F(Editor, InsertsAndDeletes) {
    print("MZE" + left + left + insert + "A");
    EXPECT_EQ(row(0), "MAZE");
    print(erase + erase + erase);
    EXPECT_EQ(row(0), "ZE");
}

TEST_F(Editor, ScrollsAWholeLogicalLineAway) {
    print(std::string(41, 'X') + "\rNEXT" + std::string(23, '\r'));
    EXPECT_EQ(row(0), "NEXT");
    EXPECT_EQ(cursor(), std::pair(23, 0));
}

TEST_F(Editor, TypingPastTheEdgeInsertsARowAndPrintingDoesNot) {
    print("\rBELOW" + home + std::string(41, 'P'));
    EXPECT_EQ(row(1), "PELOW");

    print("\x93\rBELOW" + home);
    keys = std::string(41, 'T') + '\r';
    EXPECT_EQ(readLine(), std::string(41, 'T'));
    EXPECT_EQ(row(2), "BELOW");
}

TEST_F(Editor, ReadsTheScreenAfterThePrompt) {
    print("NAME? OLD" + left + left + left);
    keys = "A\r";
    EXPECT_EQ(readLine(), "ALD");

    print("\rAGAIN? ");
    keys += '\r';
    EXPECT_EQ(readLine(), "");
}

TEST_F(Editor, ReadsAnotherLineWhole) {
    print("10 REM\r? ");
    keys = up + '\r';
    EXPECT_EQ(readLine(), "10 REM");
}

TEST_F(Editor, WaitsForKeysWithABlinkingCursor) {
    ASSERT_EQ(call(entry::chrin), TrapResult::Kind::Waiting);
    EXPECT_EQ(kernal.trap().cycles, 0U);
    for (int jiffy = 0; jiffy < 12; ++jiffy) {
        kernal.stockInterrupt();
    }
    EXPECT_EQ(ram[screen], 0xA0);

    kernal.typeKey(0x1D);
    kernal.typeKey('A');
    kernal.typeKey('\r');
    ASSERT_EQ(goOn(), TrapResult::Kind::Done);
    EXPECT_EQ(cpu.pc, caller);
    EXPECT_EQ(ram[screen], ' ');
    EXPECT_EQ(readLine(), "A");
}

TEST_F(Editor, TellsWhereWatchedCellsCameFrom) {
    print(std::string(24, '\r'));
    watch(0x04);
    watch(0xD8);
    print("\r");
    EXPECT_EQ(sources.at(screen + 5), screen + 45);
    EXPECT_EQ(sources.at(0xD805), 0xD805 + 40);
    EXPECT_FALSE(sources.contains(0x500));

    print(home + insert);
    EXPECT_EQ(sources.at(screen + 5), screen + 4);
    EXPECT_FALSE(sources.contains(screen));
}

TEST_F(Editor, FollowsTheScreenToAnotherPage) {
    ram[address::screenPage] = 0xC4;
    print("\x93"
          "A");
    EXPECT_EQ(ram[0xC400], 1);
    EXPECT_EQ(ram[screen], ' ');
}

TEST_F(Editor, RowsPastTheScreenLeaveTheMemoryBehindItAlone) {
    constexpr std::uint16_t clearRow = 0xE9FF;
    for (const std::uint8_t row : {25, 26, 51}) {
        call(entry::plot, 0, row, 30);
        print("TOO LOW" + home);
        call(clearRow, 0, row);
    }
    EXPECT_EQ(std::count(&ram[screen + 1000], &ram[screen + 1300], 0), 300);
}

TEST(EditorProperty, WatchingChangesNothingAndTheCursorStaysOnTheScreen) {
    EXPECT_TRUE(rc::check([] {
        const auto byte = rc::gen::oneOf(rc::gen::resize(100, rc::gen::arbitrary<char>()),
                                         rc::gen::elementOf(std::string("XXXX\r\x11\x91\x1D\x9D\x14\x94")));
        const std::string text = std::string(22, '\r') + *rc::gen::container<std::string>(400, byte);
        Rig plain;
        Rig watched;
        for (const std::uint8_t page : {0x00, 0x05, 0xDB}) {
            watched.watch(page);
        }
        plain.print(text);
        watched.print(text);
        RC_ASSERT(static_cast<bool>(plain.ram == watched.ram && plain.state->colorRam == watched.state->colorRam));
        RC_ASSERT(plain.cursor().first < 25);
    }));
}

TEST(EditorProperty, PrintingInRunsIsPrintingByteByByte) {
    EXPECT_TRUE(rc::check([] {
        const auto byte =
            rc::gen::weightedOneOf<std::uint8_t>({{1, rc::gen::resize(100, rc::gen::arbitrary<std::uint8_t>())},
                                                  {2, rc::gen::element<std::uint8_t>('\r', '"', 0x12, 0x94, 0x9D)},
                                                  {30, rc::gen::element<std::uint8_t>('X', ' ', 0xCD, 0x1D)}});
        const auto text = *rc::gen::container<std::vector<std::uint8_t>>(1500, byte);
        Rig singly;
        Rig inRuns;
        std::int64_t cycles = 0;
        for (const std::uint8_t each : text) {
            cycles += singly.kernal.print(each);
        }
        for (std::span rest(text); !rest.empty();) {
            const Kernal::Printed run = inRuns.kernal.printRun(rest);
            cycles -= run.count != 0 ? run.cycles : inRuns.kernal.print(rest.front());
            rest = rest.subspan(std::max(run.count, 1U));
        }
        RC_ASSERT(cycles == 0);
        RC_ASSERT(singly.log == inRuns.log);
        RC_ASSERT(static_cast<bool>(singly.ram == inRuns.ram && singly.state->colorRam == inRuns.state->colorRam));
    }));
}

TEST(EditorProperty, SurvivesAnyPokes) {
    EXPECT_TRUE(rc::check([] {
        const auto byte = rc::gen::resize(100, rc::gen::arbitrary<std::uint8_t>());
        Rig rig;
        for (int round = 0; round < 20; ++round) {
            rig.ram[round % 5 == 0 ? address::screenPage : 0xC5 + *byte % 0x30] = *byte;
            rig.print("X\x94\x11\x14\x9D\x91\r");
        }
        rig.kernal.switchOn();
        rig.print("FINE");
        RC_ASSERT(rig.row(0) == "FINE");
    }));
}

} // namespace
} // namespace tenprint::kernal
