#pragma once

#include "emulator/kernal/keyboard.h"

// The stock interrupt comes every few statements, and nearly always only counts a jiffy.

namespace tenprint::kernal {

constexpr std::uint8_t cassetteMotorOff = 0x20;
constexpr std::uint16_t timerInterruptControl = 0xDC0D;

/// Writes only the bytes that a carry reaches. `jiffies` is at least 1.
inline void countJiffies(hardware::Board& board, std::uint64_t jiffies) {
    // The day has one jiffy too many: the clock shows 24:00:00 before it starts again.
    constexpr std::uint32_t last = 24 * 60 * 60 * 60;
    constexpr std::uint16_t clock = address::jiffyClock;
    const hardware::Ram& ram = board.ram();
    if (ram[clock] < last >> 16 && ram[clock + 2] + jiffies <= 0xFF) [[likely]] {
        board.store(clock + 2, ram[clock + 2] + jiffies);
        return;
    }
    const std::uint32_t before = ram[clock] << 16 | ram[clock + 1] << 8 | ram[clock + 2];
    const bool wraps = before + jiffies > last;
    const auto after =
        static_cast<std::uint32_t>(wraps ? (std::min(before, last) + jiffies) % (last + 1) : before + jiffies);
    board.store(clock + 2, after);
    if (wraps || (before ^ after) > 0xFF) {
        board.store(clock + 1, after >> 8);
        if (wraps || (before ^ after) > 0xFFFF) {
            board.store(clock, after >> 16);
        }
    }
}

/// Whether Kernal::stockInterrupt() would change nothing but the clock and the timer, at the cost of
/// cost::quietInterrupt.
inline bool interruptIsQuiet(const hardware::Board& board, const KernalState& state) {
    const hardware::BoardState& chips = board.state();
    return chips.ram[address::cursorHidden] != 0 && (chips.ram[1] & cassetteMotorOff) != 0 &&
           board.isIo(timerInterruptControl) && chips.heldKeys == 0 && Keyboard::showsNoKey(chips.ram) &&
           Keyboard::selectsStopKey(chips) && state.stopJiffies == 0 &&
           (chips.ram[address::stopKeyRow] ^ chips.joystick) == 0xFF;
}

} // namespace tenprint::kernal
