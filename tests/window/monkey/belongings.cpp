#include "tests/window/monkey/belongings.h"

#include "core/disk/disk_files.h"
#include "core/files/file_io.h"
#include "tests/support/paths.h"

#include <QDirIterator>
#include <QFileDialog>
#include <QImage>
#include <QRegularExpression>

namespace tenprint::tests {

Belongings::Belongings() {
    const QString data = "tests/data/";
    for (const QString& file :
         {data + "classroom/version-2-questions.lesson", data + "classroom/version-2.assignment",
          data + "classroom/marks/moodle-folders/task.assignment", data + "moments/version-2.moment",
          data + "classroom/marks/moodle-folders/work/Student Cc_103_assignsubmission_file/homework.zip",
          data + "workbook/version-1-with-task.handin", data + "workbook/version-1.workbook",
          QString("resources/examples/island.level"), QString("resources/examples/wall-follower.maze")}) {
        copy(file);
    }
    for (const char* work : {"classroom/marks/moodle-folders/work", "classroom/marks/canvas-with-modules/work",
                             "classroom/marks/the-answer-as-a-number/work", "workbook"}) {
        copy(data + work, "class");
    }
    copy(data + "classroom/version-2-questions.lesson", "course");
    copy("resources/lessons/basic-02-chance.lesson", "course");
    files::writeBytes(folder_.filePath("list.csv"), "Name\nStudent Aa\nStudent Bb\nStudent Zz\n");
    files::writeBytes(folder_.filePath("empty.d64"), disk::imageToBytes(disk::formatted("MONKEY")));
    QImage picture(8, 8, QImage::Format_RGB32);
    picture.fill(Qt::blue);
    picture.save(folder_.filePath("blue.png"));
}

void Belongings::copy(const QString& source, const QString& folder) const {
    const QFileInfo from(sourcePath(source));
    const QDir top = from.isDir() ? QDir(from.filePath()) : from.dir();
    QStringList paths{from.filePath()};
    for (QDirIterator below(from.filePath(), QDir::Files, QDirIterator::Subdirectories); below.hasNext();) {
        paths << below.next();
    }
    for (const QString& path : paths.mid(from.isDir() ? 1 : 0)) {
        const QFileInfo to(folder_.filePath(folder + '/' + top.relativeFilePath(path)));
        QDir().mkpath(to.path());
        files::writeBytes(to.filePath(), files::readBytes(path, 1 << 20));
    }
}

QStringList Belongings::choicesFor(const QFileDialog& dialog) const {
    const QDir folder(folder_.path());
    QStringList names{"class", "course"};
    if (dialog.acceptMode() == QFileDialog::AcceptSave) {
        names = QStringList{"saved", "class/saved", "Lesson 1.2", "new " + QString::number(folder.count())};
    } else if (dialog.fileMode() != QFileDialog::Directory) {
        static const QRegularExpression parting("[ ()]");
        names = folder.entryList(dialog.selectedNameFilter().split(parting).filter("*."), QDir::Files, QDir::Name);
    }
    for (QString& name : names) {
        name = folder.filePath(name);
    }
    return names;
}

} // namespace tenprint::tests
