#pragma once

#include "core/debug/views.h"

#include <QPoint>
#include <QSize>

#include <cstdint>
#include <optional>
#include <vector>

namespace tenprint::maze {

using debug::Direction;
using Diagonal = debug::Walker::Diagonal;
using Side = debug::Walker::Side;

constexpr std::array<Direction, 4> allDirections{Direction::North, Direction::East, Direction::South, Direction::West};

constexpr Direction opposite(Direction direction) {
    return static_cast<Direction>(static_cast<int>(direction) ^ 2);
}

/// A set of sides has bit n for Direction n.
constexpr unsigned bitOf(Direction direction) {
    return 1U << static_cast<unsigned>(direction);
}

constexpr QPoint neighbor(QPoint cell, Direction direction) {
    constexpr std::array<QPoint, 4> offsets{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
    return cell + offsets[static_cast<std::size_t>(direction)];
}

/// The other side that the half of a diagonal cell touches, given one of them.
constexpr Direction joinedSide(Diagonal diagonal, Direction side) {
    return static_cast<Direction>(static_cast<int>(side) ^ (diagonal == Diagonal::Falling ? 1 : 3));
}

/// As level files and JSON spell it, such as `north`.
QString nameOf(Direction direction);

enum class LevelKind { Walls, Diagonals };
enum class Item : std::uint8_t { None, Key, Exit };

/// Where the walker comes into a level of diagonals.
struct Entrance {
    Direction edge = Direction::West;
    int index = 0; ///< The row or column.

    bool operator==(const Entrance&) const = default;
};

/// A world to walk in. Its setters keep the rules of the file format, except that a level of walls may lack an exit
/// while it is being drawn. Cells must lie inside the level.
class Level {
public:
    static constexpr int maxSide = 2000;

    /// An empty room with the start top left and no exit, or nothing but falling diagonals.
    explicit Level(LevelKind kind = LevelKind::Walls, QSize size = {1, 1});

    LevelKind kind() const { return kind_; }
    QSize size() const { return size_; }
    int width() const { return size_.width(); }
    int height() const { return size_.height(); }
    bool contains(QPoint cell) const {
        return cell.x() >= 0 && cell.y() >= 0 && cell.x() < width() && cell.y() < height();
    }
    /// Cells are numbered row by row.
    int indexOf(QPoint cell) const { return cell.y() * width() + cell.x(); }
    QPoint cellAt(int index) const { return {index % width(), index / width()}; }
    /// In a level of diagonals, the cell behind the entrance.
    QPoint start() const { return start_; }
    /// Keeps what fits, counted from the top left. New cells are empty.
    Level resized(QSize size) const;

    Side side(QPoint cell, Direction direction) const;
    /// The set of sides with no wall. A door is not a wall.
    unsigned openSides(QPoint cell) const { return at(cell).open; }
    std::optional<Direction> door(QPoint cell) const {
        return at(cell).hasDoor ? std::optional(static_cast<Direction>(at(cell).door)) : std::nullopt;
    }
    Item item(QPoint cell) const { return static_cast<Item>(at(cell).item); }
    bool hasExit() const;
    /// Refuses to change the outer wall, or to give a cell a second door.
    bool setSide(QPoint cell, Direction direction, Side side);
    /// Removes all doors.
    void wallInEveryCell();
    /// Refuses the start cell.
    bool setItem(QPoint cell, Item item);
    /// Removes the cell's item.
    void setStart(QPoint cell);

    /// None in a level of walls.
    Diagonal diagonal(QPoint cell) const { return static_cast<Diagonal>(at(cell).diagonal); }
    void setDiagonal(QPoint cell, Diagonal diagonal);
    Entrance entrance() const { return entrance_; }
    /// The index must lie on the edge.
    void setEntrance(Entrance entrance);

    bool operator==(const Level&) const = default;

    QString name;
    std::optional<std::uint64_t> maxMoves;

private:
    struct Cell {
        std::uint16_t open : 4 = 15;
        std::uint16_t door : 2 = 0;
        std::uint16_t hasDoor : 1 = 0;
        std::uint16_t item : 2 = 0;
        std::uint16_t diagonal : 2 = 0;

        bool operator==(const Cell&) const = default;
    };

    const Cell& at(QPoint cell) const { return cells_[static_cast<std::size_t>(indexOf(cell))]; }
    Cell& at(QPoint cell) { return cells_[static_cast<std::size_t>(indexOf(cell))]; }

    LevelKind kind_;
    QSize size_;
    QPoint start_;
    Entrance entrance_;
    std::vector<Cell> cells_;
};

/// Reads the text of a .level file. Throws UserError with "name:line:column: message".
Level readLevel(const SourceFile& file);
/// The same for a level that is still being drawn, and so may lack an exit.
Level readLevelDraft(const SourceFile& file);
QString writeLevel(const Level& level);

/// `perfect`, `braided`, `keyed` and `tenprint`.
QStringList generatorNames();
/// Reads `12x8`. The size is not valid if the text is anything else.
QSize readSize(const QString& text);
/// Such as `keyed:12x8`.
QString generatedName(const QString& generator, QSize size);
/// Whether the name begins like `keyed:12x8`, and so is not meant as a file's.
bool isGeneratedName(const QString& name);
/// Throws UserError if the name or its size is wrong.
Level generateLevel(const QString& name, std::uint64_t seed);

/// What RunSetup::level holds for a path or a generated level's name. Throws UserError if the file cannot be read or
/// is empty.
SourceFile levelSource(const QString& pathOrName);
/// Reads or generates a RunSetup::level. Throws UserError.
Level loadLevel(const SourceFile& source, std::uint64_t seed);

struct Route {
    enum class Verdict {
        Solvable,
        Unsolvable,
        Unknown, ///< There are too many ways to spend the keys to try them all.
    };

    Verdict verdict = Verdict::Unsolvable;
    std::vector<Direction> moves; ///< From the start to an exit, if solvable.
    bool isShortest = true;       ///< False if there were too many ways to spend the keys to be sure.
};

/// The fewest moves that solve a level, keys and doors included. The work is bounded.
Route shortestRoute(const Level& level);

} // namespace tenprint::maze
