#include "core/languages/maze/maze_runner.h"

#include "core/defeat/search.h"
#include "core/defeat/walk.h"
#include "core/languages/maze/maze_verdict.h"
#include "core/languages/maze/remembered_search.h"
#include "core/maze/words.h"

#include <bit>

namespace tenprint::maze {

namespace {

using classroom::Case;
using debug::Outcome;
using defeat::mostWork;
using std::uint64_t;

/// For the runs after one has used that up, so that a slow program still earns its easy cases.
constexpr uint64_t briefWork = mostWork / 50;
/// For a case that has no solution to take a limit from.
constexpr int usualMoves = 10'000;
/// Cases usually have run numbers that follow each other, and the repeats of a level must not meet those.
constexpr uint64_t seedsBetweenRepeats = 1000;

/// Generated mazes have so few junctions that a walker which merely never turns back gets out quickly more often than
/// not.
constexpr int usualTries = 30;

/// The moves that it takes to walk every passage both ways, and twice that if there are doors. A solution may be lucky,
/// and this leaves room for any walker that searches in an orderly way.
std::uint64_t fullSearchOf(const Level& level) {
    std::uint64_t sides = 0;
    bool hasDoors = false;
    for (int index = 0; index < level.width() * level.height(); ++index) {
        sides += std::popcount(level.openSides(level.cellAt(index)));
        hasDoors |= level.door(level.cellAt(index)).has_value();
    }
    return hasDoors ? 2 * sides : sides;
}

/// The most for any of the mazes.
std::uint64_t fullSearchOf(const MazeFamily& family) {
    const auto passages = static_cast<std::uint64_t>(family.upTo.width()) * family.upTo.height() - 1;
    return family.kind == MazeKind::Looped ? fullSearchOf(Level(LevelKind::Walls, family.upTo))
                                           : passages * (family.kind == MazeKind::Keyed ? 4 : 2);
}

std::optional<MazeFamily> familyOf(const SourceFile& level) {
    return level.text.isEmpty() ? MazeFamily::named(level.name) : std::nullopt;
}

/// Nothing if it was drawn, or is made of diagonals.
std::optional<MazeKind> kindOfGenerated(const SourceFile& level) {
    const QString generator = level.name.section(':', 0, 0).toLower();
    const qsizetype kind = mazeKindNames().indexOf(generator == "braided" ? "looped" : generator);
    return kind < 0 || !level.text.isEmpty() ? std::nullopt : std::optional(static_cast<MazeKind>(kind));
}

defeat::Search searchWithin(const Case& testCase, const MazeFamily& mazes) {
    return {.mazes = mazes, .maxMoves = static_cast<std::uint64_t>(*testCase.maxMoves), .maxBumps = testCase.maxBumps};
}

} // namespace

MazeRunner::MazeRunner(const classroom::Assignment& assignment) : cases_(assignment.cases) {
    for (std::size_t index = 0; index < cases_.size(); ++index) {
        const std::vector<SourceFile>& levels = cases_[index].levels;
        for (auto level = levels.begin(); level != levels.end(); ++level) {
            const auto repeats = std::count(levels.begin(), level, *level);
            const std::uint64_t seed = cases_[index].runNumber + repeats * seedsBetweenRepeats;
            trials_.push_back(
                {index, *level,
                 repeats == 0 ? level->name : QString("%1 (%2)").arg(level->name, QString::number(repeats + 1)), seed,
                 std::make_shared<const Level>(loadLevel(*level, seed))});
        }
    }
    if (!assignment.solution.empty()) {
        takeLimitsFrom({assignment.language, assignment.solution, {}});
    }
    for (Case& testCase : cases_) {
        testCase.maxMoves = testCase.maxMoves.value_or(usualMoves);
    }
}

std::optional<MazeRunner::Needs> MazeRunner::needsOf(const Program& source, const SharedProgram& solution,
                                                     const Trial& trial, int tries) {
    if (const std::optional<MazeFamily> family = familyOf(trial.source)) {
        const defeat::Finding finding = rememberedSearch(source, solution, {.mazes = *family}, Progress());
        return finding.defeat ? std::nullopt
                              : std::optional<Needs>({finding.mostMoves, finding.mostBumps, fullSearchOf(*family)});
    }
    Needs needs{.fullSearch = fullSearchOf(*trial.level)};
    for (int tried = 0; tried < (defeat::usesChance(*solution) ? tries : 1); ++tried) {
        const auto machine =
            MazeMachine::create(solution, trial.level, {.seed = trial.seed + tried, .maxMoves = defaultMaxMoves});
        defeat::walk(*machine, {}, [] { return false; });
        if (machine->outcomeKind() != Outcome::Kind::Solved) {
            return std::nullopt;
        }
        needs.moves = std::max(needs.moves, machine->moves());
        needs.bumps = std::max(needs.bumps, machine->bumps());
    }
    return needs;
}

void MazeRunner::takeLimitsFrom(const Program& solution) {
    constexpr std::uint64_t spareBumps = 10;
    const auto compiled = compile(solution);
    // Where the solution uses chance, a right walker may be less lucky.
    const std::uint64_t margin = defeat::usesChance(*compiled) ? 3 : 2;
    std::vector<Case> limited = cases_;
    std::vector<bool> hasFailed(cases_.size());
    const auto raise = [](std::optional<int>& limit, std::uint64_t least) {
        limit = std::max(limit.value_or(0), static_cast<int>(std::min<std::uint64_t>(least, Case::mostMoves)));
    };
    for (const Trial& trial : trials_) {
        const Case& given = cases_[trial.caseIndex];
        Case& wanted = limited[trial.caseIndex];
        wanted.tries = given.maxMoves ? given.tries : given.tries.value_or(usualTries);
        // A teacher who sets the moves has said how well the walker must do.
        if (given.maxMoves || hasFailed[trial.caseIndex]) {
            continue;
        }
        const std::optional<Needs> needs = needsOf(solution, compiled, trial, *wanted.tries);
        hasFailed[trial.caseIndex] = !needs;
        if (needs) {
            raise(wanted.maxMoves, std::max(margin * needs->moves, needs->fullSearch));
            if (!given.maxBumps) {
                raise(wanted.maxBumps, margin * needs->bumps + spareBumps);
            }
        }
    }
    for (std::size_t index = 0; index < cases_.size(); ++index) {
        if (!hasFailed[index]) {
            cases_[index] = limited[index];
        }
    }
}

/// One program's way through the trials.
class MazeRunner::Exam {
public:
    struct Run {
        classroom::Attempt attempt;
        std::unique_ptr<MazeMachine> machine;
        std::unique_ptr<classroom::Recorder> recorder;
    };

    Exam(const Program& program, classroom::Effort effort, const Progress& progress)
        : program_(program),
          compiled_(compile(program)),
          effort_(effort),
          progress_(progress),
          work_(effort.isBrief ? briefWork : mostWork) {}

    Run runOn(const Trial& trial, const Case& testCase) {
        const std::optional<MazeFamily> family = familyOf(trial.source);
        return family ? runOnAll(trial, *family, testCase) : runOnOne(trial, testCase, testCase.tries.value_or(1));
    }

    /// A run that fails in a smaller maze of a generated level's kind, under the same limits.
    std::optional<Run> failureSmallerThan(const Trial& trial, const Case& testCase) {
        const std::optional<MazeKind> kind = kindOfGenerated(trial.source);
        if (!kind || errorOf(*compiled_)) {
            return std::nullopt;
        }
        defeat::Search search =
            searchWithin(testCase, {*kind, trial.level->size().boundedTo(defeat::usualLargestSize)});
        // No generated level has its exit on an island, so the task may not ask for that.
        search.keepsExitInCorner = true;
        const defeat::Finding finding = rememberedSearch(program_, compiled_, search, progress_);
        if (!finding.defeat || finding.defeat->level.size() == trial.level->size()) {
            return std::nullopt;
        }
        return runOnDefeat(trial, finding, testCase);
    }

private:
    Run runOnOne(const Trial& trial, const Case& testCase, int tries) {
        Run run{{.caseIndex = trial.caseIndex,
                 .setup = {.program = program_, .level = trial.source, .maxMoves = testCase.maxMoves},
                 .level = trial.name}};
        classroom::Attempt& attempt = run.attempt;
        std::optional<WalkVerdict> verdict;
        int tried = 0;
        do {
            attempt.setup.seed = trial.seed + tried;
            run.machine = MazeMachine::create(compiled_, trial.level,
                                              {.seed = *attempt.setup.seed, .maxMoves = testCase.maxMoves});
            run.recorder = program_.language->grader().record(*run.machine);
            run.recorder->start();
            if (!defeat::walk(
                    *run.machine, {work_, testCase.maxBumps}, [this] { return progress_.cancelled(); },
                    effort_.records ? run.recorder.get() : nullptr)) {
                work_ = briefWork;
            }
            verdict = verdictOnWalk(*run.machine, testCase.maxBumps);
        } while (++tried < tries && !verdict && defeat::usesChance(*compiled_));
        if (tried > 1) {
            // The run number no longer makes this level.
            attempt.setup.level.text = writeLevel(*trial.level);
        }
        if (verdict) {
            attempt.problem = verdict->message;
            attempt.problem += tried > 1 ? ' ' + Words::tr("It gets out only when it is lucky.") : QString();
        }
        if (verdict && verdict->wrongMove && !effort_.isBrief && !progress_.cancelled()) {
            attempt.wentWrongAt = positionBeforeMove(
                *MazeMachine::create(compiled_, trial.level, {.seed = *attempt.setup.seed}), *verdict->wrongMove);
        }
        attempt.machine = run.machine.get();
        attempt.recorder = run.recorder.get();
        return run;
    }

    Run runOnAll(const Trial& trial, const MazeFamily& family, const Case& testCase) {
        const defeat::Finding finding =
            rememberedSearch(program_, compiled_, searchWithin(testCase, family), progress_);
        std::optional<Run> defeated =
            finding.defeat ? std::optional(runOnDefeat(trial, finding, testCase)) : std::nullopt;
        if (defeated && defeated->machine->moves() > 0) {
            return std::move(*defeated);
        }
        // The case's checks need a run to look at. This is one of those that the search has made.
        const auto example = std::make_shared<const Level>(loadLevel(trial.source, 1));
        Run run = runOnOne({trial.caseIndex, trial.source, trial.name, 1, example}, testCase, 1);
        if (defeated) {
            // A walker that cannot set off in this maze either was not beaten by the small one.
            return std::move(run.machine->moves() == 0 ? run : *defeated);
        }
        if (!finding.triedAllSmaller) {
            run.attempt.problem = Words::tr("The program takes too long to be tried on them all.");
        }
        return run;
    }

    Run runOnDefeat(const Trial& trial, const defeat::Finding& finding, const Case& testCase) {
        const auto level = std::make_shared<const Level>(finding.defeat->level);
        Run run = runOnOne(
            {trial.caseIndex, {level->name, writeLevel(*level)}, level->name, finding.defeat->runNumber, level},
            testCase, 1);
        if (finding.triedAllSmaller && !errorOf(*compiled_)) {
            run.attempt.problem += ' ' + Words::tr("This is the smallest maze that beats your program.");
        }
        return run;
    }

    const Program& program_;
    SharedProgram compiled_;
    classroom::Effort effort_;
    const Progress& progress_;
    std::uint64_t work_;
};

void MazeRunner::run(const Program& program, classroom::Effort effort, const Progress& progress,
                     const Take& take) const {
    Exam exam(program, effort, progress);
    bool maySimplify = effort.simplifies;
    for (const Trial& trial : trials_) {
        if (trial.caseIndex < effort.firstCase) {
            continue;
        }
        const Case& testCase = cases_[trial.caseIndex];
        const Exam::Run run = exam.runOn(trial, testCase);
        const bool simplifies =
            !run.attempt.problem.isEmpty() && run.machine->moves() > 0 && std::exchange(maySimplify, false);
        const std::optional<Exam::Run> smaller = simplifies ? exam.failureSmallerThan(trial, testCase) : std::nullopt;
        classroom::Attempt attempt = smaller ? smaller->attempt : run.attempt;
        // Which keywords ran decides marks, and those stay the same.
        attempt.recorder = run.recorder.get();
        if (!take(attempt)) {
            return;
        }
    }
}

} // namespace tenprint::maze
