#pragma once

#include "core/defeat/search.h"

namespace tenprint::defeat {

/// What the searches for a maze that beats a program have shown. Its texts are whole translated sentences.
struct Verdict {
    QStringList solved; ///< For each kind of maze that did not beat it.
    std::optional<Defeat> defeat;
    QString headline;     ///< Which maze beats it, or that none was found.
    QString failure;      ///< What goes wrong in that maze.
    QString chance;       ///< Empty unless the program uses chance.
    debug::Limits moment; ///< Where things go wrong.
    bool isError = false; ///< The run ends in one.

    /// The run in which they do. There must be a defeat.
    debug::RunSetup setupFor(const Program& program) const;
};

/// Searches one kind after the other, until a maze beats the program. Once cancelled, the result means nothing.
Verdict judge(const Program& program, const std::vector<maze::MazeKind>& kinds, Search wanted, Progress& progress);

} // namespace tenprint::defeat
