#include "emulator/basic/number/functions.h"

#include "emulator/basic/number/accumulator.h"

#include <array>
#include <span>

namespace tenprint::basic {

namespace {

/// mantissa / 2^32 * 2^scale.
constexpr Number scaled(std::int64_t mantissa, int scale) {
    return Number::fromParts(mantissa < 0, Number::exponentBias + scale,
                             static_cast<std::uint32_t>(mantissa < 0 ? -mantissa : mantissa));
}

constexpr Number quarter = scaled(2147483648, -1);
constexpr Number rootOfHalf = scaled(3037000500, 0);
constexpr Number rootOfTwo = scaled(3037000500, 1);
constexpr Number logOfTwo = scaled(2977044472, 0);
constexpr Number binaryLogOfE = scaled(3098164009, 1);
constexpr Number quarterTurn = scaled(3373259426, 1);
constexpr Number fullTurn = scaled(3373259426, 3);

// Coefficients, highest power first. They are fitted, so they differ a little from those of the Taylor series.

/// log2((1 + x) / (1 - x)), odd powers.
constexpr std::array logarithmSeries{scaled(0xDE56CB79, -1), scaled(0x939B0B64, 0), scaled(0xF6389316, 0),
                                     scaled(0xB8AA3B20, 2)};
/// 2^x for x from 0 to 1.
constexpr std::array powerOfTwoSeries{
    scaled(0xB4583E56, -15), scaled(0x967EB31B, -12), scaled(0xAFEEE385, -9), scaled(0x9D841C2A, -6),
    scaled(0xE359580A, -4),  scaled(0xF5FDE7C6, -2),  scaled(0xB1721810, 0),  numbers::one};
/// The sine of x turns for x up to a quarter, odd powers.
constexpr std::array sineSeries{scaled(-0xE61A2D1BLL, 4), scaled(0xA807FBF8, 6),    scaled(-0x99688901LL, 7),
                                scaled(0xA335DFE1, 7),    scaled(-0xA55DE728LL, 6), fullTurn};
/// The arctangent for x up to 1, odd powers.
constexpr std::array arctangentSeries{scaled(-0xB383BDD3LL, -10), scaled(0x9EF4A6F5, -7),    scaled(-0x83FCB010LL, -5),
                                      scaled(0x8C1F67CA, -4),     scaled(-0xDE53CBC1LL, -4), scaled(0x9464704C, -3),
                                      scaled(-0xB7EA517ALL, -3),  scaled(0xE330887E, -3),    scaled(-0x9244993ALL, -2),
                                      scaled(0xCCCC91C7, -2),     scaled(-0xAAAAAA13LL, -1), numbers::one};

/// Horner's rule. Which factor is the left operand matters, since multiplication is not commutative.
[[gnu::flatten, gnu::noinline]] void applyPolynomial(Accumulator& accumulator, std::span<const Number> coefficients) {
    Accumulator sum = accumulator;
    const Number x = sum.store();
    sum.charge(number_cost::polynomial + number_cost::polynomialTerm * (coefficients.size() - 1));
    Number factor = coefficients.front();
    for (const Number coefficient : coefficients.subspan(1)) {
        sum.multiplyBy(factor);
        sum.addTo(coefficient);
        factor = x;
    }
    accumulator = sum;
}

/// Gives the argument as it was rounded.
Number applyOddPolynomial(Accumulator& accumulator, std::span<const Number> coefficients) {
    const Number x = accumulator.store();
    accumulator.multiplyBy(x);
    applyPolynomial(accumulator, coefficients);
    accumulator.multiplyBy(x);
    return x;
}

/// With `distance` turns in the accumulator, leaves the sine of a quarter turn plus that, negated on request.
Number applySineFromPeak(Accumulator& accumulator, bool negative) {
    accumulator.addTo(quarter);
    if (negative) {
        accumulator.negate();
    }
    return applyOddPolynomial(accumulator, sineSeries);
}

struct ReducedAngle {
    Number turns; ///< Within a quarter turn of zero, with the same sine.
    bool cosineIsNegative = false;
};

ReducedAngle applySine(Accumulator& accumulator) {
    accumulator.charge(number_cost::sine);
    accumulator.divideBy(fullTurn);
    const Number turns = accumulator.copy();
    accumulator.take(floor(turns));
    accumulator.take(subtract(turns, accumulator.value()));
    accumulator.subtractFrom(quarter);

    const bool pastQuarter = accumulator.value().isNegative();
    if (pastQuarter) {
        accumulator.addTo(numbers::half);
    }
    const bool pastThreeQuarters = accumulator.value().isNegative();
    if (!pastThreeQuarters) {
        accumulator.negate();
    }
    return {applySineFromPeak(accumulator, pastQuarter), pastQuarter && !pastThreeQuarters};
}

constexpr std::uint32_t reverseBytes(std::uint32_t value) {
    return value << 24 | (value & 0xFF00) << 8 | (value >> 8 & 0xFF00) | value >> 24;
}

/// Reads five bytes as a fraction.
NumberResult randomFromBytes(std::uint32_t mantissa, int lastByte, std::uint32_t cycles) {
    const NumberResult fraction =
        detail::normalize(false, Number::exponentBias, std::uint64_t{mantissa} << 8 | lastByte,
                          cycles + number_cost::random + number_cost::sign);
    Accumulator accumulator(fraction.value, fraction.cycles);
    accumulator.store();
    return accumulator.result();
}

} // namespace

NumberResult logarithm(Number number) {
    if (number.sign() <= 0) {
        return {{}, number_cost::sign, Fault::IllegalQuantity};
    }
    Accumulator accumulator(number.withExponent(Number::exponentBias), number_cost::logarithm + number_cost::sign);
    accumulator.addTo(rootOfHalf);
    accumulator.divideInto(rootOfTwo);
    accumulator.subtractFrom(numbers::one);
    applyOddPolynomial(accumulator, logarithmSeries);
    accumulator.addTo(numbers::half.negated());
    accumulator.addSmall(number.exponent() - Number::exponentBias);
    accumulator.multiplyBy(logOfTwo);
    return accumulator.result();
}

NumberResult exponential(Number number) {
    Accumulator accumulator(number, number_cost::exponential + number_cost::copy);
    accumulator.multiplyBy(binaryLogOfE);
    Number binary = accumulator.value();
    if (!binary.isZero()) {
        // A bias makes up for the truncation so far. It may carry into the exponent, which then shifts only the
        // mantissa.
        constexpr std::uint64_t bias = 0x50;
        if (binary.exponent() >= Number::exponentBias + 8) {
            binary = binary.withExponent(Number::exponentBias + 8);
        }
        binary = binary.raisedBy(bias);
    }
    if (accumulator.result().failed() || binary.exponent() >= Number::exponentBias + 8) {
        const bool vanishes = binary.isNegative() && !accumulator.result().failed();
        return {{}, accumulator.result().cycles, vanishes ? Fault::None : Fault::Overflow};
    }

    const int whole = wholePart(binary.truncated()).value;
    accumulator.take(floor(binary.truncated()));
    accumulator.take(subtract(accumulator.value(), binary));
    accumulator.negate();
    applyPolynomial(accumulator, powerOfTwoSeries);

    const int exponent = accumulator.value().exponent() + whole;
    if (whole == Number::exponentBias - 1 || exponent > Number::maxExponent) {
        return {{}, accumulator.result().cycles, Fault::Overflow};
    }
    const bool vanishes = whole == -Number::exponentBias || exponent <= 0;
    accumulator.set(vanishes ? Number() : accumulator.value().withExponent(exponent));
    return accumulator.result();
}

NumberResult power(Number base, Number exponent) {
    if (exponent.isZero()) {
        return exponential(exponent);
    }
    if (base.isZero()) {
        return {{}, number_cost::power};
    }
    Accumulator accumulator(exponent, number_cost::power + number_cost::copy);
    const Number times = accumulator.store();
    bool negative = false;
    if (base.isNegative()) {
        accumulator.take(floor(times));
        if (accumulator.compareWith(times) == 0) {
            negative = times.exponent() < integerExponent && wholePart(times).value % 2 != 0;
            base = base.absolute();
        }
    }
    accumulator.take(logarithm(base));
    accumulator.multiplyBy(times);
    accumulator.take(exponential(accumulator.value()));
    if (negative) {
        accumulator.negate();
    }
    return accumulator.result();
}

NumberResult squareRoot(Number number) {
    Accumulator accumulator(number, number_cost::loadAccumulator);
    accumulator.take(power(accumulator.copy(), numbers::half));
    return accumulator.result();
}

NumberResult sine(Number number) {
    Accumulator accumulator(number, 0);
    applySine(accumulator);
    return accumulator.result();
}

NumberResult cosine(Number number) {
    Accumulator accumulator(number, 0);
    accumulator.addTo(quarterTurn);
    applySine(accumulator);
    return accumulator.result();
}

NumberResult tangent(Number number) {
    Accumulator accumulator(number, number_cost::tangent);
    accumulator.store();
    const ReducedAngle angle = applySine(accumulator);
    const Number numerator = accumulator.store();
    accumulator.load(angle.turns.absolute());
    accumulator.negate();
    applySineFromPeak(accumulator, angle.cosineIsNegative);
    accumulator.divideInto(numerator);
    return accumulator.result();
}

NumberResult arctangent(Number number) {
    Accumulator accumulator(number.absolute(), number_cost::arctangent);
    const bool steep = number.exponent() >= numbers::one.exponent();
    if (steep) {
        accumulator.divideInto(numbers::one);
    }
    applyOddPolynomial(accumulator, arctangentSeries);
    if (steep) {
        accumulator.subtractFrom(quarterTurn);
    }
    if (number.isNegative()) {
        accumulator.negate();
        accumulator.charge(number_cost::negate);
    }
    return accumulator.result();
}

NumberResult polynomial(Number x, std::span<const Number> coefficients) {
    Accumulator accumulator(x, 0);
    applyPolynomial(accumulator, coefficients);
    return accumulator.result();
}

NumberResult oddPolynomial(Number x, std::span<const Number> coefficients) {
    Accumulator accumulator(x, 0);
    applyOddPolynomial(accumulator, coefficients);
    return accumulator.result();
}

[[gnu::flatten]] NumberResult nextRandom(Number seed) {
    constexpr Number multiplier = scaled(std::int64_t{11879546} << 8, 24);
    constexpr Number increment = scaled(std::int64_t{11055430} << 8, -24);
    Accumulator accumulator(seed, number_cost::loadAccumulator);
    accumulator.multiplyBy(multiplier);
    accumulator.addTo(increment);
    const Number mixed = accumulator.value();
    NumberResult result =
        randomFromBytes(reverseBytes(mixed.mantissa()), mixed.exponent(), accumulator.result().cycles);
    result.fault = accumulator.result().fault;
    return result;
}

NumberResult randomFromArgument(Number argument) {
    return randomFromBytes(reverseBytes(argument.mantissa()), argument.exponent(), 0);
}

NumberResult randomFromTimers(std::uint16_t timer, std::uint8_t tenths, std::uint8_t seconds) {
    const std::uint32_t mantissa = (timer & 0xFFU) << 24 | std::uint32_t{tenths} << 16 | (timer & 0xFF00U) | seconds;
    return randomFromBytes(mantissa, 0, number_cost::randomFromTimers);
}

} // namespace tenprint::basic
