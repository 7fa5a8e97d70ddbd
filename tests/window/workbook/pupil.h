#pragma once

#include "app/ide/editor/documents/document_page.h"
#include "app/ide/editor/text/code_editor.h"
#include "app/ide/workbench/message_bar.h"
#include "tests/window/driver.h"

#include <QAction>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QTest>

namespace tenprint::tests {

/// Makes a folder the home of the windows that open next.
struct MovedHome {
    explicit MovedHome(const QString& folder) { qputenv("TENPRINT_HOME", folder.toLocal8Bit()); }
};

/// A window, started in a home folder. Any question that the test does not expect fails it.
class Pupil : MovedHome, public Driver {
public:
    explicit Pupil(const QString& home) : MovedHome(home) {}

    ide::EditorTabs& editors() { return workbench().editors(); }
    QString text() { return editors().frontPage()->text(); }
    QString notice() { return editors().frontPage()->notices().text(); }
    QString news() { return find<ide::MessageBar>("workbookNews").text(); }
    QString label(const QString& name) { return find<QLabel>(name).text(); }
    void type(const QString& program) { editors().replaceText(editors().currentDocument(), program); }
    void take(const QString& lesson) { editors().open(":/lessons/" + lesson + ".lesson"); }

    void click(const QString& button) {
        // A panel that has just appeared is not laid out yet.
        QTest::qWait(1);
        if (auto* entry = window().findChild<QAction*>(button)) {
            entry->trigger();
        } else {
            QTest::mouseClick(&find<QPushButton>(button), Qt::LeftButton);
        }
    }

    QString check() {
        click("check");
        return QTest::qWaitFor([this] { return find<QLabel>("verdict").isVisible(); }, 60'000) ? label("verdict") : "";
    }

    QStringList welcomeList() {
        press("welcomePage");
        QTest::qWait(1);
        QStringList titles;
        for (const QListWidgetItem* item : find<QListWidget>("welcomeLessons").findItems({}, Qt::MatchContains)) {
            titles << item->text().trimmed();
        }
        return titles;
    }

    /// Clicks the button of the next message that has this object name.
    void onQuestion(const QString& button) {
        onDialog([this, button](QDialog& box) {
            screenshot("workbook-question", &box);
            find<QPushButton>(button).click();
        });
    }
};

inline const QString firstLesson = "basic-01-one-line-maze";
inline const QString secondLesson = "basic-02-chance";
inline const QString firstAnswer = "10 PRINT CHR$(205.5+RND(1));:GOTO 10";

std::unique_ptr<QObject> overviewTests();
std::unique_ptr<QObject> carelessTests();

} // namespace tenprint::tests
