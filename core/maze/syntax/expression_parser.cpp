#include "core/maze/syntax/expression_parser.h"

#include "core/maze/words.h"

#include <algorithm>

namespace tenprint::maze {

namespace {

bool compares(Symbol symbol) {
    return (symbol >= Symbol::Equal && symbol <= Symbol::GreaterEqual) || symbol == Symbol::In;
}

SyntaxError badCharacter(Range range, char32_t character) {
    if (QStringView(u"'“”„‘’").contains(QChar(static_cast<char16_t>(character)))) {
        return {range, Words::tr("Text stands between straight double quotes, as in PRINT(\"hello\").")};
    }
    switch (character) {
    case U'!': return {range, Words::tr("Write NOT instead of !."), "NOT "};
    case U'|': return {range, Words::tr("Write OR instead of |.")};
    case U'−':
    case U'–': return {range, Words::tr("This dash is not the minus sign of the keyboard."), "-"};
    case U';':
    case U':': return {range, Words::tr("Each statement has a line of its own, with no ; or : at its end.")};
    case U'\0':
    case U'\ufffd': return {range, Words::tr("This is not readable text. Save the program as plain UTF-8 text.")};
    default: return {range, Words::tr("The character %1 has no meaning in Maze.").arg(describeCharacter(character))};
    }
}

} // namespace

ExpressionParser::ExpressionParser(Module& module, QStringView line)
    : module_(module), line_(line), lexemes_(lex(line)) {
    if (!lexemes_.empty() && lexemes_.back().symbol == Symbol::Comment) {
        lexemes_.pop_back();
    }
    lexemes_.push_back({Symbol::End, {lexemes_.empty() ? 0 : lexemes_.back().range.end(), 0}});
}

const Lexeme& ExpressionParser::peek(std::size_t ahead) const {
    return lexemes_[std::min(next_ + ahead, lexemes_.size() - 1)];
}

Lexeme ExpressionParser::advance() {
    const Lexeme lexeme = peek();
    next_ += lexeme.symbol == Symbol::End ? 0 : 1;
    return lexeme;
}

bool ExpressionParser::accept(Symbol symbol) {
    return at(symbol) && advance().symbol == symbol;
}

Range ExpressionParser::wholeRange() const {
    return lexemes_.front().range.through(lexemes_.back().range);
}

bool ExpressionParser::atMember(Symbol owner, QStringView member) const {
    return at(owner) && peek(1).symbol == Symbol::Dot &&
           textOf(peek(2).range).compare(member, Qt::CaseInsensitive) == 0;
}

Range ExpressionParser::open() {
    if (++nesting_ > maxNesting) {
        throw SyntaxError(peek().range, Words::tr("Brackets can be nested at most 100 deep."));
    }
    return advance().range;
}

Range ExpressionParser::close(Range opening) {
    const bool isRound = textOf(opening) == u"(";
    if (at(Symbol::End)) {
        throw SyntaxError(opening, isRound ? Words::tr("This ( is never closed. Add a ).")
                                           : Words::tr("This [ is never closed. Add a ]."));
    }
    if (!at(isRound ? Symbol::CloseParenthesis : Symbol::CloseBracket)) {
        refuseNext(Words::tr("“%1” does not fit here. Is a comma, an operator or a %2 missing before it?")
                       .arg(shortened(textOf(peek().range)), isRound ? ")" : "]"));
    }
    --nesting_;
    return advance().range;
}

void ExpressionParser::expectEnd() const {
    if (at(Symbol::End)) {
        return;
    }
    const QString text = shortened(textOf(peek().range));
    if (at(Symbol::CloseParenthesis) || at(Symbol::CloseBracket)) {
        refuseNext(Words::tr("This %1 closes a bracket that was never opened.").arg(text));
    }
    if (folded(text) == "then" || folded(text) == "do") {
        refuseNext(Words::tr("Maze has no %1. Leave it out, and go on in the next line.").arg(text));
    }
    if (at(Symbol::Ampersand)) {
        refuseNext(Words::tr("Write AND instead of &."));
    }
    const QString message = Words::tr("The statement is complete before “%1”. Each statement has a line of its own.");
    refuseNext(withSuggestion(message.arg(text), at(Symbol::Name) ? nearestName(text, {"AND", "OR", "IN"}) : ""));
}

void ExpressionParser::refuseKnownMistake() const {
    const Range range = peek().range;
    switch (peek().symbol) {
    case Symbol::BadCharacter: throw badCharacter(range, characterAt(line_, range.start));
    case Symbol::UnclosedText: throw SyntaxError(range, Words::tr("This text is never closed. Add a \" at its end."));
    case Symbol::BadNumber:
        throw SyntaxError(range, Words::tr("“%1” is neither a number nor a name. Put a space or an operator between "
                                           "a number and a word.")
                                     .arg(shortened(textOf(range))));
    case Symbol::Text:
        throw SyntaxError(range, Words::tr("Text in quotes can only be a whole item of PRINT, as in "
                                           "PRINT(\"steps\", steps)."));
    case Symbol::Assign:
        throw SyntaxError(range, Words::tr("A single = sets a variable. To compare two values, write ==."), "==");
    case Symbol::Increment:
    case Symbol::Decrement:
        throw SyntaxError(range, Words::tr("++ and -- make a statement of their own, as in count++."));
    default: break;
    }
}

void ExpressionParser::refuseNext(const QString& message) const {
    refuseKnownMistake();
    throw SyntaxError(at(Symbol::End) && next_ > 0 ? lexemes_[next_ - 1].range : peek().range, message);
}

NodeId ExpressionParser::add(Node node) {
    module_.nodes.push_back(std::move(node));
    return static_cast<NodeId>(module_.nodes.size()) - 1;
}

NodeId ExpressionParser::join(NodeKind kind, Symbol symbol, NodeId left, NodeId right) {
    return add(
        {.kind = kind, .range = rangeOf(left).through(rangeOf(right)), .operands = {left, right}, .symbol = symbol});
}

NodeId ExpressionParser::expression() {
    return logical(Symbol::Or);
}

NodeId ExpressionParser::logical(Symbol symbol) {
    std::vector<NodeId> operands;
    do {
        operands.push_back(symbol == Symbol::Or ? logical(Symbol::And) : negation());
    } while (accept(symbol));
    if (operands.size() == 1) {
        return operands.front();
    }
    const Range range = rangeOf(operands.front()).through(rangeOf(operands.back()));
    return add({symbol == Symbol::Or ? NodeKind::Or : NodeKind::And, range, std::move(operands)});
}

NodeId ExpressionParser::prefixed(Symbol symbol, NodeKind kind, NodeId (ExpressionParser::*operand)()) {
    const std::size_t first = next_;
    while (at(symbol)) {
        advance();
    }
    std::size_t last = next_;
    NodeId node = (this->*operand)();
    while (last > first) {
        node = add({kind, lexemes_[--last].range.through(rangeOf(node)), {node}});
    }
    return node;
}

NodeId ExpressionParser::negation() {
    return prefixed(Symbol::Not, NodeKind::Not, &ExpressionParser::comparison);
}

NodeId ExpressionParser::comparison() {
    const NodeId left = arithmetic(true);
    if (at(Symbol::Not) && peek(1).symbol == Symbol::In) {
        refuseNext(Words::tr("NOT goes in front, as in NOT x IN list."));
    }
    if (!compares(peek().symbol)) {
        return left;
    }
    const Symbol symbol = advance().symbol;
    const NodeId right = arithmetic(true);
    if (compares(peek().symbol)) {
        refuseNext(Words::tr("Comparisons cannot be chained. Join them with AND, as in 0 < x AND x < 4."));
    }
    return join(symbol == Symbol::In ? NodeKind::In : NodeKind::Comparison, symbol, left, right);
}

NodeId ExpressionParser::arithmetic(bool isSum) {
    const auto operand = [&] { return isSum ? arithmetic(false) : minus(); };
    NodeId left = operand();
    while (isSum ? at(Symbol::Plus) || at(Symbol::Minus)
                 : at(Symbol::Star) || at(Symbol::Slash) || at(Symbol::Percent)) {
        const Symbol symbol = advance().symbol;
        left = join(NodeKind::Arithmetic, symbol, left, operand());
    }
    return left;
}

NodeId ExpressionParser::minus() {
    return prefixed(Symbol::Minus, NodeKind::Negate, &ExpressionParser::postfix);
}

NodeId ExpressionParser::postfix() {
    NodeId node = primary();
    while (true) {
        if (at(Symbol::OpenBracket)) {
            const Range opening = open();
            const NodeId index = expression();
            node = add({NodeKind::Index, rangeOf(node).through(close(opening)), {node, index}});
        } else if (accept(Symbol::Dot)) {
            const QString word = textOf(peek().range).toString();
            if (at(Symbol::Number)) {
                refuseNext(Words::tr("Maze has whole numbers only."));
            }
            if (folded(word) != "length") {
                const QString message = Words::tr("Only LENGTH can follow this dot, as in path.LENGTH.");
                throw SyntaxError(peek().range, message, nearestName(word, {"LENGTH"}));
            }
            node = add({NodeKind::Length, rangeOf(node).through(advance().range), {node}});
        } else {
            return node;
        }
    }
}

NodeId ExpressionParser::primary() {
    switch (peek().symbol) {
    case Symbol::Number: return number();
    case Symbol::OpenParenthesis: return group();
    case Symbol::OpenBracket: return list();
    case Symbol::Maze: return sense();
    case Symbol::Call: return arguments();
    case Symbol::At: return moduleVariable();
    case Symbol::End: refuseNext(Words::tr("The line ends too early. A value must follow."));
    case Symbol::Not: refuseNext(Words::tr("Here NOT needs brackets around it and its value, as in (NOT x)."));
    default: break;
    }
    if (!isWord(peek().symbol)) {
        refuseNext(Words::tr("A value is missing before “%1”.").arg(textOf(peek().range)));
    }
    const NodeId node = variable();
    if (at(Symbol::OpenParenthesis)) {
        refuseNext(Words::tr("Round brackets cannot follow a variable. Use [ ] for an element of a list, "
                             "or CALL to run a module."));
    }
    return node;
}

NodeId ExpressionParser::number() {
    const Range range = advance().range;
    bool fits = false;
    const std::int64_t value = textOf(range).toLongLong(&fits);
    if (!fits) {
        throw SyntaxError(range, Words::tr("This number is too large. The largest is 9223372036854775807."));
    }
    return add({.kind = NodeKind::Number, .range = range, .value = value});
}

NodeId ExpressionParser::group() {
    const Range opening = open();
    const NodeId inner = expression();
    return add({NodeKind::Group, opening.through(close(opening)), {inner}});
}

NodeId ExpressionParser::list() {
    const Range opening = open();
    std::vector<NodeId> elements;
    if (!at(Symbol::CloseBracket) && !at(Symbol::End)) {
        do {
            elements.push_back(expression());
        } while (accept(Symbol::Comma));
    }
    return add({NodeKind::List, opening.through(close(opening)), std::move(elements)});
}

NodeId ExpressionParser::sense() {
    const Range first = peek().range;
    if (peek(1).symbol != Symbol::Dot || !isWord(peek(2).symbol)) {
        throw SyntaxError(first, Words::tr("MAZE needs a dot and a name after it, as in MAZE.FROM. "
                                           "It cannot be a variable."));
    }
    const Range word = peek(2).range;
    if (atMember(Symbol::Maze, u"MOVE")) {
        throw SyntaxError(first.through(word), Words::tr("MAZE.MOVE has no value. It needs a line of its own."));
    }
    const QStringList names = senseNames().replaceInStrings("MAZE.", "");
    const auto found = std::ranges::find(names, folded(textOf(word)), [](const QString& name) { return folded(name); });
    if (found == names.end()) {
        const QString text = textOf(word).toString();
        QString nearest = nearestName(text, names + QStringList{"MOVE"});
        if (const QStringList longer = names.filter(text, Qt::CaseInsensitive);
            nearest.isEmpty() && longer.size() == 1) {
            nearest = longer.front();
        }
        const QString message = Words::tr("There is no MAZE.%1.").arg(shortened(text));
        throw SyntaxError(word, withSuggestion(message, nearest.isEmpty() ? "" : "MAZE." + nearest), nearest);
    }
    next_ += 3;
    return add({.kind = NodeKind::Sense, .range = first.through(word), .value = found - names.begin()});
}

NodeId ExpressionParser::arguments() {
    if (peek(1).symbol != Symbol::Dot) {
        refuseNext(Words::tr("CALL cannot be part of an expression. Call first, as in result = CALL(@module), "
                             "and use the result in the next line."));
    }
    if (!atMember(Symbol::Call, u"ARGS")) {
        throw SyntaxError(peek(2).range, Words::tr("Only ARGS can follow this dot: CALL.ARGS."), "ARGS");
    }
    const Range range = peek().range.through(peek(2).range);
    next_ += 3;
    return add({NodeKind::Arguments, range});
}

NodeId ExpressionParser::moduleVariable() {
    if (!allowsModuleVariables_ || !isWord(peek(1).symbol) || peek(2).symbol != Symbol::Dot ||
        peek(3).symbol != Symbol::Name) {
        refuseNext(Words::tr("A module is not a value. Run it with CALL(@module)."));
    }
    const Range range = peek().range.through(peek(3).range);
    const QString name = QString("@%1.%2").arg(textOf(peek(1).range), textOf(peek(3).range));
    next_ += 4;
    return variableNamed(range, name);
}

NodeId ExpressionParser::variable() {
    if (isKeyword(peek().symbol)) {
        refuseNext(Words::tr("%1 is one of Maze's own words, so it cannot be a variable.").arg(textOf(peek().range)));
    }
    if (!at(Symbol::Name)) {
        refuseNext(Words::tr("The name of a variable is missing here."));
    }
    const Range range = advance().range;
    return variableNamed(range, textOf(range).toString());
}

NodeId ExpressionParser::variableNamed(Range range, const QString& name) {
    const QString key = folded(name);
    if (!module_.variableNumbers.contains(key)) {
        module_.variableNumbers.insert(key, static_cast<int>(module_.variables.size()));
        module_.variables << name;
    }
    return add({.kind = NodeKind::Variable, .range = range, .value = module_.variableNumbers.value(key)});
}

} // namespace tenprint::maze
