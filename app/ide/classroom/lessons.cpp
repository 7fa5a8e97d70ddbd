#include "app/ide/classroom/lessons.h"

#include "core/classroom/assignment_file.h"
#include "core/language/translations.h"

#include <QDir>
#include <QRegularExpression>
#include <QSettings>
#include <QStandardPaths>

namespace tenprint::ide {

namespace {

const auto passedKey = "lessons/passed";

/// Without the number in front, so that progress outlasts a change of the lessons' order.
QString progressName(const QString& path) {
    return path.startsWith(':') ? QFileInfo(path).completeBaseName().remove(QRegularExpression("\\d+-")) : path;
}

} // namespace

QStringList lessonPaths() {
    static const QRegularExpression translation(R"(\.[a-z]{2}\.lesson$)");
    QStringList paths;
    for (const QString& folder :
         QStringList{":/lessons"} + QStandardPaths::locateAll(QStandardPaths::GenericDataLocation, "tenprint/lessons",
                                                              QStandardPaths::LocateDirectory)) {
        for (const QFileInfo& file : QDir(folder).entryInfoList({"*.lesson"}, QDir::Files, QDir::Name)) {
            const QString original = file.filePath().replace(translation, ".lesson");
            if (original == file.filePath() || !QFileInfo::exists(original)) {
                paths << file.filePath();
            }
        }
    }
    return paths;
}

classroom::Assignment readLesson(const QString& path) {
    const QFileInfo file(path);
    const QString translation =
        file.dir().filePath(file.completeBaseName() + '.' + Translations::language() + '.' + file.suffix());
    const classroom::Assignment lesson = classroom::readAssignment(path);
    return QFileInfo::exists(translation) ? classroom::translated(lesson, classroom::readAssignmentText(translation))
                                          : lesson;
}

bool hasPassed(const QString& path) {
    return QSettings().value(passedKey).toStringList().contains(progressName(path));
}

void rememberPassed(const QString& path) {
    if (!hasPassed(path)) {
        QSettings settings;
        settings.setValue(passedKey, settings.value(passedKey).toStringList() << progressName(path));
    }
}

} // namespace tenprint::ide
