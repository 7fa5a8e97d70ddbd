#include "core/analysis/paths.h"

#include <QCoreApplication>

#include <cmath>

namespace tenprint::analysis {

namespace {

constexpr int noPath = -1;

} // namespace

PathMap::PathMap(DiagonalMaze maze)
    : maze_(std::move(maze)), pathOfHalf_(2 * maze_.size().width() * maze_.size().height(), noPath) {
    const auto forEachCell = [this](auto visit) {
        for (int y = 0; y < maze_.size().height(); ++y) {
            for (int x = 0; x < maze_.size().width(); ++x) {
                visit(QPoint(x, y));
            }
        }
    };
    for (const Direction side : {Direction::West, Direction::North, Direction::East, Direction::South}) {
        forEachCell([&](QPoint cell) {
            if (maze_.at(maze::neighbor(cell, side)) == Diagonal::None) {
                traceFrom({cell, side});
            }
        });
    }
    // What has no end is a loop, and a loop's first half in reading order is always an eastern one.
    forEachCell([this](QPoint cell) { traceFrom({cell, Direction::East}); });
    sortPaths();
}

int PathMap::halfIndex(QPoint cell, Direction side) const {
    const bool eastern = side == Direction::East || maze::joinedSide(maze_.at(cell), side) == Direction::East;
    return 2 * maze_.indexOf(cell) + (eastern ? 1 : 0);
}

void PathMap::traceFrom(PathEnd start) {
    if (maze_.at(start.cell) == Diagonal::None || pathAt(start.cell, start.side)) {
        return;
    }
    Path path{.first = start};
    PathEnd entry = start;
    do {
        pathOfHalf_[halfIndex(entry.cell, entry.side)] = static_cast<int>(paths_.size());
        ++path.length;
        path.last = {entry.cell, maze::joinedSide(maze_.at(entry.cell), entry.side)};
        entry = {maze::neighbor(entry.cell, path.last.side), maze::opposite(path.last.side)};
    } while (entry != start && maze_.at(entry.cell) != Diagonal::None);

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
    const int path = maze_.contains(cell) ? pathOfHalf_[halfIndex(cell, side)] : noPath;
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
