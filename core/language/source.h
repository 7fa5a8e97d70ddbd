#pragma once

#include <QString>

#include <optional>
#include <vector>

namespace tenprint {

/// In a language whose lines have numbers.
constexpr int maxLineNumber = 63'999;

class Language;

/// That of a new program, and of a file whose extension no language claims.
const Language* defaultLanguage();

struct SourceFile {
    QString name; ///< With its extension. Only a module in a subfolder has a path, such as `lib/sound.bas`.
    QString text;

    bool operator==(const SourceFile&) const = default;
};

/// A program is always text. A `.prg` becomes a listing that holds all its bytes.
struct Program {
    const Language* language = defaultLanguage(); ///< Never null.
    std::vector<SourceFile> files;                ///< The main file first, then any modules.
    QString folder; ///< Where to look for modules that are not in `files`; empty for nowhere.

    bool operator==(const Program&) const = default;
};

/// A piece of one line. Lines and columns count from 1, in the text and not by BASIC's line numbers. Columns and
/// lengths are in QString's units.
struct SourceSpan {
    QString file; ///< A SourceFile::name.
    int line = 1;
    int column = 1;
    int length = 0;

    bool operator==(const SourceSpan&) const = default;
};

struct TextEdit {
    SourceSpan span;
    QString replacement;
};

/// Edits that belong together. Their spans refer to the text before any of them, and do not overlap.
struct Fix {
    QString title;
    std::vector<TextEdit> edits;
};

/// The text after a fix's edits.
QString applied(const QString& text, const Fix& fix);

enum class Severity { Note, Warning, Error };

struct Diagnostic {
    Severity severity = Severity::Error;
    SourceSpan span;
    QString message; ///< Translated plain text.
    std::optional<Fix> fix;
};

/// `file:line:column: severity: message`.
QString formatDiagnostic(const Diagnostic& diagnostic);

} // namespace tenprint
