#include "core/classroom/assignment_file.h"
#include "core/classroom/submission.h"
#include "core/files/file_io.h"
#include "core/gradebook/feedback.h"
#include "core/gradebook/marks_file.h"
#include "core/questions/posing.h"
#include "core/workbook/lessons.h"
#include "core/workbook/workbook_file.h"
#include "tests/support/command_line.h"
#include "tests/unit/gradebook/class_work.h"

namespace tenprint::gradebook {
namespace {

class PredictionMarks : public ClassWork {
protected:
    static constexpr std::size_t die = 1;
    static constexpr std::size_t choice = 2;

    PredictionMarks() {
        using classroom::Question;
        assignment.starter = {{"count.bas", "10 D=INT(RND(1)*1000)\n"}};
        assignment.questions = {{.kind = Question::Kind::Output},
                                {.expression = "D", .points = 2},
                                {.kind = Question::Kind::Choice,
                                 .text = "<b>Why?",
                                 .choices = {"Luck", "Sums"},
                                 .rightChoice = 1,
                                 .points = 4}};
    }

    QString throwOf(int runNumber) const {
        return *questions::pose(assignment, assignment.questions[die], runNumber, Progress()).answer;
    }

    /// With the key that the students' copy gives.
    classroom::Predictions::value_type said(std::size_t question, const QString& text, int runNumber = 1,
                                            qint64 time = 1) const {
        return {questions::keyOf(assignment.forStudents().questions[question]), {time, runNumber, text}};
    }

    static QByteArray handInWith(const QString& student, const QByteArray& text, const classroom::Predictions& all,
                                 const QString& title = "Count") {
        classroom::Submission work = classroom::parseSubmission(handIn(student, text, title));
        work.predictions = all;
        return classroom::writeSubmission(work);
    }

    QByteArray workbookOf(const QString& login, const QByteArray& text, const classroom::Predictions& all) const {
        workbook::Workbook book = workbook::Workbook::begin(login);
        const workbook::Lesson lesson{{}, assignment.forStudents(), assignment.forStudents()};
        workbook::Page& page = workbook::pageFor(book, workbook::keyFor(book, lesson), lesson, 1);
        page.write("sitting", {assignment.language, {{"count.bas", text}}, {}}, 1);
        page.predictions = all;
        return workbook::writeWorkbook(book);
    }
};

TEST_F(PredictionMarks, SayWhatWasNotAnswered) {
    const Gradebook book = gradesOf({{"Ann.handin", handIn("Ann", right)}, {"Ben.bas", right}});
    EXPECT_THAT(feedbackPage(book.assignment, book.grades[0], {}),
                has("What is D when the program has ended?<br>Not answered."));
    EXPECT_THAT(feedbackPage(book.assignment, book.grades[1], {}), has("a plain program file cannot hold one"));
    EXPECT_THAT(book.warnings.join(' '), has("no points for the questions: Ben."));
}

TEST_F(PredictionMarks, TieAHandInToItsWorkbook) {
    const classroom::Predictions answers{said(choice, "Sums", 922, 1234)};
    Files work{{"Ann Lee.handin", handInWith("Ann Lee", right, answers)},
               {"al7.workbook", workbookOf("al7", wrong, answers)}};
    EXPECT_EQ(rowsOf(work), Rows{"Ann Lee 5"});
    EXPECT_THAT(gradesOf(work).grades[0].remarks().join(' '), has("from the login “al7”"));
    work.emplace_back("Ben Ott.handin", handInWith("Ben Ott", right, answers));
    EXPECT_EQ(rowsOf(work), (Rows{"al7 4", "Ann Lee 5", "Ben Ott 5"}));
    EXPECT_EQ(rowsOf({work[0], {"ben.workbook", workbookOf("ben", wrong, answers)}, {"Ben Ott.bas", wrong}}).size(), 3);
    EXPECT_EQ(rowsOf({work[0], {"al7.workbook", workbookOf("al7", right, {said(choice, "Sums", 922, 99)})}}).size(), 2);
}

TEST_F(PredictionMarks, AreNotNeededForThatWhereNameAndProgramFit) {
    const auto rowsWith = [this](const QString& login, const QByteArray& text) {
        return rowsOf(
            {{"Ann Lee.handin", handIn("Ann Lee", right)}, {login + ".workbook", workbookOf(login, text, {})}});
    };
    EXPECT_EQ(rowsWith("ann", right), Rows{"Ann Lee 1"});
    EXPECT_EQ(rowsWith("ann", wrong).size(), 2);
    EXPECT_EQ(rowsWith("ben", right).size(), 2);
}

TEST_F(PredictionMarks, FollowEachStudentsOwnRun) {
    ASSERT_NE(throwOf(11), throwOf(22));
    EXPECT_EQ(rowsOf({{"Ann.handin", handInWith("Ann", right, {said(die, throwOf(11), 11), said(choice, "Sums")})},
                      {"Ben.handin", handInWith("Ben", right, {said(die, throwOf(11), 22), said(choice, "Luck")})},
                      {"Cem.handin", handInWith("Cem", wrong, {said(die, throwOf(22), 22)})},
                      {"Dora.bas", right}}),
              (Rows{"Ann 7", "Ben 1", "Cem 2", "Dora 1"}));
}

TEST_F(PredictionMarks, GiveNoSecondTryAndNothingForAnotherTask) {
    EXPECT_EQ(rowsOf({{"Ann/count.handin", handInWith("Ann", wrong, {said(choice, "Luck", 1, 100)})},
                      {"Ann/count v2.handin", handInWith("Ann", right, {said(choice, "Sums", 1, 200)})},
                      {"Ben/count.handin", handInWith("Ben", right, {})},
                      {"Ben/other.handin", handInWith("Ben", right, {said(choice, "Sums")}, "Other")}}),
              (Rows{"Ann 1", "Ben 1"}));
}

TEST_F(PredictionMarks, ComeFromAWorkbookThatHoldsNothingElse) {
    assignment.cases.clear();
    assignment.solution.clear();
    workbook::Workbook book = workbook::Workbook::begin("Ann");
    const workbook::Lesson lesson{{}, assignment.forStudents(), assignment.forStudents()};
    workbook::pageFor(book, workbook::keyFor(book, lesson), lesson, 1).predictions = {said(choice, "Sums")};
    const Gradebook graded = gradesOf({{"Ann.workbook", workbook::writeWorkbook(book)}});
    EXPECT_EQ(graded.grades.at(0).points(), 4);
    EXPECT_EQ(graded.warnings, QStringList());
}

TEST_F(PredictionMarks, DoNotPartAGroupButSetEarlierPointsAside) {
    Gradebook before = gradesOf({{"Ann.handin", handInWith("Ann", wrong, {})}, {"Ben.bas", wrong}});
    before.grades[0].note = {0.5, {}, {}, before.grades[0].fingerprint};
    Marks marks;
    marks.record(before.grades, "7b");
    Gradebook after = gradesOf({{"Ann.handin", handInWith("Ann", wrong, {said(choice, "Sums")})}, {"Ben.bas", wrong}});
    Marks::parse(marks.toBytes(), "a.marks").applyTo(after.grades, "7b");
    EXPECT_EQ(after.grades[0].points(), 4);
    EXPECT_EQ(after.grades[0].setAside.size(), 1);
    EXPECT_EQ(after.grades[0].group, 1);
    EXPECT_EQ(after.grades[0].sameProgram, QStringList("Ben"));
}

TEST_F(PredictionMarks, AreGivenAwayWithAWarningIfTheQuestionIsBroken) {
    assignment.questions[die].expression = "D+";
    const Gradebook book = gradesOf({{"Ann.bas", right}});
    EXPECT_EQ(book.grades[0].points(), 3);
    EXPECT_THAT(book.warnings.join(' '), has("Question 2 cannot be marked"));
}

TEST_F(PredictionMarks, ReachTheTableAndTheFeedback) {
    const QString task = makeFile("count.assignment", classroom::writeAssignment(assignment).toUtf8());
    const QString work =
        makeFolder({{"Ann.handin", handInWith("Ann", right, {said(die, "<i>", 5), said(choice, "Luck")})}});
    const tests::CommandResult result =
        tests::runCli({"grade", task, work, "-o", scratch.filePath("a.csv"), "--feedback", scratch.filePath("pages"),
                       "--class-list", makeFile("names.txt", "Ann\nBen\n")});
    ASSERT_EQ(result.status, 0) << result.errors.toStdString();
    EXPECT_THAT(result.output.simplified(), has("Ann 1/7 Question 2: Predicted “<i>”, but “" + throwOf(5)));
    const QString table = files::readBytes(scratch.filePath("a.csv"), 100'000);
    EXPECT_THAT(table, testing::AllOf(has("Question 2,Question 3,Remark"), has(",1,7,1,0,0,"), has("Ben,,,7,,,,")));
    const QString page = files::readBytes(scratch.filePath("pages/Ann.html"), 100'000);
    EXPECT_THAT(page, testing::AllOf(has("What is D when"), has("“&lt;i&gt;”"), has("&lt;b&gt;Why?"), has("0 of 4"),
                                     testing::Not(has("Sums"))));
    EXPECT_THAT(feedbackPage(assignment, gradesIn(work).grades[0], {.tellsHiddenCases = true}), has("“Sums”"));
}

TEST_F(PredictionMarks, CanBeAuditedFirst) {
    const auto audit = [this] {
        return tests::runCli({"audit", "--questions", "--seed", "5",
                              makeFile("count.assignment", classroom::writeAssignment(assignment).toUtf8())});
    };
    const tests::CommandResult fine = audit();
    EXPECT_EQ(fine.status, 0);
    EXPECT_THAT(fine.output, testing::AllOf(has("Answer: " + throwOf(5)), has("With other run numbers")));
    assignment.questions[die].expression = "D+";
    const tests::CommandResult broken = audit();
    EXPECT_EQ(broken.status, 1);
    EXPECT_THAT(broken.output, has("Question 2 cannot be asked."));
}

} // namespace
} // namespace tenprint::gradebook
