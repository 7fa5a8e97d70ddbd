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

/// How tightly the operators between NOT and a sign in front bind, loosest first.
enum class Binding { NoOperator, BitOr, BitXor, BitAnd, Shift, Comparison, Sum, Product, Operand };

Binding bindingOf(Symbol symbol);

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
    Range rangeOf(NodeId node) const { return module_.nodes[node].range; }
    /// From the line's first lexeme to its last, without a comment.
    Range wholeRange() const;
    /// Whether the next lexemes are a keyword, a dot and this word.
    bool atMember(Symbol owner, QStringView member) const;
    /// The member that a dot and a word, this far ahead, name.
    std::optional<Member> memberAhead(std::size_t ahead = 0) const;

    /// Takes an opening round bracket, or says that it is needed.
    Range openRound(const QString& example);
    /// Takes an opening bracket, which the matching close() must follow.
    Range open();
    Range close(Range opening);
    void expectEnd() const;
    [[noreturn]] void refuseNext(const QString& message) const;

    NodeId expression();
    /// A value with any indexes, `.LENGTH` and `.INDEXOF` after it. It stops before a member that is a statement.
    NodeId postfix();
    /// Round brackets with `least` to `most` expressions, which are added to `values`.
    Range bracketedValues(std::vector<NodeId>& values, std::size_t least, std::size_t most, const QString& example);
    NodeId variable();
    NodeId add(Node node);

private:
    NodeId logical(Symbol symbol);
    NodeId negation();
    /// An expression whose operators bind at least this tightly.
    NodeId binary(Binding loosest);
    NodeId comparison(NodeId left);
    NodeId typeTest(NodeId tested);
    NodeId unary();
    NodeId bitNegation();
    /// Applies the prefix operators from lexeme `first` up to `end`.
    NodeId prefixed(std::size_t first, std::size_t end, NodeId operand);
    NodeId member(NodeId owner);
    NodeId primary();
    NodeId number();
    NodeId group();
    NodeId list();
    NodeId sense();
    NodeId arguments();
    NodeId mathFunction();
    NodeId moduleVariable();
    NodeId sharedVariable();
    NodeId variableNamed(Range range, const QString& name);
    NodeId join(NodeKind kind, Symbol symbol, NodeId left, NodeId right);
    void refuseKnownMistake() const;
    /// For an example: the variable before the next lexeme, if there is one.
    QString ownerBefore() const;

    Module& module_;
    QStringView line_;
    std::vector<Lexeme> lexemes_;
    std::size_t next_ = 0;
    int nesting_ = 0;
    int openTildes_ = 0;
    bool allowsModuleVariables_ = false;
};

} // namespace tenprint::maze
