#pragma once

#include <QString>

#include <functional>

namespace tenprint::classroom {

/// A part of a plain file, which begins with a line such as `=== starter: maze.bas ===`. What stands before the first
/// such line is a section with no kind.
struct Section {
    QString kind;
    QString name;
    int line = 1; ///< Of the heading.
    QString body; ///< Each line ends in a line feed.

    /// Without blank lines at either end.
    QString text() const;
};

void readSections(const QString& text, const std::function<void(const Section&)>& take);
/// A line of `text` that looks like a heading gets a backslash in front, which readSections() takes off.
QString writeSection(const QString& kind, const QString& name, const QString& text);

} // namespace tenprint::classroom
