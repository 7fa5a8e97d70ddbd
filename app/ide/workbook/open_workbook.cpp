#include "app/ide/workbook/open_workbook.h"

#include "app/ide/workbench/file_dialogs.h"
#include "app/ide/workbench/message_bar.h"
#include "core/files/user_error.h"

#include <QDateTime>
#include <QDir>
#include <QScopeGuard>

namespace tenprint::ide {

OpenWorkbook::OpenWorkbook(Keeper& keeper, MessageBar& failures, MessageBar& news, workbook::Binder binder)
    : Work(keeper, kind, failures, Saving::ByItself), binder_(std::move(binder)), news_(news) {
    retry_.setInterval(std::chrono::seconds(15));
    connect(&retry_, &QTimer::timeout, this, &OpenWorkbook::refresh);
    load(binder_.path());
    followOwnFile();
}

OpenWorkbook::~OpenWorkbook() {
    try {
        // A stick may have been plugged in just before quitting.
        binder_.gather();
        if (binder_.isAhead()) {
            binder_.save();
        }
    } catch (const UserError&) { // NOLINT(bugprone-empty-catch): the user was asked about anything unsaved.
    }
}

void OpenWorkbook::change(const std::function<void(workbook::Workbook&)>& edit) {
    edit(binder_.book());
    setChanged();
}

void OpenWorkbook::refresh() {
    readFile();
    followOwnFile();
}

void OpenWorkbook::takeIn(const QString& file) {
    news_.hide();
    toldTrouble_.clear();
    useFiles([&] { binder_.takeIn(file); });
    setFile(binder_.path());
    if (news_.isHidden()) {
        news_.showMessage(tr("Your lessons and assignments are now both on this computer and in %1. Other programs "
                             "travel only as files of their own.")
                              .arg(QDir::toNativeSeparators(file)));
    }
}

void OpenWorkbook::rename(const QString& student) {
    useFiles([&] { binder_.rename(student, QDateTime::currentMSecsSinceEpoch()); });
    setFile(binder_.path());
}

void OpenWorkbook::saveCopy() {
    const QString file = askWhereToSave(*news_.window(), tr("Save a Copy"), suggestedName(), fileTypes());
    if (!file.isEmpty()) {
        saveTo(file);
        news_.showMessage(tr("Open %1 on another computer to go on there. Tenprint keeps that copy up to date "
                             "whenever it can reach it.")
                              .arg(QDir::toNativeSeparators(file)));
    }
}

void OpenWorkbook::readFile() {
    useFiles([this] { binder_.gather(); });
    if (binder_.isAhead()) {
        setChanged();
    }
}

void OpenWorkbook::writeTo(const QString& file) {
    useFiles([&] { file == path() ? binder_.save() : binder_.copyTo(file); });
}

void OpenWorkbook::useFiles(const std::function<void()>& use) {
    const workbook::Workbook before = book();
    // Even if saving fails, the tabs must show what was merged in, or the next key would write over it.
    const auto announce = qScopeGuard([&] {
        if (book() != before) {
            Q_EMIT merged();
        }
    });
    use();
    showNews();
}

/// Save As only makes a copy, and another window may have renamed the file.
void OpenWorkbook::followOwnFile() {
    if (path() != binder_.path()) {
        setFile(binder_.path());
        setChanged(binder_.isAhead());
    }
}

void OpenWorkbook::showNews() {
    QStringList news = binder_.takeNews();
    const QString trouble = binder_.trouble();
    const bool hasChanged = std::exchange(toldTrouble_, trouble) != trouble;
    if (hasChanged && !trouble.isEmpty()) {
        retry_.start();
        news << tr("Your work is kept on this computer, but a file of your workbook is not up to date. Tenprint keeps "
                   "trying.")
             << trouble;
        news_.showMessage(news.join('\n'),
                          {{"copyWorkbookNow", tr("Save a Copy…"), [this] { saveAs(); }}, {"dismiss", tr("OK"), {}}});
    } else if (!news.isEmpty()) {
        news_.showMessage(news.join('\n'));
    } else if (hasChanged) {
        news_.hide();
    }
    if (trouble.isEmpty()) {
        retry_.stop();
    }
}

} // namespace tenprint::ide
