#include "core/maze/syntax/statement_parser.h"

#include "core/maze/words.h"

namespace tenprint::maze {

namespace {

class StatementParser {
public:
    StatementParser(const Module& module, ExpressionParser& line, Statement& statement)
        : module_(module), line_(line), statement_(statement) {}

    void parse() {
        const Lexeme first = line_.peek();
        if (isKeyword(first.symbol) && changesVariable(line_.peek(1).symbol)) {
            line_.variable();
        }
        if (const auto kind = blockKindOf(first.symbol)) {
            blockLine(*kind);
        } else if (line_.accept(Symbol::Break)) {
            statement_.kind = StatementKind::Break;
        } else if (line_.accept(Symbol::Continue)) {
            statement_.kind = StatementKind::Continue;
        } else if (line_.accept(Symbol::Delete)) {
            deletion();
        } else if (line_.accept(Symbol::Print)) {
            print();
        } else if (line_.accept(Symbol::Return)) {
            returning();
        } else if (line_.atMember(Symbol::Maze, u"MOVE")) {
            move();
        } else if (atCall()) {
            call();
        } else {
            assignment();
        }
        line_.expectEnd();
    }

private:
    bool atCall() const { return line_.at(Symbol::Call) && line_.peek(1).symbol != Symbol::Dot; }
    const Node& node(NodeId id) const { return module_.nodes[id]; }

    void blockLine(StatementKind kind) {
        statement_.kind = kind;
        const Range word = line_.advance().range;
        if (kind == StatementKind::Else && line_.at(Symbol::If)) {
            throw SyntaxError(word.through(line_.peek().range), Words::tr("ELSEIF is one word."), "ELSEIF");
        }
        if (!statement_.isStep()) {
            return;
        }
        statement_.value = line_.expression();
        if (kind == StatementKind::RepeatCount && node(statement_.value).kind == NodeKind::Variable) {
            if (module_.shared.contains(module_.variableOf(statement_.value))) {
                const Range range = node(statement_.value).range;
                const QString bracketed = QString("(%1)").arg(line_.textOf(range));
                throw SyntaxError(range,
                                  Words::tr("REPEAT cannot count down another module's variable. Write REPEAT %1 to "
                                            "repeat that many times.")
                                      .arg(shortened(bracketed)),
                                  bracketed);
            }
            statement_.kind = StatementKind::RepeatVariable;
            statement_.targets = {statement_.value};
        }
    }

    NodeId target() {
        const NodeId target = line_.postfix();
        const Node& root = node(module_.rootOf(target));
        if (root.kind == NodeKind::Sense || root.kind == NodeKind::Arguments) {
            throw SyntaxError(root.range, Words::tr("%1 can only be read. Copy it into a variable to change it.")
                                              .arg(shortened(line_.textOf(root.range))));
        }
        if (root.kind != NodeKind::Variable) {
            throw SyntaxError(root.range, Words::tr("Only a variable or an element of its list can be changed."));
        }
        return target;
    }

    void deletion() {
        statement_.kind = StatementKind::Delete;
        statement_.targets = {target()};
        if (const Node& deleted = node(statement_.targets.front()); deleted.kind != NodeKind::Index) {
            throw SyntaxError(deleted.range, Words::tr("DELETE removes one element of a list, as in DELETE path[0]."));
        }
    }

    bool acceptCommaBeforeMore() { return line_.accept(Symbol::Comma) && !line_.at(Symbol::CloseParenthesis); }

    void argumentList(const char* example) {
        const Range opening = line_.openRound(example);
        if (!line_.at(Symbol::CloseParenthesis) && !line_.at(Symbol::End)) {
            do {
                statement_.arguments.push_back(atWholeText() ? line_.add({NodeKind::Text, line_.advance().range})
                                                             : line_.expression());
            } while (acceptCommaBeforeMore());
        }
        line_.close(opening);
    }

    bool atWholeText() const {
        const Symbol after = line_.peek(1).symbol;
        return statement_.kind == StatementKind::Print && line_.at(Symbol::Text) &&
               (after == Symbol::Comma || after == Symbol::CloseParenthesis || after == Symbol::End);
    }

    void print() {
        statement_.kind = StatementKind::Print;
        argumentList("PRINT(\"steps\", steps)");
    }

    void returning() {
        statement_.kind = StatementKind::Return;
        if (!line_.at(Symbol::End)) {
            argumentList("RETURN(x)");
        }
    }

    void move() {
        statement_.kind = StatementKind::Move;
        line_.advance();
        line_.advance();
        line_.advance();
        argumentList("MAZE.MOVE(MAZE.INDEX_EAST)");
        if (statement_.arguments.size() != 1) {
            throw SyntaxError(line_.wholeRange(),
                              Words::tr("MAZE.MOVE needs exactly one direction, as in MAZE.MOVE(MAZE.INDEX_EAST)."));
        }
        statement_.value = statement_.arguments.front();
        statement_.arguments.clear();
    }

    /// Whether the rest of the line begins as `list[i].POP` does.
    bool atRemoval() const {
        int depth = 0;
        for (std::size_t ahead = 0; line_.peek(ahead).symbol != Symbol::End; ++ahead) {
            const Symbol symbol = line_.peek(ahead).symbol;
            const std::optional<Member> member = line_.memberAhead(ahead);
            if (depth == 0 &&
                (member || symbol == Symbol::OpenParenthesis || bindingOf(symbol) != Binding::NoOperator)) {
                return member == Member::Pop || member == Member::Unqueue;
            }
            depth += symbol == Symbol::OpenBracket ? 1 : 0;
            depth -= symbol == Symbol::CloseBracket ? 1 : 0;
        }
        return false;
    }

    /// `owner.PUSH(v)` and the like, from the dot on.
    void memberStatement(NodeId owner) {
        const Member member = line_.memberAhead().value_or(Member::Length);
        if (!changesItsOwner(member)) {
            line_.expectEnd();
        }
        line_.advance();
        const Range word = line_.advance().range;
        if (member == Member::Unassign) {
            unassignment(owner, word);
            return;
        }
        const bool adds = member == Member::Push || member == Member::Queue;
        statement_.kind = adds ? StatementKind::Insert : StatementKind::Remove;
        statement_.list = owner;
        statement_.isAtFront = member == Member::Queue || member == Member::Unqueue;
        const std::size_t least = adds ? 1 : 0;
        std::vector<NodeId> values;
        line_.bracketedValues(values, least, least + (statement_.isAtFront ? 0 : 1),
                              shortened(line_.textOf(line_.rangeOf(owner))) + u'.' +
                                  memberNames()[static_cast<int>(member)] + (adds ? "(d)" : "()"));
        statement_.value = adds ? values.front() : none;
        statement_.position = values.size() > least ? values.back() : none;
        if (!line_.at(Symbol::End)) {
            line_.refuseNext(
                Words::tr("Nothing can follow %1 in its line. Go on in the next line.").arg(line_.textOf(word)));
        }
    }

    void unassignment(NodeId variable, Range word) {
        statement_.kind = StatementKind::Unassign;
        statement_.targets = {variable};
        if (node(variable).kind != NodeKind::Variable || !line_.at(Symbol::End)) {
            throw SyntaxError(word, Words::tr("UNASSIGN takes a whole variable and no brackets, as in x.UNASSIGN. "
                                              "To remove an element, use POP."));
        }
    }

    void call() {
        statement_.kind = StatementKind::Call;
        line_.advance();
        const Range opening = line_.openRound("CALL(@module)");
        if (line_.at(Symbol::Ampersand) && !statement_.targets.empty()) {
            line_.refuseNext(Words::tr("Name the results either before the = or with &, but not in both ways."));
        }
        while (line_.accept(Symbol::Ampersand)) {
            statement_.targets.push_back(target());
            if (!line_.accept(Symbol::Comma)) {
                line_.refuseNext(Words::tr("A comma and the module must follow, as in CALL(&result, @module)."));
            }
        }
        if (!line_.accept(Symbol::At) || !isWord(line_.peek().symbol)) {
            line_.refuseNext(Words::tr("CALL needs an @ and a module's name here, as in CALL(@turn)."));
        }
        statement_.moduleName = line_.advance().range;
        while (acceptCommaBeforeMore()) {
            statement_.arguments.push_back(line_.expression());
        }
        line_.close(opening);
        if (!line_.at(Symbol::End)) {
            line_.refuseNext(Words::tr("Nothing can follow a CALL. Use its result in the next line."));
        }
    }

    /// A name that nothing assigns to is most likely a misspelt keyword.
    [[noreturn]] void refuseUnknownWord() const {
        Range range = line_.peek().range;
        QString word = line_.textOf(range).toString();
        if (folded(word) == "end" && isKeyword(line_.peek(1).symbol)) {
            range = range.through(line_.peek(1).range);
            word += line_.textOf(line_.peek(1).range);
        }
        const QHash<QString, QString> habits{{"move", "MAZE.MOVE"}, {"elsif", "ELSEIF"}, {"wend", "ENDWHILE"},
                                             {"del", "DELETE"},     {"iff", "IF"},       {"endrepeat", "ENDREP"}};
        QStringList starters = reservedWords() << "CONTINUE";
        starters.removeIf([](const QString& one) { return QStringList{"AND", "OR", "NOT", "IN"}.contains(one); });
        const QString nearest = habits.value(folded(word), nearestName(word, starters));
        const QString name = shortened(line_.textOf(range));
        throw SyntaxError(
            range,
            nearest.isEmpty()
                ? Words::tr("Maze has no command “%1”. If it is a variable, an = must follow it.").arg(name)
                : withSuggestion(Words::tr("“%1” is not a statement.").arg(name), nearest),
            nearest);
    }

    void checkStart() const {
        const Symbol second = line_.peek(1).symbol;
        if (line_.at(Symbol::Name)) {
            if (isWord(second) || second == Symbol::End || second == Symbol::Number || second == Symbol::Text ||
                second == Symbol::OpenParenthesis ||
                (second == Symbol::Dot && !line_.memberAhead(1) &&
                 !nearestName(line_.textOf(line_.peek().range).toString(), {"MAZE"}).isEmpty())) {
                refuseUnknownWord();
            }
        } else if (line_.at(Symbol::Number)) {
            line_.refuseNext(Words::tr("A line cannot start with a number. Maze has no line numbers."));
        } else if (line_.at(Symbol::Slash)) {
            line_.refuseNext(Words::tr("A line cannot start with /. A comment starts with #."));
        } else if (line_.at(Symbol::At)) {
            line_.refuseNext(Words::tr("A module starts with a line of its own such as @turn:, and is run with "
                                       "CALL(@turn)."));
        } else if (!line_.at(Symbol::Maze) && !line_.at(Symbol::Call) && !line_.at(Symbol::Bang)) {
            line_.refuseNext(
                Words::tr("A line cannot start with “%1”.").arg(shortened(line_.textOf(line_.peek().range))));
        }
    }

    void assignment() {
        checkStart();
        const NodeId first = target();
        if (line_.at(Symbol::Dot)) {
            memberStatement(first);
            return;
        }
        statement_.targets = {first};
        while (line_.accept(Symbol::Comma) && !line_.at(Symbol::Assign)) {
            statement_.targets.push_back(target());
        }
        if (line_.at(Symbol::Equal)) {
            throw SyntaxError(line_.peek().range, Words::tr("== compares two values. To set a variable, write =."),
                              "=");
        }
        if (!changesVariable(line_.peek().symbol)) {
            line_.refuseNext(Words::tr("An = is missing here, as in x = 1 or x += 1."));
        }
        const Lexeme sign = line_.advance();
        if (sign.symbol == Symbol::Assign && atCall()) {
            call();
        } else if (statement_.targets.size() > 1) {
            throw SyntaxError(node(statement_.targets[1]).range,
                              Words::tr("Only a CALL can set several variables at once. Give each its own line."));
        } else if (sign.symbol == Symbol::Assign && atRemoval()) {
            memberStatement(target());
        } else if (sign.symbol == Symbol::Assign || sign.symbol == Symbol::RandomAssign) {
            statement_.kind = sign.symbol == Symbol::Assign ? StatementKind::Assign : StatementKind::Random;
            statement_.value = line_.expression();
        } else {
            update(sign);
        }
    }

    void update(const Lexeme& sign) {
        statement_.kind = StatementKind::Update;
        const NodeId changed = statement_.targets.front();
        if (sign.symbol == Symbol::Invert) {
            statement_.value = line_.add({NodeKind::BitNot, line_.wholeRange(), {changed}});
            return;
        }
        const NodeId amount = sign.symbol == Symbol::OperatorAssign
                                  ? line_.expression()
                                  : line_.add({.kind = NodeKind::Number, .range = sign.range, .value = 1});
        // Each of these signs is its operator and one more character.
        statement_.value = line_.add({.kind = NodeKind::Arithmetic,
                                      .range = line_.wholeRange(),
                                      .operands = {changed, amount},
                                      .symbol = lex(line_.textOf(sign.range).chopped(1)).front().symbol});
    }

    const Module& module_;
    ExpressionParser& line_;
    Statement& statement_;
};

} // namespace

std::optional<StatementKind> blockKindOf(Symbol symbol) {
    switch (symbol) {
    case Symbol::If: return StatementKind::If;
    case Symbol::ElseIf: return StatementKind::ElseIf;
    case Symbol::Else: return StatementKind::Else;
    case Symbol::EndIf: return StatementKind::EndIf;
    case Symbol::Repeat: return StatementKind::RepeatCount;
    case Symbol::EndRep: return StatementKind::EndRep;
    case Symbol::While: return StatementKind::While;
    case Symbol::EndWhile: return StatementKind::EndWhile;
    default: return std::nullopt;
    }
}

void parseStatement(const Module& module, ExpressionParser& line, Statement& statement) {
    StatementParser(module, line, statement).parse();
}

} // namespace tenprint::maze
