#include "tests/window/fit/menus_test.h"

#include "core/language/translations.h"
#include "tests/window/driver.h"

#include <QMenuBar>
#include <QTest>

namespace tenprint::tests {

namespace {

QList<QAction*> entriesOf(const QWidget& menu) {
    QList<QAction*> entries = menu.actions();
    entries.removeIf([](const QAction* action) { return action->isSeparator() || !action->isVisible(); });
    return entries;
}

/// The menu bar, and every menu that can be reached from it.
QList<QWidget*> menusOf(Driver& driver) {
    QList<QWidget*> menus{driver.window().menuBar()};
    for (qsizetype index = 0; index < menus.size(); ++index) {
        for (const QAction* action : entriesOf(*menus[index])) {
            if (QMenu* menu = action->menu()) {
                Q_EMIT menu->aboutToShow();
                menus << menu;
            }
        }
    }
    return menus;
}

QStringList commandsOutOfReach(Driver& driver) {
    QList<QAction*> commands = driver.window().findChildren<QAction*>(Qt::FindDirectChildrenOnly);
    for (const QWidget* menu : menusOf(driver)) {
        commands.removeIf([entries = entriesOf(*menu)](QAction* command) { return entries.contains(command); });
    }
    QStringList names;
    for (const QAction* command : commands) {
        names << command->objectName();
    }
    names.sort();
    return names;
}

QStringList entriesWithATakenLetter(const QWidget& menu) {
    QStringList texts;
    QList<QKeySequence> letters;
    for (const QAction* action : entriesOf(menu)) {
        const QKeySequence letter = QKeySequence::mnemonic(action->text());
        if (!letter.isEmpty() && letters.contains(letter)) {
            texts << action->text();
        }
        letters << letter;
    }
    return texts;
}

} // namespace

class MenusTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachCommandIsInAMenuUnlessItIsForAnotherLanguage() {
        Driver driver;
        driver.press("new-maze");
        QCOMPARE(commandsOutOfReach(driver).join(' '),
                 "asSwitchedOn automaticNumbers capitals drive machineCode memory mute petscii renumber "
                 "stepInstruction stepInstructionBack useOwnRoms");
        driver.press("new-basic");
        QCOMPARE(commandsOutOfReach(driver).join(' '),
                 "findDefeat generateLevel indent levelOverview openLevel output");
    }

    void aLevelOffersNoChangeOfACell() {
        Driver driver;
        QStringList offered;
        for (const char* command : {"new-basic", "new-maze"}) {
            driver.press(command);
            QMenu menu;
            Q_EMIT driver.workbench().cellMenuOpening(&menu, 1, false);
            offered << (menu.findChild<QAction*>("changeCell") != nullptr ? command : "-");
        }
        QCOMPARE(offered.join(' '), "new-basic -");
    }

    void menusAreShort() {
        Driver driver;
        for (const char* command : {"new-basic", "new-maze"}) {
            driver.press(command);
            for (const QAction* title : entriesOf(*driver.window().menuBar())) {
                QVERIFY2(entriesOf(*title->menu()).size() <= 12, qPrintable(title->text()));
            }
        }
    }

    void noTwoEntriesOfAMenuShareALetter() {
        QStringList faults;
        for (const QString& language : Translations::languages()) {
            const Translations translations(language);
            Driver driver;
            for (const char* command : {"new-basic", "new-maze"}) {
                driver.press(command);
                for (const QWidget* menu : menusOf(driver)) {
                    faults << entriesWithATakenLetter(*menu);
                }
            }
        }
        QCOMPARE(faults.join(", "), "");
    }
};

std::unique_ptr<QObject> menusTests() {
    return std::make_unique<MenusTest>();
}

} // namespace tenprint::tests

#include "menus_test.moc"
