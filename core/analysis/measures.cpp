#include "core/analysis/measures.h"

#include <QCoreApplication>

namespace tenprint::analysis {

QString nameOf(Property property) {
    switch (property) {
    case Property::Solutions: return "solutions";
    case Property::ShortestSolution: return "shortest-solution";
    case Property::LongestSolution: return "longest-solution";
    case Property::Loops: return "loops";
    case Property::LongestPath: return "longest-path";
    }
    return {};
}

QString titleOf(Property property) {
    switch (property) {
    case Property::Solutions: return QCoreApplication::translate("Laboratory", "Solutions");
    case Property::ShortestSolution: return QCoreApplication::translate("Laboratory", "Shortest solution");
    case Property::LongestSolution: return QCoreApplication::translate("Laboratory", "Longest solution");
    case Property::Loops: return QCoreApplication::translate("Laboratory", "Loops");
    case Property::LongestPath: return QCoreApplication::translate("Laboratory", "Longest path");
    }
    return {};
}

std::optional<int> Measures::value(Property property) const {
    switch (property) {
    case Property::Solutions: return solutions;
    case Property::ShortestSolution: return solutions > 0 ? std::optional(shortestSolution) : std::nullopt;
    case Property::LongestSolution: return solutions > 0 ? std::optional(longestSolution) : std::nullopt;
    case Property::Loops: return loops;
    case Property::LongestPath: return longestPath;
    }
    return std::nullopt;
}

} // namespace tenprint::analysis
