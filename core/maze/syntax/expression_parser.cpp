#include "core/maze/syntax/expression_parser.h"

#include "core/maze/words.h"

#include <algorithm>

namespace tenprint::maze {

namespace {

Binding tighterThan(Binding binding) {
    return static_cast<Binding>(static_cast<int>(binding) + 1);
}

QString oneLineEach() {
    return Words::tr("Each statement has a line of its own, with no ; or : at its end.");
}

SyntaxError badCharacter(Range range, char32_t character) {
    if (QStringView(u"'“”„‘’").contains(QChar(static_cast<char16_t>(character)))) {
        return {range, Words::tr("Text stands between straight double quotes, as in PRINT(\"hello\").")};
    }
    switch (character) {
    case U'−':
    case U'–': return {range, Words::tr("This dash is not the minus sign of the keyboard."), "-"};
    case U';': return {range, oneLineEach()};
    case U'\0':
    case U'\ufffd': return {range, Words::tr("This is not readable text. Save the program as plain UTF-8 text.")};
    default: return {range, Words::tr("The character %1 has no meaning in Maze.").arg(describeCharacter(character))};
    }
}

} // namespace

Binding bindingOf(Symbol symbol) {
    switch (symbol) {
    case Symbol::Bar: return Binding::BitOr;
    case Symbol::Caret: return Binding::BitXor;
    case Symbol::Ampersand: return Binding::BitAnd;
    case Symbol::ShiftLeft:
    case Symbol::ShiftRight: return Binding::Shift;
    case Symbol::Equal:
    case Symbol::NotEqual:
    case Symbol::Less:
    case Symbol::LessEqual:
    case Symbol::Greater:
    case Symbol::GreaterEqual:
    case Symbol::In:
    case Symbol::Is:
    case Symbol::IsNot: return Binding::Comparison;
    case Symbol::Plus:
    case Symbol::Minus: return Binding::Sum;
    case Symbol::Star:
    case Symbol::Slash:
    case Symbol::Percent: return Binding::Product;
    default: return Binding::NoOperator;
    }
}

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

std::optional<Member> ExpressionParser::memberAhead(std::size_t ahead) const {
    return peek(ahead).symbol == Symbol::Dot ? memberNamed(textOf(peek(ahead + 1).range)) : std::nullopt;
}

Range ExpressionParser::openRound(const QString& example) {
    if (!at(Symbol::OpenParenthesis)) {
        throw SyntaxError(wholeRange(), Words::tr("This needs round brackets, as in %1.").arg(example));
    }
    return open();
}

Range ExpressionParser::bracketedValues(std::vector<NodeId>& values, std::size_t least, std::size_t most,
                                        const QString& example) {
    const Range opening = openRound(example);
    std::size_t count = 0;
    if (!at(Symbol::CloseParenthesis) && !at(Symbol::End)) {
        do {
            values.push_back(expression());
            ++count;
        } while (accept(Symbol::Comma));
    }
    const Range whole = opening.through(close(opening));
    if (count < least || count > most) {
        throw SyntaxError(whole, (count < least ? Words::tr("A value is missing in these brackets. Write it as in %1.")
                                                : Words::tr("These brackets hold too many values. Write it as in %1."))
                                     .arg(example));
    }
    return whole;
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
    const QString message = Words::tr("The statement is complete before “%1”. Each statement has a line of its own.");
    refuseNext(withSuggestion(message.arg(text), at(Symbol::Name) ? nearestName(text, {"AND", "OR", "IN", "IS"}) : ""));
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
    case Symbol::Colon:
        if (peek(1).symbol == Symbol::Assign) {
            throw SyntaxError(range.through(peek(1).range), Words::tr("Write = instead of :=."), "=");
        }
        throw SyntaxError(range, oneLineEach());
    case Symbol::Dot:
        if (const std::optional<Member> statement = memberAhead(); statement && changesItsOwner(*statement)) {
            throw SyntaxError(peek(1).range, Words::tr("%1 cannot be part of an expression. Give it a line of its own, "
                                                       "as in d = %2.POP() or %2.PUSH(d).")
                                                 .arg(textOf(peek(1).range), ownerBefore()));
        }
        break;
    case Symbol::Increment:
    case Symbol::Decrement:
        throw SyntaxError(range, Words::tr("++ and -- make a statement of their own, as in count++."));
    default: break;
    }
}

QString ExpressionParser::ownerBefore() const {
    const bool isNamed = next_ > 0 && lexemes_[next_ - 1].symbol == Symbol::Name;
    return isNamed ? shortened(textOf(lexemes_[next_ - 1].range)) : u"path"_qs;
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

NodeId ExpressionParser::prefixed(std::size_t first, std::size_t end, NodeId operand) {
    while (end > first) {
        const Lexeme sign = lexemes_[--end];
        NodeKind kind = NodeKind::Group;
        switch (sign.symbol) {
        case Symbol::Minus: kind = NodeKind::Negate; break;
        case Symbol::Tilde: kind = NodeKind::BitNot; break;
        case Symbol::Not: kind = NodeKind::Not; break;
        default: break;
        }
        operand = add({kind, sign.range.through(rangeOf(operand)), {operand}});
    }
    return operand;
}

NodeId ExpressionParser::negation() {
    const std::size_t first = next_;
    while (at(Symbol::Not)) {
        advance();
    }
    const std::size_t end = next_;
    return prefixed(first, end, binary(Binding::BitOr));
}

NodeId ExpressionParser::binary(Binding loosest) {
    NodeId left = unary();
    while (bindingOf(peek().symbol) >= loosest) {
        const Binding binding = bindingOf(peek().symbol);
        if (binding == Binding::Comparison) {
            left = comparison(left);
            continue;
        }
        const Lexeme sign = advance();
        if (at(sign.symbol) && (at(Symbol::Ampersand) || at(Symbol::Bar))) {
            const Range both = sign.range.through(peek().range);
            const QString word = at(Symbol::Bar) ? "OR" : "AND";
            throw SyntaxError(both, Words::tr("Write %1 instead of %2.").arg(word, textOf(both)), ' ' + word + ' ');
        }
        left = join(NodeKind::Arithmetic, sign.symbol, left, binary(tighterThan(binding)));
    }
    if (at(Symbol::Not) && peek(1).symbol == Symbol::In) {
        refuseNext(Words::tr("NOT goes in front, as in NOT x IN list."));
    }
    return left;
}

NodeId ExpressionParser::comparison(NodeId left) {
    NodeId result = none;
    if (at(Symbol::Is) || at(Symbol::IsNot)) {
        result = typeTest(left);
    } else {
        const Symbol symbol = advance().symbol;
        result = join(symbol == Symbol::In ? NodeKind::In : NodeKind::Comparison, symbol, left, binary(Binding::Sum));
    }
    if (bindingOf(peek().symbol) >= Binding::Comparison) {
        refuseNext(Words::tr("Comparisons cannot be chained. Join them with AND, as in 0 < x AND x < 4."));
    }
    return result;
}

NodeId ExpressionParser::typeTest(NodeId tested) {
    const bool isOpposite = advance().symbol == Symbol::IsNot || accept(Symbol::Not);
    const QString word = textOf(peek().range).toString();
    const std::optional<Type> type = typeNamed(word);
    if (!type) {
        throw SyntaxError(
            at(Symbol::End) ? lexemes_[next_ - 1].range : peek().range,
            Words::tr("NUMBER, LIST, EMPTY or UNDEFINED must follow IS. To compare two values, write ==."),
            nearestName(word, typeNames()));
    }
    return add({NodeKind::TypeTest,
                rangeOf(tested).through(advance().range),
                {tested},
                static_cast<int>(*type),
                isOpposite ? Symbol::IsNot : Symbol::Is});
}

NodeId ExpressionParser::unary() {
    const std::size_t first = next_;
    while (at(Symbol::Minus) || at(Symbol::Plus) || at(Symbol::Not)) {
        advance();
    }
    const std::size_t end = next_;
    return prefixed(first, end, at(Symbol::Tilde) ? bitNegation() : postfix());
}

/// Wherever a ~ stands, it takes all that binds more tightly, as if in brackets.
NodeId ExpressionParser::bitNegation() {
    if (++openTildes_ > maxNesting + 1) {
        throw SyntaxError(peek().range, Words::tr("Brackets can be nested at most 100 deep."));
    }
    const std::size_t first = next_;
    while (at(Symbol::Tilde)) {
        advance();
    }
    const std::size_t end = next_;
    const NodeId operand = binary(Binding::Shift);
    --openTildes_;
    return prefixed(first, end, operand);
}

NodeId ExpressionParser::postfix() {
    NodeId node = primary();
    while (true) {
        if (at(Symbol::OpenBracket)) {
            const Range opening = open();
            const NodeId index = expression();
            node = add({NodeKind::Index, rangeOf(node).through(close(opening)), {node, index}});
        } else if (at(Symbol::Dot) && !changesItsOwner(memberAhead().value_or(Member::Length))) {
            node = member(node);
        } else {
            return node;
        }
    }
}

NodeId ExpressionParser::member(NodeId owner) {
    const std::optional<Member> which = memberAhead();
    advance();
    if (at(Symbol::Number)) {
        refuseNext(Words::tr("Maze has whole numbers only."));
    }
    if (!which) {
        const QString word = textOf(peek().range).toString();
        const QHash<QString, QString> habits{
            {"size", "LENGTH"}, {"len", "LENGTH"}, {"append", "PUSH"}, {"add", "PUSH"}, {"index", "INDEXOF"}};
        const QString nearest = habits.value(folded(word), nearestName(word, memberNames()));
        const QString message = Words::tr("One of these must follow the dot: %1.").arg(memberNames().join(", "));
        throw SyntaxError(peek().range, withSuggestion(message, nearest), nearest);
    }
    Range last = advance().range;
    std::vector<NodeId> operands{owner};
    const auto example = [&](const char* rest) { return shortened(textOf(rangeOf(owner))) + rest; };
    if (which == Member::IndexOf) {
        last = bracketedValues(operands, 1, 2, example(".INDEXOF(1)"));
    } else if (at(Symbol::OpenParenthesis)) {
        last = bracketedValues(operands, 0, 0, example(".LENGTH"));
    }
    return add({which == Member::IndexOf ? NodeKind::IndexOf : NodeKind::Length, rangeOf(owner).through(last),
                std::move(operands)});
}

NodeId ExpressionParser::primary() {
    switch (peek().symbol) {
    case Symbol::Number: return number();
    case Symbol::OpenParenthesis: return group();
    case Symbol::OpenBracket: return list();
    case Symbol::Maze: return sense();
    case Symbol::Call: return arguments();
    case Symbol::Math: return mathFunction();
    case Symbol::At: return moduleVariable();
    case Symbol::Bang: return sharedVariable();
    case Symbol::End: refuseNext(Words::tr("The line ends too early. A value must follow."));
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
    const QStringView text = textOf(range);
    const bool isHexadecimal = text.startsWith(u"0x", Qt::CaseInsensitive);
    const std::int64_t value = isHexadecimal || text.startsWith(u"0b", Qt::CaseInsensitive)
                                   ? text.sliced(2).toLongLong(&fits, isHexadecimal ? 16 : 2)
                                   : text.toLongLong(&fits);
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
        } while (accept(Symbol::Comma) && !at(Symbol::CloseBracket));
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

NodeId ExpressionParser::mathFunction() {
    const Range first = advance().range;
    advance();
    const Range word = peek().range;
    const std::optional<MathFunction> function = mathFunctionNamed(textOf(word));
    if (!function) {
        throw SyntaxError(first.through(word), Words::tr("Maze has whole numbers only, so there are just MATH.ABS, "
                                                         "MATH.SIGN, MATH.MIN and MATH.MAX. For a curve, keep its "
                                                         "values in a list."));
    }
    advance();
    const std::size_t count = function == MathFunction::Min || function == MathFunction::Max ? 2 : 1;
    const QString example = "MATH." + mathNames()[static_cast<int>(*function)] + (count == 2 ? "(a, b)" : "(a)");
    std::vector<NodeId> operands;
    const Range last = bracketedValues(operands, count, count, example);
    return add({NodeKind::Math, first.through(last), std::move(operands), static_cast<int>(*function)});
}

NodeId ExpressionParser::sharedVariable() {
    if (!startsSharedVariable(lexemes_, next_)) {
        throw SyntaxError(peek().range,
                          Words::tr("For the opposite of a condition, write NOT instead of !. For another "
                                    "module's variable, name the module too, as in !count@main."));
    }
    const Range range = peek().range.through(peek(3).range);
    const SharedVariable shared{textOf(peek(1).range).toString(), textOf(peek(3).range).toString()};
    next_ += 4;
    const NodeId node = variableNamed(range, u'!' + shared.name + u'@' + shared.moduleName);
    module_.shared.try_emplace(module_.variableOf(node), shared);
    return node;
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
    return add({.kind = NodeKind::Variable, .range = range, .value = module_.numberFor(name)});
}

} // namespace tenprint::maze
