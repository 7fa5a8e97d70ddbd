#include "core/debug/write_search.h"

#include "core/debug/survey.h"
#include "core/debug/wording.h"

#include <algorithm>
#include <deque>

namespace tenprint::debug {
namespace {

constexpr std::size_t mostWriteEvents = 500'000;
constexpr std::chrono::milliseconds searchSlice{5};

struct WriteEvent {
    Position before; ///< The pause point from which the writer set out.
    Position after;
    int index = 0; ///< The cell, when all cells are watched.
    std::optional<int> movedFrom;
    bool byUser = false;
};

bool isOnScreen(const Watch& watch) {
    return watch.kind == Watch::Kind::Cell || watch.kind == Watch::Kind::Color;
}

/// Records the writes in one stretch of a run. Which cell matters depends on later scrolling, so it watches them all.
class WriteRecorder : public Observer {
public:
    WriteRecorder(History& run, Watch watch) : run_(run), watch_(std::move(watch)) {
        seesInstructions = watch_.kind != Watch::Kind::Variable;
        if (!isOnScreen(watch_)) {
            watches.push_back(watch_);
        }
        for (int cell = 0; isOnScreen(watch_) && cell < Screen::cells; ++cell) {
            watches.push_back({watch_.kind, {}, cell});
        }
    }

    /// Records from a checkpoint up to `end`. Returns where the record begins, or nothing if it was cancelled.
    std::optional<Position> record(Position end, const Progress& progress) {
        begin_ = run_.checkpointBefore(end);
        run_.seek(begin_);
        writerAt_ = begin_;
        events_.clear();
        const auto& inputs = run_.inputs();
        nextInput_ = begin_ == run_.start()
                         ? 0
                         : std::ranges::upper_bound(inputs, begin_, {}, &LoggedInput::at) - inputs.begin();
        while (run_.position() < end) {
            if (progress.cancelled()) {
                return std::nullopt;
            }
            if (run_.runUntil(Clock::now() + searchSlice, limitsAt(end), this) == Stop::Ended) {
                writerAt_ = run_.position();
            }
        }
        noteInputsBefore({end.step, end.cycle + 1});
        return begin_;
    }

    const std::deque<WriteEvent>& events() const { return events_; }

    bool beforeStep(StatementId /*statement*/) override { return noteWriter(); }
    bool beforeInstruction(std::uint16_t /*address*/) override { return noteWriter(); }

    bool written(const Write& write) override {
        const Position here = run_.position();
        noteInputsBefore(here);
        events_.push_back({writerAt_, here, watches[write.watch].index, write.movedFrom});
        // With too many, the oldest are left for the next stretch.
        while (!events_.empty() && events_.front().after != here &&
               (events_.size() > mostWriteEvents || (begin_ != run_.start() && events_.front().after == begin_))) {
            begin_ = events_.front().after;
            events_.pop_front();
        }
        return false;
    }

private:
    bool noteWriter() {
        writerAt_ = run_.machine().position();
        return false;
    }

    void noteInputsBefore(Position position) {
        const auto& inputs = run_.inputs();
        for (; nextInput_ < inputs.size() && inputs[nextInput_].at < position; ++nextInput_) {
            const auto& [at, input] = inputs[nextInput_];
            const auto* cell = std::get_if<SetCell>(&input);
            const auto* variable = std::get_if<SetVariable>(&input);
            if (cell != nullptr && isOnScreen(watch_)) {
                events_.push_back({at, at, cell->cell, {}, true});
            } else if (variable != nullptr && variable->name.compare(watch_.name, Qt::CaseInsensitive) == 0) {
                events_.push_back({at, at, watch_.index, {}, true});
            }
        }
    }

    History& run_;
    Watch watch_;
    Position begin_;
    Position writerAt_;
    std::size_t nextInput_ = 0;
    std::deque<WriteEvent> events_;
};

/// The events that wrote what is watched, latest first. Each one's index is the cell where its content was at the
/// pause after it, since a PRINT can scroll what it has just printed.
std::vector<WriteEvent> findEvents(History& run, const Watch& watch, Position until, std::size_t most,
                                   Progress& progress) {
    std::vector<WriteEvent> found;
    WriteRecorder recorder(run, watch);
    int followed = watch.index;
    int atPause = followed;
    std::optional<Position> pause;
    std::optional<Position> end = until;
    do {
        progress.report(1 - (static_cast<double>(end->cycle) / static_cast<double>(until.cycle + 1)));
        end = recorder.record(*end, progress);
        const auto& events = recorder.events();
        for (auto event = events.rbegin(); end && event != events.rend() && found.size() < most; ++event) {
            if (std::exchange(pause, event->after) != event->after) {
                atPause = followed;
            }
            if (event->index != followed) {
                continue;
            }
            if (event->movedFrom) {
                followed = *event->movedFrom;
            } else if (found.empty() || found.back().before != event->before || found.back().byUser != event->byUser) {
                found.push_back(*event);
                found.back().index = atPause;
            }
        }
    } while (end > run.start() && found.size() < most);
    return found;
}

void describeWriter(History& run, const WriteEvent& event, PastWrite& write) {
    const Machine& machine = run.machine();
    if (machine.activity() == Activity::AtPrompt) {
        write.writer = PastWrite::Writer::Prompt;
        write.at = event.after;
        return;
    }
    if (machine.activity() == Activity::InMachineCode) {
        write.writer = PastWrite::Writer::MachineCode;
    } else if (machine.activity() == Activity::Waiting && run.position().step > run.start().step) {
        run.seek(Limits{.step = run.position().step - 1});
    }
    write.at = run.position();
    if (const auto span = machine.statement() ? machine.spanOf(*machine.statement()) : std::nullopt) {
        const SourceText text(machine.program());
        write.line = text.labelOf(span->file, span->line);
        write.statement = text.textOf(*span);
    }
}

} // namespace

std::vector<PastWrite> findWrites(History& run, const Watch& watch, Position until, std::size_t most,
                                  Progress& progress) {
    std::vector<PastWrite> writes;
    for (const WriteEvent& event : findEvents(run, watch, until, most, progress)) {
        if (!seekUnlessCancelled(run, limitsAt(event.before), progress)) {
            break;
        }
        PastWrite write{PastWrite::Writer::User, event.after, {}, {}, {}, {watch.kind, watch.name, event.index}};
        if (!event.byUser) {
            write.writer = PastWrite::Writer::Statement;
            describeWriter(run, event, write);
        }
        run.seek(event.after);
        write.value = valueOf(write.target, run.machine());
        writes.push_back(std::move(write));
    }
    return writes;
}

} // namespace tenprint::debug
