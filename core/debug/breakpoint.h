#pragma once

#include "core/debug/machine.h"

namespace tenprint::debug {

struct SourceLine {
    QString file; ///< A SourceFile::name.
    int line = 1;

    bool operator==(const SourceLine&) const = default;
};

struct CodeAddress {
    std::uint16_t address = 0;

    bool operator==(const CodeAddress&) const = default;
};

/// Pauses a run, going forwards or backwards: before a line or an instruction, or after a write.
struct Breakpoint {
    std::variant<SourceLine, CodeAddress, Watch> place;
    /// An expression of the program's language. If there is one, only the times when it is not 0 count.
    QString condition;
    /// Pauses from this time on, counting from the start of the run.
    std::uint64_t fromHit = 1;
    bool enabled = true;

    bool operator==(const Breakpoint&) const = default;
};

} // namespace tenprint::debug
