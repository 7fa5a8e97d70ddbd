#pragma once

#include "emulator/kernal/kernal.h"
#include "emulator/kernal/system.h"

namespace tenprint::kernal {

/// Runs the routine at `cpu.pc`, and those in ROM that it leads to.
TrapResult::Kind runTrap(System& system);

} // namespace tenprint::kernal
