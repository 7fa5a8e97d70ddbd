#include "app/ide/classroom/lesson_text.h"
#include "app/ide/debugger/run/run_controller.h"
#include "app/ide/editor/documents/editor_tabs.h"
#include "core/classroom/assignment_file.h"
#include "core/files/file_io.h"
#include "core/languages/basic/basic_language.h"
#include "tests/window/classroom/lesson_window_test.h"
#include "tests/window/driver.h"
#include "tests/window/window_test.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDir>
#include <QInputDialog>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSettings>
#include <QTabWidget>
#include <QTableWidget>
#include <QTemporaryDir>
#include <QTest>
#include <QTextBrowser>

namespace tenprint::tests {

namespace {

void click(Driver& driver, const QString& button) {
    // A panel that has just appeared is not laid out yet.
    QTest::qWait(1);
    QTest::mouseClick(&driver.find<QPushButton>(button), Qt::LeftButton);
}

void setProgramText(Driver& driver, const QString& text) {
    ide::EditorTabs& editors = driver.workbench().editors();
    editors.replaceText(editors.currentDocument(), text);
}

void setCheck(Driver& driver, int row, const QString& kind, const QString& argument) {
    const auto& checks = driver.find<QTableWidget>("caseChecks");
    auto* kinds = qobject_cast<QComboBox*>(checks.cellWidget(row, 0));
    kinds->setCurrentIndex(kinds->findData(kind));
    qobject_cast<QLineEdit*>(checks.cellWidget(row, 1))->setText(argument);
}

const char* const rightAnswer = "10 INPUT N\n20 D=N*2\n30 PRINT D\n";

void fillInAssignment(Driver& driver, QDialog& dialog, const QDir& folder) {
    driver.find<QLineEdit>("assignmentTitle").setText("Double");
    driver.find<QPlainTextEdit>("assignmentText").setPlainText("Ask for a number, and put **twice** that in `D`.");
    QCOMPARE(driver.find<QTextBrowser>("assignmentPreview").toPlainText(),
             "Ask for a number, and put twice that in D.");
    driver.screenshot("assignment-task", &dialog);
    driver.find<QPlainTextEdit>("starter").setPlainText("10 INPUT N");
    Q_EMIT driver.find<QMenu>("solutionPrograms").aboutToShow();
    driver.find<QMenu>("solutionPrograms").actions().last()->trigger();
    QCOMPARE(driver.find<QPlainTextEdit>("solution").toPlainText(), rightAnswer);
    dialog.findChild<QTabWidget*>()->setCurrentIndex(3);
    QTest::keyClicks(&driver.find<QLineEdit>("caseName"), "Two");
    driver.find<QLineEdit>("caseKeys").setText("2{return}");
    setCheck(driver, 0, "variable", "D = 4");
    click(driver, "addCase");
    QTest::keyClicks(&driver.find<QLineEdit>("caseName"), "Seven");
    driver.find<QLineEdit>("caseKeys").setText("7{return}");
    driver.find<QCheckBox>("caseHidden").setChecked(true);
    setCheck(driver, 0, "variable", "D = 14");
    click(driver, "addCheck");
    setCheck(driver, 1, "program uses", "PRINT");

    click(driver, "removeCase");
    click(driver, "bringCaseBack");
    for (const char* language : {"Maze", "BASIC"}) {
        dialog.findChild<QTabWidget*>()->setCurrentIndex(0);
        driver.find<QComboBox>("assignmentLanguage").setCurrentText(language);
        QTest::qWait(1);
    }
    dialog.findChild<QTabWidget*>()->setCurrentIndex(3);
    QTRY_VERIFY(!driver.find<QLineEdit>("caseKeys").visibleRegion().isEmpty());
    driver.screenshot("assignment-cases", &dialog);
    click(driver, "trySolution");
    QTRY_VERIFY(driver.find<QLabel>("auditText").text().contains("passes every case"));
    driver.screenshot("assignment", &dialog);
    driver.onFileDialog(folder.filePath("teacher.assignment"));
    click(driver, "saveAssignment");
    driver.onFileDialog(folder.filePath("students.assignment"));
    driver.onMessage(QMessageBox::Ignore);
    click(driver, "saveForStudents");
}

void handIn(Driver& driver, const QString& student, const QString& program, const QDir& folder) {
    setProgramText(driver, program);
    driver.onDialog([student](QDialog& dialog) {
        static_cast<QInputDialog&>(dialog).setTextValue(student);
        dialog.accept();
    });
    driver.onFileDialog(folder.filePath("work/" + student + ".handin"));
    click(driver, "handInLesson");
}

} // namespace

class ClassroomTest : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> home_;

private Q_SLOTS:
    /// Each test begins with an empty workbook.
    void init() { qputenv("TENPRINT_HOME", home_.emplace().path().toLocal8Bit()); }

    void takesALessonFromTheWelcomePage() {
        Driver driver;
        driver.press("welcomePage");
        driver.screenshot("welcome");
        click(driver, "proceed");
        QCOMPARE(driver.workbench().editors().currentProgram()->files[0].name, "one-line-maze.bas");

        const auto& text = driver.find<QTextBrowser>("lessonTask");
        click(driver, "hint");
        QVERIFY(text.toPlainText().contains("Hint 1") && !text.toPlainText().contains("Hint 2"));
        click(driver, "check");
        QTRY_VERIFY(driver.find<QLabel>("verdict").text().startsWith("✗"));
        driver.screenshot("lesson");
        click(driver, "showFailure");
        const ide::RunController& runs = driver.workbench().runs();
        QTRY_COMPARE(runs.setup().seed, 1);

        setProgramText(driver, "10 PRINT 1/0");
        click(driver, "check");
        QTRY_VERIFY(driver.find<QWidget>("showFailure").isVisible());
        click(driver, "showFailure");
        QTRY_COMPARE(runs.setup().program.files[0].text, "10 PRINT 1/0");
        QCOMPARE(driver.workbench().editors().pages().size(), 1);

        setProgramText(driver, "10 PRINT CHR$(205.5+RND(1));:GOTO 10");
        click(driver, "check");
        QTRY_VERIFY(driver.find<QLabel>("verdict").text().startsWith("✓"));
        click(driver, "nextLesson");
        QCOMPARE(driver.workbench().editors().currentProgram()->files[0].name, "chance.bas");
        QVERIFY(!runs.settings().keepsRunNumber());
        QCOMPARE(runs.state(), ide::RunController::State::NoRun);
        driver.press("welcomePage");
        QVERIFY(driver.find<QListWidget>("welcomeLessons").item(1)->text().endsWith("✓"));
        QVERIFY(driver.find<QPushButton>("proceed").text().contains("chance"));
    }

    void goesOnAfterTheLessonThatWasPassed() {
        Driver driver;
        QSettings().setValue("lessons/passed", QStringList{"maze-one-move"});
        driver.press("welcomePage");
        QTRY_VERIFY(driver.find<QPushButton>("proceed").text().startsWith("Go On"));
        click(driver, "proceed");
        QCOMPARE(driver.workbench().editors().currentProgram()->files[0].name, "senses.maze");
    }

    void aLessonsTextKeepsItsOperatorsAndLoadsNothing() {
        ide::LessonText text;
        text.display("2*3*(4) *is* `N*N`, a ~= 4, b ~= 5 ![a cat](file:///cat.png) <img src=x>");
        QCOMPARE(text.toPlainText(), "2*3*(4) is N*N, a ~= 4, b ~= 5 a cat <img src=x>");
        const QString hugeTable =
            QString("|a").repeated(100) + '\n' + QString("|-").repeated(100) + QString("\nb").repeated(1000);
        text.display(hugeTable);
        QCOMPARE(text.toPlainText(), hugeTable);
        text.display(QString("`a` b ").repeated(600));
        QVERIFY(text.toPlainText().startsWith("`a`"));
        text.display(QString(40'000, 'x'));
        QCOMPARE(text.document()->blockCount(), 40);
    }

    void aMazeLessonBringsItsLevel() {
        Driver driver;
        driver.workbench().editors().open(":/lessons/maze-07-keys.lesson");
        QTRY_COMPARE(driver.workbench().runs().setup().level.name, "one door");
        driver.screenshot("maze-lesson");
    }

    void setsAnAssignmentAndGradesIt() {
        Driver driver;
        const QTemporaryDir scratch;
        const QDir folder(scratch.path());
        QVERIFY(folder.mkdir("work"));
        driver.workbench().editors().openProgram({basicLanguage(), {{"behind.bas", rightAnswer}}, {}});
        driver.workbench().editors().openProgram({basicLanguage(), {{"front.bas", "10 END"}}, {}});
        driver.press("newAssignment");
        auto& dialog = driver.find<QDialog>("assignmentDialog");
        fillInAssignment(driver, dialog, folder);
        dialog.reject();
        const classroom::Assignment given = classroom::readAssignment(folder.filePath("students.assignment"));
        QVERIFY(given.solution.empty());
        QCOMPARE(given.cases.size(), 1);

        driver.open(folder.filePath("students.assignment"));
        handIn(driver, "Right", rightAnswer, folder);
        handIn(driver, "Wrong", "10 INPUT N\n20 D=N+2\n30 PRINT D\n", folder);

        driver.press("gradeClass");
        driver.onFileDialog(folder.filePath("teacher.assignment"));
        click(driver, "chooseAssignment");
        driver.onFileDialog(folder.filePath("work"));
        click(driver, "chooseFolder");
        auto& table = driver.find<QTableView>("grades");
        const auto cell = [&](int row, int column) { return table.model()->index(row, column); };
        const auto text = [&](int row, int column) { return cell(row, column).data().toString(); };
        QTRY_COMPARE(table.model()->rowCount(), 2);
        QCOMPARE(text(0, 0) + ' ' + text(0, 1), "Right 2");
        QCOMPARE(text(1, 0) + ' ' + text(1, 1), "Wrong 1");
        driver.screenshot("grades", table.window());
        driver.onFileDialog(folder.filePath("marks.csv"));
        driver.press("exportCsv");
        QVERIFY(files::readBytes(folder.filePath("marks.csv"), 10'000).contains("D was 9. The task wants 14."));

        QTest::mouseClick(table.viewport(), Qt::LeftButton, {}, table.visualRect(cell(1, 6)).center());
        click(driver, "showStudentsRun");
        const ide::RunController& runs = driver.workbench().runs();
        QTRY_VERIFY(runs.machine()->statement() && runs.machine()->spanOf(*runs.machine()->statement())->line == 2);
        QVERIFY(runs.setup().program.files[0].name.startsWith("Wrong - "));
        driver.screenshot("failed-case");
    }
};

std::vector<std::unique_ptr<QObject>> windowTests() {
    std::vector<std::unique_ptr<QObject>> tests;
    tests.push_back(std::make_unique<ClassroomTest>());
    tests.push_back(lessonWindowTests());
    return tests;
}

} // namespace tenprint::tests

#include "classroom_test.moc"
