#include "core/gradebook/feedback.h"
#include "tests/unit/gradebook/class_work.h"

namespace tenprint::gradebook {
namespace {

using Likeness = ClassWork;

TEST_F(Likeness, SeesThroughOtherNamesAndLineNumbers) {
    const QByteArray original =
        "10 N=1:S=0\n20 PRINT N:S=S+N\n30 N=N+1\n40 IF N<4 THEN 20\n50 IF S>99 THEN GOTO 10\n60 PRINT S\n";
    const Gradebook book = gradesOf(
        {{"Ann.bas", original},
         {"Ben.bas", "1 K=1:T=0\n2 PRINT K:T=T+K\n3 K=K+1\n4 IF K<4 THEN 2\n5 IF T>99 THEN GOTO 1\n6 PRINT T\n"},
         {"Cy.bas", QByteArray(original).replace("THEN 20", "THEN 30")},
         {"Di.bas", QByteArray(original).replace("S=S+N", "S=N+N")},
         {"Ed.bas", right},
         {"Flo.bas", "1 FOR K=1 TO 3:PRINT K:NEXT\n"}});
    EXPECT_EQ(book.grades[0].sameProgram, QStringList("Ben"));
    EXPECT_EQ(book.grades[4].sameProgram, QStringList());

    useMazeTask();
    EXPECT_EQ(gradesOf({{"Ann.maze", walker},
                        {"Ben.maze", QByteArray(walker).replace("side", "g")},
                        {"Cy.maze", QByteArray(walker).replace("FROM", "KEY_NEEDED")}})
                  .grades[0]
                  .sameProgram,
              QStringList("Ben"));
}

const QByteArray tickets = "10 INPUT \"HOW MANY TICKETS\";N\n20 P=6\n30 C=N*P\n40 PRINT \"PAY\";C\n";

TEST_F(Likeness, SeesThroughAddedComments) {
    assignment.starter[0].text = tickets;
    const Gradebook book =
        gradesOf({{"Ann.bas", "10 INPUT \"HOW MANY TICKETS\";N\n20 P=6\n22 IF N>4 THEN P=4\n30 C=N*P\n"
                              "40 PRINT \"PAY\";C\n50 PRINT \"ENJOY THE FILM\":IF N=0 THEN 10\n"},
                  {"Ben.bas", "1 REM MY OWN\n2 INPUT \"HOW MANY TICKETS\";T\n3 Q=6:REM PRICE\n4 IF T>4 THEN Q=4\n"
                              "5 Z=T*Q\n6 PRINT \"PAY\";Z\n7 PRINT \"ENJOY THE FILM\":IF T=0 THEN 1\n"},
                  {"Cy.bas", right},
                  {"Di.bas", "5 REM MINE\n" + right},
                  {"Ed.bas", "5 REM MINE\n" + tickets}});
    EXPECT_EQ(book.grades[0].sameProgram, QStringList("Ben"));
    EXPECT_EQ(book.grades[2].sameProgram, QStringList("Di"));
    EXPECT_TRUE(book.grades[4].isStarter);
}

TEST_F(Likeness, DoesNotComeFromTheStarter) {
    assignment.starter[0].text = tickets;
    const auto withLine = [](const QByteArray& number) {
        return QByteArray(tickets).replace("30 C", number + " IF N>4 THEN P=4\n30 C");
    };
    EXPECT_EQ(gradesOf({{"Ann.bas", withLine("22")}, {"Ben.bas", withLine("25")}}).grades[0].sameProgram,
              QStringList());
}

TEST_F(Likeness, OfFailuresIsSaidOnceAndWithTheMaze) {
    useMazeTask();
    assignment.cases[0].levels.resize(3, SourceFile(assignment.cases[0].levels[0]));
    const Gradebook book = gradesOf({{"Ann.maze", "MAZE.MOVE(0)\n"}});
    const QString page = feedbackPage(book.assignment, book.grades[0], {});
    EXPECT_EQ(page.count("That was in the maze"), 1) << page.toStdString();
    EXPECT_THAT(page, has("The same happened in 2 more maze"));
    EXPECT_EQ(page.count("<img"), 1);
    assignment.cases[0].hidden = true;
    EXPECT_EQ(feedbackPage(assignment, book.grades[0], {.tellsHiddenCases = false}).count("<img"), 0);
}

} // namespace
} // namespace tenprint::gradebook
