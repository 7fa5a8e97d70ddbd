#include "core/files/user_error.h"
#include "tests/unit/maze/running.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <rapidcheck.h>

namespace tenprint::tests {
namespace {

using debug::Watch;
using testing::ElementsAre;

std::unique_ptr<maze::MazeMachine> pausedAfter(std::uint64_t steps, const Program& program) {
    auto machine = started(program);
    machine->run({.step = steps});
    return machine;
}

/// The steps that write a watch.
std::vector<std::uint64_t> writesOf(const Watch& watch, const Program& program) {
    struct Recorder : debug::Observer {
        bool written(const debug::Write& /*write*/) override {
            steps.push_back(machine->position().step);
            return false;
        }
        const debug::Machine* machine = nullptr;
        std::vector<std::uint64_t> steps;
    } recorder;
    const auto machine = started(program);
    recorder.machine = machine.get();
    recorder.watches = {watch};
    machine->run({}, &recorder);
    return recorder.steps;
}

Program busyProgram() {
    return mazeProgram(
        "IF MAZE.FROM == -1\nlog = [0] * 100\nENDIF\nREPEAT 2\nd = CALL(@pick, log)\nlog[d] += 1\nENDREP\n"
        "PRINT(d)\nMAZE.MOVE(d)",
        {{"pick.maze", "d ~= 4\nIF d == 3\nMAZE.MOVE(1)\nENDIF\nRETURN(d)"}});
}

TEST(MazeMachine, SlicesAndSnapshotsChangeNothing) {
    EXPECT_TRUE(rc::check([] {
        const debug::RunSetup setup{.program = busyProgram(), .seed = *rc::gen::arbitrary<std::uint64_t>()};
        const auto machine = maze::MazeMachine::create(setup);
        debug::Observer observer;
        auto saved = machine->save();
        for (int turn = 0; turn < 12; ++turn) {
            const auto amount = *rc::gen::inRange<std::uint64_t>(0, 100);
            const std::array<debug::Limits, 3> limits{{{.step = machine->position().step + amount},
                                                       {.cycle = machine->position().cycle + amount * 9000},
                                                       {.move = machine->moves() + amount}}};
            machine->run(limits[turn % 3], turn % 2 == 0 ? &observer : nullptr);
            if (amount % 5 == 0) {
                saved = machine->save();
            } else if (amount % 5 == 1) {
                machine->restore(*saved);
            }
        }
        const auto plain = maze::MazeMachine::create(setup);
        plain->run({.step = machine->position().step, .cycle = machine->position().cycle});
        RC_ASSERT(plain->save()->sameStateAs(*machine->save()));
        RC_ASSERT(plain->path() == machine->path() && plain->screen() == machine->screen());
    }));
}

TEST(MazeMachine, SnapshotsShareListsAndLogs) {
    const auto machine = maze::MazeMachine::create(
        {.program = mazeProgram("IF MAZE.FROM == -1\nbig = [0] * 1000000\nENDIF\ni ~= 1000000\nbig[i] = i\n"
                                "PRINT(i)\nd ~= 4\nMAZE.MOVE(d)"),
         .level = {"braided:300x300", {}}});
    machine->run({.move = 99'990});
    machine->save();
    machine->run({.move = 100'000});
    const auto before = machine->save();
    machine->run({.move = 100'010});
    EXPECT_GT(before->bytesBeyond(nullptr), 8'000'000U);
    EXPECT_LT(machine->save()->bytesBeyond(before.get()), 100'000U);
    EXPECT_FALSE(machine->save()->sameStateAs(*before));
}

TEST(MazeMachine, AChangeNeverShowsInACopy) {
    const auto machine = finished(mazeProgram("a = [[1, 2], [70000]]\nb = a\na[0][1] = -3\na[1][0] = 5\na[1] = a\n"
                                              "c = MAZE.CELL\nd = CALL(@m, a[0], 70000)\ne = CALL(@m, 80000)\n"
                                              "IF MAZE.FROM == -1\nfirst = c\nMAZE.MOVE(1)\nENDIF\n"
                                              "PRINT(a, b, first[0], c[0], d, e, b + [b[1]])",
                                              {{"m.maze", "RETURN(CALL.ARGS)"}}));
    EXPECT_EQ(machine->wholeOutput(), "[[1, -3], [[1, -3], [5]]] [[1, 2], [70000]] [0, -1] [1, -1] [[1, -3], 70000] "
                                      "[80000] [[1, 2], [70000], [70000]]\n");
}

TEST(MazeMachine, SaysWhereItIs) {
    const auto machine = pausedAfter(4, busyProgram());
    EXPECT_EQ(machine->spanOf(*machine->statement()), (SourceSpan{"pick.maze", 1, 1, 6}));
    EXPECT_EQ(machine->callDepth(), 1);
    EXPECT_EQ(machine->loopDepth(), 1);
    EXPECT_EQ(machine->stack().front().description, "REPEAT 2");
    EXPECT_EQ(machine->stack().back().description, "d = CALL(@pick, log)");
    EXPECT_EQ(machine->stepLineFrom("main.maze", 3), 4);
    EXPECT_EQ(machine->stepLineFrom("pick.maze", 6), 0);
}

TEST(MazeMachine, ALoopStaysOpenWhileItsHeadIsTestedAgain) {
    const auto machine = started(mazeProgram("n = 2\nWHILE n\nn--\nENDWHILE\nREPEAT 1\nENDREP\nMAZE.MOVE(1)"));
    std::vector<int> depths;
    for (std::uint64_t step = 1; step <= 8; ++step) {
        machine->run({.step = step});
        depths.push_back(machine->loopDepth());
    }
    EXPECT_THAT(depths, ElementsAre(0, 1, 1, 1, 1, 0, 1, 0));
}

TEST(MazeMachine, ShowsTheRunningModulesVariables) {
    const auto machine = pausedAfter(5, busyProgram());
    const std::vector<debug::Variable> variables = machine->variables();
    EXPECT_EQ(variables[0], (debug::Variable{"@pick.d", "1", 1}));
    EXPECT_EQ(variables[1].name, "CALL.ARGS");
    EXPECT_EQ(variables.back(), (debug::Variable{"MAZE.CELLS_VISITED", "[[0, 0]]", {}, 1, true}));
    EXPECT_EQ(machine->elements("CALL.ARGS[0]", 98, 5).back(), (debug::Variable{"CALL.ARGS[0][99]", "0", 0, 0, true}));
    EXPECT_EQ(machine->evaluate("D + log.length + @Pick.d").number, 102);
    EXPECT_EQ(machine->valueOf(machine->variableName({"pick.maze", 1}, "d")).text, "1");
    EXPECT_TRUE(machine->valueOf(machine->variableName({"main.maze", 1}, "d")).failed);
    EXPECT_TRUE(machine->evaluate("log[100]").failed);
    EXPECT_TRUE(machine->evaluate("1 +").failed);
}

TEST(MazeMachine, WatchesSeeEveryWriteAndNoOther) {
    const Program program = mazeProgram("a = [1, 2]\na += [3]\na[0] = 1\nDELETE a[1]\nn = 1\nREPEAT n\nENDREP\n"
                                        "n = CALL(@m)\na[9] = 1",
                                        {{"m.maze", "n = 5\nRETURN(n)"}});
    EXPECT_THAT(writesOf({.name = "A"}, program), ElementsAre(1, 2, 3, 4));
    EXPECT_THAT(writesOf({.name = "a[0]"}, program), ElementsAre(1, 3));
    EXPECT_THAT(writesOf({.name = "a[2]"}, program), ElementsAre(2, 4));
    EXPECT_THAT(writesOf({.name = "n"}, program), ElementsAre(5, 6, 10));
    EXPECT_THAT(writesOf({.name = "@m.n"}, program), ElementsAre(9));
    EXPECT_THAT(writesOf({.name = "MAZE.FROM"}, mazeProgram("MAZE.MOVE(1)")), ElementsAre(1));
}

TEST(MazeMachine, WatchesSeeListStatementsAndOtherModules) {
    const Program program = mazeProgram("a = [1, 2]\na.PUSH(3)\na.QUEUE(0)\nx = a.POP()\na[0], x = CALL(@m)\n"
                                        "a.UNASSIGN\n@m:\n!a@main[2]++\nRETURN(1, 2)");
    EXPECT_THAT(writesOf({.name = "a"}, program), ElementsAre(1, 2, 3, 4, 6, 7, 8));
    EXPECT_THAT(writesOf({.name = "a[0]"}, program), ElementsAre(1, 3, 7, 8));
    EXPECT_THAT(writesOf({.name = "a[2]"}, program), ElementsAre(2, 3, 6, 8));
    EXPECT_THAT(writesOf({.name = "a[3]"}, program), ElementsAre(3, 4));
    EXPECT_THAT(writesOf({.name = "x"}, program), ElementsAre(4, 7));
}

TEST(MazeMachine, KnowsTheModulesOfOneFileApart) {
    const auto machine =
        pausedAfter(3, mazeProgram("n = 1\nCALL(@m, 5, [6])\n\n@m:\nn = CALL.ARGS[0]\nPRINT(!n@main)"));
    EXPECT_EQ(machine->program().files.size(), 1U);
    EXPECT_EQ(machine->stack().back().description, "CALL(@m, 5, [6])");
    EXPECT_EQ(machine->stepLineFrom("main.maze", 3), 5);
    EXPECT_EQ(machine->variableName({"main.maze", 1}, "n"), "n");
    EXPECT_EQ(machine->variableName({"main.maze", 5}, "n"), "@m.n");
    EXPECT_EQ(machine->variableName({"main.maze", 6}, "!n@main"), "n");
    EXPECT_EQ(machine->variables()[1], (debug::Variable{"@main.n", "1", 1}));
    EXPECT_EQ(machine->evaluate("[n, !n@main, CALL.ARGS]").text, "[5, 1, [5, [6]]]");
}

TEST(MazeMachine, CellWatchesFollowTheWalker) {
    const Program east = mazeProgram("MAZE.MOVE(1)");
    const int secondCell = *started(east)->walker()->screenCell + 2;
    EXPECT_THAT(writesOf({.kind = Watch::Kind::Cell, .index = secondCell}, east), ElementsAre(1, 2));
    EXPECT_THAT(writesOf({.kind = Watch::Kind::Color, .index = secondCell + 2}, east), ElementsAre(2, 3));
}

TEST(MazeMachine, UnfoldsWithTheRunsValues) {
    const auto unfolded = [](const QString& line) {
        return pausedAfter(1, mazeProgram("x = [5, 6]\n" + line))->unfold();
    };
    EXPECT_THAT(unfolded("y = (MAZE.FROM+2)%4 # turn"),
                ElementsAre("y = (MAZE.FROM+2)%4", "y = (-1+2)%4", "y = 1%4", "y = 1"));
    EXPECT_THAT(unfolded("PRINT(\"a\", 1 > 2 AND no)"),
                ElementsAre("PRINT(\"a\", 1 > 2 AND no)", "PRINT(\"a\", 0 AND no)", "PRINT(\"a\", 0)"));
    EXPECT_THAT(unfolded("x[2 - 1]++"), ElementsAre("x[2 - 1]++", "x[1]++", "x[1] = 7"));
    EXPECT_THAT(unfolded("d ~= 2 * 2"), ElementsAre("d ~= 2 * 2", "d ~= 4", "d = 1"));
    EXPECT_THAT(unfolded("y = x[2] + 1"), ElementsAre("y = x[2] + 1", "y = [5, 6][2] + 1"));
    EXPECT_THAT(unfolded("x.PUSH(1 + 1, 0)"), ElementsAre("x.PUSH(1 + 1, 0)", "x.PUSH(2, 0)", "x = [2, 5, 6]"));
    EXPECT_THAT(unfolded("y = x.POP(1 - 1)"), ElementsAre("y = x.POP(1 - 1)", "y = x.POP(0)", "y = 5"));
    EXPECT_EQ(unfolded("IF x[0] > 5\nENDIF").last(), u"— 0 means false, so the lines inside are skipped.");
    EXPECT_EQ(unfolded("WHILE x[0]\nENDWHILE").last(), u"— Anything but 0 means true, so the lines inside run.");
    EXPECT_THAT(unfolded("x[0]~~"), ElementsAre("x[0]~~", "x[0] = -6"));
    EXPECT_THAT(unfolded("y = no IS LIST"), ElementsAre("y = no IS LIST", "y = 0"));
}

TEST(MazeMachine, VariablesCanBeChanged) {
    const auto machine = pausedAfter(1, mazeProgram("x = [1, [2]]\nPRINT(x, y)"));
    machine->apply(debug::SetVariable{"x[1][0]", "x[0] + 8"});
    machine->apply(debug::SetVariable{"y", "[]"});
    const auto before = machine->save();
    for (const debug::Input& input :
         std::vector<debug::Input>{debug::SetVariable{"x[2]", "1"}, debug::SetVariable{"MAZE.FROM", "1"},
                                   debug::SetVariable{"z", "1"}, debug::SetVariable{"y", "[0] * 10000000"},
                                   debug::TypeKey{65}, debug::SetCell{}, debug::ReplaceProgram{mazeProgram("IF")}}) {
        EXPECT_THROW(machine->apply(input), UserError);
    }
    EXPECT_TRUE(machine->save()->sameStateAs(*before));
    machine->run({});
    EXPECT_EQ(machine->wholeOutput(), "[1, [9]] []\n");
}

TEST(MazeMachine, AChangedProgramGoesOnInsideItsLoopsAndCalls) {
    const QString main = "total = 0\nREPEAT 3\nCALL(@m, total)\ntotal++\nENDREP";
    const auto machine = pausedAfter(7, mazeProgram(main, {{"m.maze", "PRINT(CALL.ARGS)"}}));
    machine->apply(debug::ReplaceProgram{mazeProgram("extra = 1\n" + main, {{"m.maze", "PRINT(\"new\", CALL.ARGS)"}})});
    machine->run({});
    EXPECT_EQ(machine->wholeOutput(), "[0]\nnew [1]\nnew [2]\n");
}

TEST(MazeMachine, SeesACircleOnlyWhenTheWholeStateComesAgain) {
    const auto after = [](const QString& text) {
        auto machine = started(mazeProgram("IF MAZE.FROM == -1\nn = [0]\nENDIF\n" + text +
                                           "\nIF MAZE.FROM == 3\nMAZE.MOVE(3)\nENDIF\nMAZE.MOVE(1)"));
        machine->run({.move = 500});
        return machine->circle();
    };
    EXPECT_EQ(after("")->length, 2U);
    EXPECT_EQ(after("n[0] = (n[0] + 1) % 25")->length, 50U);
    EXPECT_FALSE(after("n[0]++"));
    EXPECT_FALSE(after("r ~= 1"));
}

TEST(MazeMachine, SaysThatAMoveRestartedTheProgram) {
    const auto machine = pausedAfter(2, mazeProgram("x = 1\nMAZE.MOVE(0)"));
    EXPECT_EQ(machine->restartedBy()->line, 2);
    EXPECT_TRUE(machine->walker()->bumped);
    EXPECT_EQ(machine->position().cycle, maze::cyclesPerMove + 2);
    machine->run({.step = 3});
    EXPECT_FALSE(machine->restartedBy());
}

TEST(MazeMachine, TheOutcomeGivesTheCountsAndTheShortestRoute) {
    const auto machine =
        finished(mazeProgram("IF MAZE.FROM == -1\nn = 0\nENDIF\nn++\nPRINT(\"ä\", n)\nMAZE.MOVE(n <> 2)"));
    EXPECT_EQ(machine->outcome().message, "Solved! Moves: 5. Bumps: 1. Shortest route: 4.");
    EXPECT_EQ(machine->path(1, 2), "nE");
    EXPECT_EQ(machine->output(4), "ä 5\n");
}

TEST(MazeMachine, TheScreenKeepsTheWalkerInSight) {
    for (const char* level : {"braided:90x70", "tenprint:90x70"}) {
        const auto machine =
            maze::MazeMachine::create({.program = mazeProgram("d ~= 4\nMAZE.MOVE(d)"), .level = {level, {}}});
        for (std::uint64_t move = 1; move < 100'000; move += 997) {
            machine->run({.move = move});
            const int cell = *machine->walker()->screenCell;
            ASSERT_TRUE(cell >= debug::Screen::columns && cell < debug::Screen::cells - debug::Screen::columns);
            EXPECT_EQ(machine->screen().colors[cell], 1);
        }
    }
}

} // namespace
} // namespace tenprint::tests
