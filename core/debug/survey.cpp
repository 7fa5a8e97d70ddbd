#include "core/debug/survey.h"

#include <algorithm>

namespace tenprint::debug {
namespace {

constexpr std::chrono::milliseconds cancelInterval{5};
/// So that results show while a long run is still being surveyed.
constexpr std::chrono::milliseconds longestExtension{200};

} // namespace

bool seekUnlessCancelled(History& run, const Limits& target, const Progress& progress) {
    while (!progress.cancelled()) {
        if (run.seek(target, Clock::now() + cancelInterval)) {
            return true;
        }
    }
    return false;
}

void Survey::replay(History& run, Observer& observer, const Progress& progress, Position from) {
    const Position end = run.activeEnd();
    if (!seekUnlessCancelled(run, limitsAt(coveredTo_.value_or(std::clamp(from, run.start(), end))), progress)) {
        return;
    }
    if (!coveredTo_ && run.machine().activity() == Activity::BeforeStep) {
        isFull_ = observer.beforeStep(*run.machine().statement());
    }
    const Deadline enough = Clock::now() + longestExtension;
    while (!isFull_ && run.position() < end && !progress.cancelled() && Clock::now() < enough) {
        isFull_ = run.runUntil(Clock::now() + cancelInterval, limitsAt(end), &observer) == Stop::Observed;
    }
    coveredTo_ = run.position();
}

} // namespace tenprint::debug
