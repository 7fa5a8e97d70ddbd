#pragma once

#include "core/debug/history.h"

#include <algorithm>

namespace tenprint::debug {

/// Where a position lies between a run's start and its active end, from 0 to 1, by the machine's clock.
inline double fractionOfRun(const History& run, Position position) {
    const std::uint64_t first = run.start().cycle;
    const std::uint64_t length = run.activeEnd().cycle - first;
    return length == 0 ? 0 : std::min(1.0, static_cast<double>(position.cycle - first) / static_cast<double>(length));
}

/// The reverse. A fraction beyond 0 or 1 means that end.
inline Limits limitsAtFraction(const History& run, double fraction) {
    if (fraction >= 1) {
        return limitsAt(run.activeEnd());
    }
    const auto length = static_cast<double>(run.activeEnd().cycle - run.start().cycle);
    return {.cycle = run.start().cycle + static_cast<std::uint64_t>(std::max(fraction, 0.0) * length)};
}

} // namespace tenprint::debug
