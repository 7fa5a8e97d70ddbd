#include "core/maze/engine/watcher.h"

#include "core/files/user_error.h"
#include "core/maze/engine/interpreter.h"
#include "core/maze/engine/level_screen.h"

#include <algorithm>

namespace tenprint::maze {

namespace {

using WatchKind = debug::Watch::Kind;

bool holds(Value value, std::span<const std::int64_t> path) {
    for (const std::int64_t index : path) {
        if (index < 0 || index >= value.length()) {
            return false;
        }
        value = value.at(index);
    }
    return true;
}

/// Enough of a sense's value to tell whether a move has changed it.
QString summaryOf(const Query& sense, const State& state) {
    constexpr qsizetype longestCells = 80;
    try {
        const Value value = sense.value(state);
        return textOf(value, longestCells) + u' ' + QString::number(value.length());
    } catch (const UserError&) {
        return {};
    }
}

} // namespace

void Watcher::watch(const std::vector<debug::Watch>& watches, const State& state) {
    if (watches == watches_ && program_ == state.program) {
        return;
    }
    *this = {};
    watches_ = watches;
    program_ = state.program;
    for (std::size_t number = 0; number < watches.size(); ++number) {
        const debug::Watch& watch = watches[number];
        if (watch.kind == WatchKind::Variable) {
            addVariable(number, state);
        } else if (watch.kind != WatchKind::Address && watch.index >= 0 && watch.index < debug::Screen::cells) {
            cells_.push_back(number);
        }
    }
}

void Watcher::addVariable(std::size_t number, const State& state) {
    try {
        Query query(*program_, 0, watches_[number].name);
        if (const std::optional<Register> variable = query.variable()) {
            variables_.push_back({number, *variable, query.indexes(state)});
        } else {
            senses_.push_back({number, std::move(query)});
        }
    } catch (const UserError&) {
        // What names nothing is never written.
        return;
    }
}

void Watcher::beforeStep(const State& state) {
    if (watches_.empty()) {
        return;
    }
    statement_ = state.statementAt(state.next);
    calls_ = state.calls;
    const StatementKind kind = program_->statement(statement_).kind;
    if (kind == StatementKind::RepeatVariable) {
        const Value& counter = state.registers[program_->statements[statement_].counter];
        countsDown_ = counter.isInteger() && counter.number() > 0;
    } else if (kind == StatementKind::Update || kind == StatementKind::Delete) {
        for (VariableWatch& watch : variables_) {
            watch.existed = holds(state.registers[watch.variable], watch.path);
        }
    } else if (kind == StatementKind::Move) {
        worldBeforeMove_ = cells_.empty() ? std::nullopt : std::optional(state.world);
        for (SenseWatch& watch : senses_) {
            watch.before = summaryOf(watch.query, state);
        }
    }
}

bool Watcher::afterStep(const State& state, debug::Observer& observer) const {
    if (watches_.empty()) {
        return false;
    }
    const bool failed = state.fault && state.fault->problem != Problem::NoMove &&
                        state.fault->problem != Problem::Stuck && state.statement() == statement_;
    if (failed) {
        return false;
    }
    if (program_->statement(statement_).kind == StatementKind::Move) {
        return reportMove(state, observer);
    }
    bool pauses = false;
    for (const VariableWatch& watch : variables_) {
        if (stepWrote(watch, state) || returnWrote(watch, state)) {
            pauses = observer.written({watch.number}) || pauses;
        }
    }
    return pauses;
}

bool Watcher::stepWrote(const VariableWatch& watch, const State& state) const {
    const Statement& statement = program_->statement(statement_);
    if (statement.targets.empty() || statement.kind == StatementKind::Call) {
        return false;
    }
    const Module& module = program_->moduleOf(statement_);
    const NodeId target = statement.targets.front();
    if (program_->layouts[program_->statements[statement_].module].firstVariable + module.variableOf(target) !=
            watch.variable ||
        (statement.kind == StatementKind::RepeatVariable && !countsDown_)) {
        return false;
    }
    const std::vector<std::int64_t> changed = changedIndexes(state, statement_);
    const auto [inChanged, inWatched] = std::ranges::mismatch(changed, watch.path);
    if (inWatched == watch.path.end()) {
        return true;
    }
    if (statement.kind == StatementKind::Delete) {
        // The elements after a deleted one move up.
        return watch.existed &&
               (inChanged == changed.end() || (inChanged + 1 == changed.end() && *inWatched > *inChanged));
    }
    // Appending leaves the older elements alone.
    return inChanged == changed.end() && holds(state.registers[watch.variable], watch.path) &&
           (statement.kind != StatementKind::Update || !watch.existed);
}

bool Watcher::returnWrote(const VariableWatch& watch, const State& state) const {
    for (std::size_t depth = state.calls.size(); depth < calls_.size(); ++depth) {
        const std::vector<Register>& results = program_->code.lists[program_->code.instructions[calls_[depth]].b];
        const bool wasRefused =
            state.fault && state.fault->problem == Problem::Results && state.fault->address == calls_[depth];
        if (!wasRefused && std::ranges::find(results, watch.variable) != results.end()) {
            return holds(state.registers[watch.variable], watch.path);
        }
    }
    return false;
}

bool Watcher::reportMove(const State& state, debug::Observer& observer) const {
    bool pauses = false;
    for (const SenseWatch& watch : senses_) {
        if (summaryOf(watch.query, state) != watch.before) {
            pauses = observer.written({watch.number}) || pauses;
        }
    }
    if (!worldBeforeMove_) {
        return pauses;
    }
    const LevelScreen before(*worldBeforeMove_);
    const LevelScreen after(state.world);
    for (const std::size_t number : cells_) {
        const int cell = watches_[number].index;
        const auto part =
            watches_[number].kind == WatchKind::Cell ? &LevelScreen::Character::code : &LevelScreen::Character::color;
        if (after.mayDiffer(cell, before) && after.at(cell).*part != before.at(cell).*part) {
            pauses = observer.written({number}) || pauses;
        }
    }
    return pauses;
}

} // namespace tenprint::maze
