#include "app/ide/debugger/run/run_controller.h"
#include "core/files/file_io.h"
#include "core/languages/basic/basic_language.h"
#include "core/languages/maze/maze_language.h"
#include "core/workbook/lessons.h"
#include "tests/window/workbook/pupil.h"

#include <QSignalSpy>
#include <QTabBar>
#include <QTemporaryDir>
#include <QTextBrowser>
#include <QToolBar>
#include <QToolButton>

namespace tenprint::tests {

class CarelessTest : public QObject {
    Q_OBJECT

    /// Through the window, so that Qt makes of it what it makes of a mouse's.
    void doubleClick(QWidget& widget, QPoint point = {5, 5}) {
        QTest::qWait(1);
        QTest::mouseDClick(pupil_->window().windowHandle(), Qt::LeftButton, {}, widget.mapTo(&pupil_->window(), point));
    }
    void doubleClickCommand(const QString& name) {
        doubleClick(*pupil_->find<QToolBar>("buttons").widgetForAction(&pupil_->find<QAction>(name)));
    }
    void start(const Language* language, const QString& text) {
        pupil_->editors().newProgram(language);
        pupil_->type(text);
    }
    ide::RunController& runs() { return pupil_->workbench().runs(); }
    ide::DocumentPage& page() { return *pupil_->editors().frontPage(); }

    std::unique_ptr<QTemporaryDir> home_;
    std::unique_ptr<Pupil> pupil_;

private Q_SLOTS:
    void init() {
        home_ = std::make_unique<QTemporaryDir>();
        pupil_ = std::make_unique<Pupil>(home_->path());
    }
    void cleanup() { pupil_.reset(); }

    void aDoubleClickGivesOneHintAndOneLesson() {
        pupil_->take(firstLesson);
        doubleClick(pupil_->find<QWidget>("hint"));
        const QString task = pupil_->find<QTextBrowser>("lessonTask").toPlainText();
        QVERIFY(task.contains("Hint 1") && !task.contains("Hint 2"));
        doubleClick(pupil_->find<QWidget>("followingLesson"));
        QVERIFY(pupil_->label("lessonNumber").startsWith("Lesson 2 "));
    }

    void aDoubleClickRunsAndSetsABreakpointButStepsTwice() {
        start(basicLanguage(), "10 A=1\n20 A=2\n30 A=3\n40 GOTO 40");
        doubleClickCommand("run");
        QCOMPARE(runs().state(), ide::RunController::State::Playing);
        runs().start();
        QSignalSpy steps(&pupil_->find<QAction>("step"), &QAction::triggered);
        doubleClickCommand("step");
        QCOMPARE(steps.size(), 2);
        doubleClick(*page().editor().viewport());
        QCOMPARE(pupil_->editors().breakpoints(page().id()).size(), 1U);
    }

    void basicLeavesMazesLevelAndColorRamAlone() {
        pupil_->take(firstLesson);
        QVERIFY(pupil_->check().startsWith("✗"));
        pupil_->click("showFailure");
        start(mazeLanguage(), {});
        QCOMPARE(pupil_->find<QToolButton>("levelChooser").accessibleName(), "Level: Perfect maze 12×8");
        const auto& colors = pupil_->find<QAction>("show-colors");
        QVERIFY(!colors.isChecked());
        start(basicLanguage(), {});
        QVERIFY(colors.isChecked());
    }

    void aProgramInTheWrongTabIsMovedToItsLanguage() {
        const QString text = "d = 1\nWHILE NOT MAZE.CAN_MOVE[d]\n  d = (d + 1) % 4\nENDWHILE\nMAZE.MOVE(d)";
        start(basicLanguage(), text);
        const ide::DocumentId wrong = page().id();
        QTRY_COMPARE(page().checker().shown().size(), 1U);
        QVERIFY(page().checker().shown().front().message.contains("looks like a Maze program"));
        pupil_->screenshot("careless-wrong-tab");
        pupil_->click("problemFix");
        QTRY_COMPARE(page().document().language, mazeLanguage());
        QCOMPARE(pupil_->text(), text);
        QVERIFY(page().isUnsaved() && pupil_->editors().pageOf(wrong) == nullptr);
    }

    void onlyATeachersCopyIsCalledOne() {
        const QByteArray task = "tenprint: 1\ntitle: One\n=== task ===\nPrint 1.\n=== case ===\noutput has: 1\n";
        for (const QByteArray& secret : QByteArrayList{"", "=== solution: a.bas ===\n10 PRINT 1\n",
                                                       "=== case ===\nhidden: yes\noutput has: 1\n"}) {
            files::writeBytes(home_->filePath("a.assignment"), task + secret);
            pupil_->editors().open(home_->filePath("a.assignment"));
            QCOMPARE(pupil_->notice().contains("Save for Students"), !secret.isEmpty());
            pupil_->screenshot("careless-teachers-copy");
            pupil_->editors().closeCurrentTab();
        }
        pupil_->take(firstLesson);
        QCOMPARE(pupil_->notice(), "");
    }

    void theEditorSaysThatTheScreenWaitsForAnAnswer() {
        start(basicLanguage(), "10 INPUT R");
        pupil_->press("run");
        QTRY_VERIFY(runs().history()->keyWait());
        const auto& bar = pupil_->find<ide::MessageBar>("waiting");
        QCOMPARE(bar.text(), "");
        page().editor().setFocus();
        QTRY_VERIFY(bar.text().contains("waiting for an answer"));
        pupil_->screenshot("careless-waiting");
        pupil_->click("goToScreen");
        QTRY_COMPARE(bar.text(), "");
        QCOMPARE(pupil_->window().focusWidget(), &pupil_->find<QWidget>("screen"));
    }

    void anErrorInTheMazeThatBeatsAProgramIsToldOnce() {
        pupil_->press("welcomePage");
        start(basicLanguage(), "10 REM");
        start(mazeLanguage(), "back = []\nd = back.POP()\nMAZE.MOVE(d)");
        pupil_->press("findDefeat");
        QTRY_VERIFY_WITH_TIMEOUT(pupil_->label("outcomeHeading").contains("is empty"), 60'000);
        QVERIFY(pupil_->label("defeatHeading").contains("beats it") &&
                !pupil_->label("defeatText").contains("is empty"));
        pupil_->screenshot("careless-beaten");
    }

    void fourTabsAreAllInSight() {
        pupil_->press("welcomePage");
        const QTabBar& bar = *pupil_->find<QTabWidget>("tabs").tabBar();
        while (bar.count() < 4) {
            start(mazeLanguage(), "MAZE.MOVE(1)");
        }
        QTRY_VERIFY(bar.tabRect(0).left() >= 0 && bar.tabRect(3).right() <= bar.width());
        pupil_->screenshot("careless-tabs");
    }
};

std::unique_ptr<QObject> carelessTests() {
    return std::make_unique<CarelessTest>();
}

} // namespace tenprint::tests

#include "careless_test.moc"
