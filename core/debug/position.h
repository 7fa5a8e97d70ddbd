#pragma once

#include <compare>
#include <cstdint>
#include <limits>

namespace tenprint::debug {

/// Both languages tell time by a PAL C64's clock, so that "the true pace" means one thing.
constexpr std::uint64_t cyclesPerSecond = 985'248;
constexpr std::uint64_t never = std::numeric_limits<std::uint64_t>::max();

/// A point in a run. It needs the cycle as well as the step, since one INPUT or SYS can last for ever.
/// Neither number ever falls as a run goes on, and no two pause points share both.
struct Position {
    std::uint64_t step = 0; ///< Steps begun.
    std::uint64_t cycle = 0;

    auto operator<=>(const Position&) const = default;
};

} // namespace tenprint::debug
