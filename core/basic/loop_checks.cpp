#include "core/basic/checker.h"
#include "core/basic/text.h"

#include <algorithm>
#include <map>

namespace tenprint::listing {
namespace {

struct LoopPart {
    const ProgramLine* line = nullptr;
    const basic::StatementOutline* statement = nullptr;

    Mention place() const { return {line, statement->text}; }
    bool isNext() const { return statement->keyword == basic::token::Next; }
    /// `IF … THEN NEXT` is the usual way to search, so only a NEXT after other work is likely to be a slip.
    bool endsAnIf() const { return statement->conditional && statement[-1].keyword != basic::token::If; }
};

class LoopChecker {
public:
    explicit LoopChecker(Findings& findings) : findings_(findings) {
        for (const ProgramLine& line : findings.parsed.program) {
            for (const basic::StatementOutline& statement : line.outline.statements) {
                add({&line, &statement});
            }
        }
    }

    void run() {
        // What comes before a FOR can be in its loop only if something after it jumps back there.
        std::size_t firstReached = parts_.size();
        for (std::size_t index = parts_.size(); index-- > 0;) {
            const basic::StatementOutline& statement = *parts_[index].statement;
            firstReached = std::min(firstReached, index);
            for (const basic::Jump& jump : statement.jumps) {
                const auto target = std::ranges::lower_bound(parts_, jump.line, {},
                                                             [](const LoopPart& part) { return part.line->number; });
                firstReached = std::min<std::size_t>(firstReached, target - parts_.begin());
            }
            if (statement.keyword == basic::token::For && !statement.names.empty()) {
                check(index, firstReached);
            }
        }
    }

private:
    void add(const LoopPart& part) {
        if (part.isNext()) {
            for (const basic::NameUse& use : part.statement->names) {
                nexts_[use.name].push_back(parts_.size());
            }
            if (part.statement->names.empty()) {
                nexts_[{}].push_back(parts_.size());
            }
        }
        if (part.isNext() || part.statement->keyword == basic::token::For || !part.statement->jumps.empty()) {
            parts_.push_back(part);
        }
    }

    std::span<const std::size_t> nextsFrom(std::size_t first, const std::string& name) {
        const std::vector<std::size_t>& all = nexts_[name];
        return {std::ranges::lower_bound(all, first), all.end()};
    }

    void check(std::size_t index, std::size_t firstReached) {
        const LoopPart& head = parts_[index];
        const basic::NameUse& counter = head.statement->names.front();
        const std::span named = nextsFrom(firstReached, counter.name);
        const std::span bare = nextsFrom(firstReached, {});
        if (named.empty() && bare.empty()) {
            reportMissingNext(index, QString::fromStdString(counter.spelling));
        } else if (named.size() + bare.size() == 1) {
            const LoopPart& next = parts_[named.empty() ? bare.front() : named.front()];
            if (next.line != head.line && next.endsAnIf()) {
                findings_.report(Severity::Warning, next.place(),
                                 Text::tr("This NEXT belongs to the IF, so the loop ends as soon as the test is false. "
                                          "Give it a line of its own."));
            }
        }
    }

    void reportMissingNext(std::size_t index, const QString& counter) {
        QString message = Text::tr("There is no NEXT for this FOR, so the loop runs only once.");
        if (index + 1 < parts_.size() && parts_[index + 1].isNext()) {
            message += u' ' + Text::tr("The NEXT in line %1 has another variable than %2.")
                                  .arg(parts_[index + 1].line->number)
                                  .arg(counter);
        }
        findings_.report(Severity::Warning, parts_[index].place(), message);
    }

    Findings& findings_;
    std::vector<LoopPart> parts_; ///< Each FOR, NEXT and jump, in order.
    std::map<std::string, std::vector<std::size_t>> nexts_;
};

} // namespace

void checkLoops(Findings& findings) {
    if (findings.knowsTheFlow()) {
        LoopChecker(findings).run();
    }
}

} // namespace tenprint::listing
