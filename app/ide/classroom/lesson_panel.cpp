#include "app/ide/classroom/lesson_panel.h"

#include "app/ide/classroom/command_button.h"
#include "app/ide/classroom/failed_run.h"
#include "app/ide/classroom/lesson_header.h"
#include "app/ide/classroom/lesson_page.h"
#include "app/ide/classroom/verdict_label.h"
#include "app/ide/debugger/run/run_controller.h"
#include "app/ide/editor/documents/document_page.h"
#include "app/ide/editor/documents/listed_errors.h"
#include "app/ide/jobs/job_bar.h"
#include "app/ide/questions/lesson_questions.h"
#include "app/ide/workbench/announcement.h"
#include "app/ide/workbench/workbench.h"
#include "app/ide/workbook/students.h"
#include "core/language/language.h"
#include "core/questions/review.h"

#include <QBoxLayout>
#include <QPushButton>

namespace tenprint::ide {

struct LessonPanel::Result {
    Program program;
    /// The first, since one thing at a time is enough to put right.
    std::optional<classroom::CaseMark> failed;
    std::optional<debug::RunSetup> firstRun;
};

LessonPanel::LessonPanel(Workbench& workbench, LessonTabs& lessons)
    : workbench_(workbench),
      lessons_(lessons),
      header_(new LessonHeader(lessons)),
      page_(new LessonPage),
      questions_(new LessonQuestions(workbench)),
      verdict_(new VerdictLabel),
      showMe_(addButton("showFailure", tr("Show Me Where"), &LessonPanel::showFailure)),
      harder_(addButton("harderTask", tr("Harder Task"), &LessonPanel::switchTask)),
      next_(addButton("nextLesson", tr("Next Lesson"), &LessonPanel::openNext)),
      hint_(addButton("hint", tr("Hint"), &LessonPanel::showHint)),
      firstTask_(addButton("firstTask", tr("First Task"), &LessonPanel::switchTask)),
      check_(addButton("check", tr("Check"), &LessonPanel::check)) {
    setObjectName("lesson");
    setAccessibleName(tr("Lesson"));
    QFont bold;
    bold.setBold(true);
    check_->setFont(bold);
    next_->setFont(bold);
    check_->setShortcut(Qt::CTRL | Qt::Key_Return);
    check_->setToolTip(tr("Runs your program and tells you if it does the task (%1)")
                           .arg(check_->shortcut().toString(QKeySequence::NativeText)));
    arrange();
    connect(&lessons, &LessonTabs::changed, this, &LessonPanel::follow);
    connect(questions_, &LessonQuestions::predicted, this,
            [this](const QString& key, const classroom::Prediction& prediction) {
                lessons_.notePrediction(main_, key, prediction);
            });
    // Its file may have been corrected.
    connect(&lessons, &LessonTabs::opened, this, [this] { main_ = noDocument; });
    connect(&lessons, &LessonTabs::programReplaced, this, [this](DocumentId main) {
        if (main == main_) {
            forgetVerdict();
            useFirstLevel();
        }
    });
    connect(&workbench.editors(), &EditorTabs::textEdited, this, [this](DocumentId edited) {
        const DocumentPage* main = workbench_.editors().pageOf(main_);
        const DocumentPage* tab = workbench_.editors().pageOf(edited);
        if (main != nullptr && (tab == main || tab->document().isBeside(main->document()))) {
            forgetVerdict();
        }
    });
}

QPushButton* LessonPanel::addButton(const QString& name, const QString& text, void (LessonPanel::*command)()) {
    return newCommandButton(workbench_, name, text, [this, command] { (this->*command)(); });
}

void LessonPanel::arrange() {
    page_->addPart(questions_);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(hint_);
    buttons->addWidget(check_);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(2, 0, 0, 2);
    layout->setSpacing(4);
    layout->addWidget(header_);
    layout->addWidget(page_, 1);
    // Above the task, so that they are never where Show Me Where has been.
    layout->addWidget(harder_);
    layout->addWidget(firstTask_);
    layout->addWidget(page_->task(), 1);
    layout->addWidget(new JobBar(job_, tr("Checking…")));
    layout->addWidget(verdict_);
    layout->addWidget(showMe_);
    layout->addWidget(next_);
    layout->addLayout(buttons);
}

void LessonPanel::follow() {
    const OpenLesson* open = lessons_.inFront();
    if (lessons_.find(main_) == nullptr) {
        forgetVerdict();
        releaseRunNumber();
    }
    if (open != nullptr) {
        if (open->main != main_) {
            turnTo(*open);
        } else if (showsHarderTask_ != isOnHarderTask()) {
            forgetVerdict();
            showTask();
            useFirstLevel();
        } else if (hintsShown_ != lessons_.hintsUsed(*open)) {
            showTask();
        }
        showProgress();
        questions_->follow(open->lesson, main_, lessons_.runNumber(*open), lessons_.predictions(*open));
        page_->showOwner(
            open->isOwn() ? tr("Saves itself in the workbook of %1.").arg(lessons_.students().current()->book().student)
                          : tr("A copy of the work of %1.").arg(open->student));
    }
    setVisible(open != nullptr);
}

classroom::Assignment LessonPanel::task() const {
    const classroom::Assignment& lesson = shown().lesson.shown;
    return isOnHarderTask() ? lesson.extraAssignment() : lesson;
}

void LessonPanel::turnTo(const OpenLesson& open) {
    main_ = open.main;
    forgetVerdict();
    releaseRunNumber();
    header_->turnTo(open);
    page_->showLesson(open.lesson.shown);
    showTask();
    RunController& runs = workbench_.runs();
    // Another lesson's success may never end.
    if (runs.state() == RunController::State::Playing && runs.programId() != main_) {
        runs.standBy();
    }
    if (runs.programId() != main_ || runs.state() == RunController::State::NoRun) {
        useFirstLevel();
    }
}

/// Run then shows the world that Check tries first.
void LessonPanel::useFirstLevel() {
    if (const classroom::Assignment now = task(); now.language->has(Ability::Levels) && !now.cases.empty()) {
        workbench_.runs().settings().change(
            [&](debug::RunSetup& setup) { setup.level = now.cases.front().levels.front(); });
    }
}

void LessonPanel::forgetVerdict() {
    job_.abandon();
    failure_.reset();
    for (QWidget* stale : std::initializer_list<QWidget*>{verdict_, showMe_, next_}) {
        stale->hide();
    }
}

void LessonPanel::showTask() {
    const classroom::Assignment& lesson = shown().lesson.shown;
    hintsShown_ = lessons_.hintsUsed(shown());
    showsHarderTask_ = isOnHarderTask();
    if (isOnHarderTask()) {
        page_->showHarderTask(lesson);
    } else {
        page_->showTask(lesson, hintsShown_);
    }
    hint_->setVisible(!lesson.hints.isEmpty() && !isOnHarderTask());
    hint_->setEnabled(hintsShown_ < lesson.hints.size());
    firstTask_->setVisible(isOnHarderTask());
    check_->setVisible(!(isOnHarderTask() ? lesson.extra.cases : lesson.cases).empty());
}

void LessonPanel::showProgress() {
    const classroom::Assignment& lesson = shown().lesson.shown;
    const bool isTicked = lessons_.isTicked(shown());
    header_->showTick(isTicked);
    harder_->setVisible((isTicked || lesson.cases.empty()) && !lesson.extra.task.isEmpty() && !isOnHarderTask());
}

void LessonPanel::showHint() {
    lessons_.useHint(main_);
    showTask();
    announce(*this, questions::plainText(shown().lesson.shown.hints.value(hintsShown_ - 1)));
    page_->scrollToNewest();
}

void LessonPanel::switchTask() {
    workbench_.runs().standBy();
    lessons_.switchTask(main_);
    forgetVerdict();
    showTask();
    showProgress();
    page_->scrollToNewest();
    announce(*this,
             questions::plainText(isOnHarderTask() ? shown().lesson.shown.extra.task : shown().lesson.shown.task));
    useFirstLevel();
    workbench_.editors().setFocus();
}

void LessonPanel::check() {
    forgetVerdict();
    job_.start(
        [lesson = task(), program = *workbench_.editors().program(main_)](Progress& progress) {
            const classroom::Examiner examiner(lesson);
            const std::vector<classroom::CaseMark> marks = examiner.markAndSimplify(program, progress);
            Result result{.program = program};
            if (const auto failed = std::ranges::find_if_not(marks, &classroom::CaseMark::passed);
                failed != marks.end()) {
                result.failed = *failed;
            } else {
                examiner.runner().run(program, {}, progress, [&result](const classroom::Attempt& attempt) {
                    result.firstRun = attempt.setup;
                    return false;
                });
            }
            return progress.cancelled() ? std::nullopt : std::optional(std::move(result));
        },
        [this](const std::optional<Result>& result) {
            if (result) {
                workbench_.attempt([&] { showResult(*result); });
            }
        },
        [this](const QString& message) { verdict_->showVerdict(message, false); });
}

void LessonPanel::showResult(const Result& result) {
    lessons_.noteCheck(main_, result.program, !result.failed);
    showProgress();
    if (hintsShown_ > 0) {
        page_->scrollToNewest();
    }
    if (!result.failed) {
        showSuccess(result);
        return;
    }
    const std::size_t errors = listErrors(workbench_.editors(), main_).size();
    const QString cause = errors == 0   ? result.failed->failures.first().left(400)
                          : errors == 1 ? tr("First mend the error that is listed below your program.")
                                        : tr("First mend the errors that are listed below your program.");
    verdict_->showVerdict("✗ " + tr("Not yet.") + '\n' + cause, false);
    failure_ = result.failed->run;
    showMe_->setVisible(failure_.has_value());
    if (!isVisible()) {
        return;
    }
    RunController& runs = workbench_.runs();
    if (failure_) {
        runs.settings().repeatOnce(failure_->setup);
    }
    // What another text has left on the screen would seem to belong to the verdict.
    if (runs.state() == RunController::State::NoRun || runs.programId() != main_ || runs.isEdited() ||
        runs.setup().program.files.front().text != result.program.files.front().text) {
        runs.standBy();
    }
}

void LessonPanel::showSuccess(const Result& result) {
    const QString words = isOnHarderTask() ? tr("Excellent! Your program does the harder task.")
                          : shown().lesson.shown.hiddenCases > 0
                              ? tr("Your program passes the cases that you were given. Your teacher has more, so "
                                   "make sure that it works for anything the task allows.")
                              : tr("Well done! Your program does the task.");
    verdict_->showVerdict("✓ " + words, true);
    next_->setVisible(header_->hasNext());
    // The student may have turned to another tab while Check was at work.
    if (result.firstRun && isVisible()) {
        RunController& runs = workbench_.runs();
        pinRunNumber();
        runs.open(*result.firstRun, {.step = 0}, {}, [&runs] { runs.play(); });
    }
    releaseRunNumber();
}

void LessonPanel::showFailure() {
    if (failure_) {
        pinRunNumber();
        showFailedRun(workbench_, classroom::FailedRun(*failure_));
    }
}

/// A run that is opened keeps its number.
void LessonPanel::pinRunNumber() {
    pinnedRunNumber_ = pinnedRunNumber_ || !workbench_.runs().settings().keepsRunNumber();
}

void LessonPanel::releaseRunNumber() {
    if (std::exchange(pinnedRunNumber_, false)) {
        workbench_.runs().settings().setKeepsRunNumber(false);
    }
}

void LessonPanel::openNext() {
    header_->openNext();
}

} // namespace tenprint::ide
