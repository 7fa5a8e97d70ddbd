#include "core/classroom/telling_cases.h"

#include <QCoreApplication>

#include <algorithm>

namespace tenprint::classroom {

namespace {

constexpr std::size_t mostVariations = 80;

struct TellingText {
    Q_DECLARE_TR_FUNCTIONS(Audit)
};

QString nameFor(const Case& testCase) {
    const QString typed = typedIn(testCase).text();
    constexpr int longest = 30;
    return !typed.isEmpty() ? TellingText::tr("Typing %1").arg(typed.left(longest))
                            : TellingText::tr("Run number %1").arg(testCase.runNumber);
}

/// Each case's mildest variation comes before any case's wilder ones.
std::vector<Case> variationsOf(const Assignment& assignment) {
    std::vector<std::pair<std::size_t, Case>> ranked;
    for (const Case& testCase : assignment.cases) {
        for (std::size_t rank = 0; Case & one : assignment.language->grader().variationsOf(testCase, assignment)) {
            one.name = nameFor(one);
            one.hidden = true;
            ranked.emplace_back(rank++, std::move(one));
        }
    }
    std::ranges::stable_sort(ranked, {}, [](const auto& entry) { return entry.first; });
    std::vector<Case> cases;
    for (const auto& [rank, one] : ranked) {
        if (cases.size() < mostVariations && std::ranges::count(cases, one) == 0) {
            cases.push_back(one);
        }
    }
    return cases;
}

/// Writes the checks of a varied case from what the solution did in it.
class CheckFitter {
public:
    explicit CheckFitter(const Assignment& assignment) : grader_(assignment.language->grader()) {
        for (const Case& testCase : assignment.cases) {
            for (const Check& one : testCase.checks) {
                if (asksForPart(one) && !grader_.wantedText(one.argument).isNumber()) {
                    words_ << grader_.wantedText(one.argument).text();
                }
            }
        }
        words_.removeDuplicates();
        // The longest that fits is the answer: NOT PRIME rather than PRIME.
        std::ranges::stable_sort(words_, std::greater(), &QString::size);
    }

    std::vector<Check> checksFor(const Case& testCase, const Attempt& attempt) {
        const Transcript printed = attempt.recorder->transcript();
        std::vector<Check> checks;
        const auto add = [&checks](const Check& one) {
            if (!one.argument.isEmpty() && std::ranges::count(checks, one) == 0) {
                checks.push_back(one);
            }
        };
        for (const Check& one : testCase.checks) {
            if (one.kind == check::outputIs) {
                add({one.kind, printed.own.text()});
            } else if (!asksForPart(one)) {
                add(grader_.fitted(one, *attempt.machine));
            } else if (const QString answer =
                           answerIn(printed.afterReply, grader_.wantedText(one.argument), typedIn(testCase));
                       !answer.isEmpty()) {
                add({check::answer, answer});
                for (const QString& other :
                     one.kind == check::outputHas && words_.contains(answer) ? words_ : QStringList()) {
                    add({check::outputLacks, printed.own.contains(PrintedText(other)) ? QString() : other});
                }
            }
        }
        return checks;
    }

private:
    static bool asksForPart(const Check& one) { return one.kind == check::answer || one.kind == check::outputHas; }

    QString answerIn(const PrintedText& printed, const PrintedText& before, const PrintedText& typed) {
        if (before.isRow() && !printed.lastNumber().isEmpty()) {
            const PrintedText row = printed.lastRow(typed);
            if (printed.endsWithRow(before, typed)) {
                hasWordsInRow_ |= row.countOfNumbers() < before.countOfNumbers();
                return before.text();
            }
            return (hasWordsInRow_ ? printed.onlyNumbers(before.countOfNumbers()) : row).text();
        }
        const PrintedText earlier = printed.numberBeforeRepeatOf(typed);
        repeatsInput_ |= earlier.equals(before);
        const auto word =
            std::ranges::find_if(words_, [&](const QString& one) { return printed.contains(PrintedText(one)); });
        const QString number = (repeatsInput_ && !earlier.isEmpty() ? earlier : printed.lastNumber()).text();
        return word == words_.end() || (before.isNumber() && !number.isEmpty()) ? number : *word;
    }

    const Grader& grader_;
    QStringList words_; ///< That the cases look for.
    // The teacher's own cases come first, and show these habits of the solution.
    bool repeatsInput_ = false;
    bool hasWordsInRow_ = false;
};

bool isUsable(const Case& testCase, const Grader& grader) {
    try {
        qint64 levelCells = 0;
        grader.validate(testCase, levelCells);
        return true;
    } catch (const UserError&) {
        return false;
    }
}

void dropWhatTheSolutionFails(Assignment& assignment, std::size_t firstCase, const Progress& progress) {
    const std::vector<CaseMark> marks = mark(assignment, {assignment.language, assignment.solution, {}}, progress);
    for (std::size_t index = marks.size(); index-- > firstCase;) {
        if (!marks[index].passed()) {
            assignment.cases.erase(assignment.cases.begin() + static_cast<std::ptrdiff_t>(index));
        }
    }
}

/// The cases that read output, each asking for all that the solution prints. Students see them, since nobody could
/// guess those words. There are none where two right programs would differ by chance or by their route.
Assignment withExactOutput(const Assignment& assignment, const Progress& progress) {
    const Grader& grader = assignment.language->grader();
    const Program solution{assignment.language, assignment.solution, {}};
    Assignment exact = assignment;
    exact.cases.clear();
    if (assignment.language->has(Ability::Levels) || grader.usesChance(solution)) {
        return exact;
    }
    grader.prepare(assignment)->run(solution, {.records = true}, progress, [&](const Attempt& attempt) {
        constexpr int longest = 1000;
        Case one = assignment.cases[attempt.caseIndex];
        if (attempt.problem.isEmpty() && std::ranges::any_of(one.checks, readsOutput)) {
            one.name = TellingText::tr("The exact output");
            one.hidden = false;
            one.checks = {{check::outputIs, attempt.recorder->transcript().own.text()}};
            if (one.checks.front().argument.size() <= longest && isUsable(one, grader)) {
                exact.cases.push_back(one);
            }
        }
        return !progress.cancelled();
    });
    dropWhatTheSolutionFails(exact, 0, progress);
    return exact;
}

} // namespace

TellingCases::TellingCases(const Assignment& assignment, const QSet<QString>& used, const Progress& progress)
    : extended_(assignment), ownCases_(assignment.cases.size()), exact_(withExactOutput(assignment, progress)) {
    const Grader& grader = assignment.language->grader();
    const Program solution{assignment.language, assignment.solution, {}};
    Assignment varied = assignment;
    varied.cases = variationsOf(assignment);
    CheckFitter fitter(assignment);
    std::vector<Case> fitted = varied.cases;
    QString firstAnswer;
    grader.prepare(varied)->run(solution, {.records = true, .isBrief = true}, progress, [&](const Attempt& attempt) {
        if (attempt.problem.isEmpty()) {
            fitted[attempt.caseIndex].checks = fitter.checksFor(varied.cases[attempt.caseIndex], attempt);
            firstAnswer =
                attempt.caseIndex == 0 ? attempt.recorder->transcript().afterReply.lastNumber().text() : firstAnswer;
        }
        return !progress.cancelled();
    });
    const auto addWith = [&fitted](const Check& more) {
        Case stricter = fitted.front();
        stricter.checks.push_back(more);
        fitted.push_back(std::move(stricter));
    };
    if (!firstAnswer.isEmpty() && std::ranges::none_of(fitted.front().checks, readsOutput)) {
        addWith({check::answer, firstAnswer});
    }
    // With no input to vary, only the way in which a program gets its result can tell it from a constant.
    if (used.contains(check::anyLoop) && !assignment.language->has(Ability::Levels)) {
        addWith({check::programUses, "loop"});
    }
    std::ranges::copy_if(fitted, std::back_inserter(extended_.cases),
                         [&](const Case& one) { return isUsable(one, grader); });
    dropWhatTheSolutionFails(extended_, ownCases_, progress);
    exactExaminer_.emplace(exact_);
    examiner_.emplace(extended_);
}

std::optional<Case> TellingCases::find(const Program& program, const Progress& progress) const {
    const std::optional<std::size_t> failed = examiner_->firstFailure(program, progress, ownCases_);
    return failed ? std::optional(extended_.cases[*failed]) : std::nullopt;
}

std::optional<Case> TellingCases::findByOutput(const Program& program, const Progress& progress) const {
    const auto failed = exact_.cases.empty() ? std::nullopt : exactExaminer_->firstFailure(program, progress);
    return failed ? std::optional(exact_.cases[*failed]) : std::nullopt;
}

} // namespace tenprint::classroom
