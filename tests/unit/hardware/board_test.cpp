#include "emulator/petscii/character_set.h"
#include "tests/unit/hardware/test_board.h"

#include <gmock/gmock.h>

namespace tenprint::hardware {
namespace {

TEST(Clock, HaltsForBadLinesAndConvertsBothWays) {
    Clock clock;
    clock.setBadLines(true, 3);
    Cycle previous = 0;
    for (clock.ticks = 1; previous < 2 * cyclesPerFrame; ++clock.ticks) {
        ASSERT_THAT(clock.cycle() - previous, testing::AnyOf(1, 44));
        ASSERT_EQ(clock.tickAt(previous + 1), clock.ticks);
        ASSERT_EQ(clock.tickAt(clock.cycle()), clock.ticks);
        previous = clock.cycle();
    }
    EXPECT_EQ(clock.tickAt(cyclesPerFrame), cyclesPerFrame - 25 * 43);
}

TEST(Board, GivesABlankScreensCyclesToTheProcessor) {
    TestBoard board;
    board.charge(cyclesPerFrame - 25 * 43);
    EXPECT_EQ(board.cycle(), cyclesPerFrame);
    board.write(0xD011, 0x0B);
    board.charge(cyclesPerFrame);
    EXPECT_EQ(board.cycle(), 2 * cyclesPerFrame);
}

TEST(Board, BanksByTheProcessorsPort) {
    TestBoard board;
    std::string seen;
    for (std::uint8_t lines = 0; lines < 8; ++lines) {
        board.write(1, lines);
        for (const std::uint16_t address : {0xA000, 0xD000, 0xE000}) {
            seen += board.isIo(address) ? 'I' : board.isRom(address) ? 'R' : '-';
        }
        seen += ' ';
    }
    EXPECT_EQ(seen, "--- -R- -RR RRR --- -I- -IR RIR ");
    board.write(1, 0x33);
    board.write(0xD00A, 7);
    EXPECT_EQ(board.read(0xD00A), petscii::characterSet()[0x0A]);
    board.write(1, 0x34);
    EXPECT_EQ(board.read(0xD00A), 7);
}

struct WriteLog : WriteListener {
    void written(std::uint16_t address, bool changed) override { writes.emplace_back(address, changed); }

    std::vector<std::pair<int, bool>> writes;
};

TEST(Board, ReportsWritesToFlaggedPagesOnly) {
    TestBoard board({0xEE, 0x01, 0x20, 0x8D, 0x02, 0x20, 0x8D, 0x00, 0x21, 0xEE, 0x05, 0xD8, 0x02});
    WriteLog log;
    board.setListener(PageFlag::Watched, &log);
    board.flagPage(0x20, PageFlag::Watched);
    board.flagPage(0xD8, PageFlag::Watched);
    board.runFor(100);
    board.reportWrites(0x1F00, 0x101);
    using testing::Pair;
    EXPECT_THAT(log.writes, testing::ElementsAre(Pair(0x2001, true), Pair(0x2002, false), Pair(0xD805, false),
                                                 Pair(0xD805, true), Pair(0x2000, true)));
}

TEST(Cia, InterruptsSixtyTimesASecond) {
    TestBoard board;
    board.cpu().status = 0;
    int count = 0;
    for (board.idle(cyclesPerSecond + 1000); board.irqPending(); board.idle(cyclesPerSecond + 1000)) {
        EXPECT_EQ(board.read(0xDC0D), 0x81);
        ++count;
    }
    EXPECT_EQ(count, 60);
}

TEST(Cia, ReadsBackTheSerialBusLines) {
    EXPECT_EQ(TestBoard().peek(0xDD00), 151);
}

TEST(Cia, MakesOneInterruptOfAllThatWereMissed) {
    TestBoard board;
    board.waitFor(100'000);
    board.acknowledgeTimer();
    EXPECT_FALSE(board.due());
    board.charge(board.processorCyclesUntilEvent());
    EXPECT_NEAR(board.cycle(), 7 * 16'422, 10);
}

TEST(Cia, CountsOneTimersUnderflowsWithTheOther) {
    Cia cia;
    for (const auto& [index, value] : {std::pair{Cia::TimerALow, 99},
                                       {Cia::TimerAHigh, 0},
                                       {Cia::TimerBLow, 9},
                                       {Cia::TimerBHigh, 0},
                                       {Cia::InterruptControl, 0x82},
                                       {Cia::ControlB, 0x49},
                                       {Cia::ControlA, 0x01}}) {
        cia.write(index, value, 0);
    }
    EXPECT_EQ(cia.nextInterrupt(), 1002);
    EXPECT_EQ(cia.read(Cia::TimerBLow, 550), 4);
    EXPECT_EQ(cia.read(Cia::InterruptControl, 1001), 0x01);
    EXPECT_EQ(cia.read(Cia::InterruptControl, 1002), 0x83);
    EXPECT_EQ(cia.read(Cia::ControlB, 1002), 0x48) << "A one-shot timer stops.";
}

TEST(Cia, KeepsTheTimeOfDayPastNoonAndHoldsItWhileItIsRead) {
    Cia cia;
    for (const auto& [index, value] : {std::pair{Cia::ControlA, 0x80},
                                       {Cia::ControlB, 0x80},
                                       {Cia::Hours, 0x92},
                                       {Cia::ControlB, 0},
                                       {Cia::InterruptControl, 0x84},
                                       {Cia::Hours, 0x11},
                                       {Cia::Minutes, 0x59},
                                       {Cia::Seconds, 0x58},
                                       {Cia::Tenths, 0}}) {
        cia.write(index, value, 0);
    }
    EXPECT_EQ(cia.nextInterrupt(), 2 * cyclesPerSecond);
    EXPECT_EQ(cia.read(Cia::Hours, 3 * cyclesPerSecond), 0x92);
    EXPECT_TRUE(cia.interrupting());
    EXPECT_EQ(cia.read(Cia::Seconds, 20 * cyclesPerSecond), 0x01);
    cia.read(Cia::Tenths, 20 * cyclesPerSecond);
    EXPECT_EQ(cia.read(Cia::Seconds, 20 * cyclesPerSecond), 0x18);
}

TEST(Cia, ShowsKeysInTheMatrixAndTheJoystickInBothPorts) {
    TestBoard board;
    constexpr int keyA = 10;
    board.holdKeys(1 << keyA, 0b10001);
    EXPECT_EQ(board.read(0xDC00), 0x6E);
    EXPECT_EQ(board.read(0xDC01), 0xEE);
    board.write(0xDC00, 0xFD);
    EXPECT_EQ(board.read(0xDC01), 0xFB) << "A scan of the keyboard sees no joystick.";
}

} // namespace
} // namespace tenprint::hardware
