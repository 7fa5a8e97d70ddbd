#pragma once

#include <QStringList>

#include <vector>

namespace tenprint::classroom {

/// A part of a plain file, which begins with a line such as `=== starter: maze.bas ===`. What stands before the first
/// such line is a section with no kind.
struct Section {
    QString kind;
    QString name;
    int line = 1; ///< Of the heading.
    QStringList body;

    /// Without blank lines at either end. Each line ends in a line break.
    QString text() const;
};

std::vector<Section> readSections(const QString& text);
/// A line of `text` that looks like a heading gets a backslash in front, which readSections() takes off.
QString writeSection(const QString& kind, const QString& name, const QString& text);

} // namespace tenprint::classroom
