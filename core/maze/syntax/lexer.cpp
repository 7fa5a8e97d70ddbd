#include "core/maze/syntax/lexer.h"

#include "core/maze/words.h"

#include <algorithm>
#include <array>

namespace tenprint::maze {

namespace {

struct Punctuation {
    QStringView text;
    Symbol symbol;
};

/// Longer ones come first.
constexpr std::array<Punctuation, 27> punctuation{{
    {u"==", Symbol::Equal},
    {u"<>", Symbol::NotEqual},
    {u"!=", Symbol::NotEqual},
    {u"<=", Symbol::LessEqual},
    {u">=", Symbol::GreaterEqual},
    {u"+=", Symbol::PlusAssign},
    {u"-=", Symbol::MinusAssign},
    {u"*=", Symbol::StarAssign},
    {u"/=", Symbol::SlashAssign},
    {u"%=", Symbol::PercentAssign},
    {u"~=", Symbol::RandomAssign},
    {u"+", Symbol::Plus},
    {u"-", Symbol::Minus},
    {u"*", Symbol::Star},
    {u"/", Symbol::Slash},
    {u"%", Symbol::Percent},
    {u"<", Symbol::Less},
    {u">", Symbol::Greater},
    {u"=", Symbol::Assign},
    {u"(", Symbol::OpenParenthesis},
    {u")", Symbol::CloseParenthesis},
    {u"[", Symbol::OpenBracket},
    {u"]", Symbol::CloseBracket},
    {u",", Symbol::Comma},
    {u".", Symbol::Dot},
    {u"&", Symbol::Ampersand},
    {u"@", Symbol::At},
}};

constexpr std::array<QStringView, 18> keywordSpellings{
    u"IF",     u"ELSEIF", u"ELSE", u"ENDIF",  u"REPEAT", u"ENDREP", u"WHILE", u"ENDWHILE", u"BREAK",
    u"DELETE", u"PRINT",  u"CALL", u"RETURN", u"AND",    u"OR",     u"NOT",   u"IN",       u"MAZE"};

bool isDigit(char32_t character) {
    return character >= U'0' && character <= U'9';
}

bool startsName(char32_t character) {
    return character == U'_' || QChar::isLetter(character);
}

bool continuesName(char32_t character) {
    return startsName(character) || isDigit(character) || QChar::isMark(character);
}

int widthOf(char32_t character) {
    return QChar::requiresSurrogates(character) ? 2 : 1;
}

int lengthWhile(QStringView text, bool (*belongs)(char32_t)) {
    int length = 0;
    while (length < text.size() && belongs(characterAt(text, length))) {
        length += widthOf(characterAt(text, length));
    }
    return length;
}

Symbol symbolOfWord(QStringView word) {
    const auto found = std::ranges::find_if(keywordSpellings, [&](QStringView keyword) {
        return keyword.size() == word.size() && keyword.compare(word, Qt::CaseInsensitive) == 0;
    });
    if (found == keywordSpellings.end()) {
        return Symbol::Name;
    }
    return static_cast<Symbol>(static_cast<int>(Symbol::If) + (found - keywordSpellings.begin()));
}

bool endsStatement(QStringView rest) {
    const int blanks = lengthWhile(rest, isBlank);
    return blanks == rest.size() || rest[blanks] == u'#';
}

/// The symbol at the start of some text, and its length.
std::pair<Symbol, qsizetype> firstSymbol(QStringView text) {
    const char32_t first = characterAt(text, 0);
    if (first == U'#') {
        return {Symbol::Comment, text.size()};
    }
    if (first == U'"') {
        const qsizetype close = text.indexOf(u'"', 1);
        return close < 0 ? std::pair(Symbol::UnclosedText, text.size()) : std::pair(Symbol::Text, close + 1);
    }
    if (isDigit(first)) {
        const int length = lengthWhile(text, continuesName);
        return {length == lengthWhile(text, isDigit) ? Symbol::Number : Symbol::BadNumber, length};
    }
    if (startsName(first)) {
        const int length = lengthWhile(text, continuesName);
        return {symbolOfWord(text.first(length)), length};
    }
    if ((text.startsWith(u"++") || text.startsWith(u"--")) && endsStatement(text.sliced(2))) {
        return {first == U'+' ? Symbol::Increment : Symbol::Decrement, 2};
    }
    for (const auto& [spelling, symbol] : punctuation) {
        if (spelling.front() == text.front() && text.startsWith(spelling)) {
            return {symbol, spelling.size()};
        }
    }
    return {Symbol::BadCharacter, widthOf(first)};
}

} // namespace

QStringList keywords() {
    QStringList words;
    for (const QStringView keyword : keywordSpellings) {
        words << keyword.toString();
    }
    return words;
}

std::vector<Lexeme> lex(QStringView line) {
    std::vector<Lexeme> lexemes;
    for (int place = lengthWhile(line, isBlank); place < line.size();) {
        const auto [symbol, length] = firstSymbol(line.sliced(place));
        lexemes.push_back({symbol, {place, static_cast<int>(length)}});
        place += length;
        place += lengthWhile(line.sliced(place), isBlank);
    }
    return lexemes;
}

} // namespace tenprint::maze
