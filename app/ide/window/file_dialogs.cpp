#include "app/ide/window/file_dialogs.h"

#include "app/ide/editor/preferences.h"
#include "app/ide/editor/saving.h"

#include <QFileDialog>
#include <QSettings>

namespace tenprint::ide {

namespace {

QString filterFor(const QString& kind, const QStringList& extensions) {
    return kind + " (*." + extensions.join(" *.") + ')';
}

QString remembered(const QString& path) {
    if (!path.isEmpty()) {
        QSettings().setValue(preference::lastFolder, QFileInfo(path).path());
    }
    return path;
}

} // namespace

QString askWhereToSave(QWidget& parent, const QString& title, const QString& suggestion, const QString& kind) {
    const QString extension = QFileInfo(suggestion).suffix();
    QFileDialog dialog(&parent, title, QDir(startingFolder()).filePath(suggestion), filterFor(kind, {extension}));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(extension);
    return remembered(dialog.exec() == QDialog::Accepted ? dialog.selectedFiles().value(0) : QString());
}

QString askWhatToOpen(QWidget& parent, const QString& title, const QString& kind, const QStringList& extensions) {
    return remembered(QFileDialog::getOpenFileName(&parent, title, startingFolder(), filterFor(kind, extensions)));
}

QStringList askWhichToOpen(QWidget& parent, const QString& title, const QString& kind, const QStringList& extensions) {
    QStringList paths = QFileDialog::getOpenFileNames(&parent, title, startingFolder(), filterFor(kind, extensions));
    remembered(paths.value(0));
    return paths;
}

QString askForFolder(QWidget& parent, const QString& title) {
    return remembered(QFileDialog::getExistingDirectory(&parent, title, startingFolder()));
}

} // namespace tenprint::ide
