#include "app/ide/editor/code_editor.h"
#include "app/ide/editor/document_page.h"
#include "core/basic/listing.h"
#include "tests/window/driver.h"
#include "tests/window/window_test.h"

#include <QTest>

namespace tenprint::tests {

/// What one key costs, from its press to the finished picture, in a program that fills the C64's memory.
class TypingBenchmark : public QObject {
    Q_OBJECT

    static SourceFile fullProgram(const QString& statements) {
        const auto lineBytes = listing::toPrg({"line.bas", "1 " + statements}).size() - 4;
        SourceFile file{"full.bas", {}};
        for (int number = 1; number < listing::maxProgramBytes / lineBytes - 1; ++number) {
            file.text += QString::number(number) + ' ' + statements + '\n';
        }
        return file;
    }

private Q_SLOTS:
    void oneKey_data() {
        QTest::addColumn<QString>("statements");
        QTest::newRow("usual lines") << "FOR I=1 TO 9:PRINT \"╲╱\";CHR$(205.5+RND(1));:NEXT I";
        QTest::newRow("shortest lines") << "PRINT";
    }

    void oneKey() {
        QFETCH(QString, statements);
        Driver driver;
        ide::EditorTabs& tabs = driver.workbench().editors();
        const SourceFile file = fullProgram(statements);
        tabs.addBreakpoint(tabs.openProgram({LanguageId::Basic, {file}, {}}), file.name, 1);
        ide::CodeEditor& editor = tabs.frontPage()->editor();
        editor.moveCursorTo({{}, editor.lines() / 2, 999});
        QTest::keyClicks(&editor, ":p");
        QTest::qWait(200);
        bool erases = false;
        QBENCHMARK {
            QTest::keyClick(&editor, std::exchange(erases, !erases) ? Qt::Key_Backspace : Qt::Key_R);
            QCoreApplication::processEvents();
            QCoreApplication::sendPostedEvents();
        }
        QCOMPARE(editor.source().size(), file.text.size() + (erases ? 3 : 2));
    }
};

std::vector<std::unique_ptr<QObject>> windowTests() {
    std::vector<std::unique_ptr<QObject>> tests;
    tests.push_back(std::make_unique<TypingBenchmark>());
    return tests;
}

} // namespace tenprint::tests

#include "typing_benchmark.moc"
