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
    const Cycle inFrame = when % cyclesPerFrame;
    Cycle halted = 0;
    if (inFrame > firstHalt) {
        const Cycle sinceFirst = inFrame - firstHalt;
        halted = std::min(haltsPerFrame * haltLength, sinceFirst / cyclesPerTextRow * haltLength +
                                                          std::min(haltLength, sinceFirst % cyclesPerTextRow));
    }
    return when / cyclesPerFrame * ticksPerFrame + inFrame - halted;
}

void Clock::setBadLines(bool displayEnabled, unsigned verticalScroll) {
    const Cycle now = cycle();
    firstHalt = displayEnabled ? (0x30 + verticalScroll) * cyclesPerLine + 11 : 0;
    ticks = tickAt(now);
}

} // namespace tenprint::hardware
