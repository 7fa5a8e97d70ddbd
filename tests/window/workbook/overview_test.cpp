#include "core/files/file_io.h"
#include "core/workbook/lessons.h"
#include "core/workbook/workbook_file.h"
#include "tests/window/workbook/pupil.h"

#include <QDir>
#include <QTableView>
#include <QTemporaryDir>

namespace tenprint::tests {

namespace {

/// The first student has passed the first lesson of each course, with a hint, and the others come less far.
void makeClass(const QDir& folder) {
    const QStringList names{"Ann Lee", "Ben Ray", "Cem Özdemir", "Dee"};
    for (const QString& name : names) {
        workbook::Workbook book = workbook::Workbook::begin(name);
        for (const workbook::Course& course : workbook::allCourses()) {
            const workbook::Lesson lesson = workbook::readLesson(course.lessons.first());
            workbook::Page& page = workbook::pageFor(book, workbook::keyFor(book, lesson), lesson, 1);
            page.write("a", lesson.starter(), 1'790'000'000'000);
            page.isTicked = name != "Ben Ray";
            if (name == names.first()) {
                page.hintsUsed = 1;
                page.write("b", {lesson.original.language, lesson.original.solution, {}}, 1'790'000'900'000);
            }
        }
        files::writeBytes(folder.filePath(name + ".workbook"),
                          workbook::writeWorkbook(book).chopped(name == "Dee" ? 9 : 0));
    }
}

} // namespace

class OverviewTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theTeacherSeesOpensAndExportsTheClass() {
        const QTemporaryDir home;
        const QTemporaryDir folder;
        makeClass(folder.path());
        const QByteArray before = files::readBytes(folder.filePath("Ben Ray.workbook"), 100'000);
        Pupil teacher(home.path());
        teacher.press("classOverview");
        teacher.onFileDialog(folder.path());
        teacher.click("chooseWorkbooks");
        auto& table = teacher.find<QTableView>("overview");
        const auto cell = [&](int row) { return table.model()->index(row, 1); };
        QTRY_COMPARE_WITH_TIMEOUT(table.model()->rowCount(), 4, 60'000);
        QCOMPARE(cell(0).data().toString() + cell(1).data().toString() + cell(2).data().toString(), "✓ 1…?");
        QVERIFY(teacher.label("overviewRemarks").contains("Dee.workbook is damaged"));
        table.setCurrentIndex(cell(1));
        QVERIFY(teacher.label("overviewDetail").startsWith("Ben Ray · BASIC 1: A maze in one line · begun"));
        table.window()->resize(1256, 660);
        teacher.screenshot("overview", table.window());
        teacher.onFileDialog(home.filePath("class.csv"));
        teacher.click("exportOverviewCsv");
        QVERIFY(files::readBytes(home.filePath("class.csv"), 100'000).contains("Ann Lee,Ann Lee.workbook,4,4,passed,"));

        teacher.click("openWork");
        QCOMPARE(teacher.editors().frontPage()->document().name, "Ben Ray - one-line-maze.bas");
        QVERIFY(teacher.label("lessonOwner").contains("Ben Ray"));
        teacher.screenshot("overview-work");
        teacher.type(firstAnswer);
        QVERIFY(teacher.check().startsWith("✓"));
        QCOMPARE(teacher.welcomeList().filter("✓"), QStringList());
        QCOMPARE(files::readBytes(folder.filePath("Ben Ray.workbook"), 100'000), before);
    }

    void theClassIsRememberedForTheNextDay() {
        const QTemporaryDir home;
        makeClass(home.path());
        Pupil teacher(home.path());
        teacher.press("classOverview");
        teacher.onFileDialog(home.path());
        teacher.click("chooseWorkbooks");
        delete &teacher.find<QDialog>("overviewWindow");
        teacher.press("classOverview");
        QTRY_COMPARE_WITH_TIMEOUT(teacher.find<QTableView>("overview").model()->rowCount(), 4, 60'000);
    }

    void someoneElsesWorkbookCanBeOnlyLookedAt() {
        const QTemporaryDir home;
        makeClass(home.path());
        Pupil teacher(home.path());
        teacher.take(secondLesson);
        teacher.click("hint");
        teacher.onQuestion("onlyLook");
        teacher.editors().open(home.filePath("Ann Lee.workbook"));
        QTRY_COMPARE_WITH_TIMEOUT(teacher.find<QTableView>("overview").model()->rowCount(), 1, 60'000);
        QCOMPARE(teacher.welcomeList().filter("✓"), QStringList());
    }
};

std::unique_ptr<QObject> overviewTests() {
    return std::make_unique<OverviewTest>();
}

} // namespace tenprint::tests

#include "overview_test.moc"
