#include "emulator/hardware/instructions.h"
#include "tests/unit/hardware/test_board.h"

#include <gmock/gmock.h>
#include <rapidcheck.h>

#include <cstring>

namespace tenprint::hardware {
namespace {

constexpr std::uint8_t jam = 0x02;

struct Example {
    const char* name;
    Bytes code;
    std::uint8_t a;
    std::uint8_t flags; ///< Of N, V, Z and C.
    Cycle cycles;
};

TEST(Cpu, GivesTheResultsFlagsAndCyclesOfThe6510) {
    const std::vector<Example> examples{
        {"ADC overflows", {0xA9, 0x7F, 0x69, 0x01}, 0x80, 0xC0, 4},
        {"SBC borrows", {0x38, 0xA9, 0x00, 0xE9, 0x01}, 0xFF, 0x80, 6},
        {"decimal 99+1 is 00, with Z and N from before the correction", {0xF8, 0xA9, 0x99, 0x69, 0x01}, 0x00, 0x81, 6},
        {"decimal 10-1", {0xF8, 0x38, 0xA9, 0x10, 0xE9, 0x01}, 0x09, 0x01, 8},
        {"BIT sets N, V and Z at once", {0xA9, 0xC0, 0x85, 0x02, 0xA9, 0x01, 0x24, 0x02}, 0x01, 0xC2, 10},
        {"a read across a page", {0xA2, 0xFF, 0xBD, 0x01, 0x20}, 0x00, 0x02, 7},
        {"a read within a page", {0xA2, 0xFE, 0xBD, 0x01, 0x20}, 0x00, 0x02, 6},
        {"an index wraps in the zero page", {0xA2, 0xFF, 0xB5, 0x01}, 0x2F, 0x00, 6},
        {"a branch taken twice", {0xA2, 0x03, 0xCA, 0xD0, 0xFD}, 0x00, 0x02, 16},
        {"PHP pushes B", {0x08, 0x68}, 0x34, 0x00, 7},
        {"LAX", {0xA7, 0x01, 0xE8, 0x8A}, 0x38, 0x00, 7},
        {"DCP", {0xA9, 0xFF, 0xC7, 0x02}, 0xFF, 0x03, 7},
        {"ISC", {0x38, 0xA9, 0x05, 0xE7, 0x02}, 0x04, 0x01, 9},
        {"SAX", {0xA9, 0x3C, 0xA2, 0x0F, 0x87, 0x02, 0xA5, 0x02}, 0x0C, 0x00, 10},
        {"ARR", {0x38, 0xA9, 0xFF, 0x6B, 0x80}, 0xC0, 0xC1, 6},
        {"SBX", {0xA9, 0x0F, 0xA2, 0x3C, 0xCB, 0x02, 0x8A}, 0x0A, 0x01, 8},
    };
    for (const Example& example : examples) {
        SCOPED_TRACE(example.name);
        TestBoard board(example.code);
        while (board.cpu().pc < TestBoard::codeAddress + example.code.size()) {
            ASSERT_TRUE(board.stepCpu());
        }
        EXPECT_EQ(board.cpu().a, example.a);
        EXPECT_EQ(board.cpu().status & 0xC3, example.flags);
        EXPECT_EQ(board.cycle(), example.cycles);
    }
}

TEST(Cpu, AddsAllPairsOfDecimalNumbers) {
    TestBoard board({0x65, 0x02});
    const auto bcd = [](int number) { return static_cast<std::uint8_t>(number / 10 % 10 << 4 | number % 10); };
    for (int pair = 0; pair < 10'000; ++pair) {
        board.cpu() = {.pc = TestBoard::codeAddress, .a = bcd(pair / 100), .status = 0x2C};
        board.ram()[2] = bcd(pair % 100);
        board.stepCpu();
        const int sum = pair / 100 + pair % 100;
        ASSERT_EQ(board.cpu().a, bcd(sum));
        ASSERT_EQ(board.cpu().status & CpuState::carry, sum / 100);
    }
}

TEST(Cpu, TakesAnIndirectJumpsAddressFromOnePage) {
    TestBoard board({0x6C, 0xFF, 0x20});
    board.load(0x20FF, {0x34, 0x99});
    board.load(0x2000, {0x12});
    board.stepCpu();
    EXPECT_EQ(board.cpu().pc, 0x1234);
}

TEST(Cpu, StopsAtEachOfTheTwelveJams) {
    int jams = 0;
    for (int opcode = 0; opcode < 256; ++opcode) {
        if (mnemonic(instructions[opcode].operation) == "JAM") {
            TestBoard board({0xEA, static_cast<std::uint8_t>(opcode)});
            EXPECT_EQ(board.runFor(100), CpuStop::Jammed);
            EXPECT_EQ(board.cpu().pc, TestBoard::codeAddress + 1);
            ++jams;
        }
    }
    EXPECT_EQ(jams, 12);
}

TEST(Cpu, TrapsInRomButNotInTheRamBelowIt) {
    TestBoard board({0x20, 0xD2, 0xFF});
    board.write(0xFFD2, jam);
    EXPECT_EQ(board.runFor(100), CpuStop::Trap);
    EXPECT_EQ(board.cpu().pc, 0xFFD2);
    board.write(1, 0x35);
    EXPECT_EQ(board.runFor(100), CpuStop::Jammed);
}

TEST(Cpu, RunsOneMoreInstructionAfterCliBeforeAnInterrupt) {
    TestBoard board({0x58, 0xE8, 0xE8, jam});
    board.waitFor(20'000);
    EXPECT_EQ(board.runFor(100), CpuStop::Trap);
    EXPECT_EQ(board.cpu().pc, 0xFF48);
    EXPECT_EQ(board.cpu().x, 1);
    EXPECT_EQ(board.pull() & (CpuState::breakCommand | CpuState::interruptDisable), 0);
}

TEST(Cpu, TakesOneNmiUntilTheChipIsAcknowledged) {
    TestBoard board({0x4C, 0x00, 0xC0});
    board.handleInterrupts(0xC100, {0xE8, 0x40});
    for (const auto& [address, value] : {std::pair{0xDD04, 100}, {0xDD05, 0}, {0xDD0D, 0x81}, {0xDD0E, 0x11}}) {
        board.write(address, value);
    }
    board.runFor(1000);
    EXPECT_EQ(board.cpu().x, 1);
    board.read(0xDD0D);
    board.runFor(1000);
    EXPECT_EQ(board.cpu().x, 2);
}

struct AddressLog : InstructionHook {
    bool beforeInstruction(std::uint16_t address) override {
        addresses.push_back(address);
        return address == stopAt;
    }

    std::vector<std::uint16_t> addresses;
    std::uint16_t stopAt = 0;
};

TEST(Cpu, ReportsEachArrivalOnce) {
    TestBoard board({0xEA, 0xEA, 0xEA, 0x4C, 0xD2, 0xFF});
    AddressLog log;
    log.stopAt = 0xC002;
    EXPECT_EQ(board.runFor(100, &log), CpuStop::Hook);
    EXPECT_EQ(board.runFor(100, &log), CpuStop::Trap);
    EXPECT_THAT(log.addresses, testing::ElementsAre(0xC001, 0xC002, 0xC003));
}

/// A loop that reads and writes the chips at random, with interrupts allowed.
Bytes chipExercise() {
    const auto byte = rc::gen::resize(100, rc::gen::arbitrary<std::uint8_t>());
    const auto address = rc::gen::resize(
        100, rc::gen::oneOf(rc::gen::inRange(0xD000, 0xD020), rc::gen::element(0xD011, 0xD012, 0xD015, 0xD01A),
                            rc::gen::inRange(0xD40E, 0xD41D), rc::gen::inRange(0xDC04, 0xDC10),
                            rc::gen::inRange(0xDD04, 0xDD10)));
    Bytes code{0x58};
    for (int count = 0; count < 40; ++count) {
        const int where = *address;
        code.insert(code.end(), {0x69, *byte, *rc::gen::element<std::uint8_t>(0x8D, 0x8D, 0x4D, 0xEE),
                                 static_cast<std::uint8_t>(where), static_cast<std::uint8_t>(where >> 8), 0xA2, *byte,
                                 0xCA, 0xD0, 0xFD});
    }
    code.insert(code.end(), {0x4C, 0x00, 0xC0});
    return code;
}

TEST(Board, EndsInTheSameBytesHoweverItIsSlicedWatchedOrRestored) {
    EXPECT_TRUE(rc::check([] {
        constexpr Cycle end = 4 * cyclesPerFrame;
        TestBoard whole(chipExercise());
        whole.handleInterrupts(0xCF00, {0xC8, 0x0E, 0x19, 0xD0, 0x2C, 0x0D, 0xDC, 0x40});
        std::fill_n(&whole.ram()[2], 62, 0x5A);
        auto state = std::make_unique<BoardState>(whole.state());
        whole.runFor(end);

        const Cycle slice = *rc::gen::resize(100, rc::gen::inRange(1, 3000));
        for (int count = 0; state->clock.cycle() < end; ++count) {
            Board board(*state);
            AddressLog log;
            board.peek(0xD41B);
            board.peek(0xDC0D);
            board.setLimit(std::min(end, board.cycle() + slice));
            board.runCpu(count % 3 == 0 ? &log : nullptr);
        }
        RC_ASSERT(std::memcmp(state.get(), &whole.state(), sizeof(BoardState)) == 0);
    }));
}

} // namespace
} // namespace tenprint::hardware
