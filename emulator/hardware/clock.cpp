#include "emulator/hardware/clock.h"

#include <algorithm>

namespace tenprint::hardware {

Cycle Clock::cycle() const {
    if (firstHalt == 0) {
        return ticks;
    }
    const std::uint64_t inFrame = ticks % ticksPerFrame;
    const Cycle halts =
        inFrame < firstHalt ? 0 : std::min(haltsPerFrame, (inFrame - firstHalt) / (cyclesPerTextRow - haltLength) + 1);
    return ticks / ticksPerFrame * cyclesPerFrame + inFrame + halts * haltLength;
}

void Clock::setBadLines(bool displayEnabled, unsigned verticalScroll) {
    const Cycle now = cycle();
    firstHalt = displayEnabled ? (0x30 + verticalScroll) * cyclesPerLine + 11 : 0;
    ticks = tickAt(now);
}

} // namespace tenprint::hardware
