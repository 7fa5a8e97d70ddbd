#include "core/files/user_error.h"
#include "core/language/program_files.h"
#include "core/languages/maze/maze_language.h"
#include "core/maze/syntax/linker.h"
#include "core/maze/syntax/names.h"
#include "core/maze/syntax/warnings.h"
#include "core/maze/words.h"

#include <QSet>

#include <algorithm>

namespace tenprint::maze {

namespace {

/// How many files callingFile() is willing to read while the user types.
constexpr qsizetype mostNeighbors = 200;

/// A piece of a line that is colored as one.
struct Piece {
    Range range;
    std::optional<TokenKind> kind;
};

/// `!x@m` is one piece, like any other variable.
std::vector<Piece> piecesOf(QStringView line) {
    const std::vector<Lexeme> lexemes = lex(line);
    std::vector<Piece> pieces;
    for (std::size_t index = 0; index < lexemes.size(); ++index) {
        const Symbol symbol = lexemes[index].symbol;
        const Symbol before = index == 0 ? Symbol::End : lexemes[index - 1].symbol;
        Piece piece{lexemes[index].range, TokenKind::Operator};
        if (startsSharedVariable(lexemes, index)) {
            index += 3;
            piece = {piece.range.through(lexemes[index].range), TokenKind::Variable};
        } else if (symbol == Symbol::At || (isWord(symbol) && before == Symbol::At)) {
            piece.kind = TokenKind::LineNumber;
        } else if (symbol == Symbol::Name) {
            piece.kind = before == Symbol::Dot ? TokenKind::Function : TokenKind::Variable;
        } else if (isWord(symbol)) {
            piece.kind = symbol == Symbol::Maze || symbol == Symbol::Math ? TokenKind::Function : TokenKind::Keyword;
        } else if (symbol == Symbol::Number) {
            piece.kind = TokenKind::Number;
        } else if (symbol == Symbol::Text || symbol == Symbol::UnclosedText) {
            piece.kind = TokenKind::String;
        } else if (symbol == Symbol::Comment) {
            piece.kind = TokenKind::Comment;
        } else if (symbol == Symbol::BadNumber || symbol == Symbol::BadCharacter) {
            piece.kind = std::nullopt;
        }
        pieces.push_back(piece);
    }
    return pieces;
}

/// The place just after a name belongs to it, since that is where the cursor is left by typing it.
const NameUse* useAt(const std::vector<NameUse>& uses, int line, int column, int slackBefore = 0) {
    const auto found = std::ranges::find_if(uses, [&](const NameUse& use) {
        return use.span.line == line && column >= use.span.column - slackBefore &&
               column <= use.span.column + use.span.length;
    });
    return found == uses.end() ? nullptr : &*found;
}

bool looksLikeModule(const SourceFile& file) {
    const std::vector<Module> modules = parseModules(file, Role::Called);
    const Module& module = modules.front();
    const bool moves = std::ranges::any_of(modules, [](const Module& each) {
        return std::ranges::count(each.statements, StatementKind::Move, &Statement::kind) > 0;
    });
    return std::ranges::count(module.statements, StatementKind::Return, &Statement::kind) > 0 || !moves ||
           std::ranges::find(module.nodes, NodeKind::Arguments, &Node::kind) != module.nodes.end();
}

/// If the first file cannot be a main program, because it returns or never moves: a file beside it that calls it.
std::optional<SourceFile> callingFile(const Program& program) {
    if (program.files.empty() || !looksLikeModule(program.files.front())) {
        return std::nullopt;
    }
    const QString& ownName = program.files.front().name;
    for (const QString& fileName : moduleNames(program).mid(0, mostNeighbors)) {
        try {
            if (SourceFile file = readModule(program, fileName);
                fileName != ownName && program.language->calledFiles(file.text).contains(folded(ownName))) {
                return file;
            }
        } catch (const UserError&) {
            continue;
        }
    }
    return std::nullopt;
}

} // namespace

std::vector<Token> MazeLanguage::tokenize(const QString& text) const {
    std::vector<Token> tokens;
    for (const QStringView line : splitLines(text)) {
        for (const auto& [range, kind] : piecesOf(line)) {
            if (kind) {
                tokens.push_back({static_cast<int>(line.data() - text.data()) + range.start, range.length, *kind});
            }
        }
    }
    return tokens;
}

QStringList MazeLanguage::vocabulary() const {
    QStringList words = reservedWords() + senseNames() + memberNames() + typeNames();
    words << "MAZE.MOVE" << "CALL.ARGS" << "ELIF" << "CONTINUE" << "IS" << "ISNOT";
    for (const QString& function : mathNames()) {
        words << "MATH." + function;
    }
    words.removeAll("MAZE");
    return words;
}

std::vector<Diagnostic> MazeLanguage::check(const Program& program) const {
    const std::optional<SourceFile> caller = callingFile(program);
    const LinkedModules linked = link(program, caller);
    if (linked.errors.empty()) {
        return findWarnings(linked, caller ? Role::Called : Role::Main);
    }
    std::vector<Diagnostic> diagnostics;
    diagnostics.reserve(linked.errors.size());
    for (const Error& error : linked.errors) {
        diagnostics.push_back({Severity::Error, error.span, error.message, error.fix});
    }
    return diagnostics;
}

std::vector<SourceSpan> MazeLanguage::references(const SourceFile& file, int line, int column) const {
    const std::vector<NameUse> uses = findNames(file).variables;
    const NameUse* const wanted = useAt(uses, line, column);
    std::vector<SourceSpan> spans;
    for (const NameUse& use : uses) {
        if (wanted != nullptr && use.name == wanted->name && use.module == wanted->module) {
            spans.push_back(use.span);
        }
    }
    return spans;
}

std::optional<SourceSpan> MazeLanguage::target(const Program& program, int line, int column) const {
    const Names names = findNames(program.files.front());
    const NameUse* use = useAt(names.calls, line, column, 1);
    use = use == nullptr ? useAt(names.owners, line, column, 1) : use;
    if (use == nullptr) {
        return std::nullopt;
    }
    if (const auto heading = std::ranges::find(names.headings, use->name, &NameUse::name);
        heading != names.headings.end()) {
        return heading->span;
    }
    for (const QString& fileName : moduleNames(program)) {
        if (folded(fileName) == use->name + ".maze") {
            return SourceSpan{fileName};
        }
    }
    return std::nullopt;
}

Fix MazeLanguage::rename(const SourceFile& file, int line, int column, const QString& name) const {
    const Names names = findNames(file);
    const NameUse* const old = useAt(names.variables, line, column);
    if (old == nullptr) {
        throw UserError(Words::tr("Put the cursor on a variable to rename it."));
    }
    if (!old->module.isEmpty() && std::ranges::count(names.headings, old->module, &NameUse::name) == 0) {
        throw UserError(Words::tr("This variable belongs to a module in another file. Rename it there."));
    }
    const std::vector<Lexeme> lexemes = lex(name);
    if (lexemes.size() != 1 || !isWord(lexemes.front().symbol)) {
        throw UserError(Words::tr("A name starts with a letter or _, and goes on with letters, digits or _."));
    }
    const QString newName = lexemes.front().range.in(name).toString();
    if (reservedWords().contains(newName, Qt::CaseInsensitive)) {
        throw UserError(Words::tr("%1 is one of Maze's own words, so it cannot be a variable.").arg(newName));
    }
    const QString key = folded(newName);
    Fix fix{Words::tr("Rename to %1").arg(newName), {}};
    for (const NameUse& use : names.variables) {
        if (use.module != old->module) {
            continue;
        }
        if (use.name == old->name) {
            fix.edits.push_back({use.span, newName});
        } else if (use.name == key) {
            throw UserError(Words::tr("Line %1 already has a variable “%2”. Letter case means nothing in names.")
                                .arg(QString::number(use.span.line), newName));
        }
    }
    return fix;
}

std::vector<BlockLine> MazeLanguage::blocks(const QString& text, int depth) const {
    std::vector<BlockLine> lines;
    for (const QStringView line : splitLines(text)) {
        const std::vector<Lexeme> lexemes = lex(line);
        const Symbol first = lexemes.empty() ? Symbol::End : lexemes.front().symbol;
        depth = headingName(line) ? 0 : depth;
        const bool continues = first == Symbol::Else || first == Symbol::ElseIf;
        if (continues || first == Symbol::EndIf || first == Symbol::EndRep || first == Symbol::EndWhile) {
            depth = std::max(depth - 1, 0);
        }
        lines.push_back({depth, continues || first == Symbol::If || first == Symbol::Repeat || first == Symbol::While});
        depth += lines.back().opens ? 1 : 0;
    }
    return lines;
}

QStringList MazeLanguage::calledFiles(const QString& text) const {
    QStringList names;
    if (text.contains(u'@')) {
        const Names found = findNames({{}, text});
        QSet<QString> own;
        for (const NameUse& heading : found.headings) {
            own << heading.name;
        }
        for (const NameUse& call : found.calls) {
            if (!own.contains(call.name)) {
                names << call.name + ".maze";
            }
        }
    }
    return names;
}

} // namespace tenprint::maze
