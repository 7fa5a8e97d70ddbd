#pragma once

#include "core/basic/names.h"

#include <algorithm>
#include <set>

namespace tenprint::listing {

/// All that the editor has to say about a listing, in the order of the text.
std::vector<Diagnostic> checkProgram(const ParsedText& parsed);

/// What the checks share. They run from the most telling to the most general, and a statement that one has explained
/// is left alone by the rest, so that one slip gives one message.
struct Findings {
    explicit Findings(const ParsedText& text) : parsed(text), names(indexNames(text)), diagnostics(text.diagnostics) {}

    Diagnostic& report(Severity severity, const Mention& place, const QString& message) {
        return diagnostics.emplace_back(Diagnostic{severity, parsed.span(*place.line, place.text), message});
    }
    bool isExplained(const basic::StatementOutline& statement) const { return explained.contains(&statement); }
    /// While there are errors, it is not known where the program was meant to go.
    bool knowsTheFlow() const {
        return explained.empty() && std::ranges::count(diagnostics, Severity::Error, &Diagnostic::severity) == 0;
    }
    /// A fix that writes `code` in the file's letter case.
    Fix replacing(const Mention& place, const QString& code) const {
        return replacementFix(parsed.span(*place.line, place.text), inFileCase(parsed, code));
    }
    /// Searches for a better name cost more than all the rest, so only the first few diagnostics get one.
    bool maySearch() { return --searchesLeft >= 0; }

    const ParsedText& parsed;
    NameIndex names;
    std::vector<Diagnostic> diagnostics;
    std::set<const basic::StatementOutline*> explained;
    /// The C64's keys of the words in statements that do not parse. Any of them might be set there.
    std::set<std::string> doubtfulNames;
    int searchesLeft = 30;
};

/// Letters, digits and keywords that touch, as a reader sees them: `SCORE` is one word, and so is `FORI`.
struct Word {
    basic::TextRange text;
    std::string spelling;     ///< In capitals, with any `$` or `%`.
    std::uint8_t keyword = 0; ///< The first keyword in it.
};

std::vector<Word> wordsOf(const TextLine& line, basic::TextRange range);

/// Where the first flaw would be, from byte `from` on, if `range` held `bytes` instead. Nothing if there were none in
/// that statement or, after an IF, in the next.
std::optional<int> flawAfterChange(const TextLine& line, int from, basic::TextRange range, std::string_view bytes);

void checkQuotes(Findings& findings);
void checkForeignHabits(Findings& findings);
void checkHabits(Findings& findings);
void checkSlips(Findings& findings);
void checkHiddenKeywords(Findings& findings);
void checkSyntax(Findings& findings);
void checkNames(Findings& findings);
void checkFlow(Findings& findings);
void checkLoops(Findings& findings);
void checkKeyTests(Findings& findings);
void checkChips(Findings& findings);
/// Makes warnings of the errors that no run can get to.
void excuseDeadText(Findings& findings);

} // namespace tenprint::listing
