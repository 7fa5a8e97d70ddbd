#pragma once

#include <cstdint>

namespace tenprint::hardware {

/// The 6510's registers.
struct CpuState {
    static constexpr std::uint8_t carry = 0x01;
    static constexpr std::uint8_t zero = 0x02;
    static constexpr std::uint8_t interruptDisable = 0x04;
    static constexpr std::uint8_t decimal = 0x08;
    static constexpr std::uint8_t breakCommand = 0x10; ///< Exists only in copies of the status on the stack.
    static constexpr std::uint8_t alwaysSet = 0x20;
    static constexpr std::uint8_t overflow = 0x40;
    static constexpr std::uint8_t negative = 0x80;

    std::uint16_t pc = 0;
    std::uint8_t a = 0;
    std::uint8_t x = 0;
    std::uint8_t y = 0;
    std::uint8_t sp = 0xFF;
    std::uint8_t status = alwaysSet;
    bool nmiPending = false;

    bool operator==(const CpuState&) const = default;
};

} // namespace tenprint::hardware
