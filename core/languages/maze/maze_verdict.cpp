#include "core/languages/maze/maze_verdict.h"

#include "core/defeat/walk.h"
#include "core/maze/words.h"
#include "core/maze/world/world.h"

#include <QHash>

#include <algorithm>

namespace tenprint::maze {

namespace {

bool isBump(QChar letter) {
    return letter.isLower();
}

/// For the cells that are at most so many moves from an exit. A door counts as a wall, since its key may be anywhere.
QHash<QPoint, qsizetype> distancesToExit(const Level& level, qsizetype most) {
    QHash<QPoint, qsizetype> distances;
    QList<QPoint> waiting;
    for (int index = 0; index < level.width() * level.height(); ++index) {
        if (level.item(level.cellAt(index)) == Item::Exit) {
            distances[waiting.emplace_back(level.cellAt(index))] = 0;
        }
    }
    while (!waiting.isEmpty() && distances[waiting.front()] < most) {
        const QPoint cell = waiting.takeFirst();
        for (const Direction direction : allDirections) {
            const QPoint next = neighbor(cell, direction);
            if (level.side(cell, direction) == Side::Open && level.contains(next) && !distances.contains(next)) {
                distances.insert(next, distances.value(cell) + 1);
                waiting << next;
            }
        }
    }
    return distances;
}

/// Puts into words what the path of a walker that has failed shows. Indexes into it count from 0.
class PathReader {
public:
    explicit PathReader(const MazeMachine& machine) : machine_(machine), path_(machine.path()) {}

    WalkVerdict tooManyBumps(int allowed) const {
        const qsizetype first = std::ranges::find_if(path_, isBump) - path_.begin();
        return afterBump(
            first, allowed == 0 ? Words::tr("In this task it must not bump at all.")
                                : Words::tr("It went on to bump more often than this task allows, which is %n time(s).",
                                            nullptr, allowed));
    }

    /// Empty if there was none. A later error is often only its consequence.
    QString firstBump() const {
        const qsizetype first = std::ranges::find_if(path_, isBump) - path_.begin();
        return first == path_.size() ? QString() : afterBump(first, {}).message.trimmed();
    }

    /// Nothing unless the last thing that the walker did was to bump again and again.
    std::optional<WalkVerdict> stuck() const {
        const qsizetype first = path_.crend() - std::ranges::find_if_not(path_.crbegin(), path_.crend(), isBump);
        const qsizetype bumps = path_.size() - first;
        const std::optional<Circle> circle = machine_.circle();
        if (circle ? std::cmp_less(bumps, circle->length) : bumps < 2) {
            return std::nullopt;
        }
        return afterBump(first, Words::tr("It got no further."));
    }

    /// The move that begins a circle may well be right, so it is not blamed.
    WalkVerdict circling(const Circle& circle) const {
        const std::uint64_t first = defeat::firstMoveOfLoop(machine_, circle);
        if (const std::optional<qsizetype> shunned = firstShunnedDoor(static_cast<qsizetype>(first))) {
            return {Words::tr("On move %1 the walker had a key, but turned away from the locked door. It goes round "
                              "in a circle, and never reaches an exit.")
                        .arg(*shunned + 1),
                    *shunned + 1};
        }
        if (circle.length == 2 && std::ranges::none_of(path_.mid(static_cast<qsizetype>(first)), isBump)) {
            return {Words::tr("On move %1 the walker turned back. From then on it goes to and fro, and never reaches "
                              "an exit.")
                        .arg(first + 2),
                    {}};
        }
        return {Words::tr("From move %1 on, the walker makes the same %2 moves over and over, and never reaches an "
                          "exit.")
                    .arg(first + 1)
                    .arg(circle.length),
                {}};
    }

    WalkVerdict outOfMoves() const {
        const QString limit = Words::tr("This task allows %n move(s), and by then the walker had not reached an exit.",
                                        nullptr, static_cast<int>(path_.size()));
        const qsizetype bump = std::ranges::find_if(path_, isBump) - path_.begin();
        if (const qsizetype detour = firstDetour().value_or(bump); detour < bump) {
            return {Words::tr("The walker took a wrong turn %1, going %2.").arg(whenOf(detour), wayOf(detour)) + ' ' +
                        limit,
                    detour + 1};
        }
        return bump == path_.size() ? WalkVerdict{limit, {}} : afterBump(bump, limit);
    }

private:
    /// Doors are few and open for good, so the level as it began tells whether a bump was into one.
    bool bumpsIntoDoor(qsizetype index) const {
        const Level& level = *machine_.level();
        if (level.kind() != LevelKind::Walls) {
            return false;
        }
        QPoint cell = level.start();
        for (const QChar letter : QStringView(path_).first(index)) {
            cell = isBump(letter) ? cell : neighbor(cell, directionOf(letter));
        }
        return level.side(cell, directionOf(path_[index])) == Side::Door;
    }

    /// The first move from `first` on that leaves a door locked in spite of a key, if no exit is on this side of it.
    std::optional<qsizetype> firstShunnedDoor(qsizetype first) const {
        const Level& level = *machine_.level();
        World world(level);
        for (qsizetype index = 0; index < path_.size(); ++index) {
            const Direction way = directionOf(path_[index]);
            if (index >= first && world.hasKey() && world.keyNeeded() >= 0 &&
                world.keyNeeded() != static_cast<int>(way)) {
                const bool hasOtherWay = distancesToExit(level, level.width() * level.height()).contains(world.cell());
                return hasOtherWay ? std::nullopt : std::optional(index);
            }
            world.move(way);
        }
        return std::nullopt;
    }

    static Direction directionOf(QChar letter) {
        return static_cast<Direction>(QStringView(u"NESW").indexOf(letter.toUpper()));
    }

    /// Only where the limit leaves no room for any is a detour a mistake.
    std::optional<qsizetype> firstDetour() const {
        const Level& level = *machine_.level();
        if (level.kind() != LevelKind::Walls || path_.size() > longestTightRoute) {
            return std::nullopt;
        }
        const QHash<QPoint, qsizetype> distances = distancesToExit(level, path_.size());
        QPoint cell = level.start();
        const bool isTight = distances.contains(cell) && distances[cell] + 1 >= path_.size();
        for (qsizetype index = 0; isTight && index < path_.size(); ++index) {
            const QPoint next = isBump(path_[index]) ? cell : neighbor(cell, directionOf(path_[index]));
            if (!distances.contains(next) || distances[next] > distances[cell]) {
                return index;
            }
            cell = next;
        }
        return std::nullopt;
    }

    static QString whenOf(qsizetype index) {
        return index == 0 ? Words::tr("on its first move") : Words::tr("on move %1").arg(index + 1);
    }

    QString wayOf(qsizetype index) const {
        const QStringList ways{Words::tr("north (up)"), Words::tr("east (right)"), Words::tr("south (down)"),
                               Words::tr("west (left)")};
        return ways[static_cast<int>(directionOf(path_[index]))];
    }

    WalkVerdict afterBump(qsizetype index, const QString& sequel) const {
        const QString bump = bumpsIntoDoor(index) ? Words::tr("The walker bumped into a locked door %1, going %2.")
                                                  : Words::tr("The walker bumped into the wall %1, going %2.");
        return {bump.arg(whenOf(index), wayOf(index)) + ' ' + sequel, index + 1};
    }

    static constexpr int longestTightRoute = 100;

    const MazeMachine& machine_;
    QString path_;
};

QString wordsForError(const MazeMachine& machine, const Error& error) {
    const QString stop = machine.moves() == 0 ? Words::tr("The walker could not set off.")
                                              : Words::tr("The program stopped after %n move(s).", nullptr,
                                                          static_cast<int>(machine.moves()));
    const QString line = QString::number(error.span.line);
    return stop + ' ' +
           (machine.program().files.size() == 1
                ? Words::tr("It could not go on in line %1: %2").arg(line, error.message)
                : Words::tr("%1, line %2: %3").arg(error.span.file, line, error.message));
}

} // namespace

std::optional<WalkVerdict> verdictOnWalk(const MazeMachine& machine, std::optional<int> maxBumps) {
    if (const std::optional<Error> error = machine.error()) {
        return WalkVerdict{(PathReader(machine).firstBump() + ' ' + wordsForError(machine, *error)).trimmed(), {}};
    }
    const bool bumpedTooOften = defeat::hasBumpedTooOften(machine, maxBumps);
    if (!bumpedTooOften && !machine.circle() && machine.outcomeKind() != debug::Outcome::Kind::Limit) {
        return machine.outcomeKind() == debug::Outcome::Kind::Solved
                   ? std::nullopt
                   : std::optional(WalkVerdict{Words::tr("The program takes too long to decide its moves.") + ' ' +
                                                   Words::tr("Look for a loop that never ends."),
                                               {}});
    }
    const PathReader path(machine);
    if (const std::optional<Circle> circle = machine.circle()) {
        return path.stuck().value_or(path.circling(*circle));
    }
    return bumpedTooOften ? path.tooManyBumps(*maxBumps) : path.stuck().value_or(path.outOfMoves());
}

debug::Position positionBeforeMove(MazeMachine& fresh, std::uint64_t move) {
    const auto start = fresh.save();
    fresh.run({.move = move});
    const std::uint64_t step = fresh.position().step;
    fresh.restore(*start);
    fresh.run({.step = step - 1});
    return fresh.position();
}

} // namespace tenprint::maze
