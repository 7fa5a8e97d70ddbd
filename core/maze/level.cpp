#include "core/maze/level.h"

#include <algorithm>

namespace tenprint::maze {

namespace {

bool runsDown(Direction edge) {
    return edge == Direction::West || edge == Direction::East;
}

} // namespace

QString nameOf(Direction direction) {
    constexpr std::array names{"north", "east", "south", "west"};
    return names[static_cast<std::size_t>(direction)];
}

Level::Level(LevelKind kind, QSize size)
    : kind_(kind), size_(size), cells_(static_cast<std::size_t>(size.width()) * size.height()) {
    if (kind == LevelKind::Diagonals) {
        std::ranges::fill(cells_, Cell{.diagonal = static_cast<std::uint16_t>(Diagonal::Falling)});
        return;
    }
    for (int x = 0; x < width(); ++x) {
        at({x, 0}).open &= ~bitOf(Direction::North);
        at({x, height() - 1}).open &= ~bitOf(Direction::South);
    }
    for (int y = 0; y < height(); ++y) {
        at({0, y}).open &= ~bitOf(Direction::West);
        at({width() - 1, y}).open &= ~bitOf(Direction::East);
    }
}

Level Level::resized(QSize size) const {
    Level result(kind_, size);
    result.name = name;
    result.maxMoves = maxMoves;
    if (kind_ == LevelKind::Diagonals) {
        const int last = (runsDown(entrance_.edge) ? size.height() : size.width()) - 1;
        result.setEntrance({entrance_.edge, std::min(entrance_.index, last)});
    } else {
        result.setStart({std::min(start_.x(), size.width() - 1), std::min(start_.y(), size.height() - 1)});
    }
    const QSize common = size.boundedTo(size_);
    for (int y = 0; y < common.height(); ++y) {
        for (int x = 0; x < common.width(); ++x) {
            const QPoint cell(x, y);
            result.at(cell).diagonal = at(cell).diagonal;
            result.setItem(cell, item(cell));
            for (const Direction direction : {Direction::North, Direction::West}) {
                result.setSide(cell, direction, side(cell, direction));
            }
        }
    }
    return result;
}

Side Level::side(QPoint cell, Direction direction) const {
    if (door(cell) == direction) {
        return Side::Door;
    }
    return (openSides(cell) & bitOf(direction)) != 0 ? Side::Open : Side::Wall;
}

bool Level::hasExit() const {
    return kind_ == LevelKind::Diagonals ||
           std::ranges::any_of(cells_, [](Cell cell) { return static_cast<Item>(cell.item) == Item::Exit; });
}

bool Level::setSide(QPoint cell, Direction direction, Side side) {
    const QPoint other = neighbor(cell, direction);
    if (kind_ != LevelKind::Walls || !contains(other)) {
        return false;
    }
    const bool wasDoor = door(cell) == direction;
    if (side == Side::Door && !wasDoor && (door(cell) || door(other))) {
        return false;
    }
    const auto change = [&](Cell& changed, Direction toward) {
        changed.open = side == Side::Wall ? changed.open & ~bitOf(toward) : changed.open | bitOf(toward);
        if (wasDoor || side == Side::Door) {
            changed.hasDoor = side == Side::Door ? 1 : 0;
            changed.door = side == Side::Door ? static_cast<std::uint16_t>(toward) : 0;
        }
    };
    change(at(cell), direction);
    change(at(other), opposite(direction));
    return true;
}

void Level::wallInEveryCell() {
    for (Cell& cell : cells_) {
        cell = {.open = 0, .item = cell.item};
    }
}

bool Level::setItem(QPoint cell, Item item) {
    if (kind_ != LevelKind::Walls || cell == start_) {
        return false;
    }
    at(cell).item = static_cast<std::uint16_t>(item);
    return true;
}

void Level::setStart(QPoint cell) {
    setItem(cell, Item::None);
    start_ = cell;
}

void Level::setDiagonal(QPoint cell, Diagonal diagonal) {
    at(cell).diagonal = static_cast<std::uint16_t>(diagonal);
}

void Level::setEntrance(Entrance entrance) {
    entrance_ = entrance;
    if (runsDown(entrance.edge)) {
        start_ = {entrance.edge == Direction::West ? 0 : width() - 1, entrance.index};
    } else {
        start_ = {entrance.index, entrance.edge == Direction::North ? 0 : height() - 1};
    }
}

} // namespace tenprint::maze
