#include "core/basic/checker.h"
#include "core/basic/text.h"

#include <algorithm>
#include <bitset>
#include <map>
#include <set>

namespace tenprint::listing {
namespace {

void reportMissingLine(Findings& findings, const ProgramLine& line, const basic::Jump& jump) {
    const std::vector<ProgramLine>& program = findings.parsed.program;
    const auto next = std::ranges::upper_bound(program, jump.line, {}, &ProgramLine::number);
    const ProgramLine& example = next == program.end() ? program.back() : *next;
    findings.report(
        Severity::Error, {&line, jump.text},
        Text::tr("There is no line %1 to go to. Use a number that one of your lines starts with, such as %2.")
            .arg(jump.line)
            .arg(&example == &line ? program.front().number : example.number));
}

void checkJumps(Findings& findings, const ProgramLine& line, const basic::StatementOutline& statement) {
    const bool skipsText = statement.ignored.begin != statement.ignored.end;
    for (const basic::Jump& jump : statement.jumps) {
        const bool exists = jump.kind == basic::Jump::Kind::List || findings.parsed.find(jump.line) != nullptr;
        if (jump.text.begin != jump.text.end) {
            if (!exists) {
                reportMissingLine(findings, line, jump);
            }
        } else if (skipsText || (!exists && statement.jumps.size() == 1)) {
            findings.report(exists ? Severity::Warning : Severity::Error, {&line, statement.text},
                            Text::tr("A jump needs a line number in digits, and without one it goes to line 0. To "
                                     "choose a line with a variable, write ON A GOTO 100,200."));
            return;
        }
    }
    if (skipsText) {
        findings.report(Severity::Warning, {&line, statement.ignored},
                        Text::tr("The C64 skips this without running it. Put a colon between two statements."));
    }
}

/// Statements that can only fail without their partners.
void checkPartners(Findings& findings) {
    using namespace basic::token;
    std::bitset<256> present;
    for (const ProgramLine& line : findings.parsed.program) {
        for (int index = 0; index < line.text->size(); ++index) {
            present[line.text->bytes[index]] = present[line.text->bytes[index]] || line.text->isCode(index);
        }
    }
    for (const ProgramLine& line : findings.parsed.program) {
        for (const basic::StatementOutline& statement : line.outline.statements) {
            if (findings.isExplained(statement)) {
                continue;
            }
            const Mention place{&line, statement.text};
            if (statement.keyword == Return && !present[Gosub]) {
                findings.report(Severity::Warning, place, Text::tr("There is no GOSUB for this RETURN to go back to."));
            } else if (statement.keyword == Read && !present[Data]) {
                findings.report(Severity::Warning, place, Text::tr("There is no DATA for this READ to take."));
            } else if (statement.keyword == Next && statement.names.empty() && !present[For] &&
                       findings.explained.empty()) {
                findings.report(Severity::Warning, place, Text::tr("There is no FOR for this NEXT."));
            }
        }
    }
}

/// How many of a line's statements a run can get to once it is in the line.
std::size_t reachedInLine(const ProgramLine& line) {
    const std::vector<basic::StatementOutline>& statements = line.outline.statements;
    const auto last = std::ranges::find(statements, false, &basic::StatementOutline::fallsThrough);
    return std::min<std::size_t>(last - statements.begin() + 1, statements.size());
}

std::vector<bool> reachedLines(const ParsedText& parsed) {
    std::vector<bool> reached(parsed.program.size());
    std::vector<std::size_t> waiting{0};
    while (!waiting.empty()) {
        const std::size_t index = waiting.back();
        waiting.pop_back();
        if (index >= reached.size() || reached[index]) {
            continue;
        }
        reached[index] = true;
        const ProgramLine& line = parsed.program[index];
        if (line.outline.fallsThrough) {
            waiting.push_back(index + 1);
        }
        for (const basic::StatementOutline& statement : std::span(line.outline.statements).first(reachedInLine(line))) {
            for (const basic::Jump& jump : statement.jumps) {
                const ProgramLine* target = parsed.find(jump.line);
                if (target != nullptr && jump.kind != basic::Jump::Kind::List) {
                    waiting.push_back(target - parsed.program.data());
                }
            }
        }
    }
    return reached;
}

/// The SYS with which a program of machine code starts. Its maker often signs after it.
std::optional<SourceSpan> handOverOf(const ParsedText& parsed) {
    for (const ProgramLine& line : parsed.program) {
        for (const basic::StatementOutline& statement : line.outline.statements) {
            if (statement.keyword == basic::token::Sys && parsed.hasTrailingBytes) {
                return parsed.span(line, statement.text);
            }
            if (statement.keyword != basic::token::Rem) {
                return std::nullopt;
            }
        }
    }
    return std::nullopt;
}

/// Remarks and data are not meant to run, and a spare END or RETURN is a harmless guard.
bool isMeantToRun(const basic::StatementOutline& statement) {
    using namespace basic::token;
    const std::uint8_t keyword = statement.keyword;
    return keyword != Rem && keyword != Data && keyword != End && keyword != Stop && keyword != Return;
}

void checkReach(Findings& findings) {
    const std::vector<bool> reached = reachedLines(findings.parsed);
    bool reportedStretch = false;
    for (std::size_t index = 0; index < reached.size(); ++index) {
        const ProgramLine& line = findings.parsed.program[index];
        const auto dead = std::span(line.outline.statements).subspan(reached[index] ? reachedInLine(line) : 0);
        const auto first = std::ranges::find_if(dead, isMeantToRun);
        reportedStretch = reportedStretch && !reached[index];
        if (first == dead.end() || reportedStretch) {
            continue;
        }
        reportedStretch = !reached[index];
        findings.report(Severity::Warning, {&line, {first->text.begin, dead.back().text.end}},
                        reached[index]
                            ? Text::tr("This can never run, because the statement before it leaves the line.")
                            : Text::tr("Line %1 can never run: the program does not go on to it, and nothing that runs "
                                       "jumps to it.")
                                  .arg(line.number));
    }
}

std::set<int> subroutinesOf(const ParsedText& parsed) {
    std::set<int> starts;
    for (const ProgramLine& line : parsed.program) {
        for (const basic::StatementOutline& statement : line.outline.statements) {
            for (const basic::Jump& jump : statement.jumps) {
                if (jump.kind == basic::Jump::Kind::Gosub) {
                    starts.insert(jump.line);
                }
            }
        }
    }
    return starts;
}

bool mayLeave(const basic::StatementOutline& statement) {
    return statement.keyword == basic::token::Return ||
           std::ranges::count(statement.jumps, basic::Jump::Kind::Goto, &basic::Jump::kind) > 0;
}

/// A subroutine with no way out but to run on. A single line before another subroutine is the usual way to give that
/// a second entrance.
void checkReturns(Findings& findings) {
    const std::vector<ProgramLine>& program = findings.parsed.program;
    const std::set<int> starts = subroutinesOf(findings.parsed);
    const ProgramLine* start = nullptr;
    for (const ProgramLine& line : program) {
        start = starts.contains(line.number) ? &line : start;
        if (!line.outline.fallsThrough || std::ranges::any_of(line.outline.statements, mayLeave)) {
            start = nullptr;
        }
        const bool isLast = &line == &program.back();
        if (start == nullptr || line.outline.statements.empty() ||
            (!isLast && (start == &line || !starts.contains((&line + 1)->number)))) {
            continue;
        }
        const QString message =
            isLast ? Text::tr("The subroutine at line %1 has no RETURN, so the program ends here.")
                   : Text::tr("The subroutine at line %1 has no RETURN, so it runs on into the next one.");
        findings.report(Severity::Warning, {&line, line.outline.statements.back().text}, message.arg(start->number));
    }
}

} // namespace

void excuseDeadText(Findings& findings) {
    const ParsedText& parsed = findings.parsed;
    // What the text's reader found keeps the program from starting, wherever it stands.
    const std::span found = std::span(findings.diagnostics).subspan(parsed.diagnostics.size());
    if (std::ranges::count(found, Severity::Error, &Diagnostic::severity) == 0) {
        return;
    }
    const std::vector<bool> reached = reachedLines(parsed);
    std::map<std::pair<QString, int>, int> firstDeadColumn;
    for (std::size_t index = 0; index < reached.size(); ++index) {
        const ProgramLine& line = parsed.program[index];
        if (const std::size_t dead = reached[index] ? reachedInLine(line) : 0; dead < line.outline.statements.size()) {
            const SourceSpan span = parsed.span(line, line.outline.statements[dead].text);
            firstDeadColumn[{span.file, span.line}] = span.column;
        }
    }
    const std::optional<SourceSpan> handOver = handOverOf(parsed);
    for (Diagnostic& diagnostic : found) {
        const SourceSpan& span = diagnostic.span;
        if (diagnostic.severity != Severity::Error) {
            continue;
        }
        if (const auto dead = firstDeadColumn.find({span.file, span.line});
            dead != firstDeadColumn.end() && span.column >= dead->second) {
            diagnostic.severity = Severity::Warning;
            diagnostic.message = Text::tr("The program never gets here. If it did: %1").arg(diagnostic.message);
        } else if (handOver && std::pair(span.line, span.column) > std::pair(handOver->line, handOver->column)) {
            diagnostic.severity = Severity::Warning;
            diagnostic.message = Text::tr("This matters only if the machine code returns: %1").arg(diagnostic.message);
        }
    }
}

void checkFlow(Findings& findings) {
    for (const ProgramLine& line : findings.parsed.program) {
        for (const basic::StatementOutline& statement : line.outline.statements) {
            if (!findings.isExplained(statement)) {
                checkJumps(findings, line, statement);
            }
        }
    }
    checkPartners(findings);
    if (findings.knowsTheFlow()) {
        checkReach(findings);
        checkReturns(findings);
    }
}

} // namespace tenprint::listing
