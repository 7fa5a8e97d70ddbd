#include "core/classroom/assignment_file.h"
#include "core/classroom/audit.h"
#include "core/maze/maze_machine.h"
#include "tests/unit/defeat/walkers.h"

#include <gmock/gmock.h>

namespace tenprint::classroom {

using testing::HasSubstr;
using tests::depthFirst;
using tests::failingIf;
using tests::walker;
using tests::wallFollower;

namespace {

Assignment taskWith(const QString& settings, const QString& solution = {}) {
    return parseAssignment({"a", "tenprint: 2\nlanguage: maze\n=== case ===\n" + settings + '\n' +
                                     (solution.isEmpty() ? "" : "=== solution ===\n" + solution)});
}

CaseMark checkOf(const Assignment& task, const QString& text) {
    return Examiner(task).markAndSimplify(walker(text), Progress()).front();
}

/// Replays it, and makes sure that it fails.
QSize sizeOfFailure(const CaseMark& mark) {
    const auto machine = maze::MazeMachine::create(mark.run->setup);
    machine->run({});
    EXPECT_NE(machine->outcomeKind(), debug::Outcome::Kind::Solved);
    return machine->level()->size();
}

} // namespace

TEST(EveryMazeCase, PassesOnlyAWalkerThatSolvesThemAll) {
    const Assignment task = taskWith("points: 2\nlevel: every perfect up to 3x3\nlevel: Every Looped Maze up to 3 × 3");
    EXPECT_EQ(mark(task, walker(depthFirst()), Progress()).front().points, 2);
    const CaseMark follower = mark(task, walker(wallFollower()), Progress()).front();
    EXPECT_EQ(follower.points, 1);
    EXPECT_EQ(sizeOfFailure(follower), QSize(3, 3));
    EXPECT_EQ(parseAssignment({"b", writeAssignment(task)}), task);
}

TEST(EveryMazeCase, TakesItsLimitsFromTheSolutionsWorstMaze) {
    const Assignment task = taskWith("level: every perfect up to 3x3\nprogram uses: loop", wallFollower());
    EXPECT_EQ(task.forStudents().cases.front().maxMoves, 2 * 12);
    EXPECT_TRUE(checkOf(task.forStudents(), depthFirst()).passed());
    Progress progress;
    const Audit result = audit(task, progress);
    EXPECT_TRUE(result.solutionPasses());
    EXPECT_FALSE(result.isWeak());
}

TEST(EveryMazeCase, GoesByAnEarlierSearchOnlyIfThatWasWholeAndTheSame) {
    const Program program = walker(wallFollower() + "\n# In no other test.\n");
    const Assignment task = taskWith("level: every perfect up to 3x3\nmax moves: 12");
    Progress cancelled;
    cancelled.cancel();
    mark(task, program, cancelled);
    EXPECT_TRUE(mark(task, program, Progress()).front().passed());
    EXPECT_TRUE(mark(task, program, Progress()).front().passed());
    EXPECT_FALSE(mark(taskWith("level: every perfect up to 3x3\nmax moves: 11"), program, Progress()).front().passed());
}

TEST(EveryMazeCase, IsRefusedIfItIsMisspeltOrOfTheWrongSize) {
    for (const char* level :
         {"every maze", "every round up to 3x3", "every perfect up to 5x5", "every looped up to 4x4",
          "every keyed up to 2x1", "every perfect up to 1x1", "every perfect up to 99999x99999"}) {
        EXPECT_THROW(taskWith(QString("level: ") + level), UserError) << level;
    }
    EXPECT_NO_THROW(taskWith("level: every way\n=== level: every way ===\n+-+-+\n|S E|\n+-+-+"));
}

TEST(Check, ShowsTheSmallestMazeThatFailsAndGivesTheSameMarks) {
    const Assignment task = taskWith("level: perfect:30x30\nlevel: perfect:2x2\nmax moves: 2000");
    const QString wrong = failingIf("MAZE.CELLS_VISITED.LENGTH == 5");
    const CaseMark graded = mark(task, walker(wrong), Progress()).front();
    const CaseMark checked = checkOf(task, wrong);
    EXPECT_EQ(sizeOfFailure(graded), QSize(30, 30));
    EXPECT_EQ(sizeOfFailure(checked), QSize(3, 2));
    EXPECT_THAT(checked.failures.first().toStdString(), HasSubstr("smallest maze"));
    EXPECT_EQ(checked.points, graded.points);
}

TEST(Check, ShowsNoMazeThatTheTaskDoesNotAskFor) {
    const CaseMark checked = checkOf(taskWith("level: braided:60x3"), failingIf("MAZE.CELL_CURRENT[0] == 50"));
    EXPECT_EQ(sizeOfFailure(checked), QSize(60, 3));
}

} // namespace tenprint::classroom
