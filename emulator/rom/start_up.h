#pragma once

#include <cstdint>
#include <string_view>

namespace tenprint::hardware {
class Board;
}

namespace tenprint::rom {

// These run the ROMs with nobody looking. They return false if the goal is not reached in a few seconds of C64 time.

bool runToLandmark(hardware::Board& board, std::uint16_t landmark);
/// Up to landmark::prompt.
bool switchOn(hardware::Board& board);
/// At landmark::prompt: takes a line as if it had been typed, without showing it, and runs up to a landmark.
bool enterLine(hardware::Board& board, std::string_view line, std::uint16_t landmark);

} // namespace tenprint::rom
