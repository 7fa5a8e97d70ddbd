#pragma once

#include <QSize>
#include <QStringList>

#include <optional>

namespace tenprint::maze {

/// All start top left, and can be solved.
enum class MazeKind {
    Perfect, ///< One way between any two cells, and the exit bottom right.
    Looped,  ///< Any walls, and the exit anywhere.
    Keyed,   ///< Perfect, with doors on the way to the exit and a key in the stretch before each.
};

/// As files and the command line spell them, by MazeKind.
QStringList mazeKindNames();

/// The mazes of one kind that are no wider and no higher than a size.
struct MazeFamily {
    MazeKind kind = MazeKind::Perfect;
    QSize upTo;

    /// Reads a name such as `every perfect up to 4x4`. Nothing unless its first word is `every`. Throws UserError if
    /// the rest is wrong.
    static std::optional<MazeFamily> named(const QString& name);
    QString name() const;
    /// The name of a generated level that is one of them.
    QString example() const;

    bool operator==(const MazeFamily&) const = default;
};

} // namespace tenprint::maze
