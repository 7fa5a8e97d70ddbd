#include "emulator/basic/number/decimal.h"

#include "emulator/basic/number/accumulator.h"

#include <cstdlib>

namespace tenprint::basic {

namespace {

constexpr int printedDigits = 9;
constexpr Number ten = fromInteger(10).value;
constexpr Number billion = fromInteger(1'000'000'000).value;
constexpr Number aboveEightDigits = Number::fromParts(false, Number::exponentBias + 27, 99'999'999U * 32 + 29);
constexpr Number largestNineDigits = Number::fromParts(false, Number::exponentBias + 30, 999'999'999U * 4 + 1);

/// Scales a positive number until it has nine digits before the point, and gives the power of ten that undoes that.
int scaleToNineDigits(Accumulator& accumulator) {
    int scale = 0;
    if (accumulator.value().exponent() <= Number::exponentBias) {
        accumulator.multiplyBy(billion);
        scale = -printedDigits;
    }
    int order = 0;
    for (; (order = accumulator.compareWith(largestNineDigits)) > 0; ++scale) {
        accumulator.divideBy(ten);
        accumulator.charge(number_cost::scaleStep);
    }
    if (order == 0 || accumulator.result().failed()) {
        return scale;
    }
    for (; accumulator.compareWith(aboveEightDigits) <= 0; --scale) {
        multiplyByTen(accumulator);
        accumulator.charge(number_cost::scaleStep);
    }
    accumulator.addTo(numbers::half);
    return scale;
}

void append(FormattedNumber& text, int character) {
    text.characters[text.length++] = static_cast<char>(character);
}

/// Writes nine digits with the point after `wholeDigits` of them, which may be -1, and drops the trailing zeros.
void appendDigits(FormattedNumber& text, std::uint32_t value, int wholeDigits) {
    std::array<int, printedDigits> digits{};
    for (int place = printedDigits - 1; place >= 0; --place, value /= 10) {
        digits[place] = static_cast<int>(value % 10);
        const int trials = place % 2 == 0 ? digits[place] : 9 - digits[place];
        text.cycles += number_cost::formatDigit + number_cost::formatDigitTrial * trials;
    }
    int count = printedDigits;
    for (; count > wholeDigits && count > 1 && digits[count - 1] == 0; --count) {
        text.cycles += number_cost::formatTrailingZero;
    }
    for (int place = std::min(wholeDigits, 0); place < count; ++place) {
        if (place == wholeDigits) {
            append(text, '.');
        }
        append(text, '0' + (place < 0 ? 0 : digits[place]));
    }
}

class NumberParser {
public:
    explicit NumberParser(std::span<const std::uint8_t> text) : text_(text) { skipSpaces(); }

    ParsedNumber parse() {
        const bool negative = accept('-');
        if (!negative) {
            accept('+');
        }
        readDigits();
        const int decimals = accept('.') ? readDigits() : 0;
        accumulator_.charge(number_cost::parseDecimal * decimals);
        const int exponent = accept('E') ? readExponent() : 0;
        // The count is kept in a signed byte, which a very long fraction wraps around.
        scale(static_cast<std::int8_t>(exponent - decimals));
        if (negative) {
            accumulator_.negate();
        }
        return {accumulator_.result(), position_};
    }

private:
    std::uint8_t current() const { return position_ < text_.size() ? text_[position_] : 0; }
    bool atDigit() const { return current() >= '0' && current() <= '9'; }

    void skipSpaces() {
        for (; current() == ' '; ++position_) {
            accumulator_.charge(number_cost::parseSpace);
        }
    }

    void advance() {
        ++position_;
        accumulator_.charge(number_cost::parseCharacter);
        skipSpaces();
    }

    bool accept(std::uint8_t character) {
        const bool found = current() == character;
        if (found) {
            advance();
        }
        return found;
    }

    int readDigits() {
        int count = 0;
        for (; atDigit(); advance(), ++count) {
            multiplyByTen(accumulator_);
            accumulator_.addSmall(current() - '0');
            accumulator_.charge(number_cost::parseDigit);
        }
        return count;
    }

    int readExponent() {
        constexpr std::uint8_t plusToken = 0xAA;
        constexpr std::uint8_t minusToken = 0xAB;
        const bool negative = accept('-') || accept(minusToken);
        if (!negative && !accept('+')) {
            accept(plusToken);
        }
        int exponent = 0;
        for (; atDigit(); advance()) {
            if (exponent >= 10 && !negative) {
                accumulator_.take({{}, 0, Fault::Overflow});
            }
            exponent = exponent >= 10 ? 100 : exponent * 10 + current() - '0';
            accumulator_.charge(number_cost::parseExponentDigit);
        }
        return negative ? -exponent : exponent;
    }

    void scale(int powerOfTen) {
        for (int step = std::abs(powerOfTen); step > 0; --step) {
            if (powerOfTen > 0) {
                multiplyByTen(accumulator_);
            } else {
                accumulator_.divideBy(ten);
            }
            accumulator_.charge(number_cost::scaleStep);
        }
    }

    std::span<const std::uint8_t> text_;
    std::size_t position_ = 0;
    Accumulator accumulator_{{}, number_cost::parse};
};

} // namespace

/// As (4x + x) * 2.
void multiplyByTen(Accumulator& accumulator) {
    const Number x = accumulator.copy();
    if (x.isZero()) {
        return;
    }
    NumberResult fivefold{{}, 0, Fault::Overflow};
    if (x.exponent() + 2 <= Number::maxExponent) {
        fivefold = add(x.withExponent(x.exponent() + 2), x);
    }
    if (fivefold.failed() || fivefold.value.exponent() == Number::maxExponent) {
        accumulator.take({{}, 0, Fault::Overflow});
        return;
    }
    accumulator.take({fivefold.value.withExponent(fivefold.value.exponent() + 1), fivefold.cycles},
                     number_cost::timesTen);
}

[[gnu::flatten]] FormattedNumber formatNumber(Number number) {
    FormattedNumber text;
    append(text, number.isNegative() ? '-' : ' ');
    if (number.isZero()) {
        append(text, '0');
        text.cycles = number_cost::formatZero;
        return text;
    }
    // Machine code can hand over a mantissa without its leading one, which no scaling would bring into range.
    Accumulator accumulator(number.absolute().raisedBy(0), number_cost::format);
    const int wholeDigits = scaleToNineDigits(accumulator) + printedDigits;
    const IntegerResult digits = wholePart(accumulator.value());
    text.cycles = accumulator.result().cycles + digits.cycles;
    text.fault = accumulator.result().fault;

    const bool plain = wholeDigits >= -1 && wholeDigits <= printedDigits;
    appendDigits(text, digits.value, plain ? wholeDigits : 1);
    if (!plain) {
        const int exponent = wholeDigits - 1;
        append(text, 'E');
        append(text, exponent < 0 ? '-' : '+');
        append(text, '0' + std::abs(exponent) / 10);
        append(text, '0' + std::abs(exponent) % 10);
        text.cycles += number_cost::formatExponent;
    }
    return text;
}

[[gnu::flatten]] ParsedNumber parseNumber(std::span<const std::uint8_t> text) {
    return NumberParser(text).parse();
}

} // namespace tenprint::basic
