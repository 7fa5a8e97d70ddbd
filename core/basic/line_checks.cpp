#include "core/basic/line_checks.h"

#include "core/basic/listing.h"
#include "core/basic/text.h"

#include <QRegularExpression>

#include <algorithm>

namespace tenprint::listing {
namespace {

constexpr int maxTypedLength = 80;
constexpr int maxProblemsInLine = 5;
constexpr int maxSuggestions = 20;

/// A program that switches to the set with small letters means its capitals.
bool switchesToLowerCase(const ParsedText& parsed) {
    constexpr std::uint8_t switchCode = 14;
    static const QRegularExpression byNumber(uR"((chr\$|cH)\s*\(\s*14\s*\)|53272\s*,\s*(2[23]|peek|pE))"_qs,
                                             QRegularExpression::CaseInsensitiveOption);
    return parsed.file.text.contains(byNumber) || std::ranges::any_of(parsed.lines, [&](const TextLine& line) {
               return std::ranges::count(line.bytes, switchCode) > 0;
           });
}

/// Whether letters with capitals among them read as a word, and not as a row of graphics such as `MN` or `UCCCI`.
bool looksLikeWord(QStringView letters) {
    static const QRegularExpression word(uR"(^(?:[A-Z][a-z]+|(?=.*[AEO])(?!.*(.)\1\1)(?!(..)\2)[A-Z]{4,})$)"_qs);
    return word.match(letters.toString()).hasMatch();
}

class LineChecker {
public:
    LineChecker(const ParsedText& parsed, std::vector<Diagnostic>& diagnostics)
        : parsed_(parsed),
          diagnostics_(diagnostics),
          doubtsCapitals_(parsed.letterCase == LetterCase::LowerCase && !switchesToLowerCase(parsed)) {}

    void check(const TextLine& line) {
        if (!line.number) {
            reportMissingNumber(line);
            return;
        }
        seenNumber_ = true;
        checkLimits(line);
        checkCharacters(line);
        if (doubtsCapitals_) {
            checkCapitals(line);
        }
    }

private:
    Diagnostic& report(Severity severity, const TextLine& line, Extent extent, const QString& message) {
        return diagnostics_.emplace_back(Diagnostic{severity, parsed_.span(line, extent), message});
    }

    void reportMissingNumber(const TextLine& line) {
        if (seenNumber_) {
            report(Severity::Error, line, line.whole(),
                   Text::tr("This line has no number. Give it one, or join it to the line above if it is the rest of "
                            "that line."));
            return;
        }
        Diagnostic& diagnostic = report(Severity::Error, line, line.whole(),
                                        Text::tr("This line has no number. Start it with one, such as 10, or with ; "
                                                 "if it is a title or a comment."));
        if (!line.bytes.empty() && !basic::isKeyword(line.bytes.front()) && !line.text.contains(u'=')) {
            diagnostic.fix = Fix{Text::tr("Make it a comment"), {{parsed_.span(line, {line.indent, 0}), u"; "_qs}}};
        }
    }

    void checkLimits(const TextLine& line) {
        if (*line.number > (parsed_.keepLines ? memorySize - 1 : maxLineNumber)) {
            report(Severity::Error, line, line.numberExtent(), Text::tr("Line numbers go up to 63999."));
        }
        if (line.size() + lineOverhead > maxLineBytes && !parsed_.keepLines) {
            report(Severity::Error, line, line.extentOf(maxLineBytes - lineOverhead, line.size()),
                   Text::tr("This line takes %n bytes, and a C64 allows 255. Split it into shorter lines.", nullptr,
                            line.size() + lineOverhead));
        } else if (line.typedLength > maxTypedLength) {
            const int excess = line.typedLength - maxTypedLength;
            report(Severity::Warning, line, line.extentOf(std::max(line.size() - excess, 0), line.size()),
                   Text::tr("This line has %n characters. It runs, but on a real C64 you can type only 80 in a line.",
                            nullptr, line.typedLength));
        }
    }

    void checkCharacters(const TextLine& line) {
        const auto remark = std::ranges::find(line.origins, basic::Context::Remark, &Origin::context);
        int reported = 0;
        for (const KeyProblem& problem : line.problems) {
            if (remark != line.origins.end() && problem.extent.column >= remark->extent.column) {
                report(Severity::Note, line, problem.extent,
                       Text::tr("The C64 does not have this, so its own copy of the remark has a ? here."));
                break;
            }
            if (++reported > maxProblemsInLine) {
                break;
            }
            const KeyAdvice advice = adviceOn(problem, line.text, ++suggestions_ <= maxSuggestions);
            Diagnostic& diagnostic = report(Severity::Error, line, problem.extent, advice.message);
            if (!advice.replacement.isEmpty()) {
                diagnostic.fix = replacementFix(diagnostic.span, advice.replacement);
            }
        }
        if (const auto zero = std::ranges::find(line.bytes, 0); zero != line.bytes.end()) {
            report(Severity::Error, line, line.origins[zero - line.bytes.begin()].extent,
                   Text::tr("Code 0 marks the end of a line, so it cannot stand inside one. Use CHR$(0)."));
        }
        if (line.dropped) {
            report(Severity::Warning, line, *line.dropped,
                   Text::tr("The C64 leaves out %1 here. Graphics and special keys belong between quotes.")
                       .arg(line.textOf(*line.dropped)));
        }
    }

    void checkCapitals(const TextLine& line) {
        const auto isLetterInString = [&](int index) {
            return index < line.size() && line.origins[index].context == basic::Context::String &&
                   line.text[line.origins[index].extent.column].isLetter();
        };
        for (int begin = 0; begin < line.size(); ++begin) {
            int end = begin;
            while (isLetterInString(end)) {
                ++end;
            }
            const Extent extent = line.extentOf(begin, end);
            if (const QStringView word = line.textOf(extent); end > begin && word[0].isUpper() && looksLikeWord(word)) {
                Diagnostic& diagnostic =
                    report(Severity::Warning, line, extent,
                           Text::tr("This listing is in small letters, so a capital between quotes is a shifted key. "
                                    "“%1” will show graphics in place of its capitals.")
                               .arg(word));
                diagnostic.fix = replacementFix(diagnostic.span, word.toString().toLower());
            }
            begin = end;
        }
    }

    const ParsedText& parsed_;
    std::vector<Diagnostic>& diagnostics_;
    bool doubtsCapitals_;
    bool seenNumber_ = false;
    int suggestions_ = 0;
};

} // namespace

void checkLines(const ParsedText& parsed, std::vector<Diagnostic>& diagnostics) {
    LineChecker checker(parsed, diagnostics);
    for (const TextLine& line : parsed.lines) {
        if (line.kind == TextLine::Kind::Code) {
            checker.check(line);
        }
    }
}

} // namespace tenprint::listing
