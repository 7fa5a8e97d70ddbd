#include "app/ide/assignment/copy_folders.h"

#include "app/ide/workbench/file_dialogs.h"
#include "core/files/places.h"

#include <QCoreApplication>
#include <QDir>
#include <QMessageBox>
#include <QPushButton>
#include <QScopeGuard>
#include <QSettings>

namespace tenprint::ide {

using classroom::Copy;

namespace {

class CopyFolders {
    Q_DECLARE_TR_FUNCTIONS(CopyFolders)

public:
    explicit CopyFolders(Copy copy) : copy_(copy) {}

    /// Its name, or nothing.
    QString otherKindIn(const QString& folder) const {
        for (const QFileInfo& file : QDir(folder).entryInfoList({"*.lesson", "*.assignment"}, QDir::Files)) {
            if (classroom::copyAt(file.filePath()).value_or(copy_) != copy_) {
                return file.fileName();
            }
        }
        return {};
    }

    /// It may have to be made.
    QString safeFolder(const QFileInfo& suggestion) const {
        for (const QString& folder :
             {suggestion.isAbsolute() ? suggestion.path() : QString(), QSettings().value(key()).toString(),
              startingFolder(), files::documentsFolder()}) {
            if (QFileInfo(folder).isWritable() && otherKindIn(folder).isEmpty()) {
                return folder;
            }
        }
        return QDir(files::documentsFolder())
            .filePath(copy_ == Copy::Teachers ? tr("Teacher's copies") : tr("For students"));
    }

    /// Ignore, Retry or Cancel.
    int askAbout(QWidget& parent, const QString& other) const {
        const QString words =
            copy_ == Copy::Teachers
                ? tr("That folder has a file for students, %1. If they can open the folder, they can read your "
                     "solution and the hidden cases there.")
                : tr("That folder has a teacher's copy, %1. If you give students the folder, they can read its "
                     "solution and its hidden cases.");
        QMessageBox box(QMessageBox::Warning, "Tenprint", words.arg(other),
                        QMessageBox::Retry | QMessageBox::Ignore | QMessageBox::Cancel, &parent);
        box.setTextFormat(Qt::PlainText);
        box.button(QMessageBox::Retry)->setText(tr("Choose Another Folder"));
        box.button(QMessageBox::Ignore)->setText(tr("Save There Anyway"));
        box.setDefaultButton(QMessageBox::Retry);
        return box.exec();
    }

    void remember(const QString& folder) const { QSettings().setValue(key(), folder); }

private:
    QString key() const { return copy_ == Copy::Teachers ? "classroom/teachersFolder" : "classroom/studentsFolder"; }

    Copy copy_;
};

} // namespace

QString askWhereToPut(QWidget& parent, Copy copy, const QString& suggestion,
                      const std::function<QString(const QString& path)>& choose) {
    const CopyFolders folders(copy);
    const QDir start(folders.safeFolder(QFileInfo(suggestion)));
    const bool isMade = !start.exists() && start.mkpath(".");
    QFileInfo chosen(suggestion);
    const auto tidyUp = qScopeGuard([&] {
        if (isMade && chosen.dir() != start) {
            QDir().rmdir(start.path());
        }
    });
    int answer = QMessageBox::Retry;
    while (answer == QMessageBox::Retry) {
        chosen = QFileInfo(choose(start.filePath(chosen.fileName())));
        if (chosen.filePath().isEmpty()) {
            return {};
        }
        const QString other = folders.otherKindIn(chosen.path());
        answer = other.isEmpty() ? QMessageBox::Ignore : folders.askAbout(parent, other);
    }
    if (answer != QMessageBox::Ignore) {
        return {};
    }
    folders.remember(chosen.path());
    return chosen.filePath();
}

} // namespace tenprint::ide
