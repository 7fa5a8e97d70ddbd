#pragma once

#include "core/maze/engine/state.h"
#include "core/maze/values/journal.h"

namespace tenprint::maze {

/// A state that never changes, and that any thread may use. In place of a list with a journal it holds a JournalPlace.
class SavedState {
public:
    explicit SavedState(State state);

    State restored() const;
    std::size_t bytesBeyond(const SavedState* other) const;
    /// Of the journals that no earlier saved state needed.
    std::size_t newJournalBytes() const { return newJournalBytes_; }

private:
    struct Journaled {
        std::size_t variable = 0; ///< Among the registers and then the landmark's.
        JournalPlace place;
    };

    State state_; ///< With those lists as their journals began.
    std::vector<Journaled> journaled_;
    std::size_t newJournalBytes_ = 0;
};

} // namespace tenprint::maze
