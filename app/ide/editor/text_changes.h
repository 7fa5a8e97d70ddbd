#pragma once

#include "core/language/source.h"

#include <QStringList>

namespace tenprint::ide {

/// Says where the lines of one text are in an edited text.
class LineMap {
public:
    LineMap(const QString& before, const QString& after);

    /// Lines count from 1. A line that was deleted, or written over with something unlike it, has no place.
    std::optional<int> follow(int line) const;

private:
    std::optional<int> findChanged(int index) const;

    QStringList before_;
    QStringList after_;
    int sameAtStart_ = 0;
    int sameAtEnd_ = 0;
};

} // namespace tenprint::ide
