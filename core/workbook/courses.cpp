#include "core/workbook/courses.h"

#include "core/classroom/copies.h"
#include "core/files/school_defaults.h"
#include "core/files/user_error.h"
#include "core/language/catalog.h"

#include <QCollator>
#include <QCoreApplication>
#include <QDir>
#include <QSettings>
#include <QStandardPaths>

#include <algorithm>

namespace tenprint::workbook {

namespace {

struct CourseText {
    Q_DECLARE_TR_FUNCTIONS(Lessons)
};

constexpr QStringView teachersCourses = u"teacher";
constexpr QStringView addedCoursesKey = u"courses/added";
constexpr QStringView hidesExamplesKey = u"courses/hidesExamples";

/// As a file manager shows them: 2 comes before 10.
QFileInfoList inTeachersOrder(QFileInfoList entries) {
    QCollator order{QLocale(QLocale::English)};
    order.setNumericMode(true);
    std::ranges::stable_sort(entries, order, [](const QFileInfo& entry) {
        return (entry.isDir() ? entry.fileName() : entry.completeBaseName()).toCaseFolded();
    });
    return entries;
}

QStringList lessonsIn(const QString& folder, const QStringList& patterns = {"*.lesson", "*.assignment"}) {
    QFileInfoList files = QDir(folder).entryInfoList(patterns, QDir::Files, QDir::Name);
    files.removeIf([](const QFileInfo& file) {
        // macOS leaves a `._NAME` beside each file on a stick or a share, and Windows does not hide those.
        return file.fileName().startsWith('.') || classroom::isTranslation(file.filePath()) ||
               (file.suffix().toLower() == "assignment" &&
                classroom::copyAt(file.filePath()) != classroom::Copy::Students);
    });
    QStringList paths;
    std::ranges::transform(inTeachersOrder(files), std::back_inserter(paths), &QFileInfo::filePath);
    return paths;
}

Course builtInCourse(const QString& id, const QString& title, const QString& shortTitle) {
    return {id, title, lessonsIn(":/lessons", {id + "-*.lesson"}), shortTitle};
}

/// The lessons that lie loose in the folders for lessons, and then a course for each folder within those.
std::vector<Course> installedCourses() {
    std::vector<Course> courses{{teachersCourses.toString(), CourseText::tr("From your teacher")}};
    for (const QString& folder : QStandardPaths::locateAll(QStandardPaths::GenericDataLocation, "tenprint/lessons",
                                                           QStandardPaths::LocateDirectory)) {
        courses.front().lessons << lessonsIn(folder);
        for (const QFileInfo& inner : inTeachersOrder(QDir(folder).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot))) {
            courses.push_back({inner.fileName(), inner.fileName(), lessonsIn(inner.filePath())});
        }
    }
    return courses;
}

void addIfNew(std::vector<Course>& courses, const std::vector<Course>& more) {
    for (const Course& course : more) {
        if (!course.lessons.isEmpty() && std::ranges::count(courses, course.lessons, &Course::lessons) == 0) {
            courses.push_back(course);
        }
    }
}

struct Offer {
    std::vector<Course> known;
    std::vector<Course> chosen;
    QStringList missing;
};

Offer readOffer() {
    const files::SchoolDefaults defaults = files::schoolDefaults();
    const std::vector<Course> installed = installedCourses();
    Offer offer{builtInCourses()};
    addIfNew(offer.known, installed);
    for (const QString& name : defaults.courses) {
        if (name.compare(teachersCourses, Qt::CaseInsensitive) == 0) {
            addIfNew(offer.chosen, installed);
            continue;
        }
        std::vector<Course> named;
        std::ranges::copy_if(offer.known, std::back_inserter(named), [&name](const Course& course) {
            return course.id.compare(name, Qt::CaseInsensitive) == 0;
        });
        if (named.empty()) {
            const QString folder = QDir::cleanPath(QDir(defaults.folder).absoluteFilePath(name));
            named.push_back({folder, QDir(folder).dirName(), lessonsIn(folder)});
        }
        if (named.front().lessons.isEmpty()) {
            offer.missing << QDir::toNativeSeparators(name);
        }
        addIfNew(offer.chosen, named);
    }
    std::vector<Course> added;
    for (const QString& folder : addedCourses()) {
        const Course course{folder, QDir(folder).isRoot() ? QDir::toNativeSeparators(folder) : QDir(folder).dirName(),
                            lessonsIn(folder)};
        if (course.lessons.isEmpty()) {
            offer.missing << QDir::toNativeSeparators(folder);
        }
        addIfNew(added, {course});
    }
    // A misspelled name must not leave a class without lessons.
    addIfNew(added, offer.chosen.empty() ? offer.known : offer.chosen);
    offer.chosen = added;
    return offer;
}

} // namespace

std::vector<Course> builtInCourses() {
    std::vector<Course> courses;
    for (const Language* language : languages()) {
        courses.push_back(builtInCourse(language->id(), language->facts().title, language->name()));
    }
    courses.push_back(builtInCourse("bugs", CourseText::tr("Finding bugs"), CourseText::tr("Bugs")));
    courses.push_back(builtInCourse("book", CourseText::tr("Variations on 10 PRINT"), CourseText::tr("Variation")));
    std::erase_if(courses, [](const Course& course) { return course.lessons.isEmpty(); });
    return courses;
}

std::vector<Course> allCourses() {
    Offer offer = readOffer();
    addIfNew(offer.known, offer.chosen);
    return offer.known;
}

std::vector<Course> offeredCourses() {
    return readOffer().chosen;
}

QStringList missingCourses() {
    return readOffer().missing;
}

QStringList addedCourses() {
    return QSettings().value(addedCoursesKey.toString()).toStringList();
}

void putCourseFirst(const QString& folder) {
    const QString path = QDir(folder).absolutePath();
    if (lessonsIn(path).isEmpty()) {
        throw UserError(CourseText::tr("A course is a folder of files from Save for Students, and %1 has none.")
                            .arg(QDir::toNativeSeparators(path)));
    }
    removeAddedCourse(path);
    QSettings().setValue(addedCoursesKey.toString(), QStringList(QStringList(path) + addedCourses()));
}

void removeAddedCourse(const QString& folder) {
    QStringList folders = addedCourses();
    folders.removeAll(folder);
    QSettings().setValue(addedCoursesKey.toString(), folders);
}

bool hidesExamples() {
    return QSettings().value(hidesExamplesKey.toString()).toBool();
}

void setHidesExamples(bool hides) {
    QSettings().setValue(hidesExamplesKey.toString(), hides);
}

std::optional<PlaceInCourse> placeInCourse(const QString& path) {
    if (path.isEmpty()) {
        return std::nullopt;
    }
    const QFileInfo file(path);
    const auto isIt = [&file](const QString& other) {
        return other.endsWith(file.fileName(), Qt::CaseInsensitive) && QFileInfo(other) == file;
    };
    std::vector<Course> courses = offeredCourses();
    const auto hasIt = [&isIt](const Course& course) { return std::ranges::any_of(course.lessons, isIt); };
    if (std::ranges::none_of(courses, hasIt) && !path.startsWith(':')) {
        // Assignments that only happen to share a folder, such as that of the downloads, are no course.
        courses = {{file.absolutePath(), file.absoluteDir().dirName(),
                    lessonsIn(file.absolutePath(), {"*.lesson", "[0-9]*.assignment"})}};
        if (courses.front().lessons.size() < 2) {
            return std::nullopt;
        }
    }
    for (auto course = courses.begin(); course != courses.end(); ++course) {
        const QStringList& lessons = course->lessons;
        const qsizetype index = std::ranges::find_if(lessons, isIt) - lessons.begin();
        if (index < lessons.size()) {
            const QString afterCourse = course + 1 == courses.end() ? QString() : (course + 1)->lessons.front();
            return PlaceInCourse{course->title, static_cast<int>(index + 1), static_cast<int>(lessons.size()),
                                 lessons.value(index - 1), lessons.value(index + 1, afterCourse)};
        }
    }
    return std::nullopt;
}

} // namespace tenprint::workbook
