#include "emulator/hardware/board.h"

#include "emulator/hardware/video_memory.h"

#include <algorithm>
#include <utility>

namespace tenprint::hardware {
namespace {

/// The processor notices an interrupt only in an instruction that goes on for this long after it.
constexpr Cycle interruptLatency = 2;

enum class Device { Vic, Sid, Colors, Cia1, Cia2, None };

Device deviceAt(std::uint16_t address) {
    const unsigned page = (address >> 8) & 0x0F;
    if (page < 0x0C) {
        return static_cast<Device>(page / 4);
    }
    return page == 0x0C ? Device::Cia1 : page == 0x0D ? Device::Cia2 : Device::None;
}

/// Bits 4 and 5 of CIA 2's port A pull the bus's clock and data lines low, and bits 6 and 7 read those lines.
std::uint8_t withSerialBusLines(std::uint8_t pins) {
    return pins & ~((pins & 0x30) << 2);
}

Cycle noticed(Cycle interrupt) {
    return interrupt == never ? never : interrupt + interruptLatency;
}

} // namespace

Board::Board(BoardState& state, std::shared_ptr<const Rom> rom) : state_(state), rom_(std::move(rom)) {
    stateReplaced();
}

void Board::stateReplaced() {
    mapBanks();
    setLimit(limit_);
    schedule();
}

void Board::setUpChips() {
    setUpPorts();
    setUpVic();
}

void Board::setUpPorts() {
    writePort(0, 0x2F);
    writePort(1, 0x37);
    using Setting = std::pair<std::uint16_t, std::uint8_t>;
    for (const auto& [address, value] : std::initializer_list<Setting>{{0xDC0D, 0x7F},
                                                                       {0xDD0D, 0x7F},
                                                                       {0xDC0E, 0x08},
                                                                       {0xDC0F, 0x08},
                                                                       {0xDD0E, 0x08},
                                                                       {0xDD0F, 0x08},
                                                                       {0xDC00, 0x7F},
                                                                       {0xDC02, 0xFF},
                                                                       {0xDC03, 0x00},
                                                                       {0xDD00, 0x97},
                                                                       {0xDD02, 0x3F},
                                                                       {0xDD03, 0x00},
                                                                       {0xDC04, 0x25},
                                                                       {0xDC05, 0x40},
                                                                       {0xDC0D, 0x81},
                                                                       {0xDC0E, 0x11},
                                                                       {0xD418, 0x00}}) {
        writeIo(address, value);
    }
}

void Board::setUpVic() {
    VicRegisters video;
    video[VicRegisters::Control1] = 0x9B;
    video[VicRegisters::Raster] = 0x37;
    video[VicRegisters::Control2] = 0x08;
    video[VicRegisters::MemoryPointers] = 0x14;
    video[VicRegisters::InterruptFlags] = 0x0F;
    std::ranges::copy(std::initializer_list<std::uint8_t>{14, 6, 1, 2, 3, 4, 0, 1, 2, 3, 4, 5, 6, 7, 12},
                      &video[VicRegisters::Border]);
    for (unsigned index = 0; index < VicRegisters::Bank; ++index) {
        writeIo(0xD000 + index, video[index]);
    }
}

void Board::mapBanks() {
    const unsigned lines = (state_.portOutput | ~state_.ram[0]) & 7;
    const auto map = [this](unsigned firstPage, unsigned pages, std::uint8_t kind) {
        for (std::uint8_t& flags : std::span(pageFlags_).subspan(firstPage, pages)) {
            flags = (flags & listenerFlags) | kind;
        }
    };
    map(0xA0, 0x20, (lines & 3) == 3 ? romPage : underRomPage);
    map(0xD0, 0x10, (lines & 3) == 0 ? 0 : lines > 4 ? ioPage : romPage);
    map(0xE0, 0x20, (lines & 2) != 0 ? romPage : underRomPage);
}

bool Board::holdsRomCopy(std::uint16_t address) const {
    const bool inKernal = address >= Rom::kernalAddress;
    if (!inKernal && (address < Rom::basicAddress || address >= Rom::basicAddress + Rom::size)) {
        return false;
    }
    const std::uint16_t sample = inKernal ? Rom::keyTableAddress : Rom::basicAddress;
    const auto original = std::span(rom_->bytes).subspan(sample, 4);
    return original[0] != 0 && std::ranges::equal(original, std::span(state_.ram).subspan(sample, 4));
}

void Board::writePort(std::uint16_t address, std::uint8_t value) {
    constexpr std::uint8_t pulledUp = 0x17;
    (address == 0 ? state_.ram[0] : state_.portOutput) = value;
    state_.ram[1] = (state_.portOutput & state_.ram[0]) | (pulledUp & ~state_.ram[0]);
    mapBanks();
}

std::uint8_t Board::readKeyboardPort(Cia::Register port) const {
    const std::uint8_t columns = state_.cia1.pins(Cia::PortA);
    const std::uint8_t rows = state_.cia1.pins(Cia::PortB);
    std::uint8_t levels = state_.cia1.pins(port);
    for (unsigned column = 0; column < 8; ++column) {
        const std::uint8_t held = state_.heldKeys >> (8 * column);
        if (port == Cia::PortB && (columns & 1 << column) == 0) {
            levels &= ~held;
        } else if (port == Cia::PortA && (held & ~rows) != 0) {
            levels &= ~(1 << column);
        }
    }
    // A real joystick in port 1 types stray characters. Ours is also the cursor keys, so it hides from keyboard scans.
    const bool inKernal = cpuRunning_ && cpu().pc >= Rom::kernalAddress && isRom(cpu().pc);
    const bool scanning = port == Cia::PortB && (inKernal || (columns & 0x7F) != 0x7F);
    return scanning ? levels : levels & ~state_.joystick;
}

std::uint8_t Board::peek(std::uint16_t address) const {
    if (!isIo(address)) {
        return isRom(address) ? rom_->bytes[address] : state_.ram[address];
    }
    const auto ciaRegister = static_cast<Cia::Register>(address & 0x0F);
    switch (deviceAt(address)) {
    case Device::Vic: return Vic(state_.vic).read(address & 0x3F, cycle());
    case Device::Sid: return Sid(state_.sid).read(address & 0x1F, cycle());
    case Device::Colors: return state_.colorRam[address & 0x3FF];
    case Device::Cia1:
        return ciaRegister <= Cia::PortB ? readKeyboardPort(ciaRegister) : Cia(state_.cia1).read(ciaRegister, cycle());
    case Device::Cia2:
        return ciaRegister == Cia::PortA ? withSerialBusLines(state_.cia2.pins(Cia::PortA))
                                         : Cia(state_.cia2).read(ciaRegister, cycle());
    case Device::None: break;
    }
    return 0xFF;
}

std::uint8_t Board::readIo(std::uint16_t address) {
    catchUp();
    const Device device = deviceAt(address);
    if (device == Device::Vic) {
        return state_.vic.read(address & 0x3F, cycle());
    }
    if (device == Device::Sid) {
        return state_.sid.read(address & 0x1F, cycle());
    }
    if ((device != Device::Cia1 && device != Device::Cia2) || (address & 0x0F) <= Cia::PortB) {
        return peek(address);
    }
    const bool nmiBefore = state_.cia2.interrupting();
    const std::uint8_t value = (device == Device::Cia1 ? state_.cia1 : state_.cia2).read(address & 0x0F, cycle());
    cpu().nmiPending |= !nmiBefore && state_.cia2.interrupting();
    schedule();
    return value;
}

void Board::load(std::uint16_t first, std::span<const std::uint8_t> bytes) {
    for (std::size_t address = first; address < std::min(first + bytes.size(), state_.ram.size()); ++address) {
        if (address >> 8 != 1 || (address & 0xFF) <= cpu().sp) {
            write(address, bytes[address - first]);
        }
    }
}

void Board::writeFlagged(std::uint16_t address, std::uint8_t value) {
    if (address <= 1) {
        writePort(address, value);
        report(address, true);
    } else if (!isIo(address)) {
        storeAndReport(state_.ram[address], address, value);
    } else if (deviceAt(address) == Device::Colors) {
        storeColor(address & 0x3FF, value);
    } else {
        writeIo(address, value);
        report(address, true);
    }
}

void Board::writeIo(std::uint16_t address, std::uint8_t value) {
    catchUp();
    const Cycle now = cycle();
    switch (deviceAt(address)) {
    case Device::Vic:
        if ((address & 0x3F) < VicRegisters::Bank) {
            writeVic(address & 0x3F, value);
        }
        break;
    case Device::Sid: {
        SidLog& log = state_.sidLog;
        log.writes[log.count++ % log.writes.size()] = {static_cast<std::uint32_t>(now),
                                                       static_cast<std::uint16_t>(address & 0x1F), value};
        state_.sid.write(address & 0x1F, value, now);
        return;
    }
    case Device::Cia1: state_.cia1.write(address & 0x0F, value, now); break;
    case Device::Cia2: {
        const bool nmiBefore = state_.cia2.interrupting();
        state_.cia2.write(address & 0x0F, value, now);
        cpu().nmiPending |= !nmiBefore && state_.cia2.interrupting();
        writeVic(VicRegisters::Bank, ~state_.cia2.pins(Cia::PortA) & 3);
        break;
    }
    case Device::Colors:
    case Device::None: return;
    }
    schedule();
}

void Board::writeVic(unsigned index, std::uint8_t value) {
    state_.vic.write(index, value, cycle(), cpuRunning_ && !isRom(cpu().pc), state_.rasterLog);
    if (index == VicRegisters::Control1) {
        const VicRegisters& registers = state_.vic.registers();
        state_.clock.setBadLines(registers.displayEnabled(), registers.verticalScroll());
        setLimit(limit_);
    }
}

void Board::setListener(PageFlag flag, WriteListener* listener) {
    listeners_[flag == PageFlag::CompiledCode ? 0 : 1] = listener;
}

void Board::clearFlag(PageFlag flag) {
    for (std::uint8_t& flags : pageFlags_) {
        flags &= ~static_cast<std::uint8_t>(flag);
    }
}

void Board::storeAndReport(std::uint8_t& byte, std::uint16_t address, std::uint8_t value) {
    report(address, std::exchange(byte, value) != value);
}

void Board::report(std::uint16_t address, bool changed) {
    for (unsigned index = 0; index < listeners_.size(); ++index) {
        if ((pageFlags_[address >> 8] & 1 << index) != 0) {
            listeners_[index]->written(address, changed);
        }
    }
}

void Board::reportWrites(std::uint16_t first, unsigned count) {
    for (unsigned address = first; address < first + count;) {
        if (hasListener(address)) {
            report(address++, true);
        } else {
            address = (address | 0xFF) + 1;
        }
    }
}

void Board::schedule() {
    steadyPeriod_ = 0;
    const Cycle interrupt = std::min(state_.vic.nextRasterInterrupt(), state_.cia2.nextInterrupt());
    otherEventCycle_ = std::min(noticed(interrupt), state_.vic.nextSpriteFetch());
    otherEventTick_ = state_.clock.tickAt(otherEventCycle_);
    scheduleCia1();
}

void Board::scheduleCia1() {
    nextEventCycle_ = std::min(noticed(state_.cia1.nextInterrupt()), otherEventCycle_);
    eventTick_ = nextEventCycle_ == otherEventCycle_ ? otherEventTick_ : state_.clock.tickAt(nextEventCycle_);
    updateDueTick();
}

void Board::updateDueTick() {
    dueTick_ = irqSignaled() || nmiPending() ? 0 : std::min(eventTick_, limitTick_);
}

void Board::setLimit(Cycle limit) {
    limit_ = limit;
    limitTick_ = state_.clock.tickAt(limit);
    updateDueTick();
}

void Board::handleEvents() {
    steadyPeriod_ = 0;
    do {
        if (nextEventCycle_ == otherEventCycle_) {
            handleOtherEvent();
        } else {
            // It now signals its interrupt, and has no further event until that is acknowledged.
            state_.cia1.catchUp(nextEventCycle_);
            nextEventCycle_ = otherEventCycle_;
            eventTick_ = otherEventTick_;
            dueTick_ = 0;
        }
    } while (state_.clock.ticks >= eventTick_);
}

void Board::handleOtherEvent() {
    if (otherEventCycle_ == state_.vic.nextSpriteFetch()) {
        charge(state_.vic.fetchSprites(VideoMemory{state_, *rom_}, state_.rasterLog));
    } else if (otherEventCycle_ == noticed(state_.vic.nextRasterInterrupt())) {
        state_.vic.catchUp(otherEventCycle_);
    } else {
        state_.cia2.catchUp(otherEventCycle_);
        cpu().nmiPending = true;
    }
    schedule();
}

void Board::acknowledgeTimer() {
    if (state_.cia1.interrupting()) {
        state_.cia1.acknowledge();
        scheduleCia1();
        if (state_.clock.ticks < eventTick_) {
            const bool isAlone = otherEventCycle_ == never && !irqSignaled() && !nmiPending();
            steadyPeriod_ = isAlone ? state_.cia1.interruptPeriod(nextEventCycle_) : 0;
            return;
        }
    }
    // More has happened since the chip was last brought up to date.
    readIo(0xDC0D);
}

void Board::idle(Cycle until) {
    catchUp();
    const std::uint64_t end = std::min(state_.clock.tickAt(until), limitTick_);
    while (state_.clock.ticks < end && std::min(end, eventTick_) != never && !irqPending() && !nmiPending()) {
        state_.clock.ticks = std::min(end, eventTick_);
        catchUp();
    }
}

void Board::pressRestore() {
    steadyPeriod_ = 0;
    cpu().nmiPending |= !state_.cia2.interrupting();
    updateDueTick();
}

void Board::holdKeys(std::uint64_t matrix, std::uint8_t joystick) {
    state_.heldKeys = matrix;
    state_.joystick = joystick & 0x1F;
}

} // namespace tenprint::hardware
