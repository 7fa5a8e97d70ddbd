#pragma once

#include "core/language/language.h"

namespace tenprint::maze {

class MazeLanguage final : public Language {
public:
    std::vector<Token> tokenize(const QString& text) const override;
    QStringList vocabulary() const override;
    std::vector<Diagnostic> check(const Program& program) const override;
    std::vector<SourceSpan> references(const SourceFile& file, int line, int column) const override;
    std::optional<SourceSpan> target(const Program& program, int line, int column) const override;
    Fix rename(const SourceFile& file, int line, int column, const QString& name) const override;
};

/// A line's place among the blocks, for indenting and folding.
struct BlockLine {
    int depth = 0;      ///< How far to indent it. ELSE, ELSEIF and the END lines have the depth of their block's head.
    bool opens = false; ///< The lines after it are one deeper: IF, ELSEIF, ELSE, REPEAT and WHILE.

    bool operator==(const BlockLine&) const = default;
};

/// One entry for each line. It goes by first words alone, so it copes with unfinished text. `depth` is the
/// number of blocks that are open above the first line.
std::vector<BlockLine> blockStructure(const QString& text, int depth = 0);

/// The file that each `@name` in a text stands for, case-folded.
QStringList calledFiles(const QString& text);

/// If the first file cannot be a main program, because it returns or never moves: the name of a file beside it that
/// calls it.
std::optional<QString> callerOf(const Program& program);

} // namespace tenprint::maze
