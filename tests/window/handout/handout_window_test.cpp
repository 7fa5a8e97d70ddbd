#include "app/ide/debugger/run/run_controller.h"
#include "app/ide/editor/documents/editor_tabs.h"
#include "app/ide/workbench/message_bar.h"
#include "core/classroom/assignment_file.h"
#include "core/files/file_io.h"
#include "core/handout/pictures.h"
#include "core/handout/worksheet.h"
#include "core/languages/basic/basic_language.h"
#include "core/languages/maze/maze_language.h"
#include "core/screen/screen_image.h"
#include "core/workbook/courses.h"
#include "tests/support/paths.h"
#include "tests/window/driver.h"
#include "tests/window/window_test.h"

#include <QCheckBox>
#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>
#include <QTemporaryDir>
#include <QTest>
#include <QTextBrowser>

namespace tenprint::tests {

namespace {

void saveAndClose(Driver& driver, QDialog& dialog, const QString& button, const QString& name) {
    driver.find<QPushButton>(button).click();
    const auto& news = driver.find<ide::MessageBar>("handoutNews");
    const bool hasSaid = QTest::qWaitFor([&] { return news.text().startsWith("Saved " + name + " in "); }, 30'000);
    driver.screenshot("handout-" + name, &dialog);
    dialog.reject();
    QVERIFY(hasSaid);
}

QString plainTextOf(const handout::Handout& made) {
    QTextDocument document;
    document.setHtml(made.html);
    return document.toPlainText().replace(QChar(0xFDD0), ' ').replace(QChar(0xFDD1), ' ').simplified();
}

handout::Worksheet doubling() {
    return {.lesson = classroom::parseAssignment({"doubling", R"(tenprint: 2
title: Doubling <b>
=== text ===
`D*2` is 2*D*1. <img src="x.png"> [A link](file:///x) ![Not here](x.png)
=== question ===
ask: value of D
=== question: Which is larger? ===
choice: 1.
right: `D`
why: It has grown.
points: 2
=== task ===
Reach 1000.
=== starter ===
10 INPUT D
20 D=D*2
=== solution ===
10 D=999+1
=== case ===
keys: 37{return}
variable: D = 1000
)"})};
}

} // namespace

class HandoutWindowTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void savesAPageWithTheScreenInTheChosenTheme() {
        Driver driver;
        driver.workbench().editors().openProgram(
            {basicLanguage(), {{"box.bas", "10 PRINT \"{clr}┌──┐\":REM A BOX\n20 PRINT \"│╲♥│\":PRINT \"└──┘\"\n"}}});
        driver.press("run");
        QTRY_COMPARE(driver.workbench().runs().state(), ide::RunController::State::Finished);
        driver.onDialog([&](QDialog& dialog) {
            driver.find<QLineEdit>("title").setText("A <b>box");
            QVERIFY(QTest::qWaitFor([&] { return driver.find<QComboBox>("theme").count() > 1; }));
            driver.find<QComboBox>("theme").setCurrentText("Breeze Dark");
            const QTextBrowser* preview = dialog.findChild<QTextBrowser*>();
            QVERIFY(QTest::qWaitFor([&] { return preview->toPlainText().startsWith("A <b>box"); }));
            driver.screenshot("handout", &dialog);
            saveAndClose(driver, dialog, "saveHtml", "box.html");
        });
        driver.onFileDialog(folder_.filePath("box.html"));
        driver.press("handout");
        const QByteArray html = files::readBytes(folder_.filePath("box.html"), 10'000'000);
        QVERIFY(html.contains("<h1>A &lt;b&gt;box</h1>"));
        QVERIFY(html.contains(R"(width="688")"));
        QVERIFY(!html.contains("background-color: #ffffff"));
    }

    void savesALongProgramAsSeveralPagesOfPdf() {
        Driver driver;
        driver.workbench().editors().openProgram({mazeLanguage(), {{"long.maze", QString("x = 1\n").repeated(80)}}});
        driver.onDialog([&](QDialog& dialog) {
            QVERIFY(!driver.find<QCheckBox>("withScreen").isEnabled());
            saveAndClose(driver, dialog, "savePdf", "long.pdf");
        });
        driver.onFileDialog(folder_.filePath("long.pdf"));
        driver.press("handout");
        const QByteArray pdf = files::readBytes(folder_.filePath("long.pdf"), 10'000'000);
        QVERIFY(pdf.startsWith("%PDF"));
        QCOMPARE(pdf.count("/Type /Page\n"), 2);
    }

    void aWorksheetHasRoomForTheProgramAndForWhatItPrints() {
        handout::Worksheet sheet = doubling();
        sheet.lesson.questions.clear();
        sheet.lesson.extra = {};
        sheet.lesson.starter = {{"a.bas", "10 D=4\n20 PRINT D*11\n30 D=5"}};
        sheet.lesson.solution = {{"a.bas", QString("10 END\n").repeated(6)}};
        sheet.steps = 3;
        const handout::Handout blank = handout::makeWorksheet(sheet, {}, Progress());
        QCOMPARE(blank.html.count(R"(<td class="blank">)"), 8);
        QVERIFY(plainTextOf(blank).contains("Statement D Printed 1 2 3"));
        const QString key = plainTextOf(handout::makeAnswerKey(sheet, {}, Progress()));
        QVERIFY2(key.contains("2 20 PRINT D*11 44 3 30 D=5 5"), qPrintable(key));
    }

    void aWorksheetHasNoAnswers() {
        const handout::Handout made = handout::makeWorksheet(doubling(), {}, Progress());
        const QString text = plainTextOf(made);
        for (const char* part :
             {"Name: __", "Doubling <b>", "D*2 is 2*D*1. <img src=\"x.png\"> A link Not here", "20 D=D*2",
              "You type 37", "☐ 1. ☐ D", "Step Line Statement D 1 2 Your task Reach 1000."}) {
            QVERIFY2(text.contains(part), qPrintable(part + QString(" is not in: ") + text));
        }
        QVERIFY(!text.contains("74") && !text.contains("999") && !text.contains("grown"));
        QVERIFY(!made.html.contains("<img") && !made.html.contains("file:"));
    }

    void onlyTheAuthorsKeyHasTheSolutionAndWhatEarnsPoints() {
        handout::Worksheet sheet = doubling();
        QString text = plainTextOf(handout::makeAnswerKey(sheet, {}, Progress()));
        QVERIFY(text.section("Trace table", 1).contains("You type 37"));
        QVERIFY(text.contains("Answer: 74") && text.contains("1 10 INPUT D 37 2 20 D=D*2 74"));
        QVERIFY(!text.contains("999") && !text.contains("grown"));
        sheet.isForItsAuthor = true;
        text = plainTextOf(handout::makeAnswerKey(sheet, {}, Progress()));
        QVERIFY(text.contains("Answer: D It has grown.") && text.contains("10 D=999+1"));
    }

    void whatChanceDecidesIsMarked() {
        handout::Worksheet sheet = doubling();
        QVERIFY(!plainTextOf(handout::makeAnswerKey(sheet, {}, Progress())).contains("Chance"));
        sheet.lesson.starter.front().text = "10 INPUT D\n20 D=D*2+INT(RND(1)*6)";
        const QString key = plainTextOf(handout::makeAnswerKey(sheet, {}, Progress()));
        QVERIFY2(key.contains("Chance decides this answer") && key.contains("Chance has a part"), qPrintable(key));
        sheet.lesson = {.language = mazeLanguage(), .starter = {{"a.maze", "side ~= 4\nMAZE.MOVE(side)\n"}}};
        QVERIFY(plainTextOf(handout::makeWorksheet(sheet, {}, Progress())).contains("step through run number 1"));
    }

    void everyBuiltInLessonHasAWorksheetAndAKey() {
        const QString kept = qEnvironmentVariable("TENPRINT_SCREENSHOTS");
        for (const workbook::Course& course : workbook::builtInCourses()) {
            for (const QString& path : course.lessons) {
                const handout::Worksheet sheet{.lesson = classroom::readAssignment(path), .isForItsAuthor = true};
                const handout::Handout blank = handout::makeWorksheet(sheet, {}, Progress());
                const handout::Handout key = handout::makeAnswerKey(sheet, {}, Progress());
                QCOMPARE(plainTextOf(key).count("Answer:"), std::ssize(sheet.lesson.questions));
                const QByteArray pdf = handout::toPdf(blank, QPageSize(QPageSize::A4));
                QVERIFY2(pdf.count("/Type /Page\n") <= 4, qPrintable(path));
                if (const QString stem = kept + '/' + QFileInfo(path).baseName(); !kept.isEmpty()) {
                    files::writeBytes(stem + ".pdf", pdf);
                    files::writeBytes(stem + "-key.pdf", handout::toPdf(key, QPageSize(QPageSize::A4)));
                }
            }
        }
    }

    void theScreenPrintsBlackOnWhite() {
        QImage screen(40, 10, QImage::Format_RGB32);
        screen.fill(screen::colorOf(6));
        for (int x = 0; x < 5; ++x) {
            screen.setPixelColor(x, 0, screen::colorOf(x == 0 ? 7 : 14));
        }
        const QImage printed = handout::blackOnWhite(screen);
        QCOMPARE(qGray(printed.pixel(9, 9)), 255);
        QCOMPARE(qGray(printed.pixel(1, 0)), 0);
        QVERIFY(qGray(printed.pixel(0, 0)) > 0 && qGray(printed.pixel(0, 0)) < 140);
    }

    void theLessonInFrontGivesItsWorksheet() {
        Driver driver;
        driver.workbench().editors().open(sourcePath("tests/data/classroom/version-2-questions.lesson"));
        driver.onDialog([&](QDialog& dialog) {
            driver.find<QComboBox>("handoutKind").setCurrentText("A worksheet");
            const QTextBrowser* preview = dialog.findChild<QTextBrowser*>();
            QVERIFY(QTest::qWaitFor([&] { return preview->toPlainText().contains("Question 1"); }, 30'000));
            saveAndClose(driver, dialog, "saveHtml", "sheet.html");
        });
        driver.onFileDialog(folder_.filePath("sheet.html"));
        driver.press("handout");
        const QByteArray html = files::readBytes(folder_.filePath("sheet.html"), 10'000'000);
        QVERIFY(html.contains("<h1>Down the hall</h1>") && html.contains("Question 5"));
        QVERIFY(html.contains(R"(width="8" height="8" alt="One black dot")"));
    }

private:
    QTemporaryDir folder_;
};

std::vector<std::unique_ptr<QObject>> windowTests() {
    std::vector<std::unique_ptr<QObject>> tests;
    tests.push_back(std::make_unique<HandoutWindowTest>());
    return tests;
}

} // namespace tenprint::tests

#include "handout_window_test.moc"
