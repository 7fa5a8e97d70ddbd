#pragma once

#include "core/analysis/diagonal_maze.h"
#include "core/analysis/histogram.h"
#include "core/analysis/measures.h"

namespace tenprint::analysis {

enum class PathKind {
    Solution, ///< From one edge to the opposite one. It begins in the west or the north.
    Open,     ///< Any other with two ends, at edges or at gaps.
    Loop,
};

/// A side of a cell, through which a path comes in or goes out.
struct PathEnd {
    QPoint cell;
    Direction side = Direction::West;

    bool operator==(const PathEnd&) const = default;
};

struct Path {
    PathKind kind = PathKind::Open;
    int length = 0; ///< In half cells.
    PathEnd first;  ///< A loop begins and ends at its first cell in reading order.
    PathEnd last;
};

/// Which path each half of each cell belongs to. Paths never branch, so each half has exactly one.
class PathMap {
public:
    explicit PathMap(DiagonalMaze maze);

    const DiagonalMaze& maze() const { return maze_; }
    /// Solutions, then other paths, then loops; within each kind the longest first.
    const std::vector<Path>& paths() const { return paths_; }
    /// The index of the path that touches a side of a cell. Nothing at a gap or outside.
    std::optional<int> pathAt(QPoint cell, Direction side) const;
    /// The same for a point, measured in cells from the top left corner.
    std::optional<int> pathAt(QPointF point) const;

    std::optional<int> longest(PathKind kind) const;
    /// Of those with two ends.
    std::optional<int> longestPath() const;
    Measures measures() const;
    /// Of paths and loops together.
    Tally lengths() const;
    /// One translated sentence.
    QString describe(int path) const;

private:
    void traceFrom(PathEnd start);
    bool isAtEdge(PathEnd end) const { return !maze_.contains(maze::neighbor(end.cell, end.side)); }
    QString placeOf(PathEnd end) const;
    void sortPaths();

    DiagonalMaze maze_;
    std::vector<Path> paths_;
    std::vector<int> pathOfHalf_;
};

} // namespace tenprint::analysis
