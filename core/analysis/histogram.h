#pragma once

#include <QString>

#include <cstdint>
#include <map>
#include <vector>

namespace tenprint::analysis {

/// How often each value came up.
using Tally = std::map<int, std::uint64_t>;

struct Bin {
    int low = 0;
    int high = 0;
    std::uint64_t count = 0;

    /// Such as "4" or "4–7".
    QString label() const;
    bool operator==(const Bin&) const = default;
};

/// 1, 2–3, 4–7 and so on, for lengths, of which most are tiny and a few are huge. Values must be above 0.
std::vector<Bin> doublingBins(const Tally& tally);
/// At most a dozen bins of one round width. Values must not be negative.
std::vector<Bin> evenBins(const Tally& tally);

} // namespace tenprint::analysis
