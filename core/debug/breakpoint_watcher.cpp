#include "core/debug/breakpoint_watcher.h"

#include <algorithm>

namespace tenprint::debug {

HitCounts::HitCounts(const std::vector<Breakpoint>& breakpoints) {
    for (const Breakpoint& breakpoint : breakpoints) {
        const bool counts = breakpoint.enabled && breakpoint.fromHit > 1;
        counts_.push_back(counts ? Count{.left = breakpoint.fromHit} : Count{.reachedAt = Position{}});
    }
}

bool HitCounts::admit(std::size_t breakpoint, Position position) {
    Count& count = counts_[breakpoint];
    if (!count.reachedAt && position > countedTo_ && --count.left == 0) {
        count.reachedAt = position;
    }
    return count.reachedAt && position >= *count.reachedAt;
}

void HitCounts::advanceTo(Position position) {
    countedTo_ = std::max(countedTo_.value_or(position), position);
}

bool HitCounts::lagsBehind(Position position) const {
    return position > countedTo_ && std::ranges::any_of(counts_, [](const Count& count) { return !count.reachedAt; });
}

BreakpointWatcher::BreakpointWatcher(const History& history, std::vector<Breakpoint> breakpoints, HitCounts& counts)
    : history_(history),
      machine_(history.machine()),
      breakpoints_(std::move(breakpoints)),
      counts_(counts),
      isBreakAddress_(1 << 16) {
    for (std::size_t index = 0; index < breakpoints_.size(); ++index) {
        const Breakpoint& breakpoint = breakpoints_[index];
        if (!breakpoint.enabled) {
            continue;
        }
        if (const auto* code = std::get_if<CodeAddress>(&breakpoint.place)) {
            byAddress_[code->address].push_back(index);
            isBreakAddress_[code->address] = true;
            seesInstructions = true;
        } else if (const auto* watch = std::get_if<Watch>(&breakpoint.place)) {
            watches.push_back(*watch);
            byWatch_.push_back(index);
        } else {
            hasLines_ = true;
        }
    }
}

void BreakpointWatcher::placeLines() {
    epoch_ = history_.programEpoch();
    byStatement_.clear();
    byLine_.clear();
    for (std::size_t index = 0; index < breakpoints_.size(); ++index) {
        const auto* line = std::get_if<SourceLine>(&breakpoints_[index].place);
        if (line != nullptr && breakpoints_[index].enabled) {
            byLine_[{line->file, machine_.stepLineFrom(line->file, line->line)}].push_back(index);
        }
    }
}

const BreakpointWatcher::Group* BreakpointWatcher::groupOf(StatementId statement) const {
    const auto span = machine_.beginsLine(statement) ? machine_.spanOf(statement) : std::nullopt;
    const auto found = span ? byLine_.find({span->file, span->line}) : byLine_.end();
    return found == byLine_.end() ? &none_ : &found->second;
}

bool BreakpointWatcher::beforeStep(StatementId statement) {
    if (!hasLines_) {
        return false;
    }
    if (epoch_ != history_.programEpoch()) {
        placeLines();
    }
    if (statement >= byStatement_.size()) {
        byStatement_.resize(statement + 1);
    }
    const Group*& group = byStatement_[statement];
    if (group == nullptr) {
        group = groupOf(statement);
    }
    return group != &none_ && test(*group);
}

bool BreakpointWatcher::beforeInstruction(std::uint16_t address) {
    return isBreakAddress_[address] && test(byAddress_[address]);
}

bool BreakpointWatcher::written(const Write& write) {
    return test(byWatch_[write.watch]);
}

bool BreakpointWatcher::lookHere() {
    const auto statement = machine_.activity() == Activity::BeforeStep ? machine_.statement() : std::nullopt;
    const bool pauses = statement && BreakpointWatcher::beforeStep(*statement);
    counts_.advanceTo(machine_.position());
    return pauses;
}

bool BreakpointWatcher::test(const Group& group) {
    bool pauses = false;
    // All are tested, since each keeps its own count.
    for (const std::size_t index : group) {
        pauses = test(index) || pauses;
    }
    return pauses;
}

bool BreakpointWatcher::test(std::size_t index) {
    const Breakpoint& breakpoint = breakpoints_[index];
    QString problem;
    if (!breakpoint.condition.isEmpty()) {
        const Evaluation value = machine_.evaluate(breakpoint.condition);
        if (value.failed) {
            problem = value.text;
        } else if (value.number == 0.0) {
            return false;
        }
    }
    return counts_.admit(index, machine_.position()) && hit({breakpoint, problem});
}

} // namespace tenprint::debug
