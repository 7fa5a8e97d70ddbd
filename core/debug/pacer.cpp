#include "core/debug/pacer.h"

#include <algorithm>
#include <cmath>

namespace tenprint::debug {
namespace {

using namespace std::chrono_literals;

/// After a longer hold-up, such as a suspended computer, the run goes on from where it was instead of racing.
constexpr Pacer::Duration longestCatchUp = 250ms;
/// So that an endless empty loop does not turn slow play into flat out.
constexpr std::uint64_t mostRepeatsAtOnce = 100'000;

double secondsOf(Pacer::Duration duration) {
    return std::chrono::duration<double>(duration).count();
}

std::uint64_t cyclesIn(Pacer::Duration duration) {
    return std::llround(secondsOf(std::min(duration, longestCatchUp)) * cyclesPerSecond);
}

} // namespace

void Pacer::restart(const Machine& machine, Speed speed) {
    *this = {};
    speed_ = speed;
    dueCycle_ = machine.position().cycle;
}

TravelStatus Pacer::advance(Debugger& debugger, Duration elapsed, Deadline deadline, bool waits) {
    const Machine& machine = debugger.machine();
    const std::uint64_t cycleBefore = machine.position().cycle;
    const bool isSlow = speed_.kind == Speed::Kind::Statements;
    TravelStatus status = TravelStatus::Paced;
    if (speed_.kind == Speed::Kind::FlatOut) {
        status = debugger.proceed(deadline, {.stopForInput = true});
    } else if (!isSlow) {
        status = playTime(debugger, elapsed, deadline, speed_.rate, {.stopForInput = true});
    } else if (machine.activity() == Activity::BeforeStep) {
        status = playStatements(debugger, elapsed, deadline);
    } else {
        status = playTime(debugger, elapsed, deadline, 1, {.step = machine.position().step, .stopForInput = true});
    }
    if (status == TravelStatus::NeedsInput && waits) {
        dueCycle_ = cycleBefore;
        status = playTime(debugger, elapsed, deadline, 1, {.step = machine.position().step});
    }
    return status;
}

TravelStatus Pacer::playTime(Debugger& debugger, Duration elapsed, Deadline deadline, int rate, Limits limits) {
    dueCycle_ += cyclesIn(elapsed) * rate;
    limits.cycle = dueCycle_;
    const TravelStatus status = debugger.proceed(deadline, limits);
    // A machine that is ahead waits for the clock, and one that is behind is forgiven.
    dueCycle_ = std::min(dueCycle_, debugger.machine().position().cycle);
    return status;
}

TravelStatus Pacer::playStatements(Debugger& debugger, Duration elapsed, Deadline deadline) {
    const Machine& machine = debugger.machine();
    dueStatements_ =
        std::min(dueStatements_ + (secondsOf(elapsed) * speed_.rate), 1 + (secondsOf(longestCatchUp) * speed_.rate));
    while (dueStatements_ >= 1 && machine.activity() == Activity::BeforeStep) {
        const Position from = machine.position();
        const auto statement = machine.statement();
        const TravelStatus status = debugger.proceed(
            deadline, {.step = from.step + 1, .cycle = from.cycle + cyclesPerSecond, .stopForInput = true});
        dueCycle_ = machine.position().cycle;
        if (machine.position() == from) {
            return status;
        }
        const bool isEmptyLoop = machine.statement() == statement && machine.loopDepth() > 0;
        if (!isEmptyLoop || ++repeats_ == mostRepeatsAtOnce) {
            repeats_ = 0;
            dueStatements_ -= 1;
        }
        if (status != TravelStatus::Paced) {
            return status;
        }
        if (Clock::now() >= deadline) {
            return TravelStatus::Underway;
        }
    }
    return TravelStatus::Paced;
}

std::chrono::milliseconds Pacer::rest(const Machine& machine) const {
    if (speed_.kind != Speed::Kind::Statements || machine.activity() != Activity::BeforeStep) {
        return frame;
    }
    const std::chrono::milliseconds untilNext(std::llround(std::ceil((1 - dueStatements_) * 1000 / speed_.rate)));
    return std::max(frame, untilNext);
}

} // namespace tenprint::debug
