#pragma once

#include "emulator/hardware/board.h"
#include "emulator/kernal/addresses.h"
#include "emulator/kernal/costs.h"
#include "emulator/kernal/host.h"
#include "emulator/kernal/state.h"

#include <cstring>
#include <utility>

namespace tenprint::kernal {

/// What every part of the KERNAL works on: its variables in RAM, and the bill for the call under way.
class Workspace {
public:
    Workspace(hardware::Board& board, KernalState& state, Host& host)
        : board_(board), ram_(board.ram()), state_(state), host_(host) {}

    hardware::Board& board() const { return board_; }
    KernalState& state() const { return state_; }
    Host& host() const { return host_; }

    std::uint8_t get(std::uint16_t address) const { return ram_[address]; }
    std::uint16_t word(std::uint16_t address) const { return get(address) | get(address + 1) << 8; }
    /// Keeps the low eight bits.
    void set(std::uint16_t address, int value) { board_.store(address, static_cast<std::uint8_t>(value)); }
    void setWord(std::uint16_t address, int value) {
        if (board_.hasListener(address) || board_.hasListener(address + 1)) [[unlikely]] {
            set(address, value);
            set(address + 1, value >> 8);
            return;
        }
        // In one piece, or else reading the word back would wait for both stores to finish.
        const std::array bytes{static_cast<std::uint8_t>(value), static_cast<std::uint8_t>(value >> 8)};
        std::memcpy(&ram_[address], bytes.data(), bytes.size());
    }
    /// Gives the new value.
    std::uint8_t add(std::uint16_t address, int amount) {
        const auto sum = static_cast<std::uint8_t>(get(address) + amount);
        set(address, sum);
        return sum;
    }

    void charge(cost::Cycles cycles) { cycles_ += cycles; }
    cost::Cycles takeCycles() { return std::exchange(cycles_, 0); }

private:
    hardware::Board& board_;
    hardware::Ram& ram_;
    KernalState& state_;
    Host& host_;
    cost::Cycles cycles_ = 0;
};

} // namespace tenprint::kernal
