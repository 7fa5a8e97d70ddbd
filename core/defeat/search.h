#pragma once

#include "core/jobs/progress.h"
#include "core/maze/maze_family.h"
#include "core/maze/maze_machine.h"

#include <QThread>

namespace tenprint::defeat {

constexpr QSize usualLargestSize{12, 12};
/// The fewest run numbers with which a program that uses chance is tried on each maze.
constexpr int fewestRunNumbers = 3;

/// The most cells of the sizes whose every maze is tried, unless the search is thorough.
int mostCellsToTryAll(maze::MazeKind kind);

enum class Depth {
    Usual,    ///< A few seconds at most. For a slow program it leaves out the larger sizes.
    Thorough, ///< Every maze of a few cells more, and many more random ones.
};

struct Search {
    maze::MazeFamily mazes{maze::MazeKind::Perfect, usualLargestSize};
    Depth depth = Depth::Usual;
    std::uint64_t maxMoves = maze::defaultMaxMoves;
    std::optional<int> maxBumps;
    bool keepsExitInCorner = false; ///< Looped mazes too then end bottom right.
    int threads = QThread::idealThreadCount();

    bool operator==(const Search&) const = default;
};

struct Defeat {
    maze::Level level;
    std::uint64_t runNumber = 1;

    bool operator==(const Defeat&) const = default;
};

/// Mazes that were all solved.
struct Solved {
    std::uint64_t count = 0;
    QSize size;

    bool operator==(const Solved&) const = default;
};

struct Finding {
    std::optional<Defeat> defeat;
    bool triedAllSmaller = false; ///< Than the defeat or, if there is none, up to the search's size.
    Solved all;                   ///< Of one size. All mazes with fewer cells were solved too.
    Solved random;                ///< Up to a size.
    bool usesChance = false;
    std::uint64_t mostMoves = 0; ///< In any run that solved its maze.
    std::uint64_t mostBumps = 0;

    bool operator==(const Finding&) const = default;
};

/// Tries every small maze, those with the fewest cells first, and then random larger ones, of which it shrinks the
/// first that the program fails. The result depends neither on the threads nor on the computer. When cancelled, it is
/// that of the mazes tried so far. `report` gets how much is done, from 0 to 1.
Finding search(const std::shared_ptr<const maze::CompiledProgram>& program, const Search& wanted,
               const Progress& progress, const std::function<void(double)>& report = {});

} // namespace tenprint::defeat
