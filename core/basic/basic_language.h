#pragma once

#include "core/language/language.h"

namespace tenprint::listing {

class BasicLanguage final : public Language {
public:
    std::vector<Token> tokenize(const QString& text) const override;
    QStringList vocabulary() const override;
    std::vector<Diagnostic> check(const Program& program) const override;
    std::vector<SourceSpan> references(const SourceFile& file, int line, int column) const override;
    std::optional<SourceSpan> target(const Program& program, int line, int column) const override;
    Fix rename(const SourceFile& file, int line, int column, const QString& name) const override;
};

} // namespace tenprint::listing
