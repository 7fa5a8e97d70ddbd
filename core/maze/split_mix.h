#pragma once

#include <cstdint>

namespace tenprint::maze {

/// SplitMix64. Runs and generated levels depend on its exact outputs.
struct SplitMix {
    std::uint64_t state = 1;

    constexpr std::uint64_t next() {
        state += 0x9E37'79B9'7F4A'7C15;
        std::uint64_t mixed = (state ^ (state >> 30)) * 0xBF58'476D'1CE4'E5B9;
        mixed = (mixed ^ (mixed >> 27)) * 0x94D0'49BB'1331'11EB;
        return mixed ^ (mixed >> 31);
    }

    /// The next output modulo a bound of at least 1.
    constexpr std::uint64_t below(std::uint64_t bound) {
        return (bound & (bound - 1)) == 0 ? next() & (bound - 1) : next() % bound;
    }

    bool operator==(const SplitMix&) const = default;
};

} // namespace tenprint::maze
