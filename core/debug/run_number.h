#pragma once

#include <QRandomGenerator>

#include <cstdint>

namespace tenprint::debug {

constexpr int highestRunNumber = 999'999;

inline std::uint64_t randomRunNumber() {
    return QRandomGenerator::global()->bounded(1, highestRunNumber + 1);
}

} // namespace tenprint::debug
