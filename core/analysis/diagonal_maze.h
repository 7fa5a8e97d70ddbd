#pragma once

#include "core/debug/machine.h"
#include "core/maze/level.h"

#include <QRect>

namespace tenprint::analysis {

using maze::Diagonal;
using maze::Direction;

/// A picture of diagonals. A cell of Diagonal::None is a gap: some other character, at which paths end.
class DiagonalMaze {
public:
    /// Nothing but gaps.
    explicit DiagonalMaze(QSize size) : size_(size), cells_(size.width() * size.height()) {}

    QSize size() const { return size_; }
    bool contains(QPoint cell) const {
        return cell.x() >= 0 && cell.y() >= 0 && cell.x() < size_.width() && cell.y() < size_.height();
    }
    /// None outside, too.
    Diagonal at(QPoint cell) const { return contains(cell) ? Diagonal(cells_[indexOf(cell)]) : Diagonal::None; }
    void set(QPoint cell, Diagonal diagonal) { cells_[indexOf(cell)] = static_cast<std::uint8_t>(diagonal); }
    int indexOf(QPoint cell) const { return cell.y() * size_.width() + cell.x(); }
    int gaps() const;
    bool fitsScreen() const { return size_.width() <= debug::Screen::columns && size_.height() <= debug::Screen::rows; }

    bool operator==(const DiagonalMaze&) const = default;

private:
    QSize size_;
    std::vector<std::uint8_t> cells_;
};

/// The smallest rectangle that holds all the screen's diagonals, less a last row that is only half printed.
/// Nothing if there is no diagonal.
std::optional<DiagonalMaze> mazeOnScreen(const debug::Screen& screen);
/// Nothing for a level of walls.
std::optional<DiagonalMaze> mazeOfLevel(const maze::Level& level);
/// A Maze run's whole level, or else the screen, with the wall that a walker's own character hides.
std::optional<DiagonalMaze> mazeOfRun(const debug::Machine& machine);
/// Throws UserError if the file or generated level cannot be used, or has walls instead of diagonals.
DiagonalMaze loadMaze(const QString& pathOrName, std::uint64_t seed);

/// A row of `\` and `/` for each row, with a space for a gap.
QStringList rowsOf(const DiagonalMaze& maze);
/// The walker enters where the longest solution begins, if there is one. Throws UserError if the maze has gaps.
maze::Level toLevel(const DiagonalMaze& maze);
/// A listing that draws the maze and keeps it on the screen. This and toScreenInputs() throw UserError unless it fits.
QString toBasic(const DiagonalMaze& maze);
/// What turns `screen` into the maze, top left on an empty screen.
std::vector<debug::SetCell> toScreenInputs(const DiagonalMaze& maze, const debug::Screen& screen);

} // namespace tenprint::analysis
