#pragma once

#include "emulator/hardware/rom.h"

#include <span>

namespace tenprint::rom {

constexpr std::size_t basicSize = 8192;
constexpr std::size_t kernalSize = 8192;
constexpr std::size_t charactersSize = 4096;

using BasicImage = std::span<const std::uint8_t, basicSize>;
using KernalImage = std::span<const std::uint8_t, kernalSize>;
using CharacterImage = std::span<const std::uint8_t, charactersSize>;

/// Whether an image has its entry points where a C64's has them, as the debugger needs.
bool isBasic(BasicImage image);
bool isKernal(KernalImage image);

/// With the traps that the firmware needs.
std::shared_ptr<const hardware::Rom> makeRom(BasicImage basic, KernalImage kernal, CharacterImage characters);

/// Whether a C64 with this ROM comes to its prompt and can run a statement. Damaged images seldom do.
bool works(const std::shared_ptr<const hardware::Rom>& rom);

} // namespace tenprint::rom
