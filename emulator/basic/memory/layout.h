#pragma once

#include "emulator/basic/memory/memory_map.h"
#include "emulator/basic/operation.h"
#include "emulator/hardware/board.h"

#include <algorithm>
#include <bit>
#include <cstring>

// The formats of what BASIC keeps in RAM. Addresses wrap around, so any bytes at all are safe to read this way.

namespace tenprint::basic {

using at::Address;
using hardware::Ram;

// Only the last address wraps around. Setting it apart lets both bytes move at once.
static_assert(std::endian::native == std::endian::little);

inline std::uint16_t wordAt(const Ram& ram, Address address) {
    if (address == 0xFFFF) [[unlikely]] {
        return ram.back() | ram.front() << 8;
    }
    std::uint16_t word = 0;
    std::memcpy(&word, &ram[address], sizeof word);
    return word;
}

/// Integer variables and arrays' sizes have their high byte first.
inline std::uint16_t reversedWordAt(const Ram& ram, Address address) {
    const std::uint16_t word = wordAt(ram, address);
    return word << 8 | word >> 8;
}

inline void setWord(Ram& ram, Address address, std::uint16_t value) {
    if (address == 0xFFFF) [[unlikely]] {
        ram.back() = value & 0xFF;
        ram.front() = value >> 8;
        return;
    }
    std::memcpy(&ram[address], &value, sizeof value);
}

/// The last few addresses are too high for a whole number.
constexpr Address lastNumberAddress = 0x10000 - Number::packedSize;

inline Number numberAt(const Ram& ram, Address address) {
    return Number::unpack(&ram[std::min(address, lastNumberAddress)]);
}

/// The accumulator or the argument register, where the sign has a byte of its own.
inline Number registerAt(const Ram& ram, Address address) {
    const Number number = numberAt(ram, address);
    return Number::fromParts(ram[address + Number::packedSize] >= 0x80, number.exponent(), number.mantissa(),
                             address == at::accumulator ? ram[at::roundingByte] : 0);
}

inline void setRegister(Ram& ram, Address address, Number number) {
    number.pack(&ram[address]);
    ram[address + 1] = number.mantissa() >> 24;
    ram[address + Number::packedSize] = number.isNegative() ? 0xFF : 0;
    if (address == at::accumulator) {
        ram[at::roundingByte] = number.roundingByte();
    }
    ram[at::signsDiffer] = ram[at::accumulatorSign] ^ ram[at::argumentSign];
}

constexpr bool isDirect(std::uint16_t line) {
    return line >= 0xFF00;
}

/// A line is a link to the next one, its number, its text and a zero. A link below 256 ends the program.
namespace line_layout {
constexpr int number = 2;
constexpr int text = 4;
} // namespace line_layout

inline bool endsProgram(const Ram& ram, Address line) {
    return wordAt(ram, line) < 0x100;
}

/// A simple variable is its name and five bytes.
namespace variable_layout {
constexpr int value = 2;
constexpr int size = 7;
} // namespace variable_layout

/// An array is its name, its size in bytes, its number of dimensions, their sizes from last to first, and its elements.
namespace array_layout {
constexpr int size = 2;
constexpr int rank = 4;
constexpr int dimensions = 5;
} // namespace array_layout

constexpr int elementSize(Type type) {
    if (type == Type::Float) {
        return Number::packedSize;
    }
    return type == Type::Integer ? 2 : 3;
}

inline Address firstElement(const Ram& ram, Address array) {
    return array + array_layout::dimensions + 2 * ram[static_cast<Address>(array + array_layout::rank)];
}

/// Calls `visit` with the address of each simple variable's name, until it returns false.
template <typename Visit>
void forEachVariable(const Ram& ram, Visit visit) {
    const Address end = wordAt(ram, at::arraysStart);
    for (Address entry = wordAt(ram, at::variablesStart); entry != end && visit(entry);) {
        entry += variable_layout::size;
    }
}

/// Likewise for arrays. It also stops at one whose size does not lead on towards the end.
template <typename Visit>
void forEachArray(const Ram& ram, Visit visit) {
    const int end = wordAt(ram, at::arraysEnd);
    for (int entry = wordAt(ram, at::arraysStart); entry < end && visit(static_cast<Address>(entry));) {
        const int size = wordAt(ram, entry + array_layout::size);
        entry = size == 0 ? end : entry + size;
    }
}

/// A string is described by its length and the address of its characters.
struct StringView {
    std::uint8_t length = 0;
    Address address = 0;
};

inline StringView stringAt(const Ram& ram, Address descriptor) {
    return descriptor == at::unsetVariable ? StringView{} : StringView{ram[descriptor], wordAt(ram, descriptor + 1)};
}

/// Calls `visit` with the address of the descriptor of each string variable, and then of each element.
template <typename Visit>
void forEachStringDescriptor(const Ram& ram, Visit visit) {
    forEachVariable(ram, [&](Address entry) {
        if (typeOf(wordAt(ram, entry)) == Type::String) {
            visit(entry + variable_layout::value);
        }
        return true;
    });
    forEachArray(ram, [&](Address array) {
        const int end =
            typeOf(wordAt(ram, array)) == Type::String ? array + wordAt(ram, array + array_layout::size) : 0;
        for (int element = firstElement(ram, array); element < end; element += elementSize(Type::String)) {
            visit(element);
        }
        return true;
    });
}

/// What FOR pushes on page 1, from the top of the stack down.
namespace loop_frame {
constexpr std::uint8_t tag = 0x81;
constexpr int variable = 1;
constexpr int step = 3;
constexpr int stepSign = 8;
constexpr int limit = 9;
constexpr int line = 14;
constexpr int text = 16; ///< High byte first.
constexpr int size = 18;
} // namespace loop_frame

/// What GOSUB pushes, with the return address of the statement that it never returns from.
namespace gosub_frame {
constexpr std::uint8_t tag = 0x8D;
constexpr int line = 1;
constexpr int text = 3;
constexpr int returnAddress = 5;
constexpr int size = 7;
} // namespace gosub_frame

constexpr std::uint8_t emptyStack = 0xFA;
/// A stack pointer below this, at one of the original's checks, is ?OUT OF MEMORY.
constexpr int stackReserve = 0x3E;

constexpr Address topOfStack(std::uint8_t stackPointer) {
    return at::stack + 1 + stackPointer;
}

inline Number stepOf(const Ram& ram, Address frame) {
    const Number step = Number::unpack(&ram[frame + loop_frame::step]).absolute();
    return ram[frame + loop_frame::stepSign] >= 0x80 ? step.negated() : step;
}

/// Calls `visit` with the address of each FOR and GOSUB frame, the innermost first.
template <typename Visit>
void forEachFrame(const Ram& ram, std::uint8_t stackPointer, Visit visit) {
    for (Address frame = topOfStack(stackPointer); frame < topOfStack(emptyStack);) {
        if (ram[frame] != loop_frame::tag && ram[frame] != gosub_frame::tag) {
            return;
        }
        visit(frame);
        frame += ram[frame] == loop_frame::tag ? loop_frame::size : gosub_frame::size;
    }
}

} // namespace tenprint::basic
