#include "app/ide/debugger/run/run_controller.h"
#include "app/ide/editor/documents/editor_tabs.h"
#include "app/ide/workbench/message_bar.h"
#include "core/classroom/assignment_file.h"
#include "core/classroom/markdown.h"
#include "core/files/file_io.h"
#include "core/languages/basic/basic_language.h"
#include "core/workbook/courses.h"
#include "tests/support/paths.h"
#include "tests/window/driver.h"
#include "tests/window/window_test.h"

#include <QAbstractButton>
#include <QApplication>
#include <QComboBox>
#include <QDir>
#include <QFileDialog>
#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QTabWidget>
#include <QTableWidget>
#include <QTemporaryDir>
#include <QTest>
#include <QTextBrowser>

namespace tenprint::tests {

namespace {

using classroom::Assignment;
using classroom::Question;

/// A window with the teacher's dialog open.
class Author : public Driver {
public:
    Author() { press("newAssignment"); }

    QDialog& dialog() { return find<QDialog>("assignmentDialog"); }
    QString path(const QString& name) const { return folder_.filePath(name); }
    void click(const QString& name) { find<QAbstractButton>(name).click(); }
    void write(const QString& name, const QString& text) { find<QPlainTextEdit>(name).setPlainText(text); }
    void enter(const QString& name, const QString& text) { find<QLineEdit>(name).setText(text); }
    void choose(const QString& name, const QString& text) { find<QComboBox>(name).setCurrentText(text); }
    QString preview() { return find<QTextBrowser>("questionPreview").toPlainText(); }

    void turnTo(const QString& title) {
        auto* pages = dialog().findChild<QTabWidget*>();
        for (int index = 0; index < pages->count(); ++index) {
            if (pages->tabText(index).endsWith(title)) {
                pages->setCurrentIndex(index);
            }
        }
    }

    void look(const QString& name) {
        QTest::qWait(1);
        screenshot("author-" + name, &dialog());
    }

    void setCheck(const QString& table, const QString& argument) {
        qobject_cast<QLineEdit*>(find<QTableWidget>(table).cellWidget(0, 1))->setText(argument);
    }

    QList<QAction*> builtInLessons() {
        auto& menu = find<QMenu>("builtInLessons");
        Q_EMIT menu.aboutToShow();
        QList<QAction*> lessons;
        for (const QAction* course : menu.actions()) {
            lessons += course->menu()->actions();
        }
        return lessons;
    }

    Assignment saveOwnCopy() {
        const QString file = path(QString("own %1 (teacher).assignment").arg(++copies_));
        onFileDialog(file);
        click("saveAssignmentAs");
        return classroom::parseAssignment(classroom::readAssignmentText(file), classroom::Reading::Draft);
    }

    /// Going to and fro makes each form read what it shows.
    void touchEachItem(const QString& list, const QString& field) {
        auto& items = find<QListWidget>(list);
        for (int row = 0; row < items.count(); ++row) {
            items.setCurrentRow(row);
            const QString text = find<QLineEdit>(field).text();
            enter(field, text + 'x');
            enter(field, text);
        }
    }

    void touchEverything() {
        touchEachItem("listOfCase", "caseName");
        touchEachItem("harder-listOfCase", "harder-caseName");
        touchEachItem("listOfQuestion", "questionWhy");
    }

private:
    QTemporaryDir folder_;
    int copies_ = 0;
};

} // namespace

class AssignmentTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aWholeLessonIsMadeInTheDialog() {
        Author author;
        author.enter("assignmentTitle", "Doubling");
        author.write("assignmentText", "A loop can **double** a number: `D=D*2`.");
        author.write("assignmentTask", "Make it print 16.");
        author.write("starter", "10 D=1\n20 FOR N=1 TO 3\n30 D=D*2\n40 NEXT\n50 PRINT D");
        author.write("solution", "10 D=1\n20 FOR N=1 TO 4\n30 D=D*2\n40 NEXT\n50 PRINT D");
        author.setCheck("caseChecks", "16");
        author.look("task");
        author.turnTo("Hints");
        for (const char* hint : {"Write `TO 4`.", "Look at line 20.", ""}) {
            author.click("addHint");
            author.write("hintText", hint);
        }
        author.find<QListWidget>("listOfHint").setCurrentRow(1);
        author.click("raiseHint");
        author.click("removeHint");
        author.look("hints");
        author.click("bringHintBack");

        author.turnTo("Questions");
        author.click("addQuestion");
        author.choose("questionKind", "What is the value of…");
        author.enter("questionExpression", "D");
        author.choose("questionAt", "at line");
        author.choose("questionLine", "30 D=D*2");
        author.find<QSpinBox>("questionTime").setValue(2);
        QTRY_VERIFY(author.preview().endsWith("Answer for run number 1: 4"));
        author.look("question");

        author.turnTo("Harder Task");
        author.write("harder-task", "Reach 1024.");
        author.write("harder-solution", "10 D=1:FOR N=1 TO 10:D=D*2:NEXT:PRINT D");
        author.click("harder-addCase");
        author.setCheck("harder-caseChecks", "1024");
        author.look("harder");
        author.click("trySolution");
        QTRY_VERIFY_WITH_TIMEOUT(author.find<QLabel>("harder-auditText").text().contains("passes every case"), 30'000);
        author.turnTo("Panels");
        author.click("panel-stack");
        author.look("panels");

        QVERIFY(QDir().mkpath(author.path("class")));
        author.onFileDialog(author.path("class/1.lesson"));
        author.click("saveForStudents");
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(author.path("class/1.lesson")), 30'000);
        const Assignment given = classroom::readAssignment(author.path("class/1.lesson"));
        QCOMPARE(given.task, "Make it print 16.\n");
        QCOMPARE(given.hints, (QStringList{"Look at line 20.\n", "Write `TO 4`.\n"}));
        QVERIFY(given.questions ==
                std::vector{(Question{.expression = "D", .at = Question::At::Line, .line = 30, .time = 2})});
        QCOMPARE(given.extra.task, "Reach 1024.\n");
        QCOMPARE(given.extra.cases.size(), 1);
        QVERIFY(given.extra.solution.empty());
        QCOMPARE(given.panels, (QStringList{"screen", "variables", "stack"}));
        QCOMPARE(author.saveOwnCopy().extra.solution.size(), 1);
    }

    void aQuestionThatCannotBeAskedDoesNotReachStudents() {
        Author author;
        author.write("starter", "10 END\n20 PRINT 1");
        author.setCheck("caseChecks", "1");
        author.turnTo("Questions");
        author.click("addQuestion");
        author.choose("questionKind", "A choice of my own");
        author.enter("questionText", "What does `END` do?");
        author.enter("questionChoice1", "It waits.");
        author.enter("questionChoice3", "It stops.");
        author.find<QSpinBox>("questionPoints").setValue(1);
        author.onMessage(QMessageBox::Ok);
        author.click("saveForStudents");
        QCOMPARE(author.lastMessage(), "Exactly one of the answers must be the right one.");
        author.click("questionRight3");
        QTRY_VERIFY(author.preview().endsWith("Answer: It stops."));
        author.look("choice");

        author.click("addQuestion");
        author.choose("questionKind", "Which line is next?");
        author.choose("questionLine", "20 PRINT 1");
        QTRY_VERIFY(author.preview().startsWith("✗"));
        author.onMessage(QMessageBox::Ok);
        author.click("saveForStudents");
        QTRY_VERIFY(author.lastMessage().startsWith("Question 2 cannot be asked."));
        QCOMPARE(author.saveOwnCopy().questions.at(0).rightChoice, 1);
    }

    void aPictureIsInTheLessonWhileTheTextShowsIt() {
        Author author;
        author.workbench().editors().openProgram({basicLanguage(), {{"a.bas", "10 PRINT \"HELLO\""}}});
        author.press("run");
        QTRY_COMPARE(author.workbench().runs().state(), ide::RunController::State::Finished);
        author.write("assignmentText", "It looks like this:");
        author.find<QAction>("assignmentPictureOfScreen").trigger();
        QImage large(3000, 1500, QImage::Format_RGB32);
        large.fill(Qt::darkGreen);
        QVERIFY(large.save(author.path("our [class].bmp")));
        author.onFileDialog(author.path("our [class].bmp"));
        author.find<QAction>("assignmentPictureFile").trigger();
        author.look("pictures");
        const auto& preview = author.find<QTextBrowser>("assignmentPreview");
        QCOMPARE(preview.toHtml().count("<img"), 2);
        QVERIFY(preview.document()->idealWidth() <= preview.viewport()->width());
        Assignment saved = author.saveOwnCopy();
        QVERIFY(saved.text.endsWith("![our class](picture-2.png)\n"));
        QCOMPARE(classroom::decodePicture(saved.pictures["picture-1.png"]).width(), 320);
        QVERIFY(classroom::decodePicture(saved.pictures["picture-1.png"]).height() <= 64);
        QCOMPARE(classroom::decodePicture(saved.pictures["picture-2.png"]).size(), QSize(1200, 600));

        author.find<QPlainTextEdit>("assignmentText").undo();
        QCOMPARE(author.saveOwnCopy().pictures.keys(), QStringList("picture-1.png"));
        author.find<QPlainTextEdit>("assignmentText").redo();
        QCOMPARE(author.saveOwnCopy().pictures, saved.pictures);

        files::writeBytes(author.path("broken.png"), "no picture");
        author.onFileDialog(author.path("broken.png"));
        author.onMessage(QMessageBox::Ok);
        author.find<QAction>("assignmentPictureFile").trigger();
        QCOMPARE(author.lastMessage(), "broken.png is not a picture that Tenprint can read.");
    }

    void everyBuiltInLessonComesThroughTheFormsUnchanged() {
        Author author;
        QList<QAction*> starts = author.builtInLessons();
        for (const workbook::Course& course : workbook::builtInCourses()) {
            for (const QString& path : course.lessons) {
                starts.takeFirst()->trigger();
                author.touchEverything();
                QCOMPARE(classroom::writeAssignment(author.saveOwnCopy()),
                         classroom::writeAssignment(classroom::readAssignment(path)));
            }
        }
        QVERIFY(starts.isEmpty());
    }

    void everyPartOfTheFormatComesThroughTheFormsUnchanged() {
        Author author;
        author.dialog().close();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        const QString sample = sourcePath("tests/data/classroom/version-2-questions.lesson");
        author.onFileDialog(sample);
        author.press("editAssignment");
        author.touchEverything();
        QVERIFY(!author.dialog().isWindowModified());
        QVERIFY(author.saveOwnCopy() == classroom::readAssignment(sample));
        author.turnTo("Cases");
        author.look("maze-cases");

        author.find<QListWidget>("caseLevels").setCurrentRow(0);
        const QString shorter = "+-+-+\n|S E|\n+-+-+\n";
        for (const QString& drawing : {QString("+-+\n|?|"), shorter}) {
            author.onDialog([drawing](QDialog& dialog) {
                static_cast<QInputDialog&>(dialog).setTextValue(drawing);
                dialog.accept();
            });
            if (drawing != shorter) {
                author.onMessage(QMessageBox::Ok);
            }
        }
        author.click("changeLevel");
        QCOMPARE(author.saveOwnCopy().cases.front().levels.front().text, shorter);
    }

    void aMessageBelongsToTheWindowThatTheUserIsIn() {
        Author author;
        author.dialog().activateWindow();
        QTRY_COMPARE(QApplication::activeWindow(), &author.dialog());
        const QWidget* parent = nullptr;
        author.onDialog([&parent](QDialog& box) {
            parent = box.parentWidget();
            box.accept();
        });
        author.click("trySolution");
        QCOMPARE(parent, &author.dialog());
    }

    void slashesThatAreTypedInACheckAreDiagonals() {
        Author author;
        const auto& table = author.find<QTableWidget>("caseChecks");
        auto* kind = qobject_cast<QComboBox*>(table.cellWidget(0, 0));
        auto* field = qobject_cast<QLineEdit*>(table.cellWidget(0, 1));
        QTest::keyClicks(field, "1/2 /\\/");
        QCOMPARE(field->text(), "1/2 ╱╲╱");
        kind->setCurrentIndex(kind->findData("cells"));
        field->clear();
        QTest::keyClicks(field, "120 of /");
        QCOMPARE(author.saveOwnCopy().cases.at(0).checks.at(0).argument, "120 of ╱");
    }

    void savingForStudentsAsksAboutAFailingSolutionAndAboutChance() {
        Author author;
        author.write("starter", "10 PRINT CHR$(205.5+RND(1))");
        author.write("solution", "10 PRINT 2");
        author.setCheck("caseChecks", "1");
        author.onMessage(QMessageBox::Cancel);
        author.click("saveForStudents");
        QTRY_VERIFY_WITH_TIMEOUT(author.lastMessage().startsWith("Your own solution fails case 1:"), 30'000);
        author.write("solution", "10 PRINT 1");
        author.turnTo("Questions");
        author.click("addQuestion");
        QTRY_VERIFY_WITH_TIMEOUT(author.preview().contains("depends on chance"), 30'000);
        author.look("chance");
        author.onMessage(QMessageBox::Cancel);
        author.click("printWorksheet");
        QTRY_VERIFY_WITH_TIMEOUT(author.lastMessage().startsWith("Question 1: The answer depends"), 30'000);
        author.onMessage(QMessageBox::Ignore);
        author.onFileDialog(author.path("a.lesson"));
        author.click("saveForStudents");
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(author.path("a.lesson")), 30'000);
    }

    void theOwnCopyIsSavedInPlaceAndNamed() {
        Author author;
        author.saveOwnCopy();
        QVERIFY(author.dialog().windowTitle().startsWith("own 1 (teacher).assignment"));
        author.write("solution", "10 PRINT 42");
        author.click("saveAssignment");
        QVERIFY(classroom::readAssignmentText(author.path("own 1 (teacher).assignment")).text.contains("PRINT 42"));
    }

    void aSolutionDoesNotSlipIntoTheStudentsFile() {
        Author author;
        author.dialog().close();
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
        files::writeBytes(author.path("1.lesson"), "tenprint: 2\n");
        author.onFileDialog(author.path("1.lesson"));
        author.press("editAssignment");
        author.write("solution", "10 PRINT 42");
        author.onMessage(QMessageBox::Save);
        author.onMessage(QMessageBox::Cancel);
        author.dialog().close();
        QVERIFY(author.lastMessage().startsWith("1.lesson may be the file that your students open."));
        QVERIFY(!classroom::readAssignmentText(author.path("1.lesson")).text.contains("PRINT 42"));
    }

    void theTwoCopiesAreKeptInDifferentFolders() {
        Author author;
        author.write("solution", "10 PRINT 1");
        author.setCheck("caseChecks", "1");
        QVERIFY(QDir().mkpath(author.path("Year 7")));
        const QString given = author.path("Year 7/1 Counting.assignment");
        author.onFileDialog(given);
        author.click("saveForStudents");
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(given), 30'000);
        QDir offered(author.path("Year 7"));
        const auto noteFolder = [&offered](QDialog& dialog) {
            offered = static_cast<QFileDialog&>(dialog).directory();
            dialog.reject();
        };
        author.onMessage(QMessageBox::Save);
        author.onDialog(noteFolder);
        author.dialog().close();
        QVERIFY(offered != QDir(author.path("Year 7")));

        author.onFileDialog(author.path("Year 7/key.assignment"));
        author.onMessage(QMessageBox::Retry);
        author.onFileDialog(author.path("key.assignment"));
        author.click("saveAssignment");
        QVERIFY(author.lastMessage().startsWith("That folder has a file for students, 1 Counting.assignment."));
        QVERIFY(QFile::exists(author.path("key.assignment")) && !QFile::exists(author.path("Year 7/key.assignment")));

        author.onDialog(noteFolder);
        author.click("saveForStudents");
        QTRY_COMPARE_WITH_TIMEOUT(offered, QDir(author.path("Year 7")), 30'000);
    }

    void aMoveQuestionIsShownWithItsMaze() {
        Author author;
        author.choose("assignmentLanguage", "Maze");
        author.write("starter", "MAZE.MOVE(2)");
        author.turnTo("Questions");
        author.click("addQuestion");
        QTRY_VERIFY_WITH_TIMEOUT(author.find<QWidget>("previewPicture").isVisible(), 30'000);
        author.look("move");
    }

    void aMazeLessonKeepsNoDefaultThatWasNotMeant() {
        Author author;
        author.choose("assignmentLanguage", "Maze");
        author.find<QPushButton>("addEveryMaze").menu()->actions().last()->trigger();
        QCOMPARE(author.find<QListWidget>("caseLevels").count(), 1);
        author.find<QPushButton>("addEveryMaze").menu()->actions().at(1)->trigger();
        QCOMPARE(author.find<QListWidget>("caseLevels").count(), 2);
        author.turnTo("Questions");
        author.click("addQuestion");
        author.choose("questionKind", "A choice of my own");
        QCOMPARE(author.find<QComboBox>("questionAt").currentText(), "in the whole run");
        author.look("maze-choice");
        const auto& level = author.find<QComboBox>("questionLevel");
        QTRY_VERIFY(level.width() > level.fontMetrics().horizontalAdvance(level.currentText()));
    }

    void aCourseIsAddedOnTheWelcomePage() {
        Author author;
        author.press("welcomePage");
        QVERIFY(QDir().mkpath(author.path("Year 8")));
        auto& menu = author.find<QMenu>("coursesMenu");
        const auto choose = [&menu](int index) {
            Q_EMIT menu.aboutToShow();
            QList<QAction*> actions = menu.actions();
            actions.removeIf([](const QAction* one) { return one->isSeparator(); });
            actions.at(index)->trigger();
        };
        author.onFileDialog(author.path("Year 8"));
        author.onMessage(QMessageBox::Ok);
        choose(0);
        QVERIFY(author.lastMessage().endsWith("has none."));
        QVERIFY(QFile::copy(workbook::builtInCourses().front().lessons.front(), author.path("Year 8/1.lesson")));
        author.onFileDialog(author.path("Year 8"));
        choose(0);
        const auto& lessons = author.find<QListWidget>("welcomeLessons");
        QVERIFY(lessons.item(0)->text().startsWith("▾ Year 8"));
        QCOMPARE(workbook::offeredCourses().size(), workbook::builtInCourses().size() + 1);
        author.screenshot("author-course");
        choose(2);
        QVERIFY(!author.find<QMenu>("examples").menuAction()->isVisible());
        choose(2);
        QVERIFY(author.find<QMenu>("examples").menuAction()->isVisible());
        choose(1);
        QVERIFY(!lessons.item(0)->text().contains("Year 8"));
    }

    void savingTellsOfATranslationThatNoLongerFits() {
        Author author;
        files::writeBytes(author.path("own 1 (teacher).de.assignment"), "tenprint: 2\n=== case ===\n");
        author.click("addHint");
        author.write("hintText", "A new hint.");
        author.saveOwnCopy();
        QVERIFY(author.find<ide::MessageBar>("assignmentNotice")
                    .text()
                    .startsWith("own 1 (teacher).de.assignment must have"));
    }

    void startingFromALessonAsksBeforeItReplacesWork() {
        Author author;
        author.enter("assignmentTitle", "Mine");
        author.onMessage(QMessageBox::Cancel);
        author.builtInLessons().first()->trigger();
        QCOMPARE(author.find<QLineEdit>("assignmentTitle").text(), "Mine");
        author.onMessage(QMessageBox::Discard);
        author.builtInLessons().first()->trigger();
        QCOMPARE(author.find<QLineEdit>("assignmentTitle").text(),
                 classroom::readAssignment(workbook::builtInCourses().front().lessons.front()).title);
        author.look("built-in");
    }
};

std::vector<std::unique_ptr<QObject>> windowTests() {
    std::vector<std::unique_ptr<QObject>> tests;
    tests.push_back(std::make_unique<AssignmentTest>());
    return tests;
}

} // namespace tenprint::tests

#include "assignment_test.moc"
