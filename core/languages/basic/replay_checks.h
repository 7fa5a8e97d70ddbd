#pragma once

#include "core/classroom/checks.h"

namespace tenprint::listing {

/// The checks that ask what happened on the way. They watch the run over again.
std::vector<classroom::CheckKind> replayChecks();

/// Says where the program's first POKE went, if its POKEs miss the screen. One that the task itself makes is no miss.
std::optional<classroom::Failure> pokeBesideScreen(const classroom::Evidence& evidence);

/// The screen half a minute later, if the case's time ran out while the program was running.
std::optional<debug::Screen> screenGivenMoreTime(const classroom::Evidence& evidence);

/// A number in a DATA statement.
struct DataItem {
    int line = 0;
    int place = 0; ///< From 1.
    SourceSpan span;
};

/// The one that the last POKE to the address copied there.
std::optional<DataItem> dataPokedTo(int address, const classroom::Evidence& evidence);

} // namespace tenprint::listing
