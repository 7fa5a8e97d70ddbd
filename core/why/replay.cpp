#include "core/why/replay.h"

#include "core/debug/past_prompt.h"
#include "core/debug/survey.h"

#include <utility>

namespace tenprint::why {
namespace {

constexpr double countingShare = 0.2;
/// A stretch's flow is kept whole, so these bound the memory.
constexpr std::uint64_t stepsInStretch = 1 << 16;
constexpr std::size_t mostAccesses = 2'000'000;

class StepCounter : public debug::Observer {
public:
    StepCounter(const Control& control, Census& census, std::uint64_t step)
        : control_(control), census_(census), step_(step), firstNext_(control.size(), unknown) {}

    /// A step is counted when it is over, since the run may stop just before it.
    bool beforeStep(debug::StatementId statement) override {
        const int next = control_.indexOf(statement);
        if (const int last = finish(); last != Control::none) {
            firstNext_[last] = firstNext_[last] == unknown ? next : firstNext_[last];
            if (firstNext_[last] != next) {
                census_.wentTwoWays[last] = true;
            }
        }
        current_ = next;
        ++step_;
        return false;
    }

    int finish() {
        if (current_ != Control::none) {
            ++census_.timesRun[current_];
            census_.lastStep[current_] = step_;
        }
        return std::exchange(current_, Control::none);
    }

private:
    static constexpr int unknown = -2;

    const Control& control_;
    Census& census_;
    std::uint64_t step_;
    std::vector<int> firstNext_;
    int current_ = Control::none;
};

class FlowRecorder : public debug::Observer {
public:
    FlowRecorder() { flow = &recorded; }
    bool beforeStep(debug::StatementId /*statement*/) override { return isFull(); }
    bool isFull() const {
        return recorded.accesses.size() > mostAccesses && recorded.parts.back().step > recorded.parts.front().step;
    }

    debug::Flow recorded;
};

} // namespace

Replay::Replay(debug::History& run, debug::Position end, Progress& progress)
    : run_(run), end_(end), progress_(progress) {
    for (const debug::LoggedInput& logged : run.inputs()) {
        if (logged.at <= end && std::holds_alternative<debug::ReplaceProgram>(logged.input)) {
            edit_ = logged.at;
        }
    }
}

bool Replay::play(std::uint64_t from, const debug::Limits& to, debug::Observer& observer) {
    constexpr std::chrono::milliseconds cancelInterval{5};
    const bool isFirst = from == edit_.value_or(run_.start()).step;
    if (!debug::seekUnlessCancelled(
            run_, isFirst ? debug::limitsAt(edit_.value_or(run_.start())) : debug::Limits{.step = from}, progress_)) {
        return false;
    }
    if (run_.machine().activity() == debug::Activity::BeforeStep) {
        observer.beforeStep(*run_.machine().statement());
    }
    do {
        if (progress_.cancelled()) {
            return false;
        }
        if (observer.flow == nullptr) {
            progress_.report(countingShare * static_cast<double>(run_.position().step) /
                             static_cast<double>(end_.step + 1));
        }
    } while (!debug::runPastPrompt(run_, to, debug::Clock::now() + cancelInterval, &observer));
    return true;
}

bool Replay::count(const Control& control, Census& census) {
    const auto size = static_cast<std::size_t>(control.size());
    census = {std::vector<std::uint64_t>(size), std::vector<std::uint64_t>(size), std::vector<bool>(size)};
    const std::uint64_t first = edit_.value_or(run_.start()).step;
    StepCounter counter(control, census, first);
    if (!play(first, debug::limitsAt(end_), counter)) {
        return false;
    }
    if (run_.machine().activity() != debug::Activity::BeforeStep) {
        counter.finish();
    }
    return true;
}

bool Replay::slice(const Control& control, Slicer& slicer, Stops stops, std::uint64_t memoryUntil) {
    const std::uint64_t first = edit_.value_or(run_.start()).step;
    FlowRecorder recorder;
    debug::Flow& flow = recorder.recorded;
    std::uint64_t length = stepsInStretch;
    for (debug::Limits to = debug::limitsAt(end_);;) {
        const std::uint64_t from = to.step - std::min(length, to.step - first);
        progress_.report(1 - (1 - countingShare) * static_cast<double>(to.step) / static_cast<double>(end_.step + 1));
        flow.parts.clear();
        flow.accesses.clear();
        flow.comparisons.clear();
        flow.seesMemory =
            control.outline().readsMemory || slicer.needsMemory() || (memoryUntil > from && memoryUntil <= to.step);
        if (!play(from, to, recorder)) {
            return false;
        }
        if (recorder.isFull()) {
            length = std::max<std::uint64_t>((run_.position().step - from) / 2, 1);
            continue;
        }
        std::size_t end = flow.parts.size();
        for (; !stops.empty() && stops.begin()->first >= from; stops.erase(stops.begin())) {
            end = slicer.readBack(flow, end, stops.begin()->first);
            stops.begin()->second();
        }
        slicer.readBack(flow, end, from);
        if (from == first) {
            return true;
        }
        length = flow.accesses.size() < mostAccesses / 4 ? std::min(2 * length, stepsInStretch) : length;
        to = {.step = from, .cycle = end_.cycle};
    }
}

} // namespace tenprint::why
