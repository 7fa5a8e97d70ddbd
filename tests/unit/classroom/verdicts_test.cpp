#include "core/classroom/assignment_file.h"
#include "core/classroom/marking.h"
#include "core/debug/history.h"
#include "core/debug/launch.h"

#include <gmock/gmock.h>

namespace tenprint::classroom {

using debug::Watch;
using testing::HasSubstr;
using testing::StartsWith;

namespace {

CaseMark verdictOn(const QString& program, const QString& settings, const QString& language = "basic") {
    const Assignment assignment =
        parseAssignment({"a", "tenprint: 2\nlanguage: " + language + "\n=== case: It is tidy ===\n" + settings});
    return mark(assignment, {assignment.language, {{"main", program}}, {}}, Progress()).front();
}

std::string firstWords(const CaseMark& result) {
    return result.failures.value(0).toStdString();
}

CaseMark walk(const QString& program, const QString& limits = "max moves: 50") {
    return verdictOn(
        program, limits + "\nlevel: hall\n=== level: hall ===\n+-+-+-+-+\n|S      |\n+ + + + +\n|      E|\n+-+-+-+-+",
        "maze");
}

/// The moves made and the next line, where Show Me Where stops.
std::pair<int, int> shownPlace(const CaseMark& result) {
    const auto machine = launch(result.run->setup);
    machine->run(debug::limitsAt(result.run->position));
    return {machine->moves(), machine->spanOf(*machine->statement())->line};
}

} // namespace

TEST(Verdicts, NameTheBumpThatTheWalkerNeverGotPast) {
    const CaseMark first = walk("x = 0\nMAZE.MOVE(x)");
    EXPECT_EQ(firstWords(first), "The walker bumped into the wall on its first move, going north (up). It got no "
                                 "further.");
    EXPECT_EQ(shownPlace(first), std::pair(0, 2));
    const CaseMark later = walk("MAZE.MOVE(1)");
    EXPECT_THAT(firstWords(later), StartsWith("The walker bumped into the wall on move 4, going east (right)."));
    EXPECT_EQ(shownPlace(later), std::pair(3, 1));
    EXPECT_TRUE(later.run->isBeforeMistake);
}

TEST(Verdicts, NameABumpThatCameBeforeAnError) {
    EXPECT_THAT(firstWords(walk("IF way IS UNDEFINED\nway = [0, 1]\nENDIF\nside = way.POP()\nMAZE.MOVE(side)")),
                StartsWith("The walker bumped into the wall on move 2, going north (up). The program stopped after 2"));
}

TEST(Verdicts, NameTheMoveThatBeginsACircleWithoutBlamingIt) {
    const CaseMark result = walk("IF MAZE.CAN_MOVE[1]\nMAZE.MOVE(1)\nENDIF\nMAZE.MOVE(3)");
    EXPECT_THAT(firstWords(result), StartsWith("On move 4 the walker turned back."));
    EXPECT_FALSE(result.run->isBeforeMistake);
}

TEST(Verdicts, NameTheDoorThatAWalkerWithAKeyTurnedAwayFrom) {
    const CaseMark result =
        verdictOn("s = (MAZE.FROM + 1) % 4\nWHILE NOT MAZE.CAN_MOVE[s] OR MAZE.KEY_NEEDED == s\n"
                  "s = (s + 1) % 4\nENDWHILE\nMAZE.MOVE(s)",
                  "max moves: 50\nlevel: a\n=== level: a ===\n+-+-+-+-+\n|S K  DE|\n+-+-+-+-+", "maze");
    EXPECT_THAT(firstWords(result), StartsWith("On move 3 the walker had a key, but turned away"));
    EXPECT_EQ(shownPlace(result), std::pair(2, 5));
}

TEST(Verdicts, SpeakOfModulesOnlyIfAnotherHasTheVariable) {
    EXPECT_THAT(firstWords(walk("trail = [1]\ntrail.POP()\nMAZE.MOVE(back)")),
                testing::EndsWith("write back = trail.POP()."));
    EXPECT_THAT(firstWords(walk("MAZE.MOVE(back)")), testing::EndsWith("as in back = 0."));
    EXPECT_THAT(firstWords(walk("CALL(@other)\nMAZE.MOVE(back)\n@other:\nback = 1")), HasSubstr("Each module"));
}

TEST(Verdicts, AreBackedByWarningsThatNameTheCause) {
    const Language* maze =
        parseAssignment({"a", "tenprint: 2\nlanguage: maze\n=== case ===\nlevel: perfect:4x4"}).language;
    const auto warning = [maze](const QString& text) {
        const std::vector<Diagnostic> found = maze->check({maze, {{"main.maze", text}}, {}});
        return found.empty() ? std::string() : found.front().message.toStdString();
    };
    for (const QString test : {"MAZE.FROM", "NOT (MAZE.FROM)", "MAZE.HAS_KEY OR MAZE.KEY_NEEDED"}) {
        EXPECT_THAT(warning("IF " + test + "\nMAZE.MOVE(1)\nENDIF\nMAZE.MOVE(2)"), HasSubstr("even -1"));
    }
    EXPECT_EQ(warning("IF MAZE.FROM <> -1\nMAZE.MOVE(MAZE.FROM)\nENDIF\nMAZE.MOVE(2)"), "");
    EXPECT_THAT(warning("CALL(@other)\nMAZE.MOVE(1)\n@other:\nRETURN\nPRINT(1)"), HasSubstr("The RETURN in line 4"));
}

TEST(Verdicts, NameWhatWasPokedAndWhatIgnoresChance) {
    const QString pokes = "pokes: N to 54273 for each N";
    EXPECT_EQ(firstWords(verdictOn("10 FOR N=1 TO 3:POKE 54273,N:NEXT", pokes)), "");
    EXPECT_THAT(firstWords(verdictOn("10 FOR N=1 TO 3:POKE 54273,1:NEXT", pokes)),
                StartsWith("When N was 2, the last POKE to 54273 had put 1 there. The task wants 2."));
    EXPECT_THAT(firstWords(verdictOn("10 FOR N=1 TO 3:NEXT", pokes)), StartsWith("The task wants a POKE"));
    EXPECT_EQ(firstWords(verdictOn("10 PRINT RND(1)", "differs from run: 2")), "");
    EXPECT_THAT(firstWords(verdictOn("10 C=RND(1):PRINT 1", "differs from run: 2")), HasSubstr("just the same"));
}

TEST(Verdicts, SayThatTheLimitIsTheTasks) {
    const QString solves = "IF MAZE.CAN_MOVE[1]\nMAZE.MOVE(1)\nENDIF\nMAZE.MOVE(2)";
    EXPECT_THAT(firstWords(walk(solves, "max moves: 3")), StartsWith("This task allows 3 move"));
    const QString bumpsOnce = "IF x IS UNDEFINED\nx = 0\nMAZE.MOVE(3)\nENDIF\n" + solves;
    EXPECT_THAT(firstWords(walk(bumpsOnce, "max moves: 50\nmax bumps: 0")), HasSubstr("west (left). In this task"));
}

TEST(Verdicts, NameAWrongTurnWhereTheLimitAllowsNone) {
    const QString wanders = "IF n IS UNDEFINED\nn = -1\nENDIF\nn++\nMAZE.MOVE([1, 2, 0, 1, 1, 3, 3, 1, 3][n])";
    const CaseMark tight = walk(wanders, "max moves: 4");
    EXPECT_THAT(firstWords(tight), StartsWith("The walker took a wrong turn on move 3, going north (up)."));
    EXPECT_EQ(shownPlace(tight), std::pair(2, 5));
    EXPECT_THAT(firstWords(walk(wanders, "max moves: 9")), StartsWith("This task allows 9 move"));
}

TEST(Verdicts, NeverDenyWhatIsElsewhereOnTheScreen) {
    const CaseMark row = verdictOn("10 POKE 1024+12+40*20,81", "rows: 12\nall appear: ●");
    EXPECT_EQ(firstWords(row), "The task wants “●” in row 12, but there is none. Yours is in column 12 of row 20.");
    EXPECT_EQ(row.run->culprit, (Watch{Watch::Kind::Cell, {}, 812}));
    EXPECT_EQ(firstWords(verdictOn("10 POKE 1523,81", "condition: PEEK(1524)=81")),
              "The task wants “●” in column 20 of row 12, but that cell is empty. Yours is in column 19 of row 12.");
    EXPECT_EQ(firstWords(verdictOn("10 PRINT \"HI\"", "rows: 5 to 6\nscreen shows: HI")),
              "“HI” is on the screen, but not in rows 5 to 6.");
}

TEST(Verdicts, BlameTheFirstCellTooMany) {
    const CaseMark result = verdictOn("10 POKE 1500,81:POKE 1600,81:POKE 1700,81", "cells: 1 of ●");
    EXPECT_THAT(firstWords(result), HasSubstr("on the screen show “●”. The task wants 1."));
    EXPECT_EQ(result.run->culprit, (Watch{Watch::Kind::Cell, {}, 576}));
}

TEST(Verdicts, PutAConditionInWords) {
    EXPECT_EQ(firstWords(verdictOn("10 X=5:Y=9", "condition: X=5 AND Y<3")),
              "At the end of the check, Y was 9. The task wants Y<3.");
    EXPECT_THAT(firstWords(verdictOn("10 POKE 646,2", "condition: PEEK(646)=1")), HasSubstr("(Text color) holds 2."));
    EXPECT_EQ(firstWords(verdictOn("10 X=5", "condition: X/2=INT(X/2)")),
              "Your program does not pass the check “It is tidy” yet.");
}

TEST(Verdicts, NameTheMazeIfThereIsMoreThanOne) {
    EXPECT_THAT(firstWords(walk("MAZE.MOVE(0)", "level: hall")), HasSubstr("That was in the maze “hall”."));
}

TEST(Verdicts, NumberTheGeneratedMazes) {
    const CaseMark result =
        verdictOn("MAZE.MOVE(0)", "level: perfect:6x4\nlevel: perfect:5x5\nlevel: perfect:6x4", "maze");
    EXPECT_THAT(result.failures.value(2).toStdString(), HasSubstr("the maze “No. 3”, of 6 by 4 cells."));
    EXPECT_THAT(firstWords(verdictOn("MAZE.MOVE(0)", "level: perfect:6x4", "maze")), HasSubstr("a maze of 6 by 4"));
}

TEST(Verdicts, NameTheRunNumberOnlyToAProgramThatUsesChance) {
    const QString cases = "run number: 2\nanswer: 7\n=== case ===\nanswer: 7";
    EXPECT_THAT(firstWords(verdictOn("10 PRINT RND(1)", cases)), HasSubstr("run number 2"));
    EXPECT_THAT(firstWords(verdictOn("187 PRINT \"RND\"", cases)), testing::Not(HasSubstr("run number")));
}

TEST(Verdicts, SayWhatCheckTyped) {
    EXPECT_THAT(firstWords(verdictOn("10 INPUT A", "keys: 3{return}\nvariable: A = 6")),
                HasSubstr("typed “3” into it."));
    EXPECT_THAT(firstWords(verdictOn("10 A=1", "keys: {3 up}{right}Q\nvariable: A = 6")),
                HasSubstr("pressed these keys: cursor up (3 times), cursor right, Q."));
}

TEST(Verdicts, QuoteALineThatKeepsTheProgramFromStarting) {
    EXPECT_THAT(firstWords(verdictOn("10 A=1\nPRINT A", "variable: A = 1")),
                StartsWith("The program cannot start, because of “PRINT A”. This line has no number."));
}

TEST(Verdicts, JudgeADieByWhatItShows) {
    const auto thrown = [](const QString& die) {
        return firstWords(verdictOn("10 FOR N=1 TO 60:D=" + die + ":S=S-(D>4):NEXT", "die: D for each N"));
    };
    EXPECT_EQ(thrown("6-INT(RND(1)*6)"), "");
    EXPECT_THAT(thrown("INT(RND(1)*7)"), StartsWith("In one throw, D was 0."));
    EXPECT_THAT(thrown("INT(RND(1)*5)+1"), HasSubstr("0 showed a 6"));
    EXPECT_EQ(firstWords(verdictOn("10 FOR N=1 TO 6:D=N:S=S-(D>4):NEXT", "counts: S when D=6 for each N")),
              "S should count how often D=6. That comes to 1, but S was 2.");
}

TEST(Verdicts, NameTheTurnThatWentWrong) {
    const QString start = "10 POKE 1024+6+40*5,81:X=5:Y=5\n20 X=6\n";
    const QString turn = "turn: ● from right to up";
    EXPECT_EQ(firstWords(verdictOn(start + "30 Y=4", turn)), "");
    EXPECT_EQ(firstWords(verdictOn("10 POKE 1024+6+40*5,81:Y=5\n20 FOR X=4 TO 5:NEXT\n30 READ Y:DATA 4", turn)), "");
    const CaseMark wrong = verdictOn(start + "30 Y=6\n40 X=9\n50 X=0", turn);
    EXPECT_EQ(firstWords(wrong),
              "The walker was going to the right when it came to “●” in column 6 of row 5. From there it "
              "went downwards, but it should go upwards.");
    EXPECT_EQ(shownPlace(wrong).second, 4);
    EXPECT_THAT(firstWords(verdictOn(start, turn)), HasSubstr("It got no further."));
    EXPECT_THAT(firstWords(verdictOn("10 X=1", turn)), HasSubstr("never came"));
}

TEST(Verdicts, SayWhereAPokeWentInstead) {
    for (const char* check : {"cells: 1 of ●", "all appear: ●", "condition: PEEK(1524)=81"}) {
        const CaseMark far = verdictOn("10 Y=120\n20 IF Y THEN POKE 1024+20+40*Y,81\n30 END", check);
        EXPECT_EQ(firstWords(far),
                  "Your POKE went to address 5844, which is not on the screen. The screen is 1024 to 2023.");
        EXPECT_EQ(shownPlace(far).second, 2);
    }
    EXPECT_THAT(firstWords(verdictOn("10 POKE 20,12", "cells: 1 of ●")), HasSubstr("address 20,"));
    EXPECT_THAT(firstWords(verdictOn("10 POKE 646,1:POKE 1024,1", "cells: 1 of ●")), StartsWith("0 cell"));
}

TEST(Verdicts, BlameNoPokeThatTheTaskMakesToo) {
    const QString check = "cells: 1 of ●\n";
    const QString starter = check + "=== starter: a.bas ===\n10 POKE 49152,1";
    EXPECT_THAT(firstWords(verdictOn("10 POKE 49152,1", starter)), StartsWith("0 cell"));
    EXPECT_THAT(firstWords(verdictOn("10 POKE 49152,1:POKE 5000,81", starter)), HasSubstr("address 5000,"));
    EXPECT_THAT(firstWords(verdictOn("10 POKE 646,1", check + "=== solution ===\n10 PRINT \"●\"")),
                StartsWith("0 cell"));
    EXPECT_THAT(firstWords(verdictOn("10 POKE 49152,1", starter + "\n=== solution ===\n10 POKE 1024,81")),
                HasSubstr("address 49152,"));
}

TEST(Verdicts, BlameAColorInOtherRowsOnlyIfItIsWhatIsMissing) {
    const QString check = "rows: 12\ncolor cells: 2 of 7";
    EXPECT_THAT(firstWords(verdictOn("10 POKE 55776,7:POKE 55816,7", check)), HasSubstr("went to row 13."));
    EXPECT_FALSE(verdictOn("10 POKE 55816,7", check).run->culprit);
}

TEST(Verdicts, PointAtTheDataThatAWrongByteCameFrom) {
    const QString program = "10 FOR A=12288 TO 12291:READ B:POKE A,B:NEXT\n20 DATA 1\n30 DATA 2, 192,4\n";
    const QString check = "condition: PEEK(12290)=194";
    const CaseMark plain = verdictOn(program, check);
    EXPECT_EQ(firstWords(plain), "Number 2 in the DATA of line 30 is 192. The task wants 194.");
    EXPECT_EQ(plain.run->wrongText, (SourceSpan{"main", 3, 12, 3}));
    EXPECT_EQ(firstWords(verdictOn(program + "40 POKE 53272,28", check)),
              "Number 2 in the DATA of line 30 lights the dots ■■□□□□□□. The task wants ■■□□□□■□.");
    EXPECT_THAT(firstWords(verdictOn(program + "40 POKE 12290,7", check)), StartsWith("Address 12290 holds 7."));
}

TEST(Verdicts, SayThatAProgramIsTooSlowOnlyIfTimeWouldHelp) {
    const QString check = "stop: time\nseconds: 3\nrows: 0 to 20\nevery cell: ╲";
    EXPECT_THAT(firstWords(verdictOn("10 PRINT CHR$(205);:GOTO 10", check)), HasSubstr("too slow"));
    EXPECT_THAT(firstWords(verdictOn("10 PRINT CHR$(205);\" \";:GOTO 10", check)), StartsWith("Column 1 of row 0"));
}

TEST(Verdicts, NameWhatKeepsTheScreenFromFilling) {
    EXPECT_EQ(firstWords(verdictOn("10 REM", "rows: 24\nevery cell: ●")),
              "Column 0 of row 24 is empty. The task wants “●” in every cell in row 24.");
    EXPECT_THAT(firstWords(verdictOn("10 PRINT CHR$(205);", "every cell: ╲")), HasSubstr("almost empty"));
    EXPECT_THAT(firstWords(verdictOn("10 FOR N=1 TO 9:PRINT CHR$(205):NEXT", "cells: 400 of ╲")),
                HasSubstr("semicolon"));
}

TEST(Verdicts, BlameNoMazeForAWalkerThatNeverSetsOff) {
    for (const char* program : {"MAZE.MOVE(", "x = [1][4]"}) {
        const Assignment assignment =
            parseAssignment({"a", "tenprint: 2\nlanguage: maze\n=== case: Out ===\nlevel: perfect:6x4"});
        const CaseMark result =
            Examiner(assignment).markAndSimplify({assignment.language, {{"main", program}}, {}}, Progress()).front();
        EXPECT_THAT(firstWords(result), StartsWith("The walker could not set off. It could not go on in line 1: "));
        EXPECT_THAT(firstWords(result), testing::Not(HasSubstr("maze")));
        EXPECT_EQ(result.run->setup.level.name, "perfect:6x4");
    }
}

} // namespace tenprint::classroom
