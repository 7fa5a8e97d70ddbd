#pragma once

#include <QString>

#include <cstdint>
#include <optional>
#include <vector>

namespace tenprint::classroom {

/// Text as a row of whole words, whole numbers and single signs. Letter case does not count, nor do spaces, unless they
/// part two signs. Numbers are alike when they have the same value, so 0.50 is .5, and the C64's 49.0000001 is 49.
class PrintedText {
public:
    explicit PrintedText(const QString& text = {});

    bool isEmpty() const { return pieces_.empty(); }
    bool isNumber() const { return pieces_.size() == 1 && pieces_.front().kind == Kind::Number; }
    bool contains(const PrintedText& wanted) const { return find(wanted, 0).has_value(); }
    bool equals(const PrintedText& wanted) const {
        return pieces_.size() == wanted.pieces_.size() && (isEmpty() || hasAt(wanted, 0));
    }
    /// Several numbers, with nothing but commas between them.
    bool isRow() const;
    /// Empty if there is none. The zeros of `18 .00` are no number of their own.
    PrintedText lastNumber() const;
    /// The 12 of `PAY 12 FOR 2 TICKETS`: the only number that was not typed, if words and then typed numbers follow it
    /// on its line. Otherwise empty.
    PrintedText numberBeforeRepeatOf(const PrintedText& typed) const;
    /// The last numbers that stand together, without one that ends a heading, such as `FROM 1 TO 5`.
    PrintedText lastRow(const PrintedText& typed) const;
    /// Its last numbers, without what stands between them.
    PrintedText onlyNumbers(std::size_t most = SIZE_MAX) const;
    std::size_t countOfNumbers() const { return numbers().size(); }
    /// Whether its last numbers are those of `row`, and not the end of a longer row. A number before them must end a
    /// heading, or be followed by other words than the row's first is.
    bool endsWithRow(const PrintedText& row, const PrintedText& typed) const;
    /// Whether the numbers of `row` end its last lines, as 7 and 14 end `1 X 7 = 7` and `2 X 7 = 14`. One of those
    /// lines must show its working like that, and they must not be the end of a longer table.
    bool endsWithTable(const PrintedText& row) const;
    /// With a gap, which nothing matches, wherever `unwanted` stood.
    PrintedText without(const PrintedText& unwanted) const;

    /// With single spaces.
    const QString& text() const { return text_; }
    /// For a message. A long text is cut at its start, since the end is where an answer stands.
    QString excerpt() const;

private:
    enum class Kind { Word, Number, Sign, Gap };
    struct Piece {
        Kind kind = Kind::Word;
        int start = 0;
        int length = 0;
        int line = 0;
    };

    QStringView textOf(const Piece& piece) const { return QStringView(text_).sliced(piece.start, piece.length); }
    bool isSpaced(std::size_t index) const { return text_[pieces_[index].start - 1] == u' '; }
    bool isComma(const Piece& piece) const { return textOf(piece) == u","; }
    PrintedText part(std::size_t first, std::size_t last) const;
    /// Their places in pieces_.
    std::vector<std::size_t> numbers() const;
    /// The words and signs between two pieces, without commas.
    QString between(std::size_t one, std::size_t other) const;
    bool endsHeading(std::size_t number, const PrintedText& typed) const;
    bool hasAt(const PrintedText& wanted, std::size_t first) const;
    std::optional<std::size_t> find(const PrintedText& wanted, std::size_t from) const;

    QString text_;
    std::vector<Piece> pieces_;
};

} // namespace tenprint::classroom
