#include "core/classroom/assignment_file.h"
#include "core/files/file_io.h"
#include "core/files/user_error.h"
#include "core/gradebook/feedback.h"
#include "core/gradebook/grade_table.h"
#include "core/gradebook/marks_file.h"
#include "tests/support/command_line.h"
#include "tests/unit/gradebook/class_work.h"

#include <QDir>

namespace tenprint::gradebook {

using testing::Not;

class Grading : public ClassWork {
protected:
    QString saved(const QString& name) const { return files::readBytes(scratch.filePath(name), 1'000'000); }
};

TEST_F(Grading, TheWrongAssignmentIsNoticed) {
    EXPECT_TRUE(gradesOf({{"ann.bas", right}}).warnings.isEmpty());
    EXPECT_THAT(remarkText(gradesOf({{"a.handin", handIn("Ann", right, "Loops")}}).grades[0]),
                has("Handed in for “Loops”."));
    EXPECT_THAT(gradesOf({{"a.handin", handIn("Ann", right, "Loops")}, {"ben.bas", right}}).warnings.at(0),
                has("handed in for: Loops."));
    const char* const other = "10 PRINT \"HELLO\"\n";
    EXPECT_THAT(
        gradesOf({{"ann.bas", other}, {"ben.bas", other}, {"cy.bas", other}, {"di.bas", other}, {"ed.bas", other}})
            .warnings.value(0),
        has("Nobody gets a point."));
    assignment.solution[0].text = wrong;
    EXPECT_THAT(gradesOf({{"ann.bas", right}}).warnings.at(0), has("solution fails case 1"));
    assignment.solution[0].text = right;
    assignment = assignment.forStudents();
    EXPECT_THAT(gradesOf({{"ann.bas", right}}).warnings.at(0), has("students' copy"));
    assignment.cases.clear();
    EXPECT_THROW(gradesOf({{"ann.bas", right}}), UserError);
}

TEST_F(Grading, ThoseWhoFailAlikeAreGrouped) {
    std::vector<int> groups;
    for (const Grade& one : gradesOf({{"ann.bas", "10 PRINT 1/0"},
                                      {"ben.bas", "10 PRINT 3+4"},
                                      {"cy.bas", "10 A=0\n30 PRINT 2/A"},
                                      {"di.bas", wrong},
                                      {"ed.bas", R"(10 A=7:PRINT "I COUNT";A)"},
                                      {"flo.bas", "10 PRINT 8"},
                                      {"gus.bas", right},
                                      {"hal.bas", right}})
                                .grades) {
        groups.push_back(one.group);
    }
    EXPECT_THAT(groups, testing::ElementsAre(2, 1, 2, 1, 1, 0, 0, 0));
    useMazeTask();
    EXPECT_EQ(gradesOf({{"ann.maze", "MAZE.MOVE(x)"}, {"ben.maze", "y = 1\nMAZE.MOVE(x)"}}).grades[1].group, 1);
}

TEST_F(Grading, AllNumbersOfAnAnswerMustAgreeInAGroup) {
    assignment.cases[0].checks = {{"answer", "3 2"}};
    const Gradebook book = gradesOf({{"ann.bas", R"(10 PRINT "3 BOXES")"},
                                     {"ben.bas", R"(10 PRINT "2 BOXES 3 LEFT")"},
                                     {"cy.bas", R"(10 PRINT "20 EGGS: 2, 3")"}});
    EXPECT_EQ(book.grades[0].group, 0);
    EXPECT_EQ(book.grades[1].group, 1);
    EXPECT_EQ(book.grades[2].group, 1);
}

TEST_F(Grading, IdenticalProgramsArePointedOut) {
    const std::vector<Grade> grades = gradesOf({{"ann.bas", "10 PRINT \"A B\":REM MINE\n"},
                                                {"ben.bas", "10 PRINT  \"A B\" : REM HIS\r\n\r\n"},
                                                {"cy.bas", "10 PRINT \"AB\":REM MINE\n"},
                                                {"di.bas", "10 END"},
                                                {"ed.pdf", ""},
                                                {"flo.pdf", ""}})
                                          .grades;
    EXPECT_EQ(grades[0].remarks(), QStringList{"The same program as: ben."});
    EXPECT_EQ(grades[2].remarks(), QStringList());
    EXPECT_EQ(grades[3].remarks(), QStringList{"This is the starter program, unchanged."});
    EXPECT_EQ(grades[4].remarks(), QStringList());
}

TEST_F(Grading, ATableSuitsItsReadersSpreadsheet) {
    Gradebook book = gradesOf({{"a.bas", wrong}, {"b/", ""}});
    book.grades[0].note.points = 0.5;
    saveTable(scratch.filePath("a.csv"), book);
    EXPECT_THAT(saved("a.csv"), has("a,a.bas,0.5,1,0,"));
    EXPECT_THAT(saved("a.csv").remove('\r'), testing::AllOf(has("Remark,Comment,Points changed from\n"),
                                                            has(",,0\nb,,,1,,Nothing was handed in.,,\n")));
    saveTable(scratch.filePath("a.csv"), book, QLocale(QLocale::German));
    EXPECT_THAT(saved("a.csv").remove('"'), has("a;a.bas;0,5;1;"));
}

TEST_F(Grading, FeedbackBlamesNoMazeThatWasSolved) {
    useMazeTask();
    assignment.cases[0].checks.push_back({"program uses", "CALL"});
    const Gradebook book = gradesOf({{"ann.maze", walker}, {"ben.maze", "MAZE.MOVE(0)"}});
    EXPECT_THAT(feedbackPage(assignment, book.grades[0], {}), testing::AllOf(has("asks for CALL"), Not(has("<img"))));
    EXPECT_THAT(feedbackPage(assignment, book.grades[1], {}), has("<img"));
}

TEST_F(Grading, AModuleOfTheStarterMayComeWithoutItsMainProgram) {
    useMazeTask();
    assignment.starter = {{"main.maze", caller}, {"left_hand.maze", "RETURN(0)"}};
    EXPECT_THAT(rowsOf({{"Ann/left_hand.maze", leftHand}, {"Ben/left_hand (1).maze", "RETURN(1)"}}),
                testing::ElementsAre("Ann 1", "Ben 0"));
}

TEST_F(Grading, FeedbackTellsOfOneStudentAndKeepsHiddenCasesSecret) {
    assignment.cases.push_back({.name = "Secret", .hidden = true, .checks = {{"output has", "4711"}}});
    Gradebook book = gradesOf({{"Annika.bas", "10 PRINT 1<2"}, {"Bertil.bas", "10 PRINT 1<2"}, {"Carlo.pdf", ""}});
    book.grades[0].note = {1.5, "<b>Mine</b>", "Ours"};
    book.grades[1].note.comment = "Private";
    const QString page = feedbackPage(assignment, book.grades[0], {});
    for (const char* shown :
         {"Annika", "1.5 of 2", "Ours<br><br>&lt;b&gt;Mine", "1&lt;2", "One to three", "Hidden case 2"}) {
        EXPECT_THAT(page, has(shown));
    }
    for (const char* secret : {"Bertil", "Private", "Secret", "4711"}) {
        EXPECT_THAT(page, Not(has(secret)));
    }
    EXPECT_THAT(feedbackPage(assignment, book.grades[0], {.tellsHiddenCases = true}), has("4711"));

    book.grades[1].work.student = "annika";
    book.grades[2].work.student = "../x";
    Progress progress;
    saveFeedback(scratch.filePath("pages"), book, {.asPdf = true}, progress);
    EXPECT_EQ(QDir(scratch.filePath("pages")).entryList(QDir::Files).size(), 3);
    EXPECT_THAT(saved("pages/annika (2).pdf"), has("%PDF"));
}

TEST_F(Grading, TheCommandUsesTheListAndTheTeachersMarks) {
    const QString task = makeFile("count.assignment", classroom::writeAssignment(assignment).toUtf8());
    const QString work = makeFolder(
        {{"leeann_4711_text.html", "<pre>10 PRINT &#55;</pre><hr><img src='a.png'><table><tr><td></table>"}});
    Gradebook book = gradesIn(work);
    book.grades[0].note = {0.5, "Nearly.", {}, book.grades[0].fingerprint};
    Marks marks;
    marks.record(book.grades, "7b");
    files::writeBytes(Marks::pathFor(task), marks.toBytes());
    const QString names =
        makeFile("a.csv", "Student,ID,SIS Login ID,Section\n\"Lee, Ann\",4711,,7b\n\"Ott, Ben\",4712,,7b\n");
    const tests::CommandResult result =
        tests::runCli({"grade", task, work, "--class-list", names, "--upload", scratch.filePath("up.csv"), "--feedback",
                       scratch.filePath("pages")});
    ASSERT_EQ(result.status, 0) << result.errors.toStdString();
    EXPECT_THAT(result.output.simplified(), has("Lee, Ann 0.5/1"));
    EXPECT_THAT(result.output.simplified(), has("Ott, Ben -/1 Nothing was handed in."));
    EXPECT_THAT(result.errors, has("count.marks"));
    EXPECT_THAT(saved("up.csv"), has("4711,,7b,0.5"));
    EXPECT_THAT(saved("pages/Lee, Ann.html"), testing::AllOf(has("Nearly."), has("PRINT")));
}

TEST_F(Grading, TheCommandNamesTheMarksOfARenamedAssignment) {
    const QString task = makeFile("week-2.assignment", classroom::writeAssignment(assignment).toUtf8());
    const QString work = makeFolder({{"ann.bas", right}});
    Gradebook book = gradesIn(work);
    book.grades[0].note = {0.5, "Nearly.", {}, book.grades[0].fingerprint};
    Marks marks;
    marks.record(book.grades, "7b");
    files::writeBytes(QFileInfo(task).dir().filePath("count.marks"), marks.toBytes());
    EXPECT_THAT(tests::runCli({"grade", task, work}).errors, has("count.marks has points and comments on this work"));
}

TEST_F(Grading, TheCommandExportsNoMarkForOtherWorkAndSaysSo) {
    const QString task = makeFile("count.assignment", classroom::writeAssignment(assignment).toUtf8());
    Gradebook book = gradesOf({{"cara.bas", wrong}});
    book.grades[0].note = {0.5, {}, "Use FOR.", book.grades[0].fingerprint};
    Marks marks;
    marks.record(book.grades, "7b");
    files::writeBytes(Marks::pathFor(task), marks.toBytes());
    const tests::CommandResult result =
        tests::runCli({"grade", task, makeFolder({{"cara.bas", right}}), "--feedback", scratch.filePath("pages")});
    EXPECT_THAT(result.output.simplified(), has("cara 1/1"));
    EXPECT_THAT(result.errors, has("since you marked: cara. Your earlier points and comments do not count"));
    EXPECT_THAT(saved("pages/cara.html"), testing::AllOf(has("Points: 1 of 1"), Not(has("Use FOR."))));
}

TEST_F(Grading, FeedbackTellsWhatWasTypedAndWhatPartlyPassed) {
    assignment.cases = {
        {.keys = "4{return}", .checks = {{"output has", "YES"}}},
        {.keys = "815{return}", .checks = {{"output has", "10"}}},
        {.hidden = true, .keys = "4711{return}", .checks = {{"output has", "YES"}, {"output has", "NO"}}}};
    const QString page = feedbackPage(assignment, gradesOf({{"a.bas", "10 INPUT N:PRINT \"YES\""}}).grades[0], {});
    EXPECT_THAT(page, has("Typed: 4 ⏎<br>"));
    EXPECT_EQ(page.count("815"), 1) << page.toStdString();
    EXPECT_THAT(page, has(R"(<td class="partly">◐ 0.5 of 1</td><td>Partly passed.</td>)"));
    EXPECT_THAT(page, Not(has("4711")));
}

TEST_F(Grading, FeedbackTellsAParentTheTaskTheDateAndWhoGaveThePoints) {
    assignment.task = "Count **up** while\n`N<4`:\n\n```\n1\n2\n```\n\n- ![a line](a.png)\n- <b>each";
    Gradebook book = gradesOf({{"a.bas", wrong}});
    EXPECT_THAT(feedbackPage(assignment, book.grades[0], {}), Not(has("Your teacher gave")));
    book.grades[0].note.points = 1;
    const QString page = feedbackPage(assignment, book.grades[0], {.date = QDate(2031, 3, 9)});
    EXPECT_THAT(page, has("Count · 9 Mar 2031"));
    EXPECT_THAT(page, has("Points: 1 of 1</p>\n<p>Your teacher gave these points. They count instead of the 0 of 1"));
    EXPECT_THAT(page, has("<p>Count up while N&lt;4:</p>\n<pre>1<br>2</pre>\n<p>- a line<br>- &lt;b&gt;each</p>"));
}

TEST_F(Grading, NamesStayTextInEveryExport) {
    const QString task = makeFile("count.assignment", classroom::writeAssignment(assignment).toUtf8());
    const QString work = makeFolder({{"x.handin", handIn("=1+1 <b>\x1B[2J", wrong)}});
    const tests::CommandResult result =
        tests::runCli({"grade", "-o", scratch.filePath("a.csv"), task, work, "-o", scratch.filePath("a.html")});
    ASSERT_EQ(result.status, 0) << result.errors.toStdString();
    EXPECT_TRUE(result.output.startsWith("=1+1 <b> [2J"));
    EXPECT_THAT(saved("a.csv"), has("'=1+1"));
    EXPECT_THAT(saved("a.html"), has("<td>=1+1 &lt;b&gt;"));
}

} // namespace tenprint::gradebook
