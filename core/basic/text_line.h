#pragma once

#include "core/basic/key_reader.h"

#include <optional>

namespace tenprint::listing {

constexpr bool isLetterByte(std::uint8_t byte) {
    return byte >= 'A' && byte <= 'Z';
}

constexpr bool isDigitByte(std::uint8_t byte) {
    return byte >= '0' && byte <= '9';
}

/// Where a byte of a tokenized line came from. The bytes of a repeat share their braces.
struct Origin {
    Extent extent;
    basic::Context context = basic::Context::Code;
};

/// One line of a listing's text, tokenized by itself.
struct TextLine {
    enum class Kind { Blank, Comment, Code };

    Kind kind = Kind::Blank;
    int textLine = 1;
    int offset = 0;   ///< Of column 0 in the whole text.
    QStringView text; ///< From column 0 to the last character that is not blank.
    int indent = 0;   ///< The column of the first one.

    std::optional<int> number; ///< Held at a million.
    int numberLength = 0;
    std::vector<std::uint8_t> bytes;
    std::vector<Origin> origins; ///< One for each byte.
    int typedLength = 0;         ///< In keys, with the number.
    std::vector<KeyProblem> problems;
    std::optional<Extent> dropped; ///< The first shifted key that the C64 would leave out.

    Extent whole() const { return {indent, static_cast<int>(text.size()) - indent}; }
    Extent numberExtent() const { return {indent, numberLength}; }
    int size() const { return static_cast<int>(bytes.size()); }
    /// The text of bytes `begin` up to `end`. No bytes are an empty extent where the next one, or the line's end, is.
    Extent extentOf(int begin, int end) const;
    QStringView textOf(Extent extent) const { return text.sliced(extent.column, extent.length); }
    bool isBraced(int index) const { return text[origins[index].extent.column] == u'{'; }
    /// Whether there is such a byte, outside strings, data and remarks.
    bool isCode(int index) const {
        return index >= 0 && index < size() && origins[index].context == basic::Context::Code;
    }
};

/// The next byte of the line from `index` on that is not a space, or zero.
std::uint8_t nextByte(const TextLine& line, int index);

enum class LetterCase { Ignored, LowerCase };

/// How most of the text's keywords are written.
LetterCase letterCaseOf(QStringView text);

/// Tokenizes `text` from column `from` on, with no regard for line numbers and comments.
TextLine readCode(QStringView text, int from, LetterCase letterCase);

/// The lines that are not blank, which refer to `text`. Stops early at a program many times too large for a C64.
std::vector<TextLine> readLines(QStringView text, LetterCase letterCase);

} // namespace tenprint::listing
