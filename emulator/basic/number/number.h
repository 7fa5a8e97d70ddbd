#pragma once

#include <cstdint>

namespace tenprint::basic {

/// A number as BASIC holds it while it works: a five-byte float and the rounding byte below it. Its value is
/// significand / 2^40 * 2^(exponent - 128). An exponent of 0 means zero, whatever the other fields hold.
///
/// The significand has a word of its own, so that arithmetic need not pick it out. There is no padding, so it can stand
/// in a state that is compared as bytes.
class Number {
public:
    static constexpr int packedSize = 5;
    static constexpr int significandBits = 40;
    static constexpr std::uint64_t leadingBit = std::uint64_t{1} << (significandBits - 1);
    static constexpr int exponentBias = 128;
    static constexpr int maxExponent = 255;

    constexpr Number() = default;

    /// `significand` has 40 bits: the mantissa, then the rounding byte.
    static constexpr Number fromSignificand(bool negative, int exponent, std::uint64_t significand) {
        return {(negative ? signBit : 0) | static_cast<std::uint32_t>(exponent), significand};
    }

    /// From the fields of an accumulator, whose mantissa has its leading one in place.
    static constexpr Number fromParts(bool negative, int exponent, std::uint32_t mantissa, std::uint8_t rounding = 0) {
        return fromSignificand(negative, exponent, std::uint64_t{mantissa} << 8 | rounding);
    }

    /// From the five bytes of a variable, where the sign takes the place of the leading one.
    static constexpr Number unpack(const std::uint8_t* bytes) {
        const std::uint32_t stored = std::uint32_t{bytes[1]} << 24 | std::uint32_t{bytes[2]} << 16 |
                                     std::uint32_t{bytes[3]} << 8 | std::uint32_t{bytes[4]};
        return {(stored & signBit) | bytes[0], std::uint64_t{stored | signBit} << 8};
    }

    /// Writes five bytes. The rounding byte is dropped, so round() first to store as BASIC does.
    constexpr void pack(std::uint8_t* bytes) const {
        const std::uint32_t stored = mantissa() & (head() | ~signBit);
        bytes[0] = static_cast<std::uint8_t>(exponent());
        bytes[1] = static_cast<std::uint8_t>(stored >> 24);
        bytes[2] = static_cast<std::uint8_t>(stored >> 16);
        bytes[3] = static_cast<std::uint8_t>(stored >> 8);
        bytes[4] = static_cast<std::uint8_t>(stored);
    }

    constexpr int exponent() const { return static_cast<std::uint16_t>(head_); }
    constexpr std::uint64_t significand() const { return significand_; }
    constexpr std::uint32_t mantissa() const { return static_cast<std::uint32_t>(significand_ >> 8); }
    constexpr std::uint8_t roundingByte() const { return static_cast<std::uint8_t>(significand_); }
    constexpr bool isZero() const { return exponent() == 0; }
    /// The sign flag, which a zero may have too.
    constexpr bool isNegative() const { return (head() & signBit) != 0; }
    constexpr bool differsInSign(Number other) const { return ((head() ^ other.head()) & signBit) != 0; }
    /// -1, 0 or 1.
    constexpr int sign() const { return isZero() ? 0 : isNegative() ? -1 : 1; }

    constexpr Number negated() const { return {isZero() ? head() : head() ^ signBit, significand_}; }
    constexpr Number absolute() const { return {head() & ~signBit, significand_}; }
    /// Without the rounding byte.
    constexpr Number truncated() const { return {head(), significand_ & ~std::uint64_t{0xFF}}; }
    constexpr Number withExponent(int exponent) const { return {(head() & signBit) | exponent, significand_}; }
    /// With another significand, and so much added to the exponent, which must not fall below 0.
    constexpr Number rescaled(int places, std::uint64_t significand) const { return {head() + places, significand}; }
    /// Adds to the significand, and sets its leading one. A carry runs on into the exponent, even past the greatest.
    constexpr Number raisedBy(std::uint64_t amount) const {
        const std::uint64_t sum = significand_ + amount;
        return rescaled(static_cast<int>(sum >> significandBits), sum % leadingBit | leadingBit);
    }

    /// Equal fields. BASIC's `=` is compare().
    constexpr bool operator==(const Number&) const = default;

private:
    /// Also where a variable has it.
    static constexpr std::uint32_t signBit = 0x80000000;

    constexpr Number(std::uint32_t head, std::uint64_t significand) : significand_(significand), head_(head) {}
    constexpr std::uint32_t head() const { return static_cast<std::uint32_t>(head_); }

    std::uint64_t significand_ = 0;
    std::uint64_t head_ = 0; ///< The sign and the exponent.
};

enum class Fault : std::uint8_t { None, Overflow, DivisionByZero, IllegalQuantity };

/// What an operation gives, and the cycles that it takes a real C64. With a fault, the value means nothing.
template <typename Value>
struct Computed {
    Value value{};
    std::uint32_t cycles = 0;
    Fault fault = Fault::None;

    constexpr bool failed() const { return fault != Fault::None; }
};

using NumberResult = Computed<Number>;
using IntegerResult = Computed<std::int32_t>;

namespace numbers {

constexpr Number one = Number::fromParts(false, 0x81, 0x80000000);
constexpr Number half = Number::fromParts(false, 0x80, 0x80000000);
/// The value of the pi key, which is one in the last place below the nearest.
constexpr Number pi = Number::fromParts(false, 0x82, 0xC90FDAA1);
/// RND's seed in a C64 just switched on.
constexpr Number firstSeed = Number::fromParts(false, 0x80, 0xCFC75258);

} // namespace numbers

} // namespace tenprint::basic
