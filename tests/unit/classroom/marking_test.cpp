#include "core/classroom/assignment_file.h"
#include "core/classroom/marking.h"
#include "core/debug/launch.h"
#include "core/language/program_files.h"
#include "core/languages/maze/maze_language.h"
#include "tests/support/paths.h"

#include <gmock/gmock.h>

namespace tenprint::classroom {

using testing::Each;
using testing::ElementsAre;
using testing::HasSubstr;

namespace {

CaseMark markOf(const QString& settings, const QString& program, const QString& language = "basic") {
    const Assignment assignment =
        parseAssignment({"a", "tenprint: 1\nlanguage: " + language + "\n=== case ===\n" + settings});
    return mark(assignment, {assignment.language, {{"main", program}}, {}}, Progress()).front();
}

/// Each case's points.
std::vector<double> pointsOf(const QString& file, const QString& program) {
    const Assignment assignment = parseAssignment({"a", "tenprint: 2\n" + file});
    std::vector<double> points;
    for (const CaseMark& one : mark(assignment, {assignment.language, {{"main", program}}, {}}, Progress())) {
        points.push_back(one.points);
    }
    return points;
}

QString wallFollower(int turn) {
    return QString("side = (MAZE.FROM + %1) % 4\nWHILE NOT MAZE.CAN_MOVE[side]\nside = (side + %1) % "
                   "4\nENDWHILE\nMAZE.MOVE(side)\n")
        .arg(turn);
}

} // namespace

TEST(PrintedText, MatchesWholeWordsAndWholeNumbers) {
    for (const auto& [printed, wanted] : {std::pair("SUM...55", "55"),
                                          {"it is...odd!", "ODD"},
                                          {"SUM= 12", "sum=12"},
                                          {".5", "0.50"},
                                          {"49.0000001", "49"},
                                          {"1E+09", "1000000000"},
                                          {"1-5", "5"},
                                          {"---5", "5"},
                                          {"SUM-15", "-15"},
                                          {"IT IS 15.", "15"},
                                          {"15CM", "15"},
                                          {"HELLO!!!", "HELLO!"},
                                          {"ÄPFEL", "äpfel"}}) {
        EXPECT_TRUE(PrintedText(printed).contains(PrintedText(wanted))) << printed;
    }
    for (const auto& [printed, wanted] : {std::pair("INVALID", "VALID"),
                                          {"-15", "15"},
                                          {"15", "-15"},
                                          {"150", "15"},
                                          {"1.5", "5"},
                                          {"1.5", "1"},
                                          {" .55", "55"},
                                          {"123456790", "123456789"},
                                          {"101", "0101"},
                                          {"***", "** *"},
                                          {"9223372036854775807", "9223372036854775806"},
                                          {"1E+09", "1"}}) {
        EXPECT_FALSE(PrintedText(printed).contains(PrintedText(wanted))) << printed;
    }
}

TEST(Marking, OutputIsOnlyWhatTheProgramPrinted) {
    EXPECT_FALSE(markOf("keys: 7{return}\noutput has: 7", "10 INPUT A").passed());
    EXPECT_FALSE(markOf("keys: 7{return}\noutput has: 7", "10 OPEN 1,0:INPUT#1,A").passed());
    EXPECT_FALSE(markOf("keys: 7{return}\noutput has: ODD", "10 IF 1 THEN INPUT \"ODD\";A").passed());
    EXPECT_FALSE(markOf("keys: X{return}7{return}\noutput has: START", "10 INPUT A").passed());
    EXPECT_FALSE(markOf("output has: 10", "10 STOP").passed());
    EXPECT_FALSE(markOf("output has: READY", "10 PRINT").passed());
    EXPECT_TRUE(markOf("output is: READY.", "10 PRINT \"READY.\"").passed());
    EXPECT_TRUE(markOf("keys: 7{return}\noutput is: 14", "10 INPUT \"N\";A:PRINT 2*A:STOP").passed());
    EXPECT_TRUE(markOf("keys: 7{return}\noutput is: N? 7 14", "10 INPUT \"N\";A:PRINT 2*A").passed());
    EXPECT_TRUE(markOf("stop: line 20\noutput is: 1", "10 PRINT 1\n20 PRINT 2").passed());
}

TEST(Marking, AnAnswerFollowsTheLastReply) {
    EXPECT_TRUE(markOf("keys: 5{return}\nanswer: 15", "10 INPUT N:PRINT \"1 TO\";N;\"MAKES\";15;\"IN ALL\"").passed());
    EXPECT_FALSE(markOf("keys: 5{return}\nanswer: 15", "10 INPUT N:PRINT 15;16").passed());
    EXPECT_FALSE(markOf("keys: 5{return}\nanswer: 15", "10 PRINT 15:INPUT N").passed());
    EXPECT_FALSE(markOf("keys: Y\nanswer: YES", "10 PRINT \"YES?\"\n20 GET K$:IF K$=\"\" THEN 20").passed());
    EXPECT_TRUE(markOf("keys: Y\nanswer: YES", "10 GET K$:IF K$=\"\" THEN 10\n20 PRINT \"YES\"").passed());
}

TEST(Marking, AnAnswerOfSeveralNumbersIsTheWholeLastRow) {
    for (const char* right : {"FOR I=1 TO 5:PRINT I:NEXT", R"(PRINT "FROM 1 TO 5":PRINT 1;2;3;4;5;"DONE")",
                              R"(PRINT "HERE IS";1:PRINT 2;3;4;5)", R"(PRINT "UP TO 5:";1;2;3;4;5)"}) {
        EXPECT_TRUE(markOf("answer: 1 2 3 4 5", QString("10 ") + right).passed()) << right;
    }
    for (const char* wrong : {"FOR I=1 TO 9:PRINT I:NEXT", "FOR I=0 TO 5:PRINT I:NEXT", R"(PRINT "HERE:";0;1;2;3;4;5)",
                              R"(PRINT "HERE:":FOR I=0 TO 5:PRINT I:NEXT)", R"(PRINT 1;2;3;4;5;"AND";6)"}) {
        EXPECT_FALSE(markOf("answer: 1 2 3 4 5", QString("10 ") + wrong).passed()) << wrong;
    }
    EXPECT_TRUE(markOf("keys: 4{return}\nanswer: 1 2 4", R"(10 INPUT N:PRINT "FACTORS OF";N;1;2;4)").passed());
    EXPECT_FALSE(markOf("answer: 1, 2", R"(10 PRINT "0, 1, 2")").passed());
}

TEST(Marking, CommasAndWordsBetweenARowsNumbersDoNotCount) {
    for (const char* right : {R"(PRINT 3*I;",";)", R"(PRINT "NEXT IS";3*I)", "PRINT 3*I"}) {
        const QString program = QString("10 FOR I=1 TO 3:%1:NEXT").arg(right);
        EXPECT_TRUE(markOf("answer: 3 6 9", program).passed()) << right;
        EXPECT_TRUE(markOf("answer: 3, 6, 9", program).passed()) << right;
        EXPECT_FALSE(markOf("answer: 6 9", program).passed()) << right;
    }
}

TEST(Marking, OtherNumbersMayLeadUpToARow) {
    const auto passes = [](const QString& rest) {
        return markOf("keys: 20{return}\nanswer: 3 2", "10 INPUT N:" + rest).passed();
    };
    EXPECT_TRUE(passes(R"(PRINT N;"EGGS MAKE";3;"BOXES AND";2;"LEFT OVER")"));
    EXPECT_TRUE(passes(R"(PRINT "EGGS:";N:PRINT "BOXES:";3:PRINT "LEFT:";2)"));
    EXPECT_TRUE(passes(R"(PRINT N;"/ 6 =";3;"REMAINDER";2)"));
    EXPECT_TRUE(passes(R"(PRINT 3;"BOXES":PRINT N;"- 18 =";2;"LEFT")"));
    EXPECT_TRUE(markOf("answer: 1 0", R"(10 PRINT "1:00")").passed());
    EXPECT_FALSE(passes(R"(PRINT 4;"OR";3;"OR";2)"));
    EXPECT_FALSE(passes(R"(PRINT "4, 3 AND 2")"));
    EXPECT_THAT(markOf("answer: 3 2", R"(10 PRINT "3 BOXES OF 6, 2 LEFT")").failures.value(0).toStdString(),
                HasSubstr("no more numbers before, between or after"));
    EXPECT_FALSE(passes(R"(PRINT 3;"BOXES AND";2;"OR";1)"));
}

TEST(Marking, TheResultsOfATableAreARow) {
    const auto passes = [](const QString& program) { return markOf("answer: 7 14 21", program).passed(); };
    EXPECT_TRUE(passes(R"(10 FOR I=1 TO 3:PRINT I;"X 7 =";I*7:NEXT)"));
    EXPECT_TRUE(passes(R"(10 PRINT "THE 7 TIMES TABLE":FOR I=1 TO 3:PRINT I;"SEVENS ARE";I*7:NEXT)"));
    for (const char* wrong :
         {R"(10 FOR I=0 TO 3:PRINT I;"X 7 =";I*7:NEXT)", R"(10 FOR I=1 TO 4:PRINT I;"X 7 =";I*7:NEXT)",
          R"(10 FOR I=1 TO 3:PRINT I;"X 7 =";I*7:NEXT:PRINT 28)", R"(10 FOR I=1 TO 3:PRINT I*7;"X 7 =";I:NEXT)",
          "10 FOR I=1 TO 3:PRINT I*6;I*7:NEXT"}) {
        EXPECT_FALSE(passes(wrong)) << wrong;
    }
}

TEST(Marking, AnAnswerThatIsDeniedIsNotGiven) {
    const QString cases = "answer: TEEN\n=== case: b ===\nanswer: CHILD";
    EXPECT_FALSE(markOf(cases, R"(10 PRINT "NOT A TEEN")").passed());
    EXPECT_TRUE(markOf(cases, R"(10 PRINT "A TEEN, NOT A CHILD")").passed());
    EXPECT_FALSE(markOf(cases, R"(10 PRINT "IT ISN'T A TEEN")").passed());
    EXPECT_TRUE(markOf(cases, R"(10 PRINT "YOU AREN'T CHILD, BUT TEEN")").passed());
    EXPECT_TRUE(markOf("answer: NOT PRIME\n=== case: b ===\nanswer: PRIME", R"(10 PRINT "NOT PRIME")").passed());
}

TEST(Marking, OnlyZerosOrARepeatOfTheInputMayFollowAnAnswer) {
    const auto passes = [](const QString& typed, const QString& answer, const QString& rest) {
        return markOf("keys: " + typed + "{return}\nanswer: " + answer, "10 INPUT N:" + rest).passed();
    };
    EXPECT_TRUE(passes("3", "18", R"(PRINT "PAY";N*6;"POUNDS FOR";N;"TICKETS")"));
    EXPECT_TRUE(passes("3", "18", R"(PRINT "£";N*6;".00")"));
    for (const char* wrong : {R"(PRINT 18;".50")", "PRINT 18;N", R"(PRINT 17;"OR";18;"OR";N)",
                              R"(PRINT 18:PRINT "PAY";N)", R"(PRINT 18;"TIMES";N;"IS";N)"}) {
        EXPECT_FALSE(passes("3", "18", wrong)) << wrong;
    }
    EXPECT_FALSE(passes("-3", "3", R"(PRINT -N;"OR";N)"));
    EXPECT_FALSE(passes("7{return}3", "7", R"(INPUT M:PRINT N;"AND";M)"));
}

TEST(Marking, ANewCaseLetsAProgramAskAgain) {
    Assignment assignment;
    Case& first = assignment.cases.emplace_back(assignment.language->grader().firstCase());
    first.keys = "3{return}";
    first.checks.front().argument = "18";
    const auto remarkOn = [&assignment](const QString& program) {
        return mark(assignment, {assignment.language, {{"main", program}}, {}}, Progress())
            .front()
            .failures.join(' ')
            .toStdString();
    };
    const QString again = "10 PRINT \"6 EACH\":INPUT N:PRINT N*6:GOTO 10";
    EXPECT_EQ(remarkOn(again), "");
    EXPECT_EQ(remarkOn("10 INPUT N:PRINT N*6:INPUT \"AGAIN\";A$"), "");
    EXPECT_THAT(remarkOn("10 INPUT N:INPUT M:PRINT N*M"), HasSubstr("one more question"));
    first.stopAt = StopAt::End;
    EXPECT_THAT(remarkOn(again), HasSubstr("The answer is right, but"));
    EXPECT_THAT(remarkOn("10 INPUT N:PRINT N:GOTO 10"), testing::Not(HasSubstr("is right")));
    EXPECT_THAT(ruleForAnswers(assignment).toStdString(), HasSubstr("answer last"));
    first.checks.front().argument = "EVEN";
    EXPECT_EQ(ruleForAnswers(assignment), "");
    EXPECT_THAT(ruleForAnswers({.cases = {{.maxBumps = 10}}}).toStdString(), HasSubstr("Bumps are counted"));
}

TEST(Marking, AnotherCasesAnswerIsWrongUnlessItIsPartOfThisOne) {
    const QString cases = "=== case ===\nanswer: PRIME\n=== case ===\nanswer: NOT PRIME\n";
    EXPECT_THAT(pointsOf(cases, "10 PRINT \"PRIME\""), ElementsAre(1, 0));
    EXPECT_THAT(pointsOf(cases, "10 PRINT \"NOT PRIME\""), ElementsAre(0, 1));
    EXPECT_THAT(pointsOf(cases, "10 PRINT \"PRIME NOT PRIME\""), ElementsAre(0, 0));
}

TEST(Marking, AKeywordCountsWhereItRan) {
    struct Example {
        const char* keyword;
        const char* right;
        const char* wrong;
    };
    for (const auto& [keyword, right, wrong] : std::to_array<Example>({
             {"FOR", "10 IF 1 THEN FOR I=1 TO 2:NEXT", "10 IF 0 THEN FOR I=1 TO 2:NEXT"},
             {"GOTO", "10 GO TO 20\n20 END", "10 END:GOTO 10"},
             {"go to", "10 GOTO 20\n20 END", "10 PRINT \"GO TO\""},
             {"TO", "10 FOR I=1 TO 2:NEXT", "10 GO TO 20\n20 END"},
             {"POKE", "10 pO 2,0:print", "10 REM POKE"},
             {"tab", "10 ?TAB(2)", "10 PRINT"},
             {"DATA", "10 READ A:END\n20 DATA 1", "10 END\n20 DATA 1"},
             {"loop", "10 I=I+1:IF I<3 THEN 10", "10 GOTO 30\n20 END\n30 GOTO 20"},
             {"any loop", "10 FOR I=1 TO 1:NEXT", "10 GOTO 30\n20 RETURN\n30 GOSUB 20:ON 1 GOSUB 20"},
         })) {
        EXPECT_TRUE(markOf(QString("program uses: ") + keyword, right).passed()) << right;
        EXPECT_FALSE(markOf(QString("program uses: ") + keyword, wrong).passed()) << wrong;
    }
    EXPECT_THAT(pointsOf("=== case ===\npoints: 2\nanswer: 3\nprogram uses: FOR", "10 FOR I=1 TO 2:NEXT:PRINT 4"),
                ElementsAre(0));
    EXPECT_THAT(pointsOf("=== case ===\nkeys: 1{return}\nprogram uses: loop\n=== case ===\nkeys: 2{return}",
                         "10 INPUT N\n20 I=I+1:IF I<N THEN 20"),
                ElementsAre(1, 1));
    const QString maze = "language: maze\n=== level: a ===\n+-+-+\n|S E|\n+-+-+\n=== case ===\npoints: 3\nlevel: a\n"
                         "program uses: loop\nprogram uses: maze.can_move";
    EXPECT_THAT(pointsOf(maze, wallFollower(1)), ElementsAre(3));
    EXPECT_THAT(pointsOf(maze, "MAZE.MOVE(1)\n" + wallFollower(1)), ElementsAre(1));
    const QString inModule = maze + " in a module";
    EXPECT_THAT(pointsOf(inModule, "CALL(@go)\n@go:\n" + wallFollower(1)), ElementsAre(3));
    EXPECT_THAT(pointsOf(inModule, "x = CALL(@one)\n" + wallFollower(1) + "@one:\nRETURN(1)"), ElementsAre(2));
}

TEST(Marking, WaitingForTheClockIsNotIdle) {
    for (const char* wait : {"10 T=TI\n20 IF TI<T+600 THEN 20", "10 WAIT 161,2", "10 IF TI$<\"000020\" THEN 10"}) {
        EXPECT_TRUE(markOf("stop: idle\nscreen shows: GO", wait + QString("\n30 PRINT \"GO\"\n40 GOTO 40")).passed())
            << wait;
    }
}

TEST(Marking, TheSolutionSetsLimitsThatAnyOrderlyWalkerKeeps) {
    QString file = "language: maze\n=== solution ===\n" + wallFollower(1);
    constexpr int cases = 20;
    for (int number = 1; number <= cases; ++number) {
        file += QString("=== case ===\nrun number: %1\nlevel: perfect:8x6\n").arg(number);
    }
    EXPECT_THAT(pointsOf(file, wallFollower(3)), Each(1));
    EXPECT_THAT(pointsOf(file, "side ~= 4\nMAZE.MOVE(side)"), Each(0));
    const Assignment given = parseAssignment({"a", "tenprint: 2\n" + file}).forStudents();
    EXPECT_LT(given.cases.front().maxMoves, 200);
    EXPECT_EQ(given.cases.front().maxBumps, 10);
    EXPECT_EQ(given.cases.front().tries, 30);
}

TEST(Marking, LuckDoesNotPassANewMazeAssignment) {
    const Assignment assignment{.language = mazeLanguage(),
                                .solution = {{"main", wallFollower(1)}},
                                .cases = {mazeLanguage()->grader().firstCase()}};
    const CaseMark lucky =
        mark(assignment, readProgram(tests::sourcePath("resources/examples/random-walker.maze")), Progress()).front();
    EXPECT_EQ(lucky.points, 0);
    const auto again = launch(lucky.run->setup);
    again->run({});
    EXPECT_EQ(again->outcomeKind(), debug::Outcome::Kind::Limit);
    EXPECT_TRUE(mark(assignment, {mazeLanguage(), {{"main", "unused ~= 9\n" + wallFollower(3)}}, {}}, Progress())
                    .front()
                    .passed());
}

TEST(Marking, AGeneratedLevelThatIsAddedTwiceGivesTwoMazes) {
    const Assignment assignment =
        parseAssignment({"a", "tenprint: 2\nlanguage: maze\n=== case ===\nlevel: perfect:8x6\nlevel: perfect:8x6"});
    QSet<std::uint64_t> moves;
    Examiner(assignment)
        .runner()
        .run({assignment.language, {{"main", wallFollower(1)}}, {}}, {}, Progress(), [&](const Attempt& attempt) {
            const auto again = launch(attempt.setup);
            again->run({});
            EXPECT_EQ(again->moves(), attempt.machine->moves());
            moves << again->moves();
            return true;
        });
    EXPECT_EQ(moves.size(), 2);
}

TEST(Marking, ASlowProgramIsStoppedByCountedWork) {
    const Assignment assignment =
        parseAssignment({"a", "tenprint: 2\nlanguage: maze\n=== case ===\nlevel: perfect:8x6"});
    const Program slow{assignment.language, {{"main", "REPEAT 400000\nENDREP\nside ~= 1\nMAZE.MOVE(side)"}}, {}};
    std::vector<debug::Position> ends;
    for (int time = 0; time < 2; ++time) {
        Examiner(assignment).runner().run(slow, {.isBrief = true}, Progress(), [&](const Attempt& attempt) {
            EXPECT_THAT(attempt.problem.toStdString(), HasSubstr("too long"));
            ends.push_back(attempt.machine->position());
            return true;
        });
    }
    EXPECT_EQ(ends.at(0), ends.at(1));
}

TEST(Marking, EachCheckTellsRightFromWrong) {
    struct Example {
        const char* check;
        const char* right;
        const char* wrong;
    };
    for (const auto& [check, right, wrong] : std::to_array<Example>({
             {"output has: sum 12", R"(PRINT "{red}SUM";12;"OK")", R"(PRINT "SUM";123)"},
             {"output is: 1 2", "PRINT 1:PRINT ,2", "PRINT 1;2;3"},
             {"answer: 7", "PRINT 6;7", "PRINT 7;6"},
             {"output lacks: no", R"(PRINT "NOW")", R"(PRINT "OH NO!")"},
             {"variable: tl = .3", "TL=0:TL=.1+.2", "A=.3"},
             {"variable: N$ = \"HI\"", R"(N$="H"+"I")", "N$=\"HO\""},
             {"condition: X>3", "X=4", "X=3"},
             {"screen shows: AB", "POKE 1500,1:POKE 1501,2", "PRINT \"AB{clr}\""},
             {"rows: 20\nevery cell: A{space}", "POKE 1824,1", "POKE 1863,2"},
             {"all appear: ╲╱", "PRINT \"╱╲\"", "PRINT \"╲╲\""},
             {"cells: 2 to 3 of XZ", "PRINT \"XZX\"", "PRINT \"XZXZ\""},
             {"color cells: 2 or more of 1", "PRINT \"{white}AB\"", "POKE 55296,1"},
             {"border: 2", "POKE 53280,2", "POKE 53281,2"},
             {"background: 2", "POKE 53281,2", "POKE 53280,2"},
             {"moves: 3", "FOR A=1500 TO 1503:POKE A,81:POKE A,32:NEXT", "FOR A=1500 TO 1503:POKE A,81:NEXT"},
             {"solutions: 1 or more", "PRINT \"╲╲\"", "PRINT"},
             {"program uses: for", "FORI=1TO2:NEXT", "PRINT \"FOR\":REM FOR"},
         })) {
        EXPECT_EQ(markOf(check, QString("10 ") + right).failures.join('\n').toStdString(), "") << check;
        EXPECT_FALSE(markOf(check, QString("10 ") + wrong).passed()) << check;
    }
}

TEST(Marking, ACaseStopsWhereItSays) {
    EXPECT_TRUE(markOf("stop: line 20\nvariable: A = 1", "10 A=1\n20 A=2").passed());
    EXPECT_TRUE(markOf("stop: line 10\nvariable: A = 0", "10 A=1").passed());
    EXPECT_FALSE(markOf("stop: line 20", "10 END\n20 A=2").passed());
    EXPECT_FALSE(markOf("stop: line 30", "10 END").passed());
    EXPECT_TRUE(markOf("stop: time\nseconds: 2\ncondition: TI>110 AND TI<130", "10 GOTO 10").passed());
    EXPECT_TRUE(markOf("stop: idle\nvariable: I = 9001", "10 FOR I=1 TO 9000:NEXT\n20 GET A$:GOTO 20").passed());
    EXPECT_FALSE(markOf("stop: idle", "10 A=A+1:GOTO 10").passed());
    EXPECT_FALSE(markOf("stop: end", "10 GOTO 10").passed());
    EXPECT_FALSE(markOf("stop: end", "10 INPUT A").passed());
}

TEST(Marking, GivesPartialMarksAndTheCulprit) {
    const CaseMark result = markOf("points: 4\nvariable: A = 1\nvariable: B = 1", "10 A=1:B=2");
    EXPECT_EQ(result.points, 2);
    EXPECT_EQ(result.failures.join('\n').toStdString(), "At the end of the check, B was 2. The task wants 1.");
    EXPECT_EQ(result.run->culprit->name, "B");
}

TEST(Marking, AnErrorEarnsNothing) {
    const CaseMark result = markOf("variable: A = 1", "10 A=1:B=1/0");
    EXPECT_EQ(result.points, 0);
    EXPECT_THAT(result.failures.first().toStdString(), HasSubstr("DIVISION BY ZERO"));
    EXPECT_EQ(result.run->position.step, 2);
}

TEST(Marking, LetterCaseDoesNotCountWithSmallLettersOn) {
    const QString program = "10 print chr$(14);\"Hello\"";
    EXPECT_TRUE(markOf("output is: hello\nscreen shows: HELLO", program).passed());
    EXPECT_FALSE(markOf("output has: M", "10 PRINT \"╲\"").passed());
}

TEST(Marking, NamesTheCauseBeforeTheSymptom) {
    EXPECT_THAT(markOf("keys: 7", "10 INPUT A").failures.first().toStdString(), HasSubstr("{return}"));
    EXPECT_THAT(markOf("stop: time\nevery cell: A", "10 END").failures.first().toStdString(),
                HasSubstr("already ended"));
}

TEST(Marking, AWalkerThatCirclesIsStoppedAtOnce) {
    const CaseMark result = markOf("max moves: 10000000\nlevel: perfect:9x9", "MAZE.MOVE(0)", "maze");
    EXPECT_THAT(result.failures.first().toStdString(), HasSubstr("got no further"));
    EXPECT_LT(result.run->position.step, 1000);
}

TEST(Marking, AMazeCaseCountsItsLevels) {
    const QString settings = "points: 2\nmax moves: 5\nlevel: a\nlevel: b\n"
                             "=== level: a ===\n+-+-+\n|S E|\n+-+-+\n=== level: b ===\n+-+-+\n|E S|\n+-+-+";
    const CaseMark result = markOf(settings, "MAZE.MOVE(1)", "maze");
    EXPECT_EQ(result.points, 1);
    EXPECT_EQ(result.run->setup.level.name, "b");
    EXPECT_EQ(markOf(settings, "WHILE 1\nENDWHILE", "maze").points, 0);
}

} // namespace tenprint::classroom
