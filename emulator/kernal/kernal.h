#pragma once

#include "emulator/kernal/addresses.h"
#include "emulator/kernal/host.h"
#include "emulator/kernal/state.h"

#include <memory>
#include <span>

namespace tenprint::hardware {
class Board;
struct Rom;
} // namespace tenprint::hardware
namespace tenprint::disk {
class Drive;
}

namespace tenprint::kernal {

struct TrapResult {
    enum class Kind : std::uint8_t {
        /// `cpu.pc` has moved on: back to the caller, through a vector into RAM, or to routine::basicWarmStart or
        /// routine::basicColdStart. After an error the carry is set, and A holds the number of BASIC's error.
        Done,
        /// A typed key has been dealt with, and the line goes on: `cpu.pc` is routine::keyWait.
        Busy,
        /// Likewise, but there is no key. Until one is typed, calling again does nothing and costs nothing.
        Waiting,
        /// `cpu.pc` is not one of the KERNAL's routines, and nothing has happened.
        Unknown,
    };

    Kind kind = Kind::Done;
    std::uint32_t cycles = 0;
};

/// Does what the C64's KERNAL does, with its variables in RAM at their documented addresses.
///
/// It never touches the clock. Functions return the processor cycles that the original takes, from its first
/// instruction to its return, and the caller charges them.
class Kernal {
public:
    /// All four must outlive it.
    Kernal(hardware::Board& board, KernalState& state, disk::Drive& drive, Host& host);
    ~Kernal();

    /// Sets up the chips, the KERNAL's variables and vectors, and a clear screen. BASIC's addresses are left alone.
    void switchOn();

    /// Runs the routine at `cpu.pc`, with the registers and the stack.
    TrapResult trap();

    /// CHROUT as it is while its vector holds routine::print. It uses no registers.
    std::uint32_t print(std::uint8_t byte);
    struct Printed {
        std::uint32_t count = 0;
        std::uint32_t cycles = 0;
    };
    /// The same for as many of the first bytes as can be printed at once, which may be none. They must not lie on page
    /// 0.
    Printed printRun(std::span<const std::uint8_t> text);

    /// A whole interrupt, from its first cycle to its return, as it is while its vector holds routine::irq.
    /// It acknowledges CIA 1, and uses no registers and no stack.
    std::uint32_t stockInterrupt();

    /// Dropped if the keyboard buffer is full.
    void typeKey(std::uint8_t petscii);
    /// RUN/STOP counts as held until a program notices it, or for half a second.
    void pressStop();
    /// STOP as it is while its vector holds routine::stop. It can only be true while address::stopKeyRow holds $7F, and
    /// then it empties the keyboard buffer and goes back to the keyboard and the screen.
    bool takeStop();

private:
    struct Inside;
    std::unique_ptr<Inside> inside_;
};

/// Fills in the tables that programs read from the KERNAL's ROM: the rows' addresses, the colors' codes, the keys'
/// codes and the vectors.
void addTables(hardware::Rom& rom);

} // namespace tenprint::kernal
