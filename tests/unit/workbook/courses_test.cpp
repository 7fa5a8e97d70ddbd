#include "core/files/file_io.h"
#include "core/files/school_defaults.h"
#include "core/workbook/courses.h"

#include <QDir>
#include <QTemporaryDir>

#include <gtest/gtest.h>

namespace tenprint::workbook {

namespace {

class Courses : public testing::Test {
protected:
    void SetUp() override { qputenv("TENPRINT_DEFAULTS", path("defaults.ini").toLocal8Bit()); }
    void TearDown() override { qunsetenv("TENPRINT_DEFAULTS"); }

    QString path(const QString& name) const { return scratch_.filePath(name); }
    void setDefaults(const QByteArray& lines) const { files::writeBytes(path("defaults.ini"), lines); }

    void addFiles(const QString& folder, const QStringList& names) const {
        ASSERT_TRUE(QDir().mkpath(path(folder)));
        for (const QString& name : names) {
            files::writeBytes(path(folder + '/' + name), "tenprint: 2\n");
        }
    }

private:
    QTemporaryDir scratch_;
};

} // namespace

TEST_F(Courses, AFolderIsACourseInTheOrderOfItsNames) {
    addFiles("Year 7", {"10 End.lesson", "2 loops.lesson", "2 loops.de.lesson", "1 Start.lesson", "._1 Start.lesson",
                        "1 Start (teacher).assignment"});
    setDefaults("courses = Year 7, maze\nexamples = no");
    const std::vector<Course> courses = offeredCourses();
    ASSERT_EQ(courses.size(), 2);
    EXPECT_EQ(courses[0].title, "Year 7");
    EXPECT_EQ(courses[0].lessons, (QStringList{path("Year 7/1 Start.lesson"), path("Year 7/2 loops.lesson"),
                                               path("Year 7/10 End.lesson")}));
    EXPECT_FALSE(files::schoolDefaults().offersExamples);

    const std::optional<PlaceInCourse> last = placeInCourse(path("Year 7/10 End.lesson"));
    ASSERT_TRUE(last);
    EXPECT_EQ(last->number, 3);
    EXPECT_EQ(last->previous, path("Year 7/2 loops.lesson"));
    EXPECT_EQ(last->next, courses[1].lessons.front());
}

TEST_F(Courses, StudentsAssignmentsArePartsOfACourseButNoTeachersCopy) {
    addFiles("Year 7", {"1 Counting.assignment", "2 Loops.lesson", "Test.assignment", "Test.de.assignment"});
    files::writeBytes(path("Year 7/3 Key.assignment"), "tenprint: 2\n=== solution ===\n10 PRINT 1\n");
    files::writeBytes(path("Year 7/4 Key.assignment"), "tenprint: 2\n=== case ===\nhidden: yes\n");
    EXPECT_EQ(placeInCourse(path("Year 7/1 Counting.assignment")).value_or(PlaceInCourse()).count, 2);
    setDefaults("courses = Year 7");
    EXPECT_EQ(offeredCourses().at(0).lessons,
              (QStringList{path("Year 7/1 Counting.assignment"), path("Year 7/2 Loops.lesson"),
                           path("Year 7/Test.assignment")}));
}

TEST_F(Courses, AFolderThatIsNotThereIsNamed) {
    setDefaults("courses = Yaer 7, basic");
    EXPECT_EQ(missingCourses(), QStringList("Yaer 7"));
    EXPECT_EQ(offeredCourses().size(), 1);
}

TEST_F(Courses, AFolderOnAStickNeedsNoAdministrator) {
    addFiles("stick", {"a.lesson", "test.assignment"});
    EXPECT_FALSE(placeInCourse(path("stick/a.lesson")));
    addFiles("stick", {"b.lesson"});
    const std::optional<PlaceInCourse> first = placeInCourse(path("stick/a.lesson"));
    ASSERT_TRUE(first);
    EXPECT_EQ(first->course, "stick");
    EXPECT_EQ(first->next, path("stick/b.lesson"));
    EXPECT_EQ(placeInCourse(path("stick/b.lesson"))->next, "");
    EXPECT_FALSE(placeInCourse(path("stick/test.assignment")));
}

} // namespace tenprint::workbook
