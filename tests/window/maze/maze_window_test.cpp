#include "app/ide/debugger/run/run_controller.h"
#include "app/ide/editor/documents/editor_tabs.h"
#include "app/ide/maze/level_canvas.h"
#include "app/ide/maze/level_chooser.h"
#include "app/ide/maze/level_editor.h"
#include "app/ide/maze/level_painter.h"
#include "app/ide/work/safety_copies.h"
#include "core/files/file_io.h"
#include "core/languages/maze/maze_language.h"
#include "core/maze/maze_machine.h"
#include "tests/support/paths.h"
#include "tests/window/driver.h"
#include "tests/window/window_test.h"

#include <QDir>
#include <QLabel>
#include <QMenu>
#include <QPainter>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QTemporaryDir>
#include <QTest>

namespace tenprint::tests {

using ide::LevelCanvas;
using ide::LevelEditor;

class MazeWindowTest : public QObject {
    Q_OBJECT

private:
    static QString label(Driver& driver, const QString& name) { return driver.find<QLabel>(name).text(); }

    static void click(LevelCanvas& canvas, QPointF point) {
        QTest::mouseClick(&canvas, Qt::LeftButton, {}, canvas.pixelAt(point));
    }

    static void chooseLevel(Driver& driver, const QString& name) {
        Q_EMIT driver.find<ide::LevelChooser>().menu()->aboutToShow();
        driver.press(name);
    }

    static void runTo(Driver& driver, const debug::Limits& target) {
        ide::RunController& runs = driver.workbench().runs();
        debug::RunSetup setup = runs.settings().next();
        setup.program = *driver.workbench().editors().currentProgram();
        setup.seed = 1;
        runs.open(setup, target);
        QTRY_VERIFY(!runs.isMoving());
    }

private Q_SLOTS:
    void aWalkerThatHasNotMovedLooksDownNoWay() {
        const maze::Level level = maze::loadLevel({"perfect:3x3", {}}, 1);
        const auto pictureOf = [&level](const debug::Walker& walker) {
            QImage image(60, 60, QImage::Format_RGB32);
            image.fill(Qt::white);
            QPainter painter(&image);
            const QPalette palette;
            ide::LevelPainter(painter, palette, level, {}, 60).drawWalker(walker);
            painter.end();
            return image;
        };
        const QImage atStart = pictureOf({});
        for (const maze::Direction way : maze::allDirections) {
            debug::Walker walker;
            walker.sides.fill(maze::Side::Wall);
            walker.sides[static_cast<std::size_t>(way)] = maze::Side::Open;
            QCOMPARE(pictureOf(walker), atStart);
            walker.heading = way;
            QVERIFY(pictureOf(walker) != atStart);
        }
    }

    void drawsAndSolvesALevel() {
        Driver driver;
        driver.open(sourcePath("resources/examples/key-fetcher.maze"));
        driver.press("newLevel");
        auto& canvas = driver.find<LevelCanvas>();
        QTRY_VERIFY(label(driver, "levelVerdict").endsWith("shortest route: 12."));

        QTest::mousePress(&canvas, Qt::LeftButton, {}, canvas.pixelAt({4.05, 0}));
        QTest::mouseMove(&canvas, canvas.pixelAt({3.95, 6}));
        QTest::mouseRelease(&canvas, Qt::LeftButton, {}, canvas.pixelAt({3.95, 6}));
        QTRY_VERIFY(label(driver, "levelVerdict").contains("cannot be solved"));
        driver.press("undoLevel");
        QTRY_VERIFY(label(driver, "levelVerdict").endsWith("shortest route: 12."));
        driver.press("redoLevel");

        driver.press("doorTool");
        click(canvas, {4, 0.5});
        driver.press("keyTool");
        click(canvas, {0.5, 5.5});
        QTRY_VERIFY(label(driver, "levelVerdict").endsWith("shortest route: 22."));
        driver.screenshot("level-editor", &driver.find<LevelEditor>());

        driver.press("tryLevel");
        driver.workbench().runs().settings().setSpeed({debug::Speed::Kind::FlatOut});
        driver.press("run");
        QTRY_VERIFY(label(driver, "outcomeHeading").startsWith("Solved!"));
        QVERIFY(label(driver, "outcomeHeading").endsWith("Shortest route: 22."));
    }

    void editsByKeyboardAndAsksBeforeLosingChanges() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("small.level");
        files::writeBytes(path, "+-+-+-+\n|S    |\n+ + + +\n|    E|\n+-+-+-+\n");
        Driver driver;
        driver.open(path);
        auto& canvas = driver.find<LevelCanvas>();
        QTest::keyClick(&canvas, Qt::Key_Down, Qt::ShiftModifier);
        QTest::keyClick(&canvas, Qt::Key_Right);
        QTest::keyClick(&canvas, Qt::Key_K);
        QTest::keyClick(&canvas, Qt::Key_Right, Qt::ControlModifier);
        QTest::keyClick(&canvas, Qt::Key_Down, Qt::ControlModifier);
        QCOMPARE(label(driver, "levelVerdict"), "A cell can have only one door.");

        driver.onMessage(QMessageBox::Cancel);
        QVERIFY(!driver.window().close());
        driver.find<QSpinBox>("levelWidth").setValue(2);
        driver.onMessage(QMessageBox::Save);
        driver.onMessage(QMessageBox::Cancel);
        QVERIFY(!driver.find<LevelEditor>().close());
        QVERIFY(driver.lastMessage().contains("needs an exit"));

        driver.press("undoLevel");
        driver.onMessage(QMessageBox::Save);
        QVERIFY(driver.find<LevelEditor>().close());
        const QByteArray saved = "+--+--+--+\n|S  K D  |\n+--+  +  +\n|      E |\n+--+--+--+\n";
        QCOMPARE(files::readBytes(path, 1000), saved);
        QCOMPARE(driver.workbench().runs().settings().next().level.text, saved);
    }

    void anUnfinishedLevelComesBackAfterACrash() {
        const QDir copies(ide::SafetyCopies::folder(), "*.json");
        QByteArray copy;
        {
            Driver driver;
            driver.press("newLevel");
            driver.find<QSpinBox>("levelWidth").setValue(5);
            QTRY_COMPARE(QDir(copies.path(), "*.json").count(), 1);
            copy = files::readBytes(copies.entryInfoList().front().filePath(), 10'000);
        }
        files::writeBytes(copies.filePath("left.json"), copy);
        Driver driver;
        driver.find<QAbstractButton>("recover").click();
        QTRY_VERIFY(label(driver, "levelVerdict").contains("no exit yet"));
        QCOMPARE(driver.find<QSpinBox>("levelWidth").value(), 5);
        driver.onMessage(QMessageBox::Discard);
        QVERIFY(driver.find<LevelEditor>().close());
        QTRY_COMPARE(QDir(copies.path(), "*.json").count(), 0);
    }

    void aLevelFollowsItsFileAndUndoBringsItBack() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.level");
        files::writeBytes(path, "+-+-+\n|S E|\n+-+-+\n");
        Driver driver;
        driver.open(path);
        files::writeBytes(path, "+-+-+-+\n|S   E|\n+-+-+-+\n");
        QTRY_COMPARE(driver.find<QSpinBox>("levelWidth").value(), 3);
        QVERIFY(!driver.find<LevelEditor>().isWindowModified());
        QCOMPARE(maze::readLevel(driver.workbench().runs().settings().next().level).width(), 3);
        driver.screenshot("level-changed-outside", &driver.find<LevelEditor>());
        driver.press("undoLevel");
        QCOMPARE(driver.find<QSpinBox>("levelWidth").value(), 2);
        QVERIFY(driver.find<LevelEditor>().isWindowModified());
    }

    void cancelingToQuitBringsBackWhatWasNotToBeSaved() {
        Driver driver;
        ide::EditorTabs& editors = driver.workbench().editors();
        editors.replaceText(editors.currentDocument(), "10 END");
        driver.press("newLevel");
        driver.find<QSpinBox>("levelWidth").setValue(9);
        driver.onMessage(QMessageBox::Discard);
        driver.onMessage(QMessageBox::Cancel);
        QVERIFY(!driver.window().close());
        QVERIFY(driver.lastMessage().contains("untitled.bas"));
        QVERIFY(driver.find<LevelEditor>().isVisible() && driver.find<LevelEditor>().isUnsaved());
    }

    void spinningPastASizeLosesNothing() {
        Driver driver;
        driver.press("newLevel");
        for (const int width : {7, 6, 7, 8, 9}) {
            driver.find<QSpinBox>("levelWidth").setValue(width);
        }
        QTRY_VERIFY(label(driver, "levelVerdict").endsWith("shortest route: 12."));
        driver.press("undoLevel");
        QVERIFY(!driver.find<LevelEditor>().isWindowModified());
    }

    void theRunsFollowOnlyTheEditorThatGaveThemTheirLevel() {
        const QTemporaryDir folder;
        Driver driver;
        driver.press("newLevel");
        driver.press("tryLevel");
        const SourceFile chosen = driver.workbench().runs().settings().next().level;
        driver.press("editLevel");
        QCOMPARE(driver.window().findChildren<LevelEditor*>().size(), 1);

        driver.press("newTenPrintLevel");
        driver.onFileDialog(folder.filePath("other.level"));
        driver.window().findChildren<LevelEditor*>().back()->findChild<QAction*>("saveLevel")->trigger();
        QVERIFY(QFileInfo::exists(folder.filePath("other.level")));
        QVERIFY(driver.workbench().runs().settings().next().level == chosen);
    }

    void flipsDiagonals() {
        Driver driver;
        driver.press("newTenPrintLevel");
        auto& canvas = driver.find<LevelCanvas>();
        QTRY_VERIFY(label(driver, "levelVerdict").contains("cannot be solved"));
        driver.find<QSpinBox>("levelWidth").setValue(2);
        driver.press("startTool");
        click(canvas, {0.1, 7.5});
        QTRY_VERIFY(label(driver, "levelVerdict").contains("cannot be solved"));
        driver.press("flipTool");
        click(canvas, {0.5, 7.5});
        click(canvas, {0.5, 6.5});
        QTRY_VERIFY(label(driver, "levelVerdict").endsWith("shortest route: 4."));
        driver.screenshot("diagonal-editor", &driver.find<LevelEditor>());
    }

    void offersLevelsToMazeProgramsOnly() {
        Driver driver;
        QVERIFY(!driver.find<ide::LevelChooser>().isVisible());
        driver.open(sourcePath("resources/examples/wall-follower.maze"));
        QVERIFY(driver.find<ide::LevelChooser>().isVisible());
        chooseLevel(driver, "tenprint:12x8");
        runTo(driver, {.move = 14});
        QCOMPARE(driver.workbench().runs().machine()->walker()->half.has_value(), true);
        driver.press("levelOverview");
        driver.screenshot("diagonals");

        driver.onDialog([](QDialog& dialog) {
            dialog.findChild<QSpinBox*>("levelWidth")->setValue(400);
            dialog.findChild<QSpinBox*>("levelHeight")->setValue(200);
            dialog.accept();
        });
        driver.press("generateLevel");
        QCOMPARE(driver.workbench().runs().settings().next().level.name, "tenprint:400x200");
        runTo(driver, {.move = 3000});
        driver.screenshot("large");
    }

    void showsTheRestartAndRewindsTheOutput() {
        Driver driver;
        driver.workbench().editors().openProgram({mazeLanguage(), {{"hello.maze", "PRINT(\"<b>hi\")\nMAZE.MOVE(0)"}}});
        QVERIFY(driver.window().findChild<QPlainTextEdit*>("outputText") == nullptr);
        runTo(driver, {.step = 2});
        QTRY_VERIFY(label(driver, "mazePass").contains("line 2 has restarted"));
        driver.screenshot("restart");
        for (const bool isDark : {true, false}) {
            driver.press("darkTheme");
            QTRY_COMPARE(driver.find<QLabel>("mazePass").palette().window().color().lightness() < 128, isDark);
        }
        driver.press("step");
        QTRY_COMPARE(driver.find<QPlainTextEdit>("outputText").toPlainText(), "<b>hi\n<b>hi");
        QVERIFY(label(driver, "mazePass").contains("move 2"));
        driver.press("stepBack");
        QTRY_COMPARE(driver.find<QPlainTextEdit>("outputText").toPlainText(), "<b>hi");
    }

    void outputOpensBehindAPanelThatIsShowing() {
        Driver driver;
        driver.workbench().editors().openProgram({mazeLanguage(), {{"hello.maze", "PRINT(1)\nMAZE.MOVE(0)"}}});
        driver.press("levelOverview");
        runTo(driver, {.step = 2});
        QTRY_VERIFY(driver.window().findChild<QPlainTextEdit*>("outputText") != nullptr);
        QVERIFY(driver.find<QWidget>("overview").isVisible());
    }

    void showsTheLoopOfAWalkerThatCircles() {
        Driver driver;
        driver.open(sourcePath("resources/examples/wall-follower.maze"));
        chooseLevel(driver, "island.level");
        runTo(driver, {.move = 100});
        QTRY_VERIFY(driver.find<QWidget>("circle").isVisible());
        driver.find<QPushButton>("showLoop").click();
        QTRY_VERIFY(label(driver, "overviewCaption").endsWith("Moves in it: 20."));
        driver.screenshot("circle");
        runTo(driver, {});
        QTRY_VERIFY(label(driver, "outcomeText").contains("circle forever"));
        QTRY_COMPARE(label(driver, "circleText"), "The walker is caught in a loop.");
        driver.screenshot("circle-over");
        const QString path = maze::MazeMachine::of(driver.workbench().runs().machine())->path(0, 100);
        driver.find<QPushButton>("rewindToLoop").click();
        QTRY_VERIFY(!driver.workbench().runs().isMoving());
        const auto start = static_cast<qsizetype>(driver.workbench().runs().machine()->moves());
        QCOMPARE(path.mid(start, 40), path.mid(start + 20, 40));
        QVERIFY(start == 0 || path[start - 1] != path[start + 19]);
    }

    void theOverviewCountsVisits() {
        Driver driver;
        driver.open(sourcePath("resources/examples/key-fetcher.maze"));
        runTo(driver, {.move = 60});
        driver.press("levelOverview");
        const auto* machine = maze::MazeMachine::of(driver.workbench().runs().machine());
        QTRY_VERIFY(
            label(driver, "overviewCaption").startsWith(QString("Cells visited: %1.").arg(machine->senses().visited)));
        driver.screenshot("keyed");
    }
};

std::vector<std::unique_ptr<QObject>> windowTests() {
    std::vector<std::unique_ptr<QObject>> tests;
    tests.push_back(std::make_unique<MazeWindowTest>());
    return tests;
}

} // namespace tenprint::tests

#include "maze_window_test.moc"
