#pragma once

#include "core/debug/views.h"

namespace tenprint::hardware {
class Board;
}

namespace tenprint::c64 {

/// The screen that the VIC-II is showing, with the character under the blinking cursor put back.
debug::Screen textScreenOf(const hardware::Board& board);

} // namespace tenprint::c64
