#pragma once

#include "emulator/hardware/clock.h"

#include <array>

namespace tenprint::hardware {

/// All that decides how a raster line looks, apart from memory.
struct VicRegisters {
    enum Index : std::uint8_t {
        SpriteX = 0x00,
        SpriteY = 0x01,
        SpriteXHigh = 0x10,
        Control1,
        Raster,
        LightPenX,
        LightPenY,
        SpriteEnable,
        Control2,
        SpriteExpandY,
        MemoryPointers,
        InterruptFlags,
        InterruptMask,
        SpriteBehind,
        SpriteMulticolor,
        SpriteExpandX,
        SpriteCollisions,
        BackgroundCollisions,
        Border,
        Background,
        SpriteSharedColor = 0x25,
        SpriteColor = 0x27,
        /// From here on they are not the chip's own, but change in mid-frame just as its registers do.
        Bank = 0x2F,
        SpritePointer,
    };

    std::array<std::uint8_t, SpritePointer + 8> values{};

    std::uint8_t& operator[](unsigned index) { return values[index]; }
    std::uint8_t operator[](unsigned index) const { return values[index]; }

    std::uint16_t bankAddress() const { return values[Bank] << 14; }
    std::uint16_t screenAddress() const { return bankAddress() | (values[MemoryPointers] & 0xF0) << 6; }
    std::uint16_t characterAddress() const { return bankAddress() | (values[MemoryPointers] & 0x0E) << 10; }
    bool displayEnabled() const { return (values[Control1] & 0x10) != 0; }
    unsigned verticalScroll() const { return values[Control1] & 7; }
};

/// How far down each sprite the beam is.
struct SpriteSequencer {
    /// Rows count in halves, so that an expanded sprite shows each twice.
    std::array<std::uint8_t, 8> halfRows{};
    std::uint8_t active = 0;

    /// Moves on from `line` to the one below.
    void endLine(const VicRegisters& registers, unsigned line);
};

/// The latest changes of the registers, from which a picture gets its raster splits.
struct RasterLog {
    struct Change {
        std::uint32_t line = 0; ///< The first line that shows it, counted from switching on.
        std::uint8_t index = 0;
        std::uint8_t oldValue = 0;
        bool byMachineCode = false;
        std::uint8_t unused = 0;
    };

    std::uint64_t count = 0; ///< Change n is at `n % changes.size()`.
    std::array<Change, 1024> changes{};
};

struct VideoMemory;

/// What a program can read of a 6569: registers, raster, interrupts and collisions. Pixels are made elsewhere.
class Vic {
public:
    std::uint8_t read(unsigned index, Cycle now);
    /// Also takes VicRegisters::Bank.
    void write(unsigned index, std::uint8_t value, Cycle now, bool byMachineCode, RasterLog& log);
    void catchUp(Cycle now);

    const VicRegisters& registers() const { return registers_; }
    bool interrupting() const {
        return (registers_[VicRegisters::InterruptFlags] & registers_[VicRegisters::InterruptMask] & 0x0F) != 0;
    }
    Cycle nextRasterInterrupt() const;

    /// Only lines with sprites on them need work: fetchSprites() is due at this cycle.
    Cycle nextSpriteFetch() const { return nextSpriteFetch_; }
    /// Finds the next line's collisions. Returns the cycles for which the processor is halted.
    unsigned fetchSprites(const VideoMemory& memory, RasterLog& log);

private:
    unsigned compareLine() const;
    void change(unsigned index, std::uint8_t value, Cycle now, bool byMachineCode, RasterLog& log);
    void scheduleSprites(Cycle now);
    void collide(const VideoMemory& memory, unsigned line);

    Cycle nextRasterMatch_ = cyclesPerFrame;
    Cycle nextSpriteFetch_ = never;
    VicRegisters registers_;
    SpriteSequencer sprites_;
    std::array<std::uint8_t, 7> unused_{};
};

} // namespace tenprint::hardware
