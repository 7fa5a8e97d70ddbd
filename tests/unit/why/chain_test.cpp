#include "core/files/user_error.h"
#include "tests/unit/why/asking.h"

#include <QRegularExpression>

#include <gmock/gmock.h>

namespace tenprint::why {
namespace {

using debug::basicSetup;
using debug::mazeSetup;
using debug::Watch;

/// In the order of the text.
QString chainOf(const Answer& answer) {
    QStringList lines = linesNamedIn(answer);
    std::ranges::sort(lines, {}, [](const QString& line) { return line.toInt(); });
    return lines.join(' ');
}

QString basicChain(const QString& text, const Subject& subject) {
    return chainOf(ask(runOf(basicSetup(text)), subject));
}

/// After one move, which the text need not make.
QString mazeChain(const QString& text, const QString& name) {
    debug::History run = debug::historyOf(mazeSetup(text.contains("MOVE") ? text : text + "\nMAZE.MOVE(0)"));
    run.run({.move = 1});
    return chainOf(ask(run, variable(name)));
}

debug::SourceLine line(int number, const char* file = "main.bas") {
    return {file, number};
}

MATCHER_P(says, text, "") {
    *result_listener << wordsOf(arg).toStdString();
    return wordsOf(arg).contains(QRegularExpression(text));
}

TEST(Why, LeavesOutWhatHadNoInfluence) {
    EXPECT_EQ(basicChain("1 A=1\n2 A=2\n3 B=5\n4 C=A*2\n5 A=7\n6 IF B>1 THEN B=0\n", variable("C")), "2 4");
    EXPECT_EQ(basicChain("1 A=1\n2 B=2\n3 IF B=2 THEN C=A\n4 D=3\n", variable("C")), "1 2 3");
    EXPECT_EQ(basicChain("1 A=1\n2 CLR\n3 B=A\n", variable("B")), "2 3");
    EXPECT_EQ(mazeChain("a = 1\nb = 2\nIF b == 2\nc = a\nELSE\nd = 1\nENDIF\ne = c", "e"), "1 2 3 4 8");
    EXPECT_EQ(basicChain("1 A=1\n2 IF A=1 THEN C=5\n3 IF A=2 THEN C=6\n", variable("C")), "1 2");
    EXPECT_EQ(mazeChain("IF MAZE.FROM == -1\nc = 1\nELSE\nc = 2\nENDIF", "c"), "1 2");
    EXPECT_EQ(mazeChain("a = 1\nb = 2\nc = a < 2 OR b > 5", "c"), "1 3");
}

TEST(Why, FollowsArraysByElement) {
    const QString text = "1 DIM A(3,3),B$(2)\n2 I=2\n3 A(1,I)=5\n4 A(I,1)=6\n5 B$(1)=\"X\"\n6 C=A(1,2)+LEN(B$(1))\n";
    EXPECT_EQ(basicChain(text, variable("C")), "2 3 5 6");
    EXPECT_EQ(basicChain(text, variable("A(I,I-1)")), "2 4");
    EXPECT_EQ(basicChain(text, variable("A()")), "1 2 3 4");
    EXPECT_EQ(basicChain("1 DIM A(1,1,1,1)\n2 A(0,0,0,1)=1\n3 A(0,0,0,0)=2\n4 B=A(0,0,0,1)\n", variable("B")), "2 4");
}

TEST(Why, FollowsListsByElementWhereverTheyGo) {
    const QString made = "a = 1\nb = 2\nlist = [a, b]\n";
    EXPECT_EQ(mazeChain(made + "c = list[1]", "c"), "2 3 4");
    EXPECT_EQ(mazeChain(made + "c = list.LENGTH", "c"), "3 4");
    EXPECT_EQ(mazeChain(made + "list[0] = 5\nlist[0] = 6", "list"), "2 3 5");
    EXPECT_EQ(mazeChain(made + "list.PUSH(3)\nlist.PUSH(4)\nc = list[2]", "c"), "4 6");
    EXPECT_EQ(mazeChain(made + "list.QUEUE(0)\nc = list[1]", "c"), "1 3 4 5");
    EXPECT_EQ(mazeChain(made + "list.UNQUEUE()\nc = list.POP()", "c"), "2 3 4 5");
    EXPECT_EQ(mazeChain(made + "more = [7] + list\nc = more[2]", "c"), "2 3 4 5");
    EXPECT_EQ(mazeChain(made + "grid = [list, list]\ngrid[0][1] = 9\ngrid[1][0] = 8\nc = grid[1][1]", "c"), "2 3 4 7");
}

TEST(Why, FollowsCallsAndTheirResults) {
    EXPECT_EQ(basicChain("1 A=2\n2 GOSUB 6\n3 GOSUB 8\n4 END\n6 B=A\n7 RETURN\n8 C=1:RETURN\n", variable("B")),
              "1 2 6");
    EXPECT_EQ(basicChain("1 X=9\n2 K=3\n3 DEF FN F(X)=X*K\n4 Y=1\n5 Z=FN F(Y)\n", variable("Z")), "2 3 4 5");
    EXPECT_EQ(
        mazeChain("a = 1\nb = 2\nc, d = CALL(@both, a, b)\nMAZE.MOVE(0)\n@both:\nx = CALL.ARGS[0]\ny = CALL.ARGS[1]\n"
                  "RETURN(x, y)",
                  "d"),
        "2 3 7 8");
}

TEST(Why, FollowsDataMemoryAndTheScreen) {
    EXPECT_EQ(basicChain("1 DATA 1\n2 DATA 2\n3 READ A,B\n", variable("B")), "2 3");
    EXPECT_EQ(basicChain("1 A=7\n2 POKE 828,A\n3 POKE 829,1\n4 B=PEEK(828)\n", variable("B")), "1 2 4");
    const QString printed = "1 A$=\"A\"\n2 B$=\"B\"\n3 PRINT:PRINT A$;B$\n4 FOR I=1 TO 23:PRINT:NEXT\n5 C=PEEK(1025)\n";
    EXPECT_EQ(basicChain(printed, variable("C")), "2 3 5");
    EXPECT_EQ(basicChain("1 A=3\n2 B=4\n3 PRINT TAB(A);\"X\";B\n", Watch{Watch::Kind::Cell, {}, 3}), "1 3");
    EXPECT_EQ(basicChain("1 PRINT \"{red}\";\n2 PRINT \"X\"\n", Watch{Watch::Kind::Color, {}, 0}), "1 2");
    EXPECT_EQ(basicChain("1 POKE 828,133:POKE 829,251:POKE 830,96\n2 SYS 828\n3 A=PEEK(251)\n", variable("A")), "2 3");
}

TEST(Why, EndsAtChanceKeysAndSenses) {
    debug::RunSetup setup = basicSetup("1 X=RND(-5)\n2 R=RND(1)\n3 INPUT N\n4 S=R+N+Q\n");
    setup.keys = "4\r";
    const Answer answer = ask(runOf(setup), variable("S"));
    EXPECT_EQ(chainOf(answer), "1 2 3 4");
    EXPECT_THAT(answer, says("Chance"));
    EXPECT_THAT(answer, says("“INPUT N” set N to 4. It came from the keyboard."));
    EXPECT_THAT(answer, says("Nothing had given Q a value"));
    EXPECT_THAT(ask(runOf(mazeSetup("a = MAZE.CAN_MOVE[0]\nMAZE.MOVE(0)"), 4), variable("a")),
                says(R"(MAZE.CAN_MOVE\[0\] was 0)"));
}

TEST(Why, FoldsALoopIntoOneEntryAndLeadsToItsLastRound) {
    debug::History run = runOf(basicSetup("10 FOR I=1 TO 40\n20 S=S+I\n30 NEXT\n"));
    const Answer answer = ask(run, variable("S"));
    EXPECT_EQ(answer.causes.size(), 3U);
    EXPECT_THAT(answer, says("“S=S\\+I” set S to 820. S was 780.* I was 40. It added to S 40 time"));
    run.seek(*answer.causes.front().moment);
    EXPECT_EQ(debug::valueIn(run.machine(), "S"), "780");
}

TEST(Why, SaysOfRepeatedWritesOnlyWhatIsTrue) {
    const auto about = [](const QString& line) {
        return ask(runOf(basicSetup("10 FOR I=1 TO 5\n20 " + line + "\n30 NEXT\n")), variable("S"));
    };
    EXPECT_THAT(about("S=S+A(J)"), says("set S to 0.* It ran 5 time.*, but S is still what it was before the first"));
    EXPECT_THAT(about("S=S+5-I"), says("set S to 10.* the last time it left S as it was"));
    EXPECT_THAT(about("S=S-I"), says("It made S smaller 5 time"));
    EXPECT_THAT(about("S=S+I:IF I=2 THEN S=0"), says("set S to 12.* It ran 5 times, and 3 of those count here"));
}

TEST(Why, CountsACallAndItsResultOnce) {
    const auto about = [](const QString& calls) {
        debug::History run = debug::historyOf(mazeSetup(calls + "\nMAZE.MOVE(0)\n@plus:\nRETURN(CALL.ARGS[0] + 1)"));
        run.run({.move = 1});
        return ask(run, variable("b"));
    };
    EXPECT_THAT(about("b = CALL(@plus, 1)"), testing::Not(says("2 time")));
    EXPECT_THAT(about("b = 0\nREPEAT 3\nb = CALL(@plus, b)\nENDREP"), says("set b to 3\\.[^\n]* 3 time"));
}

TEST(Why, ReadsARunOfManyStretches) {
    const debug::History run = runOf(basicSetup("1 K=2\n2 J=1\n3 S=S+K:T=T+J:GOTO 3\n"), 200'000);
    EXPECT_THAT(ask(run, variable("S")), says("added to S 66666 time"));
    EXPECT_EQ(chainOf(ask(run, variable("S"))), "1 3");
}

TEST(Why, ExplainsAMove) {
    debug::History run =
        debug::historyOf(mazeSetup("a = 1\nb = 0\nIF a == 2\nMAZE.MOVE(1)\nENDIF\nc = 3\nMAZE.MOVE(b)"));
    EXPECT_THAT(ask(run, LastMove()), says("not moved yet"));
    run.run({.move = 2});
    EXPECT_EQ(chainOf(ask(run, LastMove())), "1 2 3 7");
    EXPECT_THAT(ask(run, LastMove()), says("In move 2 the walker tried to go north"));
}

TEST(Why, NamesWhatTheUserChangedAndTyped) {
    debug::History run = runOf(basicSetup("1 A=1\n2 B=A\n3 C=B\n"), 1);
    run.apply(debug::SetVariable{"A", "5"});
    run.run({.step = 2});
    EXPECT_THAT(ask(run, variable("B")), says("set B to 5.*\nYou changed"));
    EXPECT_EQ(chainOf(ask(run, variable("B"))), " 2");
    run.apply(debug::ReplaceProgram{basicSetup("1 A=1\n2 B=A\n3 C=B*2\n").program});
    run.run({.stopForInput = true});
    EXPECT_THAT(ask(run, variable("C")), says("only to where you edited.*\n“C=B\\*2” set C to 10"));
    EXPECT_THAT(ask(run, variable("B")), says("“B=A” made it 5"));

    debug::RunSetup setup = basicSetup("1 A=1\n");
    setup.keys = "A=2\r";
    EXPECT_THAT(ask(runOf(setup), variable("A")), says("^A is 2.\nA line that was typed at READY[^\n]*$"));
}

TEST(Why, SaysSoIfNothingHasSetAVariable) {
    EXPECT_THAT(ask(runOf(basicSetup("1 PRINT A\n")), variable("A")), says("Nothing has given it a value"));
}

TEST(Why, RefusesWhatTheProgramLacksAndCanBeCancelled) {
    debug::History run = runOf(basicSetup("1 A=1\n"));
    EXPECT_THROW(ask(run, variable("NOPE")), UserError);
    EXPECT_THROW(ask(run, variable("")), UserError);
    EXPECT_THROW(ask(runOf(mazeSetup("a = 1")), variable("b")), UserError);
    Progress progress;
    progress.cancel();
    EXPECT_FALSE(answer(run, {variable("A"), run.position()}, progress));
}

TEST(WhyNot, NamesTheTestAndItsClosestCall) {
    const debug::History run = runOf(basicSetup("1 AIM=6.5\n2 PTS=0\n3 L=3\n4 FOR X=0 TO 39\n5 P=X*2\n"
                                                "6 IF P=AIM THEN PTS=PTS+1\n7 NEXT\n"));
    const Answer answer = ask(run, variable("PTS"));
    EXPECT_EQ(chainOf(answer), "1 2 4 5 6 7");
    EXPECT_THAT(answer,
                says("^PTS is 0.\n“PTS=PTS\\+1” would change PTS, but it never ran. The test “IF P=AIM THEN” was "
                     "false all 40 time.* The closest was 6 = 6.5."));
    EXPECT_THAT(answer, says("set P to 6. X was 3."));
    EXPECT_THAT(ask(run, answer.causes.front().followUps.back().question.subject), says("set AIM to 6.5"));
    EXPECT_EQ(chainOf(ask(run, line(6))), "1 4 5 6 7");
}

TEST(WhyNot, GoesOutToTheTestThatRanAndOnThroughFlags) {
    EXPECT_EQ(basicChain("1 A=1\n2 B=1\n3 IF A=2 THEN GOSUB 6\n4 END\n6 IF B=1 THEN C=1\n7 RETURN\n", variable("C")),
              "1 3 6");
    EXPECT_EQ(basicChain("1 K=4\n2 F=0\n3 IF K>4 THEN F=1\n4 IF F=0 THEN 6\n5 PRINT \"WON\"\n6 END\n", line(5)),
              "1 2 3 4");
    EXPECT_EQ(basicChain("1 N=3\n2 ON N GOTO 4,5\n3 END\n4 END\n5 END\n", line(5)), "1 2");
    const debug::History run = runOf(mazeSetup("n = 0\nm = 5\nWHILE n > 0\nm -= 1\nENDWHILE\nMAZE.MOVE(0)"), 12);
    EXPECT_EQ(chainOf(ask(run, line(4, "main.maze"))), "1 3");
    EXPECT_EQ(chainOf(ask(run, variable("m"))), "1 2 3 4");
}

TEST(WhyNot, SaysWhereTheRunWentInstead) {
    const debug::History walk = runOf(mazeSetup("IF 1 < 2\na = 1\nMAZE.MOVE(0)\nENDIF\nMAZE.MOVE(1)"), 9);
    EXPECT_THAT(ask(walk, line(5, "main.maze")), says("true all 3 time.* Then line 3 made a move"));
    EXPECT_THAT(ask(runOf(mazeSetup("MAZE.MOVE(0)\na = 1"), 3), variable("a")), says("starts the program again"));
    EXPECT_THAT(ask(runOf(basicSetup("1 A=1\n2 GOTO 1\n3 B=1\n"), 50), line(3)), says("came to “GOTO 1”, and never"));
    EXPECT_THAT(ask(runOf(basicSetup("1 A=1/0\n2 B=1\n")), variable("B")), says("only come as far as “A=1/0”"));
    EXPECT_THAT(ask(runOf(mazeSetup("MAZE.MOVE(0)\n@unused:\na = 1"), 3), line(3, "main.maze")),
                says("could ever come to"));
    EXPECT_EQ(basicChain("1 PRINT \"{clr}\"\n2 A=1\n3 IF A=2 THEN POKE 1524,81\n", Watch{Watch::Kind::Cell, {}, 500}),
              "1 2 3");
}

TEST(Why, ExplainsALineThatFailed) {
    EXPECT_EQ(basicChain("1 A=0\n2 IF 1/A THEN B=1\n", line(2)), "1 2");
    EXPECT_THAT(ask(runOf(mazeSetup("IF a == 1\nENDIF")), line(1, "main.maze")),
                says("stopped at “IF a == 1”. Nothing had given a"));
    EXPECT_EQ(basicChain("1 A=0\n2 B=1\n3 PRINT 1/A\n", line(3)), "1 3");
    EXPECT_EQ(chainOf(ask(runOf(mazeSetup("i = 2\nj = 0\nlist = [1]\nx = list[i]")), line(4, "main.maze"))), "1 3 4");
}

} // namespace
} // namespace tenprint::why
