#pragma once

#include <cstdint>

/// What the KERNAL's work costs a real C64, in cycles of the processor alone.
namespace tenprint::kernal::cost {

using Cycles = std::uint32_t;

constexpr Cycles jump = 3;
constexpr Cycles vectorJump = 5;
constexpr Cycles smallRoutine = 15; ///< One that only moves a few registers.

constexpr Cycles chooseDevice = 22;
constexpr Cycles enterEditor = 59; ///< Saving and restoring the registers.
constexpr Cycles plainCharacter = 187;
constexpr Cycles shiftedCharacter = 168;
constexpr Cycles controlCode = 45;
constexpr Cycles newLine = 22;
constexpr Cycles sideways = 52;
constexpr Cycles colorSearch = 11; ///< For each color tried, from the last.
constexpr Cycles otherControlCode = 42;
constexpr Cycles nextLine = 33;
constexpr Cycles placeCursor = 86;
constexpr Cycles followLink = 15;
constexpr Cycles joinRow = 88;
constexpr Cycles shiftCell = 38;
constexpr Cycles editLine = 80;
constexpr Cycles clearRow = 1478;
constexpr Cycles moveRow = 1217;
constexpr Cycles relinkRow = 24;
constexpr Cycles scrollOnce = 70;
constexpr Cycles scroll = 94;
constexpr Cycles resetLinks = 480;
constexpr Cycles slowScroll = 460'000; ///< While CTRL is held.

constexpr Cycles noKey = 20;
constexpr Cycles setWaitingFlag = 3;
constexpr Cycles takeKey = 32;
constexpr Cycles shiftKey = 17; ///< For each key in the buffer.
constexpr Cycles echoKey = 45;
constexpr Cycles trailingSpace = 14;
constexpr Cycles acceptLine = 45;
constexpr Cycles readScreen = 126;
constexpr Cycles checkStop = 14;

constexpr Cycles enterInterrupt = 7;
constexpr Cycles dispatchInterrupt = 29;
constexpr Cycles advanceClock = 58;
constexpr Cycles cursorHidden = 6;
constexpr Cycles cursorWaits = 13;
constexpr Cycles cursorBlinks = 95;
constexpr Cycles cassetteMotor = 24;
constexpr Cycles scanNoKey = 69;
constexpr Cycles scanKeys = 1800;
constexpr Cycles acknowledge = 4;
constexpr Cycles leaveInterrupt = 22;
constexpr Cycles quietInterrupt = enterInterrupt + dispatchInterrupt + advanceClock + cursorHidden + cassetteMotor +
                                  scanNoKey + acknowledge + leaveInterrupt;

constexpr Cycles findFile = 70;
constexpr Cycles millisecond = 930;
/// A real 1541 takes some 2400 cycles for a byte. Nobody should have to wait for that.
constexpr Cycles serialByte = 60;

} // namespace tenprint::kernal::cost
