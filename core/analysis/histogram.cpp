#include "core/analysis/histogram.h"

#include <bit>

namespace tenprint::analysis {

namespace {

template <typename HighOf>
std::vector<Bin> binsFrom(int low, const Tally& tally, HighOf highOf) {
    std::vector<Bin> bins{{low, highOf(low)}};
    for (const auto& [value, count] : tally) {
        while (value > bins.back().high) {
            const int next = bins.back().high + 1;
            bins.push_back({next, highOf(next)});
        }
        bins.back().count += count;
    }
    return bins;
}

} // namespace

QString Bin::label() const {
    return low == high ? QString::number(low) : QString("%1–%2").arg(low).arg(high);
}

std::vector<Bin> doublingBins(const Tally& tally) {
    if (tally.empty()) {
        return {};
    }
    const auto first = static_cast<int>(std::bit_floor(static_cast<unsigned>(tally.begin()->first)));
    return binsFrom(first, tally, [](int low) { return 2 * low - 1; });
}

std::vector<Bin> evenBins(const Tally& tally) {
    constexpr int mostBins = 12;
    if (tally.empty()) {
        return {};
    }
    const int least = tally.begin()->first;
    const int most = tally.rbegin()->first;
    for (int power = 1;; power *= 10) {
        for (const int width : {power, 2 * power, 5 * power}) {
            if (most / width - least / width < mostBins) {
                return binsFrom(least / width * width, tally, [width](int low) { return low + width - 1; });
            }
        }
    }
}

} // namespace tenprint::analysis
