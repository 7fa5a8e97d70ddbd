#include "emulator/basic/number/arithmetic.h"

namespace tenprint::basic {

NumberResult divide(Number left, Number right) {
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
        divisor.cycles + number_cost::divide + number_cost::quotientBitSet * std::popcount(quotient);
    // At the very least exponent the original takes the result for zero just long enough to lose its sign.
    const bool negative = left.isNegative() != right.isNegative() && exponent > 1;
    return detail::normalize(negative, exponent, quotient << 6, cycles);
}

} // namespace tenprint::basic
