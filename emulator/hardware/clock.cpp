#include "emulator/hardware/clock.h"

#include <algorithm>

namespace tenprint::hardware {
namespace {

constexpr Cycle haltLength = 43;
constexpr Cycle haltsPerFrame = 25;
constexpr Cycle cyclesPerTextRow = 8 * cyclesPerLine;
constexpr Cycle ticksPerFrame = cyclesPerFrame - haltsPerFrame * haltLength;

} // namespace

Cycle Clock::cycle() const {
    if (firstHalt == 0) {
        return ticks;
    }
    const std::uint64_t inFrame = ticks % ticksPerFrame;
    const Cycle halts =
        inFrame < firstHalt ? 0 : std::min(haltsPerFrame, (inFrame - firstHalt) / (cyclesPerTextRow - haltLength) + 1);
    return ticks / ticksPerFrame * cyclesPerFrame + inFrame + halts * haltLength;
}

std::uint64_t Clock::tickAt(Cycle when) const {
    if (firstHalt == 0 || when == never) {
        return when;
    }
    const Cycle frames = when / cyclesPerFrame;
    const Cycle inFrame = when - frames * cyclesPerFrame;
    const auto sinceFirst = static_cast<std::uint32_t>(
        std::clamp(inFrame, firstHalt, firstHalt + haltsPerFrame * cyclesPerTextRow) - firstHalt);
    const Cycle halted = (frames * haltsPerFrame + sinceFirst / cyclesPerTextRow) * haltLength;
    return when - halted - std::min(haltLength, sinceFirst % cyclesPerTextRow);
}

void Clock::setBadLines(bool displayEnabled, unsigned verticalScroll) {
    const Cycle now = cycle();
    firstHalt = displayEnabled ? (0x30 + verticalScroll) * cyclesPerLine + 11 : 0;
    ticks = tickAt(now);
}

} // namespace tenprint::hardware
