#include "core/files/file_io.h"
#include "tests/support/command_line.h"

#include <QTemporaryDir>

#include <gmock/gmock.h>

namespace tenprint::cli {
namespace {

using testing::StartsWith;

/// The exit status, and then all that it printed.
std::string whyOf(const QString& name, const QByteArray& program, const QStringList& question) {
    const QTemporaryDir folder;
    files::writeBytes(folder.filePath(name), program);
    const tests::CommandResult result = tests::runCli(QStringList{"why", folder.filePath(name)} + question);
    return (QString::number(result.status) + ' ' + result.output + result.errors).toStdString();
}

TEST(WhyCommand, TakesALineByWhatItsAnswersCallIt) {
    const QByteArray basic = "010 IF A THEN 30\n020 END\n030 PRINT\n";
    EXPECT_THAT(whyOf("a.bas", basic, {"--line", "30"}), StartsWith("0 Line 30 has not run.\nLine 10: "));
    EXPECT_THAT(whyOf("a.bas", basic, {"--line", "3"}), testing::HasSubstr("no line 3."));
    EXPECT_THAT(whyOf("a.bas", "GOTO LAST\nPRINT\nLAST:\nEND\n", {"--line", "2"}), StartsWith("0 Line 2 has not run."));
    EXPECT_THAT(whyOf("a.maze", "IF 0\nx = 1\nENDIF\nMAZE.MOVE(1)\n", {"--line", "2", "--max-steps", "20"}),
                StartsWith("0 Line 2 has not run."));
}

TEST(WhyCommand, AsksAfterAllKeysAreTypedAtThePrompt) {
    EXPECT_THAT(whyOf("a.bas", "10 A=1\n", {"--variable", "A", "--keys", "A=2{return}A=3{return}"}),
                StartsWith("0 A is 3."));
}

} // namespace
} // namespace tenprint::cli
