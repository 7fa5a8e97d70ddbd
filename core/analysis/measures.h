#pragma once

#include <QString>

#include <algorithm>
#include <array>
#include <optional>

namespace tenprint::analysis {

enum class Property { Solutions, ShortestSolution, LongestSolution, Loops, LongestPath };

inline constexpr std::array allProperties{Property::Solutions, Property::ShortestSolution, Property::LongestSolution,
                                          Property::Loops, Property::LongestPath};

/// As the command line spells it, such as `longest-solution`.
QString nameOf(Property property);
/// Translated, such as "Longest solution".
QString titleOf(Property property);

/// A maze in numbers. A length is the number of half cells, which is also the moves that a walker needs.
struct Measures {
    int solutions = 0;
    int shortestSolution = 0;
    int longestSolution = 0;
    int loops = 0;
    int longestPath = 0; ///< Of those with two ends.

    void addSolution(int length) {
        shortestSolution = solutions++ == 0 ? length : std::min(shortestSolution, length);
        longestSolution = std::max(longestSolution, length);
    }

    /// Nothing for the length of a solution when there is none.
    std::optional<int> value(Property property) const;

    bool operator==(const Measures&) const = default;
};

} // namespace tenprint::analysis
