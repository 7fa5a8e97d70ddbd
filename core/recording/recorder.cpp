#include "core/recording/recorder.h"

#include "core/files/user_error.h"
#include "core/recording/gif_encoder.h"

#include <QCoreApplication>

#include <cmath>

namespace tenprint::recording {

namespace {

using namespace std::chrono_literals;

constexpr int clockDelay = 4;

int centisecondsOf(double seconds) {
    // A length such as 0.29 is a hair short of its decimal value.
    return static_cast<int>(seconds * 100 + 1e-6);
}

bool hasReached(const debug::Machine& machine, const debug::Limits& limits) {
    const debug::Position position = machine.position();
    return position.cycle >= limits.cycle || machine.moves() >= limits.move ||
           (position.step >= limits.step && machine.activity() == debug::Activity::BeforeStep);
}

void requireWithin(double value, double low, double high, const QString& message) {
    if (std::isnan(value) || value < low || value > high) {
        throw UserError(message.arg(low).arg(high));
    }
}

class Recorder {
    Q_DECLARE_TR_FUNCTIONS(Recording)

public:
    Recorder(debug::History& run, const debug::Limits& end, const GifOptions& options, Progress& progress)
        : run_(run),
          end_(end),
          options_(options),
          progress_(progress),
          painter_(options.layout),
          encoder_(options.scale),
          startCycle_(run.position().cycle),
          hold_(centisecondsOf(options.holdSeconds)),
          longest_(std::max(centisecondsOf(options.maxSeconds) - hold_, shortestDelay)) {}

    std::optional<Recording> record() {
        const std::uint64_t movesBefore = run_.machine().moves();
        show(0);
        const int length = (options_.pace == Pace::Clock ? followClock() : followCount()) + hold_;
        if (progress_.cancelled()) {
            return std::nullopt;
        }
        if (options_.pace == Pace::Moves && !cutShort_ && run_.machine().moves() == movesBefore) {
            throw UserError(tr("No walker moves in this part of the run, so there is no frame for each move."));
        }
        GifEncoder::Result result = encoder_.finish(length, options_.loop);
        return Recording{std::move(result.bytes), result.frames, length, cutShort_};
    }

private:
    /// Returns the GIF's length. Every time is worked out from the start, so rounding never adds up.
    int followClock() {
        const double cyclesPerTick = debug::cyclesPerSecond * options_.speed / 100;
        int time = 0;
        bool ended = false;
        while (!ended && time < longest_ && !progress_.cancelled()) {
            time = std::min(time + clockDelay, longest_);
            ended = runTowards(run_, {.cycle = startCycle_ + std::llround(time * cyclesPerTick)}, end_, progress_);
            if (!ended) {
                show(std::min(time, longest_ - shortestDelay));
            }
        }
        cutShort_ = !ended;
        const double elapsed = std::round(static_cast<double>(run_.position().cycle - startCycle_) / cyclesPerTick);
        const int length = std::max(static_cast<int>(std::min<double>(elapsed, longest_)), shortestDelay);
        // The last picture stays, so the text beside it must not lag behind.
        encoder_.show(painter_.paint(run_.machine()), std::min(time, length - shortestDelay));
        return length;
    }

    int followCount() {
        const auto timeOf = [this](int frame) {
            return static_cast<int>(std::lround(frame * 100 / options_.perSecond));
        };
        int frames = 1;
        bool ended = hasReached(run_.machine(), end_);
        while (!ended && timeOf(frames) + shortestDelay <= longest_ && !progress_.cancelled()) {
            const debug::Limits next = options_.pace == Pace::Steps ? debug::Limits{.step = run_.position().step + 1}
                                                                    : debug::Limits{.move = run_.machine().moves() + 1};
            ended = runTowards(run_, next, end_, progress_);
            if (run_.position() != shown_) {
                show(timeOf(frames++));
            }
        }
        cutShort_ = !ended;
        return std::min(timeOf(frames), longest_);
    }

    void show(int time) {
        if (shown_ == run_.position()) {
            return;
        }
        shown_ = run_.position();
        encoder_.show(painter_.paint(run_.machine(), options_.pace == Pace::Clock ? std::optional(time) : std::nullopt),
                      time);
        const double ofRange = static_cast<double>(shown_->cycle - startCycle_) / (1.0 + (end_.cycle - startCycle_));
        progress_.report(std::min(std::max(ofRange, static_cast<double>(time) / longest_), 1.0));
    }

    debug::History& run_;
    const debug::Limits& end_;
    const GifOptions& options_;
    Progress& progress_;
    FramePainter painter_;
    GifEncoder encoder_;
    std::uint64_t startCycle_;
    int hold_;
    int longest_;
    std::optional<debug::Position> shown_;
    bool cutShort_ = false;
};

} // namespace

void GifOptions::check() const {
    requireWithin(speed, slowestSpeed, fastestSpeed,
                  QCoreApplication::translate("Recording", "The speed must be from %1 to %2."));
    requireWithin(perSecond, fewestPerSecond, mostPerSecond,
                  QCoreApplication::translate("Recording", "A GIF can show from %1 to %2 steps or moves a second."));
    requireWithin(maxSeconds, shortestSeconds, longestSeconds,
                  QCoreApplication::translate("Recording", "A GIF can be from %1 to %2 seconds long."));
    requireWithin(holdSeconds, 0, (centisecondsOf(maxSeconds) - shortestDelay) / 100.0,
                  QCoreApplication::translate("Recording", "The pause at the end must fit into the GIF's length: from "
                                                           "%1 to %2 seconds."));
    requireWithin(scale, 1, largestScale, QCoreApplication::translate("Recording", "The scale must be from %1 to %2."));
    if (layout.crop && (!layout.crop->isValid() || !allCharacters.contains(*layout.crop))) {
        throw UserError(QCoreApplication::translate(
            "Recording", "The crop must hold at least one character, and lie inside the 40 columns and 25 rows."));
    }
}

std::optional<Recording> record(debug::History& run, const debug::Limits& end, const GifOptions& options,
                                Progress& progress) {
    options.check();
    return Recorder(run, end, options, progress).record();
}

bool runTowards(debug::History& run, const debug::Limits& target, const debug::Limits& end, const Progress& progress) {
    const debug::Limits limits{.step = std::min(target.step, end.step),
                               .cycle = std::min(target.cycle, end.cycle),
                               .move = std::min(target.move, end.move),
                               .stopForInput = end.stopForInput};
    const debug::Machine& machine = run.machine();
    while (machine.activity() != debug::Activity::Over) {
        if (hasReached(machine, limits) || progress.cancelled()) {
            return hasReached(machine, end);
        }
        if (run.runUntil(debug::Clock::now() + 20ms, limits) == debug::Stop::NeedsInput) {
            break;
        }
    }
    return true;
}

} // namespace tenprint::recording
