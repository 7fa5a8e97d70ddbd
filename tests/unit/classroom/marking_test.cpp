#include "core/classroom/assignment_file.h"
#include "core/classroom/marking.h"

#include <gmock/gmock.h>

namespace tenprint::classroom {

using testing::HasSubstr;

namespace {

CaseMark markOf(const QString& settings, const QString& program, const QString& language = "basic") {
    const Assignment assignment =
        parseAssignment({"a", "tenprint: 1\nlanguage: " + language + "\n=== case ===\n" + settings});
    return mark(assignment, {assignment.language, {{"main", program}}, {}}, Progress()).front();
}

} // namespace

TEST(Marking, EachCheckTellsRightFromWrong) {
    struct Example {
        const char* check;
        const char* right;
        const char* wrong;
    };
    for (const auto& [check, right, wrong] : std::to_array<Example>({
             {"output has: sum 12", R"(PRINT "{red}SUM";12;"OK")", R"(PRINT "SUM";123)"},
             {"output is: 1 2", "PRINT 1:PRINT ,2", "PRINT 1;2;3"},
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
    EXPECT_EQ(result.failures.join('\n').toStdString(), "B should be 1, but it is 2.");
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
    EXPECT_THAT(result.failures.first().toStdString(), HasSubstr("over and over"));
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
