#include "core/files/file_io.h"
#include "tests/support/command_line.h"

#include <QFileInfo>
#include <QTemporaryDir>

#include <gmock/gmock.h>

namespace tenprint::tests {
namespace {

using testing::HasSubstr;

class ListingCommands : public testing::Test {
protected:
    QString path(const QString& name) const { return folder_.filePath(name); }
    QByteArray contents(const QString& name) const { return files::readBytes(path(name), 1'000'000); }

    QString write(const QString& name, const QByteArray& bytes) const {
        files::writeBytes(path(name), bytes);
        return path(name);
    }

    CommandResult convert(const QString& from, const QString& to, const QStringList& options = {}) const {
        return runCli(QStringList{"convert", path(from), path(to)} + options);
    }

private:
    QTemporaryDir folder_;
};

TEST_F(ListingCommands, ConvertGoesRoundAllFormats) {
    write("maze.bas", "10 print \"{clr}MN\":gO10\n");
    ASSERT_EQ(convert("maze.bas", "maze.PRG").status, 0);
    ASSERT_EQ(convert("maze.PRG", "disk.d64").status, 0);
    EXPECT_EQ(contents("disk.d64").size(), 174'848);
    ASSERT_EQ(convert("disk.d64", "back.bas").status, 0);
    EXPECT_EQ(contents("back.bas"), "10 PRINT \"{clr}╲╱\":GOTO10\n");
    ASSERT_EQ(convert("disk.d64", "page.html").status, 0);
    EXPECT_TRUE(contents("page.html").contains(R"(<span class="Keyword">GOTO</span>)"));
}

TEST_F(ListingCommands, AMazeHandoutHasTheModulesThatAreCalled) {
    write("main.maze", "x = = 1\nd = CALL(@east)\nMAZE.MOVE(d)\n");
    write("east.maze", "RETURN(1)\n");
    write("other.maze", "RETURN(2)\n");
    ASSERT_EQ(convert("main.maze", "page.html").status, 0);
    EXPECT_TRUE(contents("page.html").contains("<h2>east.maze</h2>"));
    EXPECT_FALSE(contents("page.html").contains("other.maze"));
}

TEST_F(ListingCommands, ADiskKeepsItsOtherPrograms) {
    write("one.bas", "1 END\n");
    const QByteArray machineCode = QByteArray::fromHex("00c0ee20d060");
    write("code.prg", machineCode);
    ASSERT_EQ(convert("one.bas", "disk.d64").status, 0);
    ASSERT_EQ(convert("code.prg", "disk.d64", {"--name", "two"}).status, 0);
    EXPECT_THAT(convert("disk.d64", "first.bas").errors.toStdString(), HasSubstr("\"ONE\", \"TWO\""));
    EXPECT_EQ(contents("first.bas"), "1 END\n");
    ASSERT_EQ(convert("disk.d64", "second.prg", {"--name", "TWO"}).status, 0);
    EXPECT_EQ(contents("second.prg"), machineCode);
    EXPECT_EQ(convert("disk.d64", "third.prg", {"--name", "three"}).status, 2);
}

TEST_F(ListingCommands, ARefusalNamesTheLineAndKeepsTheOldFile) {
    write("bad.bas", "10 END\nPRINT\n");
    write("good.bas", "10 END\n");
    write("old.prg", "old");
    write("old.d64", "old");
    const CommandResult result = convert("bad.bas", "old.prg");
    EXPECT_EQ(result.status, 1);
    EXPECT_THAT(result.errors.toStdString(), HasSubstr("bad.bas:2:1: error"));
    EXPECT_EQ(convert("good.bas", "old.d64").status, 2);
    EXPECT_EQ(contents("old.prg") + contents("old.d64"), "oldold");
    EXPECT_EQ(convert("good.bas", "out.txt").status, 2);
    EXPECT_FALSE(QFileInfo::exists(path("out.txt")));
}

TEST_F(ListingCommands, CheckReportsOnEveryFileAndGivesTheWorstStatus) {
    const QString warned = write("warned.bas", "10 PRINT A\n");
    const QString broken = write("broken.maze", "x = \n");
    const CommandResult fine = runCli({"check", warned});
    EXPECT_EQ(fine.status, 0);
    EXPECT_TRUE(fine.output.startsWith(warned + ":1:10: warning: "));
    EXPECT_EQ(runCli({"check", broken, warned}).status, 1);
    const CommandResult all = runCli({"check", write("empty.bas", ""), broken});
    EXPECT_EQ(all.status, 2);
    EXPECT_THAT(all.errors.toStdString(), HasSubstr("is empty"));
    EXPECT_TRUE(all.output.startsWith(broken + ":1:"));
}

} // namespace
} // namespace tenprint::tests
