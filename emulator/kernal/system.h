#pragma once

#include "emulator/kernal/channels.h"
#include "emulator/kernal/line_input.h"

namespace tenprint::kernal {

/// Where the sixteen RAM vectors from address::irqVector point at first. The fourteenth is unused.
constexpr std::array<std::uint16_t, 16> stockVectors{
    routine::irq,          routine::breakInstruction,
    routine::nmi,          routine::open,
    routine::close,        routine::selectInput,
    routine::selectOutput, routine::clearChannels,
    routine::read,         routine::print,
    routine::stop,         routine::get,
    routine::closeAll,     routine::breakInstruction,
    routine::load,         routine::save,
};

constexpr std::uint16_t messageTable = 0xF0BD;
/// CBM80, with which a cartridge or a program asks to be started by a reset and by RESTORE.
constexpr std::array<std::uint8_t, 5> cartridgeSignature{0xC3, 0xC2, 0xCD, '8', '0'};

/// The KERNAL's parts, and the jobs that take several of them.
struct System {
    System(hardware::Board& board, KernalState& state, disk::Drive& drive, Host& host)
        : work(board, state, host),
          editor(work),
          keyboard(work),
          input(work, editor, keyboard),
          bus(work, drive),
          channels(work, editor, bus) {}
    System(const System&) = delete;
    System& operator=(const System&) = delete;

    void switchOn();
    void setUpMemory();
    void restoreVectors();
    void setUpEditor();
    /// Where a C64 finds out that it is a PAL one, and first scans its keys.
    void finishSetUp();

    /// One jiffy on, with a look at RUN/STOP.
    void advanceClock();
    /// Between the clock and the return from a stock interrupt.
    void scanKeysAndAcknowledge();
    void acknowledgeTimer();
    bool takeStop();

    Workspace work;
    ScreenEditor editor;
    Keyboard keyboard;
    LineInput input;
    SerialBus bus;
    Channels channels;
};

} // namespace tenprint::kernal
