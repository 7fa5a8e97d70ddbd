#pragma once

#include "core/debug/history.h"

namespace tenprint::debug {

/// As History::runUntil(), but a C64 goes on at READY. for as long as there are keys to type.
inline std::optional<Stop> runPastPrompt(History& run, const Limits& limits, Deadline deadline = Deadline::max(),
                                         Observer* observer = nullptr) {
    std::optional<Stop> stop;
    do {
        stop = run.runUntil(deadline, limits, observer);
    } while (stop == Stop::Ended && run.machine().activity() != Activity::Over);
    return stop;
}

} // namespace tenprint::debug
