#include "core/analysis/paths.h"

#include <QCoreApplication>

#include <cmath>

namespace tenprint::analysis {

namespace {

constexpr int noPath = -1;

/// Each cell's western half comes first, and then its eastern one.
int halfIndex(int cell, Diagonal diagonal, Direction side) {
    const unsigned sides = maze::bitOf(side) | maze::bitOf(maze::joinedSide(diagonal, side));
    return 2 * cell + ((sides & maze::bitOf(Direction::East)) != 0 ? 1 : 0);
}

} // namespace

PathMap::PathMap(DiagonalMaze maze)
    : maze_(std::move(maze)), pathOfHalf_(2 * maze_.size().width() * maze_.size().height(), noPath) {
    const auto forEachCell = [](QRect cells, auto visit) {
        for (int y = cells.top(); y <= cells.bottom(); ++y) {
            for (int x = cells.left(); x <= cells.right(); ++x) {
                visit(QPoint(x, y));
            }
        }
    };
    const QRect whole({}, maze_.size());
    const bool hasGaps = maze_.gaps() > 0;
    for (const Direction side : {Direction::West, Direction::North, Direction::East, Direction::South}) {
        const QPoint outward = maze::neighbor({}, side);
        const QRect edge =
            whole & whole.translated(outward.x() * (whole.width() - 1), outward.y() * (whole.height() - 1));
        forEachCell(hasGaps ? whole : edge, [&](QPoint cell) {
            if (maze_.at(cell + outward) == Diagonal::None) {
                traceFrom({cell, side});
            }
        });
    }
    // What has no end is a loop, and a loop's first half in reading order is always an eastern one.
    forEachCell(whole, [this](QPoint cell) {
        if (pathOfHalf_[halfIndex(maze_.indexOf(cell), Diagonal::Falling, Direction::East)] == noPath) {
            traceFrom({cell, Direction::East});
        }
    });
    sortPaths();
}

void PathMap::traceFrom(PathEnd start) {
    Diagonal diagonal = maze_.at(start.cell);
    if (diagonal == Diagonal::None || pathAt(start.cell, start.side)) {
        return;
    }
    const auto number = static_cast<int>(paths_.size());
    Path path{.first = start};
    PathEnd entry = start;
    do {
        pathOfHalf_[halfIndex(maze_.indexOf(entry.cell), diagonal, entry.side)] = number;
        ++path.length;
        path.last = {entry.cell, maze::joinedSide(diagonal, entry.side)};
        entry = {maze::neighbor(entry.cell, path.last.side), maze::opposite(path.last.side)};
        diagonal = maze_.at(entry.cell);
    } while (entry != start && diagonal != Diagonal::None);

    if (entry == start) {
        path.kind = PathKind::Loop;
        path.last = start;
    } else if (isAtEdge(start) && isAtEdge(path.last) && path.last.side == maze::opposite(start.side)) {
        path.kind = PathKind::Solution;
    }
    paths_.push_back(path);
}

void PathMap::sortPaths() {
    const auto rank = [](const Path& path) { return std::pair(path.kind, -path.length); };
    std::ranges::stable_sort(paths_, {}, rank);
    std::vector<int> newIndex(paths_.size());
    for (int index = 0; index < std::ssize(paths_); ++index) {
        newIndex[*pathAt(paths_[index].first.cell, paths_[index].first.side)] = index;
    }
    for (int& path : pathOfHalf_) {
        path = path == noPath ? noPath : newIndex[path];
    }
}

std::optional<int> PathMap::pathAt(QPoint cell, Direction side) const {
    const int path = maze_.contains(cell) ? pathOfHalf_[halfIndex(maze_.indexOf(cell), maze_.at(cell), side)] : noPath;
    return path == noPath ? std::nullopt : std::optional(path);
}

std::optional<int> PathMap::pathAt(QPointF point) const {
    const QPoint cell(static_cast<int>(std::floor(point.x())), static_cast<int>(std::floor(point.y())));
    const QPointF within = point - cell;
    const double wallX = maze_.at(cell) == Diagonal::Falling ? within.y() : 1 - within.y();
    return pathAt(cell, within.x() > wallX ? Direction::East : Direction::West);
}

std::optional<int> PathMap::longest(PathKind kind) const {
    const auto first = std::ranges::lower_bound(paths_, kind, {}, &Path::kind);
    if (first == paths_.end() || first->kind != kind) {
        return std::nullopt;
    }
    return static_cast<int>(first - paths_.begin());
}

std::optional<int> PathMap::longestPath() const {
    const std::optional<int> solution = longest(PathKind::Solution);
    const std::optional<int> open = longest(PathKind::Open);
    return !open || (solution && paths_[*solution].length >= paths_[*open].length) ? solution : open;
}

Measures PathMap::measures() const {
    Measures measures;
    for (const Path& path : paths_) {
        if (path.kind == PathKind::Solution) {
            measures.addSolution(path.length);
        } else if (path.kind == PathKind::Loop) {
            ++measures.loops;
        }
    }
    if (const std::optional<int> path = longestPath()) {
        measures.longestPath = paths_[*path].length;
    }
    return measures;
}

Tally PathMap::lengths() const {
    Tally tally;
    for (const Path& path : paths_) {
        ++tally[path.length];
    }
    return tally;
}

QString PathMap::placeOf(PathEnd end) const {
    if (!isAtEdge(end)) {
        return QCoreApplication::translate("Laboratory", "column %1, row %2").arg(end.cell.x()).arg(end.cell.y());
    }
    switch (end.side) {
    case Direction::North: return QCoreApplication::translate("Laboratory", "north %1").arg(end.cell.x());
    case Direction::East: return QCoreApplication::translate("Laboratory", "east %1").arg(end.cell.y());
    case Direction::South: return QCoreApplication::translate("Laboratory", "south %1").arg(end.cell.x());
    case Direction::West: return QCoreApplication::translate("Laboratory", "west %1").arg(end.cell.y());
    }
    return {};
}

QString PathMap::describe(int path) const {
    const auto& [kind, length, first, last] = paths_[path];
    if (kind == PathKind::Loop) {
        return QCoreApplication::translate("Laboratory", "Loop of length %1 at %2").arg(length).arg(placeOf(first));
    }
    return (kind == PathKind::Solution
                ? QCoreApplication::translate("Laboratory", "Solution of length %1, from %2 to %3")
                : QCoreApplication::translate("Laboratory", "Path of length %1, from %2 to %3"))
        .arg(QString::number(length), placeOf(first), placeOf(last));
}

} // namespace tenprint::analysis
