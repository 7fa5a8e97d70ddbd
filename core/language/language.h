#pragma once

#include "core/language/source.h"

namespace tenprint {

enum class TokenKind { Keyword, Function, Variable, Number, LineNumber, String, KeyName, Comment, Operator };

/// Offsets are into the whole text. What no token covers is plain.
struct Token {
    int start = 0;
    int length = 0;
    TokenKind kind = TokenKind::Keyword;

    bool operator==(const Token&) const = default;
};

/// What the editor and `check` ask of a language. The answers come from the real tokenizers and parsers.
/// Implementations hold no state, so any thread may call them.
class Language {
public:
    virtual ~Language() = default;

    virtual std::vector<Token> tokenize(const QString& text) const = 0;
    /// Keywords, functions and senses, as a program spells them.
    virtual QStringList vocabulary() const = 0;
    virtual std::vector<Diagnostic> check(const Program& program) const = 0;
    /// Every use of the variable at a place, or the jumps to the line whose number is there.
    virtual std::vector<SourceSpan> references(const SourceFile& file, int line, int column) const = 0;
    /// Where the jump or call at a place leads.
    virtual std::optional<SourceSpan> target(const Program& program, int line, int column) const = 0;
    /// Throws UserError if no variable is there, or if the new name would change what the program means.
    virtual Fix rename(const SourceFile& file, int line, int column, const QString& name) const = 0;
};

const Language& languageOf(LanguageId id);

} // namespace tenprint
