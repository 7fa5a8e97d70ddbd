#pragma once

#include "core/debug/history.h"
#include "core/debug/source_text.h"

namespace tenprint::debug {

/// The texts that a run has had from the editor, to tell later edits from changes that were made on the machine.
class GivenPrograms {
public:
    /// Starts from the history's machine, and the programs among its inputs.
    void reset(const History& history);
    void add(Position position, const Program& program);
    void discardAfter(Position position);

    bool differsFromLatest(const Program& program) const;
    bool includes(const Program& program) const;

private:
    std::vector<std::pair<Position, SourceText>> texts_;
};

} // namespace tenprint::debug
