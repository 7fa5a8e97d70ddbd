#pragma once

#include "core/analysis/diagonal_maze.h"
#include "core/analysis/measures.h"

namespace tenprint::analysis {

/// Makes and measures one random 10 PRINT maze after another, in the same memory.
class RandomMaze {
public:
    /// `risingPercent`, from 0 to 100, is the chance of `/` in each cell.
    RandomMaze(QSize size, double risingPercent, std::uint64_t seed);

    /// Becomes the maze with this number, which is the same on every machine.
    void generate(std::uint64_t number);
    /// The same as PathMap(maze()).measures(), without finding out where the paths go.
    Measures measure();
    DiagonalMaze maze() const;

private:
    /// Where a piece of path leads. Its length is `length` plus the times of its two ends.
    struct Link {
        int other = 0;
        int length = 0;
    };

    struct Outlet {
        Direction edge = Direction::West;
        int time = 0;
    };

    int sweep();

    QSize size_;
    int wordsPerRow_;
    /// A maze of mostly `/` is kept as its mirror image, which measures the same and takes less work.
    bool mirrored_;
    std::uint32_t chance_;
    std::uint64_t seed_;
    /// A bit for each cell, set for `/`.
    std::vector<std::uint64_t> rising_;
    std::vector<Link> firstLinks_;
    std::vector<Link> links_;
    std::vector<Outlet> outlets_;
};

} // namespace tenprint::analysis
