#include "app/ide/debugger/run/run_controller.h"
#include "tests/support/paths.h"
#include "tests/window/driver.h"
#include "tests/window/window_test.h"

#include <QTest>
#include <QtWidgets>

namespace tenprint::tests {

/// Works the window by keys alone, and knows of it only what a screen reader is told.
class AccessTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> home_;
    std::optional<Driver> driver_;
    QSet<QAccessible::Id> stale_;

    /// Qt sends no events unless a screen reader is there, so this looks at the notifications that they are about.
    QList<QAccessibleInterface*> notifications() {
        const QAccessibleInterface* window = QAccessible::queryAccessibleInterface(&driver_->window());
        QList<QAccessibleInterface*> found;
        for (int index = 0; index < window->childCount(); ++index) {
            if (window->child(index)->role() == QAccessible::Notification) {
                found << window->child(index);
            }
        }
        return found;
    }

    /// Since the last key.
    QStringList spoken() {
        QStringList news;
        for (QAccessibleInterface* notification : notifications()) {
            if (!stale_.contains(QAccessible::uniqueId(notification))) {
                news << notification->text(QAccessible::Name);
            }
        }
        return news;
    }

    bool heard(const QString& words) { return !spoken().filter(words).isEmpty(); }
    static QAccessibleInterface& focused() {
        return *QAccessible::queryAccessibleInterface(QApplication::focusWidget());
    }
    static QString focusedName() { return focused().text(QAccessible::Name); }
    static QString focusedText() { return focused().textInterface()->text(0, -1); }
    static void type(const QString& text) { QTest::keyClicks(QApplication::focusWidget(), text); }

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        for (QAccessibleInterface* notification : notifications()) {
            stale_ << QAccessible::uniqueId(notification);
        }
        QTest::keyClick(QApplication::focusWidget(), key, modifiers);
    }

    void tab(Qt::Key key = Qt::Key_Tab) {
        if (focusedName() == "Program text") {
            press(Qt::Key_Escape);
        }
        press(key);
    }

    /// The names of all that Tab comes to, once round the window.
    QStringList tour(Qt::Key key) {
        QStringList names;
        const QWidget* start = QApplication::focusWidget();
        do {
            tab(key);
            names << focusedName();
        } while (QApplication::focusWidget() != start && names.size() < 100);
        return names;
    }

    bool tabTo(const QString& name) {
        for (int count = 0; count < 100 && focusedName() != name; ++count) {
            tab();
        }
        return focusedName() == name;
    }

    void openLesson(const QString& name) {
        driver_->open(sourcePath("resources/lessons/" + name + ".lesson"));
        driver_->window().activateWindow();
        QTRY_VERIFY(QApplication::focusWidget() != nullptr && focusedName() == "Program text");
        QTRY_VERIFY(driver_->window().findChild<QPushButton*>("findOut") != nullptr);
        QTRY_VERIFY(driver_->find<QPushButton>("findOut").isVisible());
    }

    void replaceProgram(const QStringList& lines) {
        QVERIFY(tabTo("Program text"));
        press(Qt::Key_A, Qt::ControlModifier);
        QApplication::clipboard()->setText(lines.join('\n') + '\n');
        press(Qt::Key_V, Qt::ControlModifier);
    }

private Q_SLOTS:
    void init() {
        qputenv("TENPRINT_HOME", home_.emplace().path().toLocal8Bit());
        driver_.emplace();
        stale_.clear();
    }

    void cleanup() { driver_.reset(); }

    void tabGoesRoundInReadingOrderAndEachStopHasAName() {
        openLesson("basic-03-for");
        QStringList names = tour(Qt::Key_Tab);
        QVERIFY2(!names.contains(""), qPrintable(names.join('|')));
        const QStringList wanted{"Screen",    "Variables", "Run",   "The lesson's text", "Your prediction", "Find Out",
                                 "Your task", "Hint",      "Check", "Program text"};
        QStringList found = names;
        found.removeIf([&wanted](const QString& name) { return !wanted.contains(name); });
        QCOMPARE(found, wanted);
        std::reverse(names.begin(), names.end() - 1);
        QCOMPARE(tour(Qt::Key_Backtab), names);
    }

    void theLessonIsReadByLineAndItsAnswersAreSpoken() {
        openLesson("basic-03-for");
        QVERIFY(tabTo("The lesson's text"));
        QCOMPARE(focused().role(), QAccessible::EditableText);
        QVERIFY(focused().state().readOnly);
        QVERIFY(focusedText().contains("FOR N=1 TO 5\nNEXT N"));
        press(Qt::Key_Down);
        QVERIFY(focused().textInterface()->cursorPosition() > 0);
        QVERIFY(tabTo("Your prediction"));
        QVERIFY(focused().text(QAccessible::Description).contains("Which line runs after it?"));
        press(Qt::Key_Return);
        QCOMPARE(spoken().size(), 1);
        type("20");
        press(Qt::Key_Return);
        QVERIFY(heard("Right: Line 20"));
        QVERIFY(tabTo("Hint"));
        press(Qt::Key_Space);
        QVERIFY(heard("How many characters"));
    }

    void theCaretCountsCharactersAndProblemsAreSpoken() {
        openLesson("basic-03-for");
        replaceProgram({"10 PRINT \"╲╱\"", "20 GOTO 50"});
        QTRY_VERIFY(heard("Line 20: "));
        QAccessibleTextInterface& text = *focused().textInterface();
        press(Qt::Key_Up);
        QCOMPARE(text.cursorPosition(), 14);
        int start = 0;
        int end = 0;
        QCOMPARE(text.textAtOffset(14, QAccessible::LineBoundary, &start, &end).trimmed(), "20 GOTO 50");
        QCOMPARE(text.offsetAtPoint(text.characterRect(17).center()), 17);
        text.setSelection(0, 22, 23);
        type("1");
        press(Qt::Key_Down);
        QVERIFY(focusedText().endsWith("20 GOTO 10\n"));
        QTRY_VERIFY(heard("No problems are left."));
    }

    void stepsAreSpokenBothWaysAndWhyTakesTheKeyboard() {
        openLesson("basic-03-for");
        for (const QString& words : QStringList{"Next is line 10: FOR N=1 TO 5", "N = 1\nNext is line 20",
                                                "Next is line 30", "N = 2\nNext is line 20"}) {
            press(Qt::Key_F7);
            QTRY_VERIFY2(heard(words), qPrintable(spoken().join('|')));
        }
        press(Qt::Key_F7, Qt::ShiftModifier);
        QTRY_COMPARE(spoken(), QStringList{"N = 1\nNext is line 30: NEXT N"});
        QVERIFY(tabTo("Variables"));
        QTRY_COMPARE(focused().tableInterface()->rowCount(), 1);
        QTRY_COMPARE(focused().tableInterface()->cellAt(0, 0)->text(QAccessible::Name), "N = 1");
        // A menu's own loop would hold the test up.
        driver_->workbench().runs().askWhy(debug::Watch{debug::Watch::Kind::Variable, "N"});
        QTRY_VERIFY(heard("N is 1."));
        QCOMPARE(focusedName(), "Causes, nearest first");
    }

    void theEndTheScreenAndTheVerdictAreSpoken() {
        openLesson("basic-03-for");
        replaceProgram({"10 PRINT \"HELLO\""});
        press(Qt::Key_F5);
        QTRY_VERIFY(heard("The program has ended."));
        QVERIFY(tabTo("Screen"));
        QTRY_VERIFY(focused().text(QAccessible::Description).contains("HELLO\n"));
        QVERIFY(tabTo("Check"));
        press(Qt::Key_Space);
        QTRY_VERIFY(heard("Not yet."));
        replaceProgram({"10 FOR N=1 TO 400:PRINT CHR$(205.5+RND(1));:NEXT"});
        press(Qt::Key_Return, Qt::ControlModifier);
        QTRY_VERIFY(heard("Well done!"));
    }

    void theQuestionOfAnInputIsSpoken() {
        openLesson("basic-03-for");
        replaceProgram({"10 INPUT \"GUESS\";G", "20 PRINT \"TOO LOW\":GOTO 10"});
        press(Qt::Key_F5);
        QTRY_COMPARE(spoken(), QStringList{"GUESS?"});
        type("4");
        press(Qt::Key_Return);
        QTRY_COMPARE(spoken(), QStringList{"GUESS? 4\nTOO LOW\nGUESS?"});
    }

    void theWalkerIsSpokenWhenItMoves() {
        openLesson("maze-02-senses");
        press(Qt::Key_M, Qt::ControlModifier);
        QTRY_VERIFY(heard("At column"));
        const QString words = spoken().filter("At column").last();
        QVERIFY(tabTo("Walker"));
        QTRY_VERIFY(focusedText().startsWith("At column") && words.contains(focusedText()));
    }
};

std::vector<std::unique_ptr<QObject>> windowTests() {
    std::vector<std::unique_ptr<QObject>> tests;
    tests.push_back(std::make_unique<AccessTest>());
    return tests;
}

} // namespace tenprint::tests

#include "access_test.moc"
