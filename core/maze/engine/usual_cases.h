#pragma once

#include "core/maze/engine/instruction.h"
#include "core/maze/values/arithmetic.h"

#include <bit>

// The usual case of each instruction, in which it works on small integers. See shortcuts.h.

namespace tenprint::maze::cases {

enum class Flow { Next, Jump, Return, Declined };
using Word = Value::Word;

/// One instruction, and what it works on.
struct Now {
    const Instruction& instruction;
    Value* registers;
    ShortcutContext& context;
    /// Copies of the operands that the instruction before has just worked out, which are quicker to read.
    Value* freshA = nullptr;
    Value* freshB = nullptr;

    Value& a() const { return freshA != nullptr ? *freshA : registers[instruction.a]; }
    Value& b() const { return freshB != nullptr ? *freshB : registers[instruction.b]; }
    Value& c() const { return registers[instruction.c]; }
    Value& d() const { return registers[instruction.d]; }
};

using Case = Flow (*)(Now now);

/// For any number of words, joined with `|`.
Q_ALWAYS_INLINE bool areSmall(Word words) {
    return (words & 1) == 0;
}

/// Far beyond any length, unless it is a small integer of 0 or more.
Q_ALWAYS_INLINE std::uint64_t asIndex(const Value& value) {
    return std::rotr(static_cast<std::uint64_t>(value.word()), 1);
}

Q_ALWAYS_INLINE Flow nextIf(bool isDone) {
    return Q_LIKELY(isDone) ? Flow::Next : Flow::Declined;
}

Q_ALWAYS_INLINE Flow jumpIf(bool holds) {
    return holds ? Flow::Jump : Flow::Next;
}

Q_ALWAYS_INLINE Flow putNumber(Value& place, Word word) {
    if (Q_UNLIKELY(!areSmall(place.word() | word))) {
        return Flow::Declined;
    }
    place.overwrite(word);
    return Flow::Next;
}

/// Also one cell in place of another, which changes no count either.
Q_ALWAYS_INLINE Flow putAlike(Value& place, Word word) {
    if (Q_UNLIKELY(!areSmall(place.word() | word)) && !Value::arePackedAlike(place.word(), word)) {
        return Flow::Declined;
    }
    place.overwrite(word);
    return Flow::Next;
}

Q_ALWAYS_INLINE Flow copyNumber(Now now) {
    return putAlike(now.c(), now.a().word());
}

/// For an operation that gives the word of its result from the words of its operands, or from `a`'s and `b` itself.
template <bool (*Operation)(qint64, qint64, qint64&), int HalvesB = 0>
Q_ALWAYS_INLINE Flow onWords(Now now) {
    const Word a = now.a().word();
    const Word b = now.b().word();
    qint64 result = 0;
    if (Q_UNLIKELY(!areSmall(a | b | now.c().word())) || Q_UNLIKELY(!Operation(a, b >> HalvesB, result))) {
        return Flow::Declined;
    }
    now.c().overwrite(result);
    return Flow::Next;
}

template <bool (*Operation)(qint64, qint64, qint64&)>
Q_ALWAYS_INLINE bool doubled(qint64 a, qint64 b, qint64& result) {
    return Operation(a >> 1, b >> 1, result) && add(result, result, result);
}

/// Divides a number from 0 to 2³¹ - 1 by a constant, with a multiplication. See prepareDivision().
template <bool GivesRemainder>
Q_ALWAYS_INLINE Flow divideByConstant(Now now) {
    const auto word = static_cast<std::uint64_t>(now.a().word());
    if (Q_UNLIKELY(word > UINT32_MAX) || Q_UNLIKELY(!areSmall(static_cast<Word>(word) | now.c().word()))) {
        return Flow::Declined;
    }
    const auto quotient = static_cast<Word>(word * now.instruction.d >> now.instruction.shift);
    now.c().overwrite(GivesRemainder ? static_cast<Word>(word) - quotient * now.b().word() : 2 * quotient);
    return Flow::Next;
}

/// Granlund and Montgomery's multiplier, for a divisor from 1 to 2³¹.
inline void prepareDivision(Instruction& division, std::uint32_t divisor) {
    const int bits = 31 + static_cast<int>(std::bit_width(divisor - 1));
    division.d = static_cast<std::uint32_t>(((std::uint64_t{1} << bits) + divisor - 1) / divisor);
    division.shift = static_cast<std::uint8_t>(bits + 1);
}

Q_ALWAYS_INLINE Flow drawRandom(Now now) {
    const Word bound = now.a().word();
    if (!areSmall(bound | now.c().word()) || bound <= 0) {
        return Flow::Declined;
    }
    return putNumber(now.c(), 2 * static_cast<Word>(now.context.random.below(bound >> 1)));
}

template <bool Borrows>
Q_ALWAYS_INLINE Flow putElement(Now now, Word word) {
    if constexpr (Borrows) {
        now.c().overwrite(word);
        return Flow::Next;
    } else {
        return putAlike(now.c(), word);
    }
}

template <bool Borrows, bool MayBePacked>
Q_ALWAYS_INLINE Flow readElement(Now now) {
    const Value& list = now.a();
    const std::uint64_t index = asIndex(now.b());
    if (MayBePacked && list.isPacked()) {
        return Q_LIKELY(index < static_cast<std::uint64_t>(list.packedLength()))
                   ? putElement<Borrows>(now, 2 * list.packedAt(static_cast<std::int64_t>(index)))
                   : Flow::Declined;
    }
    if (Q_UNLIKELY(!list.isBlockList()) || Q_UNLIKELY(index >= list.block().length)) {
        return Flow::Declined;
    }
    Block& block = list.block();
    if (Q_UNLIKELY(block.layout != Block::Layout::AtStart) && block.layout == Block::Layout::Recalled) {
        return Flow::Declined;
    }
    return putElement<Borrows>(now, block.heldElement(index).word());
}

Q_ALWAYS_INLINE Flow readLength(Now now) {
    if (Q_LIKELY(now.a().isBlockList())) {
        return putNumber(now.c(), 2 * Word{now.a().block().length});
    }
    return now.a().isPacked() ? putNumber(now.c(), 2 * now.a().packedLength()) : Flow::Declined;
}

/// Calls `use` with an element, if that can be written as it is.
template <typename Use>
Q_ALWAYS_INLINE Flow withOwnElement(const Value& list, std::uint64_t index, const Use& use) {
    if (Q_UNLIKELY(!list.isBlockList())) {
        return Flow::Declined;
    }
    Block& block = list.block();
    if (Q_UNLIKELY(!block.isPlain()) || Q_UNLIKELY(index >= block.length)) {
        return Flow::Declined;
    }
    if (Q_LIKELY(block.layout == Block::Layout::AtStart) || !block.isPaged()) {
        return use(block.heldElement(index));
    }
    const std::uint32_t slot = block.slotOf(index);
    Block& page = block.pageOf(index).block();
    return Q_LIKELY(page.isPlain()) ? use(page.storage()[slot]) : Flow::Declined;
}

/// Calls `use` with the list of a change whose path has no index, or one.
template <bool IsInner, typename Use>
Q_ALWAYS_INLINE Flow withChangedList(Now now, const Use& use) {
    if constexpr (IsInner) {
        return withOwnElement(now.c(), asIndex(now.d()), use);
    } else {
        return use(now.c());
    }
}

template <bool IsInner>
Q_ALWAYS_INLINE Flow storeNumber(Now now) {
    return withChangedList<IsInner>(now, [&](const Value& list) {
        return withOwnElement(list, asIndex(now.b()), [&](Value& old) { return putAlike(old, now.a().word()); });
    });
}

/// Whether a block that is plain can take one more element as it is.
Q_ALWAYS_INLINE bool hasRoomAtEnd(const Block& block) {
    return block.isPaged() ? block.slotOf(block.length) != 0 && block.pageOf(block.length).block().isPlain()
                           : block.roomAfter() != 0;
}

Q_ALWAYS_INLINE Value& growAtEnd(Block& block) {
    block.count += block.isPaged() ? 0 : 1;
    return block.heldElement(block.length++);
}

Q_ALWAYS_INLINE Flow pushNumber(Now now) {
    const Word word = now.a().word();
    if (!areSmall(word) || !now.c().isBlockList() || now.context.elements == maxElements) {
        return Flow::Declined;
    }
    Block& block = now.c().block();
    if (!block.isPlain() || !hasRoomAtEnd(block)) {
        return Flow::Declined;
    }
    ++block.total;
    ++now.context.elements;
    growAtEnd(block).overwrite(word);
    return Flow::Next;
}

Q_ALWAYS_INLINE Flow checkList(Now now) {
    return nextIf(now.a().isList());
}

Q_ALWAYS_INLINE Flow checkRunning(Now now) {
    return nextIf(now.a().isSmall() && now.a().word() != 0);
}

Q_ALWAYS_INLINE Flow alwaysJump(Now /*now*/) {
    return Flow::Jump;
}

template <typename Order>
Q_ALWAYS_INLINE Flow compareNumbers(Now now) {
    const Word a = now.a().word();
    const Word b = now.b().word();
    return Q_LIKELY(areSmall(a | b)) ? jumpIf(Order{}(a, b)) : Flow::Declined;
}

template <bool Truth>
Q_ALWAYS_INLINE Flow jumpIfZero(Now now) {
    return Q_LIKELY(now.a().isSmall()) ? jumpIf((now.a().word() == 0) == Truth) : Flow::Declined;
}

template <bool JumpsIfCounted>
Q_ALWAYS_INLINE Flow countDown(Now now) {
    const Word count = now.a().word();
    if (Q_UNLIKELY(!areSmall(count))) {
        return Flow::Declined;
    }
    if (Q_LIKELY(count > 0)) {
        now.a().overwrite(count - 2);
        return jumpIf(JumpsIfCounted);
    }
    return jumpIf(!JumpsIfCounted);
}

/// For a module with no more than `leastArgumentRegisters`.
Q_ALWAYS_INLINE bool hasSmallArguments(Now now) {
    Word words = 0;
    for (Register number = 1; number <= leastArgumentRegisters; ++number) {
        words |= (&now.a())[number].word();
    }
    return areSmall(words);
}

Q_ALWAYS_INLINE Flow enterModule(Now now) {
    now.a().overwrite(returnWordOf(&now.instruction + 1 - now.context.start));
    return Flow::Jump;
}

Q_ALWAYS_INLINE Flow callWithNumbers(Now now) {
    return Q_LIKELY(hasSmallArguments(now)) ? enterModule(now) : Flow::Declined;
}

Q_ALWAYS_INLINE const Instruction* returnTarget(Now now) {
    return reinterpret_cast<const Instruction*>(reinterpret_cast<const char*>(now.context.start) + now.a().word());
}

Q_ALWAYS_INLINE bool givesExpectedResults(Now now) {
    return returnTarget(now)[-1].b == now.instruction.b;
}

/// Flow::Return leaves the return address for the shortcut to take.
Q_ALWAYS_INLINE Flow returnFromNumbers(Now now) {
    return Q_LIKELY(givesExpectedResults(now)) && Q_LIKELY(hasSmallArguments(now)) ? Flow::Return : Flow::Declined;
}

} // namespace tenprint::maze::cases
