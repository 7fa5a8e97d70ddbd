#pragma once

#include "emulator/hardware/cia.h"
#include "emulator/hardware/clock.h"
#include "emulator/hardware/cpu_state.h"
#include "emulator/hardware/rom.h"
#include "emulator/hardware/sid.h"
#include "emulator/hardware/vic.h"

#include <span>
#include <type_traits>
#include <utility>

namespace tenprint::hardware {

constexpr int pictureWidth = 384;
constexpr int pictureHeight = 272;
constexpr std::uint16_t colorRamAddress = 0xD800;

using Ram = std::array<std::uint8_t, 0x10000>;
using ColorRam = std::array<std::uint8_t, 0x400>;
using Pixels = std::span<std::uint8_t, std::size_t{pictureWidth} * pictureHeight>;

/// All of the hardware's state. Equal runs leave equal bytes, however they were sliced or observed.
struct BoardState {
    Ram ram{};           ///< Addresses 0 and 1 hold what the processor's port reads as.
    ColorRam colorRam{}; ///< The high four bits are always 0.
    Clock clock;
    CpuState cpu;
    Vic vic;
    Cia cia1;
    Cia cia2;
    Sid sid;
    std::uint64_t heldKeys = 0; ///< Bit n is the key whose scan code is n.
    std::uint8_t joystick = 0;  ///< Bits 0 to 4: up, down, left, right, fire.
    std::uint8_t portOutput = 0;
    std::array<std::uint8_t, 6> unused{};
    RasterLog rasterLog;
    SidLog sidLog;
};
static_assert(std::is_trivially_copyable_v<BoardState> && std::has_unique_object_representations_v<BoardState>);

/// Why someone wants to hear of writes to a page of 256 bytes.
enum class PageFlag : std::uint8_t { CompiledCode = 1, Watched = 2 };

class WriteListener {
public:
    virtual ~WriteListener() = default;
    /// Called after a write to a page with the listener's flag, even if the value is the same as before.
    virtual void written(std::uint16_t address, bool changed) = 0;
};

class InstructionHook {
public:
    virtual ~InstructionHook() = default;
    /// The board's state is up to date. Returning true stops the processor.
    virtual bool beforeInstruction(std::uint16_t address) = 0;
};

enum class CpuStop {
    Limit,  ///< limitReached().
    Hook,   ///< The hook asked for it.
    Trap,   ///< `cpu.pc` is at one of the ROM's traps, which has not run.
    Jammed, ///< `cpu.pc` is at an instruction that jams the processor. Running again jams again.
};

/// Works on a BoardState that someone else owns. The board itself holds only what is derived from that state, and
/// who is listening.
///
/// Firmware spends time with charge(), and between two of its operations does this:
///
///     if (board.due()) {
///         board.catchUp();
///         if (board.nmiPending() || board.irqPending()) { /* enterInterrupt() and runCpu(), or a native handler */ }
///         if (board.limitReached()) { /* pause */ }
///     }
class Board {
public:
    explicit Board(BoardState& state, std::shared_ptr<const Rom> rom = builtInRom());

    BoardState& state() { return state_; }
    const BoardState& state() const { return state_; }
    CpuState& cpu() { return state_.cpu; }
    const CpuState& cpu() const { return state_.cpu; }
    const std::shared_ptr<const Rom>& rom() const { return rom_; }
    void setRom(std::shared_ptr<const Rom> rom) { rom_ = std::move(rom); }
    /// Must follow any change of the state as a whole, such as restoring a snapshot.
    void stateReplaced();
    /// Sets the processor's port and the chips as a C64 has them at READY., with the timer interrupt running.
    void setUpChips();
    /// The two halves of that: the port, the CIAs and the SID's volume; and the VIC-II.
    void setUpPorts();
    void setUpVic();

    /// As the processor does it, through the current banking. Reading a chip can change it.
    std::uint8_t read(std::uint16_t address) {
        const unsigned flags = pageFlags_[address >> 8];
        if ((flags & (romPage | ioPage)) == 0) [[likely]] {
            return state_.ram[address];
        }
        return (flags & romPage) != 0 ? rom_->bytes[address] : readIo(address);
    }
    void write(std::uint16_t address, std::uint8_t value) {
        if (isPlainWrite(address)) [[likely]] {
            state_.ram[address] = value;
        } else {
            writeFlagged(address, value);
        }
    }
    /// As LOAD does, up to the end of memory. What is on the stack stays.
    void load(std::uint16_t first, std::span<const std::uint8_t> bytes);
    /// What read() would give, with no effect.
    std::uint8_t peek(std::uint16_t address) const;
    bool isRom(std::uint16_t address) const { return (pageFlags_[address >> 8] & romPage) != 0; }
    bool isIo(std::uint16_t address) const { return (pageFlags_[address >> 8] & ioPage) != 0; }
    /// Whether the byte there is the ROM's: in the ROM itself, or in a copy in the RAM under it.
    bool runsRom(std::uint16_t address) const {
        return isRom(address) || (state_.ram[address] == rom_->bytes[address] && holdsRomCopy(address));
    }
    bool isTrap(std::uint16_t address) const { return mayBeTrap(address) && runsRom(address); }
    /// Whether a program has copied the BASIC or KERNAL ROM that has this address to the RAM under it.
    bool holdsRomCopy(std::uint16_t address) const;

    /// Whatever the banking. No listener hears of writes made through these, until reportWrites().
    Ram& ram() { return state_.ram; }
    const Ram& ram() const { return state_.ram; }
    ColorRam& colorRam() { return state_.colorRam; }
    const ColorRam& colorRam() const { return state_.colorRam; }
    /// Tells the listeners, if there are any for those pages. Color RAM goes by its addresses from $D800.
    void reportWrites(std::uint16_t first, unsigned count);
    /// Writes RAM whatever the banking, and tells the listeners. Not for addresses 0 and 1.
    void store(std::uint16_t address, std::uint8_t value) {
        if (hasListener(address)) [[unlikely]] {
            storeAndReport(state_.ram[address], address, value);
        } else {
            state_.ram[address] = value;
        }
    }
    void storeColor(unsigned cell, std::uint8_t color) {
        if (hasListener(colorRamAddress + cell)) [[unlikely]] {
            storeAndReport(state_.colorRam[cell], colorRamAddress + cell, color & 0x0F);
        } else {
            state_.colorRam[cell] = color & 0x0F;
        }
    }
    void push(std::uint8_t value) { store(0x100 | state_.cpu.sp--, value); }
    std::uint8_t pull() { return state_.ram[0x100 | ++state_.cpu.sp]; }

    /// Each flag has its own listener, which must be set while any page has the flag.
    void setListener(PageFlag flag, WriteListener* listener);
    void flagPage(std::uint8_t page, PageFlag flag) { pageFlags_[page] |= static_cast<std::uint8_t>(flag); }
    void clearFlag(PageFlag flag);
    bool hasListener(std::uint16_t address) const { return (pageFlags_[address >> 8] & listenerFlags) != 0; }

    /// Since switching on. It takes a division, so inner loops ask due() instead.
    Cycle cycle() const { return state_.clock.cycle(); }
    /// Spends cycles of the processor's own. What the VIC-II takes from it meanwhile comes on top.
    void charge(std::uint64_t processorCycles) { state_.clock.ticks += processorCycles; }
    /// Whether a chip has something to do, an interrupt is signaled (even a masked one) or the limit is reached.
    bool due() const { return state_.clock.ticks >= dueTick_; }
    /// The tick from which on that is so.
    std::uint64_t dueTick() const { return dueTick_; }
    /// Lets the chips do what is due. It changes nothing if only the limit was.
    void catchUp() {
        if (state_.clock.ticks >= eventTick_) {
            handleEvents();
        }
    }
    /// How much can be charged before a chip next has something to do.
    std::uint64_t processorCyclesUntilEvent() const {
        return eventTick_ > state_.clock.ticks ? eventTick_ - state_.clock.ticks : 0;
    }
    /// The cycles between CIA 1's interrupts, if acknowledgeTimer() has found them steady, none is due, and no other
    /// chip has anything to do. Otherwise 0.
    Cycle steadyInterruptPeriod() const { return state_.clock.ticks < eventTick_ ? steadyPeriod_ : 0; }
    /// Charges for work, and for a handler that only acknowledges each steady interrupt that falls into it. The handler
    /// must take much less than a period. Returns the number of interrupts.
    std::uint64_t chargeWithSteadyInterrupts(std::uint64_t processorCycles, std::uint32_t handlerCycles) {
        std::uint64_t count = 0;
        std::uint64_t ticks = state_.clock.ticks + processorCycles;
        Cycle next = nextEventCycle_;
        std::uint64_t event = eventTick_;
        while (ticks >= event) {
            std::uint64_t more = 1;
            // Collecting garbage can take minutes.
            if (ticks - event >= 4 * steadyPeriod_) [[unlikely]] {
                more = (ticks - event) / steadyPeriod_;
            }
            count += more;
            ticks += more * handlerCycles;
            next += more * steadyPeriod_;
            event = state_.clock.tickAt(next);
        }
        state_.clock.ticks = ticks;
        eventTick_ = event;
        dueTick_ = std::min(event, limitTick_);
        state_.cia1.passPeriods(next - std::exchange(nextEventCycle_, next));
        return count;
    }
    /// Lets time pass until `until`, the limit or an unmasked interrupt, whichever is first, and catches up.
    /// It may overshoot by as long as the VIC-II halts the processor.
    void idle(Cycle until = never);

    /// The limit is no part of the state. A listener can set 0, to stop the processor after this instruction.
    void setLimit(Cycle limit);
    bool limitReached() const { return state_.clock.ticks >= limitTick_; }

    /// Whether the VIC-II or CIA 1 signals an interrupt and the processor's status allows it. It lasts until the chip
    /// is acknowledged.
    bool irqPending() const { return irqSignaled() && (state_.cpu.status & CpuState::interruptDisable) == 0; }
    bool irqSignaled() const { return state_.vic.interrupting() || state_.cia1.interrupting(); }
    bool nmiPending() const { return state_.cpu.nmiPending; }
    /// Does what reading $DC0D does, in less time. BASIC meets this interrupt every few statements.
    void acknowledgeTimer();
    /// Pushes `cpu.pc` and the status, and goes to the vector of a pending NMI, or else to the IRQ's.
    void enterInterrupt();

    /// Runs machine code from `cpu.pc`: at least one instruction, whatever the limit, unless it is at a trap. An
    /// interrupt is entered as part of the instruction before it. The hook is called on each arrival at an
    /// instruction, also where the limit ends the run, but not for the first instruction, nor at a trap.
    CpuStop runCpu(InstructionHook* hook = nullptr);
    /// Runs one instruction, even the ROM's own at a trap. Returns false if it jams.
    bool stepCpu();

    /// RESTORE is wired to the NMI line, which does nothing while CIA 2 holds it down.
    void pressRestore();
    /// The joystick shows in both ports.
    void holdKeys(std::uint64_t matrix, std::uint8_t joystick);

    /// One of the 16 colors for each pixel, with the 320 x 200 picture at (32, 35). It shows memory and registers as
    /// they are now, except that registers which change within every frame are shown line by line.
    void draw(Pixels pixels) const;

private:
    friend class Cpu;

    static constexpr std::uint8_t listenerFlags = 3;
    static constexpr std::uint8_t romPage = 4;
    static constexpr std::uint8_t ioPage = 8;
    static constexpr std::uint8_t underRomPage = 16;

    bool isPlainWrite(std::uint16_t address) const {
        return (pageFlags_[address >> 8] & (listenerFlags | ioPage)) == 0 && address > 1;
    }
    /// For the processor's inner loop, in which nothing may be called.
    bool mayBeTrap(std::uint16_t address) const {
        const bool underRom = (pageFlags_[address >> 8] & underRomPage) != 0;
        return (isRom(address) || (underRom && state_.ram[address] == rom_->bytes[address])) && rom_->traps[address];
    }
    std::uint8_t readIo(std::uint16_t address);
    void writeFlagged(std::uint16_t address, std::uint8_t value);
    void writeIo(std::uint16_t address, std::uint8_t value);
    void writeVic(unsigned index, std::uint8_t value);
    void writePort(std::uint16_t address, std::uint8_t value);
    std::uint8_t readKeyboardPort(Cia::Register port) const;
    void storeAndReport(std::uint8_t& byte, std::uint16_t address, std::uint8_t value);
    void report(std::uint16_t address, bool changed);
    void mapBanks();
    void schedule();
    void scheduleCia1();
    void updateDueTick();
    void handleEvents();
    void handleOtherEvent();
    void finishInstruction(bool irqDelayed);

    BoardState& state_;
    std::array<std::uint8_t, 256> pageFlags_{};
    std::uint64_t dueTick_ = 0;
    std::uint64_t eventTick_ = 0;
    std::uint64_t limitTick_ = never;
    Cycle nextEventCycle_ = never;
    Cycle otherEventCycle_ = never; ///< The next event that is not CIA 1's.
    std::uint64_t otherEventTick_ = never;
    Cycle steadyPeriod_ = 0;
    Cycle limit_ = never;
    std::shared_ptr<const Rom> rom_;
    std::array<WriteListener*, 2> listeners_{};
    bool cpuRunning_ = false;
};

} // namespace tenprint::hardware
