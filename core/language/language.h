#pragma once

#include "core/language/source.h"

#include <QFlags>
#include <QStringList>

#include <memory>

namespace tenprint {

namespace classroom {
class Grader;
}

namespace debug {
class Machine;
struct RunSetup;
} // namespace debug

enum class TokenKind { Keyword, Function, Variable, Number, LineNumber, String, KeyName, Comment, Operator };

/// Offsets are into the whole text. What no token covers is plain.
struct Token {
    int start = 0;
    int length = 0;
    TokenKind kind = TokenKind::Keyword;

    bool operator==(const Token&) const = default;
};

/// What only some languages have. A feature that needs one asks for it, and is hidden or disabled without it.
enum class Ability {
    NumberedLines = 1 << 0,   ///< Each line begins with a number of its own, which is a TokenKind::LineNumber.
    Capitals = 1 << 1,        ///< Code is typed in capitals, unless the whole text follows another convention.
    Blocks = 1 << 2,          ///< Lines are indented and folded.
    Modules = 1 << 3,         ///< A program may call other files.
    Petscii = 1 << 4,         ///< Strings hold the C64's graphics, and its keys in braces.
    Keyboard = 1 << 5,        ///< A run takes keys.
    Drive = 1 << 6,           ///< A run takes a disk.
    MachineCode = 1 << 7,     ///< A run has a processor and ROMs.
    WalkerVariables = 1 << 8, ///< The walker is read from variables that the user names.
    Levels = 1 << 9,          ///< A run steers a walker through a level, which it senses and which limits its moves.
    Subfolders = 1 << 10,     ///< Modules may lie below the program's folder. No link is followed out of it.
};
Q_DECLARE_FLAGS(Abilities, Ability)

struct FileType {
    QString extension; ///< In lower case, without the dot.
    QString title;
};

/// A language's fixed facts. The titles are translated.
struct LanguageFacts {
    QString id;                      ///< As our files name it. It never changes.
    QString name;                    ///< As users do, in every human language.
    QString title;                   ///< Above its lessons and examples.
    std::vector<FileType> fileTypes; ///< The first is plain text, and modules have it.
    QString referencePage;           ///< In the manual, with a heading for each keyword. It may be empty.
    QString highlighting;            ///< KSyntaxHighlighting's name for it. Without one, handouts are plain.
};

/// A line's place among the blocks, for indenting and folding.
struct BlockLine {
    int depth = 0;      ///< How far to indent it. A line that goes on with a block, or ends it, has its head's depth.
    bool opens = false; ///< The lines after it are one deeper.

    bool operator==(const BlockLine&) const = default;
};

struct Renumbering {
    int first = 10;
    int step = 10;
    /// Only the lines with these numbers and those between them get new ones. Jumps are mended everywhere.
    int from = 0;
    int to = maxLineNumber;
};

/// A character in a string that is not on a PC's keyboard.
struct SpecialKey {
    std::uint8_t code = 0; ///< PETSCII.
    QString spelling;      ///< As the program has it.
    QString keysOnC64;
};

/// All that Tenprint knows of a programming language. The answers come from its real tokenizer and parser.
/// Implementations hold no state, so any thread may call them. Functions that are not pure suit a language that lacks
/// the ability in question.
class Language {
public:
    virtual ~Language() = default;

    virtual LanguageFacts facts() const = 0;
    virtual Abilities abilities() const { return {}; }
    bool has(Ability ability) const { return abilities().testFlag(ability); }
    QString id() const { return facts().id; }
    QString name() const { return facts().name; }
    /// The usual one first.
    QStringList extensions() const;

    /// A file's text. Throws UserError if the bytes are no program.
    virtual QString decode(const QString& fileName, const QByteArray& bytes) const;
    /// The bytes for a file whose type is not text, and otherwise nothing. Throws UserError.
    virtual std::optional<QByteArray> encode(const Program& /*program*/, const QString& /*path*/) const { return {}; }
    /// Throws UserError for a text in which the editor finds no fault, but which is no program either.
    virtual void requireProgram(const Program& /*program*/) const {}
    /// The names of the files that a text calls, case-folded. It copes with errors. See modules.h.
    virtual QStringList calledFiles(const QString& /*text*/) const { return {}; }

    /// See core/debug/launch.h.
    virtual std::unique_ptr<debug::Machine> launch(const debug::RunSetup& setup) const = 0;

    virtual const classroom::Grader& grader() const = 0;

    /// Unless the language has Ability::Capitals, any whole lines may be given alone.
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
    /// A word as the reference's headings name it, or nothing if it is the user's own.
    virtual QString headingFor(const QString& word, TokenKind kind) const;

    /// One entry for each line. It copes with unfinished text. `depth` blocks are open above the first line.
    virtual std::vector<BlockLine> blocks(const QString& /*text*/, int /*depth*/) const { return {}; }

    /// The number for a new line below line `textLine` (0 is above the first), or nothing if none is free.
    virtual std::optional<int> nextLineNumber(const QString& /*text*/, int /*textLine*/) const { return {}; }
    /// Throws UserError if the program would not do the same afterwards.
    virtual Fix renumber(const SourceFile& /*file*/, const Renumbering& /*how*/) const { return {}; }

    /// Whether the text follows the convention in which keywords are small and a capital is a shifted key.
    virtual bool usesLowerCase(const QString& /*text*/) const { return false; }
    /// The same program in the convention that the editor writes. The text may be part of a line.
    virtual QString toEditorForm(const QString& text) const { return text; }
    /// That, with keywords and names in capitals.
    virtual QString withCodeInCapitals(const QString& text) const { return text; }

    /// Those that a text in the editor's form has, each at its first use.
    virtual std::vector<SpecialKey> specialKeys(const QString& /*text*/) const { return {}; }
};

} // namespace tenprint

// Inside the namespace, these would hide Qt's own.
Q_DECLARE_OPERATORS_FOR_FLAGS(tenprint::Abilities)
