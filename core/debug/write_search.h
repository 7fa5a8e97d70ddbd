#pragma once

#include "core/debug/history.h"
#include "core/jobs/progress.h"

namespace tenprint::debug {

struct PastWrite {
    enum class Writer { Statement, MachineCode, Prompt, User };

    Writer writer = Writer::Statement;
    /// Just before the statement or instruction. For the other writers it is just after the write.
    Position at;
    QString line; ///< As SourceText::labelOf() gives it.
    QString statement;
    QString value;
    /// What was written. It is another cell than the one asked about if the screen has scrolled since.
    Watch target;
};

/// "Who did this?": the writes up to `until`, latest first. A cell's content is followed through scrolling.
/// It moves `run`. If it is cancelled, it returns what it has found.
std::vector<PastWrite> findWrites(History& run, const Watch& watch, Position until, std::size_t most,
                                  Progress& progress);

} // namespace tenprint::debug
