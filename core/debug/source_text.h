#pragma once

#include "core/language/source.h"

#include <QStringList>

namespace tenprint::debug {

/// A program's text, line by line. What is not there reads as empty.
class SourceText {
public:
    SourceText() = default;
    explicit SourceText(const Program& program);

    QString line(const QString& file, int line) const;
    QString textOf(const SourceSpan& span) const;
    /// What a reader calls the line: the number that it begins with or else its place, and its file if not the main
    /// one.
    QString labelOf(const QString& file, int line) const;

    /// The same place in another version of the program, unless its line has changed. The main files are taken for
    /// one file whatever their names, and a file that the other version lacks is taken to be unchanged.
    std::optional<SourceSpan> placeIn(const SourceText& other, SourceSpan span) const;
    /// Whether a file that both versions have differs.
    bool differsFrom(const SourceText& other) const;

private:
    struct File {
        QString name;
        QStringList lines;
    };

    const File* find(const QString& name) const;
    const File* counterpart(const File& file, const SourceText& other) const;

    std::vector<File> files_;
};

} // namespace tenprint::debug
