#pragma once

#include "core/classroom/recorder.h"
#include "core/debug/run_setup.h"
#include "core/jobs/progress.h"
#include "core/language/language.h"

namespace tenprint::classroom {

/// One run of a program, where its case has stopped it.
struct Attempt {
    std::size_t caseIndex = 0;
    debug::RunSetup setup;
    Recorder* recorder = nullptr; ///< Null, like the machine, if the run could not start.
    const debug::Machine* machine = nullptr;
    QString level;   ///< Its name for messages, if the run is to solve one.
    QString problem; ///< What kept the run from stopping as the case wants, if anything.
    std::optional<debug::Position>
        wentWrongAt; ///< Just before the step that began it, if that is not where it stopped.
};

/// How to go about a program's runs.
struct Effort {
    bool records = false; ///< Otherwise the recorders see no steps, which is quicker.
    bool isBrief = false; ///< Give up early on a program that is very slow.
    std::size_t firstCase = 0;
    bool simplifies = false; ///< Replace the first run that fails by the simplest that fails too.
};

/// Runs programs on an assignment's cases. Any number of threads may share it.
class Runner {
public:
    /// Returning false skips the remaining runs.
    using Take = std::function<bool(const Attempt&)>;

    virtual ~Runner() = default;

    /// Gives each case at least one attempt, in their order. No result depends on the computer's speed.
    virtual void run(const Program& program, Effort effort, const Progress& progress, const Take& take) const = 0;
    /// The cases, with every limit that they leave to the solution filled in.
    virtual std::vector<Case> casesWithLimits() const = 0;
};

/// A program that should not get full marks.
struct WrongProgram {
    enum class Kind {
        Starter,
        Ignorant, ///< It knows nothing of the task.
        Shortcut, ///< Like that, but there are tasks for which it is right.
        Slip,     ///< The solution with one small change.
    };

    Kind kind = Kind::Slip;
    QString description; ///< A translated sentence.
    Program program;
};

/// The words of a language whose values a reader cannot work out from the program and its variables.
struct HiddenSources {
    QStringList chance;
    QStringList lookups; ///< They read what the screen may show.
};

/// What a language brings to grading. As it stands it suits any language whose machine keeps its output.
/// It holds no state.
class Grader {
public:
    virtual ~Grader() = default;

    /// What a new assignment begins with.
    virtual Case firstCase() const { return {.checks = {{check::answer, {}}}}; }
    /// The default comes first.
    virtual std::vector<CheckKind> checkKinds() const;
    /// Throws UserError if it is unknown.
    CheckKind kindOf(const Check& one) const;
    /// Throws UserError also if the argument does not fit.
    Judge judgeFor(const Check& one) const { return kindOf(one).prepare(one.argument.trimmed()); }
    /// A teacher's text as a program would print it. Throws UserError, also if nothing is left of it.
    PrintedText wantedText(const QString& argument) const;
    /// The argument of `program uses` as recorders name it. Throws UserError.
    QString keywordFor(const QString& argument) const;
    /// Throws UserError if the case could not be run, or passed. It adds the size of its levels to `levelCells`.
    virtual void validate(const Case& testCase, qint64& levelCells) const;

    /// The assignment must outlive the result. Throws UserError if a level cannot be used.
    virtual std::unique_ptr<Runner> prepare(const Assignment& assignment) const;
    virtual std::unique_ptr<Recorder> record(debug::Machine& machine) const;
    /// These two throw UserError.
    virtual QByteArray keysOf(const Case& /*testCase*/) const { return {}; }
    virtual debug::StatementId firstStatementOf(const Program& program, int line) const;

    /// Those that know nothing, without any of the solution's own kind. `used` has the keywords that it ran.
    virtual std::vector<WrongProgram> ignorantPrograms(const Assignment& assignment, const QSet<QString>& used) const;
    /// Whether the run number can make a difference to it, apart from its level.
    virtual bool usesChance(const Program& /*program*/) const { return true; }
    virtual HiddenSources hiddenSources() const { return {}; }
    /// What a slip may put in the place of a keyword or an operator, which is given in capitals.
    virtual QStringList slipsFor(const QString& word) const;
    /// Cases like this one, the mildest changes first. The audit mends their checks.
    virtual std::vector<Case> variationsOf(const Case& testCase, const Assignment& assignment) const;
    /// A check of one of the language's own kinds, made to fit what a right program has done.
    virtual Check fitted(const Check& one, const debug::Machine& /*machine*/) const { return one; }

protected:
    virtual QString asPrinted(const QString& argument) const { return argument; }
    /// For a word in capitals other than check::anyLoop. Throws UserError if no statement that runs can have it.
    virtual QString spelledKeyword(const QString& word) const { return word; }
};

} // namespace tenprint::classroom
