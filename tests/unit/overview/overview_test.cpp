#include "core/classroom/assignment_file.h"
#include "core/files/file_io.h"
#include "core/files/user_error.h"
#include "core/overview/overview.h"
#include "core/workbook/workbook_file.h"
#include "tests/support/command_line.h"
#include "tests/support/paths.h"
#include "tests/unit/workbook/samples.h"

#include <QDir>
#include <QTemporaryDir>

#include <gmock/gmock.h>

namespace tenprint::overview {

using testing::HasSubstr;
using workbook::basic;
using workbook::Workbook;

class ClassOverview : public testing::Test {
protected:
    static Workbook withWork(const QString& student, const workbook::Lesson& lesson, const QString& program) {
        Workbook book = Workbook::begin(student);
        workbook::pageFor(book, workbook::keyFor(book, lesson), lesson, 1).write("s", basic(program), 1);
        return book;
    }

    void save(const QString& name, const QByteArray& bytes) const {
        const QString path = folder + '/' + name + ".workbook";
        QDir().mkpath(QFileInfo(path).path());
        files::writeBytes(path, bytes);
    }

    void save(const QString& name, const Workbook& book) const { save(name, workbook::writeWorkbook(book)); }

    /// Each row's name and signs.
    std::string grid() const {
        Progress progress;
        QStringList lines;
        for (const Row& row : survey(folder, progress).rows) {
            lines << row.student + ':';
            for (const Cell& cell : row.cells) {
                lines.last() += signOf(cell.standing);
            }
            lines.last() += row.remarks.isEmpty() ? "" : "!";
        }
        return lines.join(' ').toStdString();
    }

    const QTemporaryDir scratch;
    const QString folder = scratch.filePath("class");
    const workbook::Lesson first = workbook::readLesson(":/lessons/basic-01-one-line-maze.lesson");
    const QString key = "basic-one-line-maze";
    const QString right = "10 PRINT CHR$(205.5+RND(1));:GOTO 10";
    const QString task =
        "tenprint: 1\ntitle: Double\n=== task ===\nTwice.\n=== case ===\nkeys: 2{return}\noutput has: 4\n";
};

TEST_F(ClassOverview, ChecksTheWorkAndNotTheTicks) {
    save("unticked", withWork("Ann", first, right));
    Workbook boaster = withWork("Ben", first, "10 END");
    boaster.pages[key].isTicked = true;
    boaster.pages[key].keep({1, workbook::Occasion::Passed, basic("10 STOP")});
    save("ben/ben", boaster);
    Workbook player = withWork("cem", first, "10 PRINT 1/0");
    player.pages[key].keep({1, workbook::Occasion::Passed, basic(right)});
    save("played on", player);
    save("dee", withWork("Dee", first, "10 END"));
    save("eve", Workbook::begin("Eve"));
    EXPECT_EQ(grid(), "Ann:✓ Ben:? cem:✓ Dee:… Eve:");
}

TEST_F(ClassOverview, ChecksAHarderTaskAgainToo) {
    for (const auto& [name, text] :
         {std::pair("Ann", first.original.extra.solution.front().text), std::pair("Ben", QString("10 END"))}) {
        Workbook book = withWork(name, first, text);
        book.pages[key].keep({1, workbook::Occasion::Passed, basic(right)});
        book.pages[key].keep({2, workbook::Occasion::PassedHarder, basic(text)});
        book.pages[key].isHarderTicked = true;
        save(name, book);
    }
    EXPECT_EQ(grid(), "Ann:★ Ben:✓");
}

TEST_F(ClassOverview, CountsAnAnsweredQuestionAsWork) {
    Workbook ann = Workbook::begin("Ann");
    workbook::pageFor(ann, key, first, 1).predictions["question"] = {1, 1, "7"};
    save("ann", ann);
    EXPECT_EQ(grid(), "Ann:…");
}

TEST_F(ClassOverview, JoinsCopiesButNeverTwoStudents) {
    Workbook ann = withWork("Ann", first, "10 END");
    save("Ann (1)", ann);
    ann.pages[key].write("home", basic(right), 2);
    save("Ann", ann);
    ann.rename("Ben", 3);
    save("Ben", ann);
    save("a/Cem", withWork("Cem", first, right));
    save("b/Cem", withWork("Cem", first, "10 END"));
    EXPECT_EQ(grid(), "Ann:✓! Ben:✓! Cem:✓! Cem:…!");
}

TEST_F(ClassOverview, ListsWhatItCannotRead) {
    const QByteArray sound = workbook::writeWorkbook(withWork("Ann", first, right));
    save("cut", sound.chopped(20));
    save("later", QByteArray(sound).replace("\"version\":1", "\"version\":3"));
    save("noise", "PK");
    EXPECT_EQ(grid(), "Ann:✓! later:! noise:!");
    Progress progress;
    QDir(scratch.path()).mkdir("empty");
    EXPECT_THROW(survey(scratch.filePath("empty"), progress), UserError);
}

TEST_F(ClassOverview, DoesNotGoByATaskThatOneStudentMadeEasier) {
    save("a", withWork("Ann", workbook::lessonOfTask(QString(task).replace("has: 4", "has: 9")), "10 PRINT 9"));
    save("b", withWork("Ben", workbook::lessonOfTask(task), "10 INPUT N:PRINT 2*N"));
    save("c", withWork("Cem", workbook::lessonOfTask(task), "10 END"));
    EXPECT_EQ(grid(), "Ann:… Ben:✓ Cem:…");
}

TEST_F(ClassOverview, IsExportedFromTheCommandLine) {
    Workbook ann = withWork("=Ann <b>", first, right);
    ann.pages[key].hintsUsed = 1;
    save("a", ann);
    const tests::CommandResult result = tests::runCli(
        {"grade", "--lessons", folder, "-o", scratch.filePath("a.csv"), "-o", scratch.filePath("a.html")});
    EXPECT_EQ(result.status, 0) << result.errors.toStdString();
    const auto basicLessons = QDir(tests::sourcePath("resources/lessons")).entryList({"basic-*.de.lesson"}).size();
    EXPECT_THAT(
        result.output.simplified().toStdString(),
        HasSubstr(
            QString("=Ann <b> 1/%1 ✓%2").arg(basicLessons).arg(QString("·").repeated(basicLessons - 1)).toStdString()));
    const std::string csv = files::readBytes(scratch.filePath("a.csv"), 100'000).toStdString();
    EXPECT_THAT(csv, HasSubstr("Student,File,Passed,Hints,BASIC 1: A maze in one line,"));
    EXPECT_THAT(csv, HasSubstr("'=Ann <b>,a.workbook,1,1,passed,,"));
    EXPECT_THAT(files::readBytes(scratch.filePath("a.html"), 100'000).toStdString(), HasSubstr("=Ann &lt;b&gt;"));
    EXPECT_EQ(tests::runCli({"grade"}).status, 2);
    EXPECT_EQ(tests::runCli({"grade", "--lessons", folder, "a.assignment"}).status, 2);
}

TEST_F(ClassOverview, AnAssignmentIsGradedFromWorkbooks) {
    const workbook::Lesson given = workbook::lessonOfTask(task);
    Workbook ann = withWork("Ann Lee", given, "10 END");
    save("Ann Lee (1)", ann);
    ann.pages.begin()->second.write("home", basic("10 INPUT N:PRINT 2*N"), 0);
    save("Ann Lee", ann);
    Workbook ben = withWork("Ben Ray", given, "10 REM STARTED OVER");
    ben.pages.begin()->second.keep({1, workbook::Occasion::Passed, basic("10 PRINT 4")});
    save("bray/bray", workbook::writeWorkbook(ben).chopped(9));
    save("cem", withWork("Cem Oz", first, right));
    files::writeBytes(folder + "/cem.workbook.damaged", "x");
    files::writeBytes(scratch.filePath("a.assignment"),
                      (task + "=== case ===\nhidden: yes\nkeys: 7{return}\noutput has: 14\n").toUtf8());
    const QString output = tests::runCli({"grade", scratch.filePath("a.assignment"), folder}).output;
    const QStringList lines = output.trimmed().split('\n');
    ASSERT_EQ(lines.size(), 3) << output.toStdString();
    EXPECT_THAT(lines[0].simplified().toStdString(), HasSubstr("Ann Lee 2/2"));
    EXPECT_THAT(lines[1].simplified().toStdString(),
                testing::AllOf(HasSubstr("Ben Ray"), HasSubstr(" 1/2"), HasSubstr("is damaged")));
    EXPECT_THAT(lines[2].toStdString(), testing::AllOf(HasSubstr("Cem Oz"), HasSubstr("no work on this")));
}

} // namespace tenprint::overview
