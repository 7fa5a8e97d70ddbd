#pragma once

#include <QStringList>

#include <vector>

namespace tenprint::maze {

/// A piece of one line, counted from 0.
struct Range {
    int start = 0;
    int length = 0;

    int end() const { return start + length; }
    Range through(Range last) const { return {start, last.end() - start}; }
    QStringView in(QStringView line) const { return line.sliced(start, length); }
};

enum class Symbol {
    End,
    Name,
    Number,
    Text,
    Comment,
    UnclosedText,
    BadNumber, ///< Digits with letters stuck to them.
    BadCharacter,

    If,
    ElseIf,
    Else,
    EndIf,
    Repeat,
    EndRep,
    While,
    EndWhile,
    Break,
    Delete,
    Print,
    Call,
    Return,
    And,
    Or,
    Not,
    In,
    Maze,

    Plus,
    Minus,
    Star,
    Slash,
    Percent,
    Equal,
    NotEqual,
    Less,
    LessEqual,
    Greater,
    GreaterEqual,
    Assign,
    PlusAssign,
    MinusAssign,
    StarAssign,
    SlashAssign,
    PercentAssign,
    RandomAssign,
    Increment,
    Decrement,
    OpenParenthesis,
    CloseParenthesis,
    OpenBracket,
    CloseBracket,
    Comma,
    Dot,
    Ampersand,
    At,
};

struct Lexeme {
    Symbol symbol = Symbol::End;
    Range range;
};

constexpr bool isKeyword(Symbol symbol) {
    return symbol >= Symbol::If && symbol <= Symbol::Maze;
}

constexpr bool isWord(Symbol symbol) {
    return symbol == Symbol::Name || isKeyword(symbol);
}

/// The words that cannot name a variable, in the order of Symbol.
QStringList keywords();

/// Covers all of a line but its spaces. Bad text becomes lexemes too, so that the editor can color any line.
std::vector<Lexeme> lex(QStringView line);

} // namespace tenprint::maze
