#pragma once

#include "core/debug/machine.h"
#include "core/debug/run_setup.h"

namespace tenprint::emulator {
class C64;
}

namespace tenprint::c64 {

/// The emulated C64 as the debugger sees it. A statement's id is the address of its first byte.
class C64Machine : public debug::Machine {
public:
    /// Throws UserError if the listing, the disk or the ROM folder cannot be used.
    static std::unique_ptr<C64Machine> create(const debug::RunSetup& setup);

    /// For what only a C64 has: its processor, chips and drive.
    virtual const emulator::C64& computer() const = 0;
    /// Appends all PETSCII that is printed from now on to `log`, which may be null. Going back does not take it away.
    virtual void logOutputTo(std::string* log) = 0;
};

} // namespace tenprint::c64
