#include "core/maze/values/journal.h"

#include "core/maze/values/list_operations.h"

#include <algorithm>

namespace tenprint::maze {

Journal::Journal(Value start) : start_(std::move(start)), room_(start_.block().length) {
    start_.publish();
}

bool Journal::keep(std::uint32_t writes) {
    const std::scoped_lock lock(mutex_);
    return std::exchange(kept_, std::max(kept_, writes)) == 0;
}

Value Journal::listAfter(std::uint32_t writes) const {
    Value list = start_;
    ListOperations lists;
    Block& block = lists.own(list);
    for (std::uint32_t write = 0; write < writes; ++write) {
        lists.ownInPage(block, indexes_[write]).overwrite(words_[write]);
    }
    return list;
}

std::uint32_t Journal::link() {
    const std::scoped_lock lock(mutex_);
    if (latest_ == nullptr) {
        earlier_ = makeArray<std::uint32_t>();
        latest_ = makeArray<std::uint32_t>();
        std::fill_n(latest_.get(), room_, 0);
    }
    for (std::uint32_t write = std::exchange(linked_, kept_); write < kept_; ++write) {
        earlier_[write] = std::exchange(latest_[indexes_[write]], write + 1);
    }
    return linked_;
}

Value::Word Journal::wordAt(JournalPlace& place, std::uint32_t index) {
    std::uint32_t link = 0;
    if (place.writes < place.known && indexes_[place.writes] == index) {
        link = earlier_[place.writes];
    } else {
        const std::scoped_lock lock(mutex_);
        for (link = latest_[index]; link > place.writes; link = earlier_[link - 1]) {
            ++place.lookUps;
        }
    }
    ++place.lookUps;
    return link == 0 ? start_.block().element(index).word() : words_[link - 1];
}

bool needsJournal(const Value& list) {
    constexpr std::int64_t shortest = 200'000;
    constexpr std::ptrdiff_t fewestWrittenPages = 32;
    if (list.length() < shortest || !list.block().isPaged() || !list.block().isPlain()) {
        return false;
    }
    const auto isWritten = [](const Value& page) { return page.block().isPlain(); };
    return std::ranges::count_if(std::span(list.block().items, list.block().count), isWritten) >= fewestWrittenPages;
}

void beginJournal(const Value& list) {
    Value start = list;
    ListOperations().own(start);
    list.block().follow({std::make_shared<Journal>(std::move(start))});
}

Value recall(const JournalPlace& place) {
    const Block& start = place.journal->start().block();
    Block* block = Block::create(0, start.count);
    block->takeShapeOf(start);
    block->layout = Block::Layout::Recalled;
    block->follow({place.journal, place.writes, place.journal->link()});
    return Value::ofList(block);
}

void Block::follow(const JournalPlace& place) {
    journalPlace = new JournalPlace(place);
    references.fetch_or(journaledFlag, std::memory_order_relaxed);
}

void Block::leaveJournal() {
    const std::unique_ptr<JournalPlace> place(std::exchange(journalPlace, nullptr));
    references.fetch_and(~journaledFlag, std::memory_order_relaxed);
    if (layout == Layout::Recalled) {
        const Value list = place->journal->listAfter(place->writes);
        count = list.block().count;
        std::uninitialized_move_n(list.block().items, count, items);
        layout = Layout::Paged;
    }
}

Value::Word Block::recalledWord(std::uint64_t index) {
    // By then, making the whole list would have been as quick.
    constexpr std::uint32_t elementsPerLookUp = 32;
    if (journalPlace->lookUps > length / elementsPerLookUp) {
        return element(index).word();
    }
    return journalPlace->journal->wordAt(*journalPlace, static_cast<std::uint32_t>(index));
}

bool ListOperations::replaceInJournal(Value& list, std::uint32_t index, const Value& element) {
    Block* block = &list.block();
    JournalPlace* place = block->journalPlace;
    if (block->layout == Block::Layout::Recalled) {
        const bool isNext = !block->isShared() && place->writes < place->known &&
                            place->journal->isWrite(place->writes, index, element.word());
        place->writes += isNext ? 1 : 0;
        return isNext;
    }
    if (block->searchIndex.load(std::memory_order_relaxed) != nullptr ||
        !Value::areAlike(block->heldElement(index).word(), element.word()) ||
        !place->journal->add(place->writes, index, element.word())) {
        return false;
    }
    if (block->isShared()) {
        block = &reallocate(list, 0, 1);
        block->follow(*place);
    }
    ++block->journalPlace->writes;
    ownInPage(*block, index).overwrite(element.word());
    return true;
}

} // namespace tenprint::maze
