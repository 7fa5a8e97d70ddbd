#pragma once

#include "core/maze/values/value.h"

#include <functional>
#include <numeric>

namespace tenprint::maze {

inline bool anyHasBlock(std::span<const Value> values) {
    // With no branch in them, these loops look at several values at once. Most lists hold only small integers.
    const auto anyIsOdd = [values](const auto& bitsOf) {
        return (std::transform_reduce(values.begin(), values.end(), std::uint64_t{0}, std::bit_or<>(),
                                      [&](const Value& value) { return bitsOf(value.word()); }) &
                1) != 0;
    };
    return anyIsOdd([](std::uint64_t word) { return word; }) &&
           anyIsOdd([](std::uint64_t word) { return word & ~(word >> 1); });
}

/// All that can be done to lists, with a count of what it has cost. Indexes must be in range.
///
/// Adding and removing at either end take constant time, and so do searches in a list that is searched often.
class ListOperations {
public:
    /// In units of about a step's time. What takes constant time counts nothing.
    std::uint64_t work = 0;

    /// An empty list that will take this many elements without growing.
    static Value withRoom(std::int64_t length);

    /// Makes it a list whose block nobody else holds.
    Block& own(Value& list) {
        if (list.hasJournal()) [[unlikely]] {
            list.block().leaveJournal();
        }
        if (list.isPacked() || list.block().isShared()) {
            return copyForChange(list);
        }
        list.block().unpublish();
        return list.block();
    }
    /// An element of a paged block that nobody else holds, in a page that nobody else holds.
    Value& ownInPage(Block& block, std::uint64_t index) {
        if (Value& page = block.pageOf(index); page.block().isShared()) {
            page = pageWith({page.block().items, Block::pageSize});
        } else {
            page.block().unpublish();
        }
        return block.heldElement(index);
    }
    void append(Value& list, Value element);
    void insert(Value& list, std::int64_t index, Value element);
    Value remove(Value& list, std::int64_t index);
    void replace(Value& list, std::int64_t index, Value element);
    /// The same for a list that has a journal, if it can go on having it. Otherwise it changes nothing.
    bool replaceInJournal(Value& list, std::uint32_t index, const Value& element);
    /// Calls `change` with the element that a path of indexes leads to, or with the list if there are none.
    template <typename Change>
    void changeWithin(Value& list, std::span<const std::int64_t> path, const Change& change) {
        if (path.empty()) {
            change(list);
            return;
        }
        Value& element = ownElement(list, path.front());
        const std::int64_t totalBefore = element.total();
        changeWithin(element, path.subspan(1), change);
        noteElement(list.block(), path.front(), element.total() - totalBefore);
    }

    /// Quickest if the longer one is not shared.
    Value join(Value left, Value right);
    Value repeat(const Value& list, std::int64_t times);

    bool equal(const Value& left, const Value& right) {
        return left.word() == right.word() || ((left.hasBlock() || right.hasBlock()) && equalContents(left, right));
    }
    /// The index of the first element from `from` on that equals `wanted`, or -1. With a `direction` of -1 it looks
    /// backwards.
    std::int64_t find(const Value& list, const Value& wanted, std::int64_t from, int direction);
    bool contains(const Value& list, const Value& wanted);
    bool isDeeperThan(const Value& value, int depth);

private:
    enum class End { Front, Back };
    struct Search;

    Block& copyForChange(Value& list);
    Value& ownElement(Value& list, std::int64_t index);
    Block& reallocate(Value& list, std::uint32_t roomBefore, std::uint32_t roomAfter);
    Value* copyItems(std::span<const Value> from, Value* to);
    Value pageWith(std::span<const Value> elements);
    void splitIntoPages(Value& list);
    Block& makeRoomForItem(Value& list, End end);
    /// Adds at least one and at most `wanted` zeros, which lie in one piece, and returns them.
    std::span<Value> growBack(Value& list, std::size_t wanted);
    void growFront(Value& list);
    /// Drops the element at one end, which must be a zero.
    static void shrink(Block& block, End end);
    /// Moves the elements from `first` to `last` one place towards an end. `entering` fills the gap, and the one that
    /// is pushed out is returned.
    Value shift(Value& list, std::int64_t first, std::int64_t last, End towards, Value entering);
    Value repeatInPages(const Value& page, std::uint32_t pages);
    void appendAll(Value& list, const Value& tail);
    /// To be called when an element is new or has changed, so that the list holds `gain` more at every depth.
    void noteElement(Block& block, std::int64_t index, std::int64_t gain);

    bool equalContents(const Value& left, const Value& right);
    std::uint32_t hashOf(const Value& value);
    std::int64_t search(const Value& list, const Search& what);
    std::int64_t scan(const Value& list, const Search& what, std::int64_t most);
    void buildIndex(Block& block);
    void addToIndex(Block& block, std::int64_t index);
    static void dropIndex(Block& block);
};

} // namespace tenprint::maze
