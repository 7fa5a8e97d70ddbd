#pragma once

#include "emulator/petscii/petscii.h"

#include <array>
#include <span>

namespace tenprint::petscii {

/// Our own 512 glyphs from resources/font/glyphs.txt, laid out like a character ROM: Set::Graphics and then
/// Set::LowerCase, each by screen code, eight rows a glyph from the top, with the leftmost pixel in bit 7.
const std::array<std::uint8_t, 4096>& characterSet();

std::span<const std::uint8_t, 8> glyph(std::uint8_t screenCode, Set set = Set::Graphics);

} // namespace tenprint::petscii
