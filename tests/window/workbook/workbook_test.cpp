#include "app/ide/debugger/run/run_controller.h"
#include "core/files/file_io.h"
#include "core/languages/basic/basic_language.h"
#include "core/workbook/lessons.h"
#include "core/workbook/shelf.h"
#include "tests/support/paths.h"
#include "tests/window/window_test.h"
#include "tests/window/workbook/pupil.h"

#include <QComboBox>
#include <QDir>
#include <QInputDialog>
#include <QSettings>
#include <QTemporaryDir>
#include <QTextBrowser>

namespace tenprint::tests {

namespace {

const auto doubling = "tenprint: 1\ntitle: Double\n=== task ===\nPrint twice the number.\n"
                      "=== starter: untitled2.bas ===\n10 INPUT N\n=== case ===\nkeys: 2{return}\noutput has: 4\n";

void onName(Pupil& pupil, const QString& name) {
    pupil.onDialog([name](QDialog& dialog) {
        static_cast<QInputDialog&>(dialog).setTextValue(name);
        dialog.accept();
    });
}

void chooseOnWelcomePage(Pupil& pupil, const QString& entry) {
    pupil.press("welcomePage");
    auto& names = pupil.find<QComboBox>("student");
    QVERIFY(names.findText(entry) >= 0);
    Q_EMIT names.activated(names.findText(entry));
}

/// The texts that Earlier Versions shows. It brings back the one that is `wanted`.
QStringList lookThroughVersions(Pupil& pupil, const QString& button, const QString& wanted = {}) {
    QStringList texts;
    pupil.onDialog([&](QDialog& dialog) {
        pupil.screenshot("workbook-versions", &dialog);
        auto& list = pupil.find<QListWidget>("versions");
        for (int row = 0; row < list.count(); ++row) {
            list.setCurrentRow(row);
            texts << pupil.find<ide::SourceView>("versionText").source();
        }
        if (texts.contains(wanted)) {
            list.setCurrentRow(texts.indexOf(wanted));
            pupil.click("restoreVersion");
        } else {
            dialog.reject();
        }
    });
    pupil.click(button);
    return texts;
}

} // namespace

class WorkbookTest : public QObject {
    Q_OBJECT

    QString path(const QString& name) const { return scratch_->filePath(name); }
    QString school() const { return path("school"); }
    QString ownFile() const { return path("school/Tenprint/anna.workbook"); }
    static QByteArray bytesOf(const QString& file) {
        return QFile::exists(file) ? files::readBytes(file, 1'000'000) : QByteArray();
    }

    void workAt(const QString& home, const QString& lesson, const QString& program) {
        Pupil pupil(home);
        pupil.take(lesson);
        pupil.type(program);
        QVERIFY(pupil.window().close());
    }

    std::unique_ptr<QTemporaryDir> scratch_;

private Q_SLOTS:
    void init() {
        scratch_ = std::make_unique<QTemporaryDir>();
        qputenv("USERNAME", "anna");
    }

    void aLessonComesBackInOneTabAndNothingIsAsked() {
        {
            Pupil pupil(school());
            pupil.take(firstLesson);
            pupil.click("hint");
            pupil.type("10 REM MINE");
            pupil.press("save");
            QVERIFY(!pupil.window().isWindowModified());
            pupil.press("closeTab");
            pupil.take(firstLesson);
            pupil.type("10 REM MINE!");
            QVERIFY(pupil.window().close());
        }
        Pupil pupil(school());
        QVERIFY(pupil.welcomeList().contains("1. A maze in one line (begun)"));
        pupil.screenshot("workbook-welcome");
        pupil.click("proceed");
        pupil.take(firstLesson);
        QCOMPARE(pupil.editors().pages().size(), 1);
        QCOMPARE(pupil.text(), "10 REM MINE!");
        QVERIFY(pupil.find<QTextBrowser>("lessonTask").toPlainText().contains("Hint 1"));
        QCOMPARE(pupil.news(), "");
        pupil.screenshot("workbook-lesson");
    }

    void startingOverIsUndoneAndVersionsComeBack() {
        Pupil pupil(school());
        pupil.take(firstLesson);
        const QString starter = pupil.text();
        pupil.type(firstAnswer);
        QVERIFY(pupil.check().startsWith("✓"));
        pupil.type("10 END");
        pupil.click("startOver");
        pupil.click("startOver");
        QCOMPARE(pupil.text(), starter);
        pupil.screenshot("workbook-start-over");
        pupil.click("undoReplacing");
        QCOMPARE(pupil.text(), "10 END");
        pupil.click("startOver");
        pupil.editors().frontPage()->editor().undo();
        QCOMPARE(pupil.text(), "10 END");
        QVERIFY(lookThroughVersions(pupil, "earlierVersions", firstAnswer).contains("10 END"));
        QCOMPARE(pupil.text(), firstAnswer);
        QVERIFY(pupil.window().close());
        const workbook::Workbook saved = workbook::readWorkbook(ownFile()).book;
        QCOMPARE(saved.page("basic-one-line-maze")->drafts().at(0).program.files[0].text, firstAnswer);
    }

    void aLessonBelongsToItsTab() {
        Pupil pupil(school());
        pupil.take(firstLesson);
        const ide::DocumentId first = pupil.editors().currentDocument();
        pupil.take("maze-07-keys");
        const ide::DocumentId maze = pupil.editors().currentDocument();
        pupil.take("maze-01-one-move");
        pupil.editors().openProgram({basicLanguage(), {{"one-line-maze.bas", firstAnswer}}, {}});
        QVERIFY(!pupil.find<QWidget>("lesson").isVisible());
        pupil.editors().showDocument(first);
        QCOMPARE(pupil.label("lessonTitle"), "A maze in one line");
        QVERIFY(pupil.check().startsWith("✗"));

        // The verdict of a check that is left behind goes to no other lesson.
        pupil.type(firstAnswer);
        pupil.find<QPushButton>("check").click();
        pupil.editors().showDocument(maze);
        QCOMPARE(pupil.workbench().runs().setup().level.name, "one door");
        QVERIFY(pupil.check().startsWith("✗"));
        QCOMPARE(pupil.welcomeList().filter("✓"), QStringList());
    }

    void modulesAreKeptThoughTheirTabsClose() {
        files::writeBytes(path("a.lesson"),
                          "tenprint: 1\ntitle: Parts\nlanguage: maze\n=== starter: parts ===\n@is_free\n"
                          "=== starter: is_free ===\nfree = 0\n");
        {
            Pupil pupil(school());
            pupil.open(path("a.lesson"));
            pupil.editors().goTo(pupil.editors().currentDocument(), {"is_free.maze"});
            pupil.type("mine = 1\n");
            QVERIFY(pupil.find<QWidget>("lesson").isVisible());
            pupil.press("closeTab");
            pupil.type(pupil.text() + "\n");
            QVERIFY(pupil.window().close());
        }
        Pupil pupil(school());
        pupil.open(path("a.lesson"));
        QCOMPARE(pupil.editors().currentProgram()->files.at(1).text, "mine = 1\n");
        pupil.click("startOver");
        QVERIFY(pupil.editors().currentProgram() == workbook::readLesson(path("a.lesson")).starter());
        pupil.press("closeTab");
        QTRY_VERIFY(pupil.editors().currentProgram()->language == basicLanguage());
    }

    void aLessonThatIsAlsoSavedAsAFileStaysInTheWorkbook() {
        Pupil pupil(school());
        pupil.take(firstLesson);
        pupil.onFileDialog(path("mine.bas"));
        pupil.press("saveAs");
        pupil.type(firstAnswer);
        QVERIFY(pupil.check().startsWith("✓"));
        QTRY_VERIFY(bytesOf(ownFile()).contains(firstAnswer.toUtf8()));
    }

    void goesHomeAndComesBackWithChangesOnBothSides() {
        const QString stick = path("anna.workbook");
        files::writeBytes(path("a.assignment"), doubling);
        {
            Pupil pupil(school());
            pupil.open(path("a.assignment"));
            pupil.take(firstLesson);
            pupil.type("10 REM MONDAY");
            pupil.onFileDialog(stick);
            pupil.press("copyWorkbook");
            pupil.type("10 REM MONDAY, LATER");
            QVERIFY(pupil.window().close());
        }
        // At home the stick has another path, the login another name, and the assignment's file is not there.
        QVERIFY(QFile::rename(stick, path("at home.workbook")) && QFile::remove(path("a.assignment")));
        qputenv("USERNAME", "zed");
        {
            Pupil pupil(path("home"));
            pupil.onQuestion("workbookIsMine");
            pupil.editors().open(path("at home.workbook"));
            QCOMPARE(pupil.welcomeList().mid(0, 2), (QStringList{"▾ Your assignments  (0/1)", "Double"}));
            pupil.screenshot("workbook-at-home");
            auto& list = pupil.find<QListWidget>("welcomeLessons");
            Q_EMIT list.itemClicked(list.item(1));
            pupil.type("10 INPUT N:PRINT 2*N");
            QVERIFY(pupil.check().startsWith("✓"));
            pupil.take(firstLesson);
            QCOMPARE(pupil.text(), "10 REM MONDAY, LATER");
            pupil.click("hint");
            pupil.type("10 REM HOME");
            QVERIFY(pupil.window().close());
        }
        qputenv("USERNAME", "anna");
        workAt(school(), firstLesson, "10 REM SCHOOL");
        workAt(school(), secondLesson, "10 REM ONLY AT SCHOOL");

        QVERIFY(QFile::rename(path("at home.workbook"), stick));
        {
            Pupil pupil(school());
            QVERIFY(pupil.welcomeList().contains("Double  ✓"));
            pupil.take(firstLesson);
            QCOMPARE(pupil.text(), "10 REM SCHOOL");
            QVERIFY(pupil.notice().contains("two places"));
            QVERIFY(pupil.find<QTextBrowser>("lessonTask").toPlainText().contains("Hint 1"));
            pupil.screenshot("workbook-two-places");
            QCOMPARE(lookThroughVersions(pupil, "seeBoth", "10 REM HOME"),
                     (QStringList{"10 REM SCHOOL", "10 REM HOME", "10 REM MONDAY, LATER"}));
            QVERIFY(pupil.window().close());
        }
        QCOMPARE(bytesOf(stick), bytesOf(ownFile()));

        qputenv("USERNAME", "zed");
        Pupil pupil(path("home"));
        pupil.open(stick);
        pupil.take(secondLesson);
        QCOMPARE(pupil.text(), "10 REM ONLY AT SCHOOL");
        pupil.take(firstLesson);
        QCOMPARE(pupil.text() + pupil.notice(), "10 REM HOME");
        QVERIFY(lookThroughVersions(pupil, "earlierVersions").contains("10 REM SCHOOL"));
    }

    void twoWindowsShareAWorkbook() {
        Pupil one(school());
        one.take(firstLesson);
        one.type("10 REM ONE");
        QTRY_VERIFY(bytesOf(ownFile()).contains("REM ONE"));
        Pupil two(school());
        two.take(firstLesson);
        two.type(two.text() + " TWO");
        QTRY_COMPARE_WITH_TIMEOUT(one.text(), "10 REM ONE TWO", 20'000);
        QVERIFY(one.notice().contains("another window"));

        one.type("10 REM LEFT");
        two.type("10 REM RIGHT");
        QTRY_VERIFY_WITH_TIMEOUT(one.notice().contains("two places") && two.notice().contains("two places"), 20'000);
        QCOMPARE(one.text() + two.text(), "10 REM LEFT10 REM RIGHT");
        QVERIFY(one.window().close() && two.window().close());
        QVERIFY(bytesOf(ownFile()).contains("LEFT") && bytesOf(ownFile()).contains("RIGHT"));
    }

    void studentsWhoShareALoginChooseTheirName() {
        {
            Pupil pupil(school());
            pupil.take(firstLesson);
            pupil.type("10 REM ANNA");
            onName(pupil, "Anna Lee");
            pupil.press("renameStudent");
            onName(pupil, "Ben <b>&");
            chooseOnWelcomePage(pupil, "I Am Someone Else…");
            pupil.take(firstLesson);
            QVERIFY(!pupil.text().contains("ANNA") && pupil.label("lessonOwner").contains("Ben <b>&"));
            pupil.type("10 REM BEN");
            onName(pupil, "anna lee");
            pupil.onQuestion("goToMyWorkbook");
            pupil.press("renameStudent");
            pupil.take(firstLesson);
            QCOMPARE(pupil.text(), "10 REM ANNA");
            QVERIFY(pupil.window().close());
        }
        QCOMPARE(QDir(path("school/Tenprint")).entryList(QDir::Files),
                 (QStringList{"Anna Lee.workbook", "Ben _b_&.workbook"}));
        {
            Pupil pupil(school());
            QCOMPARE(pupil.welcomeList().filter("begun"), QStringList());
            pupil.screenshot("workbook-shared-login");
            chooseOnWelcomePage(pupil, "Anna Lee");
            pupil.click("proceed");
            QCOMPARE(pupil.text(), "10 REM ANNA");
        }
        Pupil pupil(school());
        onName(pupil, "Ben <b>&");
        pupil.take(firstLesson);
        QCOMPARE(pupil.text(), "10 REM BEN");
    }

    void workDoesNotChangeOwnerUnasked() {
        const QString stick = path("stick.workbook");
        Pupil pupil(school());
        pupil.take(firstLesson);
        pupil.type("10 REM ANN");
        for (const char* name : {"Ann", "Ann Lee"}) {
            onName(pupil, name);
            pupil.press("renameStudent");
        }
        pupil.onFileDialog(stick);
        pupil.press("copyWorkbook");
        onName(pupil, "Bob Ray");
        pupil.onDialog([](QDialog& box) { static_cast<QMessageBox&>(box).defaultButton()->click(); });
        pupil.press("renameStudent");
        pupil.take(firstLesson);
        QVERIFY(!pupil.text().contains("ANN") && pupil.label("lessonOwner").contains("Bob Ray"));
        QCOMPARE(workbook::readWorkbook(stick).book.student, "Ann Lee");

        pupil.onMessage(QMessageBox::Cancel);
        pupil.editors().open(stick);
        QVERIFY(pupil.lastMessage().contains("Ann Lee") && pupil.label("lessonOwner").contains("Bob Ray"));
        pupil.onQuestion("workbookIsAnothers");
        pupil.editors().open(stick);
        pupil.take(firstLesson);
        QCOMPARE(pupil.text(), "10 REM ANN");
    }

    void anEmptyWorkbookBlocksNoName() {
        Pupil pupil(school());
        pupil.take(firstLesson);
        pupil.type("10 REM ANN");
        onName(pupil, "Bob Ray");
        pupil.press("renameStudent");
        onName(pupil, "Ann Lee");
        chooseOnWelcomePage(pupil, "I Am Someone Else…");
        QTRY_VERIFY(QFile::exists(path("school/Tenprint/Ann Lee.workbook")));
        chooseOnWelcomePage(pupil, "Bob Ray");
        onName(pupil, "Ann Lee");
        pupil.onQuestion("renameMine");
        pupil.press("renameStudent");
        QCOMPARE(QDir(path("school/Tenprint")).entryList(QDir::Files), QStringList{"Ann Lee.workbook"});
        QCOMPARE(pupil.find<QComboBox>("student").count(), 2);
        QVERIFY(bytesOf(path("school/Tenprint/Ann Lee.workbook")).contains("REM ANN"));
    }

    void aStrangeWorkbookIsJoinedOnlyIfTheStudentSaysSo() {
        workAt(school(), firstLesson, "10 REM SCHOOL");
        qputenv("USERNAME", "zed");
        workAt(path("home"), secondLesson, "10 REM HOME");
        qputenv("USERNAME", "anna");
        Pupil pupil(school());
        pupil.onMessage(QMessageBox::Cancel);
        pupil.editors().open(path("home/Tenprint/zed.workbook"));
        QCOMPARE(pupil.welcomeList().filter("begun").size(), 1);
        pupil.onQuestion("workbookIsMine");
        pupil.editors().open(path("home/Tenprint/zed.workbook"));
        QCOMPARE(pupil.welcomeList().filter("begun").size(), 2);
        QCOMPARE(pupil.find<QComboBox>("student").currentText(), "anna");
    }

    void openingSomeoneElsesWorkbookNeverChangesItUnasked() {
        workAt(school(), firstLesson, "10 REM ANNA");
        const QByteArray before = bytesOf(ownFile());
        qputenv("USERNAME", "teacher");
        Pupil teacher(path("staff"));
        teacher.onMessage(QMessageBox::Cancel);
        teacher.editors().open(ownFile());
        teacher.take(firstLesson);
        teacher.type("10 REM TEACHER");
        QVERIFY(teacher.window().close());
        QCOMPARE(bytesOf(ownFile()), before);
    }

    void workUnderTheLoginsNameCanBeJoinedToOnesOwn() {
        workAt(school(), firstLesson, "10 REM EARLIER");
        {
            Pupil pupil(school());
            onName(pupil, "Mia Kay");
            chooseOnWelcomePage(pupil, "I Am Someone Else…");
            pupil.take(secondLesson);
            pupil.type("10 REM LATER");
            pupil.onQuestion("workbookIsMine");
            pupil.editors().open(ownFile());
            QVERIFY(pupil.window().close());
        }
        Pupil pupil(school());
        pupil.press("welcomePage");
        QCOMPARE(pupil.find<QComboBox>("student").currentText(), "Mia Kay");
        QCOMPARE(pupil.welcomeList().filter("begun").size(), 2);
    }

    void aMishapCostsNoWorkAndIsTold_data() {
        QTest::addColumn<QString>("words");
        QTest::newRow("damaged") << "was damaged";
        QTest::newRow("newer") << "needs a newer version";
        QTest::newRow("deleted") << "was missing";
        QTest::newRow("unreachable") << "cannot be saved";
    }

    void aMishapCostsNoWorkAndIsTold() {
        QFETCH(const QString, words);
        const QByteArray mishap = QTest::currentDataTag();
        workAt(school(), firstLesson, "10 REM BEFORE");
        {
            Pupil pupil(school());
            pupil.take(secondLesson);
            const QByteArray sound = bytesOf(ownFile());
            if (mishap == "unreachable" || mishap == "deleted") {
                QVERIFY(QDir(path("school/Tenprint")).removeRecursively());
            }
            if (mishap == "unreachable") {
                // On Windows a folder's name is free only once its watcher has noticed that it is gone.
                QTRY_VERIFY(QFile(path("school/Tenprint")).open(QIODevice::WriteOnly));
            } else if (mishap != "deleted") {
                files::writeBytes(ownFile(), mishap == "damaged" ? sound.left(150)
                                                                 : QByteArray(sound).replace("sion\":1", "sion\":3"));
            }
            pupil.type("10 REM AFTER");
            QTRY_VERIFY2(pupil.news().contains(words), qPrintable(pupil.news()));
            pupil.screenshot("workbook-" + mishap);
            QVERIFY(pupil.window().close());
        }
        Pupil pupil(school());
        pupil.take(firstLesson);
        QCOMPARE(pupil.text(), "10 REM BEFORE");
        pupil.take(secondLesson);
        QCOMPARE(pupil.text(), "10 REM AFTER");
    }

    void aTeachersCourseStandsFirstAndTheOthersAreFolded() {
        QVERIFY(QDir().mkpath(path("Year 7")));
        files::writeBytes(path("Year 7/1.lesson"), "tenprint: 2\ntitle: Ours\n");
        files::writeBytes(path("defaults.ini"), "courses = Year 7, maze, Year 8\nexamples = no");
        qputenv("TENPRINT_DEFAULTS", path("defaults.ini").toLocal8Bit());
        const auto forget = qScopeGuard([] { qunsetenv("TENPRINT_DEFAULTS"); });
        Pupil pupil(school());
        QCOMPARE(pupil.welcomeList().mid(0, 2), (QStringList{"▾ Year 7  (0/1)", "1. Ours"}));
        QCOMPARE(pupil.label("missingCourses"), "No lessons were found in: Year 8");
        QVERIFY(pupil.window().findChild<QWidget*>("examples") == nullptr);
        QCOMPARE(pupil.find<QListWidget>("welcomeExamples").count(), 0);
        auto& list = pupil.find<QListWidget>("welcomeLessons");
        QVERIFY(!list.item(1)->isHidden() && list.item(3)->isHidden());
        Q_EMIT list.itemClicked(list.item(2));
        QVERIFY(list.item(1)->isHidden() && !list.item(3)->isHidden());
    }

    void theOldTicksMoveIntoTheWorkbook() {
        Pupil pupil(school());
        QSettings().setValue("lessons/passed", QStringList{"basic-chance"});
        QTRY_COMPARE(pupil.welcomeList().filter("✓"), QStringList{"2. Playing with chance  ✓"});
        QVERIFY(!QSettings().contains("lessons/passed"));
        QVERIFY(workbook::readWorkbook(ownFile()).book.page("basic-chance")->isTicked);
    }

    void theWelcomePageOffersOnlyTheSchoolsCourses() {
        files::writeBytes(path("defaults.ini"), "courses = maze\nworkbooks = all");
        qputenv("TENPRINT_DEFAULTS", path("defaults.ini").toLocal8Bit());
        const auto forget = qScopeGuard([] { qunsetenv("TENPRINT_DEFAULTS"); });
        Pupil pupil(school());
        QVERIFY(pupil.welcomeList().filter("A maze in one line").isEmpty());
        pupil.click("proceed");
        QCOMPARE(pupil.editors().frontPage()->document().name, "one-move.maze");
        pupil.click("hint");
        QTRY_VERIFY(QFile::exists(path("all/anna/anna.workbook")));
    }

    void checkTellsOfTheTeachersOtherCases() {
        const workbook::Lesson teachers =
            workbook::lessonOfTask(doubling + QString("=== case ===\nhidden: yes\nkeys: 7{return}\noutput has: 14\n"));
        files::writeBytes(path("a.assignment"), teachers.task().toUtf8());
        Pupil pupil(school());
        pupil.open(path("a.assignment"));
        pupil.type("10 PRINT 4");
        QVERIFY(pupil.check().contains("Your teacher has more"));
        pupil.screenshot("workbook-hidden-cases");
    }

    void handingInNamesOnlyTheWorkbookOfTheStudentsOwnLogin() {
        files::writeBytes(path("a.assignment"), doubling);
        Pupil pupil(school());
        pupil.open(path("a.assignment"));
        pupil.type("10 INPUT N:PRINT 2*N");
        QVERIFY(pupil.check().startsWith("✓"));
        const auto namesAfterHandingIn = [&](const QString& name) {
            onName(pupil, name);
            pupil.onFileDialog(path(name + ".handin"));
            pupil.click("handInLesson");
            return workbook::readShelf(workbook::foldersOfThisLogin()).at(0).cover.student;
        };
        const QString login = workbook::loginName();
        QVERIFY(QTest::qWaitFor([] { return !workbook::readShelf(workbook::foldersOfThisLogin()).empty(); }, 30'000));
        QCOMPARE(namesAfterHandingIn("Someone Else"), login);
        QCOMPARE(namesAfterHandingIn(login + " Lee"), login + " Lee");
    }

    void aHandInOpensWithItsTaskAndStaysOutOfTheWorkbook() {
        files::writeBytes(path("a.assignment"), doubling);
        {
            Pupil pupil(school());
            pupil.open(path("a.assignment"));
            QCOMPARE(pupil.editors().frontPage()->document().name, "Double.bas");
            pupil.type("10 INPUT N:PRINT 2*N");
            onName(pupil, "Anna Lee");
            pupil.onFileDialog(path("anna.handin"));
            pupil.click("handInLesson");
        }
        Pupil teacher(path("teacher"));
        teacher.open(path("anna.handin"));
        QCOMPARE(teacher.editors().frontPage()->document().name, "Anna Lee - Double.bas");
        QVERIFY(teacher.find<QTextBrowser>("lessonTask").toPlainText().contains("Print twice the number."));
        QVERIFY(teacher.check().startsWith("✓"));
        teacher.screenshot("workbook-hand-in");
        teacher.open(sourcePath("tests/data/classroom/version-1.handin"));
        QVERIFY(!teacher.text().isEmpty() && !teacher.find<QWidget>("lesson").isVisible());
        QVERIFY(teacher.window().close());
        QVERIFY(!QFile::exists(path("teacher/Tenprint")));
    }
};

std::vector<std::unique_ptr<QObject>> windowTests() {
    std::vector<std::unique_ptr<QObject>> tests;
    tests.push_back(std::make_unique<WorkbookTest>());
    tests.push_back(overviewTests());
    tests.push_back(carelessTests());
    return tests;
}

} // namespace tenprint::tests

#include "workbook_test.moc"
