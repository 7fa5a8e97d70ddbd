#include "core/debug/launch.h"
#include "core/files/user_error.h"
#include "core/questions/review.h"
#include "tests/support/paths.h"
#include "tests/unit/questions/asking.h"
#include "tests/unit/questions/plain_run.h"

#include <gtest/gtest.h>

namespace tenprint::questions {
namespace {

using tests::lessonAsking;
using tests::posedBy;

const QString counting = "10 S=0\n20 FOR N=1 TO 3\n30 GOSUB 100:PRINT S;\n40 NEXT N\n50 IF S>9 THEN 10\n60 END\n"
                         "100 S=S+N\n110 RETURN";
const QString walking = "IF count IS UNDEFINED\n  count = 0\nENDIF\ncount += 1\nPRINT(count * 10)\n"
                        "side = [1, 0, 1, 2][count - 1]\nMAZE.MOVE(side)";
const QString bend = "=== level: bend ===\n+-+-+-+\n|S    |\n+-+-+ +\n|    E|\n+-+-+-+\n";

/// The answer, and the statement that a wrong one goes to.
void expectAnswer(const classroom::Assignment& lesson, const QString& answer, const QString& statement) {
    const Posed posed = posedBy(lesson);
    SCOPED_TRACE(posed.text.toStdString());
    EXPECT_EQ(posed.answer.value_or("none"), answer);
    EXPECT_EQ(tests::answerOfPlainRun(posed.setup, lesson.questions.front()), answer);
    EXPECT_EQ(posed.unfolded.value(0), statement);
    const auto machine = launch(posed.setup);
    machine->run({.step = posed.step->step, .cycle = posed.step->cycle});
    EXPECT_EQ(machine->unfold(), posed.unfolded);
}

QString refusalOf(const classroom::Assignment& lesson) {
    try {
        return "It was posed: " + posedBy(lesson).text;
    } catch (const UserError& error) {
        return error.message();
    }
}

TEST(Posing, AsksAboutBasic) {
    const auto asking = [](const QString& settings) { return lessonAsking("basic", counting, settings); };
    expectAnswer(asking("ask: value of S"), "6", "S=S+N");
    expectAnswer(asking("ask: value of N"), "4", "NEXT N");
    expectAnswer(asking("ask: value of S*2\nat: line 30, time 2"), "6", "S=S+N");
    expectAnswer(asking("ask: value of S\nat: line 60"), "6", "S=S+N");
    expectAnswer(asking("ask: value of S\nat: line 50"), "6", "IF S>9 THEN 10");
    expectAnswer(asking("ask: next line\nat: line 30"), "100", "GOSUB 100");
    expectAnswer(asking("ask: next line\nat: line 110"), "30", "RETURN");
    expectAnswer(asking("ask: next line\nat: line 40, time 2"), "30", "NEXT N");
    expectAnswer(asking("ask: next line\nat: line 40, time 3"), "50", "NEXT N");
    expectAnswer(asking("ask: next line\nat: line 60"), "end", "END");
    expectAnswer(asking("ask: output"), "1 3 6", "PRINT S;");
    expectAnswer(asking("ask: output\nat: line 30, time 3"), "6", "PRINT S;");
    expectAnswer(asking("ask: output\nat: line 10"), "", "S=0");
}

TEST(Posing, AsksAboutMaze) {
    const auto asking = [](const QString& settings) {
        return lessonAsking("maze", walking, settings + "\nlevel: bend", bend);
    };
    expectAnswer(asking("ask: move"), "east", "MAZE.MOVE(side)");
    expectAnswer(asking("ask: move\nat: move 2"), "bump", "MAZE.MOVE(side)");
    expectAnswer(asking("ask: move\nat: line 4, time 4"), "south", "MAZE.MOVE(side)");
    expectAnswer(asking("ask: value of count"), "4", "count += 1");
    expectAnswer(asking("ask: value of side\nat: move 2"), "0", "side = [1, 0, 1, 2][count - 1]");
    expectAnswer(asking("ask: output\nat: move 3"), "30", "PRINT(count * 10)");
    expectAnswer(asking("ask: next line\nat: line 1, time 2"), "4", "IF count IS UNDEFINED");
    expectAnswer(asking("ask: next line\nat: line 7"), "1", "MAZE.MOVE(side)");
    EXPECT_NE(posedBy(asking("ask: move")).picture, posedBy(asking("ask: move\nat: move 2")).picture);
}

TEST(Posing, FollowsABasicWalker) {
    const QString turning = "10 X=5:Y=5:DIR=1\n20 POKE 1024+X+40*Y,87\n30 IF X=6 THEN DIR=3\n"
                            "40 IF DIR=1 THEN X=X+1\n50 IF DIR=3 THEN Y=Y+1\n60 IF Y<9 THEN 20";
    expectAnswer(lessonAsking("basic", turning, "ask: move\nat: move 2"), "south", "DIR=3");
    const Posed first = posedBy(lessonAsking("basic", turning, "ask: move\ngiven: X"));
    EXPECT_EQ(first.answer, "east");
    EXPECT_TRUE(first.text.contains("`X` is `5`")) << first.text.toStdString();

    const QString ball = "10 A=1500\n20 POKE A,81:POKE A,32:A=A-39:IF A>1200 THEN 20";
    EXPECT_EQ(posedBy(lessonAsking("basic", ball, "ask: move\nat: move 2")).answer, "northeast");
}

TEST(Posing, GivesEachStudentTheirOwnRun) {
    const auto lesson = lessonAsking("basic", "10 PRINT CHR$(205.5+RND(1));:GOTO 10",
                                     "ask: output\nat: line 10, time 3\ngiven: RND(1)");
    QSet<QString> answers;
    for (int runNumber = 1; runNumber <= 12; ++runNumber) {
        const Posed posed = posedBy(lesson, runNumber);
        const double told = posed.text.section('`', 3, 3).toDouble();
        EXPECT_GT(told, 0);
        EXPECT_TRUE(posed.isRight(told < 0.5 ? "\\" : "/"));
        EXPECT_FALSE(posed.isRight(told < 0.5 ? "╱" : "╲"));
        EXPECT_EQ(posed.specialCharacters, "╱╲");
        answers << *posed.answer;
    }
    EXPECT_EQ(answers.size(), 2);
}

TEST(Posing, TriesOtherRunsOnlyIfItMay) {
    const QString lucky = "10 IF RND(1)<.5 THEN END\n20 X=7";
    int moved = 0;
    for (int runNumber = 1; runNumber <= 12; ++runNumber) {
        const QString settings = "ask: value of X\nat: line 20";
        const Posed posed = posedBy(lessonAsking("basic", lucky, settings), runNumber);
        EXPECT_EQ(posed.answer, "7");
        if (posed.setup.seed != runNumber) {
            ++moved;
            EXPECT_EQ(refusalOf(lessonAsking("basic", lucky, settings + QString("\nrun number: %1").arg(runNumber))),
                      "The run does not come to line 20.");
        }
    }
    EXPECT_GT(moved, 0);
}

TEST(Posing, SparesStudentsAnExponentIfItCan) {
    const auto lesson = lessonAsking("basic", "10 X=RND(1)/50", "ask: value of X");
    int moved = 0;
    for (int runNumber = 1; runNumber <= 12; ++runNumber) {
        const Posed posed = posedBy(lesson, runNumber);
        EXPECT_FALSE(posed.answer->contains('E'));
        moved += posed.setup.seed != runNumber ? 1 : 0;
    }
    EXPECT_GT(moved, 0);
    EXPECT_EQ(posedBy(lessonAsking("basic", "10 X=1/500", "ask: value of X"), 4).setup.seed, 4);
}

TEST(Posing, TakesKeysFromTheFirstCaseThatStudentsSee) {
    const auto lesson = lessonAsking("basic", "10 INPUT \"ROWS\";R\n20 PRINT R*2", "ask: output",
                                     "=== case ===\nhidden: yes\nkeys: 9{return}\nanswer: 18\n"
                                     "=== case ===\nkeys: 4{return}\nanswer: 8\n");
    expectAnswer(lesson, "8", "PRINT R*2");
    EXPECT_TRUE(posedBy(lesson).text.startsWith("You type `4 ⏎`."));
    EXPECT_EQ(posedBy(lesson.forStudents()).answer, "8");
}

TEST(Posing, SaysWhyAQuestionCannotBeAsked) {
    const auto refusal = [](const QString& starter, const QString& settings) {
        return refusalOf(lessonAsking("basic", starter, settings + "\nrun number: 1"));
    };
    EXPECT_EQ(refusal(counting, "ask: output\nat: line 35"), "The program has no line 35 that does anything.");
    EXPECT_EQ(refusal(counting, "ask: output\nat: line 30, time 4"), "Line 30 does not run 4 times.");
    EXPECT_EQ(refusal(counting, "ask: move"), "The walker does not make move 1.");
    EXPECT_TRUE(refusal(counting, "ask: value of S+").startsWith("“S+” has no value there"));
    EXPECT_TRUE(refusal("10 GOTO 10", "ask: output").startsWith("The program does not end"));
    EXPECT_TRUE(refusal("10 WAIT 2,0", "ask: output\nat: line 10").startsWith("Line 10 does not come to an end"));
    EXPECT_TRUE(refusal("10 INPUT A", "ask: value of A").startsWith("The program waits for more keys"));
    EXPECT_TRUE(refusal("10 X=1/0\n20 END", "ask: output\nat: line 20").contains("DIVISION BY ZERO"));
    EXPECT_EQ(refusal("10 FOR I=1 TO 200:PRINT I:NEXT", "ask: output"), "The answer is too long to type.");
    EXPECT_TRUE(refusalOf(lessonAsking("maze", "IF", "ask: move")).startsWith("The program does not run."));
    EXPECT_EQ(problemsWith(lessonAsking("basic", counting, "ask: move"), Progress()),
              QStringList("Question 1 cannot be asked. The walker does not make move 1."));
}

TEST(Posing, WarnsOfChanceThatIsNotTold) {
    const auto warns = [](const QString& language, const QString& starter, const QString& settings) {
        const classroom::Assignment lesson = lessonAsking(language, starter, settings);
        return !warningOfChance(lesson, lesson.questions.front(), Progress()).isEmpty();
    };
    const QString sum = "10 A=INT(RND(1)*900)\n20 B=A+1\n30 C=A+INT(RND(1)*900)";
    EXPECT_TRUE(warns("basic", "10 PRINT CHR$(205.5+RND(1))", "ask: output"));
    EXPECT_TRUE(warns("basic", sum, "ask: value of B\nat: line 20"));
    EXPECT_FALSE(warns("basic", sum, "ask: value of B\nat: line 20\ngiven: A"));
    EXPECT_TRUE(warns("basic", sum, "ask: value of C\nat: line 30\ngiven: A"));
    EXPECT_FALSE(warns("basic", "10 A=RND(1):PRINT 7", "ask: output"));
}

TEST(Answers, MayBeWrittenInAChildsWays) {
    const auto printing = [](const QString& what) {
        return posedBy(lessonAsking("basic", "10 " + what, "ask: output"));
    };
    const auto valueOf = [](const QString& what) {
        return posedBy(lessonAsking("basic", "10 END", "ask: value of " + what));
    };
    const std::vector<std::tuple<Posed, QStringList, QStringList>> table{
        {valueOf("1/2"), {".5", "0.5", " 0,50 "}, {"5", "-.5", "1"}},
        {valueOf("10/3"), {"3.33", "3,333", "3.33333333"}, {"3", "3.3", "3.34"}},
        {valueOf("1/1000"), {"0.001", "1E-03"}, {"0", "0.00"}},
        {valueOf("12"), {"12", "12.0"}, {"1 2", "1,2", "-12"}},
        {valueOf("1024"), {"1,024", "1.024"}, {"10,24", "1,025", "-1,024"}},
        {printing("PRINT -1234567"), {"-1,234,567", "-1.234.567"}, {"-1,234.567", "1,234,567"}},
        {valueOf(R"("AB"+"C")"), {"abc", "\"ABC\"", "„ABC“"}, {"AB", "A BC"}},
        {valueOf("\"\""), {"\"\""}, {"0"}},
        {printing("PRINT 1:PRINT 2"), {"1 2", "1, 2", "1,2"}, {"12", "2 1", ""}},
        {posedBy(lessonAsking("maze", walking, "ask: value of [count, 2]\nat: move 1")), {"[1,2]", "1, 2"}, {"[2, 1]"}},
        {posedBy(lessonAsking("basic", counting, "ask: next line\nat: line 30")), {"100", "line 100"}, {"10", "end"}},
    };
    for (const auto& [posed, right, wrong] : table) {
        for (const QString& given : right + wrong) {
            EXPECT_EQ(posed.isRight(given), right.contains(given)) << (*posed.answer + " " + given).toStdString();
        }
    }
}

TEST(Answers, MayHaveThePromptAndTheReply) {
    const Posed posed =
        posedBy(lessonAsking("basic", "10 INPUT \"ROWS\";R\n20 PRINT R*11", "ask: output\nkeys: 4{return}"));
    for (const char* right : {"44", "ROWS? 4 44", "rows? 44"}) {
        EXPECT_TRUE(posed.isRight(right)) << right;
    }
    for (const char* wrong : {"ROWS? 4", "ROWS? 4 45", "4"}) {
        EXPECT_FALSE(posed.isRight(wrong)) << wrong;
    }
}

TEST(Answers, ThatAreNoneCostNoTry) {
    const Posed line = posedBy(lessonAsking("maze", walking, "ask: next line\nat: line 1, time 2"));
    EXPECT_EQ(line.objectionTo("3"), "There is no line 3 that does anything.");
    EXPECT_EQ(line.objectionTo("the last"), "Type the number of a line.");
    EXPECT_EQ(line.objectionTo("2"), "");
    const Posed padded = posedBy(lessonAsking("basic", "010 GOTO 30\n020 END\n030 END", "ask: next line\nat: line 10"));
    EXPECT_EQ(padded.answer, "30");
    EXPECT_EQ(padded.objectionTo("20"), "");
    const Posed number = posedBy(lessonAsking("basic", counting, "ask: value of S"));
    EXPECT_EQ(number.objectionTo("six"), "Type a number.");
    EXPECT_NE(number.objectionTo(" "), "");
    EXPECT_EQ(number.objectionTo("7"), "");
}

TEST(Answers, ThatLeaveOutThePrintedWordsCostNoTry) {
    const auto printing = [](const QString& what) {
        return posedBy(lessonAsking("basic", "10 PRINT " + what + '\n', "ask: output"));
    };
    const Posed pay = printing("\"PAY\";18");
    EXPECT_TRUE(pay.text.endsWith("Give all of it, with any words."));
    EXPECT_NE(pay.objectionTo("18"), "");
    EXPECT_EQ(pay.objectionTo("17"), pay.objectionTo("18"));
    EXPECT_EQ(pay.objectionTo("pay 17"), "");
    for (const char* other : {"18", "\"N*2\"", "\"N\"", "1E20"}) {
        EXPECT_EQ(printing(other).objectionTo("17"), "") << other;
    }
}

TEST(QuestionKeys, AreFrozenAndOutlastTheStudentsCopy) {
    const auto lesson = classroom::readAssignment(tests::sourcePath("tests/data/classroom/version-2-questions.lesson"));
    const auto keysOf = [](const classroom::Assignment& one) {
        QStringList keys;
        std::ranges::transform(one.questions, std::back_inserter(keys), keyOf);
        return keys.join(' ');
    };
    EXPECT_EQ(keysOf(lesson).toStdString(), "4168ca85abc4 1cb6cd61ebe8 071ef78542c7 729528e2b782 5745a24105c5");
    EXPECT_EQ(keysOf(classroom::parseAssignment({"a", classroom::writeAssignment(lesson.forStudents())})),
              keysOf(lesson));
}

} // namespace
} // namespace tenprint::questions
