#pragma once

#include "emulator/basic/compiler/code_cache.h"
#include "emulator/machine/c64_state.h"
#include "emulator/machine/monitor.h"

#include <cstring>

namespace tenprint::basic {

/// RAM as the interpreter uses it: under the ROMs and the chips, and without the board's page flags, since the first
/// variables share a page with the last line. Writes still reach the cache and the monitor.
///
/// This, StringHeap and Variables have no state of their own, so the inner loop can hold copies in registers. For that
/// their inline functions must call the others on a further copy, as in `Memory(*this).report()`.
class Memory {
public:
    Memory(emulator::C64State& state, CodeCache& cache, emulator::Monitor& monitor)
        : state_(state), cache_(cache), monitor_(monitor) {}

    Ram& ram() { return state_.board.ram; }
    CodeCache& cache() const { return cache_; }
    std::uint8_t byte(Address address) const { return state_.board.ram[address]; }
    std::uint16_t word(Address address) const { return wordAt(state_.board.ram, address); }
    /// For BASIC's own pointers and its stack, which nobody is told about.
    void setPointer(Address address, std::uint16_t value) { setWord(ram(), address, value); }

    void charge(std::uint64_t cycles) { state_.basic.work += cycles; }

    /// Gives a variable or an element a value, whose bytes `fill` writes. Copying them from a buffer instead would make
    /// the next read of the value wait for the processor's stores.
    template <typename Fill>
    void assign(Address address, Type type, Fill fill) {
        address = std::min(address, lastNumberAddress);
        fill(&ram()[address]);
        if (address < cache_.end() || monitor_.watchesWrites()) [[unlikely]] {
            Memory(*this).reportAssignment(address, elementSize(type));
        }
    }

    void write(Address address, std::span<const std::uint8_t> bytes) {
        // With a constant size, the copy needs no call.
        const int count = fitting(address, static_cast<int>(bytes.size()));
        std::uint8_t* first = &ram()[address];
        count == std::ssize(bytes) ? std::copy_n(bytes.data(), bytes.size(), first)
                                   : std::copy_n(bytes.data(), count, first);
        changed(address, count);
    }
    void writeWord(Address address, std::uint16_t value) {
        write(address, std::array{static_cast<std::uint8_t>(value), static_cast<std::uint8_t>(value >> 8)});
    }
    /// The two may overlap.
    void move(Address to, Address from, int count) {
        count = fitting(std::max(to, from), count);
        std::memmove(&ram()[to], &ram()[from], count);
        changed(to, count);
    }
    void clear(Address address, int count);

private:
    static int fitting(Address address, int count) { return std::clamp(count, 0, 0x10000 - address); }

    void changed(Address address, int count) {
        if (address < cache_.end() || monitor_.watchesAddresses()) [[unlikely]] {
            Memory(*this).report(address, count);
        }
    }
    void report(Address address, int count);
    void reportAssignment(Address address, int count);

    emulator::C64State& state_;
    CodeCache& cache_;
    emulator::Monitor& monitor_;
};

} // namespace tenprint::basic
