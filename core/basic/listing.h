#pragma once

#include "core/language/source.h"

#include <QByteArray>
#include <QHash>

#include <memory>

namespace tenprint::listing {

constexpr int programStart = 0x0801;
constexpr int maxProgramBytes = 38'911;
/// No listing of a program that fits a C64 comes near this, in bytes or in characters.
constexpr int maxListingSize = 2'000'000;

struct ParsedText;

/// Bytes that a run finds at an address of their own: machine code, or the part of a `.prg` below the program.
struct MemoryBlock {
    int address = 0;
    QByteArray bytes;

    int end() const { return address + static_cast<int>(bytes.size()); }
    bool covers(int place) const { return place >= address && place < end(); }
};

/// A BASIC listing, tokenized, with the way back from the program's bytes to its text. Copies are cheap, and any
/// thread may use them. Addresses are those of the program as loaded at `programStart`.
class Listing {
public:
    /// Never throws: see diagnostics() and requireProgram().
    explicit Listing(const SourceFile& file);
    /// With the files that it includes, from its own or from its folder.
    explicit Listing(const Program& program);

    /// The main file, and those that it includes.
    const std::vector<SourceFile>& files() const;

    /// What reading the text found, in its order. Syntax errors are not among them: a C64 finds those as it runs.
    const std::vector<Diagnostic>& diagnostics() const;
    /// Throws UserError if the text is empty or binary, or with the first errors as `FILE:LINE:COLUMN: error: …`.
    void requireProgram() const;
    /// The same, and throws too for machine code that no line starts.
    void requireStart() const;

    /// What a run loads at `programStart`, as a `.prg`: that address, the linked lines, the two zeros and any bytes
    /// after them.
    const QByteArray& prg() const;
    /// What it loads elsewhere.
    const std::vector<MemoryBlock>& memory() const;
    /// All of it as one file, with the load address that it came with. Throws UserError if its parts lie apart.
    QByteArray savedPrg() const;
    /// Whether it was saved on another machine, or after the start of BASIC was moved.
    bool isRelocated() const;

    /// The statement that holds a byte. An address on the spaces or colon before a statement, or on the zero, link
    /// and number before a line, gives the statement that follows. `IF … THEN` is one statement, and what follows is
    /// another.
    std::optional<SourceSpan> statementAt(int address) const;
    /// The text of `length` bytes of one line. A line's closing zero is an empty span at its end.
    std::optional<SourceSpan> spanAt(int address, int length = 1) const;
    /// The address of each statement's first byte on a line of the text, from left to right. The line is in the main
    /// file, unless another is named.
    std::vector<int> statementAddresses(int textLine, const QString& file = {}) const;
    /// That of the first statement of the line that has a number.
    std::optional<int> addressOfLine(int lineNumber) const;
    /// BASIC's number for a line of the main file.
    std::optional<int> lineNumberAt(int textLine) const;

    /// From the names that a C64 keeps to the program's first spelling of each: "XO" to "XOLD", "N$" to "NAME$".
    /// An array's key ends in a bracket, and its spelling does not: "WA%(" to "WALLS%". A function's are "FN SQ" and
    /// "SQUARE".
    QHash<QString, QString> variableNames() const;

private:
    std::shared_ptr<const ParsedText> parsed_;
};

/// Listing(file).savedPrg(), after requireProgram().
QByteArray toPrg(const SourceFile& file);
QByteArray toPrg(const Program& program);

/// The listing of a `.prg` file, in the editor's form. toPrg() gives the same bytes back, but for the links.
/// Throws UserError, naming `fileName`, if the bytes are no BASIC program.
QString fromPrg(const QByteArray& prg, const QString& fileName);
/// The same, but machine code or data for any address gives a listing that holds just those bytes.
QString fromAnyPrg(const QByteArray& prg, const QString& fileName);

/// One line's worth of code without a number, such as a watch's expression, tokenized and without a closing zero.
/// Case is ignored. Throws UserError for an unknown character or key name.
QByteArray tokenizeExpression(const QString& expression);

} // namespace tenprint::listing
