#include "core/classroom/printed_text.h"

#include <QRegularExpression>

#include <algorithm>
#include <cmath>
#include <span>
#include <utility>

namespace tenprint::classroom {

namespace {

/// The length of the number that begins at a place, or 0.
int numberLength(QStringView text, int start) {
    const auto at = [text](int index) { return index >= 0 && index < text.size() ? text[index] : QChar(); };
    const auto isDigit = [&](int index) { return at(index) >= u'0' && at(index) <= u'9'; };
    const auto afterDigits = [&](int index) {
        while (isDigit(index)) {
            ++index;
        }
        return index;
    };
    const QChar before = at(start - 1);
    // In 1-5, ---5, SUM...55 and NO.5 the sign before the digits is no part of the number.
    if ((at(start) == u'-' && (before.isDigit() || before == u'-')) ||
        (at(start) == u'.' && (before.isLetterOrNumber() || before == u'.'))) {
        return 0;
    }
    const int first = at(start) == u'-' ? start + 1 : start;
    int end = afterDigits(first);
    if (at(end) == u'.' && isDigit(end + 1)) {
        end = afterDigits(end + 1);
    }
    if (end > first && at(end) == u'E' && (at(end + 1) == u'+' || at(end + 1) == u'-') && isDigit(end + 2)) {
        end = afterDigits(end + 2);
    }
    return end > first ? end - start : 0;
}

bool isSameNumber(QStringView found, QStringView wanted) {
    const auto isWhole = [](QStringView number) { return !number.contains(u'.') && !number.contains(u'E'); };
    // Whole numbers may be longer than a double is exact, and the zeros of 0101 are meant.
    if (isWhole(found) && isWhole(wanted)) {
        return found == wanted || ((wanted == u"0" || !wanted.startsWith(u'0')) && found.startsWith(u'0') &&
                                   found.toDouble() == wanted.toDouble());
    }
    // A C64 prints nine digits, and two right ways to the same result may differ in the last.
    constexpr double lastDigit = 2e-8;
    return std::abs(found.toDouble() - wanted.toDouble()) <= lastDigit * std::abs(wanted.toDouble());
}

} // namespace

PrintedText::PrintedText(const QString& text) {
    std::vector<qsizetype> lineEnds;
    for (const QString& line : text.split(u'\n')) {
        if (const QString words = line.simplified().toUpper(); !words.isEmpty()) {
            text_ += text_.isEmpty() ? words : u' ' + words;
            lineEnds.push_back(text_.size());
        }
    }
    const auto size = static_cast<int>(text_.size());
    int line = 0;
    for (int start = 0; start < size;) {
        line += start > lineEnds[line] ? 1 : 0;
        Piece piece{Kind::Number, start, numberLength(text_, start), line};
        if (piece.length == 0) {
            const auto word = std::find_if_not(text_.cbegin() + start, text_.cend(),
                                               [](QChar one) { return one.isLetter() || one.isMark(); });
            const auto letters = static_cast<int>(word - text_.cbegin()) - start;
            piece = {letters > 0 ? Kind::Word : Kind::Sign, start, std::max(letters, 1), line};
        }
        if (text_[start] != u' ') {
            pieces_.push_back(piece);
        }
        start += piece.length;
    }
}

PrintedText PrintedText::part(std::size_t first, std::size_t last) const {
    const int start = pieces_[first].start;
    return PrintedText(text_.sliced(start, pieces_[last].start + pieces_[last].length - start));
}

std::vector<std::size_t> PrintedText::numbers() const {
    static const QRegularExpression zeros(R"(^\.0+$)");
    std::vector<std::size_t> places;
    for (std::size_t index = 0; index < pieces_.size(); ++index) {
        const Piece& piece = pieces_[index];
        const bool isFraction = !places.empty() && places.back() + 1 == index && text_[piece.start] == u'.' &&
                                pieces_[index - 1].line == piece.line && textOf(piece).toString().contains(zeros);
        if (piece.kind == Kind::Number && !isFraction) {
            places.push_back(index);
        }
    }
    return places;
}

bool PrintedText::isRow() const {
    return numbers().size() > 1 && pieces_.front().kind == Kind::Number && pieces_.back().kind == Kind::Number &&
           std::ranges::all_of(pieces_, [this](const Piece& one) { return one.kind == Kind::Number || isComma(one); });
}

PrintedText PrintedText::lastNumber() const {
    const std::vector<std::size_t> places = numbers();
    return places.empty() ? PrintedText() : part(places.back(), places.back());
}

PrintedText PrintedText::numberBeforeRepeatOf(const PrintedText& typed) const {
    const std::vector<std::size_t> places = numbers();
    std::vector<std::size_t> unused = typed.numbers();
    std::optional<std::size_t> own;
    for (const std::size_t place : places) {
        const auto same = std::ranges::find_if(unused, [&](std::size_t one) {
            return isSameNumber(textOf(pieces_[place]), typed.textOf(typed.pieces_[one]));
        });
        if (same != unused.end()) {
            unused.erase(same);
        } else if (std::exchange(own, place)) {
            return PrintedText();
        }
    }
    if (!own || *own == places.back() || pieces_[*own].line != pieces_[places.back()].line) {
        return PrintedText();
    }
    const std::size_t next = *std::ranges::upper_bound(places, *own);
    const bool hasWords = std::ranges::any_of(std::span(pieces_).subspan(*own, next - *own),
                                              [](const Piece& one) { return one.kind == Kind::Word; });
    // Otherwise a program could offer a number both as it was typed and with the other sign.
    const bool isNegated = textOf(pieces_[*own]).toDouble() == -textOf(pieces_[next]).toDouble();
    return hasWords && !isNegated ? part(*own, *own) : PrintedText();
}

bool PrintedText::endsHeading(std::size_t number, const PrintedText& typed) const {
    const Piece& piece = pieces_[number];
    if (number == 0 || pieces_[number - 1].kind == Kind::Number || isComma(pieces_[number - 1]) ||
        pieces_[number - 1].line != piece.line) {
        return false;
    }
    return pieces_[number + 1].line != piece.line || typed.contains(part(number, number));
}

PrintedText PrintedText::onlyNumbers(std::size_t most) const {
    const std::vector<std::size_t> places = numbers();
    QStringList texts;
    for (const std::size_t place : std::span(places).last(std::min(most, places.size()))) {
        texts << textOf(pieces_[place]).toString();
    }
    return PrintedText(texts.join(u' '));
}

QString PrintedText::between(std::size_t one, std::size_t other) const {
    const int start = pieces_[one].start + pieces_[one].length;
    return text_.sliced(start, pieces_[other].start - start).remove(u',').simplified();
}

PrintedText PrintedText::lastRow(const PrintedText& typed) const {
    const std::vector<std::size_t> places = numbers();
    if (places.empty()) {
        return PrintedText();
    }
    std::size_t first = places.size() - 1;
    while (first > 0 && between(places[first - 1], places[first]).isEmpty() && !endsHeading(places[first - 1], typed)) {
        --first;
    }
    return part(places[first], places.back());
}

bool PrintedText::endsWithRow(const PrintedText& row, const PrintedText& typed) const {
    if (!onlyNumbers(row.countOfNumbers()).equals(row.onlyNumbers())) {
        return false;
    }
    const std::vector<std::size_t> places = numbers();
    const std::size_t first = places.size() - row.countOfNumbers();
    if (first == 0) {
        return true;
    }
    const QString before = between(places[first - 1], places[first]);
    return before.isEmpty() ? endsHeading(places[first - 1], typed)
                            : before != between(places[first], places[first + 1]);
}

bool PrintedText::endsWithTable(const PrintedText& row) const {
    const std::vector<std::size_t> places = numbers();
    const auto lineOf = [&](std::size_t number) { return pieces_[places[number]].line; };
    QStringList results;
    QList<bool> haveWorking;
    for (std::size_t number = 0; number < places.size(); ++number) {
        if (number + 1 == places.size() || lineOf(number + 1) != lineOf(number)) {
            const std::size_t place = places[number];
            const bool isAlone = number == 0 || lineOf(number - 1) != lineOf(number);
            const bool hasWorking =
                !isAlone && (pieces_[place - 1].kind == Kind::Word || textOf(pieces_[place - 1]) == u"=");
            results << (isAlone || hasWorking ? textOf(pieces_[place]).toString() : "?");
            haveWorking << hasWorking;
        }
    }
    const qsizetype first = results.size() - static_cast<qsizetype>(row.countOfNumbers());
    return first >= 0 && PrintedText(results.mid(first).join(u' ')).equals(row.onlyNumbers()) &&
           haveWorking.mid(first).contains(true) && !(haveWorking.value(first - 1) && haveWorking[first]);
}

PrintedText PrintedText::without(const PrintedText& unwanted) const {
    PrintedText rest = *this;
    for (auto found = find(unwanted, 0); found; found = find(unwanted, *found + unwanted.pieces_.size())) {
        for (std::size_t index = 0; index < unwanted.pieces_.size(); ++index) {
            rest.pieces_[*found + index].kind = Kind::Gap;
        }
    }
    return rest;
}

QString PrintedText::excerpt() const {
    constexpr int longest = 80;
    return text_.size() > longest ? u'…' + text_.right(longest) : text_;
}

bool PrintedText::hasAt(const PrintedText& wanted, std::size_t first) const {
    for (std::size_t index = 0; index < wanted.pieces_.size(); ++index) {
        const Piece& mine = pieces_[first + index];
        const Piece& theirs = wanted.pieces_[index];
        const bool followsSign = index > 0 && mine.kind == Kind::Sign && wanted.pieces_[index - 1].kind == Kind::Sign;
        if (mine.kind != theirs.kind || (followsSign && isSpaced(first + index) != wanted.isSpaced(index)) ||
            !(mine.kind == Kind::Number ? isSameNumber(textOf(mine), wanted.textOf(theirs))
                                        : textOf(mine) == wanted.textOf(theirs))) {
            return false;
        }
    }
    return true;
}

std::optional<std::size_t> PrintedText::find(const PrintedText& wanted, std::size_t from) const {
    for (std::size_t first = from; !wanted.isEmpty() && first + wanted.pieces_.size() <= pieces_.size(); ++first) {
        if (hasAt(wanted, first)) {
            return first;
        }
    }
    return std::nullopt;
}

} // namespace tenprint::classroom
