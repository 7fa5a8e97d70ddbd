#pragma once

#include "emulator/basic/number/arithmetic.h"

// Between numbers and integers. Nothing here rounds: all go down, and the rounding byte counts.

namespace tenprint::basic {

/// With this exponent the mantissa, read as an integer, is the value.
constexpr int integerExponent = Number::exponentBias + 32;

constexpr NumberResult fromInteger(std::int32_t value) {
    const bool negative = value < 0;
    const std::uint32_t magnitude = negative ? 0 - static_cast<std::uint32_t>(value) : value;
    if (magnitude == 0) {
        return {{}, number_cost::fromInteger + number_cost::normalizeZero};
    }
    const int places = std::countl_zero(magnitude);
    // The original starts from a 16-bit word in the top half of the mantissa.
    return {Number::fromParts(negative, integerExponent - places, magnitude << places),
            number_cost::fromInteger + (negative ? number_cost::complement : 0) + number_cost::normalize[places % 16]};
}

/// The greatest integer that is not above `number`, whose exponent must be below integerExponent.
constexpr IntegerResult wholePart(Number number) {
    if (number.isZero()) {
        return {0, number_cost::wholePartOfZero};
    }
    const unsigned places = std::max(integerExponent - number.exponent(), 0);
    const auto significand = static_cast<std::int64_t>(number.significand());
    return {static_cast<std::int32_t>((number.isNegative() ? -significand : significand) >> std::min(places + 8, 63U)),
            number_cost::wholePart + number_cost::shiftRight[places] +
                (number.isNegative() ? number_cost::wholePartOfNegative : 0)};
}

/// INT.
constexpr NumberResult floor(Number number) {
    if (number.exponent() >= integerExponent) {
        return {number, number_cost::floorOfLarge};
    }
    const IntegerResult whole = wholePart(number);
    const std::int64_t value = whole.value;
    return detail::normalize(value < 0, integerExponent, static_cast<std::uint64_t>(value < 0 ? -value : value) << 8,
                             whole.cycles + number_cost::floor + (value < 0 ? number_cost::complement : 0));
}

/// -32768 to 32767, for AND, OR, NOT, subscripts and, after round(), integer variables.
constexpr IntegerResult toInteger(Number number) {
    constexpr Number least = Number::fromParts(true, Number::exponentBias + 16, 0x80000000);
    if (number.exponent() >= least.exponent() && compare(least, number).value != 0) [[unlikely]] {
        return {0, 0, Fault::IllegalQuantity};
    }
    const IntegerResult whole = wholePart(number);
    return {static_cast<std::int16_t>(whole.value), whole.cycles + number_cost::rangeCheck};
}

/// 0 to 255, as for CHR$ and the value of a POKE.
constexpr IntegerResult toByte(Number number) {
    if (number.isNegative() || number.exponent() > Number::exponentBias + 8) [[unlikely]] {
        return {0, 0, Fault::IllegalQuantity};
    }
    const IntegerResult whole = wholePart(number);
    return {whole.value, whole.cycles + number_cost::rangeCheck + number_cost::byteCheck};
}

/// 0 to 65535.
constexpr IntegerResult toAddress(Number number) {
    if (number.isNegative() || number.exponent() > Number::exponentBias + 16) [[unlikely]] {
        return {0, 0, Fault::IllegalQuantity};
    }
    const IntegerResult whole = wholePart(number);
    return {whole.value, whole.cycles + number_cost::addressCheck};
}

} // namespace tenprint::basic
