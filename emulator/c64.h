#pragma once

#include "emulator/interpreter/inspect.h"
#include "emulator/machine/run.h"

#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

namespace tenprint::hardware {
class Board;
}
namespace tenprint::basic {
struct ProgramChange;
}
namespace tenprint::disk {
class Drive;
}

namespace tenprint::emulator {

struct C64State;
struct Parts;
class Firmware;

struct Setup {
    using Block = MemoryBlock;

    std::vector<std::uint8_t> program; ///< A .prg, with its two address bytes. It is loaded at $0801 and run.
    std::optional<std::uint32_t> seed; ///< The run starts as if RND(-seed) had just been called.
    std::string keys;                  ///< PETSCII, typed one at a time when a key is wanted and the buffer is empty.
    bool atPrompt = false;             ///< The program is only loaded, and READY. waits.
    /// Empty for the built-in firmware.
    std::function<std::unique_ptr<Firmware>(const Parts&)> firmware;
    std::vector<Block> memory; ///< Loaded after the program, and before RUN or READY.
};

/// A PAL Commodore 64. It is deterministic: it never blocks, sleeps or reads the wall clock. A run is decided by its
/// Setup and by the calls that change it from outside. One thread at a time may use it.
class C64 {
public:
    /// Switched on, with the program loaded and RUN: at cycle 0, or at the pause point before the first step.
    explicit C64(Setup setup);
    /// In the same state, with the same disk and without the output log.
    C64(const C64& other);
    C64& operator=(const C64&) = delete;
    ~C64();

    Stop run(const Limits& limits, Observer* observer = nullptr);

    /// See emulator/machine/c64_state.h. Together with the drive it is all that changes in a run.
    const C64State& state() const;
    /// Takes any state of a machine with the same Setup.
    void restore(const C64State& state);
    disk::Drive& drive();
    const disk::Drive& drive() const;

    bool hasBuiltInFirmware() const;
    const hardware::Board& board() const;
    const Progress& progress() const;
    /// Since RUN.
    std::uint64_t cycles() const;

    /// Every byte given to the screen editor from now on is appended to `log`, which may be null.
    void logOutputTo(std::string* log);

    /// Dropped if the keyboard buffer is full.
    void typeKey(std::uint8_t petscii);
    void pressStop();
    void pressRestore();
    /// Bit n of `matrix` is the key with scan code n. Bits 0 to 4 of `joystick` are up, down, left, right and fire.
    void holdKeys(std::uint64_t matrix, std::uint8_t joystick);
    /// Writes to RAM or, from $D800 to $DBFF, to color RAM, whatever is banked in.
    void poke(std::uint16_t address, std::uint8_t value);

    /// Executes a tokenized assignment such as `A(2)=X+1`, which takes no time. If it fails, nothing has changed and
    /// the error is returned, with text positions counted from the start of `assignment`. In the middle of a step it
    /// cannot make a new variable, which is Error::IllegalDirect.
    std::optional<Ending> assign(std::span<const std::uint8_t> assignment);

    enum class Replaced { Done, InsideStep, StatementGone, OutOfMemory };
    /// Goes on with another program, keeping the variables. The next statement, open GOSUBs and FORs, functions and
    /// the next DATA follow their statements. Nothing changes unless it is Done, which needs Activity::BeforeStep or
    /// AtPrompt.
    Replaced replaceProgram(const basic::ProgramChange& change);

    /// Evaluates a tokenized expression of up to 250 bytes, on a scratch copy unless it only reads. A failure's text
    /// range counts from its start.
    basic::Trace evaluate(std::span<const std::uint8_t> expression) const;
    /// Runs the next step on a scratch copy. Text ranges are addresses. Empty unless Activity::BeforeStep.
    basic::Trace traceStatement() const;

    /// Outermost first.
    std::vector<basic::Frame> frames() const;
    /// Open GOSUBs and open FORs. Both are cheap enough to ask at every step.
    int callDepth() const;
    int loopDepth() const;

private:
    struct Inside;

    Inside& scratch() const;

    std::unique_ptr<Inside> inside_;
    mutable std::unique_ptr<Inside> scratch_;
};

} // namespace tenprint::emulator
