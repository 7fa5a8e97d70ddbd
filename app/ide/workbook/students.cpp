#include "app/ide/workbook/students.h"

#include "app/ide/editor/documents/editor_tabs.h"
#include "app/ide/work/keeper.h"
#include "app/ide/workbench/file_dialogs.h"
#include "app/ide/workbench/message_bar.h"
#include "app/ide/workbench/workbench.h"
#include "core/files/user_error.h"
#include "core/workbook/lessons.h"

#include <QApplication>
#include <QDateTime>
#include <QDesktopServices>
#include <QDir>
#include <QInputDialog>
#include <QMainWindow>
#include <QMenu>
#include <QMessageBox>
#include <QPushButton>
#include <QSettings>

namespace tenprint::ide {

namespace {

QPushButton* addAnswer(QMessageBox& box, const QString& name, const QString& text) {
    QPushButton* button = box.addButton(QString(text).replace('&', "&&"), QMessageBox::ActionRole);
    button->setObjectName(name);
    return button;
}

/// As when a last name is added. One other letter can make another child.
bool keepsEveryWord(const QString& before, const QString& after) {
    const QStringList words = after.split(' ');
    return std::ranges::all_of(before.split(' '),
                               [&words](const QString& word) { return words.contains(word, Qt::CaseInsensitive); });
}

} // namespace

Students::Students(Workbench& workbench)
    : QObject(&workbench.editors()),
      workbench_(workbench),
      failures_(workbench.keeper().addBar("workbookFailure")),
      news_(workbench.keeper().addBar("workbookNews")),
      menu_(workbench.addMenu("workbookMenu", tr("&My Workbook"))) {
    addCommands();
    workbench.editors().addFileKind(
        {OpenWorkbook::tr("Workbooks"), {"workbook"}, [this](const QString& path) { open(path); }});
    workbench.keeper().addKind(OpenWorkbook::kind, [this](const QJsonObject& copy) {
        restore(copy);
        return nullptr;
    });
    // Nothing tells of a stick that is plugged in, or of what another computer does on a shared drive.
    connect(qApp, &QGuiApplication::applicationStateChanged, this, [this](Qt::ApplicationState state) {
        if (state == Qt::ApplicationActive && current_) {
            current_->refresh();
        }
    });
    refresh();
}

void Students::addCommands() {
    const auto add = [this](const QString& name, const QString& text, std::function<void()> command) {
        menu_->addAction(workbench_.addCommand(name, text, {}, std::move(command)));
    };
    add("copyWorkbook", tr("&Save a Copy to Take Home…"), [this] {
        if (askForCurrent() != nullptr) {
            current_->saveCopy();
        }
    });
    add("openWorkbook", tr("&Open a Copy…"), [this] {
        const QString path =
            askWhatToOpen(workbench_.window(), tr("Open a Copy"), OpenWorkbook::tr("Workbooks"), {"workbook"});
        if (!path.isEmpty()) {
            open(path);
        }
    });
    add("renameStudent", tr("Change My &Name…"), [this] { askForOtherName(); });
    add("showWorkbookFolder", tr("Show Its &Folder"), [this] {
        QDir().mkpath(folders_.own);
        workbench_.showNotice(tr("Workbooks are kept in %1.").arg(QDir::toNativeSeparators(folders_.own)));
        QDesktopServices::openUrl(QUrl::fromLocalFile(folders_.own));
    });
}

void Students::refresh() {
    const QStringList before = names();
    shelf_ = workbook::readShelf(folders_);
    if (current_) {
        current_->refresh();
    } else if (const QStringList known = names(); known.size() == 1) {
        choose(known.first());
    } else if (known.isEmpty()) {
        const workbook::Workbook blank = workbook::Workbook::begin(workbook::loginName());
        const workbook::Shelved* removed = shelvedFor(blank);
        turnTo(removed != nullptr ? *removed : workbook::Shelved{blank});
    }
    takeOverTicks();
    if (names() != before) {
        Q_EMIT changed();
    }
}

QStringList Students::names() const {
    QStringList found;
    bool hasCurrent = !current_;
    for (const workbook::Shelved& each : shelf_) {
        if (!hasCurrent && workbook::Binder::isSameStudent(each.cover, current_->book())) {
            hasCurrent = true;
            found << current_->book().student;
        } else if (!each.wasRemoved) {
            found << each.cover.student;
        }
    }
    return hasCurrent ? found : found << current_->book().student;
}

const workbook::Shelved* Students::shelvedFor(const workbook::Workbook& book) const {
    const auto found = std::ranges::find_if(
        shelf_, [&book](const workbook::Shelved& each) { return workbook::Binder::isSameStudent(each.cover, book); });
    return found == shelf_.end() ? nullptr : &*found;
}

void Students::choose(const QString& name) {
    if (name.trimmed().isEmpty() || (current_ && current_->book().hasName(name))) {
        return;
    }
    shelf_ = workbook::readShelf(folders_);
    workbook::Workbook fresh = workbook::Workbook::begin({});
    fresh.rename(name, QDateTime::currentMSecsSinceEpoch());
    const workbook::Shelved* known = shelvedFor(fresh);
    turnTo(known != nullptr ? *known : workbook::Shelved{fresh});
}

/// False if the user would rather stay with work that cannot be saved.
bool Students::turnTo(const workbook::Shelved& shelved) {
    workbook::Binder binder(folders_, shelved.cover, shelved.paths);
    if (current_ && !current_->mayClose()) {
        return false;
    }
    Q_EMIT leaving();
    current_.reset();
    failures_.hide();
    news_.hide();
    shelf_ = workbook::readShelf(folders_);
    current_ = std::make_unique<OpenWorkbook>(workbench_.keeper(), failures_, news_, std::move(binder));
    connect(current_.get(), &OpenWorkbook::merged, this, &Students::changed);
    takeOverTicks();
    Q_EMIT changed();
    return true;
}

void Students::takeOverTicks() {
    const auto key = "lessons/passed";
    QSettings settings;
    const QStringList ticked = settings.value(key).toStringList();
    if (!current_ || ticked.isEmpty()) {
        return;
    }
    workbook::Workbook withTicks = current_->book();
    const QStringList left = workbook::takeOverTicks(withTicks, ticked, QDateTime::currentMSecsSinceEpoch());
    if (left == ticked) {
        return;
    }
    current_->change([&withTicks](workbook::Workbook& book) { book = withTicks; });
    Q_EMIT changed();
    try {
        current_->saveTo(QString(current_->path()));
        left.isEmpty() ? settings.remove(key) : settings.setValue(key, left);
    } catch (const UserError&) { // NOLINT(bugprone-empty-catch): saving by itself fails next, and says why.
    }
}

OpenWorkbook* Students::askForCurrent() {
    if (!current_) {
        refresh();
    }
    if (!current_) {
        bool agreed = false;
        const QString name = QInputDialog::getItem(&workbench_.window(), tr("Who Are You?"),
                                                   tr("Choose your name, or type it if it is not there:"),
                                                   QStringList(QString()) + names(), 0, true, &agreed);
        choose(agreed ? name : QString());
    }
    return current();
}

void Students::askForNewStudent() {
    choose(QInputDialog::getText(&workbench_.window(), tr("Who Are You?"),
                                 tr("You get a workbook of your own. Your first and last name:")));
}

void Students::askForOtherName() {
    if (askForCurrent() == nullptr) {
        return;
    }
    const QString name =
        QInputDialog::getText(&workbench_.window(), tr("Change My Name"), tr("Your name, as your teacher knows it:"),
                              QLineEdit::Normal, current_->book().student)
            .simplified();
    if (name.isEmpty()) {
        return;
    }
    shelf_ = workbook::readShelf(folders_);
    // A name is all that tells a login's students apart.
    if (const workbook::Shelved* taken = shelvedFor({.student = name});
        taken != nullptr && !taken->cover.isCopyOf(current_->book()) && !current_->book().hasName(name) &&
        !workbook::removeIfEmpty(folders_, *taken)) {
        offerWorkbookOf(name);
        return;
    }
    shelf_ = workbook::readShelf(folders_);
    if (askIfWorkGoesTo(name)) {
        current_->rename(name);
    }
}

void Students::offerWorkbookOf(const QString& name) {
    QMessageBox box(QMessageBox::Question, tr("Whose Workbook?"),
                    tr("%1 has a workbook already. If that is you, go to it, and %2 keeps this one.")
                        .arg(name, current_->book().student),
                    QMessageBox::Cancel, &workbench_.window());
    box.setTextFormat(Qt::PlainText);
    QPushButton* mine = addAnswer(box, "goToMyWorkbook", tr("I Am %1").arg(name));
    box.setDefaultButton(mine);
    box.exec();
    if (box.clickedButton() == mine) {
        choose(name);
    }
}

/// Someone who has picked the wrong workbook gets their own instead.
bool Students::askIfWorkGoesTo(const QString& name) {
    const QString owner = current_->book().student;
    if (current_->book().namedAt == 0 || keepsEveryWord(owner, name)) {
        return true;
    }
    QMessageBox box(QMessageBox::Question, tr("Whose Workbook?"),
                    tr("This is the workbook of %1. Is the work in it yours?").arg(owner) + "\n\n" +
                        tr("If you are someone else, %1 keeps it, and you get your own as %2.").arg(owner, name),
                    QMessageBox::Cancel, &workbench_.window());
    box.setTextFormat(Qt::PlainText);
    QPushButton* someoneElse = addAnswer(box, "iAmSomeoneElse", tr("I Am Someone Else"));
    const QPushButton* mine = addAnswer(box, "renameMine", tr("It Is Mine: Change the Name"));
    box.setDefaultButton(someoneElse);
    box.exec();
    if (box.clickedButton() == someoneElse) {
        choose(name);
    }
    return box.clickedButton() == mine;
}

void Students::open(const QString& path) {
    const workbook::Workbook book = workbook::readWorkbook(path).book;
    shelf_ = workbook::readShelf(folders_);
    const auto found =
        std::ranges::find_if(shelf_, [&book](const workbook::Shelved& each) { return each.cover.isCopyOf(book); });
    const std::optional<workbook::Shelved> known = found == shelf_.end() ? std::nullopt : std::optional(*found);
    bool isTaken = false;
    if (!current_) {
        isTaken = known ? turnTo(*known) : askWhoseItIs(path, book, {});
    } else if (const workbook::Workbook& own = current_->book(); own.isCopyOf(book)) {
        isTaken = book.namedAt == 0 || own.hasName(book.student) || askWhoseItIs(path, book, {});
    } else {
        // A teacher who opens a student's workbook must not become that student, and write into it.
        isTaken = (!known && own.isBlank() && own.hasName(book.student)) ||
                  askWhoseItIs(path, known ? known->cover : book, known);
    }
    if (isTaken) {
        current_->takeIn(path);
        workbench_.command("welcomePage")->trigger();
    }
}

/// True if it is to be merged into the workbook that is then current. Nothing could part the two again.
/// `known` is its student, if that is another of this login's.
bool Students::askWhoseItIs(const QString& path, const workbook::Workbook& book,
                            const std::optional<workbook::Shelved>& known) {
    const bool isCopy = current_ && current_->book().isCopyOf(book);
    const bool hasWork = !current_ || (!current_->book().isBlank() && !isCopy);
    const bool areTwoPeople = current_ && hasWork && current_->book().namedAt > 0 && book.namedAt > 0 &&
                              !current_->book().hasName(book.student);
    const QString question = tr("This workbook has the name %1. Whose is it?").arg(book.student);
    const QString advice =
        areTwoPeople
            ? tr("Yours has the name %1. To join the two, first give them the same name.").arg(current_->book().student)
        : hasWork ? tr("Joining two workbooks cannot be undone.")
                  : tr("If it is yours, your work on this computer will be saved in it too.");
    QMessageBox box(QMessageBox::Question, tr("Whose Workbook?"), question + "\n\n" + advice, QMessageBox::Cancel,
                    &workbench_.window());
    box.setTextFormat(Qt::PlainText);
    const QPushButton* mine =
        areTwoPeople ? nullptr
                     : addAnswer(box, "workbookIsMine", hasWork ? tr("Mine Too: Join Them") : tr("It Is Mine"));
    const QPushButton* another = nullptr;
    if (known || (hasWork && shelvedFor(book) == nullptr)) {
        another =
            addAnswer(box, "workbookIsAnothers", known ? tr("I Am %1").arg(book.student) : tr("Another Student's"));
    }
    const QPushButton* look = addAnswer(box, "onlyLook", tr("Only Look"));
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    if (box.clickedButton() == look) {
        Q_EMIT lookWanted(path);
    }
    if (another != nullptr && box.clickedButton() == another) {
        return turnTo(known.value_or(workbook::Shelved{book}));
    }
    return mine != nullptr && box.clickedButton() == mine && askForCurrent() != nullptr;
}

void Students::restore(const QJsonObject& safetyCopy) {
    const workbook::WorkbookFile left = workbook::parseWorkbook(safetyCopy["text"].toString().toUtf8());
    workbook::requireUsable(left, safetyCopy["name"].toString());
    shelf_ = workbook::readShelf(folders_);
    // It goes to its own student, whoever has asked for it.
    const workbook::Shelved* known = shelvedFor(left.book);
    workbook::Binder binder(folders_, left.book, known != nullptr ? known->paths : QStringList());
    binder.save();
    refresh();
}

} // namespace tenprint::ide
