#include "core/files/file_io.h"
#include "tests/support/command_line.h"
#include "tests/support/gif_frames.h"

#include <QDir>
#include <QTemporaryDir>

#include <gtest/gtest.h>

namespace tenprint::tests {
namespace {

class GifCommand : public testing::Test {
protected:
    CommandResult gif(const QString& name, const QByteArray& program, const QStringList& options = {}) {
        files::writeBytes(folder.filePath(name), program);
        return runCli(QStringList{"gif", folder.filePath(name), "-o", output} + options);
    }

    QTemporaryDir folder;
    QString output = folder.filePath("out.gif");
    QByteArray endless = "10 PRINT CHR$(205.5+RND(1)); : GOTO 10\n";
};

TEST_F(GifCommand, AnEndlessRunGivesTenSecondsThatLoop) {
    EXPECT_EQ(gif("still.bas", "10 GOTO 10\n").status, 0);
    const DecodedGif decoded = readGif(output);
    ASSERT_EQ(decoded.frames.size(), 1);
    EXPECT_EQ(decoded.centiseconds(), 1000);
    EXPECT_EQ(decoded.frames[0].image.size(), QSize(768, 544));
    EXPECT_TRUE(decoded.loops);
}

TEST_F(GifCommand, ItsLastFrameIsTheScreenshotOfTheSameRun) {
    const QStringList run{"--seed", "7", "--max-seconds", "2"};
    ASSERT_EQ(gif("a.bas", endless, run + QStringList{"--scale", "1", "--from", "1.5", "--once"}).status, 0);
    const QString png = folder.filePath("last.png");
    ASSERT_EQ(runCli(QStringList{"run", folder.filePath("a.bas"), "--screenshot", png} + run).status, 0);
    const DecodedGif decoded = readGif(output);
    EXPECT_NEAR(decoded.centiseconds(), 50, 2);
    EXPECT_FALSE(decoded.loops);
    EXPECT_EQ(decoded.frames.back().image, QImage(png).convertToFormat(QImage::Format_RGB32));
}

TEST_F(GifCommand, RefusesAbsurdOptionsAndKeepsTheOldFile) {
    files::writeBytes(output, "old");
    for (const char* options :
         {"--seconds 0", "--seconds 1e9", "--seconds nan", "--speed 0", "--speed -1", "--speed inf", "--scale 0",
          "--scale 99", "--hold 10", "--from -1", "--from 5 --max-seconds 1", "--crop 30,0,20,5", "--crop 0,0,0,0",
          "--crop 1,2", "--every hour", "--every step --per-second 100", "--every step --speed 2"}) {
        const CommandResult result = gif("a.bas", endless, QString(options).split(' '));
        EXPECT_EQ(result.status, 2) << options;
        EXPECT_FALSE(result.errors.isEmpty()) << options;
    }
    EXPECT_EQ(files::readBytes(output, 100), "old");
    EXPECT_EQ(QDir(folder.path()).entryList(QDir::Files), QStringList({"a.bas", "out.gif"}));
}

TEST_F(GifCommand, TheCropMayStandBeforeTheProgram) {
    files::writeBytes(folder.filePath("a.bas"), "10 END");
    ASSERT_EQ(runCli({"gif", "--crop", "1,1,2,3", folder.filePath("a.bas"), "-o", output}).status, 0);
    EXPECT_EQ(readGif(output).frames[0].image.size(), QSize(32, 48));
}

TEST_F(GifCommand, NeverReplacesItsOwnProgram) {
    output = folder.filePath("a.bas");
    EXPECT_EQ(gif("a.bas", endless).status, 2);
    EXPECT_EQ(files::readBytes(output, 100), endless);
}

TEST_F(GifCommand, AFailingRunIsRecordedAndReported) {
    const CommandResult result = gif("a.bas", "10 PRINT 1\n20 PRINT 1/0\n");
    EXPECT_EQ(result.status, 1);
    EXPECT_TRUE(result.errors.contains("DIVISION BY ZERO"));
    EXPECT_FALSE(readGif(output).frames.empty());
}

TEST_F(GifCommand, AProgramThatCannotStartWritesNothing) {
    const CommandResult result = gif("a.maze", "x = 1\nIF x\n");
    EXPECT_EQ(result.status, 1);
    EXPECT_TRUE(result.errors.contains("a.maze:2:"));
    EXPECT_FALSE(QFile::exists(output));
}

} // namespace
} // namespace tenprint::tests
