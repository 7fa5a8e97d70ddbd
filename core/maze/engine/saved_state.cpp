#include "core/maze/engine/saved_state.h"

#include <algorithm>

namespace tenprint::maze {

namespace {

std::size_t variableCountOf(const State& state) {
    return state.registers.size() + (state.circles.landmark ? state.circles.landmark->variables.size() : 0);
}

Value& variableOf(State& state, std::size_t number) {
    const std::size_t registers = state.registers.size();
    return number < registers || !state.circles.landmark ? state.registers[number]
                                                         : state.circles.landmark->variables[number - registers];
}

} // namespace

SavedState::SavedState(State state) : state_(std::move(state)) {
    for (std::size_t number = 0; number < variableCountOf(state_); ++number) {
        Value& list = variableOf(state_, number);
        if (!list.hasJournal()) {
            continue;
        }
        const JournalPlace place{list.block().journalPlace->journal, list.block().journalPlace->writes};
        list = place.journal->start();
        if (place.writes > 0) {
            newJournalBytes_ += place.journal->keep(place.writes) ? place.journal->bytes() : 0;
            journaled_.push_back({number, place});
        }
    }
    state_.publish();
}

State SavedState::restored() const {
    State state = state_;
    for (const Journaled& list : journaled_) {
        variableOf(state, list.variable) = recall(list.place);
    }
    return state;
}

std::size_t SavedState::bytesBeyond(const SavedState* other) const {
    std::size_t bytes = state_.bytesBeyond(other == nullptr ? nullptr : &other->state_);
    for (auto list = journaled_.begin(); list != journaled_.end(); ++list) {
        const auto isSame = [&](const Journaled& each) { return each.place.journal == list->place.journal; };
        const bool isCounted = std::any_of(journaled_.begin(), list, isSame) ||
                               (other != nullptr && std::ranges::any_of(other->journaled_, isSame));
        bytes += isCounted ? 0 : list->place.journal->bytes();
    }
    return bytes;
}

} // namespace tenprint::maze
