#pragma once

#include "emulator/basic/number/costs.h"
#include "emulator/basic/number/number.h"

#include <algorithm>
#include <bit>

// BASIC's arithmetic, bit for bit. In every operation `right` is the accumulator, whose rounding byte takes part.
// `left` has been stored or pushed, and so must have been through round(): its rounding byte is 0.

namespace tenprint::basic {

namespace detail {

/// Shifts the leading one into place. What lies only in the rounding byte, or below the least exponent, is zero.
constexpr NumberResult normalize(bool negative, int exponent, std::uint64_t significand, std::uint32_t cycles) {
    const auto mantissa = static_cast<std::uint32_t>(significand >> 8);
    if (mantissa == 0) [[unlikely]] {
        return {{}, cycles + number_cost::normalizeZero};
    }
    const int places = std::countl_zero(mantissa);
    cycles += number_cost::normalize[places];
    if (places >= exponent) [[unlikely]] {
        return {{}, cycles};
    }
    return {Number::fromSignificand(negative, exponent - places, significand << places), cycles};
}

/// The product as the original forms it: byte by byte from the bottom of the multiplier, where the second of two zero
/// bytes in a row shifts the sum so far one bit too many.
constexpr std::uint64_t productOverZeroBytes(std::uint64_t multiplicand, std::uint64_t multiplier) {
    std::uint64_t sum = 0;
    bool afterZero = false;
    for (; multiplier != 0; multiplier >>= 8) {
        const std::uint64_t byte = multiplier & 0xFF;
        sum = ((sum >> 8) + multiplicand * byte) >> (byte == 0 && afterZero ? 1 : 0);
        afterZero = byte == 0;
    }
    return sum;
}

/// Where the processor cannot be relied on to have the instruction, std::popcount calls a function.
constexpr unsigned countOnes(std::uint64_t bits) {
    bits -= bits >> 1 & 0x5555'5555'5555'5555;
    bits = (bits & 0x3333'3333'3333'3333) + (bits >> 2 & 0x3333'3333'3333'3333);
    return ((bits + (bits >> 4)) & 0x0F0F'0F0F'0F0F'0F0F) * 0x0101'0101'0101'0101 >> 56;
}

} // namespace detail

/// Folds the rounding byte into the mantissa, as happens whenever a number is stored or pushed.
constexpr NumberResult round(Number number) {
    if ((number.significand() & (Number::leadingBit | 0xFF)) == Number::leadingBit) {
        return {number, number_cost::round};
    }
    if (number.isZero()) {
        return {number.truncated(), number_cost::round};
    }
    const std::uint32_t cycles =
        number_cost::round + (number.roundingByte() >> 7) * (number_cost::roundUp - number_cost::round);
    const Number rounded = number.raisedBy(0x80).truncated();
    if (rounded.exponent() > Number::maxExponent) [[unlikely]] {
        return {{}, cycles, Fault::Overflow};
    }
    return {rounded, cycles};
}

constexpr NumberResult add(Number left, Number right) {
    if (right.isZero()) {
        return {left, number_cost::addToZero};
    }
    if (left.isZero()) {
        return {right, number_cost::addZero};
    }
    const int difference = left.exponent() - right.exponent();
    Number larger = right;
    Number smaller = left;
    unsigned places = -difference;
    if (difference > 0) {
        larger = left;
        smaller = right;
        places = difference;
    }
    const std::uint64_t aligned = smaller.significand() >> std::min(places, 63U);
    std::uint32_t cycles = number_cost::align[difference + Number::maxExponent];

    if (left.differsInSign(right)) {
        const bool borrows = aligned > larger.significand();
        return detail::normalize(larger.isNegative() != borrows, larger.exponent(),
                                 borrows ? aligned - larger.significand() : larger.significand() - aligned,
                                 cycles + number_cost::subtractMagnitudes + (borrows ? number_cost::complement : 0));
    }
    // When the exponents are equal, the carry from comparing them gets into the sum.
    const std::uint64_t sum = larger.significand() + aligned + (places == 0 ? 1 : 0);
    const auto carry = static_cast<int>(sum >> Number::significandBits);
    const Number total = larger.rescaled(carry, sum >> carry);
    cycles += number_cost::addMagnitudes + carry * number_cost::addCarry;
    if (total.exponent() > Number::maxExponent) [[unlikely]] {
        return {{}, cycles, Fault::Overflow};
    }
    return {total, cycles};
}

constexpr NumberResult subtract(Number left, Number right) {
    NumberResult result = add(left, right.negated());
    result.cycles += number_cost::subtract;
    return result;
}

constexpr NumberResult multiply(Number left, Number right) {
    if (right.isZero()) [[unlikely]] {
        return {right, number_cost::multiplyByZero};
    }
    // The range is checked before the product is normalized, so 1E38*1 overflows.
    const int exponent = left.exponent() + right.exponent() - Number::exponentBias;
    if (left.isZero() || exponent <= 0) [[unlikely]] {
        return {{}, number_cost::vanishingProduct};
    }
    if (exponent > Number::maxExponent) [[unlikely]] {
        return {{}, number_cost::vanishingProduct, Fault::Overflow};
    }
    const std::uint64_t multiplicand = left.mantissa();
    const std::uint64_t multiplier = right.significand();
    std::uint64_t product = (multiplicand * right.mantissa() + (multiplicand * right.roundingByte() >> 8)) >> 24;
    if ((multiplier & 0xFF0000) == 0 && (multiplier & 0xFFFF) != 0) [[unlikely]] {
        product = detail::productOverZeroBytes(multiplicand, multiplier);
    }
    const auto& byteCost = number_cost::multiplierByte;
    const std::uint32_t cycles = number_cost::multiply + byteCost[multiplier & 0xFF] +
                                 byteCost[multiplier >> 8 & 0xFF] + byteCost[multiplier >> 16 & 0xFF] +
                                 byteCost[multiplier >> 24 & 0xFF] + byteCost[multiplier >> 32];
    return detail::normalize(left.differsInSign(right), exponent, product, cycles);
}

constexpr NumberResult divide(Number left, Number right) {
    if (right.isZero()) {
        return {{}, 0, Fault::DivisionByZero};
    }
    const NumberResult divisor = round(right);
    if (divisor.failed()) {
        return divisor;
    }
    const int exponent = left.exponent() - divisor.value.exponent() + Number::exponentBias + 1;
    if (left.isZero() || exponent <= 0) {
        return {{}, divisor.cycles + number_cost::vanishingQuotient};
    }
    if (exponent > Number::maxExponent) {
        return {{}, divisor.cycles + number_cost::vanishingQuotient, Fault::Overflow};
    }

    // The quotient has 34 bits, one more than a 64-bit division gives.
    const std::uint64_t dividend = std::uint64_t{left.mantissa()} << 32;
    const std::uint64_t mantissa = divisor.value.mantissa();
    const std::uint64_t remainder = dividend % mantissa;
    const std::uint64_t quotient = dividend / mantissa * 2 + (2 * remainder >= mantissa ? 1 : 0);

    const std::uint32_t cycles =
        divisor.cycles + number_cost::divide + number_cost::quotientBitSet * detail::countOnes(quotient);
    // At the very least exponent the original takes the result for zero just long enough to lose its sign.
    const bool negative = left.differsInSign(right) && exponent > 1;
    return detail::normalize(negative, exponent, quotient << 6, cycles);
}

/// -1, 0 or 1 as `left` is less than, equal to or greater than `right`.
constexpr IntegerResult compare(Number left, Number right) {
    if (left.isZero()) {
        return {-right.sign(), number_cost::compareWithZero};
    }
    const int outward = left.isNegative() ? -1 : 1;
    if (left.differsInSign(right)) {
        return {outward, number_cost::compareSigns};
    }
    if (left.exponent() != right.exponent()) {
        return {left.exponent() > right.exponent() ? outward : -outward, number_cost::compareExponents};
    }
    const std::uint32_t differing = left.mantissa() ^ right.mantissa();
    const std::uint32_t cycles =
        number_cost::compareExponents + number_cost::compareByte * (1 + std::countl_zero(differing | 1) / 8);
    if (differing > 0xFF) {
        return {left.mantissa() > right.mantissa() ? outward : -outward, cycles};
    }
    // The rounding byte is carried into the last byte only, and there it may wrap around.
    const int last = static_cast<int>(left.mantissa() & 0xFF) - static_cast<int>(right.mantissa() & 0xFF) -
                     (right.roundingByte() >> 7);
    if (last % 256 == 0) {
        return {0, cycles - number_cost::savedWhenEqual};
    }
    return {last > 0 ? outward : -outward, cycles};
}

} // namespace tenprint::basic
