#include "app/ide/debugger/controls/timeline.h"
#include "app/ide/editor/documents/document_page.h"
#include "app/ide/editor/text/code_editor.h"
#include "app/ide/shell/main_window.h"
#include "app/ide/workbench/file_dialogs.h"
#include "core/files/file_io.h"
#include "tests/window/debugger/debugger_tests.h"
#include "tests/window/debugger/student.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QLabel>
#include <QMenu>
#include <QScreen>
#include <QSignalSpy>
#include <QSplitter>
#include <QTest>
#include <QTextEdit>
#include <QTreeWidget>

namespace tenprint::tests {

/// Waiting, the keyboard, and what the window keeps and draws.
class WindowBehaviorTest : public QObject {
    Q_OBJECT

    using State = Student::State;

    /// Whether the frames stop coming one after another, some time soon.
    static bool dozesOff(Student& student) {
        QSignalSpy frames(&student.runs(), &ide::RunController::changed);
        for (int attempt = 0; attempt < 100; ++attempt) {
            if (!frames.wait(200)) {
                return true;
            }
        }
        return false;
    }

    static void addFirmwareRows() {
        QTest::addColumn<QString>("roms");
        QTest::newRow("built in") << QString();
        if (const QString roms = qEnvironmentVariable("TENPRINT_ROM_DIR"); !roms.isEmpty()) {
            QTest::newRow("own ROMs") << roms;
        }
    }

    static void useFirmwareOfRow(Student& student) {
        QFETCH(QString, roms);
        student.runs().settings().change([&](debug::RunSetup& setup) { setup.romFolder = roms; });
    }

private Q_SLOTS:
    void dozesThroughAnInputAndKeepsTheTime_data() { addFirmwareRows(); }

    void dozesThroughAnInputAndKeepsTheTime() {
        Student student("10 INPUT A\n");
        useFirmwareOfRow(student);
        student.press("run");
        QVERIFY(dozesOff(student));
        const std::uint64_t dozedAt = student.runs().history()->position().cycle;
        QTest::qWait(600);
        QTest::keyClick(&student.find<QWidget>("screen"), '7');
        QVERIFY(student.runs().history()->inputs().front().at.cycle - dozedAt >= debug::cyclesPerSecond * 6 / 10);
        student.type("\n");
        QTRY_COMPARE(student.runs().state(), State::Finished);
        QCOMPARE(student.value("A"), "7");
        QVERIFY(dozesOff(student));
    }

    void staysAwakeForAnInterruptOrATone_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::newRow("interrupt") << QByteArray("10 POKE 817,76:POKE 818,49:POKE 819,234:POKE 789,3:INPUT A\n");
        QTest::newRow("tone") << QByteArray("10 S=54272:POKE S+24,15:POKE S+1,30:POKE S+6,240:POKE S+4,17:INPUT A\n");
    }

    void staysAwakeForAnInterruptOrATone() {
        QFETCH(QByteArray, text);
        Student student(text.constData());
        student.press("run");
        QTest::qWait(600);
        QSignalSpy frames(&student.runs(), &ide::RunController::changed);
        // Blinking alone would give six.
        QTRY_VERIFY_WITH_TIMEOUT(frames.size() > 15, 2000);
    }

    void theEditorGetsTheKeyboardBackUnlessTheProgramTookKeys() {
        Student student("10 PRINT 1\n");
        student.editors().setFocus();
        student.go("run");
        QTRY_VERIFY(student.editors().isAncestorOf(QApplication::focusWidget()));

        student.edit("PRINT 1", "INPUT A:END");
        student.go("stop");
        student.go("step");
        student.press("step");
        QTRY_VERIFY(student.find<QWidget>("screen").hasFocus());
        student.type("1\n");
        student.settle();
        student.go("step");
        QCOMPARE(student.runs().state(), State::Finished);
        QVERIFY(student.find<QWidget>("screen").hasFocus());
    }

    void whatIsTypedAtThePromptIsNoProgram_data() { addFirmwareRows(); }

    void whatIsTypedAtThePromptIsNoProgram() {
        Student student("10 A=21\n");
        useFirmwareOfRow(student);
        student.go("run");
        QCOMPARE(student.label("outcomeHeading"), "The program has ended.");
        student.type("?a*2\n");
        QTRY_VERIFY(student.screenText().contains(" 42"));
        QTRY_COMPARE(student.label("outcomeHeading"), "");
        student.type("?1/0\n");
        QTRY_VERIFY(student.label("outcomeHeading").contains("DIVISION"));
        student.type("run\n");
        QTRY_COMPARE(student.label("outcomeHeading"), "The program has ended.");
    }

    void debugsOnEitherFirmware_data() { addFirmwareRows(); }

    void debugsOnEitherFirmware() {
        Student student("10 FOR I=1 TO 3:GOSUB 30:NEXT\n20 POKE 1030,B:A=1/0\n30 B=B+I\n40 RETURN\n");
        useFirmwareOfRow(student);
        student.runs().toggleBreakpoint({debug::SourceLine{"main.bas", 3}});
        student.go("run", 2);
        QCOMPARE(student.markedStatement(), "B=B+I");
        student.press("stack");
        QCOMPARE(student.rows("stackList"), QStringList({"10|GOSUB 30", "10|FOR I: now 2, up to 3 in steps of 1"}));
        student.press("unfold");
        student.screenshot(QString("debugger-firmware-") + QTest::currentDataTag());
        student.go("stepOut");
        QCOMPARE(student.markedStatement(), "NEXT");
        student.go("stepBack");
        QCOMPARE(student.markedStatement(), "RETURN");
        student.runs().send(debug::SetVariable{"B", "10"});
        student.runs().setBreakpoints({});
        student.go("run");
        QCOMPARE(student.label("outcomeHeading"), "?DIVISION BY ZERO ERROR IN 20");
        student.chooseForCell(6, "why");
        student.goToCause();
        QTRY_COMPARE(student.markedStatement(), "POKE 1030,B");
        QCOMPARE(student.value("B"), "13");
    }

    void takesDeadKeysAndAFrenchKeyboardsDigits() {
        Student student("10 GET K$:A$=A$+K$:GOTO 10\n");
        student.press("run");
        auto& screen = student.find<QWidget>("screen");
        QVERIFY(screen.testAttribute(Qt::WA_InputMethodEnabled));
        QInputMethodEvent composed;
        composed.setCommitString("^");
        QCoreApplication::sendEvent(&screen, &composed);
        QTest::sendKeyEvent(QTest::Click, &screen, Qt::Key_2, "2", Qt::ControlModifier | Qt::ShiftModifier);
        QTRY_COMPARE(student.value("A$=CHR$(94)+CHR$(5)"), "-1");
    }

    void theTimelinesArrowKeysMoveInAShortRun() {
        Student student("10 A=1:B=2:C=3:END\n");
        student.go("step", 4);
        for (const auto& [key, step] : {std::pair(Qt::Key_Left, 2U), {Qt::Key_Left, 1U}, {Qt::Key_Right, 2U}}) {
            QTest::keyClick(&student.find<ide::Timeline>(), key);
            student.settle();
            QCOMPARE(student.step(), step);
        }
    }

    void theMarkStaysInSightWhenAPanelOpens() {
        QString text;
        for (int line = 1; line <= 30; ++line) {
            text += QString("%1 A=%1\n").arg(line);
        }
        Student student(qPrintable(text));
        student.go("step");
        student.runs().seek({.step = 27});
        student.settle();
        student.go("stepInstruction");
        const ide::CodeEditor& editor = student.editors().frontPage()->editor();
        QTRY_VERIFY(editor.firstVisibleLine() > 5);
    }

    void unfoldFollowsTheTheme() {
        Student student("10 A=1+2\n");
        student.go("step");
        student.press("unfold");
        const auto& view = student.find<QTextEdit>("unfolded");
        const auto wash = [&view] { return view.document()->find("3").charFormat().background().color(); };
        const QColor light = wash();
        student.press("darkTheme");
        student.settle();
        const QColor dark = wash();
        student.press("darkTheme");
        QVERIFY(dark.lightness() < light.lightness());
    }

    void theCaptionHasRoomForAnyRunInAnyFont() {
        Student student("10 GOTO 10\n");
        student.press("projectorMode");
        student.go("step");
        student.runs().seek({.step = 1'000'000});
        student.settle();
        student.go("stepBack");
        const auto& caption = student.find<QLabel>("positionCaption");
        const bool fits = caption.sizeHint().width() <= caption.width();
        student.screenshot("debugger-projector");
        student.press("projectorMode");
        QVERIFY(fits);
    }

    void drawingOnlyWhatChangedLeavesNoSeams_data() {
        QTest::addColumn<int>("width");
        QTest::newRow("doubled") << 1366;
        QTest::newRow("smoothed") << 1100;
    }

    void drawingOnlyWhatChangedLeavesNoSeams() {
        QFETCH(int, width);
        Student student("10 PRINT CHR$(205.5+RND(1));:POKE 1024+RND(1)*999,81:GOTO 10\n");
        student.window().resize(width, 768);
        student.go("step", 14);
        auto& screen = student.find<QWidget>("screen");
        const QImage shown = student.window()
                                 .screen()
                                 ->grabWindow(student.window().winId())
                                 .toImage()
                                 .copy(QRect(screen.mapTo(&student.window(), QPoint()), screen.size()));
        const QImage fresh = screen.grab().toImage();
        int worst = 0;
        for (int y = 0; y < fresh.height(); ++y) {
            for (int x = 0; x < fresh.width(); ++x) {
                worst = std::max(worst, std::abs(qBlue(shown.pixel(x, y)) - qBlue(fresh.pixel(x, y))));
            }
        }
        QVERIFY2(worst <= 8, qPrintable(QString::number(worst)));
    }

    void theModelsKeepQtsRules() {
        Student student("10 DIM A(300):FOR I=1 TO 9:A(I)=I:NEXT:CLR:X=1\n");
        for (const char* panel : {"machineCode", "memory", "trace"}) {
            student.press(panel);
        }
        for (const char* view : {"machineCodeTable", "memoryTable", "traceTable"}) {
            new QAbstractItemModelTester(student.find<QAbstractItemView>(view).model(), &student.window());
        }
        student.go("step", 5);
        student.find<QTreeWidget>("variables").topLevelItem(1)->setExpanded(true);
        student.go("step", 2);
        student.runFlatOut();
        QCOMPARE(student.rows("variables"), QStringList{"X|1"});
    }

    void theSensesHaveRoomForTheirNames() {
        Student student("facing = 1\nMAZE.MOVE(facing)\n", "main.maze");
        student.go("nextMove");
        auto& view = student.find<QTreeWidget>("variables");
        const QTreeWidgetItem& senses = *view.topLevelItem(1);
        QVERIFY(senses.isExpanded());
        QCOMPARE(senses.text(0) + senses.child(0)->text(0), "MAZE.FROM");
        QVERIFY(static_cast<QAbstractItemView&>(view).sizeHintForColumn(0) <= view.columnWidth(0));
    }

    void noTwoCommandsShareAKey() {
        Student student("");
        QSet<QKeySequence> shortcuts;
        for (const QAction* action : student.window().findChildren<QAction*>(Qt::FindDirectChildrenOnly)) {
            for (const QKeySequence& keys : action->shortcuts()) {
                QVERIFY2(!shortcuts.contains(keys), qPrintable(action->text()));
                shortcuts << keys;
            }
        }
    }

    void panelsCloseFromTheMenuAndKeepTheirWidths() {
        Student student("");
        student.press("stack");
        student.press("closePanel");
        QVERIFY(student.find<QWidget>("extraPanels").isHidden());
        QVERIFY(!student.find<QAction>("closePanel").isEnabled());

        auto& panels = student.find<QSplitter>("panels");
        QTest::mousePress(panels.handle(1), Qt::LeftButton, {}, {1, 9});
        QTest::mouseMove(panels.handle(1), {-80, 9});
        QTest::mouseRelease(panels.handle(1), Qt::LeftButton, {}, {1, 9});
        QVERIFY(panels.sizes().last() > 280);
        ide::MainWindow next;
        next.setWindowState(Qt::WindowNoState);
        next.resize(student.window().size());
        next.show();
        QTRY_COMPARE(next.findChild<QSplitter*>("panels")->sizes(), panels.sizes());
    }

    void aNameWithANumberInItGetsItsExtension() {
        Student student("");
        student.onFileDialog(student.path("Lesson 1.2"));
        QCOMPARE(ide::askWhereToSave(student.window(), {}, "a.moment", "Moments"), student.path("Lesson 1.2.moment"));

        files::writeBytes(student.path("Lesson 1.2.moment"), "kept");
        student.onFileDialog(student.path("Lesson 1.2"));
        student.onDialog([](QDialog& askedAgain) { askedAgain.reject(); });
        QCOMPARE(ide::askWhereToSave(student.window(), {}, "a.moment", "Moments"), "");
    }
};

std::unique_ptr<QObject> windowBehaviorTests() {
    return std::make_unique<WindowBehaviorTest>();
}

} // namespace tenprint::tests

#include "window_behavior_test.moc"
