#include "core/c64/paged_bytes.h"

#include <algorithm>
#include <cstring>

namespace tenprint::c64 {

PagedBytes::PagedBytes(std::span<const std::byte> bytes, const PagedBytes* earlier) {
    pages_.reserve(bytes.size() / pageSize + 1);
    for (std::size_t offset = 0; offset < bytes.size(); offset += pageSize) {
        const auto part = bytes.subspan(offset, std::min(pageSize, bytes.size() - offset));
        const std::size_t index = pages_.size();
        if (earlier != nullptr && std::memcmp(earlier->pages_[index]->data(), part.data(), part.size()) == 0) {
            pages_.push_back(earlier->pages_[index]);
        } else {
            auto page = std::make_shared<Page>();
            std::ranges::copy(part, page->begin());
            pages_.push_back(std::move(page));
        }
    }
}

void PagedBytes::copyTo(std::span<std::byte> bytes) const {
    for (std::size_t offset = 0; offset < bytes.size(); offset += pageSize) {
        std::memcpy(&bytes[offset], pages_[offset / pageSize]->data(), std::min(pageSize, bytes.size() - offset));
    }
}

std::size_t PagedBytes::bytesBeyond(const PagedBytes* other) const {
    std::size_t bytes = pages_.size() * sizeof(pages_.front());
    for (std::size_t index = 0; index < pages_.size(); ++index) {
        bytes += other != nullptr && other->pages_[index] == pages_[index] ? 0 : pageSize;
    }
    return bytes;
}

bool PagedBytes::operator==(const PagedBytes& other) const {
    return std::ranges::equal(pages_, other.pages_,
                              [](const auto& left, const auto& right) { return left == right || *left == *right; });
}

} // namespace tenprint::c64
