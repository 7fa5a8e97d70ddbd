#pragma once

#include <array>
#include <bit>
#include <cstdint>

/// What arithmetic costs a real C64, in cycles of the processor alone: without those that the VIC-II and the interrupt
/// take. Each figure covers the call and the return, with the operands already in the two accumulators.
namespace tenprint::basic::number_cost {

using Cycles = std::uint32_t;

/// Looking a cost up is quicker than working it out.
template <std::size_t Size, typename Formula>
constexpr std::array<std::uint16_t, Size> tabulate(Formula formula) {
    std::array<std::uint16_t, Size> costs{};
    for (std::size_t index = 0; index < Size; ++index) {
        costs[index] = static_cast<std::uint16_t>(formula(static_cast<int>(index)));
    }
    return costs;
}

constexpr Cycles loadAccumulator = 76; ///< Five bytes of memory into the accumulator.
constexpr Cycles loadArgument = 85;    ///< The same for the left operand.
constexpr Cycles store = 82;           ///< The accumulator into memory, without the rounding.
constexpr Cycles copy = 92;            ///< One accumulator into the other.
constexpr Cycles negate = 25;
constexpr Cycles sign = 28;

constexpr Cycles round = 25;
constexpr Cycles roundUp = 47;

// A mantissa is shifted by whole bytes, then bit by bit.
inline constexpr auto shiftRight =
    tabulate<256>([](int places) { return places < 8 ? 7 + 46 * places : 36 + 43 * (places / 8) + 46 * (places % 8); });
inline constexpr auto normalize = tabulate<32>([](int places) { return 38 + 39 * (places / 8) + 30 * (places % 8); });
constexpr Cycles normalizeZero = 175;
constexpr Cycles complement = 70;

constexpr Cycles addToZero = 92;
constexpr Cycles addZero = 31;
/// By the left exponent less the right one, plus 255. Whichever operand is smaller is shifted.
inline constexpr auto align = tabulate<511>([](int index) {
    return index == 255 ? 32 : index > 255 ? 56 + shiftRight[index - 255] : 39 + shiftRight[255 - index];
});
constexpr Cycles addMagnitudes = 60;
constexpr Cycles addCarry = 31;
constexpr Cycles subtractMagnitudes = 69;
constexpr Cycles subtract = 20; ///< On top of the addition.

constexpr Cycles multiplyByZero = 17;
constexpr Cycles vanishingProduct = 46;
constexpr Cycles multiply = 141;
/// For each byte of the right operand, the rounding byte too: eight shifts, and an addition for each bit that is set.
inline constexpr auto multiplierByte =
    tabulate<256>([](unsigned byte) { return byte == 0 ? 110 : 308 + 37 * std::popcount(byte); });

constexpr Cycles vanishingQuotient = 55;
constexpr Cycles divide = 1570;
constexpr Cycles quotientBitSet = 44;

constexpr Cycles compareWithZero = 47;
constexpr Cycles compareSigns = 49;
constexpr Cycles compareExponents = 66;
constexpr Cycles compareByte = 14; ///< For each byte of the mantissas that has to be looked at.
constexpr Cycles savedWhenEqual = 12;

constexpr Cycles wholePartOfZero = 32;
constexpr Cycles wholePart = 33;
constexpr Cycles wholePartOfNegative = 72;
constexpr Cycles floorOfLarge = 20;
constexpr Cycles floor = 46;
constexpr Cycles rangeCheck = 9;
constexpr Cycles byteCheck = 56;
constexpr Cycles addressCheck = 32;
constexpr Cycles fromInteger = 52;
constexpr Cycles savedOnByte = 30;

constexpr Cycles timesTen = 15;
constexpr Cycles polynomial = 22;
constexpr Cycles polynomialTerm = 33;
constexpr Cycles logarithm = 40;
constexpr Cycles exponential = 220;
constexpr Cycles power = 45;
constexpr Cycles sine = 45;
constexpr Cycles tangent = 30;
constexpr Cycles arctangent = 45;
constexpr Cycles random = 65;
constexpr Cycles randomFromTimers = 65;

constexpr Cycles parse = 145;
constexpr Cycles parseCharacter = 33;
constexpr Cycles parseSpace = 20;
constexpr Cycles parseDigit = 50;
constexpr Cycles parseDecimal = 45;
constexpr Cycles parseExponentDigit = 45;
constexpr Cycles scaleStep = 12; ///< The loop around each multiplication or division by ten.

constexpr Cycles formatZero = 58;
constexpr Cycles format = 150;
constexpr Cycles formatDigit = 82;
constexpr Cycles formatDigitTrial = 59; ///< Digits are found by repeated subtraction and addition, in turn.
constexpr Cycles formatTrailingZero = 11;
constexpr Cycles formatExponent = 55;

} // namespace tenprint::basic::number_cost
