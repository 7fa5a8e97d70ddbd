#include "app/ide/debugger/run_player.h"

#include "core/files/user_error.h"

namespace tenprint::ide {
namespace {

constexpr std::chrono::milliseconds longestSlice{8};

} // namespace

RunPlayer::RunPlayer() {
    timer_.setSingleShot(true);
    timer_.setTimerType(Qt::PreciseTimer);
    connect(&timer_, &QTimer::timeout, this, &RunPlayer::slice);
}

void RunPlayer::drive(debug::Debugger& debugger, debug::Speed speed, bool waits) {
    debugger_ = &debugger;
    waits_ = waits;
    pacer_.restart(debugger.machine(), speed);
    lastSlice_ = debug::Clock::now();
    slice();
}

void RunPlayer::halt() {
    timer_.stop();
    debugger_ = nullptr;
}

void RunPlayer::slice() {
    using debug::TravelStatus;
    const auto now = debug::Clock::now();
    const auto elapsed = std::chrono::duration_cast<debug::Pacer::Duration>(now - std::exchange(lastSlice_, now));
    const debug::Position before = debugger_->history().position();
    TravelStatus status{};
    try {
        status = pacer_.advance(*debugger_, elapsed, now + longestSlice, waits_);
    } catch (const UserError& error) {
        halt();
        Q_EMIT failed(error.message());
        return;
    }
    if (status == TravelStatus::Arrived) {
        halt();
        Q_EMIT arrived();
        return;
    }
    if (status == TravelStatus::NeedsInput) {
        timer_.stop();
    } else {
        timer_.start(status == TravelStatus::Underway ? std::chrono::milliseconds(0)
                                                      : pacer_.rest(debugger_->machine()));
    }
    if (status == TravelStatus::Underway || debugger_->history().position() != before) {
        Q_EMIT advanced();
    }
}

} // namespace tenprint::ide
