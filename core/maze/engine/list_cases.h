#pragma once

#include "core/maze/engine/usual_cases.h"
#include "core/maze/values/list_operations.h"

// Cases in which lists are moved about, but no long one is copied or scanned. See shortcuts.h.

namespace tenprint::maze::cases {

/// No change to a list as shallow as this can make it, or the list around it, too deep.
constexpr int safeDepth = maxListDepth - 1;

/// The value of `a`, for keeping. A temporary gives up its block.
Q_ALWAYS_INLINE Value takeA(Now now) {
    if (now.instruction.isATemporary && now.a().hasBlock()) {
        return std::move(now.a());
    }
    return now.a();
}

/// Counts the elements that a register is about to gain, unless they are too many.
inline bool admit(Now now, Register place, std::int64_t gain) {
    if (place >= now.context.variablesEnd) {
        return true;
    }
    if (now.context.elements + gain > maxElements) {
        return false;
    }
    now.context.elements += gain;
    return true;
}

Q_ALWAYS_INLINE Flow putValue(Now now, const Value& value) {
    Value& old = now.c();
    if (old.word() != value.word()) {
        if (!admit(now, now.instruction.c, value.total() - old.total())) {
            return Flow::Declined;
        }
        old = value;
    }
    return Flow::Next;
}

Q_ALWAYS_INLINE Flow copyValue(Now now) {
    if (!now.a().isSet()) {
        return Flow::Declined;
    }
    if (!now.instruction.isATemporary) {
        return putValue(now, now.a());
    }
    if (!admit(now, now.instruction.c, now.a().total() - now.c().total())) {
        return Flow::Declined;
    }
    now.c() = takeA(now);
    return Flow::Next;
}

template <bool Borrows>
Q_ALWAYS_INLINE Flow copyElement(Now now) {
    const Value& list = now.a();
    if (asIndex(now.b()) >= static_cast<std::uint64_t>(list.length())) {
        return Flow::Declined;
    }
    const std::int64_t index = now.b().word() >> 1;
    return Borrows ? putElement<true>(now, list.wordAt(index)) : putValue(now, list.at(index));
}

template <int Length>
Q_ALWAYS_INLINE Flow makePackedList(Now now) {
    const std::array items{&now.a(), &now.b(), &now.d()};
    Value list = Value::emptyList();
    for (int index = 0; index < Length; ++index) {
        if (!list.canPack(*items[index])) {
            return Flow::Declined;
        }
        list.pack(items[index]->word() >> 1);
    }
    return putAlike(now.c(), list.word()) == Flow::Next ? Flow::Next : putValue(now, list);
}

/// Counts `a` as an element of a block, along with `otherGain`, if that needs no closer look. The bound on its depth
/// also keeps a list from being put into itself.
template <bool IsInner>
Q_ALWAYS_INLINE bool admitElement(Now now, Block& block, std::int64_t otherGain) {
    const std::int64_t gain = now.a().total() + otherGain;
    if (!now.a().isSet() || now.a().depthBound() >= block.depthBound || block.depthBound > safeDepth ||
        !admit(now, now.instruction.c, gain)) {
        return false;
    }
    block.total += static_cast<std::uint32_t>(gain);
    if constexpr (IsInner) {
        now.c().block().total += static_cast<std::uint32_t>(gain);
    }
    return true;
}

/// Copies a short list that is shared, as one is that a module has been given. That changes no value. If `a`
/// has a block, it may have borrowed this very one.
Q_ALWAYS_INLINE void ownIfShort(Now now, Value& list) {
    if (list.isBlockList() && !list.block().isPlain() && list.block().length <= longestShortList &&
        !now.a().hasBlock()) {
        now.context.lists.own(list);
    }
}

/// As withChangedList(), for short lists that are shared too.
template <bool IsInner, typename Use>
Q_ALWAYS_INLINE Flow withOwnedList(Now now, const Use& use) {
    if constexpr (IsInner) {
        ownIfShort(now, now.c());
    }
    return withChangedList<IsInner>(now, [&](Value& list) {
        ownIfShort(now, list);
        return use(list);
    });
}

template <bool IsInner>
Q_ALWAYS_INLINE Flow storeValue(Now now) {
    if (!IsInner && now.c().hasJournal()) {
        const std::uint64_t index = asIndex(now.b());
        return nextIf(index < now.c().block().length &&
                      now.context.lists.replaceInJournal(now.c(), static_cast<std::uint32_t>(index), now.a()));
    }
    return withOwnedList<IsInner>(now, [&](Value& list) {
        const std::uint64_t index = asIndex(now.b());
        if (list.isPacked() && index < static_cast<std::uint64_t>(list.packedLength()) && list.canSetPacked(now.a())) {
            list.setPacked(static_cast<std::int64_t>(index), now.a().word() >> 1);
            return Flow::Next;
        }
        return withOwnElement(list, index, [&](Value& old) {
            if (!admitElement<IsInner>(now, list.block(), -old.total())) {
                return Flow::Declined;
            }
            old = takeA(now);
            return Flow::Next;
        });
    });
}

template <bool IsInner>
Q_ALWAYS_INLINE Flow pushValue(Now now) {
    return withChangedList<IsInner>(now, [&](Value& list) {
        if (!IsInner && list.isPacked() && list.canPack(now.a()) && admit(now, now.instruction.c, 1)) {
            list.pack(now.a().word() >> 1);
            return Flow::Next;
        }
        if (!list.isBlockList() || !list.block().isPlain()) {
            return Flow::Declined;
        }
        Block& block = list.block();
        if (!hasRoomAtEnd(block) || !admitElement<IsInner>(now, block, 1)) {
            return Flow::Declined;
        }
        new (&growAtEnd(block)) Value(takeA(now));
        return Flow::Next;
    });
}

/// Pop, Unqueue, and a Remove at either end.
template <Op Which, bool KeepsElement>
Q_ALWAYS_INLINE Flow removeAtEnd(Now now) {
    const std::uint64_t last = now.c().length() - 1;
    std::uint64_t index = Which == Op::Pop ? last : 0;
    if constexpr (Which == Op::Remove) {
        index = asIndex(now.b());
    }
    return withOwnElement(now.c(), index, [&](Value& element) {
        Block& block = now.c().block();
        const bool isFirst = index == 0;
        if ((!isFirst && index != last) ||
            (block.isPaged() && block.slotOf(index) == (isFirst ? Block::pageSize - 1 : 0))) {
            return Flow::Declined;
        }
        Value removed = std::move(element);
        block.dropZero(isFirst);
        block.total -= static_cast<std::uint32_t>(removed.total() + 1);
        now.context.elements -= removed.total() + 1;
        if constexpr (KeepsElement) {
            // There is room for it, since it has just been counted out.
            admit(now, now.instruction.a, removed.total() - now.a().total());
            now.a() = std::move(removed);
        }
        return Flow::Next;
    });
}

Q_ALWAYS_INLINE bool isWholeInWord(const Value& value) {
    return value.isSmall() || value.isPacked();
}

/// For a list that is no temporary.
Q_ALWAYS_INLINE Flow searchQuickly(Now now) {
    const Value& list = now.b();
    if (!isWholeInWord(now.a()) || !list.isList() || list.sharesBlockWith(now.context.visited) ||
        (list.length() > longestShortList && list.block().searchIndex.load(std::memory_order_relaxed) == nullptr)) {
        return Flow::Declined;
    }
    return putValue(now, Value::ofSmall(now.context.lists.contains(list, now.a()) ? 1 : 0));
}

template <bool Truth>
Q_ALWAYS_INLINE Flow comparePacked(Now now) {
    return isWholeInWord(now.a()) && isWholeInWord(now.b()) ? jumpIf((now.a().word() == now.b().word()) == Truth)
                                                            : Flow::Declined;
}

template <bool Truth>
Q_ALWAYS_INLINE Flow testType(Now now) {
    if (now.instruction.isATemporary && now.a().hasBlock()) {
        return Flow::Declined;
    }
    return jumpIf(isOfType(now.a(), static_cast<Type>(now.instruction.b)) == Truth);
}

inline std::span<Value> argumentsOf(Now now) {
    return {&now.a() + 1, now.instruction.d};
}

Q_ALWAYS_INLINE Flow releaseList(Now now) {
    release(now.a(), now.context.elements);
    return Flow::Next;
}

Q_ALWAYS_INLINE Flow callWithLists(Now now) {
    std::int64_t total = 0;
    for (const Value& argument : argumentsOf(now)) {
        total += argument.total() + 1;
        if (total > maxElements || argument.depthBound() > safeDepth) {
            return Flow::Declined;
        }
    }
    return enterModule(now);
}

Q_ALWAYS_INLINE Flow returnFromLists(Now now) {
    if (!givesExpectedResults(now)) {
        return Flow::Declined;
    }
    dropBlocks(argumentsOf(now));
    return Flow::Return;
}

} // namespace tenprint::maze::cases
