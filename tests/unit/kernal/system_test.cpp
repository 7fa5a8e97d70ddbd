#include "emulator/petscii/keyboard.h"
#include "tests/unit/kernal/rig.h"

#include <gtest/gtest.h>

namespace tenprint::kernal {
namespace {

class KernalSystem : public testing::Test, public Rig {};

TEST_F(KernalSystem, BuffersTenKeys) {
    for (const char key : std::string("ABCDEFGHIJK")) {
        kernal.typeKey(key);
    }
    std::string got;
    for (call(entry::getin); cpu.a != 0; call(entry::getin)) {
        got.push_back(static_cast<char>(cpu.a));
    }
    EXPECT_EQ(got, "ABCDEFGHIJ");
    EXPECT_NE(cpu.status & hardware::CpuState::zero, 0);
}

TEST_F(KernalSystem, ShowsHeldKeysWithoutTypingThem) {
    board.holdKeys(std::uint64_t{1} << 10 | std::uint64_t{1} << petscii::leftShiftScanCode, 0);
    kernal.stockInterrupt();
    EXPECT_EQ(ram[197], 10);
    EXPECT_EQ(ram[653], 1);
    EXPECT_EQ(ram[198], 0);
    board.holdKeys(0, 0);
    kernal.stockInterrupt();
    EXPECT_EQ(ram[197], 64);
}

TEST_F(KernalSystem, ATapOnStopIsNoticedOnceOrWearsOff) {
    kernal.pressStop();
    kernal.stockInterrupt();
    EXPECT_TRUE(kernal.takeStop());
    EXPECT_FALSE(kernal.takeStop());

    kernal.pressStop();
    for (int jiffy = 0; jiffy < 30; ++jiffy) {
        kernal.stockInterrupt();
    }
    EXPECT_FALSE(kernal.takeStop());
}

TEST_F(KernalSystem, APokeSwitchesStopOff) {
    ram[808] = 239;
    kernal.pressStop();
    ASSERT_EQ(call(entry::stop), TrapResult::Kind::Done);
    EXPECT_EQ(cpu.pc, caller);
    EXPECT_EQ(cpu.status & hardware::CpuState::zero, 0);
}

TEST_F(KernalSystem, TheClockStartsAgainAfterADay) {
    call(entry::settim, 0xFF, 0x19, 0x4F);
    kernal.stockInterrupt();
    call(entry::rdtim);
    EXPECT_EQ(std::tuple(cpu.y, cpu.x, cpu.a), std::tuple(0x4F, 0x1A, 0));
    kernal.stockInterrupt();
    call(entry::rdtim);
    EXPECT_EQ(std::tuple(cpu.y, cpu.x, cpu.a), std::tuple(0, 0, 0));
}

TEST_F(KernalSystem, AnInterruptThroughTheTrapsIsTheStockInterrupt) {
    Rig native;
    cpu = {caller, 1, 2, 3};
    const hardware::CpuState before = cpu;
    board.enterInterrupt();
    constexpr unsigned processorsOwnCycles = 7;
    EXPECT_EQ(kernal.trap().cycles + processorsOwnCycles, native.kernal.stockInterrupt());
    EXPECT_EQ(cpu, before);
    EXPECT_EQ(ram[162], 1);
}

TEST_F(KernalSystem, FollowsVectorsIntoRam) {
    ram[address::printVector] = 0x3C;
    ram[address::printVector + 1] = 0x03;
    EXPECT_EQ(call(entry::chrout, 'A'), TrapResult::Kind::Done);
    EXPECT_EQ(cpu.pc, 0x033C);
    EXPECT_EQ(log, "");
}

TEST_F(KernalSystem, VectorsInACircleTakeTime) {
    ram[address::printVector] = 0xD2;
    ram[address::printVector + 1] = 0xFF;
    cpu.pc = entry::chrout;
    EXPECT_GT(kernal.trap().cycles, 0U);
    EXPECT_EQ(cpu.pc, entry::chrout);
}

TEST_F(KernalSystem, KnowsTheWholeJumpTableAndNothingBetween) {
    for (std::uint16_t routine = entry::cint; routine <= entry::iobase; routine += 3) {
        Rig rig;
        rig.keys = "\r";
        EXPECT_EQ(rig.call(routine, 0, 0, 0xC0), TrapResult::Kind::Done) << routine;
        EXPECT_EQ(rig.cpu.pc, caller) << routine;
        EXPECT_EQ(rig.call(routine + 1), TrapResult::Kind::Unknown) << routine;
    }
}

TEST_F(KernalSystem, PlotsIntoTheSecondRowOfALine) {
    print(std::string(50, 'X'));
    call(entry::plot, 0, 1, 5);
    EXPECT_EQ(std::pair(int{cpu.x}, int{cpu.y}), std::pair(1, 45));
    print("O");
    EXPECT_EQ(row(1), "XXXXXOXXXX");
}

TEST_F(KernalSystem, ABreakInstructionSetsThingsRightAndGoesToBasic) {
    print("\x05GONE");
    ram[address::irqVector] = 0;
    cpu.pc = routine::breakInstruction;
    kernal.trap();
    EXPECT_EQ(cpu.pc, routine::basicWarmStart);
    EXPECT_EQ(row(0), "");
    EXPECT_EQ(ram[address::irqVector], 0x31);
}

TEST(KernalTables, HoldWhatProgramsLookUp) {
    const auto rom = std::make_unique<hardware::Rom>();
    addTables(*rom);
    EXPECT_EQ(rom->bytes[0xECF0 + 7], 280 - 256);
    EXPECT_EQ(rom->bytes[0xEB81 + 10], 'A');
    EXPECT_EQ(rom->bytes[0xE8DA + 1], 5);
}

} // namespace
} // namespace tenprint::kernal
