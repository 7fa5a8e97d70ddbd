#include "tests/window/classroom/lesson_window_test.h"

#include "app/ide/classroom/lesson_list.h"
#include "app/ide/debugger/run/run_controller.h"
#include "app/ide/panels/panel_area.h"
#include "app/ide/panels/screen_view.h"
#include "app/ide/shell/extra_panels.h"
#include "core/files/file_io.h"
#include "core/languages/basic/basic_language.h"
#include "core/languages/maze/maze_language.h"
#include "core/workbook/courses.h"
#include "tests/window/workbook/pupil.h"

#include <QAction>
#include <QApplication>
#include <QLineEdit>
#include <QListWidget>
#include <QScrollBar>
#include <QTemporaryDir>
#include <QTextBrowser>
#include <QTextTable>
#include <QToolButton>
#include <QTreeWidget>

#include <set>

namespace tenprint::tests {

namespace {

using RunState = ide::RunController::State;

const auto hallLesson = R"(tenprint: 2
title: Halls
language: maze
panels: screen, unfold
=== task ===
Go east.
=== starter: halls.maze ===
MAZE.MOVE(MAZE.INDEX_NORTH)
=== case ===
level: short
max moves: 5
=== case ===
level: long
max moves: 5
=== extra ===
Go west too.
=== extra case ===
level: west
max moves: 5
=== level: short ===
+-+-+
|S E|
+-+-+
=== level: long ===
+-+-+-+-+
|S     E|
+-+-+-+-+
=== level: west ===
+-+-+
|E S|
+-+-+
)";
const auto goEast = "MAZE.MOVE(MAZE.INDEX_EAST)\n";

QStringList visiblePanels(Driver& driver) {
    QStringList names;
    for (const char* name : {"screen", "colorRam", "walker", "variables"}) {
        if (driver.find<QWidget>(name).isVisible()) {
            names << name;
        }
    }
    return names + driver.find<ide::ExtraPanels>().openNames();
}

const QStringList allFour{"screen", "colorRam", "walker", "variables"};

} // namespace

class LessonWindowTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> home_;

    void openHalls(Pupil& pupil) {
        files::writeBytes(home_->filePath("halls.lesson"), hallLesson);
        pupil.editors().open(home_->filePath("halls.lesson"));
    }

private Q_SLOTS:
    void init() { home_.emplace(); }

    void eachPanelCanBeHidden() {
        Pupil pupil(home_->path());
        QStringList left = allFour;
        for (const QString& name : ide::PanelArea::names()) {
            QCOMPARE(visiblePanels(pupil), left);
            pupil.press("show-" + name);
            left.removeFirst();
        }
        QTRY_VERIFY(pupil.editors().width() > 1300);

        pupil.type("10 INPUT A");
        pupil.press("run");
        QTRY_COMPARE(visiblePanels(pupil), QStringList{"screen"});
        QVERIFY(pupil.find<QWidget>("screen").hasFocus());
    }

    void aLessonHasItsOwnPanels() {
        Pupil pupil(home_->path());
        pupil.type("10 END");
        const ide::DocumentId plain = pupil.editors().currentDocument();
        pupil.workbench().showPanel("stack");
        QTest::qWait(1);
        const QSize usual = pupil.find<QWidget>("screen").size();
        openHalls(pupil);
        const ide::DocumentId lesson = pupil.editors().currentDocument();
        QCOMPARE(visiblePanels(pupil), (QStringList{"screen", "unfold"}));
        pupil.press("show-variables");
        QTest::qWait(1);

        pupil.editors().showDocument(plain);
        QCOMPARE(visiblePanels(pupil), allFour + QStringList{"stack"});
        QTRY_COMPARE(pupil.find<QWidget>("screen").size(), usual);
        pupil.editors().showDocument(lesson);
        QCOMPARE(visiblePanels(pupil), (QStringList{"screen", "variables", "unfold"}));
    }

    void aSmallLevelFillsTheScreen() {
        Pupil pupil(home_->path());
        openHalls(pupil);
        const auto& screen = pupil.find<ide::ScreenView>();
        QTRY_VERIFY(screen.level() && screen.level()->cellOf(*screen.level()->walker().screenCell + 4) == std::nullopt);
        QTRY_VERIFY(screen.level() &&
                    screen.level()->levelRect(screen.size(), screen.font()).width() > screen.width() * 0.8);
        const QRectF level = screen.level()->levelRect(screen.size(), screen.font());
        const int walker = *screen.level()->walker().screenCell;
        QCOMPARE(screen.cellRect(walker).center(), QPointF(level.left() + level.width() / 4, level.center().y()));
        QCOMPARE(screen.describe(walker + 2), "Column 1, row 0");

        pupil.workbench().runs().settings().change([](debug::RunSetup& run) { run.level = {"keyed:50x50", {}}; });
        QTRY_VERIFY(!screen.level());
    }

    void aLessonShowsTheSensesThatAreInUse() {
        Pupil pupil(home_->path());
        openHalls(pupil);
        const auto& variables = pupil.find<QTreeWidget>("variables");
        const auto lists = [&](const char* sense) { return !variables.findItems(sense, Qt::MatchRecursive).empty(); };
        pupil.type("MAZE.MOVE(maze.from + 2)\n");
        pupil.press("step");
        QTRY_VERIFY(lists("FROM") && !lists("HAS_KEY"));
        pupil.editors().newProgram(mazeLanguage());
        QTRY_VERIFY(lists("HAS_KEY"));
    }

    void aVerdictGoesWithItsText() {
        Pupil pupil(home_->path());
        pupil.take(firstLesson);
        const ide::DocumentId first = pupil.editors().currentDocument();
        pupil.type(firstAnswer);
        openHalls(pupil);
        QVERIFY(pupil.check().startsWith("✗"));
        pupil.type(goEast);
        QVERIFY(!pupil.find<QWidget>("verdict").isVisible() && !pupil.find<QWidget>("showFailure").isVisible());
        QVERIFY(pupil.check().startsWith("✓"));
        pupil.editors().showDocument(first);
        QVERIFY(!pupil.find<QWidget>("verdict").isVisible());
        QVERIFY(pupil.check().startsWith("✓"));
    }

    void anErrorIsShownOnce() {
        Pupil pupil(home_->path());
        openHalls(pupil);
        pupil.type("MAZE.MOVE((\n");
        pupil.press("run");
        QVERIFY(pupil.check().startsWith("✗"));
        QTRY_VERIFY(pupil.window().findChild<QLabel*>("problemMessage") != nullptr);
        const QString error = pupil.label("problemMessage");
        const auto says = [&](const QLabel* label) {
            return label->isVisible() && (label->text().contains(error) || label->text().contains(".maze:"));
        };
        QTRY_COMPARE(std::ranges::count_if(pupil.window().findChildren<QLabel*>(), says), 1);
    }

    void passingPlaysTheRunAndOffersTheHarderTask() {
        Pupil pupil(home_->path());
        openHalls(pupil);
        const ide::RunController& runs = pupil.workbench().runs();
        QVERIFY(!pupil.find<QWidget>("harderTask").isVisible());
        pupil.type(goEast);
        QVERIFY(pupil.check().startsWith("✓"));
        QTRY_COMPARE(runs.machine()->outcomeKind(), debug::Outcome::Kind::Solved);
        QVERIFY(!runs.settings().keepsRunNumber());
        QCOMPARE(pupil.editors().pages().size(), 1);
        pupil.screenshot("lesson-passed");

        pupil.click("harderTask");
        QVERIFY(pupil.find<QTextBrowser>("lessonTask").toPlainText().contains("Go west too."));
        QCOMPARE(runs.setup().level.name, "west");
        QVERIFY(pupil.check().startsWith("✗"));
        pupil.type("MAZE.MOVE(MAZE.INDEX_WEST)\n");
        QVERIFY(pupil.check().contains("harder task"));
        pupil.click("firstTask");
        QVERIFY(pupil.check().startsWith("✗"));
    }

    void runMeetsTheMazeThatCheckFailedOn() {
        Pupil pupil(home_->path());
        openHalls(pupil);
        pupil.type("IF MAZE.FROM < 0\n  MAZE.MOVE(MAZE.INDEX_EAST)\nENDIF\nMAZE.MOVE(MAZE.INDEX_NORTH)\n");
        QVERIFY(pupil.check().startsWith("✗"));
        pupil.press("run");
        QCOMPARE(pupil.workbench().runs().setup().level.name, "long");
        pupil.click("startOver");
        QCOMPARE(pupil.workbench().runs().settings().next().level.name, "short");
    }

    void aRunThatFailsKeepsItsNumber_data() {
        QTest::addColumn<bool>("isMaze");
        QTest::newRow("an error") << false;
        QTest::newRow("a walker that is stopped") << true;
    }

    void aRunThatFailsKeepsItsNumber() {
        QFETCH(bool, isMaze);
        Pupil pupil(home_->path());
        pupil.editors().openProgram(isMaze ? Program{mazeLanguage(), {{"a.maze", "MAZE.MOVE(0)\n"}}, {}}
                                           : Program{basicLanguage(), {{"a.bas", "10 PRINT 1/0\n"}}, {}});
        ide::RunController& runs = pupil.workbench().runs();
        const auto numbersOf = [&](const QString& command) {
            std::set<std::uint64_t> numbers;
            for (int run = 0; run < 3; ++run) {
                pupil.press(command);
                numbers.insert(*runs.setup().seed);
                if (isMaze) {
                    runs.stop();
                }
                std::ignore = QTest::qWaitFor([&] { return !runs.isMoving(); });
            }
            return numbers.size();
        };
        QCOMPARE(numbersOf("run"), 1);
        QVERIFY(numbersOf("newRun") > 1);
    }

    void lessonsAreNumberedWithPreviousAndNext() {
        Pupil pupil(home_->path());
        const QStringList course = workbook::builtInCourses().front().lessons;
        pupil.editors().open(course.front());
        QCOMPARE(pupil.label("lessonNumber"), QString("Lesson 1 of %1").arg(course.size()));
        QVERIFY(!pupil.find<QToolButton>("previousLesson").isEnabled());
        pupil.type("10 REM MINE");
        pupil.find<QToolButton>("followingLesson").click();
        QVERIFY(pupil.label("lessonNumber").startsWith("Lesson 2 "));
        QCOMPARE(pupil.editors().pages().size(), 1);
        pupil.find<QToolButton>("previousLesson").click();
        QCOMPARE(pupil.text(), "10 REM MINE");
    }

    void theTaskStaysInViewAndAnAnsweredQuestionFolds() {
        Pupil pupil(home_->path());
        pupil.take("basic-12-turning");
        QTRY_VERIFY(pupil.find<QWidget>("questionCard").isVisible());
        pupil.click("hint");
        const auto& task = pupil.find<QTextBrowser>("lessonTask");
        const auto isWhollyInView = [&] {
            return task.viewport()->visibleRegion().boundingRect().height() >= task.document()->size().height();
        };
        QTRY_VERIFY(isWhollyInView());
        pupil.find<QLineEdit>("prediction").setText("0");
        pupil.find<QPushButton>("findOut").click();
        QVERIFY(pupil.find<QWidget>("questionText").isVisible());
        pupil.type(pupil.text() + "250 REM\n");
        QVERIFY(!pupil.find<QWidget>("questionText").isVisible() && !pupil.find<QWidget>("questionCode").isVisible());
        QVERIFY(pupil.check().startsWith("✗"));
        QTRY_VERIFY(isWhollyInView());
        const auto* table = qobject_cast<QTextTable*>(
            pupil.find<QTextBrowser>("lessonText").document()->rootFrame()->childFrames().value(0));
        QVERIFY(table != nullptr && table->format().cellPadding() > 0);
        pupil.screenshot("lesson-folded");
    }

    void runStartsAMendedProgramAfreshAfterShowMeWhere() {
        Pupil pupil(home_->path());
        pupil.take("basic-08-color-ram");
        ide::RunController& runs = pupil.workbench().runs();
        QVERIFY(pupil.check().startsWith("✗"));
        pupil.click("showFailure");
        QTRY_COMPARE_WITH_TIMEOUT(runs.state(), RunState::Paused, 60'000);
        const auto number = runs.setup().seed;
        pupil.type(pupil.text().replace("55296", "55776"));
        pupil.press("run");
        QVERIFY(runs.setup().program.files.front().text.contains("55776"));
        QCOMPARE(runs.setup().seed, number);

        // This one is the student's own, and goes on.
        QTRY_VERIFY(runs.history()->position().step > 2);
        runs.pause();
        pupil.type(pupil.text().replace("55776", "55296"));
        runs.play();
        QVERIFY(runs.setup().program.files.front().text.contains("55776") && !runs.isEdited());
    }

    void theEditorsOwnTextIsNeverOfferedBack() {
        Pupil pupil(home_->path());
        pupil.editors().openProgram({basicLanguage(), {{"a.bas", "10 POKE 1024+12+40*20,81\n"}}, {}});
        ide::RunController& runs = pupil.workbench().runs();
        pupil.press("run");
        QTRY_COMPARE(runs.state(), RunState::Finished);
        runs.seek({.step = 0});
        QTRY_COMPARE(runs.state(), RunState::Paused);
        pupil.type("10 POKE 1024+20+40*12,81\n");
        bool seemedTyped = false;
        const QObject watcher;
        connect(&runs, &ide::RunController::futureDiscarded, &watcher,
                [&] { seemedTyped = runs.machineOnlyProgram().has_value(); });
        pupil.press("run");
        QTRY_COMPARE(runs.state(), RunState::Finished);
        QVERIFY(!seemedTyped);
        QVERIFY(!pupil.find<QWidget>("takeOverBar").isVisible());
    }

    void buttonsKeepTheirPlaces() {
        Pupil pupil(home_->path());
        pupil.take(firstLesson);
        QTest::qWait(1);
        const int arrow = pupil.find<QWidget>("followingLesson").x();
        pupil.type(firstAnswer);
        QVERIFY(pupil.check().startsWith("✓"));
        pupil.click("harderTask");
        QTest::qWait(1);
        QCOMPARE(pupil.find<QWidget>("followingLesson").x(), arrow);
        QVERIFY(!pupil.find<QWidget>("hint").isVisible());
        pupil.screenshot("lesson-harder");
    }

    void errorsAndFixesAreWordedClearly() {
        Pupil pupil(home_->path());
        pupil.take(firstLesson);
        pupil.type("10 PRINT CHR$(205,2+RND(1));\n20 PRINT (\n");
        QVERIFY(pupil.check().contains("the errors that are listed"));
        const auto namesTheSign = [](const QPushButton* button) { return button->text().endsWith("“.” (point)"); };
        QTRY_VERIFY(std::ranges::any_of(pupil.window().findChildren<QPushButton*>(), namesTheSign));
    }

    void aNewMazeProgramNeedsNoKey() {
        Pupil pupil(home_->path());
        pupil.editors().newProgram(mazeLanguage());
        QCOMPARE(pupil.workbench().runs().setup().level.name, "perfect:12x8");
    }

    void goOnPrefersACourseThatIsBegun() {
        std::vector<ide::ListedLesson> listed{{.number = 1, .isPassed = true, .workedAt = 1},
                                              {.number = 2},
                                              {.number = 1, .isPassed = true, .workedAt = 2},
                                              {.number = 2, .isPassed = true, .workedAt = 3},
                                              {.number = 1}};
        QCOMPARE(ide::lessonToGoOnWith(listed), &listed[1]);
        listed[3] = {.number = 2};
        QCOMPARE(ide::lessonToGoOnWith(listed), &listed[3]);
        listed[1].isPassed = listed[3].isPassed = true;
        QCOMPARE(ide::lessonToGoOnWith(listed), &listed[4]);
    }

    void aFailedCheckPutsAwayOnlyTheRunOfAnotherText() {
        Pupil pupil(home_->path());
        pupil.take(firstLesson);
        const ide::RunController& runs = pupil.workbench().runs();
        pupil.type("10 PRINT 1/0\n");
        pupil.press("run");
        QTRY_COMPARE(runs.state(), RunState::Finished);
        QVERIFY(pupil.check().startsWith("✗"));
        QCOMPARE(runs.state(), RunState::Finished);
        pupil.type("10 PRINT 1\n");
        QVERIFY(pupil.check().startsWith("✗"));
        QCOMPARE(runs.state(), RunState::NoRun);
    }

    void goOnOffersAPassedLessonThatWasEditedSince() {
        Pupil pupil(home_->path());
        pupil.take(firstLesson);
        const ide::DocumentId lesson = pupil.editors().currentDocument();
        pupil.type(firstAnswer);
        QVERIFY(pupil.check().startsWith("✓"));
        pupil.press("welcomePage");
        QTRY_VERIFY(pupil.find<QPushButton>("proceed").text().contains("chance"));
        pupil.editors().showDocument(lesson);
        pupil.type("10 REM MORE");
        pupil.press("welcomePage");
        QTRY_COMPARE(pupil.find<QPushButton>("proceed").text(), "Go On: A maze in one line");
    }

    void theWorkbookRemembersTheHarderTask() {
        {
            Pupil pupil(home_->path());
            pupil.take(firstLesson);
            pupil.type(firstAnswer);
            QVERIFY(pupil.check().startsWith("✓"));
            pupil.click("harderTask");
        }
        Pupil pupil(home_->path());
        pupil.take(firstLesson);
        QVERIFY(pupil.check().startsWith("✗"));
        pupil.type(
            workbook::readLesson(":/lessons/basic-01-one-line-maze.lesson").original.extra.solution.front().text);
        QVERIFY(pupil.check().contains("harder task"));
        QVERIFY(pupil.welcomeList().contains("1. A maze in one line  ✓ ★"));
        QVERIFY(pupil.find<QPushButton>("proceed").text().contains("chance"));
        pupil.screenshot("welcome-harder-task");
    }

    void showMeWhereSelectsTheWrongData() {
        Pupil pupil(home_->path());
        pupil.take("basic-15-custom-characters");
        pupil.type(pupil.text().replace("250 DATA 1,2,", "250 DATA 1,192,"));
        QVERIFY(pupil.check().contains("Number 2 in the DATA of line 250 lights"));
        pupil.click("showFailure");
        QTRY_COMPARE_WITH_TIMEOUT(pupil.editors().cursorPlace()->line, 20, 60'000);
        const ide::CodeEditor& editor = pupil.editors().frontPage()->editor();
        QCOMPARE(editor.send(ide::CodeEditor::SCI_GETSELECTIONSTART), editor.positionOf(20, 12));
        QCOMPARE(editor.send(ide::CodeEditor::SCI_GETSELECTIONEND), editor.positionOf(20, 15));
        pupil.screenshot("lesson-wrong-data");
    }

    void harderTaskIsNeverWhereShowMeWhereWas() {
        Pupil pupil(home_->path());
        openHalls(pupil);
        const auto placeOf = [&](const char* name) {
            QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
            return pupil.find<QWidget>(name).geometry();
        };
        QVERIFY(pupil.check().startsWith("✗"));
        const QRect habit = placeOf("showFailure");
        pupil.type(goEast);
        QVERIFY(pupil.check().startsWith("✓"));
        QTRY_VERIFY(!placeOf("harderTask").intersects(habit));
        pupil.type("MAZE.MOVE(0)\n");
        QTRY_VERIFY(!placeOf("harderTask").intersects(habit));
        QVERIFY(pupil.check().startsWith("✗"));
        QTRY_COMPARE(placeOf("showFailure").bottom(), habit.bottom());
        pupil.screenshot("lesson-failed-after-passing");
    }

    void theLastHintStaysInViewAfterCheck() {
        Pupil pupil(home_->path());
        pupil.take("maze-07-keys");
        while (pupil.find<QWidget>("hint").isEnabled()) {
            pupil.click("hint");
        }
        const QScrollBar* bar = pupil.find<QTextBrowser>("lessonTask").verticalScrollBar();
        for (int round = 0; round < 2; ++round) {
            pupil.type(pupil.text() + '\n');
            QTest::qWait(1);
            QVERIFY(pupil.check().startsWith("✗"));
            QTRY_VERIFY(bar->maximum() > 0 && bar->value() == bar->maximum());
        }
        pupil.screenshot("lesson-last-hint");
    }

    void showMeWhereOutlinesTheRowThatWantsAColor() {
        Pupil pupil(home_->path());
        pupil.take("basic-08-color-ram");
        pupil.type(pupil.text().replace("55296+X,1", "55296+X+12,7"));
        QVERIFY(pupil.check().startsWith("✗"));
        pupil.click("showFailure");
        const auto& screen = pupil.find<ide::ScreenView>();
        QTRY_COMPARE_WITH_TIMEOUT(screen.wantedCells(), QRect(0, 12, 40, 1), 60'000);
        QTRY_VERIFY_WITH_TIMEOUT(pupil.window().findChild<QListWidget*>("causes") != nullptr, 60'000);
        const auto& causes = pupil.find<QListWidget>("causes");
        QTRY_VERIFY_WITH_TIMEOUT(causes.count() > 0 && !pupil.workbench().runs().isMoving(), 60'000);
        QVERIFY(causes.item(0)->text().contains("POKE 55296+X+12,7"));
        QCOMPARE(screen.wantedCells(), QRect(0, 12, 40, 1));
        pupil.screenshot("lesson-wanted-color");

        causes.item(0)->setText(causes.item(0)->text().repeated(12));
        const auto fits = [&causes] {
            const QRect room = causes.visualItemRect(causes.item(0));
            return causes.fontMetrics().boundingRect(room, Qt::TextWordWrap, causes.item(0)->text()).height() <=
                   room.height();
        };
        QTRY_VERIFY(fits());
    }

    void pointingAtALevelMarksACellAndNeverAWall() {
        Pupil pupil(home_->path());
        openHalls(pupil);
        auto& screen = pupil.find<ide::ScreenView>();
        QTRY_VERIFY(screen.level() && screen.level()->cellOf(*screen.level()->walker().screenCell + 4) == std::nullopt);
        const int walker = *screen.level()->walker().screenCell;
        for (const int side : {-1, 1}) {
            const QPointF point = screen.cellRect(walker + 1).center() + QPointF(3 * side, 0);
            QMouseEvent move(QEvent::MouseMove, point, point, Qt::NoButton, {}, {});
            QCoreApplication::sendEvent(&screen, &move);
            QCOMPARE(screen.markedCell(), walker + 1 + side);
        }
    }

    void aNewLineIsIndentedLikeTheStarter() {
        Pupil pupil(home_->path());
        openHalls(pupil);
        pupil.type("IF 1\n  a = 1\nENDIF\nIF 2");
        ide::CodeEditor& editor = pupil.editors().frontPage()->editor();
        editor.moveCursorTo({{}, 4, 5});
        QTest::keyClick(&editor, Qt::Key_Return);
        QCOMPARE(editor.lineText(5), "  ");
    }

    void aPictureOutlastsAChangeOfTheme() {
        Pupil pupil(home_->path());
        pupil.take("basic-15-custom-characters");
        const auto& text = pupil.find<QTextBrowser>("lessonText");
        QVERIFY(text.toHtml().contains("<img"));
        pupil.press("projectorMode");
        QTRY_VERIFY(text.font() == QApplication::font());
        QVERIFY(text.toHtml().contains("<img"));
    }

    void handInIsFarFromCheck() {
        Pupil pupil(home_->path());
        files::writeBytes(home_->filePath("a.assignment"), "tenprint: 1\ntitle: A\n=== task ===\nDo it.\n");
        pupil.editors().open(home_->filePath("a.assignment"));
        const auto& handIn = pupil.find<QWidget>("handInLesson");
        QTRY_VERIFY(handIn.isVisible());
        QVERIFY(handIn.mapTo(&pupil.find<QWidget>("lesson"), QPoint()).y() < 20);
        QCOMPARE(visiblePanels(pupil), allFour);
    }
};

std::unique_ptr<QObject> lessonWindowTests() {
    return std::make_unique<LessonWindowTest>();
}

} // namespace tenprint::tests

#include "lesson_window_test.moc"
