#include "core/files/file_io.h"
#include "tests/support/command_line.h"
#include "tests/support/paths.h"

#include <QRegularExpression>
#include <QTemporaryDir>

#include <gtest/gtest.h>

namespace tenprint::tests {
namespace {

QString referenceText() {
    return files::decodeText(files::readBytes(sourcePath("docs/basic-reference.md"), 1'000'000));
}

/// The reference leaves out the empty rows at the top and the last prompt.
QString asPrinted(QString screen) {
    static const QRegularExpression margins(R"(\A\n+|\n*READY\.\n*\z|\n+\z)");
    return screen.remove(margins);
}

TEST(BasicReference, EveryExamplePrintsWhatIsShownUnderIt) {
    static const QRegularExpression example(
        "```basic\n([^`]*)```\n\n(?:You type `([^`]*)`:\n\n)?```screen\n([^`]*)```");
    const QString text = referenceText();
    int examples = 0;
    for (const QRegularExpressionMatch& match : example.globalMatch(text)) {
        const QTemporaryDir folder;
        const QString program = match.captured(1);
        files::writeBytes(folder.filePath("example.bas"), program.toUtf8());
        QStringList arguments{"run", folder.filePath("example.bas")};
        if (!match.captured(2).isEmpty()) {
            arguments << "--keys" << match.captured(2);
        }
        if (program.contains(",8")) {
            files::writeBytes(folder.filePath("end.bas"), "10 END");
            runCli({"convert", folder.filePath("end.bas"), folder.filePath("disk.d64")});
            arguments << "--disk" << folder.filePath("disk.d64");
        }
        const CommandResult result = runCli(arguments);
        EXPECT_EQ(asPrinted(result.output).toStdString(), asPrinted(match.captured(3)).toStdString())
            << qPrintable(program + result.errors);
        ++examples;
    }
    EXPECT_GT(examples, 0);
    EXPECT_EQ(examples, text.count("```basic"));
}

} // namespace
} // namespace tenprint::tests
