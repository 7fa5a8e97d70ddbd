#pragma once

#include "core/language/language.h"

namespace tenprint {

const Language* mazeLanguage();

namespace maze {

class MazeLanguage final : public Language {
public:
    LanguageFacts facts() const override;
    Abilities abilities() const override;
    std::unique_ptr<debug::Machine> launch(const debug::RunSetup& setup) const override;
    const classroom::Grader& grader() const override;
    QStringList calledFiles(const QString& text) const override;

    std::vector<Token> tokenize(const QString& text) const override;
    QStringList vocabulary() const override;
    std::vector<Diagnostic> check(const Program& program) const override;
    std::vector<SourceSpan> references(const SourceFile& file, int line, int column) const override;
    std::optional<SourceSpan> target(const Program& program, int line, int column) const override;
    Fix rename(const SourceFile& file, int line, int column, const QString& name) const override;
    /// It goes by first words alone.
    std::vector<BlockLine> blocks(const QString& text, int depth) const override;
};

} // namespace maze

} // namespace tenprint
