#include "core/languages/maze/maze_language.h"
#include "tests/unit/maze/running.h"

#include <gmock/gmock.h>

namespace tenprint::tests {
namespace {

using testing::HasSubstr;

std::vector<Diagnostic> problemsIn(const QString& text) {
    std::vector<Diagnostic> found = maze::MazeLanguage().check(mazeProgram(text));
    std::erase_if(found, [](const Diagnostic& one) { return one.severity == Severity::Note; });
    return found;
}

/// Takes the first fix until nothing is left to say, as a child would. Bars part the lines.
void expectMended(QString text, const char* firstSays, QString mended) {
    SCOPED_TRACE(text.toStdString());
    text.replace('|', '\n');
    ASSERT_FALSE(problemsIn(text).empty());
    EXPECT_THAT(problemsIn(text).front().message.toStdString(), HasSubstr(firstSays));
    for (int round = 0; round < 5 && !problemsIn(text).empty() && problemsIn(text).front().fix; ++round) {
        text = applied(text, *problemsIn(text).front().fix);
    }
    EXPECT_EQ(text.toStdString(), mended.replace('|', '\n').toStdString());
}

TEST(MazeHabits, TheWalkersWords) {
    expectMended("x = MAZE.CAN_MOVE(0) # up", "Square brackets", "x = MAZE.CAN_MOVE[0] # up");
    expectMended("x = MAZE.CAN_MOVE((1 + 2) % 4)", "Square brackets", "x = MAZE.CAN_MOVE[(1 + 2) % 4]");
    expectMended("IF MAZE.CAN_MOVE(0) = 1|ENDIF", "Square brackets", "IF MAZE.CAN_MOVE[0] == 1|ENDIF");
    expectMended("x = MAZE.CAN_MOVE(0) + + ", "Square brackets", "x = MAZE.CAN_MOVE[0] + + ");
    expectMended("x = MAZE.CELL_CURRENT(1)", "Square brackets", "x = MAZE.CELL_CURRENT[1]");
    expectMended("x = MAZE.CELL(1)", "Square brackets", "x = MAZE.CELL[1]");
    expectMended("x = MAZE.HAS_KEY()", "no brackets", "x = MAZE.HAS_KEY");
    for (const char* move :
         {"move right", "MAZE.MOVE_EAST()", "MAZE.MOVE(\"east\")", "MAZE.MOVE(RIGHT)", "MAZE.MOVE(MAZE.INDEX_RIGHT)",
          "MAZE MOVE(MAZE.INDEX_EAST)", "MAZE.MOVE[MAZE.INDEX_EAST]"}) {
        expectMended(move, "MAZE", "MAZE.MOVE(MAZE.INDEX_EAST)");
    }
    expectMended("turn left", "does not turn", "turn left");
}

TEST(MazeHabits, FromScratch) {
    expectMended("FOREVER|MAZE.MOVE(1)|END", "starts again from the top", "|MAZE.MOVE(1)|");
    expectMended("set x to 1|change x by 2|say x", "no SET", "x = 1|x += 2|PRINT(x)");
    expectMended("repeat 4 times|PRINT(1)|end", "no TIMES", "repeat 4|PRINT(1)|ENDREP");
    expectMended("repeat until MAZE.HAS_KEY|MAZE.MOVE(1)|end", "WHILE NOT",
                 "WHILE NOT (MAZE.HAS_KEY)|MAZE.MOVE(1)|ENDWHILE");
    expectMended("x = pick random 0 to 3", "~=", "x ~= 3 + 1");
}

TEST(MazeHabits, FromPython) {
    expectMended("if can_move(0):|  MAZE.MOVE(0)|MAZE.MOVE(1)", "Try: if MAZE.CAN_MOVE[0]",
                 "if MAZE.CAN_MOVE[0]|  MAZE.MOVE(0)|ENDIF|MAZE.MOVE(1)");
    expectMended("for i in range(4):|  PRINT('a')", "no FOR", "REPEAT 4|  PRINT(\"a\")|ENDREP");
    expectMended("import random|x = random.randrange(4)", "import", "|x ~= 4");
    expectMended("x = [True]|x = len(x)", "no LEN", "x = [1]|x = x.LENGTH");
}

TEST(MazeHabits, FromSchool) {
    expectMended("y = 1|x = 40y + 2(y + 1)", "needs a *", "y = 1|x = 40*y + 2*(y + 1)");
    expectMended("x = 10x40", "not with an x", "x = 10*40");
    expectMended("x = MAZE.FROM == 1 OR 2", "whole test", "x = MAZE.FROM == 1 OR MAZE.FROM == 2");
}

TEST(MazeHabits, TheirWordsStayGoodNames) {
    EXPECT_TRUE(problemsIn("forever = 2\nright = 1\ntrue = 0\nREPEAT (forever)\nPRINT(right, true)\nENDREP").empty());
}

TEST(MazeHabits, AdviceSpeaksOfTheProgramsOwnListsAndLoops) {
    EXPECT_THAT(messageOf("trail = [1]\nback = trail.POP"), HasSubstr("trail.POP()"));
    EXPECT_THAT(messageOf("trail = [1]\nMAZE.MOVE(trail.POP())"), HasSubstr("d = trail.POP()"));
    EXPECT_THAT(messageOf("n = 0\nWHILE 1\nREPEAT 9\nn++\nENDREP\nENDWHILE"), HasSubstr("WHILE in line 2"));
    EXPECT_THAT(messageOf("n = CALL(@m)\nMAZE.MOVE(n)\n@m:\nIF 0\nRETURN(0)\nENDIF"), HasSubstr("without giving one"));
}

} // namespace
} // namespace tenprint::tests
