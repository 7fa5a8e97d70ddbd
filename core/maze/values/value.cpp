#include "core/maze/values/value.h"

#include "core/maze/values/journal.h"
#include "core/maze/values/list_operations.h"
#include "core/maze/values/search_index.h"

#include <array>
#include <charconv>
#include <limits>
#include <memory>

namespace tenprint::maze {

Block* Block::create(std::uint32_t roomBefore, std::uint32_t roomAfter) {
    const std::uint32_t size = roomBefore + roomAfter;
    auto* block = new (::operator new(sizeof(Block) + size * sizeof(Value))) Block{.capacity = size};
    block->items = block->storage() + roomBefore;
    block->layout = roomBefore == 0 ? Layout::AtStart : Layout::Shifted;
    return block;
}

void Block::destroy(Block* block) {
    if (anyHasBlock({block->items, block->count})) {
        std::destroy_n(block->items, block->count);
    }
    SearchIndex::release(block->searchIndex.load(std::memory_order_acquire));
    delete block->journalPlace;
    ::operator delete(block);
}

Value::Word Value::largeNumberWord(std::int64_t number) {
    Block* halves = Block::create(0, 2);
    new (halves->items) Value(fromWord((number >> 32) * 2));
    new (halves->items + 1) Value(fromWord((number & 0xFFFF'FFFF) * 2));
    return reinterpret_cast<std::intptr_t>(halves) + largeTag;
}

std::int64_t Value::largeNumber() const {
    const Value* halves = anyBlock().items;
    return (halves[0].word_ >> 1 << 32) | (halves[1].word_ >> 1);
}

void Value::publish() const {
    if (!hasBlock()) {
        return;
    }
    Block& block = anyBlock();
    if (block.journalPlace != nullptr) {
        block.leaveJournal();
    }
    const std::uint32_t references = block.references.load(std::memory_order_relaxed);
    if ((references & Block::publishedFlag) != 0) {
        return;
    }
    block.references.store(references | Block::publishedFlag, std::memory_order_relaxed);
    if (const std::span items(block.items, block.count); anyHasBlock(items)) {
        for (const Value& item : items) {
            item.publish();
        }
    }
}

void Value::write(std::string& text, std::size_t maxSize) const {
    if (!isList()) {
        std::array<char, std::numeric_limits<std::int64_t>::digits10 + 2> digits{};
        text.append(digits.data(),
                    std::to_chars(digits.data(), digits.data() + digits.size(), number()).ptr - digits.data());
        return;
    }
    text += '[';
    for (std::int64_t index = 0; index < length() && text.size() <= maxSize; ++index) {
        if (index > 0) {
            text += ", ";
        }
        at(index).write(text, maxSize);
    }
    text += ']';
}

bool Value::operator==(const Value& other) const {
    return ListOperations().equal(*this, other);
}

} // namespace tenprint::maze
