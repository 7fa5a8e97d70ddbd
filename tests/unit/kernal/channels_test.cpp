#include "emulator/disk/file_system.h"
#include "emulator/kernal/devices.h"
#include "tests/unit/kernal/rig.h"

#include <gtest/gtest.h>

namespace tenprint::kernal {
namespace {

class KernalChannels : public testing::Test, public Rig {
protected:
    KernalChannels() { drive = disk::Drive(disk::formatted("TEST")); }

    IoError attempt(std::uint16_t routine, std::uint8_t a = 0, std::uint8_t x = 0, std::uint8_t y = 0) {
        call(routine, a, x, y);
        return carry() ? static_cast<IoError>(cpu.a) : IoError::None;
    }

    void describe(std::uint8_t number, std::uint8_t unit, std::uint8_t secondary, std::string_view name) {
        std::ranges::copy(name, &ram[0x200]);
        call(entry::setnam, static_cast<std::uint8_t>(name.size()), 0x00, 0x02);
        call(entry::setlfs, number, unit, secondary);
    }

    IoError open(std::uint8_t number, std::uint8_t unit, std::uint8_t secondary = 0, std::string_view name = {}) {
        describe(number, unit, secondary, name);
        return attempt(entry::open);
    }

    /// Three bytes from $C100.
    IoError save(std::string_view name, std::uint8_t unit = 8) {
        describe(1, unit, 0, name);
        ram[0xFC] = 0xC1;
        return attempt(entry::save, 0xFB, 0x03, 0xC1);
    }

    IoError load(std::string_view name, std::uint8_t secondary, bool verify = false) {
        describe(1, 8, secondary, name);
        return attempt(entry::load, verify ? 1 : 0, 0x01, 0x08);
    }
};

TEST_F(KernalChannels, SavesLoadsAndVerifies) {
    ram[0xC102] = 42;
    ram[address::messageMode] = 0x80;
    ASSERT_EQ(save("CODE"), IoError::None);
    ram[0xC102] = 0;
    ASSERT_EQ(load("CODE", 1, true), IoError::None);
    EXPECT_EQ(ram[address::status], status::endOfFile | status::mismatch);

    ASSERT_EQ(load("CODE", 1), IoError::None);
    EXPECT_EQ(ram[0xC102], 42);
    log.clear();
    ASSERT_EQ(load("C*", 0), IoError::None);
    EXPECT_EQ(ram[0x803], 42);
    EXPECT_EQ(cpu.x | cpu.y << 8, 0x804);
    EXPECT_EQ(log, "\rSEARCHING FOR C*\rLOADING");
}

TEST_F(KernalChannels, WritesAndReadsAFile) {
    ASSERT_EQ(open(2, 8, 2, "SCORES,S,W"), IoError::None);
    ASSERT_EQ(attempt(entry::chkout, 0, 2), IoError::None);
    print("ONE\rTWO\r");
    call(entry::clrchn);
    call(entry::close, 2);
    EXPECT_EQ(log, "");

    open(2, 8, 2, "SCORES");
    ASSERT_EQ(attempt(entry::chkin, 0, 2), IoError::None);
    EXPECT_EQ(readLine(), "ONE");
    EXPECT_EQ(ram[address::status], 0);
    EXPECT_EQ(readLine(), "TWO");
    EXPECT_EQ(ram[address::status], status::endOfFile);
}

TEST_F(KernalChannels, AMissingFileShowsInStatusAndOnTheErrorChannel) {
    EXPECT_EQ(load("NOTHING", 0), IoError::FileNotFound);
    ASSERT_EQ(open(2, 8, 2, "NOTHING"), IoError::None);
    call(entry::chkin, 0, 2);
    call(entry::getin);
    EXPECT_EQ(ram[address::status], 66);
    call(entry::clrchn);
    open(15, 8, 15);
    call(entry::chkin, 0, 15);
    EXPECT_EQ(readLine(), "62, FILE NOT FOUND,00,00");
}

TEST_F(KernalChannels, RefusesWhatIsNotThere) {
    EXPECT_EQ(save("X", 1), IoError::DeviceNotPresent);
    EXPECT_EQ(save("X", 9), IoError::DeviceNotPresent);
    EXPECT_EQ(save("X", 3), IoError::IllegalDeviceNumber);
    EXPECT_EQ(save(""), IoError::MissingFileName);
    EXPECT_EQ(open(1, 2), IoError::DeviceNotPresent);
    EXPECT_EQ(open(4, 4), IoError::None);
    EXPECT_EQ(attempt(entry::chkout, 0, 4), IoError::DeviceNotPresent);
    drive = {};
    EXPECT_EQ(load("X", 0), IoError::DeviceNotPresent);
}

TEST_F(KernalChannels, KeepsTheTableOfFiles) {
    for (std::uint8_t number = 1; number <= 10; ++number) {
        ASSERT_EQ(open(number, 0), IoError::None);
    }
    EXPECT_EQ(open(11, 0), IoError::TooManyFiles);
    EXPECT_EQ(open(5, 0), IoError::FileOpen);
    call(entry::close, 5);
    EXPECT_EQ(attempt(entry::chkin, 0, 5), IoError::FileNotOpen);
    EXPECT_EQ(attempt(entry::chkout, 0, 10), IoError::NotOutputFile);
}

TEST_F(KernalChannels, ReadsTheScreenAsADevice) {
    print("ON SCREEN\x13");
    open(1, 3);
    call(entry::chkin, 0, 1);
    EXPECT_EQ(readLine(), "ON SCREEN" + std::string(30, ' '));
}

} // namespace
} // namespace tenprint::kernal
