#include "app/ide/classroom/lesson_tabs.h"

#include "app/ide/debugger/run/run_controller.h"
#include "app/ide/editor/documents/document_page.h"
#include "app/ide/workbench/message_bar.h"
#include "app/ide/workbench/workbench.h"
#include "app/ide/workbook/students.h"
#include "app/ide/workbook/versions_dialog.h"
#include "core/language/program_files.h"

#include <QDateTime>
#include <QMainWindow>
#include <QScopedValueRollback>

#include <algorithm>

namespace tenprint::ide {

namespace {

/// It must need no other file, since the workbook goes to other computers.
Program withoutFolder(const Program& program) {
    return program.folder.isEmpty() ? program : selfContained(program);
}

} // namespace

LessonTabs::LessonTabs(Workbench& workbench, Students& students)
    : QObject(&students), workbench_(workbench), editors_(workbench.editors()), students_(students) {
    connect(&editors_, &EditorTabs::textEdited, this, &LessonTabs::record);
    connect(&editors_, &EditorTabs::documentClosed, this, &LessonTabs::forget);
    connect(&editors_, &EditorTabs::currentChanged, this, [this] {
        // The debugger opens the tab of a module again when it needs it.
        if (const OpenLesson* open = inFront()) {
            markAsKept(*open);
        }
        Q_EMIT changed();
    });
    connect(&students, &Students::leaving, this, &LessonTabs::closeOwn);
    connect(&students, &Students::changed, this, &LessonTabs::followWorkbook);
}

void LessonTabs::open(const workbook::Lesson& lesson, const QString& key) {
    OpenWorkbook* own = students_.askForCurrent();
    if (own == nullptr) {
        return;
    }
    own->refresh();
    const QString page = key.isEmpty() ? workbook::keyFor(own->book(), lesson) : key;
    auto open = std::ranges::find(open_, page, &OpenLesson::key);
    if (open == open_.end()) {
        OpenLesson fresh{.lesson = lesson, .key = page};
        const std::vector<Program> answers = pageOf(fresh).answers();
        fresh.recorded = answers.empty() ? lesson.starter() : answers.front();
        fresh.main = editors_.addProgram(fresh.recorded);
        fresh.family = editors_.pageOf(fresh.main)->document().family;
        open = open_.insert(open_.end(), std::move(fresh));
        markAsKept(*open);
    } else if (!lesson.path.isEmpty()) {
        open->lesson = lesson;
    }
    if (!lesson.isBuiltIn()) {
        // The task then goes home with the workbook, even before a line is written.
        own->change([&](workbook::Workbook& book) {
            workbook::pageFor(book, page, open->lesson, QDateTime::currentMSecsSinceEpoch());
        });
    }
    editors_.showDocument(open->main);
    tellOfParallelWork(*open);
    // The screen, Step and Export GIF would otherwise still belong to the lesson before.
    if (RunController& runs = workbench_.runs();
        runs.state() != RunController::State::NoRun && runs.programId() != open->main) {
        runs.standBy();
    }
    Q_EMIT opened();
    Q_EMIT changed();
}

void LessonTabs::showBeside(DocumentId main, const workbook::Lesson& lesson, const QString& student,
                            const workbook::Page& page) {
    open_.remove_if([main](const OpenLesson& open) { return open.main == main && !open.isOwn(); });
    if (find(main) == nullptr) {
        open_.push_back({lesson, main, editors_.pageOf(main)->document().family, {}, {}, student, page});
        // The program that is shown is the one for the first task.
        open_.back().page.taskSwitches = 0;
    }
    Q_EMIT opened();
    Q_EMIT changed();
}

const OpenLesson* LessonTabs::find(DocumentId main) const {
    const auto found = std::ranges::find(open_, main, &OpenLesson::main);
    return found == open_.end() ? nullptr : &*found;
}

OpenLesson& LessonTabs::at(DocumentId main) {
    return *std::ranges::find(open_, main, &OpenLesson::main);
}

const OpenLesson* LessonTabs::current() const {
    const DocumentPage* tab = editors_.pageOf(editors_.currentDocument());
    if (tab == nullptr || open_.empty()) {
        return nullptr;
    }
    const QString& family = tab->document().family;
    const auto found = family.isEmpty() ? open_.end() : std::ranges::find(open_, family, &OpenLesson::family);
    const OpenLesson* open = found != open_.end() ? &*found : find(editors_.currentProgramId());
    // Another tab comes to the front before the editor says that one has closed.
    return open != nullptr && editors_.pageOf(open->main) != nullptr ? open : nullptr;
}

const OpenLesson* LessonTabs::inFront() const {
    return editors_.frontPage() != nullptr ? current() : nullptr;
}

const workbook::Page& LessonTabs::pageOf(const OpenLesson& open) const {
    const workbook::Page* own = open.isOwn() ? students_.current()->book().page(open.key) : nullptr;
    return own != nullptr ? *own : open.page;
}

void LessonTabs::changePage(OpenLesson& open, const std::function<void(workbook::Page&, workbook::Time)>& edit) {
    const workbook::Time now = QDateTime::currentMSecsSinceEpoch();
    if (!open.isOwn()) {
        edit(open.page, now);
        return;
    }
    students_.current()->change([&](workbook::Workbook& book) {
        edit(book.pages.contains(open.key) ? book.pages[open.key] : workbook::pageFor(book, open.key, open.lesson, now),
             now);
    });
}

bool LessonTabs::isOnHarderTask(const OpenLesson& open) const {
    return pageOf(open).isOnHarderTask() && !open.lesson.shown.extra.task.isEmpty();
}

void LessonTabs::switchTask(DocumentId main) {
    changePage(at(main), [](workbook::Page& page, workbook::Time /*now*/) { ++page.taskSwitches; });
}

int LessonTabs::hintsUsed(const OpenLesson& open) const {
    return std::min<int>(pageOf(open).hintsUsed, open.lesson.shown.hints.size());
}

void LessonTabs::useHint(DocumentId main) {
    changePage(at(main), [](workbook::Page& page, workbook::Time /*now*/) { ++page.hintsUsed; });
}

int LessonTabs::runNumber(const OpenLesson& open) const {
    return open.isOwn() ? students_.current()->book().runNumber() : 1;
}

void LessonTabs::notePrediction(DocumentId main, const QString& key, const classroom::Prediction& prediction) {
    changePage(at(main),
               [&](workbook::Page& page, workbook::Time /*now*/) { page.predictions.try_emplace(key, prediction); });
}

void LessonTabs::noteCheck(DocumentId main, const Program& program, bool passed) {
    if (OpenLesson& open = at(main); open.isOwn()) {
        const bool isHarder = isOnHarderTask(open);
        const auto success = isHarder ? workbook::Occasion::PassedHarder : workbook::Occasion::Passed;
        changePage(open, [&](workbook::Page& page, workbook::Time now) {
            page.keep({now, passed ? success : workbook::Occasion::NotYet, withoutFolder(program)});
            (isHarder ? page.isHarderTicked : page.isTicked) |= passed;
        });
    }
}

std::vector<DocumentPage*> LessonTabs::moduleTabs(const OpenLesson& open) const {
    std::vector<DocumentPage*> tabs = editors_.pages();
    std::erase_if(tabs, [&open](const DocumentPage* tab) {
        return tab->id() == open.main || open.family.isEmpty() || tab->document().family != open.family;
    });
    return tabs;
}

Program LessonTabs::programIn(const OpenLesson& open) const {
    return withoutFolder(*editors_.program(open.main));
}

void LessonTabs::markAsKept(const OpenLesson& open) const {
    std::vector<DocumentPage*> tabs = moduleTabs(open);
    tabs.push_back(editors_.pageOf(open.main));
    for (DocumentPage* tab : tabs) {
        if (open.isOwn() && !tab->isKeptElsewhere()) {
            tab->setKeptElsewhere(true);
        }
    }
}

void LessonTabs::record(DocumentId edited) {
    const DocumentPage* tab = editors_.pageOf(edited);
    for (OpenLesson& open : open_) {
        DocumentPage* main = editors_.pageOf(open.main);
        if (isPutting_ || !open.isOwn() || (tab != main && !tab->document().isBeside(main->document()))) {
            continue;
        }
        // The Undo that it may offer would take this edit away too.
        main->notices().hide();
        // Closing a module's tab asks nothing, so the main one must have its text.
        main->updateModule({tab->document().name, tab->text()});
        if (const Program program = programIn(open); std::exchange(open.recorded, program) != program) {
            changePage(open, [&](workbook::Page& page, workbook::Time now) {
                page.write(students_.current()->sitting(), program, now);
            });
        }
    }
}

/// Each tab's change is one step for Undo.
void LessonTabs::put(OpenLesson& open, const Program& program) {
    const QScopedValueRollback putting(isPutting_, true);
    const std::vector<SourceFile> modules(program.files.begin() + 1, program.files.end());
    editors_.replaceText(open.main, program.files.front().text);
    editors_.pageOf(open.main)->setModules(modules);
    for (const DocumentPage* tab : moduleTabs(open)) {
        const auto module = std::ranges::find(modules, tab->document().name, &SourceFile::name);
        if (module != modules.end()) {
            editors_.replaceText(tab->id(), module->text);
        }
    }
    open.recorded = program;
    Q_EMIT programReplaced(open.main);
}

void LessonTabs::replace(DocumentId main, const Program& program, const QString& notice) {
    OpenLesson& open = at(main);
    const Program before = programIn(open);
    put(open, program);
    if (open.isOwn() && programIn(open) != before) {
        changePage(open, [&](workbook::Page& page, workbook::Time now) {
            page.write(students_.current()->sitting(), program, now);
            page.keep({now, workbook::Occasion::Replaced, before});
        });
    }
    editors_.showDocument(main);
    // A second click must not make Undo lead back only to the first.
    if (!notice.isEmpty() && programIn(open) != before) {
        editors_.pageOf(main)->notices().showMessage(
            notice, {{"undoReplacing", tr("Undo"), [this, main, before] { replace(main, before, {}); }},
                     {"dismiss", tr("OK"), {}}});
    }
}

void LessonTabs::startOver(DocumentId main) {
    replace(main, at(main).lesson.starter(), tr("You have started over. What you had is under Earlier Versions."));
}

void LessonTabs::showVersions(DocumentId main) {
    const OpenLesson& open = at(main);
    VersionsDialog dialog(workbench_.window(), open.lesson.shown.title, pageOf(open).history(), programIn(open));
    if (dialog.exec() == QDialog::Accepted && find(main) != nullptr) {
        replace(main, dialog.chosen(),
                tr("This is the version that you chose. What you had is under Earlier Versions."));
    }
}

void LessonTabs::followWorkbook() {
    for (OpenLesson& open : open_) {
        const std::vector<workbook::Version> drafts =
            open.isOwn() ? pageOf(open).drafts() : std::vector<workbook::Version>();
        if (!drafts.empty() && std::ranges::count(drafts, open.recorded, &workbook::Version::program) == 0) {
            put(open, drafts.front().program);
            editors_.pageOf(open.main)->notices().showMessage(
                tr("You went on with this in another window or on another computer. This is the newest version."));
        }
        tellOfParallelWork(open);
    }
    Q_EMIT changed();
}

void LessonTabs::tellOfParallelWork(const OpenLesson& open) {
    if (open.isOwn() && pageOf(open).drafts().size() > 1) {
        editors_.pageOf(open.main)->notices().showMessage(
            tr("You changed this program in two places. Both versions are kept."),
            {{"seeBoth", tr("See Both…"), [this, main = open.main] { showVersions(main); }},
             {"dismiss", tr("OK"), {}}});
    }
}

void LessonTabs::forget(DocumentId closed) {
    const OpenLesson* open = find(closed);
    if (open == nullptr) {
        return;
    }
    // What was typed into a module that stayed open would be kept nowhere.
    const std::vector<DocumentPage*> modules = moduleTabs(*open);
    open_.remove_if([closed](const OpenLesson& each) { return each.main == closed; });
    for (const DocumentPage* tab : modules) {
        if (tab->isKeptElsewhere()) {
            QMetaObject::invokeMethod(
                this, [this, id = tab->id()] { editors_.closeDocument(id); }, Qt::QueuedConnection);
        }
    }
    Q_EMIT changed();
}

void LessonTabs::closeOwn() {
    for (const OpenLesson& open : std::list(open_)) {
        if (open.isOwn()) {
            editors_.closeDocument(open.main);
            // One that has a file of its own too may have stayed open, and is now only that.
            forget(open.main);
        }
    }
}

} // namespace tenprint::ide
