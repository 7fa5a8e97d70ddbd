#pragma once

#include "emulator/hardware/board.h"

#include <algorithm>
#include <vector>

namespace tenprint::hardware {

using Bytes = std::vector<std::uint8_t>;

/// A board as at READY., with interrupts masked and the processor at `codeAddress`.
class TestBoard : private std::unique_ptr<BoardState>, public Board {
public:
    static constexpr std::uint16_t codeAddress = 0xC000;

    explicit TestBoard(const Bytes& code = {}) : unique_ptr(std::make_unique<BoardState>()), Board(**this) {
        setUpChips();
        load(codeAddress, code);
        cpu().pc = codeAddress;
        cpu().status |= CpuState::interruptDisable;
    }

    void load(std::uint16_t address, const Bytes& bytes) { std::ranges::copy(bytes, &ram()[address]); }

    /// Banks the ROMs out, so that both kinds of interrupt go straight to a handler, and stops the timer's.
    void handleInterrupts(std::uint16_t address, const Bytes& handler) {
        write(1, 0x35);
        write(0xDC0D, 0x7F);
        load(address, handler);
        for (const std::uint16_t vector : {0xFFFA, 0xFFFE}) {
            load(vector, {static_cast<std::uint8_t>(address), static_cast<std::uint8_t>(address >> 8)});
        }
    }

    CpuStop runFor(Cycle cycles, InstructionHook* hook = nullptr) {
        setLimit(cycle() + cycles);
        const CpuStop stop = runCpu(hook);
        setLimit(never);
        return stop;
    }

    void waitFor(Cycle cycles) { idle(cycle() + cycles); }

    /// Until late in that line of the next frame that has it ahead.
    void waitForLine(unsigned line) {
        const Cycle target = line * cyclesPerLine + 58;
        waitFor((target + cyclesPerFrame - cycle() % cyclesPerFrame) % cyclesPerFrame);
    }
};

} // namespace tenprint::hardware
