#include "core/basic/checker.h"

#include "core/basic/text.h"

#include <algorithm>

namespace tenprint::listing {
namespace {

/// `TAB(` and `PRINT#` end in characters that no name has.
bool isWordKeyword(std::uint8_t byte) {
    const std::string_view keyword = basic::keywordOf(byte);
    return !keyword.empty() && (isLetterByte(keyword.back()) || keyword.back() == '$');
}

/// A character that the C64 does not have stands in the line as `?`, which would be reported again as a syntax error.
/// A missing label has been reported too.
void setAsideUnreadableStatements(Findings& findings) {
    for (const ProgramLine& line : findings.parsed.program) {
        for (const basic::StatementOutline& statement : line.outline.statements) {
            const bool lacksLabel = findings.parsed.numbering != Reading::Numbering::Written &&
                                    std::ranges::any_of(statement.jumps, [&](const basic::Jump& jump) {
                                        return jump.text.begin == jump.text.end && jump.text.end < statement.text.end;
                                    });
            if ((!line.text->problems.empty() && statement.flaw) || lacksLabel) {
                findings.explained.insert(&statement);
            }
        }
    }
}

void collectDoubtfulNames(Findings& findings) {
    const auto collect = [&](const TextLine& line, basic::TextRange range) {
        for (const Word& word : wordsOf(line, range)) {
            const QString name = QString::fromStdString(word.spelling);
            findings.doubtfulNames.insert((name.chopped(suffixOf(name).size()).left(2) + suffixOf(name)).toStdString());
        }
    };
    for (const ProgramLine& line : findings.parsed.program) {
        for (const basic::StatementOutline& statement : line.outline.statements) {
            if (statement.flaw || findings.isExplained(statement)) {
                collect(*line.text, statement.text);
            }
        }
    }
    for (const TextLine& line : findings.parsed.lines) {
        if (!line.number) {
            collect(line, {0, line.size()});
        }
    }
}

/// A fix is applied to the one text in which its diagnostic is shown.
void dropFixesForOtherFiles(std::vector<Diagnostic>& diagnostics) {
    for (Diagnostic& diagnostic : diagnostics) {
        if (diagnostic.fix && std::ranges::any_of(diagnostic.fix->edits, [&](const TextEdit& edit) {
                return edit.span.file != diagnostic.span.file;
            })) {
            diagnostic.fix.reset();
        }
    }
}

/// Nobody reads thousands of messages, and showing them would make typing slow. The gravest are kept.
void keepTheGravest(std::vector<Diagnostic>& diagnostics) {
    constexpr std::size_t maxDiagnostics = 500;
    if (diagnostics.size() > maxDiagnostics) {
        std::ranges::stable_sort(diagnostics, std::greater<>(), &Diagnostic::severity);
        const int left = static_cast<int>(diagnostics.size() - maxDiagnostics);
        diagnostics.resize(maxDiagnostics + 1);
        diagnostics.back() = {Severity::Note, diagnostics.back().span,
                              Text::tr("More messages will show once these are dealt with: %1 in all.").arg(left)};
        sortByPlace(diagnostics);
    }
}

} // namespace

std::vector<Diagnostic> checkProgram(const ParsedText& parsed) {
    Findings findings(parsed);
    setAsideUnreadableStatements(findings);
    checkQuotes(findings);
    checkForeignHabits(findings);
    checkHabits(findings);
    checkSlips(findings);
    checkHiddenKeywords(findings);
    collectDoubtfulNames(findings);
    checkSyntax(findings);
    checkFlow(findings);
    checkNames(findings);
    checkLoops(findings);
    checkKeyTests(findings);
    checkChips(findings);
    excuseDeadText(findings);
    dropFixesForOtherFiles(findings.diagnostics);
    sortByPlace(findings.diagnostics);
    keepTheGravest(findings.diagnostics);
    return std::move(findings.diagnostics);
}

std::vector<Word> wordsOf(const TextLine& line, basic::TextRange range) {
    const auto isPart = [&](int index) {
        if (index >= range.end || !line.isCode(index)) {
            return false;
        }
        const std::uint8_t byte = line.bytes[index];
        return isLetterByte(byte) || isDigitByte(byte) ||
               (isWordKeyword(byte) && line.text[line.origins[index].extent.column].isLetter());
    };
    std::vector<Word> words;
    for (int index = range.begin; index < range.end;) {
        if (!isPart(index) || isDigitByte(line.bytes[index])) {
            ++index;
            continue;
        }
        Word word{{index, index}};
        for (; isPart(index) && !word.spelling.ends_with('$'); ++index) {
            if (const std::uint8_t byte = line.bytes[index]; basic::isKeyword(byte)) {
                word.spelling += basic::keywordOf(byte);
                word.keyword = word.keyword != 0 ? word.keyword : byte;
            } else {
                word.spelling += static_cast<char>(byte);
            }
        }
        if (index < range.end && line.isCode(index) && (line.bytes[index] == '$' || line.bytes[index] == '%')) {
            word.spelling += static_cast<char>(line.bytes[index++]);
        }
        word.text.end = index;
        words.push_back(std::move(word));
    }
    return words;
}

std::optional<int> flawAfterChange(const TextLine& line, int from, basic::TextRange range, std::string_view bytes) {
    std::vector<std::uint8_t> changed(line.bytes.begin() + from, line.bytes.begin() + range.begin);
    changed.insert(changed.end(), bytes.begin(), bytes.end());
    changed.insert(changed.end(), line.bytes.begin() + range.end,
                   line.bytes.begin() + std::min(line.size(), range.end + maxLineBytes));
    for (const basic::StatementOutline& statement : basic::outline(changed).statements) {
        if (statement.flaw) {
            return from + statement.flaw->text.begin;
        }
        if (statement.keyword != basic::token::If || from + statement.text.end > range.end + std::ssize(bytes)) {
            break;
        }
    }
    return std::nullopt;
}

} // namespace tenprint::listing
