#include "core/maze/values/list_operations.h"
#include "core/maze/values/search_index.h"

#include <algorithm>
#include <cstring>
#include <memory>

namespace tenprint::maze {

namespace {

constexpr std::uint32_t pageSize = Block::pageSize;
/// Copying this many takes some ten microseconds.
constexpr std::int64_t longestTable = 65'536;
/// Reading a list in one piece is quicker, and one that is often copied gets its pages sooner.
constexpr std::uint32_t longestGrownWhole = 16 * pageSize;
constexpr std::uint32_t leastRoom = 4;
/// Plain words are copied this many at a time, while counting a reference costs as much as a few steps.
constexpr std::size_t wordsPerWork = 4;
constexpr std::size_t workPerReference = 3;
constexpr std::size_t workPerBlock = 12;

/// Values are plain words to whoever keeps their references in order.
void moveWords(Value* to, const Value* from, std::size_t count) {
    std::memmove(static_cast<void*>(to), static_cast<const void*>(from), count * sizeof(Value));
}

} // namespace

Value ListOperations::withRoom(std::int64_t length) {
    return length <= Value::maxPacked ? Value::emptyList()
                                      : Value::ofList(Block::create(0, std::min(length, longestTable)));
}

Value* ListOperations::copyItems(std::span<const Value> from, Value* to) {
    if (anyHasBlock(from)) {
        work += from.size() * workPerReference;
        return std::ranges::uninitialized_copy(from.begin(), from.end(), to, to + from.size()).out;
    }
    work += from.size() / wordsPerWork;
    moveWords(to, from.data(), from.size());
    return to + from.size();
}

Block& ListOperations::reallocate(Value& list, std::uint32_t roomBefore, std::uint32_t roomAfter) {
    const auto count = list.isPacked() ? static_cast<std::uint32_t>(list.packedLength()) : list.block().count;
    Block& block = *Block::create(roomBefore, std::max(count + roomAfter, leastRoom));
    work += workPerBlock;
    block.count = count;
    if (list.isPacked()) {
        block.length = block.total = count;
        for (std::uint32_t index = 0; index < count; ++index) {
            new (block.items + index) Value(list.at(index));
        }
    } else {
        Block& old = list.block();
        block.takeShapeOf(old);
        block.layout = old.isPaged() ? Block::Layout::Paged : block.layout;
        block.timesCopied = old.timesCopied;
        block.elementsScanned.store(old.elementsScanned.load(std::memory_order_relaxed), std::memory_order_relaxed);
        block.setSearchIndex(SearchIndex::retain(old.searchIndex));
        if (old.isShared()) {
            copyItems({old.items, count}, block.items);
        } else {
            moveWords(block.items, old.items, std::exchange(old.count, 0));
        }
    }
    list = Value::ofList(&block);
    return block;
}

Block& ListOperations::copyForChange(Value& list) {
    constexpr std::uint8_t mostWholeCopies = 3;
    const bool isTable = list.length() > 2 * std::int64_t{pageSize} && !list.block().isPaged();
    if (isTable && list.block().timesCopied == mostWholeCopies) {
        splitIntoPages(list);
        return list.block();
    }
    Block& copy = reallocate(list, 0, 1);
    copy.timesCopied += isTable ? 1 : 0;
    return copy;
}

Value ListOperations::pageWith(std::span<const Value> elements) {
    Block* page = Block::create(0, pageSize);
    page->count = pageSize;
    Value* const rest = copyItems(elements, page->items);
    std::memset(static_cast<void*>(rest), 0, (pageSize - elements.size()) * sizeof(Value));
    work += workPerBlock;
    return Value::ofList(page);
}

Value& ListOperations::ownElement(Value& list, std::int64_t index) {
    Block& block = own(list);
    return block.isPaged() ? ownInPage(block, index) : block.element(index);
}

void ListOperations::splitIntoPages(Value& list) {
    const Block& flat = list.block();
    Block* paged = Block::create(1, flat.count / pageSize + leastRoom);
    for (std::uint32_t first = 0; first < flat.count; first += pageSize) {
        new (paged->items + paged->count++)
            Value(pageWith({flat.items + first, std::min(pageSize, flat.count - first)}));
    }
    paged->layout = Block::Layout::Paged;
    paged->takeShapeOf(flat);
    paged->setSearchIndex(SearchIndex::retain(flat.searchIndex));
    list = Value::ofList(paged);
}

/// Afterwards the block is the list's own, and has room unless it has just become paged.
Block& ListOperations::makeRoomForItem(Value& list, End end) {
    Block& block = own(list);
    if ((end == End::Back ? block.roomAfter() : block.roomBefore()) > 0) {
        return block;
    }
    if (!block.isPaged() && block.count >= longestGrownWhole) {
        splitIntoPages(list);
        return list.block();
    }
    const std::uint32_t room = std::max(block.count, 3 * leastRoom);
    return end == End::Back ? reallocate(list, std::min(block.roomBefore(), room / 4), room)
                            : reallocate(list, room, std::min(block.roomAfter(), room));
}

std::span<Value> ListOperations::growBack(Value& list, std::size_t wanted) {
    Block* block = &own(list);
    if (!block->isPaged()) {
        block = &makeRoomForItem(list, End::Back);
    }
    const std::uint32_t first = block->length;
    if (!block->isPaged()) {
        const auto added = static_cast<std::uint32_t>(std::min<std::size_t>(wanted, block->roomAfter()));
        std::uninitialized_fill_n(block->items + first, added, Value(0));
        block->length = block->count = first + added;
        return {block->items + first, added};
    }
    if (block->offset + first == block->count * pageSize) {
        block = &makeRoomForItem(list, End::Back);
        new (block->items + block->count++) Value(pageWith({block->items, 0}));
    }
    block->length += static_cast<std::uint32_t>(std::min<std::size_t>(wanted, pageSize - block->slotOf(first)));
    return {&ownElement(list, first), block->length - first};
}

void ListOperations::growFront(Value& list) {
    Block* block = &own(list);
    if (block->offset == 0) {
        block = &makeRoomForItem(list, End::Front);
        new (block->items - 1) Value(block->isPaged() ? pageWith({block->items, 0}) : Value(0));
        --block->items;
        ++block->count;
        block->offset = block->isPaged() ? pageSize : 0;
    }
    block->offset -= block->isPaged() ? 1 : 0;
    ++block->length;
    --block->firstKey;
}

void ListOperations::shrink(Block& block, End end) {
    if (!block.dropZero(end == End::Front)) {
        return;
    }
    --block.count;
    std::destroy_at(end == End::Front ? block.items++ : block.items + block.count);
    block.offset %= pageSize;
}

Value ListOperations::shift(Value& list, std::int64_t first, std::int64_t last, End towards, Value entering) {
    const Block& block = own(list);
    work += (last - first) / wordsPerWork;
    while (first <= last) {
        const bool isUp = towards == End::Back;
        Value* const gap = &ownElement(list, isUp ? first : last);
        std::int64_t moved = last - first;
        if (block.isPaged()) {
            moved = std::min<std::int64_t>(moved, isUp ? pageSize - 1 - block.slotOf(first) : block.slotOf(last));
        }
        const Value::Word leaving = gap[isUp ? moved : -moved].word();
        if (isUp) {
            moveWords(gap + 1, gap, moved);
            first += moved + 1;
        } else {
            moveWords(gap - moved, gap - moved + 1, moved);
            last -= moved + 1;
        }
        gap->overwrite(entering.word());
        entering.overwrite(leaving);
    }
    return entering;
}

void ListOperations::noteElement(Block& block, std::int64_t index, std::int64_t gain) {
    constexpr int deepestBound = 200;
    block.total += static_cast<std::uint32_t>(gain);
    const int depth = std::min(block.element(index).depthBound() + 1, deepestBound);
    block.depthBound = std::max(block.depthBound, static_cast<std::uint8_t>(depth));
    if (block.searchIndex.load(std::memory_order_relaxed) != nullptr) {
        addToIndex(block, index);
    }
}

void ListOperations::append(Value& list, Value element) {
    if (list.isPacked() && list.canPack(element)) {
        list.pack(element.number());
        return;
    }
    const std::int64_t gain = element.total() + 1;
    growBack(list, 1).front() = std::move(element);
    noteElement(list.block(), list.block().length - 1, gain);
}

void ListOperations::insert(Value& list, std::int64_t index, Value element) {
    const std::int64_t length = list.length();
    if (index == length) {
        append(list, std::move(element));
        return;
    }
    const std::int64_t gain = element.total() + 1;
    if (index <= length / 2) {
        growFront(list);
        shift(list, 0, index, End::Front, std::move(element));
    } else {
        growBack(list, 1);
        shift(list, index, length, End::Back, std::move(element));
    }
    if (index > 0) {
        dropIndex(list.block());
    }
    noteElement(list.block(), index, gain);
}

Value ListOperations::remove(Value& list, std::int64_t index) {
    const std::int64_t last = list.length() - 1;
    if (list.isPacked()) {
        const Value old = std::exchange(list, Value::emptyList());
        for (std::int64_t kept = 0; kept <= last; ++kept) {
            if (kept != index) {
                list.pack(old.packedAt(kept));
            }
        }
        return old.at(index);
    }
    const End end = index <= last / 2 ? End::Front : End::Back;
    Value removed =
        end == End::Front ? shift(list, 0, index, End::Back, Value(0)) : shift(list, index, last, End::Front, Value(0));
    Block& block = list.block();
    shrink(block, end);
    block.total -= static_cast<std::uint32_t>(removed.total() + 1);
    if (index > 0 && index < last) {
        dropIndex(block);
    }
    return removed;
}

void ListOperations::replace(Value& list, std::int64_t index, Value element) {
    if (list.isPacked() && list.canSetPacked(element)) {
        list.setPacked(index, element.number());
    } else {
        changeWithin(list, {&index, 1}, [&](Value& old) { old = std::move(element); });
    }
}

void ListOperations::appendAll(Value& list, const Value& tail) {
    const bool isIndexed = list.isBlockList() && list.block().searchIndex.load() != nullptr;
    if (tail.length() <= Value::maxPacked || isIndexed) {
        work += tail.length();
        for (std::int64_t index = 0; index < tail.length(); ++index) {
            append(list, tail.at(index));
        }
        return;
    }
    Block& source = tail.block();
    for (std::uint32_t done = 0; done < source.length;) {
        const std::span<const Value> run = source.runFrom(done);
        const std::span<Value> added = growBack(list, run.size());
        copyItems(run.first(added.size()), added.data());
        done += static_cast<std::uint32_t>(added.size());
    }
    Block& block = list.block();
    block.total += source.total;
    block.depthBound = std::max(block.depthBound, source.depthBound);
}

Value ListOperations::join(Value left, Value right) {
    // Adding to the front goes one element at a time.
    constexpr std::int64_t frontCost = 16;
    if (left.length() * frontCost > right.length()) {
        appendAll(left, right);
        return left;
    }
    work += left.length() * leastRoom;
    for (std::int64_t index = left.length() - 1; index >= 0; --index) {
        insert(right, 0, left.at(index));
    }
    return right;
}

/// Equal pages are one page, until they are written.
Value ListOperations::repeatInPages(const Value& page, std::uint32_t pages) {
    Value result = page;
    splitIntoPages(result);
    Block& block = reallocate(result, 0, pages);
    std::uninitialized_fill_n(block.items + 1, pages - 1, block.items[0]);
    block.count = pages;
    block.length *= pages;
    block.total *= pages;
    work += pages * workPerReference;
    return result;
}

Value ListOperations::repeat(const Value& list, std::int64_t times) {
    const std::int64_t length = list.length() == 0 ? 0 : list.length() * times;
    Value result = withRoom(length);
    if (length <= Value::maxPacked) {
        while (result.length() < length) {
            appendAll(result, list);
        }
        return result;
    }
    if (length > longestTable && pageSize % list.length() == 0) {
        result = repeatInPages(repeat(list, pageSize / list.length()), static_cast<std::uint32_t>(length / pageSize));
        appendAll(result, repeat(list, length % pageSize / list.length()));
        return result;
    }
    if (list.length() == 1) {
        Block& block = result.block();
        const Value element = list.at(0);
        if (element.hasBlock()) {
            std::uninitialized_fill_n(block.items, length, element);
        } else {
            std::ranges::for_each(std::span(block.items, length),
                                  [word = element.word()](Value& slot) { slot.overwrite(word); });
        }
        block.length = block.count = static_cast<std::uint32_t>(length);
        block.total = static_cast<std::uint32_t>(length * list.total());
        noteElement(block, 0, 0);
        work += workPerBlock + (list.isPacked() ? length / wordsPerWork : length);
        return result;
    }
    // A stretch of whole rounds, which is made in the same way, saves going round by round.
    constexpr std::int64_t roundsInStretch = 16;
    if (times > roundsInStretch && list.length() < pageSize) {
        const std::int64_t rounds = std::clamp<std::int64_t>(pageSize / list.length(), 1, times / 4);
        const Value stretch = repeat(list, rounds);
        while (result.length() + stretch.length() <= length) {
            appendAll(result, stretch);
        }
    }
    while (result.length() < length) {
        appendAll(result, list);
    }
    return result;
}

} // namespace tenprint::maze
