#include "core/debug/history.h"

#include "core/debug/checkpoints.h"
#include "core/files/user_error.h"

#include <QCoreApplication>

#include <algorithm>

namespace tenprint::debug {
namespace {

using namespace std::chrono_literals;
using Work = Checkpoints::Work;

/// However large the state, checkpoints take only a small share of the time.
constexpr int workPerCheckpointCost = 5;
/// Time enough for a key typed at the prompt to show.
constexpr std::uint64_t echoCycles = cyclesPerSecond / 10;

Limits earlierOf(Limits limits, Position position) {
    limits.step = std::min(limits.step, position.step);
    limits.cycle = std::min(limits.cycle, position.cycle);
    return limits;
}

/// How far the machine may run before the clock is read again. Neither steps nor cycles measure work: one step can be
/// an hour of machine code or the copying of a huge list, and a day's wait is nearly free. So both are learned.
class ChunkSize {
public:
    Position after(Position from) const { return {from.step + steps_, from.cycle + cycles_}; }

    void learn(Position from, Position to, Work work) {
        const bool byCycles = to.cycle - from.cycle >= cycles_;
        const bool bySteps = to.step - from.step >= steps_;
        if (work > 10ms) {
            *this = {};
        } else if (work > 60us) {
            cycles_ = byCycles ? std::max(cycles_ / 2, fewestCycles) : cycles_;
            steps_ = bySteps ? (steps_ + 1) / 2 : steps_;
        } else if (work < 20us) {
            cycles_ = byCycles ? std::min(cycles_ * 2, mostCycles) : cycles_;
            steps_ = bySteps ? std::min(steps_ * 2, mostSteps) : steps_;
        }
    }

private:
    static constexpr std::uint64_t mostSteps = 32'768;
    static constexpr std::uint64_t fewestCycles = 4096;
    static constexpr std::uint64_t mostCycles = 4 << 20;

    std::uint64_t steps_ = 1;
    std::uint64_t cycles_ = fewestCycles;
};

/// All of a history but its machine.
struct Record {
    Checkpoints checkpoints;
    std::vector<LoggedInput> inputs;
    std::vector<Milestone> milestones;
    Position end;
    Position activeEnd;

    std::size_t inputsGiven = 0;
    std::uint64_t programEpoch = 0;
    std::uint64_t activeUntilCycle = 0;
    std::uint64_t nextMoveMarkCycle = 0;
    Work sinceLasting{};
    Work sinceCheckpoint{};
    /// Of the last two, since one may have been held up by something else.
    std::array<Work, 2> checkpointCosts{};
    ChunkSize chunk;
};

Checkpoint checkpointOf(Machine& machine, std::size_t inputsGiven) {
    return {machine.position(), machine.moves(), inputsGiven, machine.save()};
}

} // namespace

class History::Private : public Record {
public:
    Private(std::unique_ptr<Machine> ownMachine, Record record)
        : Record(std::move(record)), machine(std::move(ownMachine)) {}

    std::optional<Stop> run(Deadline deadline, const Limits& limits, Observer* observer) {
        Clock::time_point began = Clock::now();
        while (!hasReached(limits)) {
            if (machine->activity() == Activity::Over) {
                return Stop::Ended;
            }
            const Stop stop = runChunk(limits, observer, began);
            if (stop != Stop::LimitReached) {
                return stop;
            }
            if (began >= deadline && !hasReached(limits)) {
                return std::nullopt;
            }
        }
        return Stop::LimitReached;
    }

    void restore(const Checkpoint& checkpoint) {
        machine->restore(*checkpoint.snapshot);
        inputsGiven = checkpoint.inputsGiven;
        sinceCheckpoint = {};
        ++programEpoch;
        giveDueInputs();
    }

    void giveDueInputs() {
        while (inputsGiven < inputs.size() && hasReached(limitsAt(inputs[inputsGiven].at))) {
            if (inputs[inputsGiven].at != machine->position()) {
                dropScript();
            }
            try {
                machine->apply(inputs[inputsGiven].input);
            } catch (const UserError&) {
                dropScript();
            }
            noteInput();
        }
    }

    void noteInput() {
        ++inputsGiven;
        ++programEpoch;
        activeUntilCycle = std::max(activeUntilCycle, machine->position().cycle + echoCycles);
    }

    void discardFuture() {
        const Position now = machine->position();
        inputs.resize(inputsGiven);
        if (now < end) {
            checkpoints.discardAfter(now);
            std::erase_if(milestones, [now](const Milestone& milestone) { return milestone.at > now; });
            end = now;
            activeEnd = now;
            activeUntilCycle = 0;
            nextMoveMarkCycle = 0;
            sinceLasting = checkpoints.spacing();
        }
    }

    std::unique_ptr<Machine> machine;

private:
    bool hasReached(const Limits& limits) const {
        const Position now = machine->position();
        return now.cycle >= limits.cycle || now.step > limits.step ||
               (now.step == limits.step && machine->activity() == Activity::BeforeStep) ||
               (limits.move != never && machine->moves() >= limits.move);
    }

    [[noreturn]] void dropScript() {
        inputs.resize(inputsGiven);
        throw UserError(QCoreApplication::translate(
            "History", "From here on, this run does not go as it did when it was saved. Its later keys and changes "
                       "are left out."));
    }

    /// `began` is when the work began, and becomes when it ended.
    Stop runChunk(const Limits& wanted, Observer* observer, Clock::time_point& began) {
        const Position from = machine->position();
        const std::uint64_t movesBefore = machine->moves();
        const bool isNew = from == end;
        const bool marksMove = isNew && from.cycle >= nextMoveMarkCycle;

        Limits limits = earlierOf(wanted, chunk.after(from));
        if (inputsGiven < inputs.size()) {
            limits = earlierOf(limits, inputs[inputsGiven].at);
        }
        limits.stopForInput = wanted.stopForInput && isNew && inputsGiven == inputs.size();
        limits.mayPauseEarly = true;
        if (marksMove) {
            limits.move = std::min(limits.move, movesBefore + 1);
        } else {
            limits = earlierOf(limits, isNew ? Position{never, nextMoveMarkCycle} : end);
        }
        const Stop stop = machine->run(limits, observer);

        const Clock::time_point now = Clock::now();
        const Work work = now - std::exchange(began, now);
        chunk.learn(from, machine->position(), work);
        if (stop == Stop::Ended) {
            ++programEpoch;
        }
        if (isNew && machine->position() != from) {
            extend(from, stop, machine->moves() > movesBefore);
        }
        giveDueInputs();
        keepCheckpoint(work, isNew, began);
        return stop;
    }

    void extend(Position from, Stop stop, bool hasMoved) {
        end = machine->position();
        if (stop == Stop::Ended || machine->activity() != Activity::AtPrompt || from.step != end.step ||
            from.cycle < activeUntilCycle) {
            activeEnd = end;
        }
        if (hasMoved && end.cycle >= nextMoveMarkCycle) {
            milestones.push_back({Milestone::Kind::Move, end});
            nextMoveMarkCycle = nextMarkCycle(end);
        }
        // An observer's pause can hide the end.
        if (stop == Stop::Ended || machine->activity() == Activity::Over) {
            const bool failed = machine->outcomeKind() == Outcome::Kind::Error;
            milestones.push_back({failed ? Milestone::Kind::Error : Milestone::Kind::End, end});
        }
    }

    /// `now` moves on by the time that this takes, which is no work that a replay would have to do.
    void keepCheckpoint(Work work, bool isNew, Clock::time_point& now) {
        sinceCheckpoint += work;
        sinceLasting += isNew ? work : Work{};
        if (sinceCheckpoint < workPerCheckpointCost * std::ranges::min(checkpointCosts)) {
            return;
        }
        if (isNew && sinceLasting >= checkpoints.spacing()) {
            checkpoints.addLasting(checkpointOf(*machine, inputsGiven), std::exchange(sinceLasting, {}));
        } else if (sinceCheckpoint >= checkpoints.recentSpacing()) {
            checkpoints.addRecent(checkpointOf(*machine, inputsGiven));
        } else {
            return;
        }
        sinceCheckpoint = {};
        const Clock::time_point began = std::exchange(now, Clock::now());
        checkpointCosts = {checkpointCosts[1], now - began};
    }
};

History::History(std::unique_ptr<Machine> machine, std::vector<LoggedInput> script) {
    const Position first = machine->position();
    Record record{Checkpoints(checkpointOf(*machine, 0)), std::move(script), {}, first, first};
    private_ = std::make_unique<Private>(std::move(machine), std::move(record));
    private_->giveDueInputs();
}

History::History(std::unique_ptr<Private> state) : private_(std::move(state)) {}
History::History(History&& other) noexcept = default;
History& History::operator=(History&& other) noexcept = default;
History::~History() = default;

History History::copy() const {
    const Record& record = *private_;
    return History(std::make_unique<Private>(private_->machine->clone(), record));
}

std::unique_ptr<Machine> History::machineAt(const Limits& target) const {
    const Checkpoint& checkpoint = private_->checkpoints.latestWithin(target);
    Record record{Checkpoints(checkpoint), inputs(), {}, end(), activeEnd()};
    History part(std::make_unique<Private>(private_->machine->clone(), std::move(record)));
    part.private_->restore(checkpoint);
    part.seek(target);
    return std::move(part.private_->machine);
}

const Machine& History::machine() const {
    return *private_->machine;
}

Position History::position() const {
    return private_->machine->position();
}

Position History::start() const {
    return private_->checkpoints.first().at;
}

Position History::end() const {
    return private_->end;
}

Position History::activeEnd() const {
    return private_->activeEnd;
}

Stop History::run(const Limits& limits, Observer* observer) {
    return *private_->run(Deadline::max(), limits, observer);
}

std::optional<Stop> History::runUntil(Deadline deadline, const Limits& limits, Observer* observer) {
    return private_->run(deadline, limits, observer);
}

bool History::seek(const Limits& target, Deadline deadline) {
    const Checkpoint& checkpoint = private_->checkpoints.latestWithin(target);
    if (checkpoint.at > position() || !isWithin(target, position(), machine().moves())) {
        private_->restore(checkpoint);
    }
    // Only a cycle is sure to come. Any other target ends where the run would wait for ever.
    Limits limits = target;
    limits.stopForInput = target.cycle == never;
    std::optional<Stop> stop;
    do {
        stop = private_->run(deadline, limits, nullptr);
    } while (stop == Stop::Ended && machine().activity() != Activity::Over);
    return stop.has_value();
}

Position History::checkpointBefore(Position position) const {
    return position > start() ? private_->checkpoints.latestWithin({.cycle = position.cycle - 1}).at : start();
}

void History::apply(const Input& input) {
    private_->machine->apply(input);
    private_->discardFuture();
    private_->inputs.push_back({position(), input});
    private_->noteInput();
}

const std::vector<LoggedInput>& History::inputs() const {
    return private_->inputs;
}

const std::vector<Milestone>& History::milestones() const {
    return private_->milestones;
}

std::uint64_t History::programEpoch() const {
    return private_->programEpoch;
}

std::size_t History::bytes() const {
    return private_->checkpoints.bytes();
}

} // namespace tenprint::debug
