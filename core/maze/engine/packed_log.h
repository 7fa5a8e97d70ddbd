#pragma once

#include "core/maze/engine/value.h"

#include <algorithm>

namespace tenprint::maze {

/// A growing row of small numbers, of which copies share all but the end.
template <int Bits>
class PackedLog {
public:
    std::uint64_t size() const { return perWord * static_cast<std::uint64_t>(words_.length()) + used_; }
    const Value& words() const { return words_; }

    void append(unsigned entry) {
        tail_ |= static_cast<std::uint64_t>(entry) << (Bits * used_);
        if (++used_ == perWord) {
            words_.append(Value(static_cast<std::int64_t>(std::exchange(tail_, 0))));
            used_ = 0;
        }
    }

    /// One byte for each entry. Stops at the log's end.
    QByteArray read(std::uint64_t first, std::uint64_t count) const {
        QByteArray entries;
        const std::uint64_t end = first >= size() ? 0 : first + std::min(count, size() - first);
        std::uint64_t word = 0;
        for (std::uint64_t place = first; place < end; ++place) {
            if (place == first || place % perWord == 0) {
                const auto index = static_cast<std::int64_t>(place / perWord);
                word = index < words_.length() ? static_cast<std::uint64_t>(words_.at(index).number()) : tail_;
            }
            entries += static_cast<char>((word >> (Bits * (place % perWord))) & ((1U << Bits) - 1));
        }
        return entries;
    }

    bool operator==(const PackedLog&) const = default;

private:
    static constexpr unsigned perWord = 64 / Bits;

    Value words_ = Value::emptyList();
    std::uint64_t tail_ = 0;
    unsigned used_ = 0;
};

} // namespace tenprint::maze
