#include "core/classroom/assignment_file.h"
#include "core/classroom/grade_table.h"
#include "core/files/file_io.h"
#include "core/files/user_error.h"
#include "core/language/launch.h"
#include "tests/support/command_line.h"
#include "tests/support/paths.h"

#include <QDir>
#include <QTemporaryDir>

#include <archive.h>
#include <archive_entry.h>
#include <gmock/gmock.h>

namespace tenprint::classroom {

using testing::ElementsAre;

class Grading : public testing::Test {
protected:
    using Files = std::vector<std::pair<QString, QByteArray>>;

    static QByteArray sample(const QString& name) {
        return files::readBytes(tests::sourcePath("tests/data/classroom/" + name), 10'000);
    }

    QString makeFolder(const Files& contents) const {
        for (const auto& [name, bytes] : contents) {
            QDir().mkpath(QFileInfo(scratch.filePath("class/" + name)).path());
            files::writeBytes(scratch.filePath("class/" + name), bytes);
        }
        return scratch.filePath("class");
    }

    QString makeZip(const Files& contents) const {
        const std::unique_ptr<archive, decltype(&archive_write_free)> zip(archive_write_new(), archive_write_free);
        archive_write_set_format_zip(zip.get());
        archive_write_open_filename(zip.get(), qPrintable(scratch.filePath("class.zip")));
        for (const auto& [name, bytes] : contents) {
            const std::unique_ptr<archive_entry, decltype(&archive_entry_free)> entry(archive_entry_new(),
                                                                                      archive_entry_free);
            archive_entry_set_pathname(entry.get(), name.toUtf8());
            archive_entry_set_filetype(entry.get(), AE_IFREG);
            archive_write_header(zip.get(), entry.get());
            archive_write_data(zip.get(), bytes.constData(), bytes.size());
        }
        return scratch.filePath("class.zip");
    }

    std::vector<std::string> resultsIn(const QString& path) const {
        Progress progress;
        std::vector<std::string> results;
        for (const Grade& one : grade(assignment, collect(path), progress)) {
            results.push_back((one.work.submission.student + ' ' + formatPoints(one.points())).toStdString());
        }
        return results;
    }

    const QTemporaryDir scratch;
    const QString assignmentPath = tests::sourcePath("tests/data/classroom/version-1.assignment");
    const Assignment assignment = readAssignment(assignmentPath);
};

TEST_F(Grading, VersionOneOfAHandInOpensWhole) {
    EXPECT_EQ(writeSubmission(parseSubmission(sample("version-1.handin"))), sample("version-1.handin"));
}

TEST_F(Grading, AHandInHasTheModulesThatItMayCall) {
    const QString folder = makeFolder({{"go.maze", "MAZE.MOVE(1)"}});
    const SourceFile other{"other.maze", "RETURN"};
    const Program sound = selfContained({LanguageId::Maze, {{"main.maze", "CALL(@go)"}, other}, folder});
    EXPECT_EQ(sound, (Program{LanguageId::Maze, {{"main.maze", "CALL(@go)"}, {"go.maze", "MAZE.MOVE(1)"}}, {}}));
    const Program broken{LanguageId::Maze, {{"main.maze", "x = (\nCALL(@other)"}, other}, {}};
    EXPECT_EQ(selfContained(broken), broken);
}

TEST_F(Grading, BrokenEndlessAndHugeWorkFailsAloneInAFolderOrAZip) {
    const Files contents{{"a/right.bas", assignment.solution[0].text.toUtf8()},
                         {"broken.handin", sample("version-1.handin").left(100)},
                         {"endless.bas", "10 A=A+1:GOTO 10"},
                         {"huge.bas", QByteArray(largestSubmission + 1, ' ')},
                         {"maze/main.maze", "CALL(@go)"},
                         {"maze/go.maze", "MAZE.MOVE(1)"},
                         {"__MACOSX/._x.handin", "junk"},
                         {"notes.txt", "hello"},
                         {"x.handin", sample("version-1.handin")}};
    const auto expected = ElementsAre("a/right 6", "broken 0", "endless 0", "huge 0", "maze 0", "Student Ü 4");
    EXPECT_THAT(resultsIn(makeFolder(contents)), expected);
    EXPECT_THAT(resultsIn(makeZip(contents)), expected);
    EXPECT_EQ(collect(scratch.filePath("class.zip"))[4].submission.program.files.size(), 2);
}

TEST_F(Grading, WhatHoldsNoWorkIsRefused) {
    EXPECT_THROW(collect(makeFolder({{"notes.txt", "hello"}})), UserError);
    EXPECT_THROW(collect(scratch.filePath("class/notes.txt")), UserError);
    EXPECT_THROW(collect(scratch.filePath("missing")), UserError);
}

TEST_F(Grading, NamesStayTextInEveryExport) {
    const QString folder = makeFolder(
        {{"x.handin", writeSubmission({"=1+1 <b>\x1B[2J", {}, {LanguageId::Basic, {{"a.bas", "10 END"}}, {}}})}});
    const tests::CommandResult result = tests::runCli(
        {"grade", "-o", scratch.filePath("a.csv"), assignmentPath, folder, "-o", scratch.filePath("a.html")});
    ASSERT_EQ(result.status, 0) << result.errors.toStdString();
    EXPECT_TRUE(result.output.startsWith("=1+1 <b> [2J"));
    EXPECT_TRUE(files::readBytes(scratch.filePath("a.csv"), 10'000).contains("'=1+1"));
    EXPECT_TRUE(files::readBytes(scratch.filePath("a.html"), 10'000).contains("<td>=1+1 &lt;b&gt;"));
}

} // namespace tenprint::classroom
