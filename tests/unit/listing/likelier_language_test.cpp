#include "core/files/file_io.h"
#include "core/language/catalog.h"
#include "core/language/likelier_language.h"
#include "core/languages/basic/basic_language.h"
#include "core/languages/maze/maze_language.h"
#include "tests/support/paths.h"

#include <QDir>

#include <gtest/gtest.h>

namespace tenprint::tests {
namespace {

const Language* likelierThan(const Language* language, const QString& text) {
    const Program program{language, {{"main." + language->extensions().front(), text}}, {}};
    return likelierLanguage(program, language->check(program));
}

TEST(LikelierLanguage, KnowsEachExampleInTheOtherLanguagesTab) {
    for (const QFileInfo& file :
         QDir(sourcePath("resources/examples")).entryInfoList({"*.bas", "*.maze"}, QDir::Files)) {
        const Language* own = languageOfFile(file.fileName());
        const Language* other = own == basicLanguage() ? mazeLanguage() : basicLanguage();
        const QString text = QString::fromUtf8(files::readBytes(file.filePath(), 100'000));
        EXPECT_EQ(likelierThan(other, text), own) << qPrintable(file.fileName());
        EXPECT_EQ(likelierThan(own, QString(text).remove(')')), nullptr) << qPrintable(file.fileName());
    }
}

TEST(LikelierLanguage, KnowsOneLine) {
    EXPECT_EQ(likelierThan(mazeLanguage(), "10 PRINT CHR$(205.5+RND(1)); : GOTO 10"), basicLanguage());
    EXPECT_EQ(likelierThan(basicLanguage(), "MAZE.MOVE(1)"), mazeLanguage());
}

TEST(LikelierLanguage, LeavesSlipsToTheLanguagesOwnAdvice) {
    for (const char* text : {"d = unknown", "d = total", "IF d = 1 THEN\nMAZE.MOVE(d)\nENDIF", "10 MAZE.MOVE(1)"}) {
        EXPECT_EQ(likelierThan(mazeLanguage(), text), nullptr) << text;
    }
    for (const char* text : {"10 WHILE X<5\n20 X=X+1\n30 ENDWHILE", "10 X+=1", "10 X=5%2", "PRINT \"A\"\nCLS"}) {
        EXPECT_EQ(likelierThan(basicLanguage(), text), nullptr) << text;
    }
}

} // namespace
} // namespace tenprint::tests
