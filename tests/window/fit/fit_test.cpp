#include "app/ide/debugger/run/run_controller.h"
#include "app/ide/editor/documents/editor_tabs.h"
#include "app/ide/shell/extra_panels.h"
#include "core/language/translations.h"
#include "core/languages/basic/basic_language.h"
#include "core/languages/maze/maze_language.h"
#include "tests/window/driver.h"
#include "tests/window/fit/lesson_fit_test.h"
#include "tests/window/fit/menus_test.h"
#include "tests/window/window_test.h"

#include <QAbstractButton>
#include <QApplication>
#include <QFileDialog>
#include <QLabel>
#include <QMenu>
#include <QTest>
#include <QTimer>

namespace tenprint::tests {

namespace {

/// What a screen of 1366×768 leaves beside a title bar and a task bar.
constexpr QSize roomForADialog(1366, 700);

bool isCutOff(const QWidget& widget) {
    const auto* label = qobject_cast<const QLabel*>(&widget);
    const bool hasOneLine = label != nullptr ? !label->wordWrap() : widget.inherits("QAbstractButton");
    return hasOneLine && widget.isVisible() && !widget.property("text").toString().isEmpty() &&
           widget.width() < widget.minimumSizeHint().width();
}

/// Opens all that a user can, and notes what does not fit.
class Inspector {
public:
    Inspector(Driver& driver, QString prefix) : driver_(driver), prefix_(std::move(prefix)) {}

    void tourCommands() {
        for (QAction* action : driver_.window().findChildren<QAction*>(Qt::FindDirectChildrenOnly)) {
            if (action->text().endsWith(u'…') || QStringList{"about", "manual"}.contains(action->objectName())) {
                lookAtWhatOpens(action->objectName(), [action] { action->trigger(); });
            }
        }
    }

    void tourMenu(const QMenu& menu) {
        for (QAction* action : menu.actions()) {
            if (action->text().endsWith(u'…')) {
                lookAtWhatOpens(action->objectName(), [action] { action->trigger(); });
            }
        }
    }

    void tourPanels(const QStringList& names) {
        for (const QString& name : names) {
            driver_.workbench().showPanel(name);
            lookAt(name, *driver_.find<ide::ExtraPanels>().currentWidget());
        }
    }

    void lookAtWhatOpens(const QString& name, const std::function<void()>& open) {
        // A modal dialog keeps `open` from returning.
        QTimer inside;
        inside.setSingleShot(true);
        inside.callOnTimeout([&] { lookAtOtherWindows(name); });
        inside.start();
        open();
        QVERIFY(QTest::qWaitFor([&] { return !inside.isActive(); }));
    }

    void lookAt(const QString& name, QWidget& part) {
        QCoreApplication::sendPostedEvents();
        driver_.screenshot(prefix_ + name, &part);
        seen << name;
        if (part.window()->minimumSizeHint().boundedTo(roomForADialog) != part.window()->minimumSizeHint()) {
            faults << name + " is too large";
        }
        for (const QWidget* widget : part.findChildren<QWidget*>()) {
            if (isCutOff(*widget)) {
                faults << name + " cuts off " + widget->property("text").toString();
            }
        }
    }

    QStringList seen;
    QStringList faults;

private:
    void lookAtOtherWindows(const QString& name) {
        for (QWidget* window : QApplication::topLevelWidgets()) {
            if (window->isVisible() && window != &driver_.window()) {
                if (qobject_cast<QFileDialog*>(window) == nullptr) {
                    lookAt(name, *window);
                }
                window->close();
            }
        }
    }

    Driver& driver_;
    QString prefix_;
};

} // namespace

class FitTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everythingFitsASmallScreen_data() {
        QTest::addColumn<bool>("dark");
        for (const QString& language : Translations::languages()) {
            QTest::newRow(qPrintable(language)) << (language == "de");
        }
    }

    void everythingFitsASmallScreen() {
        QFETCH(bool, dark);
        const Translations translations(QTest::currentDataTag());
        Driver driver;
        driver.leaveDialogsAlone();
        driver.find<QAction>("darkTheme").setChecked(dark);
        ide::Workbench& workbench = driver.workbench();
        Inspector inspector(driver, QString("fit-%1-").arg(QTest::currentDataTag()));

        pauseIn(driver, {basicLanguage(), {{"a.bas", "10 FOR X=1 TO 9:POKE 1024+X,81\n20 PRINT X*X:NEXT\n"}}, {}});
        inspector.lookAt("basic", driver.window());
        inspector.tourPanels(
            {"petscii", "why", "unfold", "watches", "stack", "breakpoints", "plot", "trace", "machineCode", "memory"});
        inspector.tourCommands();
        inspector.lookAtWhatOpens("walker", [&] { driver.find<QAbstractButton>("walkerVariables").click(); });
        QMenu menu;
        Q_EMIT workbench.variableMenuOpening(&menu, workbench.runs().machine()->variables().at(0));
        Q_EMIT workbench.cellMenuOpening(&menu, 1, false);
        inspector.tourMenu(menu);

        pauseIn(driver, {mazeLanguage(), {{"a.maze", "side ~= 4\nPRINT(side)\nMAZE.MOVE(side)\n"}}, {}});
        inspector.tourPanels({"output", "levelOverview"});
        inspector.lookAt("maze", driver.window());

        QVERIFY2(inspector.seen.size() > 30, qPrintable(inspector.seen.join(' ')));
        QCOMPARE(inspector.faults.join('\n'), "");
    }

private:
    static void pauseIn(Driver& driver, const Program& program) {
        driver.workbench().editors().openProgram(program);
        for (int step = 0; step < 6; ++step) {
            driver.press("step");
            QTRY_VERIFY(!driver.workbench().runs().isMoving());
        }
    }
};

std::vector<std::unique_ptr<QObject>> windowTests() {
    std::vector<std::unique_ptr<QObject>> tests;
    tests.push_back(std::make_unique<FitTest>());
    tests.push_back(lessonFitTests());
    tests.push_back(menusTests());
    return tests;
}

} // namespace tenprint::tests

#include "fit_test.moc"
