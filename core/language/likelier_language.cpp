#include "core/language/likelier_language.h"

#include "core/language/catalog.h"

#include <QSet>

#include <algorithm>

namespace tenprint {

namespace {

qsizetype linesWithErrors(const std::vector<Diagnostic>& found, const SourceFile& file) {
    QSet<int> lines;
    for (const Diagnostic& each : found) {
        if (each.severity == Severity::Error && each.span.file == file.name) {
            lines << each.span.line;
        }
    }
    return lines.size();
}

/// Without one, a mistake such as an unknown variable would pass for any language that allows it.
bool hasWordOnlyOf(const Language& other, const Language& own, const QString& text) {
    const QStringList known = own.vocabulary();
    return std::ranges::any_of(other.tokenize(text), [&](const Token& token) {
        if (token.kind == TokenKind::LineNumber) {
            return !own.has(Ability::NumberedLines);
        }
        return (token.kind == TokenKind::Keyword || token.kind == TokenKind::Function) &&
               !known.contains(QStringView(text).mid(token.start, token.length), Qt::CaseInsensitive);
    });
}

} // namespace

const Language* likelierLanguage(const Program& program, const std::vector<Diagnostic>& found) {
    // A program may have mistakes in its true language too.
    constexpr int timesFewerErrors = 4;
    const SourceFile& main = program.files.front();
    const qsizetype errors = linesWithErrors(found, main);
    for (const Language* other : languages()) {
        if (errors > 0 && other != program.language && hasWordOnlyOf(*other, *program.language, main.text) &&
            timesFewerErrors * linesWithErrors(other->check({other, {main}, program.folder}), main) <= errors) {
            return other;
        }
    }
    return nullptr;
}

} // namespace tenprint
