#include "emulator/basic/number/decimal.h"
#include "emulator/basic/number/functions.h"
#include "emulator/basic/number/integers.h"

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <cmath>

namespace tenprint::basic {
namespace {

ParsedNumber parsed(std::string_view text) {
    return parseNumber(std::vector<std::uint8_t>(text.begin(), text.end()));
}

Number literal(std::string_view text) {
    return round(parsed(text).result.value).value;
}

std::string printed(const NumberResult& result) {
    return result.failed() ? "error" : std::string(formatNumber(result.value).text());
}

double exactly(Number number) {
    return std::ldexp(number.sign() * static_cast<double>(number.significand()),
                      number.exponent() - Number::exponentBias - Number::significandBits);
}

Number anyNumber(int leastExponent, int mostExponent) {
    return Number::fromParts(*rc::gen::arbitrary<bool>(),
                             *rc::gen::resize(100, rc::gen::inRange(leastExponent, mostExponent + 1)),
                             *rc::gen::resize(100, rc::gen::arbitrary<std::uint32_t>()) | 0x80000000);
}

TEST(Number, PacksAsAVariableDoes) {
    std::array<std::uint8_t, 5> bytes{};
    fromInteger(-10).value.pack(bytes.data());
    EXPECT_EQ(bytes, (std::array<std::uint8_t, 5>{0x84, 0xA0, 0, 0, 0}));
    EXPECT_EQ(Number::unpack(bytes.data()), fromInteger(-10).value);
}

TEST(Number, MultiplicationIsNotCommutative) {
    const Number x = literal("16777217");
    EXPECT_EQ(printed(multiply(x, numbers::one)), " 16777217");
    EXPECT_EQ(printed(multiply(numbers::one, x)), " 16777216.5");
}

TEST(Number, KeepsTheOriginalsInexactness) {
    EXPECT_EQ(printed(power(literal("7"), literal("2"))), " 49.0000001");
    EXPECT_EQ(printed(power(literal("-2"), literal("3"))), "-8");
    EXPECT_EQ(printed(power({}, {})), " 1");
    EXPECT_EQ(printed({numbers::pi}), " 3.14159265");
}

TEST(Number, DrawsTheFamiliarRandomNumbersAfterSwitchingOn) {
    const NumberResult first = nextRandom(numbers::firstSeed);
    EXPECT_EQ(printed(first), " .185564016");
    EXPECT_EQ(printed(nextRandom(first.value)), " .0468986348");
}

TEST(Number, ReportsFaults) {
    EXPECT_EQ(multiply(literal("1E38"), numbers::one).fault, Fault::Overflow);
    EXPECT_EQ(add(literal("1E38"), literal("1E38")).fault, Fault::Overflow);
    EXPECT_EQ(round(Number::fromParts(false, 255, 0xFFFFFFFF, 0x80)).fault, Fault::Overflow);
    EXPECT_EQ(exponential(literal("89")).fault, Fault::Overflow);
    EXPECT_EQ(parsed("1E39").result.fault, Fault::Overflow);
    EXPECT_EQ(divide({}, {}).fault, Fault::DivisionByZero);
    EXPECT_EQ(logarithm({}).fault, Fault::IllegalQuantity);
    EXPECT_EQ(squareRoot(literal("-1")).fault, Fault::IllegalQuantity);
    EXPECT_EQ(power(literal("-8"), numbers::half).fault, Fault::IllegalQuantity);
}

TEST(Number, UnderflowsToZero) {
    EXPECT_EQ(printed(multiply(literal("1E-30"), literal("1E-30"))), " 0");
    EXPECT_EQ(printed(exponential(literal("-100"))), " 0");
    EXPECT_EQ(printed(parsed("1E-100").result), " 0");
}

TEST(Number, ChecksTheRangesOfIntegers) {
    EXPECT_EQ(toInteger(literal("-32768")).value, -32768);
    EXPECT_EQ(toInteger(literal("32767.9")).value, 32767);
    EXPECT_EQ(toInteger(literal("-.5")).value, -1);
    EXPECT_TRUE(toInteger(literal("32768")).failed());
    EXPECT_EQ(toByte(literal("255.9")).value, 255);
    EXPECT_TRUE(toByte(literal("256")).failed());
    EXPECT_TRUE(toByte(literal("-.5")).failed());
    EXPECT_EQ(toAddress(literal("65535.5")).value, 65535);
    EXPECT_TRUE(toAddress(literal("65536")).failed());
}

TEST(Number, PrintsPlainlyFromAHundredthToNineDigits) {
    for (const std::string text : {" 0", " .01", " 9E-03", "-1.5", " 100", " 999999999", " 1E+09", "-1.25E-20"}) {
        EXPECT_EQ(printed(parsed(text).result), text);
    }
}

TEST(Number, ReadsAsMuchAsCanBeANumber) {
    EXPECT_EQ(printed(parsed(" 1 2 . 5 E 1 X").result), " 125");
    EXPECT_EQ(parsed(" 1 2 . 5 E 1 X").length, 13U);
    EXPECT_EQ(parsed("1.2.3").length, 3U);
    EXPECT_EQ(printed(parsed("5E\xAB"
                             "1")
                          .result),
              " .5");
    EXPECT_EQ(printed(parsed(".").result), " 0");
}

TEST(Number, CostsDependOnTheOperands) {
    const Number third = round(divide(numbers::one, literal("3")).value).value;
    EXPECT_GT(multiply(literal("2"), third).cycles, 2 * multiply(third, literal("2")).cycles);
    EXPECT_GT(add(literal("100"), numbers::one).cycles, add(literal("2"), numbers::one).cycles);
    EXPECT_GT(parsed(".5").result.cycles, parsed("5").result.cycles + 1000);
}

TEST(Number, ArithmeticIsCloseToTheTruth) {
    EXPECT_TRUE(rc::check([] {
        const Number a = anyNumber(100, 156);
        const Number b = anyNumber(100, 156);
        const double x = exactly(a);
        const double y = exactly(b);
        RC_ASSERT(std::abs(exactly(add(a, b).value) - (x + y)) <= (std::abs(x) + std::abs(y)) * 1e-9);
        RC_ASSERT(std::abs(exactly(multiply(a, b).value) / (x * y) - 1) < 1e-7);
        RC_ASSERT(std::abs(exactly(divide(a, b).value) / (x / y) - 1) < 1e-9);
        RC_ASSERT(exactly(floor(a).value) == std::floor(x));
        RC_ASSERT(compare(a, b).value == (x > y) - (x < y));
    }));
}

TEST(Number, FunctionsAreCloseToTheTruth) {
    EXPECT_TRUE(rc::check([] {
        const Number a = anyNumber(124, 132);
        const double x = exactly(a);
        RC_ASSERT(std::abs(exactly(sine(a).value) - std::sin(x)) < 1e-6);
        RC_ASSERT(std::abs(exactly(cosine(a).value) - std::cos(x)) < 1e-6);
        RC_ASSERT(std::abs(exactly(arctangent(a).value) - std::atan(x)) < 1e-6);
        RC_ASSERT(std::abs(exactly(exponential(a).value) / std::exp(x) - 1) < 1e-6);
        RC_ASSERT(std::abs(exactly(logarithm(a.absolute()).value) - std::log(std::abs(x))) < 1e-6);
    }));
}

TEST(Number, WholeNumbersOfNineDigitsPrintExactly) {
    EXPECT_TRUE(rc::check([] {
        const int value = *rc::gen::inRange(-999'999'999, 1'000'000'000);
        RC_ASSERT(printed(fromInteger(value)) == (value < 0 ? "" : " ") + std::to_string(value));
        RC_ASSERT(literal(std::to_string(value)) == fromInteger(value).value);
    }));
}

TEST(Number, PrintsWhateverMachineCodeLeavesInTheAccumulator) {
    EXPECT_TRUE(rc::check([](std::uint8_t exponent, std::uint32_t mantissa, std::uint8_t rounding) {
        RC_ASSERT(formatNumber(Number::fromParts(false, exponent, mantissa, rounding)).length <= 15);
    }));
}

} // namespace
} // namespace tenprint::basic
