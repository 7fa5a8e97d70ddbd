#include "core/basic/checker.h"
#include "core/basic/text.h"

#include <algorithm>

// Keywords hidden in names. `FORI=1TO9` is good BASIC and `SCORE=0` is not, though both hold a keyword among letters.
// So a word counts as a name only on evidence: the parser accepts the statement with a plain name in its place, or
// its pieces are variables that nothing sets.

namespace tenprint::listing {
namespace {

struct Occurrence {
    const ProgramLine* line;
    const basic::StatementOutline* statement;
    Word word;
};

bool isOnlyKeyword(const Word& word) {
    return word.text.end - word.text.begin == 1;
}

/// A name of the word's length and type, so that no byte moves.
std::string plainNameFor(const Word& word) {
    std::string name(word.text.end - word.text.begin, 'X');
    if (word.spelling.ends_with('$')) {
        name.resize(std::max<std::size_t>(name.size(), 2), 'X');
        name.back() = '$';
    }
    return name;
}

bool parsesBetterAsName(const Occurrence& at) {
    const basic::StatementOutline& statement = *at.statement;
    const bool skips = statement.ignored.begin != statement.ignored.end;
    const int trouble = statement.flaw ? statement.flaw->text.begin : statement.ignored.begin;
    if ((!statement.flaw && !skips) || at.word.text.begin > trouble) {
        return false;
    }
    const std::optional<int> flaw =
        flawAfterChange(*at.line->text, statement.text.begin, at.word.text, plainNameFor(at.word));
    const std::uint8_t next = nextByte(*at.line->text, at.word.text.end);
    const bool isFirst = at.word.text.begin == statement.text.begin;
    if (isOnlyKeyword(at.word)) {
        return !flaw && next == basic::token::Equal;
    }
    if (isFirst ? next != basic::token::Equal && next != '(' : !statement.flaw) {
        return false;
    }
    return !flaw || *flaw > std::max(trouble, at.word.text.end);
}

/// `PRINT SCORE` is `PRINT SC OR E` to a C64, and `PRINTER=1` is `PRINT ER=1`. Neither is an error.
bool piecesAreNeverSet(const Occurrence& at, const std::set<std::string>& setNames) {
    const bool isFirst = at.word.text.begin == at.statement->text.begin;
    if (isFirst && (at.statement->keyword != basic::token::Print ||
                    nextByte(*at.line->text, at.word.text.end) != basic::token::Equal)) {
        return false;
    }
    int pieces = 0;
    for (const basic::NameUse& use : at.statement->names) {
        if (use.text.begin >= at.word.text.begin && use.text.begin < at.word.text.end) {
            if (isReserved(use) || setNames.contains(keyOf(use))) {
                return false;
            }
            ++pieces;
        }
    }
    return pieces > (isFirst ? 0 : 1);
}

bool swallowsText(const basic::StatementOutline& statement) {
    return statement.keyword == basic::token::Rem || statement.keyword == basic::token::Data;
}

/// `REMAIN=5` is a remark to a C64, and `DATAFILE=1` is data. The word goes on past the token.
std::optional<Word> swallowedAssignment(const TextLine& line, const basic::StatementOutline& statement) {
    Word word{{statement.text.begin, statement.text.begin + 1},
              std::string(basic::keywordOf(statement.keyword)),
              statement.keyword};
    for (; word.text.end < line.size(); ++word.text.end) {
        const std::uint8_t byte = line.bytes[word.text.end];
        if (!isLetterByte(byte) && !isDigitByte(byte) && byte != '$' && byte != '%') {
            break;
        }
        word.spelling += static_cast<char>(byte);
    }
    return !isOnlyKeyword(word) && nextByte(line, word.text.end) == '=' ? std::optional(word) : std::nullopt;
}

class KeywordChecker {
public:
    explicit KeywordChecker(Findings& findings) : findings_(findings) {}

    void run() {
        collect();
        std::set<std::string> setNames;
        for (const auto& [key, mentions] : findings_.names) {
            if (std::ranges::any_of(mentions, [](const NameMention& mention) {
                    return mention.use->access != basic::NameUse::Access::Read && !mention.statement->flaw;
                })) {
                setNames.insert(key);
            }
        }
        for (const auto& [spelling, occurrences] : words_) {
            if (std::ranges::any_of(occurrences, [&](const Occurrence& at) {
                    return parsesBetterAsName(at) || piecesAreNeverSet(at, setNames) || swallowsText(*at.statement);
                })) {
                reportName(occurrences);
            }
        }
    }

private:
    void collect() {
        for (const ProgramLine& line : findings_.parsed.program) {
            for (const basic::StatementOutline& statement : line.outline.statements) {
                if (findings_.isExplained(statement)) {
                    continue;
                }
                if (swallowsText(statement)) {
                    if (const std::optional<Word> word = swallowedAssignment(*line.text, statement)) {
                        words_[word->spelling].push_back({&line, &statement, *word});
                    }
                    continue;
                }
                for (const Word& word : wordsOf(*line.text, statement.text)) {
                    if (word.keyword == 0 || (isOnlyKeyword(word) && !statement.flaw)) {
                        continue;
                    }
                    if (const Occurrence at{&line, &statement, word}; !isOnlyKeyword(word)) {
                        words_[word.spelling].push_back(at);
                    } else if (parsesBetterAsName(at)) {
                        reportKeyword(at);
                    }
                }
            }
        }
    }

    void reportKeyword(const Occurrence& at) {
        findings_.report(Severity::Error, {at.line, at.word.text},
                         Text::tr("%1 is a keyword, so it cannot be the name of a variable. Choose another name.")
                             .arg(QString::fromStdString(at.word.spelling)));
        findings_.explained.insert(at.statement);
    }

    void reportName(const std::vector<Occurrence>& occurrences) {
        const QString name = QString::fromStdString(occurrences.front().word.spelling);
        const QString message =
            Text::tr("%1 has the keyword %2 in it. The C64 finds keywords even inside a name, so choose another name.")
                .arg(name, QString::fromLatin1(basic::keywordOf(occurrences.front().word.keyword)));
        std::vector<Mention> places;
        places.reserve(occurrences.size());
        for (const Occurrence& at : occurrences) {
            places.push_back({at.line, at.word.text});
        }
        for (const Occurrence& at : occurrences) {
            Diagnostic& diagnostic = findings_.report(at.statement->flaw ? Severity::Error : Severity::Warning,
                                                      {at.line, at.word.text}, message);
            if (const QString free = findings_.maySearch() ? freeNameLike(name, findings_.names, places) : QString();
                !free.isEmpty()) {
                diagnostic.fix = renameFix(findings_.parsed, places, free);
            }
            findings_.explained.insert(at.statement);
        }
    }

    Findings& findings_;
    std::map<std::string, std::vector<Occurrence>> words_;
};

} // namespace

void checkHiddenKeywords(Findings& findings) {
    KeywordChecker(findings).run();
}

} // namespace tenprint::listing
