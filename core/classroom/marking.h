#pragma once

#include "core/classroom/grader.h"

namespace tenprint::classroom {

/// What the debugger needs to show where a case went wrong.
struct FailedRun {
    debug::RunSetup setup;
    debug::Position position;
    std::optional<debug::Watch> culprit;                ///< Its last write before `position` is the very moment.
    bool isBeforeMistake = false;                       ///< The next step is the first that goes wrong.
    QRect wantedCells = {};                             ///< As in Failure.
    std::optional<SourceSpan> wrongText = std::nullopt; ///< Likewise.
};

struct CaseMark {
    /// The share of the case's checks and levels that were right, times its points.
    double points = 0;
    QStringList failures; ///< Translated plain text; empty if the case passed.
    std::optional<FailedRun> run;
    bool lacksOnlyKeywords = false;

    bool passed() const { return failures.isEmpty(); }
};

/// Tries programs on an assignment's cases, whose levels it makes only once. Any number of threads may share it.
class Examiner {
public:
    /// The assignment must outlive it. Throws UserError if a level cannot be used, or a check can never hold.
    explicit Examiner(const Assignment& assignment);

    /// A mark for each case. It never throws, and a program that does not end fails. Once cancelled, it returns quickly
    /// with marks that mean nothing.
    std::vector<CaseMark> mark(const Program& program, const Progress& progress) const;

    /// The same marks, but the first run that fails is shown in the smallest world in which it does.
    std::vector<CaseMark> markAndSimplify(const Program& program, const Progress& progress) const;

    /// The first case from `firstCase` on that it fails. It gives up early on a program that is very slow.
    std::optional<std::size_t> firstFailure(const Program& program, const Progress& progress,
                                            std::size_t firstCase = 0) const;
    const Runner& runner() const { return *runner_; }

private:
    struct Rubric {
        std::vector<Judge> judges;
        QStringList keywords; ///< That the program must use.
        std::vector<PrintedText> otherAnswers;
        bool readsOutput = false;
    };
    struct Tally;

    std::vector<CaseMark> mark(const Program& program, Effort effort, const Progress& progress) const;
    QString problemInWords(const Attempt& attempt) const;
    void judge(const Attempt& attempt, Tally& tally) const;

    const Assignment& assignment_;
    std::unique_ptr<Runner> runner_;
    std::vector<Rubric> rubrics_; ///< For each case.
    bool readsOutput_ = false;
    bool wantsKeywords_ = false;
};

/// The same, for one program.
std::vector<CaseMark> mark(const Assignment& assignment, const Program& program, const Progress& progress);

} // namespace tenprint::classroom
