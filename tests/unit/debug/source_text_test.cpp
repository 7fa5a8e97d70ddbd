#include "core/debug/given_programs.h"
#include "core/debug/launch.h"
#include "core/debug/line_lookup.h"
#include "core/debug/variable_reference.h"
#include "core/languages/basic/basic_language.h"
#include "core/languages/maze/maze_language.h"
#include "tests/unit/debug/runs.h"

#include <gtest/gtest.h>

namespace tenprint::debug {
namespace {

SourceText sourceOf(const QString& text, const QString& name = "a.bas") {
    return SourceText({basicLanguage(), {{name, text}}});
}

TEST(SourceText, NamesLinesAsTheirReadersDo) {
    const SourceText text({mazeLanguage(), {{"a", "\n 120 END\nx = 1"}, {"b.maze", "y = 2"}}});
    EXPECT_EQ(text.labelOf("a", 2), "120");
    EXPECT_EQ(text.labelOf("a", 3), "3");
    EXPECT_EQ(text.labelOf("b.maze", 1), "1 (b.maze)");
}

TEST(SourceText, FindsALineByWhatItIsCalled) {
    const SourceFile file{"a.bas", "PRINT\n\nPRINT\n1 END\n020 END\n30 END\n30 STOP\n"};
    std::vector<int> places;
    for (const int number : {1, 2, 3, 4, 20, 30, 99}) {
        places.push_back(lineCalled(file, number));
    }
    EXPECT_EQ(places, (std::vector{4, 0, 3, 0, 5, 7, 0}));
}

TEST(SourceText, FollowsLinesThroughEditsAndRenaming) {
    const SourceText before = sourceOf("A\nB\nC\nD\nE");
    const SourceText after = sourceOf("A\nnew\nB changed\nC\nE", "b.bas");
    const auto lineOf = [&](int line) {
        return before.placeIn(after, {"a.bas", line}).value_or(SourceSpan{{}, 0}).line;
    };
    EXPECT_EQ((std::vector{lineOf(1), lineOf(2), lineOf(3), lineOf(4), lineOf(5)}), (std::vector{1, 0, 4, 0, 5}));
    EXPECT_EQ(before.placeIn(after, {"a.bas", 1})->file, "b.bas");
}

TEST(SourceText, LineEndingsAreNoDifference) {
    EXPECT_FALSE(sourceOf("A\r\nB").differsFrom(sourceOf("A\nB")));
    EXPECT_TRUE(sourceOf("A\nB").differsFrom(sourceOf("A\nC")));
}

TEST(VariableReference, NamesTheElementOrTheModulesVariable) {
    const RunSetup basic = basicSetup("10 D=2.5:B(1,2)=B((D-1),D)+B(D/0)");
    const auto computer = launch(basic);
    computer->run({.step = 1});
    const SourceText listing(basic.program);
    EXPECT_EQ(variableAt(*computer, listing, {"main.bas", 1, 4, 1}), "D");
    EXPECT_EQ(variableAt(*computer, listing, {"main.bas", 1, 17, 1}), "B(1,2)");
    EXPECT_EQ(variableAt(*computer, listing, {"main.bas", 1, 28, 1}), std::nullopt);

    const RunSetup maze = mazeSetup("d = 1\nCALL(@turn)\nMAZE.MOVE(d)", {{"turn.maze", "d = 2\nRETURN"}});
    const auto walker = launch(maze);
    walker->run({.step = 3});
    const SourceText modules(maze.program);
    EXPECT_EQ(walker->valueOf(*variableAt(*walker, modules, {"main.maze", 1, 1, 1})).number, 1);
    EXPECT_EQ(walker->valueOf(*variableAt(*walker, modules, {"turn.maze", 1, 1, 1})).number, 2);
}

TEST(GivenPrograms, TellEditsFromWhatWasTypedOnTheMachine) {
    RunSetup setup = basicSetup("10 END\n");
    setup.keys = "20 REM\r";
    History run = historyOf(setup);
    GivenPrograms given;
    given.reset(run);
    EXPECT_TRUE(given.includes(run.machine().program()));
    run.seek(Limits{});
    EXPECT_FALSE(given.includes(run.machine().program()));
    EXPECT_FALSE(given.differsFromLatest(setup.program));
    EXPECT_TRUE(given.differsFromLatest(basicSetup("10 STOP\n").program));
}

} // namespace
} // namespace tenprint::debug
