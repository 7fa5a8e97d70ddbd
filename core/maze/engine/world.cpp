#include "core/maze/engine/world.h"

namespace tenprint::maze {

Value neighborsOf(QPoint cell) {
    Value cells = Value::emptyList();
    for (const Direction direction : allDirections) {
        cells.append(cellValue(neighbor(cell, direction)));
    }
    return cells;
}

World::World(const Level& level) : level_(&level), stance_{level.start()} {
    arrive();
}

void World::move(Direction direction) {
    const int side = static_cast<int>(direction);
    const bool locked = keyNeeded_ == side;
    heading_ = direction;
    bumped_ = ((openSides_ >> side) & 1) == 0 || (locked && !hasKey());
    ++moves_;
    const auto entry = static_cast<char>(side + (bumped_ ? 4 : 0));
    path_.append({&entry, 1});
    if (bumped_) {
        ++bumps_;
        return;
    }
    const QPoint next = neighbor(cell(), direction);
    if (locked) {
        marks_.change(cell()).doorOpened = 1;
        marks_.change(next).doorOpened = 1;
        ++stance_.changes;
    }
    stance_.cell = next;
    stance_.from = static_cast<int>(opposite(direction));
    arrive();
}

void World::arrive() {
    if (!level_->contains(cell())) {
        visited_.append(cellValue(cell()));
        openSides_ = 0b1111;
        solved_ = true;
        return;
    }
    Mark& mark = marks_.change(cell());
    if (mark.visits == 0) {
        visited_.append(cellValue(cell()));
    }
    mark.visits += mark.visits == Mark::maxVisits ? 0 : 1;
    if (level_->kind() == LevelKind::Diagonals) {
        arriveAmongDiagonals(mark);
        return;
    }
    const Item item = level_->item(cell());
    if (item == Item::Key && mark.keyTaken == 0 && !hasKey()) {
        mark.keyTaken = 1;
        ++stance_.changes;
    }
    const std::optional<Direction> door = level_->door(cell());
    keyNeeded_ = door && mark.doorOpened == 0 ? static_cast<int>(*door) : -1;
    openSides_ = level_->openSides(cell());
    solved_ = item == Item::Exit;
}

void World::arriveAmongDiagonals(Mark& mark) {
    const Diagonal diagonal = level_->diagonal(cell());
    mark.halves |= halfBit(diagonal, half());
    openSides_ = 0;
    for (const Direction side : {half(), joinedSide(diagonal, half())}) {
        if (level_->contains(neighbor(cell(), side)) || side == opposite(level_->entrance().edge)) {
            openSides_ |= bitOf(side);
        }
    }
}

QString World::path(std::uint64_t first, std::uint64_t count) const {
    QByteArray letters = path_.read(first, count);
    for (char& letter : letters) {
        letter = "NESWnesw"[static_cast<unsigned char>(letter)];
    }
    return QString::fromLatin1(letters);
}

bool World::hasVisited(const Value& cell) const {
    if (cell.length() != 2 || cell.depth() != 1) {
        return false;
    }
    const std::int64_t x = cell.at(0).number();
    const std::int64_t y = cell.at(1).number();
    if (x < 0 || y < 0 || x >= level_->width() || y >= level_->height()) {
        return x == stance_.cell.x() && y == stance_.cell.y();
    }
    return marks_.at(QPoint(x, y)).visits > 0;
}

Item World::item(QPoint cell) const {
    return marks_.at(cell).keyTaken == 0 ? level_->item(cell) : Item::None;
}

std::optional<Direction> World::lockedDoor(QPoint cell) const {
    return marks_.at(cell).doorOpened == 0 ? level_->door(cell) : std::nullopt;
}

} // namespace tenprint::maze
