#pragma once

#include "core/c64/program_text.h"
#include "core/debug/run_setup.h"
#include "emulator/c64.h"

namespace tenprint::c64 {

/// A C64 with the setup's firmware, disk and keys, and the program loaded. Throws UserError.
std::unique_ptr<emulator::C64> powerOn(const debug::RunSetup& setup, const ProgramText& text);

inline std::span<const std::uint8_t> bytesOf(const QByteArray& bytes) {
    return {reinterpret_cast<const std::uint8_t*>(bytes.constData()), static_cast<std::size_t>(bytes.size())};
}

} // namespace tenprint::c64
