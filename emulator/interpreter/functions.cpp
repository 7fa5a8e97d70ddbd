#include "emulator/basic/number/functions.h"

#include "emulator/basic/number/decimal.h"
#include "emulator/basic/text/tokens.h"
#include "emulator/interpreter/interpreter.h"

namespace tenprint::basic {

namespace {

/// The jiffies that each digit of TI$ stands for.
constexpr std::array<int, 6> clockPlaces{2'160'000, 216'000, 36'000, 3'600, 600, 60};

} // namespace

void Interpreter::function(std::uint8_t keyword, Type argument) {
    Number& value = basic().accumulator;
    switch (keyword) {
    case token::Sgn: value = valueOrFail(fromInteger(value.sign())); break;
    case token::Abs: value = value.absolute(); break;
    case token::Sqr: value = valueOrFail(squareRoot(value), Cause::NegativeRoot, value); break;
    case token::Log: value = valueOrFail(logarithm(value), Cause::LogarithmNotPositive, value); break;
    case token::Exp: value = valueOrFail(exponential(value)); break;
    case token::Cos: value = valueOrFail(cosine(value)); break;
    case token::Sin: value = valueOrFail(sine(value)); break;
    case token::Tan: value = valueOrFail(tangent(value)); break;
    case token::Atn: value = valueOrFail(arctangent(value)); break;
    case token::Pos: value = valueOrFail(fromInteger(ram()[kernal::address::column])); break;
    case token::Str: setString(strings_.literal(formatInto(at::numberText - 1))); break;
    case token::Fre:
        if (argument == Type::String) {
            strings_.release(basic().descriptor);
        }
        strings_.collectGarbage();
        value = valueOrFail(
            fromInteger(static_cast<std::int16_t>(memory_.word(at::stringsStart) - memory_.word(at::arraysEnd))));
        break;
    default: stringFunction(keyword);
    }
}

void Interpreter::stringFunction(std::uint8_t keyword) {
    const StringView text = strings_.release(basic().descriptor);
    charge(cost::stringFunction);
    if (keyword == token::Val) {
        parse(text);
        return;
    }
    if (keyword == token::Asc && text.length == 0) {
        fail(Error::IllegalQuantity, Cause::EmptyString);
    }
    basic().accumulator = valueOrFail(fromInteger(keyword == token::Asc ? ram()[text.address] : text.length));
}

void Interpreter::parse(StringView text) {
    const auto bytes = std::span(ram()).subspan(text.address, std::min<int>(text.length, 0x10000 - text.address));
    charge(text.length != 0 ? cost::value : 0);
    basic().accumulator = text.length != 0 ? valueOrFail(parseNumber(bytes).result) : Number();
}

StringView Interpreter::formatInto(Address buffer) {
    const FormattedNumber formatted = formatNumber(basic().accumulator);
    valueOrFail(
        NumberResult{{}, formatted.cycles + cost::literal + cost::literalByte * formatted.length, formatted.fault});
    *std::ranges::copy(formatted.text(), ram().begin() + buffer).out = 0;
    return {formatted.length, buffer};
}

void Interpreter::slice(const Operation& operation) {
    const int wanted = operation.mode != 0 ? basic().words.pop() : 255;
    const int position = basic().words.pop();
    const Address string = basic().words.pop();
    const int length = stringAt(ram(), string).length;
    if (operation.keyword != token::Mid) {
        const int taken = std::min(position, length);
        setString(strings_.slice(string, operation.keyword == token::Left ? 0 : length - taken, taken));
        return;
    }
    if (position == 0) {
        fail(Error::IllegalQuantity, Cause::ZeroPosition, Number());
    }
    const int start = std::min(position - 1, length);
    charge(cost::middle);
    setString(strings_.slice(string, start, std::min(wanted, length - start)));
}

void Interpreter::raise(Number base, Number exponent) {
    basic().accumulator = valueOrFail(power(base, exponent), Cause::FractionalPowerOfNegative, base);
}

void Interpreter::random() {
    constexpr Address timer = 0xDC04;
    constexpr Address tenths = 0xDC08;
    Number& value = basic().accumulator;
    if (value.isZero()) {
        const std::uint8_t low = board_.read(timer);
        const std::uint16_t count = low | board_.read(timer + 1) << 8;
        const std::uint8_t tenth = board_.read(tenths);
        value = valueOrFail(randomFromTimers(count, tenth, board_.read(tenths + 1)));
    } else {
        value =
            valueOrFail(value.isNegative() ? randomFromArgument(value) : nextRandom(numberAt(ram(), at::randomSeed)));
    }
    value.pack(&ram()[at::randomSeed]);
}

void Interpreter::readClock(Operation& operation) {
    variables_.find(operation);
    allowInterrupts();
    const int jiffies =
        ram()[kernal::address::jiffyClock] << 16 | reversedWordAt(ram(), kernal::address::jiffyClock + 1);
    if (operation.code == Code::Clock) {
        charge(cost::clock);
        basic().accumulator = valueOrFail(fromInteger(jiffies));
        return;
    }
    charge(cost::clockText);
    setString(strings_.make(clockDigits(jiffies)));
}

std::array<std::uint8_t, 6> Interpreter::clockDigits(int jiffies) {
    std::array<std::uint8_t, clockPlaces.size()> digits;
    for (std::size_t place = 0; place < digits.size(); ++place) {
        digits[place] = '0' + jiffies / clockPlaces[place];
        jiffies %= clockPlaces[place];
    }
    return digits;
}

void Interpreter::setClock(StringView text) {
    int jiffies = 0;
    for (std::size_t place = 0; place < clockPlaces.size(); ++place) {
        const std::uint8_t digit = memory_.byte(text.address + place);
        if (text.length != clockPlaces.size() || digit < '0') {
            fail(Error::IllegalQuantity, Cause::NotATime);
        }
        jiffies += (digit - '0') * clockPlaces[place];
    }
    charge(cost::setClock);
    // The clock is set at the end of the statement, so what has been spent so far must not count.
    passTime();
    for (int place = 2; place >= 0; --place, jiffies >>= 8) {
        ram()[kernal::address::jiffyClock + place] = jiffies & 0xFF;
    }
    allowInterrupts();
}

/// The KERNAL does so after using the clock, whatever a SYS has left. A trace keeps them off.
void Interpreter::allowInterrupts() {
    if (trace_ == nullptr) {
        cpu().status &= ~hardware::CpuState::interruptDisable;
    }
}

} // namespace tenprint::basic
