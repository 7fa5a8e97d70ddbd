#pragma once

#include "emulator/basic/operation.h"

namespace tenprint::basic {

/// An operation that is waiting: for a DEF FN, for machine code, or for the run to go on.
struct Continuation {
    std::uint64_t work = 0; ///< Cycles that have yet to pass before it.
    UnitKey unit;
    std::uint16_t index = 0;
    Code code = Code::Fail; ///< To notice that the text has changed meanwhile.
    bool charged = false;   ///< Its cost is already part of `work`.
    std::uint8_t stackPointer = 0;
    std::uint8_t calleeStackPointer = 0; ///< As it is when what was called has returned.
    /// For a DEF FN: the variable that serves as its parameter, and what that held before.
    std::uint16_t parameter = 0;
    std::array<std::uint8_t, Number::packedSize> parameterValue{};
    std::array<std::uint8_t, 7> unused{};
};

/// A stack that wraps around instead of overflowing, which only a program that wrecks page 1 can make it do.
template <typename Item, std::size_t Size>
struct OperandStack {
    std::array<Item, Size> items{};
    std::uint64_t count = 0;

    void push(Item item) { items[count++ % Size] = item; }
    Item pop() { return items[--count % Size]; }
    Item fromTop(unsigned place) const { return items[(count - 1 - place) % Size]; }
};

enum class Phase : std::uint8_t {
    BeforeStatement, ///< Paused at BasicState::statement.
    Suspended,       ///< The latest continuation is next.
    InMachineCode,   ///< The processor's registers say what is next.
    Halted,
};

/// What the original keeps in its program counter, its registers and its return addresses. All else is in RAM.
struct BasicState {
    std::uint64_t work = 0; ///< Cycles for things already done, which the clock has yet to be charged with.
    Number accumulator;
    std::uint16_t descriptor = 0; ///< The accumulator, when it holds a string.
    std::uint16_t statement = 0;
    std::uint16_t outputBegin = 0;
    std::uint16_t outputEnd = 0;
    std::uint16_t listedLine = 0; ///< The address of the line that LIST shows next.
    Phase phase = Phase::BeforeStatement;
    std::uint8_t statementStackPointer = 0;
    std::uint8_t continuationCount = 0;
    std::uint8_t trapsInARow = 0;
    std::uint8_t inputLength = 0;
    bool atPrompt = false;
    OperandStack<Number, 32> numbers;
    OperandStack<std::uint16_t, 128> words; ///< Subscripts, addresses, bytes and strings' descriptors.
    std::array<Continuation, 32> continuations{};
    /// Bytes on their way through a program's own CHROUT. One listed line of keywords fits.
    std::array<std::uint8_t, 2048> output{};
};

} // namespace tenprint::basic
