#include "core/files/file_io.h"
#include "core/files/file_names.h"
#include "core/files/places.h"
#include "core/files/school_defaults.h"
#include "tests/support/paths.h"

#include <QDir>
#include <QScopeGuard>
#include <QSettings>
#include <QStringEncoder>
#include <QTemporaryDir>

#include <gmock/gmock.h>
#include <rapidcheck.h>

namespace tenprint::tests {
namespace {

using files::safeFileName;

TEST(SafeFileName, KeepsWhatEverySystemAllows) {
    for (const char* name : {"Zoë O'Neill", "Lesson 1.2", "Conrad", "com10", "李雷"}) {
        EXPECT_EQ(safeFileName(name), name);
    }
}

TEST(SafeFileName, MendsWhatWindowsForbids) {
    const std::vector<std::pair<QString, std::string>> names{
        {"CON", "_CON"},     {"nul.txt", "_nul.txt"}, {"Aux .", "_Aux"},   {"COM²", "_COM²"}, {"a:b", "a_b"},
        {"Ben K.", "Ben K"}, {"../up", "_up"},        {" a\t\nb ", "a b"}, {"...", "_"},      {"", "_"}};
    for (const auto& [text, name] : names) {
        EXPECT_EQ(safeFileName(text).toStdString(), name);
    }
}

TEST(SafeFileName, AnyTextNamesOneFileInTheFolder) {
    const auto piece = rc::gen::element<QString>("con", ".", " ", "/", "\\", ":", "é", "😀", QString(QChar(0xD83D)),
                                                 QString(QChar(0)), QString(35, QChar(0x674E)));
    EXPECT_TRUE(rc::check([&] {
        QString text;
        for (const QString& each : *rc::gen::container<std::vector<QString>>(piece)) {
            text += each;
        }
        const QTemporaryDir folder;
        const QString name = safeFileName(text) + ".assignment";
        files::writeBytes(folder.filePath(name), "x");
        RC_ASSERT(QDir(folder.path()).entryList(QDir::Files) == QStringList{name});
    }));
}

class SchoolDefaults : public testing::Test {
protected:
    files::SchoolDefaults read(const QByteArray& bytes) {
        files::writeBytes(folder.filePath("defaults.ini"), bytes);
        return files::schoolDefaults(folder.filePath("defaults.ini"));
    }

    QTemporaryDir folder;
};

TEST_F(SchoolDefaults, Version1Opens) {
    const auto defaults = files::schoolDefaults(sourcePath("tests/data/school/defaults-1.ini"));
    EXPECT_EQ(defaults.language, "de");
    EXPECT_EQ(defaults.workbooks, QDir::home().filePath("Tenprint, Klasse 7"));
    EXPECT_EQ(defaults.courses, (QStringList{"maze", "basic"}));
    EXPECT_TRUE(defaults.problems.isEmpty());
}

TEST_F(SchoolDefaults, ReadsTheFileAsNotepadSavesIt) {
    qputenv("PUPIL", "ann");
    const QString text = "[Tenprint]\r\nLanguage=fr-CA\r\n\r\n Workbooks = \"Élèves\\home$\\%PUPIL%\\$PUPIL\\\" \r\n";
    for (const auto encoding : {QStringConverter::Utf8, QStringConverter::Utf16LE}) {
        const auto defaults = read(QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(text));
        EXPECT_EQ(defaults.language, "fr");
        EXPECT_EQ(defaults.workbooks, folder.filePath("Élèves/home$/ann/ann"));
        EXPECT_TRUE(defaults.problems.isEmpty());
    }
}

TEST_F(SchoolDefaults, ACommentMayFollowAValue) {
    const auto defaults =
        read("version = \"1\"  # checked\nlanguage = de ; German\nworkbooks = Room #4 ; on the server\n"
             "courses = Year\u00a07 ; \"a/b # c\" # for now\nexamples = no ;");
    EXPECT_EQ(defaults.problems, QStringList());
    EXPECT_EQ(defaults.language, "de");
    EXPECT_EQ(defaults.workbooks, folder.filePath("Room #4"));
    EXPECT_EQ(defaults.courses, (QStringList{"Year 7", folder.filePath("a/b # c")}));
    EXPECT_FALSE(defaults.offersExamples);
}

TEST_F(SchoolDefaults, ABadLineIsNamedAndTheRestCounts) {
    for (const char* line :
         {"langauge = de", "language = Deutsch", "workbooks = %NO_SUCH_THING%/a", "workbooks = \xc9l", "version = 2"}) {
        const auto defaults = read("courses = maze\n" + QByteArray(line));
        EXPECT_THAT(defaults.problems.join('\n').toStdString(), testing::HasSubstr("defaults.ini:2: ")) << line;
        EXPECT_EQ(defaults.courses, QStringList{"maze"});
        EXPECT_EQ(defaults.workbooks + defaults.language, "");
    }
}

TEST_F(SchoolDefaults, OnlyAFileThatWasNamedIsMissed) {
    EXPECT_TRUE(files::schoolDefaults({}).problems.isEmpty());
    EXPECT_EQ(files::schoolDefaults(folder.filePath("none.ini")).problems.size(), 1);
}

TEST(Places, APortableCopyKeepsEverythingInItsFolder) {
    EXPECT_EQ(files::portableFolder(), "");
    const QTemporaryDir stick;
    qputenv("TENPRINT_HOME", stick.path().toLocal8Bit());
    const auto restore = qScopeGuard([] { qunsetenv("TENPRINT_HOME"); });
    files::locateSettings();
    for (const QString& place : {QSettings().fileName(), files::dataFolder(), files::documentsFolder()}) {
        EXPECT_THAT(place.toStdString(), testing::StartsWith(stick.path().toStdString()));
    }
}

} // namespace
} // namespace tenprint::tests
