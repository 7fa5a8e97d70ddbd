#pragma once

#include "core/maze/syntax/module.h"

#include <exception>

namespace tenprint::maze {

/// Ends the parsing of one line.
struct SyntaxError : std::exception {
    SyntaxError(Range where, QString what, QString certainFix = {})
        : range(where), message(std::move(what)), replacement(std::move(certainFix)) {}

    Range range;
    QString message;
    QString replacement; ///< What the range should say instead, if that is known.
};

/// Reads the lexemes of one line, and adds the expressions among them to a module. Throws SyntaxError.
class ExpressionParser {
public:
    ExpressionParser(Module& module, QStringView line);

    void allowModuleVariables() { allowsModuleVariables_ = true; }

    /// Past the last lexeme there is always End.
    const Lexeme& peek(std::size_t ahead = 0) const;
    bool at(Symbol symbol) const { return peek().symbol == symbol; }
    Lexeme advance();
    bool accept(Symbol symbol);
    QStringView textOf(Range range) const { return range.in(line_); }
    /// From the line's first lexeme to its last, without a comment.
    Range wholeRange() const;
    /// Whether the next lexemes are a keyword, a dot and this word.
    bool atMember(Symbol owner, QStringView member) const;

    /// Takes an opening bracket, which the matching close() must follow.
    Range open();
    Range close(Range opening);
    void expectEnd() const;
    [[noreturn]] void refuseNext(const QString& message) const;

    NodeId expression();
    /// A value with any indexes and `.LENGTH` after it.
    NodeId postfix();
    NodeId variable();
    NodeId add(Node node);

private:
    NodeId logical(Symbol symbol);
    NodeId negation();
    NodeId comparison();
    NodeId arithmetic(bool isSum);
    NodeId minus();
    NodeId prefixed(Symbol symbol, NodeKind kind, NodeId (ExpressionParser::*operand)());
    NodeId primary();
    NodeId number();
    NodeId group();
    NodeId list();
    NodeId sense();
    NodeId arguments();
    NodeId moduleVariable();
    NodeId variableNamed(Range range, const QString& name);
    NodeId join(NodeKind kind, Symbol symbol, NodeId left, NodeId right);
    Range rangeOf(NodeId node) const { return module_.nodes[node].range; }
    void refuseKnownMistake() const;

    Module& module_;
    QStringView line_;
    std::vector<Lexeme> lexemes_;
    std::size_t next_ = 0;
    int nesting_ = 0;
    bool allowsModuleVariables_ = false;
};

} // namespace tenprint::maze
