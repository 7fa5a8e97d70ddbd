#include "app/ide/debugger/run_controller.h"
#include "app/ide/editor/code_editor.h"
#include "app/ide/editor/document_page.h"
#include "core/basic/listing.h"
#include "tests/support/paths.h"
#include "tests/window/driver.h"
#include "tests/window/window_test.h"

#include <QElapsedTimer>
#include <QEventLoop>
#include <QTest>
#include <QTimer>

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

/// How long the window goes without looking at its events while a program runs flat out: the 99th percentile.
class FlatOutBenchmark : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void longestWait_data() {
        QTest::addColumn<QString>("example");
        QTest::addColumn<QString>("front");
        for (const char* front : {"plot", "trace", "machineCode"}) {
            QTest::addRow("BASIC, %s", front) << "bouncing-walker.bas" << front;
        }
        QTest::newRow("Maze, levelOverview") << "random-walker.maze" << "levelOverview";
    }

    void longestWait() {
        QFETCH(QString, example);
        QFETCH(QString, front);
        Driver driver;
        ide::RunController& runs = driver.workbench().runs();
        runs.changeSettings([](debug::RunSetup& setup) {
            setup.level = {"perfect:500x500", {}};
            setup.maxMoves = debug::never;
        });
        driver.workbench().editors().open(sourcePath("resources/examples/" + example));
        for (const char* panel : {"petscii", "writes", "unfold", "watches", "stack", "breakpoints", "plot", "trace",
                                  "levelOverview", "output", "machineCode", "memory"}) {
            driver.workbench().showPanel(panel);
        }
        driver.workbench().showPanel(front);
        driver.press("heatMap");
        runs.setSpeed({debug::Speed::Kind::FlatOut});
        driver.press("run");

        std::vector<qint64> waits;
        QElapsedTimer sinceLastLook;
        QTimer looking;
        connect(&looking, &QTimer::timeout, this, [&] {
            waits.push_back(sinceLastLook.nsecsElapsed());
            sinceLastLook.start();
        });
        QEventLoop loop;
        QTimer::singleShot(2000, &loop, &QEventLoop::quit);
        sinceLastLook.start();
        looking.start(1);
        loop.exec();
        QVERIFY(runs.machine()->moves() > 0);
        std::ranges::sort(waits);
        QTest::setBenchmarkResult(static_cast<double>(waits.at(waits.size() * 99 / 100)) / 1e6,
                                  QTest::WalltimeMilliseconds);
    }
};

std::vector<std::unique_ptr<QObject>> windowTests() {
    std::vector<std::unique_ptr<QObject>> tests;
    tests.push_back(std::make_unique<TypingBenchmark>());
    tests.push_back(std::make_unique<FlatOutBenchmark>());
    return tests;
}

} // namespace tenprint::tests

#include "window_benchmark.moc"
