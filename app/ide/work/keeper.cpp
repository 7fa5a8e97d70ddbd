#include "app/ide/work/keeper.h"

#include "app/ide/work/work.h"
#include "app/ide/workbench/message_bar.h"
#include "core/files/user_error.h"

#include <QBoxLayout>
#include <QDir>
#include <QGuiApplication>
#include <QMessageBox>

#include <algorithm>

namespace tenprint::ide {

namespace {

void offerRecovery(MessageBar& bar, const QString& names, const std::function<void()>& restore,
                   const std::function<void()>& discard) {
    const auto offerAgain = [&bar, names, restore, discard] { offerRecovery(bar, names, restore, discard); };
    // Cancel comes where Throw It Away was, so that a second click destroys nothing.
    const auto confirm = [&bar, names, discard, offerAgain] {
        bar.showMessage(
            Keeper::tr("This is the only copy of your unsaved work in %1. Throw it away for good?").arg(names),
            {{"confirmDiscard", Keeper::tr("Throw It Away"), discard},
             {"cancelDiscard", Keeper::tr("Cancel"), offerAgain}});
    };
    bar.showMessage(
        Keeper::tr("Tenprint ended before this work was saved: %1").arg(names),
        {{"recover", Keeper::tr("Bring It Back"), restore}, {"discardRecovery", Keeper::tr("Throw It Away"), confirm}});
}

} // namespace

Keeper::Keeper() : rows_(new QVBoxLayout(this)), offer_(addBar("recoveryOffer")), warning_(addBar("recoveryWarning")) {
    rows_->setContentsMargins({});
    rows_->setSpacing(0);
    delay_.setSingleShot(true);
    connect(&delay_, &QTimer::timeout, this, &Keeper::keep);
    connect(&copies_, &SafetyCopies::failed, this, &Keeper::warnOfFailure);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, this, [this](const QString& path) {
        // Some programs save by emptying or removing the file and then writing it.
        QTimer::singleShot(200, this, [this, path] { lookAtFiles(path); });
    });
    // The watcher hears nothing of a file that comes back, or of what another computer does on a shared drive.
    connect(qGuiApp, &QGuiApplication::applicationStateChanged, this, [this](Qt::ApplicationState state) {
        if (state == Qt::ApplicationActive) {
            QTimer::singleShot(200, this, [this] { lookAtFiles(); });
        }
    });
    // Logging out need not close the window first, and leaves no time for a question.
    const auto keepAtOnce = [this] {
        isSessionEnding_ = true;
        copies_.finish();
        keep();
        copies_.finish();
    };
    connect(qGuiApp, &QGuiApplication::commitDataRequest, this, keepAtOnce);
    connect(qGuiApp, &QGuiApplication::aboutToQuit, this, keepAtOnce);
    offerLeftovers();
}

Keeper::~Keeper() {
    if (!isSessionEnding_) {
        copies_.write({});
    }
}

MessageBar& Keeper::addBar(const QString& name) {
    auto* bar = new MessageBar(name);
    rows_->addWidget(bar);
    return *bar;
}

bool Keeper::mayQuit() {
    for (const auto& quitQuestion : quitQuestions_) {
        const QString question = quitQuestion();
        if (!question.isEmpty() &&
            QMessageBox::question(window(), "Tenprint", question, QMessageBox::Yes | QMessageBox::No,
                                  QMessageBox::No) != QMessageBox::Yes) {
            return false;
        }
    }
    for (Work* work : std::as_const(works_)) {
        work->wasAsked_ = false;
    }
    // Saving one can open, close or change others.
    const auto needsAsking = [](const Work* work) { return !work->wasAsked_ && work->isUnsaved(); };
    for (auto next = std::ranges::find_if(works_, needsAsking); next != works_.end();
         next = std::ranges::find_if(works_, needsAsking)) {
        (*next)->wasAsked_ = true;
        if (!(*next)->mayClose()) {
            return false;
        }
    }
    hasAsked_ = true;
    copies_.write({});
    return true;
}

void Keeper::noteChange(Work& work) {
    if (work.isUnsaved()) {
        works_.move(works_.indexOf(&work), 0);
    }
    keepSoon();
}

void Keeper::keepSoon() {
    // Typing does not put it off, or someone who never pauses would have no copy.
    if (!delay_.isActive()) {
        delay_.start(1000);
    }
}

void Keeper::keep() {
    if (hasQuit()) {
        return;
    }
    for (Work* work : QList(works_)) {
        if (works_.contains(work) && work->savesItself() && work->isUnsaved()) {
            work->saveQuietly();
        }
    }
    if (copies_.isWriting()) {
        keepSoon();
    } else {
        copies_.write(unsavedWork());
    }
}

QJsonArray Keeper::unsavedWork() const {
    QList<Work*> unsaved = works_;
    unsaved.removeIf([](const Work* work) { return !work->isUnsaved(); });
    QJsonArray all;
    for (const Work* work : works_) {
        if (std::ranges::any_of(unsaved,
                                [work](const Work* each) { return each == work || work->isNeededBy(*each); })) {
            QJsonObject copy = work->safetyCopy();
            copy["kind"] = work->kind_;
            copy["name"] = work->fileName();
            copy["path"] = work->path();
            copy["sha256"] = QString::fromLatin1(work->tie_.fingerprint);
            all.append(copy);
        }
    }
    return all;
}

void Keeper::warnOfFailure(const QString& failure) {
    keepSoon();
    if (!std::exchange(hasWarned_, true)) {
        warning_.showMessage(
            tr("Tenprint cannot keep a safety copy of your unsaved work, so save often. %1").arg(failure));
    }
}

/// Saving in one step puts a new file in the old one's place, and a watch stays with the old one.
void Keeper::watchFiles() {
    if (!watcher_.files().isEmpty()) {
        watcher_.removePaths(watcher_.files());
    }
    for (const Work* work : std::as_const(works_)) {
        if (QFileInfo(work->path()).isFile()) {
            watcher_.addPath(work->path());
        }
    }
}

void Keeper::lookAtFiles(const QString& onlyPath) {
    watchFiles();
    for (Work* work : QList(works_)) {
        if (works_.contains(work) && (onlyPath.isEmpty() || work->path() == onlyPath)) {
            work->lookAtFile();
        }
    }
}

void Keeper::offerLeftovers() {
    for (const SafetyCopies::Unreadable& copy : copies_.unreadable()) {
        warning_.showMessage(
            tr("Unsaved work in %1 cannot be brought back. %2").arg(QDir::toNativeSeparators(copy.path), copy.reason),
            {{"deleteUnreadable", tr("Delete It"), [path = copy.path] { QFile::remove(path); }},
             {"keepUnreadable", tr("Keep It"), {}}});
    }
    QStringList names;
    for (const QJsonValue work : copies_.leftWork()) {
        names << work["name"].toString();
    }
    if (names.isEmpty()) {
        return;
    }
    offerRecovery(
        offer_, QLocale().createSeparatedList(names), [this] { restoreLeftovers(); },
        [this] { copies_.removeLeftovers(); });
}

void Keeper::restoreLeftovers() {
    QJsonArray failed;
    // The last to change is listed first, and what is opened last ends up in front.
    for (QJsonArray left = copies_.leftWork(); !left.isEmpty(); left.removeLast()) {
        const QJsonObject copy = left.last().toObject();
        try {
            const Restore restore = kinds_.value(copy["kind"].toString());
            if (!restore) {
                throw UserError(SafetyCopies::tr("The file is from a newer version of Tenprint."));
            }
            if (Work* work = restore(copy)) {
                work->tie(copy["path"].toString(), copy["sha256"].toString().toLatin1());
                work->setUnsaved();
                work->lookAtFile();
            }
        } catch (const UserError& error) {
            failed.prepend(copy);
            warning_.showMessage(
                tr("Unsaved work in %1 cannot be brought back. %2").arg(copy["name"].toString(), error.message()));
        }
    }
    // The old copies may go only once there is a new one.
    copies_.write(unsavedWork());
    if (copies_.finish()) {
        copies_.removeLeftovers(failed);
    }
}

} // namespace tenprint::ide
