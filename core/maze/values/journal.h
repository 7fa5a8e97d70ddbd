#pragma once

#include "core/maze/values/value.h"

#include <memory>
#include <mutex>

namespace tenprint::maze {

/// A long list as it once was, and the writes to it since then, in order.
///
/// Sharing pages fails a list that is written all over, since each checkpoint then holds nearly all of it. With a
/// journal, a checkpoint holds only a number of writes. Going back to it takes no time either: the list is *recalled*,
/// which means that its elements are looked up here, and a replay finds each of its writes here already.
///
/// Only the machine that began a journal adds to it. Any thread may read what that has kept in a checkpoint.
class Journal {
public:
    /// It has room for as many writes as the list has elements.
    explicit Journal(Value start);

    const Value& start() const { return start_; }
    /// What a list's journal takes when it is full, apart from start().
    static std::size_t bytesFor(const Value& list) {
        return static_cast<std::size_t>(list.length()) * (sizeof(Value::Word) + 3 * sizeof(std::uint32_t));
    }
    std::size_t bytes() const { return bytesFor(start_); }

    /// Makes a write the one after the first `writes`, unless there is another already, or no room.
    bool add(std::uint32_t writes, std::uint32_t index, Value::Word word) {
        if (writes != added_ || added_ == room_) {
            return false;
        }
        indexes_[added_] = index;
        words_[added_++] = word;
        return true;
    }
    /// Lets others read the first `writes`. Returns whether they are the first to be kept.
    bool keep(std::uint32_t writes);

    /// The list after a number of kept writes. It has as much in common with start() as it can.
    Value listAfter(std::uint32_t writes) const;
    /// Prepares for the two functions below, and returns how many writes they know.
    std::uint32_t link();
    bool isWrite(std::uint32_t write, std::uint32_t index, Value::Word word) const {
        return indexes_[write] == index && words_[write] == word;
    }
    /// An element's word after `place.writes`, which counts no reference.
    Value::Word wordAt(JournalPlace& place, std::uint32_t index);

private:
    // Arrays, since they must never move, and take no memory until they are written.
    // NOLINTBEGIN(modernize-avoid-c-arrays)
    template <typename Item>
    using Array = std::unique_ptr<Item[]>;
    template <typename Item>
    Array<Item> makeArray() const {
        return std::make_unique_for_overwrite<Item[]>(room_);
    }
    // NOLINTEND(modernize-avoid-c-arrays)

    Value start_;
    std::uint32_t room_;
    std::uint32_t added_ = 0;
    Array<std::uint32_t> indexes_ = makeArray<std::uint32_t>();
    Array<Value::Word> words_ = makeArray<Value::Word>();

    std::mutex mutex_; ///< For the rest. A link is a write's number plus 1, or 0 for none.
    std::uint32_t kept_ = 0;
    std::uint32_t linked_ = 0;
    Array<std::uint32_t> earlier_; ///< For each write, the one before it to the same element.
    Array<std::uint32_t> latest_;  ///< For each element.
};

/// How far along a journal a list is.
struct JournalPlace {
    std::shared_ptr<Journal> journal;
    std::uint32_t writes = 0;
    // These are for a list that is recalled.
    std::uint32_t known = 0;
    std::uint64_t lookUps = 0;
};

/// Whether a list is long, and has been written in many places since it was last published.
bool needsJournal(const Value& list);
void beginJournal(const Value& list);
/// A list that is recalled.
Value recall(const JournalPlace& place);

} // namespace tenprint::maze
