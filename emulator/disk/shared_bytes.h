#pragma once

#include "emulator/disk/image.h"

#include <algorithm>

namespace tenprint::disk {

/// A file's bytes while it is open. Copies share all but the last few, so checkpoints of a long file stay small.
class SharedBytes {
public:
    SharedBytes() = default;
    explicit SharedBytes(std::span<const std::uint8_t> bytes) {
        for (const std::uint8_t byte : bytes) {
            append(byte);
        }
    }

    std::size_t size() const { return chunks_.size() * chunkSize + tail_.size(); }
    std::uint8_t operator[](std::size_t index) const {
        return (index / chunkSize < chunks_.size() ? *chunks_[index / chunkSize] : tail_)[index % chunkSize];
    }

    void append(std::uint8_t byte) {
        tail_.push_back(byte);
        if (tail_.size() == chunkSize) {
            chunks_.push_back(std::make_shared<const Bytes>(std::move(tail_)));
            tail_.clear();
        }
    }

    Bytes toBytes() const {
        Bytes bytes;
        for (const auto& chunk : chunks_) {
            bytes.insert(bytes.end(), chunk->begin(), chunk->end());
        }
        bytes.insert(bytes.end(), tail_.begin(), tail_.end());
        return bytes;
    }

    bool operator==(const SharedBytes& other) const {
        const auto same = [](const auto& left, const auto& right) { return left == right || *left == *right; };
        return tail_ == other.tail_ && std::ranges::equal(chunks_, other.chunks_, same);
    }

private:
    static constexpr std::size_t chunkSize = 2048;

    std::vector<std::shared_ptr<const Bytes>> chunks_;
    Bytes tail_;
};

} // namespace tenprint::disk
