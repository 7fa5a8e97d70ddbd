#include "core/classroom/audit.h"

#include "core/classroom/slips.h"
#include "core/classroom/telling_cases.h"
#include "core/jobs/threads.h"

#include <QCoreApplication>

namespace tenprint::classroom {

namespace {

constexpr std::size_t mostSlips = 150;

struct AuditText {
    Q_DECLARE_TR_FUNCTIONS(Audit)
};

std::vector<WrongProgram> wrongProgramsFor(const Assignment& assignment, const QSet<QString>& used) {
    std::vector<WrongProgram> programs;
    if (!assignment.starter.empty()) {
        programs.push_back(
            {WrongProgram::Kind::Starter, AuditText::tr("The starter"), {assignment.language, assignment.starter, {}}});
    }
    std::ranges::move(assignment.language->grader().ignorantPrograms(assignment, used), std::back_inserter(programs));
    std::ranges::move(slipsOf(assignment, mostSlips), std::back_inserter(programs));
    return programs;
}

} // namespace

bool Audit::solutionPasses() const {
    return std::ranges::all_of(solutionMarks, &CaseMark::passed);
}

bool Audit::isWeak() const {
    return std::ranges::any_of(survivors, &Survivor::isSerious);
}

QString Audit::summary() const {
    if (const auto failed = std::ranges::find_if_not(solutionMarks, &CaseMark::passed); failed != solutionMarks.end()) {
        return AuditText::tr("Your solution fails case %1: %2")
            .arg(QString::number(failed - solutionMarks.begin() + 1), failed->failures.first());
    }
    const auto serious = static_cast<int>(std::ranges::count_if(survivors, &Survivor::isSerious));
    const auto told = static_cast<int>(std::ranges::count_if(
        survivors, [](const Survivor& one) { return one.tellingCase && !one.onlyPrintsOtherwise; }));
    const auto otherwise = static_cast<int>(std::ranges::count_if(survivors, &Survivor::onlyPrintsOtherwise));
    return AuditText::tr("Your solution passes every case.") + ' ' +
           (serious > 0
                ? AuditText::tr("But the cases are too weak: %n program(s) without the idea would get full marks too.",
                                nullptr, serious)
            : told > 0
                ? AuditText::tr("So would %n version(s) of it with a slip that another case can catch.", nullptr, told)
            : otherwise > 0 ? AuditText::tr("So would %n version(s) of it with a slip that changes what is printed.",
                                            nullptr, otherwise)
            : survivors.empty()
                ? AuditText::tr("All %n wrong program(s) that were tried lost marks.", nullptr, tried)
                : AuditText::tr(
                      "Of the %n wrong program(s) that were tried, only changes that may be harmless got full marks.",
                      nullptr, tried));
}

Audit audit(const Assignment& assignment, Progress& progress) {
    if (assignment.solution.empty() || assignment.cases.empty()) {
        throw UserError(AuditText::tr("To try the cases, the assignment needs your solution and at least one case."));
    }
    const Program solution{assignment.language, assignment.solution, {}};
    const Examiner examiner(assignment);
    Audit result{examiner.mark(solution, progress)};
    if (!result.solutionPasses()) {
        return result;
    }
    const std::vector<Case> limited = examiner.runner().casesWithLimits();
    for (std::size_t index = 0; index < limited.size(); ++index) {
        if (!assignment.cases[index].maxMoves && limited[index].maxBumps) {
            result.limits << AuditText::tr("Case %1 allows %2 moves and %3 bumps on each level.")
                                 .arg(index + 1)
                                 .arg(*limited[index].maxMoves)
                                 .arg(*limited[index].maxBumps);
        }
    }
    QSet<QString> used;
    examiner.runner().run(solution, {.records = true}, progress, [&](const Attempt& attempt) {
        used += attempt.recorder->keywordsThatRan();
        return true;
    });
    const std::vector<WrongProgram> programs = wrongProgramsFor(assignment, used);
    result.tried = static_cast<int>(programs.size());
    const TellingCases cases(assignment, used, progress);
    std::atomic<int> finished = 0;
    std::vector<std::optional<Survivor>> survivors(programs.size());
    std::ranges::transform(programs, survivors.begin(), [](const WrongProgram& wrong) { return Survivor{wrong}; });
    forEachOnThreads(survivors, [&](std::optional<Survivor>& one) {
        if (progress.cancelled() || examiner.firstFailure(one->wrong.program, progress)) {
            one.reset();
        } else {
            one->tellingCase = cases.find(one->wrong.program, progress);
            if (!one->tellingCase && one->wrong.kind != WrongProgram::Kind::Shortcut) {
                one->tellingCase = cases.findByOutput(one->wrong.program, progress);
                one->onlyPrintsOtherwise = one->tellingCase.has_value();
            }
        }
        progress.report(++finished / static_cast<double>(programs.size()));
    });
    for (const std::optional<Survivor>& one : survivors) {
        if (one && (one->tellingCase || one->wrong.kind != WrongProgram::Kind::Shortcut)) {
            result.survivors.push_back(*one);
        }
    }
    std::ranges::stable_sort(result.survivors, {}, [](const Survivor& one) {
        return std::tuple(!one.isSerious(), !one.tellingCase, one.onlyPrintsOtherwise);
    });
    return result;
}

} // namespace tenprint::classroom
