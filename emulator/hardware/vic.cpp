#include "emulator/hardware/vic.h"

#include "emulator/hardware/video_memory.h"

#include <algorithm>
#include <bit>
#include <cstdlib>
#include <utility>

namespace tenprint::hardware {
namespace {

constexpr std::uint8_t rasterInterrupt = 0x01;
constexpr std::uint8_t backgroundCollisionInterrupt = 0x02;
constexpr std::uint8_t spriteCollisionInterrupt = 0x04;

/// Where in a line the chip decides which sprites the next line has.
constexpr Cycle spriteFetchCycle = 55;
/// A write from here on, with the beam past the middle of the screen, first shows on the next line.
constexpr Cycle middleCycle = 36;
constexpr unsigned halfRowsPerSprite = 42;

unsigned rasterLineAt(Cycle now) {
    return now % cyclesPerFrame / cyclesPerLine;
}

/// The first time after `now` that the beam is at this cycle of a frame.
Cycle nextInFrame(Cycle position, Cycle now) {
    const Cycle inFrame = now % cyclesPerFrame;
    return now - inFrame + position + (position > inFrame ? 0 : cyclesPerFrame);
}

/// The bits of a register that do not exist, and read as 1.
std::uint8_t missingBits(unsigned index) {
    switch (index) {
    case VicRegisters::Control2: return 0xC0;
    case VicRegisters::MemoryPointers: return 0x01;
    case VicRegisters::InterruptFlags: return 0x70;
    case VicRegisters::InterruptMask: return 0xF0;
    default: return index >= VicRegisters::Border ? 0xF0 : 0;
    }
}

bool startsSprites(unsigned index) {
    return index == VicRegisters::SpriteEnable || (index < VicRegisters::SpriteXHigh && index % 2 != 0);
}

/// Each sprite takes two cycles, and the processor must stop three cycles before.
unsigned haltFor(std::uint8_t sprites) {
    unsigned halted = 0;
    for (unsigned rest = sprites; rest != 0; rest &= rest - 1) {
        halted |= 0b11111U << 2 * std::countr_zero(rest);
    }
    return std::popcount(halted);
}

bool overlap(const SpriteLine& one, const SpriteLine& other) {
    const int distance = other.x - one.x;
    return std::abs(distance) < 48 && (distance >= 0 ? one.opaque() << distance & other.opaque()
                                                     : other.opaque() << -distance & one.opaque()) != 0;
}

/// Where a line is in the text, if the vertical scroll has been the same since the top of the frame.
RowPosition steadyRowPosition(const VicRegisters& registers, unsigned line) {
    const unsigned offset = line - firstBadLine - registers.verticalScroll();
    return offset < 200 ? RowPosition{false, registers.screenAddress(), offset / 8 * textColumns, offset % 8}
                        : RowPosition{};
}

} // namespace

void SpriteSequencer::endLine(const VicRegisters& registers, unsigned line) {
    for (unsigned rest = active | registers[VicRegisters::SpriteEnable]; rest != 0; rest &= rest - 1) {
        const int sprite = std::countr_zero(rest);
        const unsigned bit = 1U << sprite;
        if ((active & bit) != 0) {
            halfRows[sprite] += (registers[VicRegisters::SpriteExpandY] & bit) != 0 ? 1 : 2;
            if (halfRows[sprite] < halfRowsPerSprite) {
                continue;
            }
            halfRows[sprite] = 0;
            active &= ~bit;
        }
        if (registers[VicRegisters::SpriteY + 2 * sprite] == (line & 0xFF)) {
            active |= registers[VicRegisters::SpriteEnable] & bit;
        }
    }
}

unsigned Vic::compareLine() const {
    return registers_[VicRegisters::Raster] | (registers_[VicRegisters::Control1] & 0x80) << 1;
}

void Vic::catchUp(Cycle now) {
    if (now >= nextRasterMatch_) {
        registers_[VicRegisters::InterruptFlags] |= rasterInterrupt;
        nextRasterMatch_ = nextInFrame(compareLine() * cyclesPerLine, now);
    }
}

Cycle Vic::nextRasterInterrupt() const {
    const unsigned awaited = registers_[VicRegisters::InterruptMask] & ~registers_[VicRegisters::InterruptFlags];
    return (awaited & rasterInterrupt) != 0 ? nextRasterMatch_ : never;
}

std::uint8_t Vic::read(unsigned index, Cycle now) {
    switch (index) {
    case VicRegisters::Control1: return (registers_[index] & 0x7F) | (rasterLineAt(now) >> 8) << 7;
    case VicRegisters::Raster: return rasterLineAt(now);
    case VicRegisters::InterruptFlags:
        // Only an event may signal the interrupt, since the board would not notice it here.
        if (nextRasterInterrupt() == never) {
            catchUp(now);
        }
        return registers_[index] | missingBits(index) | (interrupting() ? 0x80 : 0);
    case VicRegisters::SpriteCollisions:
    case VicRegisters::BackgroundCollisions: return std::exchange(registers_[index], 0);
    default: return index < VicRegisters::Bank ? registers_[index] | missingBits(index) : 0xFF;
    }
}

void Vic::write(unsigned index, std::uint8_t value, Cycle now, bool byMachineCode, RasterLog& log) {
    catchUp(now);
    value &= ~missingBits(index);
    const unsigned oldCompareLine = compareLine();
    switch (index) {
    case VicRegisters::LightPenX:
    case VicRegisters::LightPenY:
    case VicRegisters::SpriteCollisions:
    case VicRegisters::BackgroundCollisions: return;
    case VicRegisters::InterruptFlags: registers_[index] &= ~value; return;
    case VicRegisters::InterruptMask:
    case VicRegisters::Raster: registers_[index] = value; break;
    default: change(index, value, now, byMachineCode, log);
    }
    if (const unsigned line = compareLine(); line != oldCompareLine) {
        nextRasterMatch_ = line < linesPerFrame ? nextInFrame(line * cyclesPerLine, now) : never;
        if (line == rasterLineAt(now)) {
            registers_[VicRegisters::InterruptFlags] |= rasterInterrupt;
        }
    }
    if (startsSprites(index)) {
        scheduleSprites(now);
    }
}

void Vic::change(unsigned index, std::uint8_t value, Cycle now, bool byMachineCode, RasterLog& log) {
    const std::uint8_t oldValue = std::exchange(registers_[index], value);
    if (oldValue == value) {
        return;
    }
    const std::uint32_t line = (now + cyclesPerLine - middleCycle) / cyclesPerLine;
    for (std::uint64_t n = log.count; n > 0 && log.changes[(n - 1) % log.changes.size()].line == line; --n) {
        if (log.changes[(n - 1) % log.changes.size()].index == index) {
            return;
        }
    }
    log.changes[log.count++ % log.changes.size()] = {line, static_cast<std::uint8_t>(index), oldValue, byMachineCode};
}

void Vic::scheduleSprites(Cycle now) {
    if (sprites_.active != 0) {
        return;
    }
    nextSpriteFetch_ = never;
    for (unsigned rest = registers_[VicRegisters::SpriteEnable]; rest != 0; rest &= rest - 1) {
        for (Cycle line = registers_[VicRegisters::SpriteY + 2 * std::countr_zero(rest)]; line < linesPerFrame;
             line += 256) {
            nextSpriteFetch_ = std::min(nextSpriteFetch_, nextInFrame(line * cyclesPerLine + spriteFetchCycle, now));
        }
    }
}

unsigned Vic::fetchSprites(const VideoMemory& memory, RasterLog& log) {
    const Cycle now = nextSpriteFetch_;
    const unsigned line = rasterLineAt(now);
    sprites_.endLine(registers_, line);
    for (unsigned rest = sprites_.active; rest != 0; rest &= rest - 1) {
        const int sprite = std::countr_zero(rest);
        const std::uint8_t pointer = spritePointer(memory, registers_, sprite);
        if (pointer != registers_[VicRegisters::SpritePointer + sprite]) {
            change(VicRegisters::SpritePointer + sprite, pointer, now, true, log);
        }
    }
    collide(memory, line + 1);
    nextSpriteFetch_ += cyclesPerLine;
    scheduleSprites(now);
    return haltFor(sprites_.active);
}

void Vic::collide(const VideoMemory& memory, unsigned line) {
    const unsigned active = sprites_.active;
    const bool graphicsOn = registers_.displayEnabled() && line >= topLine(registers_) && line < bottomLine(registers_);
    const unsigned mayHitGraphics = graphicsOn ? active & ~registers_[VicRegisters::BackgroundCollisions] : 0;
    const bool mayHitSprites =
        !std::has_single_bit(active) && (active & ~registers_[VicRegisters::SpriteCollisions]) != 0;
    if (mayHitGraphics == 0 && !mayHitSprites) {
        return;
    }
    const GraphicsLine graphics(memory, registers_, steadyRowPosition(registers_, line));
    std::array<SpriteLine, 8> lines;
    std::uint8_t hitGraphics = 0;
    std::uint8_t hitSprites = 0;
    for (unsigned rest = active; rest != 0; rest &= rest - 1) {
        const int sprite = std::countr_zero(rest);
        const SpriteLine& own = lines[sprite] = SpriteLine(memory, registers_, sprite, sprites_.halfRows[sprite] / 2,
                                                           registers_[VicRegisters::SpritePointer + sprite]);
        if ((mayHitGraphics >> sprite & 1) != 0 && (own.opaque() & graphics.foregroundFrom(own.x)) != 0) {
            hitGraphics |= 1 << sprite;
        }
        for (unsigned earlier = mayHitSprites ? active & ~rest : 0; earlier != 0; earlier &= earlier - 1) {
            if (overlap(own, lines[std::countr_zero(earlier)])) {
                hitSprites |= 1 << sprite | 1 << std::countr_zero(earlier);
            }
        }
    }
    // Only the first collision since its register was read interrupts.
    const auto latch = [this](VicRegisters::Index index, std::uint8_t sprites, std::uint8_t interrupt) {
        if (sprites != 0 && registers_[index] == 0) {
            registers_[VicRegisters::InterruptFlags] |= interrupt;
        }
        registers_[index] |= sprites;
    };
    latch(VicRegisters::BackgroundCollisions, hitGraphics, backgroundCollisionInterrupt);
    latch(VicRegisters::SpriteCollisions, hitSprites, spriteCollisionInterrupt);
}

} // namespace tenprint::hardware
