#pragma once

#include <atomic>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>
#include <utility>

namespace tenprint::maze {

struct Block;
struct JournalPlace;
class SearchIndex;

/// An integer, a list, or nothing yet, in one word. Copies are cheap and independent. ListOperations changes lists.
///
/// The word's lowest bits say what it holds:
///
///       0  a *small* integer, which is one of 63 bits, doubled
///     011  a *packed* list, such as a cell: up to two integers of 28 bits, or up to four of 14
///     001  any other list, as the address of a Block
///     101  any other integer, as the address of a Block with its two halves
///     111  nothing
class Value {
public:
    using Word = std::int64_t;
    static constexpr std::int64_t maxPacked = 4;

    Value() = default;
    explicit Value(std::int64_t number) : word_(fitsSmall(number) ? number * 2 : largeNumberWord(number)) {}
    Value(const Value& other) : word_(other.word_) { retain(); }
    Value(Value&& other) noexcept : word_(std::exchange(other.word_, 0)) {}
    Value& operator=(Value other) noexcept {
        std::swap(word_, other.word_);
        return *this;
    }
    ~Value();

    /// A list of up to four integers that each fit 14 bits.
    static Value smallList(std::initializer_list<int> numbers) {
        Value list = fromWord(packedTag);
        for (const int number : numbers) {
            list.pack(number);
        }
        return list;
    }
    static Value ofSmall(std::int64_t number) { return fromWord(2 * number); }
    static Value emptyList() { return smallList({}); }

    bool isSet() const { return word_ != unsetTag; }
    bool isSmall() const { return (word_ & 1) == 0; }
    bool isInteger() const { return isSmall() || tag() == largeTag; }
    bool isPacked() const { return tag() == packedTag; }
    bool isBlockList() const { return ((static_cast<std::uint64_t>(word_) - listTag) & tagMask) == 0; }
    bool isList() const { return isPacked() || isBlockList(); }
    bool hasBlock() const { return (word_ & 3) == 1; }
    std::int64_t number() const { return isSmall() ? word_ >> 1 : largeNumber(); }

    /// These three are 0 for all but lists. `total` counts the elements at every depth. `depthBound` is at least the
    /// depth, and stays as it is when deep elements go.
    std::int64_t length() const;
    std::int64_t total() const;
    int depthBound() const;

    /// The index must be in range.
    Value at(std::int64_t index) const;
    /// Whether both are unchanged copies of one list.
    bool sharesBlockWith(const Value& other) const { return isBlockList() && word_ == other.word_; }

    /// Must be called before copies of the value are used on different threads, and again after each change. Until
    /// then, references are counted in a way that is several times quicker. It takes time in proportion to the changes.
    void publish() const;

    /// Adds the value as PRINT writes it, and gives up soon after the text has outgrown `maxSize`.
    void write(std::string& text, std::size_t maxSize) const;
    bool operator==(const Value& other) const;

    // The rest is for code that works on the representation.

    Word word() const { return word_; }
    /// Counts no references, neither for the old word nor for the new.
    void overwrite(Word word) { word_ = word; }
    /// As at(), but counts no reference.
    Word wordAt(std::int64_t index) const;
    /// Takes over the block's reference.
    static Value ofList(Block* block) { return fromWord(reinterpret_cast<std::intptr_t>(block) + listTag); }
    bool hasJournal() const;
    /// Only if isBlockList().
    Block& block() const { return *blockAt(word_ - listTag); }

    /// Whether both are packed lists of one length.
    static bool arePackedAlike(Word one, Word other) {
        return (one & tagMask) == packedTag && ((one ^ other) & ((1 << firstLaneShift) - 1)) == 0;
    }
    /// Whether one can take the other's place without changing any count.
    static bool areAlike(Word one, Word other) { return ((one | other) & 1) == 0 || arePackedAlike(one, other); }
    std::int64_t packedLength() const { return (word_ >> lengthShift) & 7; }
    std::int64_t packedAt(std::int64_t index) const {
        return hasWideLanes() ? laneAt<wideLane>(index) : laneAt<narrowLane>(index);
    }
    /// Only for a packed list. Whether it stays one with this in place of an element, or with this added at the end.
    bool canSetPacked(const Value& element) const {
        return hasWideLanes() ? element.fitsLane<wideLane>() : element.fitsLane<narrowLane>();
    }
    bool canPack(const Value& element) const {
        if (packedLength() == 2) {
            return element.fitsLane<narrowLane>() && ofSmall(laneAt<wideLane>(0)).fitsLane<narrowLane>() &&
                   ofSmall(laneAt<wideLane>(1)).fitsLane<narrowLane>();
        }
        return packedLength() < maxPacked && canSetPacked(element);
    }
    /// These two need those to be true.
    void setPacked(std::int64_t index, std::int64_t number) {
        const std::int64_t difference = packedAt(index) ^ number;
        word_ ^= hasWideLanes() ? inLane<wideLane>(difference, index) : inLane<narrowLane>(difference, index);
    }
    void pack(std::int64_t number) {
        const std::int64_t index = packedLength();
        if (index == 2) {
            word_ = (word_ & ((1 << firstLaneShift) - 1)) | inLane<narrowLane>(laneAt<wideLane>(0), 0) |
                    inLane<narrowLane>(laneAt<wideLane>(1), 1);
        }
        word_ += (index < 2 ? inLane<wideLane>(number, index) : inLane<narrowLane>(number, index)) + (1 << lengthShift);
    }

private:
    static constexpr Word tagMask = 7;
    static constexpr Word listTag = 1;
    static constexpr Word packedTag = 3;
    static constexpr Word largeTag = 5;
    static constexpr Word unsetTag = 7;
    static constexpr int lengthShift = 3;
    static constexpr int firstLaneShift = 8;
    static constexpr int wideLane = 28;
    static constexpr int narrowLane = 14;

    static bool fitsSmall(std::int64_t number) { return (number << 1) >> 1 == number; }
    template <int Bits>
    static Word inLane(std::int64_t number, std::int64_t index) {
        return (number & ((1 << Bits) - 1)) << (firstLaneShift + Bits * index);
    }
    static Value fromWord(Word word) {
        Value value;
        value.word_ = word;
        return value;
    }
    static Block* blockAt(Word address) {
        // NOLINTNEXTLINE(performance-no-int-to-ptr): one word for every kind of value is what makes lists quick.
        return reinterpret_cast<Block*>(static_cast<std::intptr_t>(address));
    }
    static Word largeNumberWord(std::int64_t number);

    bool hasWideLanes() const { return packedLength() <= 2; }
    template <int Bits>
    std::int64_t laneAt(std::int64_t index) const {
        return (word_ << (64 - firstLaneShift - Bits * (index + 1))) >> (64 - Bits);
    }
    template <int Bits>
    bool fitsLane() const {
        constexpr std::uint64_t range = std::uint64_t{1} << Bits;
        return ((static_cast<std::uint64_t>(word_) + range) & ~(2 * range - 2)) == 0;
    }
    Word tag() const { return word_ & tagMask; }
    Block& anyBlock() const { return *blockAt(word_ & ~tagMask); }
    std::int64_t largeNumber() const;
    void retain() const;

    Word word_ = unsetTag;
};

/// A row of values with room at both ends, which lies right behind this header. It is shared until it is written.
///
/// A short list's items are its elements, and so are those of a table made with `*` or of a list that has grown to a
/// few thousand, until it has been copied a few times. Any other long list's items are *pages*: blocks of exactly
/// `pageSize` elements, with zeros where the list has none. So a change to a shared list copies one page and the row of
/// pages.
struct Block {
    static constexpr std::uint32_t pageSize = 512;
    // These are part of `references`, so that isPlain() is one test.
    static constexpr std::uint32_t indexedFlag = 1U << 31;   ///< It has a search index.
    static constexpr std::uint32_t publishedFlag = 1U << 30; ///< So are all blocks inside it. See Value::publish().
    static constexpr std::uint32_t journaledFlag = 1U << 29; ///< It has a journal, and so is not published.
    static constexpr std::uint32_t countMask = journaledFlag - 1;

    enum class Layout : std::uint8_t {
        AtStart, ///< Its items are its elements, and begin at storage(), where they are found soonest.
        Shifted,
        Paged,
        Recalled, ///< It has no items yet, and becomes Paged when it leaves its journal.
    };

    /// It has no items yet, and one reference.
    static Block* create(std::uint32_t roomBefore, std::uint32_t roomAfter);
    static void destroy(Block* block);

    /// Takes all that follows from its elements, and from where they lie in pages.
    void takeShapeOf(const Block& other) {
        length = other.length;
        total = other.total;
        firstKey = other.firstKey;
        offset = other.offset;
        depthBound = other.depthBound;
    }

    // See Journal. These change no element, so they may be called while the block is shared.
    void follow(const JournalPlace& place);
    void leaveJournal();
    Value::Word recalledWord(std::uint64_t index);

    Value* storage() { return reinterpret_cast<Value*>(this + 1); }
    const Value* storage() const { return reinterpret_cast<const Value*>(this + 1); }
    std::uint32_t roomBefore() const { return static_cast<std::uint32_t>(items - storage()); }
    std::uint32_t roomAfter() const { return capacity - roomBefore() - count; }
    bool isShared() const { return (references.load(std::memory_order_acquire) & countMask) != 1; }
    /// For a block that nobody else holds, and that is about to change.
    void unpublish() {
        references.store(references.load(std::memory_order_relaxed) & ~publishedFlag, std::memory_order_relaxed);
    }
    bool isPaged() const { return layout == Layout::Paged; }
    /// Whether an element can be changed with nothing else to see to.
    bool isPlain() const { return references.load(std::memory_order_acquire) == 1; }

    /// For a block that nobody else holds. It takes over the reference to the index, which may be null.
    void setSearchIndex(SearchIndex* index) {
        searchIndex.store(index, std::memory_order_relaxed);
        references.store(index == nullptr ? 1 : 1 | indexedFlag, std::memory_order_relaxed);
    }

    Value& pageOf(std::uint64_t index) const { return items[(offset + index) / pageSize]; }
    std::uint32_t slotOf(std::uint64_t index) const { return (offset + index) % pageSize; }
    Value& element(std::uint64_t index) {
        if (layout == Layout::Recalled) [[unlikely]] {
            leaveJournal();
        }
        return heldElement(index);
    }
    /// Counts no reference. A list that is recalled stays so, unless it has been read many times.
    Value::Word wordAt(std::uint64_t index) {
        return layout == Layout::Recalled ? recalledWord(index) : heldElement(index).word();
    }
    /// Not for a list that is recalled.
    Value& heldElement(std::uint64_t index) {
        if (layout == Layout::AtStart) [[likely]] {
            return storage()[index];
        }
        return isPaged() ? pageOf(index).block().storage()[slotOf(index)] : items[index];
    }
    /// The elements from an index on that lie in one piece.
    std::span<Value> runFrom(std::uint32_t index) {
        const std::uint32_t left = length - index;
        return {&element(index), isPaged() && left > pageSize - slotOf(index) ? pageSize - slotOf(index) : left};
    }

    /// Drops the first or the last element, which must be a zero. Returns whether a page has lost its last element.
    bool dropZero(bool isFirst) {
        --length;
        firstKey += isFirst ? 1 : 0;
        if (isPaged()) {
            return isFirst ? ++offset == pageSize : slotOf(length) == 0;
        }
        if (isFirst) {
            ++items;
            layout = Layout::Shifted;
        }
        --count;
        return false;
    }

    std::atomic<std::uint32_t> references = 1;
    std::uint32_t length = 0;
    std::uint32_t total = 0;
    std::uint32_t count = 0; ///< Of its items.
    std::uint32_t capacity = 0;
    /// Plus an element's index, this gives a *key* that stays the same when others come and go at the ends.
    std::uint32_t firstKey = 0;
    std::uint16_t offset = 0; ///< The slot of the first element in the first page.
    std::uint8_t depthBound = 1;
    Layout layout = Layout::AtStart;
    std::uint8_t timesCopied = 0; ///< Whole, along with the lists that it is a copy of.
    /// Searches may set these two even while the block is shared.
    std::atomic<std::uint32_t> elementsScanned = 0;
    std::atomic<SearchIndex*> searchIndex = nullptr;
    Value* items = nullptr;
    JournalPlace* journalPlace = nullptr; ///< Its own.
};

inline Value::~Value() {
    if (!hasBlock()) {
        return;
    }
    Block& held = anyBlock();
    std::uint32_t references = held.references.load(std::memory_order_acquire);
    if ((references & Block::publishedFlag) == 0) {
        held.references.store(references - 1, std::memory_order_relaxed);
    } else if ((references & Block::countMask) != 1) {
        references = held.references.fetch_sub(1, std::memory_order_acq_rel);
    }
    if ((references & Block::countMask) == 1) {
        Block::destroy(&held);
    }
}

inline void Value::retain() const {
    if (!hasBlock()) {
        return;
    }
    std::atomic<std::uint32_t>& references = anyBlock().references;
    if (const std::uint32_t before = references.load(std::memory_order_relaxed); (before & Block::publishedFlag) == 0) {
        references.store(before + 1, std::memory_order_relaxed);
    } else {
        references.fetch_add(1, std::memory_order_relaxed);
    }
}

inline std::int64_t Value::length() const {
    return isBlockList() ? block().length : (isPacked() ? packedLength() : 0);
}

inline std::int64_t Value::total() const {
    return isBlockList() ? block().total : (isPacked() ? packedLength() : 0);
}

inline int Value::depthBound() const {
    return isBlockList() ? block().depthBound : static_cast<int>(isPacked());
}

inline bool Value::hasJournal() const {
    return isBlockList() && block().journalPlace != nullptr;
}

inline Value::Word Value::wordAt(std::int64_t index) const {
    return isPacked() ? 2 * packedAt(index) : block().wordAt(index);
}

inline Value Value::at(std::int64_t index) const {
    Value element = fromWord(wordAt(index));
    element.retain();
    return element;
}

} // namespace tenprint::maze
