#pragma once

#include "core/debug/breakpoint.h"

namespace tenprint::debug {

enum class Stride {
    Statement, ///< Into a GOSUB or CALL too.
    Instruction,
    Line,
    Over,
    Out,
    Loop, ///< Out of the innermost loop.
    Move,
    ToLine,
    Continue, ///< Until a breakpoint.
};

/// A way to move through a run. A breakpoint on the way cuts it short.
struct Travel {
    Stride stride = Stride::Statement;
    bool backwards = false;
    SourceLine line; ///< For Stride::ToLine.
};

/// How fast a run plays.
struct Speed {
    enum class Kind { Statements, Pace, FlatOut };

    Kind kind = Kind::Pace;
    int rate = 1; ///< Statements a second, or times the true pace.

    bool operator==(const Speed&) const = default;
};

} // namespace tenprint::debug
