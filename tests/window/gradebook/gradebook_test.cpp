#include "app/ide/debugger/run/run_controller.h"
#include "app/ide/editor/documents/editor_tabs.h"
#include "app/ide/gradebook/grade_model.h"
#include "app/ide/workbench/file_dialogs.h"
#include "app/ide/workbench/message_bar.h"
#include "core/classroom/assignment_file.h"
#include "core/files/file_io.h"
#include "tests/window/driver.h"
#include "tests/window/window_test.h"

#include <QTest>
#include <QtWidgets>

namespace tenprint::tests {

namespace {

using Column = ide::GradeModel::Column;

const QByteArray larger = "10 INPUT A\n20 INPUT B\n30 IF B>A THEN A=B\n40 PRINT A\n";
const QByteArray first = "10 INPUT A\n20 INPUT B\n30 PRINT A\n";

QByteArray largerAssignment() {
    QByteArray text =
        "tenprint: 1\ntitle: The larger number\nlanguage: basic\n=== task ===\nPut the larger number in A.\n"
        "=== starter: larger.bas ===\n10 INPUT A\n20 INPUT B\n=== solution ===\n" +
        larger;
    for (const auto& [name, one, other, hidden] : {std::tuple("The first is larger", 9, 4, "no"),
                                                   {"The second is larger", 3, 8, "no"},
                                                   {"Both are equal", 5, 5, "no"},
                                                   {"Below zero", -7, -2, "yes"},
                                                   {"Large numbers", 4711, 815, "yes"}}) {
        text += QString("=== case: %1 ===\nhidden: %2\nkeys: %3{return}%4{return}\nvariable: A = %5\n")
                    .arg(name, hidden)
                    .arg(one)
                    .arg(other)
                    .arg(std::max(one, other))
                    .toUtf8();
    }
    return text;
}

} // namespace

class GradebookTest : public QObject {
    Q_OBJECT

    QString path(const QString& name) const { return folder_->filePath(name); }
    QString saved(const QString& name) const {
        return QFileInfo::exists(path(name)) ? files::readBytes(path(name), 1'000'000) : "";
    }

    void write(const QString& name, const QByteArray& bytes) const {
        QDir().mkpath(QFileInfo(path(name)).path());
        files::writeBytes(path(name), bytes);
    }

    void handIn(const QString& student, const QString& name, const QByteArray& bytes) const {
        write("7b/" + student + "_assignsubmission_file/" + name, bytes);
    }

    void click(const QString& button) {
        // What has just appeared is not laid out yet.
        QTest::qWait(1);
        QTest::mouseClick(&driver_->find<QPushButton>(button), Qt::LeftButton);
    }

    void choose(const QString& name, const QString& file) {
        driver_->onFileDialog(path(file));
        if (auto* action = driver_->window().findChild<QAction*>(name)) {
            action->trigger();
        } else {
            click(name);
        }
    }

    QTableView& table() { return driver_->find<QTableView>("grades"); }
    QString cell(int row, int column) { return table().model()->index(row, column).data().toString(); }
    QString textOf(const QString& label) { return driver_->find<QLabel>(label).text(); }
    QString barText(const QString& name) { return driver_->find<ide::MessageBar>(name).text(); }
    QPlainTextEdit& field(const QString& name) { return driver_->find<QPlainTextEdit>(name); }

    void clickCell(int row, int column) {
        QTest::mouseClick(table().viewport(), Qt::LeftButton, {},
                          table().visualRect(table().model()->index(row, column)).center());
    }

    void gradeTheClass() {
        driver_->press("gradeClass");
        choose("chooseAssignment", "larger.assignment");
        choose("chooseFolder", "7b");
        QTRY_VERIFY(table().model()->rowCount() > 0);
    }

    void restart() {
        QVERIFY(driver_->window().close());
        driver_.reset();
        // A Driver begins with no settings.
        QVariantMap settings;
        for (const QString& key : QSettings().allKeys()) {
            settings[key] = QSettings().value(key);
        }
        driver_ = std::make_unique<Driver>();
        for (const QString& key : settings.keys()) {
            QSettings().setValue(key, settings[key]);
        }
    }

    void setAWeakAssignmentAndMendIt() {
        driver_->press("newAssignment");
        auto& dialog = driver_->find<QDialog>("assignmentDialog");
        driver_->find<QLineEdit>("assignmentTitle").setText("Larger");
        field("assignmentText").setPlainText("Ask for two numbers, and print the larger.");
        field("solution").setPlainText(larger);
        dialog.findChild<QTabWidget*>()->setCurrentIndex(3);
        QTest::keyClicks(&driver_->find<QLineEdit>("caseKeys"), "9{return}4{return}");
        QTest::keyClicks(driver_->find<QTableWidget>("caseChecks").cellWidget(0, 1), "9");

        click("trySolution");
        QTRY_VERIFY_WITH_TIMEOUT(textOf("auditText").startsWith("✗"), 30'000);
        QVERIFY(driver_->find<QListWidget>("survivors").count() > 0);
        const auto& add = driver_->find<QPushButton>("addTellingCase");
        for (int added = 0; added < 6 && add.isVisible(); ++added) {
            click("addTellingCase");
            QTRY_VERIFY_WITH_TIMEOUT(!driver_->find<ide::MessageBar>("audit").text().isEmpty(), 30'000);
        }
        QVERIFY(textOf("auditText").startsWith("✓"));
        choose("saveAssignmentAs", "larger.assignment");
        QVERIFY(dialog.close());
    }

    std::unique_ptr<QTemporaryDir> folder_;
    std::unique_ptr<Driver> driver_;

private Q_SLOTS:
    void init() {
        folder_ = std::make_unique<QTemporaryDir>();
        driver_ = std::make_unique<Driver>();
        write("larger.assignment", largerAssignment());
        handIn("Ann Lee_11", "larger.bas", larger);
        handIn("Ben Ott_12", "larger.bas", first);
        handIn("Cy Roy_13", "mine.bas", "10 INPUT A,B\n20 IF A<B THEN PRINT B\n");
        handIn("Di Fox_14", "larger.bas", first);
        handIn("Ed Kay_15", "homework.pdf", "%PDF");
    }

    void cleanup() { driver_.reset(); }

    void fromSettingAnAssignmentToItsFeedback() {
        QVERIFY(QFile::remove(path("larger.assignment")));
        setAWeakAssignmentAndMendIt();
        gradeTheClass();
        QCOMPARE(textOf("studentFailure"), "The program passes every case.");
        // Ben prints the first number, which passed the weak assignment's one case.
        click("studentNext");
        QCOMPARE(cell(1, Column::FirstCase), "✓");
        QVERIFY(cell(1, Column::Points).toDouble() < cell(0, Column::Points).toDouble());
        QTest::keyClicks(&field("studentComment"), "What if B is larger?");
        QTest::keyClicks(&driver_->find<QLineEdit>("studentPoints"), "0.5");

        restart();
        driver_->press("gradeClass");
        click("resumeMarking");
        QTRY_COMPARE(cell(1, Column::Points), "0.5*");
        QVERIFY(QDir().mkpath(path("out")));
        for (const auto& [command, page] : {std::pair("exportFeedbackHtml", "out/Larger feedback/Ed Kay.html"),
                                            std::pair("exportFeedbackPdf", "out/Larger feedback 2/Ed Kay.pdf")}) {
            choose(command, "out");
            const QString last = path(page);
            QTRY_VERIFY_WITH_TIMEOUT(driver_->find<ide::MessageBar>("exportNews")
                                         .text()
                                         .contains(QDir::toNativeSeparators(QFileInfo(last).path()) + '.'),
                                     30'000);
            QVERIFY(QFileInfo::exists(last));
            QCOMPARE(ide::startingFolder(), path("out"));
        }
        const QString ben = saved("out/Larger feedback/Ben Ott.html");
        QVERIFY(ben.contains("What if B is larger?") && ben.contains("Points: 0.5 of") && ben.contains("INPUT"));
        QVERIFY(!ben.contains("Di Fox"));
        QVERIFY(!saved("out/Larger feedback/Di Fox.html").contains("What if"));
        write("next.assignment", largerAssignment());
        choose("chooseAssignment", "next.assignment");
        QCOMPARE(barText("exportNews"), "");
    }

    void showsAClassWithItsListAndSavesForThePlatform() {
        QByteArray list = "Identifier,Full name,Status,Grade,Maximum grade,Grade can be changed,Last modified "
                          "(grade),Feedback comments\n";
        int number = 10;
        for (const char* name : {"Ann Lee", "Ben Ott", "Cy Roy", "Di Fox", "Ed Kay", "Flo Day"}) {
            list += QString("Participant %1,%2,,,10.00,Yes,-,\n").arg(++number).arg(name).toUtf8();
        }
        write("list.csv", list);
        write("7b/notes.txt", "Week 3");
        driver_->press("gradeClass");
        driver_->screenshot("marking-empty", table().window());
        gradeTheClass();
        choose("chooseClassList", "list.csv");
        QTRY_COMPARE(table().model()->rowCount(), 6);
        QCOMPARE(cell(5, Column::Student) + cell(5, Column::Points), "Flo Day");
        QCOMPARE(cell(1, Column::Group) + cell(3, Column::Group), "AA");
        QVERIFY(table()
                    .model()
                    ->headerData(Column::FirstCase + 3, Qt::Horizontal, Qt::ToolTipRole)
                    .toString()
                    .contains("hidden"));
        clickCell(1, Column::Student);
        QVERIFY(textOf("studentRemarks").contains("The same program as: Di Fox."));
        QVERIFY(textOf("studentFailure").contains("The task wants 8."));
        QTest::keyClicks(&field("studentSharedComment"), "Compare A with B.");
        QTest::keyClicks(&driver_->find<QLineEdit>("studentPoints"), "3,5");
        QCOMPARE(cell(1, Column::Points), "3.5*");
        driver_->screenshot("marking", table().window());

        choose("exportUpload", "upload.csv");
        QVERIFY(saved("upload.csv").contains("Ben Ott,,7,10.00,Yes,-,<p>Compare A with B.</p>"));
        QVERIFY(saved("upload.csv").contains("Di Fox,,6,10.00,Yes,-,<p>Compare A with B.</p>"));
        QVERIFY(barText("exportNews").contains("upload.csv.") && barText("exportNews").contains("Ed Kay"));

        QTest::mouseClick(table().horizontalHeader()->viewport(), Qt::LeftButton, {},
                          {table().columnViewportPosition(Column::Points) + 20, 8});
        QCOMPARE(cell(5, Column::Student), "Ann Lee");
        QCOMPARE(textOf("studentName"), "Ben Ott");
        clickCell(0, Column::Student);
        driver_->screenshot("marking-no-program", table().window());
    }

    void theTableStaysBesideARun() {
        gradeTheClass();
        const ide::RunController& runs = driver_->workbench().runs();
        const std::size_t tabs = driver_->workbench().editors().pages().size();
        clickCell(1, Column::FirstCase + 3);
        click("showStudentsRun");
        QVERIFY(driver_->find<QTableView>("panelGrades").isVisible());
        QTRY_VERIFY(runs.machine() != nullptr && !runs.isMoving());
        QVERIFY(runs.setup().program.files[0].name.startsWith("Ben Ott - "));
        QVERIFY(textOf("panelFailure").contains("Below zero (hidden)"));
        QTest::keyClicks(&field("panelComment"), "See line 30.");
        driver_->screenshot("marking-run");

        click("panelNext");
        click("panelNext");
        QVERIFY(runs.setup().program.files[0].name.startsWith("Di Fox - "));
        QVERIFY(runs.setup().keys.startsWith("-7"));
        QCOMPARE(field("panelComment").toPlainText(), "");
        QVERIFY(driver_->workbench().editors().pages().size() <= tabs + 1);
        click("panelNext");
        QVERIFY(textOf("panelFailure").contains("homework.pdf"));
        QVERIFY(!driver_->find<QPushButton>("panelNext").isEnabled());
        click("allMarks");
        QVERIFY(table().isVisible());
        clickCell(1, Column::Student);
        QCOMPARE(field("studentComment").toPlainText(), "See line 30.");
    }

    void goingOnClosesAStudentsModulesAndKeepsWhatWasEdited() {
        write("maze.assignment",
              "tenprint: 1\ntitle: Out\nlanguage: maze\n=== task ===\nGo.\n=== case: a ===\nlevel: perfect:5x4\n");
        for (const QString student : {"ann", "ben", "cy"}) {
            write("walkers/" + student + "/main.maze", "side = CALL(@way)\nMAZE.MOVE(side)\n");
            write("walkers/" + student + "/way.maze", "RETURN(0) # " + student.toUtf8());
        }
        driver_->press("gradeClass");
        choose("chooseAssignment", "maze.assignment");
        choose("chooseFolder", "walkers");
        QTRY_COMPARE(table().model()->rowCount(), 3);
        QCOMPARE(driver_->find<QTabWidget>("studentCode").tabText(1), "way.maze");
        click("showStudentsRun");
        ide::EditorTabs& editors = driver_->workbench().editors();
        const std::size_t tabs = editors.pages().size();
        click("panelNext");
        QCOMPARE(editors.pages().size(), tabs);
        QCOMPARE(driver_->workbench().runs().setup().program.files.at(1).text, "RETURN(0) # ben");
        editors.replaceText(editors.currentDocument(), "MAZE.MOVE(1)");
        click("panelNext");
        QCOMPARE(editors.pages().size(), tabs + 2);
    }

    void marksAreSavedAtOnceAndOutlastLateWork() {
        gradeTheClass();
        clickCell(1, Column::Student);
        QTest::keyClicks(&driver_->find<QLineEdit>("studentPoints"), "4");
        QTest::keyClicks(&field("studentComment"), "Nearly.");
        QTRY_VERIFY(saved("larger.marks").contains("Nearly."));

        handIn("Abe Orr_16", "larger.bas", larger);
        handIn("Ben Ott_12", "larger (1).bas", larger);
        click("gradeAgain");
        QTRY_COMPARE(table().model()->rowCount(), 6);
        QCOMPARE(textOf("studentName"), "Ben Ott");
        QCOMPARE(cell(2, Column::Points) + field("studentComment").toPlainText(), "5");
        QVERIFY(barText("gradingWarnings").contains("since you marked: Ben Ott."));
        QVERIFY(!barText("gradingWarnings").contains("Grade a Class"));
        QCOMPARE(barText("studentEarlier"), "Points: 4\nNearly.");
        driver_->screenshot("marking-set-aside", table().window());
        click("studentKeepEarlier");
        QCOMPARE(cell(2, Column::Points) + field("studentComment").toPlainText(), "4*Nearly.");
        QCOMPARE(barText("gradingWarnings") + barText("studentEarlier"), "");

        handIn("Ben Ott_12", "larger (2).bas", larger + "50 END\n");
        click("gradeAgain");
        QTRY_VERIFY(!barText("studentEarlier").isEmpty());
        click("studentDropEarlier");
        QCOMPARE(cell(2, Column::Points) + barText("gradingWarnings"), "5");
        QTRY_VERIFY(!saved("larger.marks").contains("Nearly."));
    }

    void pointsThatCannotBeAreRefusedWhole() {
        gradeTheClass();
        auto& points = driver_->find<QLineEdit>("studentPoints");
        for (const char* typed : {"10", "-1", "1/2"}) {
            points.selectAll();
            QTest::keyClicks(&points, typed);
            QCOMPARE(points.text(), typed);
            QCOMPARE(cell(0, Column::Points), "5");
            QCOMPARE(textOf("studentOutOf"), "Not saved. Type a number from 0 to 5.");
        }
        points.selectAll();
        QTest::keyClicks(&points, "2");
        QTest::keyClick(&points, Qt::Key_Return);
        points.selectAll();
        QTest::keyClicks(&points, "10");
        QCOMPARE(cell(0, Column::Points), "2*");
    }

    void notesFollowFromTheStudentsCopyToTheTeachers() {
        write("Larger number (teacher).assignment", largerAssignment());
        write("larger.assignment",
              classroom::writeAssignment(classroom::readAssignment(path("larger.assignment")).forStudents()).toUtf8());
        gradeTheClass();
        table().window()->resize(1260, 700);
        QTest::keyClicks(&field("studentComment"), "Good.");
        QTest::keyClicks(&driver_->find<QLineEdit>("studentPoints"), "2");
        choose("chooseAssignment", "Larger number (teacher).assignment");
        QTRY_VERIFY(barText("gradingWarnings").contains("larger.assignment were taken over"));
        QCOMPARE(textOf("source0"), "Larger number (teacher)");
        // They were 2 of 3, and now there are 5.
        QCOMPARE(cell(0, Column::Points) + field("studentComment").toPlainText(), "5Good.");
        QCOMPARE(barText("studentEarlier"), "Points: 2");
        QTRY_VERIFY(saved("Larger number (teacher).marks").contains("Good."));
        driver_->screenshot("marking-other-copy", table().window());
    }

    void notesFollowARenamedAssignment() {
        gradeTheClass();
        QTest::keyClicks(&field("studentComment"), "Good.");
        QTRY_VERIFY(saved("larger.marks").contains("Good."));
        restart();
        QVERIFY(QFile::rename(path("larger.assignment"), path("larger 7b.assignment")));
        driver_->press("gradeClass");
        choose("chooseAssignment", "larger 7b.assignment");
        choose("chooseFolder", "7b");
        QTRY_VERIFY(barText("gradingWarnings").contains("larger.marks were taken over"));
        QCOMPARE(field("studentComment").toPlainText(), "Good.");
        QVERIFY(saved("larger 7b.marks").contains("Good.") && !QFile::exists(path("larger.marks")));
    }

    void longMessagesCanBeReadWhole() {
        write("larger.assignment", "tenprint: 1\ntitle: Out\nlanguage: maze\n=== task ===\nGo.\n=== case: a ===\n"
                                   "level: perfect:12x8\nlevel: perfect:11x8\nlevel: perfect:10x8\n");
        handIn("Ann Lee_11", "out.maze", "MAZE.MOVE(0)\n");
        gradeTheClass();
        const auto& failure = driver_->find<QLabel>("studentFailure");
        QCOMPARE(failure.text().count('\n'), 2);
        QTRY_VERIFY(failure.height() >= failure.heightForWidth(failure.width()));
        QTRY_VERIFY(table().rowHeight(0) > table().verticalHeader()->defaultSectionSize());
        driver_->screenshot("marking-long", table().window());
    }

    void aDamagedMarksFileIsLeftAlone() {
        write("larger.marks", "{ damaged");
        gradeTheClass();
        QVERIFY(driver_->find<ide::MessageBar>("gradingNotices").text().contains("damaged"));
        QTest::keyClicks(&field("studentComment"), "Good.");
        choose("saveMarksElsewhere", "other.marks");
        QVERIFY(saved("other.marks").contains("Good."));
        QCOMPARE(saved("larger.marks"), "{ damaged");

        write("next.assignment", largerAssignment());
        choose("chooseAssignment", "next.assignment");
        QTRY_COMPARE(textOf("gradingSummary").left(9) + field("studentComment").toPlainText(), "Handed in");
        choose("chooseAssignment", "larger.assignment");
        QTRY_COMPARE(field("studentComment").toPlainText(), "Good.");
    }

    void comparesAClassesWalkersAndSavesTheScores() {
        write("walkers/annlee_11_9001_main.maze", "side = CALL(@dice)\nMAZE.MOVE(side)\n");
        write("walkers/annlee_11_9002_dice-1.maze", "side ~= 4\nRETURN(side)\n");
        write("walkers/benott_12_9003_main.maze", "MAZE.MOVE(0)\n");
        write("walkers/cyroy_13_9004_main.maze", "MAZE.MOVE(\n");
        driver_->press("compareStrategies");
        choose("addClassFolder", "walkers");
        QTRY_VERIFY(driver_->find<ide::MessageBar>("compareNews").text().contains("cyroy: main.maze, line 1"));
        driver_->find<QSpinBox>("compareSeeds").setValue(2);
        click("startComparing");
        QTRY_VERIFY(driver_->find<QPushButton>("saveScores").isVisible());
        driver_->screenshot("compare-class", &driver_->find<QDialog>("compareWindow"));
        choose("saveScores", "scores.csv");
        QVERIFY(saved("scores.csv").contains("perfect:12x8,benott.maze,2,0,0,,,\r\n"));
        QVERIFY(saved("scores.csv").contains("All levels,annlee.maze,8,"));
    }
};

std::vector<std::unique_ptr<QObject>> windowTests() {
    std::vector<std::unique_ptr<QObject>> tests;
    tests.push_back(std::make_unique<GradebookTest>());
    return tests;
}

} // namespace tenprint::tests

#include "gradebook_test.moc"
