#pragma once

#include "emulator/basic/number/integers.h"

namespace tenprint::basic {

/// A calculation of several steps, done as the original does them: on one accumulator, with the other operand fetched
/// from memory. It adds up the cycles and keeps the first fault, so that a formula needs no checks between its steps.
class Accumulator {
public:
    Accumulator(Number value, std::uint32_t cycles) : result_{value, cycles} {}

    Number value() const { return result_.value; }
    const NumberResult& result() const { return result_; }
    void charge(std::uint32_t cycles) { result_.cycles += cycles; }
    void set(Number value) { result_.value = value; }

    void take(const NumberResult& step, std::uint32_t extraCycles = 0) {
        result_.value = step.value;
        result_.cycles += step.cycles + extraCycles;
        if (step.failed() && !result_.failed()) [[unlikely]] {
            result_.fault = step.fault;
        }
    }

    void load(Number value) { take({value, number_cost::loadAccumulator}); }
    void negate() { take({value().negated(), number_cost::negate}); }
    void addTo(Number left) { take(add(left, value()), number_cost::loadArgument); }
    void subtractFrom(Number left) { take(subtract(left, value()), number_cost::loadArgument); }
    void multiplyBy(Number left) { take(multiply(left, value()), number_cost::loadArgument); }
    void divideInto(Number left) { take(divide(left, value()), number_cost::loadArgument); }

    /// Rounds, and gives a copy to keep in memory.
    Number store() {
        take(round(value()), number_cost::store);
        return value();
    }

    /// Rounds, and gives a copy to be the left operand of the next step.
    Number copy() {
        take(round(value()), number_cost::copy);
        return value();
    }

    void divideBy(Number right) { take(divide(copy(), right), number_cost::loadAccumulator); }

    /// Adds a value from -128 to 127.
    void addSmall(int small) {
        const Number left = copy();
        const NumberResult right = fromInteger(small);
        // A byte starts eight places further left than a word.
        take(add(left, right.value), right.cycles - (small == 0 ? 0 : number_cost::savedOnByte));
    }

    /// -1, 0 or 1 as the accumulator is less than, equal to or greater than `other`.
    int compareWith(Number other) {
        const IntegerResult order = compare(other, value());
        charge(order.cycles);
        return -order.value;
    }

private:
    NumberResult result_;
};

} // namespace tenprint::basic
