#include "core/maze/syntax/expression_parser.h"
#include "core/maze/syntax/module.h"
#include "core/maze/words.h"

#include <algorithm>

namespace tenprint::maze {

namespace {

/// Past this, more errors help nobody, and a file that is no program at all would take long to refuse.
constexpr std::size_t maxErrors = 100;

bool changesVariable(Symbol symbol) {
    return symbol >= Symbol::Assign && symbol <= Symbol::Decrement;
}

/// What the first word alone says of a line's place among the blocks.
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

QString closerOf(const Statement& opener) {
    if (opener.kind == StatementKind::While) {
        return "ENDWHILE";
    }
    return opener.isLoop() ? "ENDREP" : "ENDIF";
}

QString openerOf(const QString& closer) {
    if (closer == "ENDWHILE") {
        return "WHILE";
    }
    return closer == "ENDREP" ? "REPEAT" : "IF";
}

/// Fills in one statement from its line. It knows nothing of the lines around it.
class StatementParser {
public:
    StatementParser(Module& module, ExpressionParser& line, Statement& statement)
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

    Range openBrackets(const char* example) {
        if (!line_.at(Symbol::OpenParenthesis)) {
            throw SyntaxError(line_.wholeRange(), Words::tr("This needs round brackets, as in %1.").arg(example));
        }
        return line_.open();
    }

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

    void argumentList(const char* example) {
        const Range opening = openBrackets(example);
        if (!line_.at(Symbol::CloseParenthesis) && !line_.at(Symbol::End)) {
            do {
                statement_.arguments.push_back(atWholeText() ? line_.add({NodeKind::Text, line_.advance().range})
                                                             : line_.expression());
            } while (line_.accept(Symbol::Comma));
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

    NodeId result() {
        const NodeId variable = target();
        checkPlain(variable);
        return variable;
    }

    void checkPlain(NodeId variable) const {
        if (node(variable).kind != NodeKind::Variable) {
            throw SyntaxError(node(variable).range, Words::tr("The results of a CALL go into plain variables, "
                                                              "not into elements of a list."));
        }
    }

    void call() {
        statement_.kind = StatementKind::Call;
        line_.advance();
        const Range opening = openBrackets("CALL(@module)");
        if (line_.at(Symbol::Ampersand) && !statement_.targets.empty()) {
            line_.refuseNext(Words::tr("Name the results either before the = or with &, but not in both ways."));
        }
        while (line_.accept(Symbol::Ampersand)) {
            statement_.targets.push_back(result());
            if (!line_.accept(Symbol::Comma)) {
                line_.refuseNext(Words::tr("A comma and the module must follow, as in CALL(&result, @module)."));
            }
        }
        if (!line_.accept(Symbol::At) || !isWord(line_.peek().symbol)) {
            line_.refuseNext(Words::tr("CALL needs an @ and a module's name here. CALL(@turn) runs turn.maze."));
        }
        statement_.moduleName = line_.advance().range;
        while (line_.accept(Symbol::Comma)) {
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
        const QHash<QString, QString> habits{{"move", "MAZE.MOVE"}, {"elif", "ELSEIF"}, {"wend", "ENDWHILE"},
                                             {"del", "DELETE"},     {"iff", "IF"},      {"endrepeat", "ENDREP"}};
        const QString nearest = habits.value(folded(word), nearestName(word, keywords()));
        const QString name = shortened(line_.textOf(range));
        throw SyntaxError(range,
                          nearest.isEmpty()
                              ? Words::tr("“%1” is not a statement. To set a variable, write %1 = 1.").arg(name)
                              : withSuggestion(Words::tr("“%1” is not a statement.").arg(name), nearest),
                          nearest);
    }

    void checkStart() const {
        const Symbol second = line_.peek(1).symbol;
        if (line_.at(Symbol::Name)) {
            if (isWord(second) || second == Symbol::End || second == Symbol::Number || second == Symbol::Text ||
                second == Symbol::OpenParenthesis ||
                (second == Symbol::Dot &&
                 !nearestName(line_.textOf(line_.peek().range).toString(), {"MAZE"}).isEmpty())) {
                refuseUnknownWord();
            }
        } else if (line_.at(Symbol::Number)) {
            line_.refuseNext(Words::tr("A line cannot start with a number. Maze has no line numbers."));
        } else if (line_.at(Symbol::Slash)) {
            line_.refuseNext(Words::tr("A line cannot start with /. A comment starts with #."));
        } else if (!line_.at(Symbol::Maze) && !line_.at(Symbol::Call)) {
            line_.refuseNext(
                Words::tr("A line cannot start with “%1”.").arg(shortened(line_.textOf(line_.peek().range))));
        }
    }

    void assignment() {
        checkStart();
        do {
            statement_.targets.push_back(target());
        } while (line_.accept(Symbol::Comma));
        if (line_.at(Symbol::Equal)) {
            throw SyntaxError(line_.peek().range, Words::tr("== compares two values. To set a variable, write =."),
                              "=");
        }
        if (!changesVariable(line_.peek().symbol)) {
            line_.refuseNext(Words::tr("An = is missing here, as in x = 1 or x += 1."));
        }
        const Lexeme sign = line_.advance();
        if (sign.symbol == Symbol::Assign && atCall()) {
            std::ranges::for_each(statement_.targets, [this](NodeId variable) { checkPlain(variable); });
            call();
        } else if (statement_.targets.size() > 1) {
            throw SyntaxError(node(statement_.targets[1]).range,
                              Words::tr("Only a CALL can set several variables at once. Give each its own line."));
        } else if (sign.symbol == Symbol::Assign || sign.symbol == Symbol::RandomAssign) {
            statement_.kind = sign.symbol == Symbol::Assign ? StatementKind::Assign : StatementKind::Random;
            statement_.value = line_.expression();
        } else {
            update(sign);
        }
    }

    void update(const Lexeme& sign) {
        constexpr std::array operators{Symbol::Plus, Symbol::Minus, Symbol::Star, Symbol::Slash, Symbol::Percent};
        const bool isByOne = sign.symbol >= Symbol::Increment;
        const Symbol first = isByOne ? Symbol::Increment : Symbol::PlusAssign;
        const NodeId amount =
            isByOne ? line_.add({.kind = NodeKind::Number, .range = sign.range, .value = 1}) : line_.expression();
        statement_.kind = StatementKind::Update;
        statement_.value = line_.add({.kind = NodeKind::Arithmetic,
                                      .range = line_.wholeRange(),
                                      .operands = {statement_.targets.front(), amount},
                                      .symbol = operators[static_cast<int>(sign.symbol) - static_cast<int>(first)]});
    }

    Module& module_;
    ExpressionParser& line_;
    Statement& statement_;
};

Module emptyModule(const SourceFile& file) {
    Module module{.file = file, .name = stemOf(file.name)};
    module.lines = splitLines(module.file.text);
    return module;
}

void report(Module& module, int line, const SyntaxError& error) {
    const SourceSpan span = module.spanOf(line, error.range);
    std::optional<Fix> fix;
    if (!error.replacement.isEmpty()) {
        fix = Fix{Words::tr("Change to %1").arg(error.replacement.trimmed()), {{span, error.replacement}}};
    }
    module.errors.push_back(
        {ErrorKind::Syntax, module.name, span, orLineEndCause(error.message, module.file.text), fix});
}

void checkLength(QStringView line) {
    if (line.size() > maxLineLength &&
        line.size() - std::ranges::count_if(line, [](QChar unit) { return unit.isLowSurrogate(); }) > maxLineLength) {
        throw SyntaxError({maxLineLength, static_cast<int>(line.size()) - maxLineLength},
                          Words::tr("This line is too long. A line can have at most 10,000 characters."));
    }
}

/// Reads a file line by line, and fits the lines into blocks. It goes on after an error, for the editor's sake.
class ModuleParser {
public:
    ModuleParser(const SourceFile& file, Role role) : module_(emptyModule(file)), role_(role) {}

    Module parse() {
        for (int line = 1; line <= std::ssize(module_.lines) && module_.errors.size() < maxErrors; ++line) {
            attempt(line, [&] {
                checkLength(module_.lines[line - 1]);
                parseLine(line);
            });
        }
        if (!open_.empty() && !lostTrack_ && module_.errors.size() < maxErrors) {
            const Statement& head = module_.statements[headOf(open_.back())];
            const QString closer = closerOf(head);
            report(module_, head.line,
                   {head.range, Words::tr("This %1 is never closed. Add %2 below it.").arg(openerOf(closer), closer)});
        }
        return std::move(module_);
    }

private:
    /// A line gets one error at most.
    template <typename Work>
    void attempt(int line, Work work) {
        try {
            work();
        } catch (const SyntaxError& error) {
            if (module_.errors.empty() || module_.errors.back().span.line != line) {
                report(module_, line, error);
            }
            // The rest of the blocks cannot be judged once one of their words is misspelt.
            const std::vector<Lexeme> meant = lex(error.replacement);
            lostTrack_ = lostTrack_ || (!meant.empty() && blockKindOf(meant.front().symbol));
        }
    }

    void parseLine(int number) {
        ExpressionParser line(module_, module_.lines[number - 1]);
        if (line.at(Symbol::End)) {
            return;
        }
        Statement statement{.line = number, .range = line.wholeRange()};
        statement.firstNode = static_cast<NodeId>(module_.nodes.size());
        attempt(number, [&] { StatementParser(module_, line, statement).parse(); });
        statement.endNode = static_cast<NodeId>(module_.nodes.size());
        module_.statements.push_back(std::move(statement));
        if (!lostTrack_) {
            place(static_cast<int>(module_.statements.size()) - 1);
        }
    }

    int headOf(int clause) const {
        return module_.statements[clause].head == none ? clause : module_.statements[clause].head;
    }

    void place(int index) {
        Statement& statement = module_.statements[index];
        if (!statement.isStep() || statement.kind == StatementKind::ElseIf) {
            endBody(index);
        }
        if (!open_.empty()) {
            const Statement& parent = module_.statements[open_.back()];
            statement.loop = parent.isLoop() ? open_.back() : parent.loop;
            statement.loopDepth = parent.loopDepth + (parent.isLoop() ? 1 : 0);
        }
        if (statement.isLoop() || statement.kind == StatementKind::If || statement.kind == StatementKind::ElseIf ||
            statement.kind == StatementKind::Else) {
            open_.push_back(index);
            if (open_.size() == maxNesting + 1) {
                throw SyntaxError(statement.range, Words::tr("Blocks can be nested at most 100 deep."));
            }
        }
        if (statement.kind == StatementKind::Break && statement.loop == none) {
            throw SyntaxError(statement.range, Words::tr("BREAK leaves a loop, but this line is not inside a "
                                                         "REPEAT or WHILE of this file."));
        }
        if (statement.kind == StatementKind::Return && role_ == Role::Main) {
            throw SyntaxError(statement.range, Words::tr("RETURN goes back from a module, but this is the main "
                                                         "program. It ends with MAZE.MOVE."));
        }
    }

    void endBody(int index) {
        Statement& statement = module_.statements[index];
        const Range range = lex(module_.lines[statement.line - 1]).front().range;
        const QString word = module_.textOf(statement, range).toString().toUpper();
        const bool isElse = word.startsWith("ELSE");
        if (open_.empty()) {
            throw SyntaxError(range, Words::tr("This %1 has no open %2 above it.").arg(word, openerOf(word)));
        }
        Statement& clause = module_.statements[open_.back()];
        const int head = headOf(open_.back());
        if (const QString closer = closerOf(clause); closer != (isElse ? "ENDIF" : word)) {
            lostTrack_ = true;
            throw SyntaxError(range,
                              Words::tr("The %1 in line %2 is still open. Close it with %3 before this %4.")
                                  .arg(openerOf(closer), QString::number(module_.statements[head].line), closer, word));
        }
        if (isElse && clause.kind == StatementKind::Else) {
            throw SyntaxError(range,
                              Words::tr("The ELSE in line %1 must be the last part of its IF.").arg(clause.line));
        }
        clause.nextClause = index;
        statement.head = head;
        module_.statements[head].end = index;
        open_.pop_back();
    }

    Module module_;
    Role role_;
    std::vector<int> open_; ///< The line that opened each body that is still open.
    bool lostTrack_ = false;
};

/// A byte that could not be decoded has become a character of three bytes, but counts as the one that it was.
bool isTooLarge(const QString& text) {
    return text.size() > maxProgramBytes ||
           text.toUtf8().size() - 2 * text.count(QChar::ReplacementCharacter) > maxProgramBytes;
}

} // namespace

Module parseModule(const SourceFile& file, Role role) {
    if (isTooLarge(file.text)) {
        return {.file = file, .name = stemOf(file.name), .errors = {tooLargeError(file.name)}};
    }
    return ModuleParser(file, role).parse();
}

Module parseExpression(const QString& text) {
    Module module = emptyModule({{}, QString(text).replace(u'\n', u' ')});
    try {
        checkLength(module.lines.front());
        ExpressionParser line(module, module.lines.front());
        line.allowModuleVariables();
        module.statements.push_back({.range = line.wholeRange(), .value = line.expression()});
        line.expectEnd();
    } catch (const SyntaxError& error) {
        report(module, 1, error);
    }
    return module;
}

} // namespace tenprint::maze
