#pragma once

#include <array>
#include <cstddef>
#include <memory>
#include <span>
#include <vector>

namespace tenprint::c64 {

/// A copy of some bytes that shares its unchanged pages with an earlier copy. Comparing a C64's whole state takes
/// a few microseconds, so the emulator need not track what it writes.
class PagedBytes {
public:
    /// `earlier` may be null, and otherwise has the same size.
    PagedBytes(std::span<const std::byte> bytes, const PagedBytes* earlier);

    void copyTo(std::span<std::byte> bytes) const;
    /// The memory that this holds and `other`, which may be null, does not.
    std::size_t bytesBeyond(const PagedBytes* other) const;
    bool operator==(const PagedBytes& other) const;

private:
    static constexpr std::size_t pageSize = 1024;
    using Page = std::array<std::byte, pageSize>;

    std::vector<std::shared_ptr<const Page>> pages_;
};

} // namespace tenprint::c64
