#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>

namespace tenprint::hardware {

using Cycle = std::uint64_t;

constexpr Cycle never = std::numeric_limits<Cycle>::max();
constexpr Cycle cyclesPerSecond = 985'248;
constexpr Cycle cyclesPerLine = 63;
constexpr Cycle linesPerFrame = 312;
constexpr Cycle cyclesPerFrame = cyclesPerLine * linesPerFrame;

/// A PAL C64's time. On 25 "bad lines" of each frame the VIC-II halts the processor while it fetches a row of text.
/// The clock counts only *ticks*, the cycles outside those halts, and works out the cycle when asked. Spending time
/// is therefore one addition, however many bad lines it crosses.
struct Clock {
    static constexpr Cycle haltLength = 43;
    static constexpr Cycle haltsPerFrame = 25;
    static constexpr Cycle cyclesPerTextRow = 8 * cyclesPerLine;
    static constexpr Cycle ticksPerFrame = cyclesPerFrame - haltsPerFrame * haltLength;

    std::uint64_t ticks = 0;
    std::uint64_t firstHalt = 0; ///< The cycle within a frame at which the first halt begins; 0 for none.

    Cycle cycle() const;
    /// The first tick at or after a cycle.
    std::uint64_t tickAt(Cycle when) const;
    /// Keeps the cycle, unless that falls into a new halt: then it moves to the halt's end.
    void setBadLines(bool displayEnabled, unsigned verticalScroll);
};

inline std::uint64_t Clock::tickAt(Cycle when) const {
    if (firstHalt == 0 || when == never) [[unlikely]] {
        return when;
    }
    const Cycle frames = when / cyclesPerFrame;
    const auto sinceFirst = static_cast<std::int64_t>(when - frames * cyclesPerFrame - firstHalt);
    const auto amongHalts =
        static_cast<std::uint32_t>(std::clamp<std::int64_t>(sinceFirst, 0, haltsPerFrame * cyclesPerTextRow));
    const std::uint32_t rows = amongHalts / std::uint32_t{cyclesPerTextRow};
    return when - (frames * haltsPerFrame + rows) * haltLength -
           std::min(haltLength, amongHalts - rows * cyclesPerTextRow);
}

} // namespace tenprint::hardware
