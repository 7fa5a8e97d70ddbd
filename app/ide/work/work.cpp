#include "app/ide/work/work.h"

#include "app/ide/work/keeper.h"
#include "app/ide/workbench/file_dialogs.h"
#include "app/ide/workbench/message_bar.h"
#include "core/files/file_io.h"
#include "core/files/user_error.h"

#include <QApplication>
#include <QCryptographicHash>
#include <QFileInfo>
#include <QLockFile>
#include <QMessageBox>
#include <QPushButton>

namespace tenprint::ide {
namespace {

/// Empty if there is no such file.
QByteArray fingerprintOf(const QString& path) {
    if (!QFileInfo(path).isFile()) {
        return {};
    }
    QFile file(path);
    QCryptographicHash hash(QCryptographicHash::Sha256);
    return file.open(QIODevice::ReadOnly) && hash.addData(&file) ? hash.result().toHex() : "unreadable";
}

QWidget& dialogParent(const Work& work) {
    QWidget* modal = QApplication::activeModalWidget();
    return modal != nullptr ? *modal : *work.notices().window();
}

/// Cancel is always offered. The first answer is the default, unless there are `lines` that must be read first.
QMessageBox::StandardButton ask(const Work& work, const QString& text,
                                const QList<std::pair<QMessageBox::StandardButton, QString>>& answers,
                                QStringList lines = {}) {
    QMessageBox box(QMessageBox::Warning, Work::tr("Save"), text, QMessageBox::Cancel, &dialogParent(work));
    box.setTextFormat(Qt::PlainText);
    for (const auto& [answer, label] : answers) {
        box.addButton(answer)->setText(label);
    }
    box.setDefaultButton(lines.isEmpty() ? answers.front().first : QMessageBox::Cancel);
    constexpr int mostLines = 12;
    if (lines.size() > mostLines) {
        box.setDetailedText(lines.join('\n'));
        lines =
            lines.first(mostLines) << Work::tr("…and %n more.", nullptr, static_cast<int>(lines.size() - mostLines));
    }
    if (!lines.isEmpty()) {
        box.setText(text + "\n\n" + lines.join('\n'));
    }
    return static_cast<QMessageBox::StandardButton>(box.exec());
}

} // namespace

Work::Work(Keeper& keeper, QString kind, MessageBar& notices, Saving saving)
    : keeper_(&keeper), kind_(std::move(kind)), notices_(notices), saving_(saving) {
    keeper.works_.append(this);
}

Work::~Work() {
    if (keeper_) {
        keeper_->works_.removeOne(this);
        keeper_->watchFiles();
        keeper_->keepSoon();
    }
}

QString Work::fileName() const {
    return QFileInfo(tie_.path.isEmpty() ? suggestedName() : tie_.path).fileName();
}

bool Work::isUnsaved() const {
    return hasOwnChanges() || tie_.lastSeen != tie_.fingerprint;
}

void Work::setChanged(bool changed) {
    tie_.isEdited = changed;
    noteState();
}

void Work::setUnsaved() {
    tie_.isOnlyHere = true;
    noteState();
}

void Work::setFile(const QString& path) {
    tie(path, fingerprintOf(path));
    noteState();
}

void Work::load(const QString& path) {
    const Tie before = tie_;
    // The fingerprint comes first, so that a change during the reading is noticed later.
    tie(path, fingerprintOf(path));
    try {
        readFile();
    } catch (const UserError&) {
        tie_ = before;
        throw;
    }
    noteState();
}

void Work::tie(const QString& path, const QByteArray& fingerprint) {
    tie_ = {path.isEmpty() ? path : QFileInfo(path).absoluteFilePath(), fingerprint, fingerprint};
    if (keeper_) {
        keeper_->watchFiles();
    }
}

void Work::noteState() {
    if (keeper_) {
        keeper_->noteChange(*this);
    }
    showSaveState();
}

void Work::lookAtFile() {
    const QByteArray found = fingerprintOf(tie_.path);
    if (std::exchange(tie_.lastSeen, found) == found) {
        return;
    }
    if (savesItself()) {
        saveQuietly();
    } else if (found == tie_.fingerprint) {
        notices_.hide();
    } else if (found.isEmpty()) {
        notices_.showMessage(tr("%1 was deleted or moved. Save it to keep what is here.").arg(fileName()));
    } else if (QFileInfo(tie_.path).size() == 0) {
        // A program that failed to save leaves this, and the window may then hold the only copy.
        notices_.showMessage(
            tr("Another window or program has emptied %1. Save it to keep what is here.").arg(fileName()));
    } else if (hasOwnChanges()) {
        notices_.showMessage(
            tr("%1 was changed in another window or program, and you have changes of your own here.").arg(fileName()),
            {{"loadTheirs", tr("Load the Other Version"), [this] { reload(); }}, {"keepMine", tr("Keep Mine"), {}}});
    } else {
        reload();
    }
    if (keeper_) {
        keeper_->watchFiles();
    }
    noteState();
}

void Work::reload() {
    try {
        load(tie_.path);
    } catch (const UserError& error) {
        notices_.showMessage(error.message());
    }
}

bool Work::save() {
    return tie_.path.isEmpty() ? saveAs() : saveCarefully(QString(tie_.path));
}

bool Work::saveAs() {
    const QString suggestion = path().isEmpty() || QFileInfo(path()).isDir() ? suggestedName() : path();
    const QString chosen = askWhereToKeep(dialogParent(*this), suggestion);
    return !chosen.isEmpty() && saveCarefully(chosen);
}

QString Work::askWhereToKeep(QWidget& parent, const QString& suggestion) {
    return askWhereToSave(parent, tr("Save As"), suggestion, fileTypes());
}

void Work::saveTo(const QString& path) {
    if (savesItself() && path == tie_.path) {
        mergeAndSave();
        return;
    }
    writeTo(path);
    notices_.hide();
    setFile(path);
    afterSaving();
}

/// Throws UserError. A file that cannot be read is never replaced.
void Work::mergeAndSave() {
    // Keeps another window from saving between the reading and the writing. A stale one is no reason not to save.
    QLockFile lock(tie_.path + ".lock");
    lock.setStaleLockTime(std::chrono::seconds(5));
    lock.tryLock(std::chrono::milliseconds(500));
    if (QFileInfo(tie_.path).size() == 0) {
        tie_.isOnlyHere = true;
    } else if (fingerprintOf(tie_.path) != tie_.fingerprint) {
        const bool hadChanges = hasOwnChanges();
        load(tie_.path);
        tie_.isOnlyHere = hadChanges;
    }
    if (hasOwnChanges()) {
        writeTo(tie_.path);
        setFile(tie_.path);
        afterSaving();
    }
    tie_.lastSeen = tie_.fingerprint;
    if (!std::exchange(lastFailure_, {}).isEmpty()) {
        notices_.hide();
    }
}

void Work::saveQuietly() {
    try {
        mergeAndSave();
    } catch (const UserError& error) {
        if (std::exchange(lastFailure_, error.message()) != error.message()) {
            notices_.showMessage(
                tr("Your latest work is not saved yet. Tenprint keeps trying. %1").arg(error.message()),
                {{"saveElsewhere", tr("Save As…"), [this] { saveAs(); }}, {"dismiss", tr("OK"), {}}});
        }
        noteState();
    }
}

bool Work::saveCarefully(const QString& path) {
    const std::pair elsewhere(QMessageBox::Save, tr("Save As…"));
    const QByteArray found =
        !savesItself() && QFileInfo(path) == QFileInfo(tie_.path) ? fingerprintOf(path) : QByteArray();
    if (!found.isEmpty()) {
        const QString loss =
            found == tie_.fingerprint
                ? lossBySaving()
                : tr("%1 was changed in another window or program. If you replace it, those changes are lost.")
                      .arg(fileName());
        const auto answer =
            loss.isEmpty() ? QMessageBox::Yes : ask(*this, loss, {elsewhere, {QMessageBox::Yes, tr("Replace")}});
        if (answer != QMessageBox::Yes) {
            return answer == QMessageBox::Save && saveAs();
        }
    }
    QString failure;
    try {
        saveTo(path);
        return true;
    } catch (const UserError& error) {
        failure = error.message();
    }
    const QString advice = tr("Nothing is lost: your work is still here.");
    return ask(*this, failure + "\n\n" + advice, {elsewhere}) == QMessageBox::Save && saveAs();
}

bool Work::mayClose() {
    // Qt closes the other windows after the main one, which has asked about them.
    if (keeper_ && keeper_->hasQuit()) {
        return true;
    }
    if (savesItself() && isUnsaved()) {
        saveQuietly();
    }
    if (!isUnsaved()) {
        return true;
    }
    bringToFront();
    const auto answer =
        ask(*this, tr("Do you want to save your changes to %1?").arg(fileName()),
            {{QMessageBox::Save, tr("Save")}, {QMessageBox::Discard, tr("Don't Save")}}, listOfChanges());
    // A notice after saving tells of something that was left out, and must not close unread.
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save() && notices_.isHidden());
}

QJsonObject Work::safetyCopy() const {
    return {{"text", QString::fromUtf8(toBytes(fileName()))}};
}

void Work::writeTo(const QString& path) {
    files::writeBytes(path, toBytes(path));
}

void Work::bringToFront() {
    QWidget* window = notices_.window();
    window->setWindowState(window->windowState() & ~Qt::WindowMinimized);
    window->raise();
    window->activateWindow();
}

} // namespace tenprint::ide
