#pragma once

#include "emulator/basic/number/integers.h"
#include "emulator/interpreter/storage/variables.h"

namespace tenprint::basic {

/// The small steps that the inner loop shares with the rest of the Interpreter. Like Memory, it has no state of its
/// own.
class Evaluator {
    friend class InnerLoop;
    friend class Interpreter;
    friend class Routines;

    Evaluator(emulator::C64State& state, hardware::Board& board, CodeCache& cache, emulator::Monitor& monitor)
        : state_(state), board_(board), memory_(state, cache, monitor), strings_(memory_), variables_(memory_) {}

    BasicState& basic() { return state_.basic; }
    Ram& ram() { return state_.board.ram; }
    hardware::CpuState& cpu() { return state_.board.cpu; }
    void charge(std::uint64_t cycles) { state_.basic.work += cycles; }

    /// Charges for a result, and fails if it did. `cause` and `argument` explain an illegal quantity.
    template <typename Value>
    Value valueOrFail(const Computed<Value>& result, Cause cause = Cause::Unspecified, Number argument = {}) {
        charge(result.cycles);
        if (result.failed()) [[unlikely]] {
            failWith(result.fault, cause, argument);
        }
        return result.value;
    }
    [[noreturn]] static void failWith(Fault fault, Cause cause, Number argument);

    std::uint8_t byte() { return valueOrFail(toByte(basic().accumulator), Cause::NotAByte, basic().accumulator); }
    Address address() { return valueOrFail(toAddress(basic().accumulator), Cause::NotAnAddress, basic().accumulator); }
    std::int16_t integer(Number number) { return valueOrFail(toInteger(number), Cause::NotAnInteger, number); }

    void storeFloat(Address variable) {
        const Number value = valueOrFail(round(basic().accumulator));
        basic().accumulator = value;
        memory_.assign(variable, Type::Float, [value](std::uint8_t* bytes) { value.pack(bytes); });
    }

    /// The innermost FOR frame of a variable, or of any for 0. Failing that, whatever lies beyond the FOR frames.
    Address findLoop(Address variable, int bytesPassed = 0) {
        Address frame = topOfStack(cpu().sp) + bytesPassed;
        for (; ram()[frame] == loop_frame::tag && frame < at::inputBuffer; frame += loop_frame::size) {
            if (variable == 0 || variable == memory_.word(frame + loop_frame::variable)) {
                break;
            }
            charge(cost::loopPassed);
        }
        return frame;
    }
    /// Drops all that is on the stack below an address.
    void popThrough(Address top) { cpu().sp = top - topOfStack(0); }

    void setString(Address descriptor) {
        basic().descriptor = descriptor;
        // The original builds a descriptor where a number's exponent is, which is what IF A$+"" THEN tests.
        basic().accumulator = basic().accumulator.withExponent(ram()[descriptor]);
    }

    /// All that the search for a line depends on, apart from the text.
    std::uint64_t jumpKey() const {
        return std::uint64_t{1} << 32 | std::uint32_t{memory_.word(at::programStart)} << 16 | memory_.word(at::line);
    }

    /// Passes the work on to the clock, if nothing happens in that time.
    bool passTimeQuickly() {
        const std::uint64_t ticks = state_.board.clock.ticks + basic().work;
        if (ticks >= board_.dueTick()) [[unlikely]] {
            return false;
        }
        state_.board.clock.ticks = ticks;
        basic().work = 0;
        return true;
    }

    emulator::C64State& state_;
    hardware::Board& board_;
    Memory memory_;
    StringHeap strings_;
    Variables variables_;
};

} // namespace tenprint::basic
