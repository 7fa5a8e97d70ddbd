#include "emulator/basic/number/accumulator.h"
#include "emulator/basic/number/decimal.h"
#include "emulator/basic/number/functions.h"
#include "emulator/basic/text/tokens.h"
#include "emulator/interpreter/firmware_rom.h"
#include "emulator/interpreter/routines/routines.h"

#include <utility>

// The floating-point routines.

namespace tenprint::basic {

bool Routines::conversion(Address routine) {
    switch (routine) {
    case 0xB1B8: requireType(Type::Float); [[fallthrough]]; // POSINT
    case 0xB1BB:
        if (value_.isNegative()) {
            fail(Error::IllegalQuantity);
        }
        [[fallthrough]];
    case 0xB1BF: exportInteger(basic_.integer(value_)); break; // AYINT
    case entry::floatToInteger:
        exportInteger(basic_.integer(value_));
        loadAY(memory_.word(at::descriptorPointer));
        break;
    case 0xB7F7: // GETADR
        memory_.setPointer(at::integer, basic_.address());
        exportInteger(memory_.word(at::integer));
        setFlags(cpu_.y = ram_[at::integer]);
        cpu_.a = ram_[at::integer + 1];
        break;
    case 0xB7A1: // CONINT
        exportInteger(cpu_.x = basic_.byte());
        readText(false);
        break;
    case 0xBC9B: // QINT
        exportInteger(basic_.valueOrFail(wholePart(value_)));
        cpu_.y = 0;
        break;
    case 0xB39E: setInteger(ram_[kernal::address::column]); break; // POS
    case 0xB80D: setInteger(board_.read(basic_.address())); break; // PEEK
    case 0xB3A2: setInteger(cpu_.y); break;                        // SNGFLT
    case 0xB395:
    case entry::integerToFloat: setInteger(static_cast<std::int16_t>(cpu_.a << 8 | cpu_.y)); break; // GIVAYF
    case 0xAF61: setInteger(static_cast<std::int16_t>(reversedWordAt(ram_, descriptor_))); break;
    case 0xBC2B: // SIGN
        setFlags(cpu_.a = value_.sign());
        setFlag(CpuState::carry, value_.isZero() ? isSet(CpuState::carry) : value_.isNegative());
        break;
    case 0xBC5D: cpu_.a = ram_[at::comparedPointer]; [[fallthrough]];
    case 0xBC5B: // FCOMP
        setFlags(cpu_.a = -basic_.valueOrFail(compare(numberThrough(board_, pointerInAY()), value_)));
        setFlag(CpuState::carry, cpu_.a != 1);
        break;
    case 0xBA90: loadAY(memory_.word(at::stringPointer)); [[fallthrough]];
    case 0xBA8C: // CONUPK
        memory_.charge(number_cost::loadArgument);
        setRegister(ram_, at::argument, fetchNumber(pointerInAY()));
        setFlags(cpu_.a = value_.exponent());
        break;
    default: return false;
    }
    return true;
}

void Routines::setInteger(std::int32_t value) {
    value_ = basic_.valueOrFail(fromInteger(value));
    exportValue(Type::Float);
    cpu_.y = 0;
}

Number Routines::fetchNumber(Address address) {
    memory_.setPointer(at::stringPointer, address);
    cpu_.y = 0;
    return numberThrough(board_, address);
}

/// Each has an entry for a left operand in memory, and others for the argument register.
bool Routines::arithmetic(Address routine) {
    Accumulator sum(value_, 0);
    switch (routine) {
    case 0xB867: sum.addTo(fetchNumber(pointerInAY())); break; // FADD
    case 0xB86F:
    case 0xB86A: sum.take(add(argument(), value_)); break;            // FADDT
    case 0xB849: sum.addTo(numbers::half); break;                     // FADDH
    case 0xB850: sum.subtractFrom(fetchNumber(pointerInAY())); break; // FSUB
    case 0xB853: sum.take(subtract(argument(), value_)); break;       // FSUBT
    case 0xBA28: sum.multiplyBy(fetchNumber(pointerInAY())); break;   // FMULT
    case 0xBA30:
    case 0xBA2B: sum.take(multiply(argument(), value_)); break;     // FMULTT
    case 0xBB0F: sum.divideInto(fetchNumber(pointerInAY())); break; // FDIV
    case 0xBB14:
    case 0xBB12: sum.take(divide(argument(), value_)); break; // FDIVT
    case 0xBB07: // The argument by a number in memory, with the sign that X gives.
        sum.take(divide(argument(), fetchNumber(pointerInAY())), number_cost::loadAccumulator);
        sum.set(cpu_.x >= 0x80 ? sum.value().absolute().negated() : sum.value().absolute());
        break;
    case 0xBAFE: // DIV10, which drops the sign
        sum.divideBy(fromInteger(10).value);
        sum.set(sum.value().absolute());
        break;
    case 0xBAE2: multiplyByTen(sum); break;                             // MUL10
    case 0xBD7E: sum.addSmall(static_cast<std::int8_t>(cpu_.a)); break; // FINLOG
    case 0xBC1B: sum.take(round(value_)); break;                        // ROUND
    case 0xBFB4: sum.negate(); break;                                   // NEGOP
    case 0xBCCC: sum.take(floor(value_)); break;                        // INT
    default: return false;
    }
    value_ = basic_.valueOrFail(sum.result());
    setFlags(cpu_.a = value_.exponent());
    return true;
}

/// Between the accumulator, the argument register and memory.
bool Routines::transfer(Address routine) {
    Accumulator sum(value_, 0);
    switch (routine) {
    case 0xAFA0: sum.load(fetchNumber(descriptor_)); break;
    case 0xBBA2: sum.load(fetchNumber(pointerInAY())); break; // MOVFM
    case 0xBBA6: sum.load(fetchNumber(memory_.word(at::stringPointer))); break;
    case 0xBBFC: cpu_.a = ram_[at::argumentSign]; [[fallthrough]]; // MOVFA
    case 0xBBFE:
        sum.load(cpu_.a >= 0x80 ? argument().absolute().negated() : argument().absolute());
        cpu_.x = 0;
        break;
    case 0xBC0F: sum.set(value_.truncated()); [[fallthrough]]; // The next, without rounding.
    case 0xBC0C:                                               // MOVAF
        setRegister(ram_, at::argument, sum.copy());
        cpu_.x = 0;
        break;
    case 0xBBC7: store(cpu_.x = at::secondScratchNumber); return true; // MOV2F
    case 0xBBCA: store(cpu_.x = at::scratchNumber); return true;       // MOV1F
    case 0xA9D6:
    case 0xBBD0: store(memory_.word(at::target)); return true; // MOVVF
    case 0xBBD7: value_ = value_.truncated(); [[fallthrough]]; // The next, without rounding.
    case 0xE0F6:
    case 0xBBD4: store(pointerInXY()); return true; // MOVMF
    case 0xE0F2: store(at::randomSeed); return true;
    default: return false;
    }
    value_ = basic_.valueOrFail(sum.result());
    setFlags(cpu_.a = value_.exponent());
    return true;
}

void Routines::store(Address address) {
    memory_.charge(number_cost::store);
    memory_.setPointer(at::stringPointer, address);
    basic_.storeFloat(address);
    basic_.memoryEdited();
    setFlags(cpu_.a = value_.exponent());
    cpu_.y = 0;
}

bool Routines::function(Address routine) {
    switch (routine) {
    case 0xBF78: basic_.raise(argument(), fetchNumber(pointerInAY())); break; // FPWR
    case 0xBF7D:
    case 0xBF7B: basic_.raise(argument(), value_); break; // FPWRT
    case 0xE043: applyPolynomial(true); break;            // POLY1
    case 0xE059: applyPolynomial(false); break;           // POLY2
    case 0xE09A:                                          // RND, of the kind that the flags choose.
        return function(isSet(CpuState::negative) ? 0xE0D3 : isSet(CpuState::zero) ? 0xE09E : 0xE0BE);
    case 0xE09E:
        value_ = {};
        basic_.random();
        break;
    case 0xE0BE:
        value_ = numbers::one;
        basic_.random();
        break;
    case 0xE0D3:
        value_ = value_.absolute().negated();
        basic_.random();
        break;
    case 0xE097: basic_.random(); break;
    case 0xAF9A: cpu_.a = ram_[kernal::address::status]; [[fallthrough]];
    case 0xBC3C: value_ = basic_.valueOrFail(fromInteger(static_cast<std::int8_t>(cpu_.a))); break; // FLOAT
    default:
        const int keyword = token::Sgn + (std::ranges::find(entry::functions, routine) - entry::functions.begin());
        if (keyword != token::Sgn && keyword != token::Abs && (keyword < token::Sqr || keyword > token::Atn)) {
            return false;
        }
        basic_.function(keyword, Type::Float);
    }
    return true;
}

/// A and Y point to the degree, which the coefficients follow, the highest first.
void Routines::applyPolynomial(bool odd) {
    std::vector<Number> coefficients(board_.peek(pointerInAY()) + 1);
    for (std::size_t index = 0; index < coefficients.size(); ++index) {
        coefficients[index] = numberThrough(board_, pointerInAY() + 1 + index * Number::packedSize);
    }
    value_ = basic_.valueOrFail(odd ? oddPolynomial(value_, coefficients) : polynomial(value_, coefficients));
}

/// The left operand is in the argument register.
bool Routines::logic(Address routine) {
    switch (routine) {
    case 0xAED4: setInteger(~basic_.integer(value_)); break; // NOT
    case 0xAFE6:                                             // OR
    case 0xAFE9: {                                           // AND
        const int right = basic_.integer(value_);
        const int left = basic_.integer(argument());
        setInteger(routine == 0xAFE6 ? left | right : left & right);
        break;
    }
    case 0xB016: // DOREL. The carry is set for strings.
        requireType(isSet(CpuState::carry) ? Type::String : Type::Float);
        return logic(isSet(CpuState::carry) ? 0xB02E : 0xB01B);
    case 0xB01B: setTruth(basic_.valueOrFail(compare(argument(), value_))); break;
    case 0xB02E: setTruth(strings_.compare(memory_.word(at::argumentDescriptor), descriptor_)); break;
    default: return false;
    }
    return true;
}

void Routines::setTruth(int order) {
    const std::uint8_t found = order > 0 ? relation::greater : order == 0 ? relation::equal : relation::less;
    setInteger((ram_[at::relations] & found) != 0 ? -1 : 0);
}

/// A left operand waits on the stack.
Routines::Next Routines::stackedNumber(Address routine) {
    switch (routine) {
    case 0xAE33: cpu_.a = ram_[at::accumulatorSign]; [[fallthrough]];
    case 0xAE38: // Pushes it under the return address.
        basic_.returnToCaller();
        memory_.setPointer(at::stringPointer, cpu_.pc);
        board_.push(cpu_.a);
        [[fallthrough]];
    case 0xAE43:
        arithmetic(0xBC1B);
        setRegister(ram_, at::accumulator, value_);
        for (int place = Number::packedSize - 1; place >= 0; --place) {
            board_.push(ram_[at::accumulator + place]);
        }
        return basic_.jumpTo(memory_.word(at::stringPointer));
    case 0xAE66: ram_[at::relations] = board_.pull() >> 1; [[fallthrough]];
    case 0xAE6A: // Pulls it into the argument register.
        for (Address place = at::argument; place <= at::argumentSign; ++place) {
            ram_[place] = board_.pull();
        }
        ram_[at::signsDiffer] = ram_[at::argumentSign] ^ ram_[at::accumulatorSign];
        setFlags(cpu_.a = value_.exponent());
        return leave();
    default: return std::nullopt;
    }
}

/// These work on the accumulator's bytes, which need not be a number yet.
bool Routines::mantissa(Address routine) {
    switch (routine) {
    case 0xBC44: // FLOATS: the signed word at $62, with the exponent in X.
    case 0xBC49: // FLOATC: the same, negative if the carry is clear.
        ram_[at::accumulator + 3] = ram_[at::accumulator + 4] = cpu_.a = 0;
        floatMantissa(routine == 0xBC44 ? ram_[at::accumulator + 1] < 0x80 : isSet(CpuState::carry));
        break;
    case 0xBC4F: floatMantissa(isSet(CpuState::carry)); break;      // FLOATB: all four bytes.
    case 0xAF7B: mantissa(entry::clockToMantissa); [[fallthrough]]; // TI
    case 0xAF7E:
        cpu_.a = 0;
        cpu_.x = integerExponent;
        floatMantissa(true);
        break;
    case entry::clockToMantissa:
        cpu_.y = ram_[kernal::address::jiffyClock];
        cpu_.x = ram_[kernal::address::jiffyClock + 1];
        cpu_.a = ram_[kernal::address::jiffyClock + 2];
        basic_.allowInterrupts();
        [[fallthrough]];
    case 0xAF87:
        exportInteger(cpu_.y << 16 | cpu_.x << 8 | cpu_.a);
        setFlags(cpu_.y = 0);
        break;
    case 0xBC55:
    case 0xB8D2: // FADFLT
        if (!isSet(CpuState::carry)) {
            complement();
        }
        [[fallthrough]];
    case 0xB8D7: normalize(); break;          // NORMAL
    case 0xB8F7: cpu_.a = 0; [[fallthrough]]; // ZEROFC
    case 0xB8F9: ram_[at::accumulator] = cpu_.a; [[fallthrough]];
    case 0xB8FB: ram_[at::accumulatorSign] = cpu_.a; break;
    case 0xB947: complement(); break; // NEGFAC
    case 0xB94D: setSignificand(0 - significand()); break;
    case 0xB96F: setSignificand(significand() + 0x100); break; // INCFAC
    case 0xBCE9: exportInteger(0x01010101U * (cpu_.y = cpu_.a)); break;
    case 0xE0E3: // Makes the mantissa a fraction, and the next seed.
        ram_[at::accumulatorSign] = 0;
        ram_[at::roundingByte] = std::exchange(ram_[at::accumulator], Number::exponentBias);
        normalize();
        store(at::randomSeed);
        setRegister(ram_, at::accumulator, value_);
        break;
    default: return false;
    }
    return true;
}

/// The mantissa and then the rounding byte: 40 bits.
std::uint64_t Routines::significand() const {
    const std::uint64_t high = reversedWordAt(ram_, at::accumulator + 1);
    return (high << 16 | reversedWordAt(ram_, at::accumulator + 3)) << 8 | ram_[at::roundingByte];
}

void Routines::setSignificand(std::uint64_t bits) {
    exportInteger(static_cast<std::int32_t>(bits >> 8));
    ram_[at::roundingByte] = bits & 0xFF;
}

void Routines::complement() {
    memory_.charge(number_cost::complement);
    ram_[at::accumulatorSign] ^= 0xFF;
    setSignificand(0 - significand());
}

void Routines::normalize() {
    const NumberResult result =
        detail::normalize(ram_[at::accumulatorSign] >= 0x80, ram_[at::accumulator], significand(), 0);
    value_ = basic_.valueOrFail(result);
    setRegister(ram_, at::accumulator, value_);
    cpu_.y = 0;
}

void Routines::floatMantissa(bool positive) {
    memory_.charge(number_cost::fromInteger);
    ram_[at::accumulator] = cpu_.x;
    ram_[at::roundingByte] = ram_[at::accumulatorSign] = cpu_.a;
    if (!positive) {
        complement();
    }
    normalize();
}

} // namespace tenprint::basic
