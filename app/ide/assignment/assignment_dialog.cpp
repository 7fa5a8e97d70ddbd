#include "app/ide/assignment/assignment_dialog.h"

#include "app/ide/assignment/audit_page.h"
#include "app/ide/assignment/cases_page.h"
#include "app/ide/assignment/copy_folders.h"
#include "app/ide/assignment/hints_page.h"
#include "app/ide/assignment/panels_page.h"
#include "app/ide/assignment/program_page.h"
#include "app/ide/assignment/prose_editor.h"
#include "app/ide/assignment/questions_page.h"
#include "app/ide/assignment/task_pages.h"
#include "app/ide/classroom/command_button.h"
#include "app/ide/handout/handout_dialog.h"
#include "app/ide/jobs/job_bar.h"
#include "app/ide/workbench/file_dialogs.h"
#include "app/ide/workbench/message_bar.h"
#include "app/ide/workbench/screen_fit.h"
#include "app/ide/workbench/workbench.h"
#include "core/classroom/assignment_file.h"
#include "core/classroom/marking.h"
#include "core/files/file_io.h"
#include "core/files/file_names.h"
#include "core/language/catalog.h"
#include "core/questions/review.h"
#include "core/workbook/lessons.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMainWindow>
#include <QMenu>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTabWidget>

namespace tenprint::ide {

using classroom::Assignment;

namespace {

/// What is past one of the format's limits could be written, but never read again.
void writeIfItOpens(const QString& path, const Assignment& assignment, classroom::Reading reading) {
    const QString text = classroom::writeAssignment(assignment);
    const QByteArray bytes = text.toUtf8();
    if (bytes.size() > classroom::largestAssignmentFile) {
        throw UserError(
            AssignmentDialog::tr("A lesson can have at most %L1 bytes. Leave out a picture or a large level.")
                .arg(classroom::largestAssignmentFile));
    }
    classroom::parseAssignment({QFileInfo(path).fileName(), text}, reading);
    files::writeBytes(path, bytes);
}

/// Why a translation beside the file would now keep it from opening in that language. Otherwise empty.
QString troubleWithTranslations(const Assignment& assignment, const QFileInfo& file) {
    const QStringList pattern{file.completeBaseName() + ".??." + file.suffix()};
    try {
        for (const QFileInfo& translation : file.dir().entryInfoList(pattern, QDir::Files)) {
            classroom::translated(assignment, classroom::readAssignmentText(translation.filePath()));
        }
    } catch (const UserError& error) {
        return error.message();
    }
    return {};
}

struct LessonReview {
    QStringList problems;
    QStringList warnings;
};

LessonReview reviewOf(const Assignment& lesson, const std::vector<Assignment>& tasks, const Progress& progress) {
    LessonReview review{questions::problemsWith(lesson, progress), {}};
    for (const Assignment& task : tasks) {
        const auto marks = classroom::mark(task, {task.language, task.solution, {}}, progress);
        if (const auto failed = std::ranges::find_if_not(marks, &classroom::CaseMark::passed); failed != marks.end()) {
            const QString words = task.cases == lesson.cases && task.solution == lesson.solution
                                      ? AssignmentDialog::tr("Your own solution fails case %1: %2")
                                      : AssignmentDialog::tr("Your solution of the harder task fails case %1: %2");
            review.warnings << words.arg(QString::number(failed - marks.begin() + 1), failed->failures.first());
        }
    }
    for (std::size_t index = 0; index < lesson.questions.size(); ++index) {
        if (const QString warning = questions::warningOfChance(lesson, lesson.questions[index], progress);
            !warning.isEmpty()) {
            review.warnings << AssignmentDialog::tr("Question %1: %2").arg(QString::number(index + 1), warning);
        }
    }
    return review;
}

} // namespace

AssignmentDialog::AssignmentDialog(Workbench& workbench, const Assignment& assignment)
    : QDialog(&workbench.window()),
      Work(workbench.keeper(), "assignment", *new MessageBar("assignmentNotice", this)),
      workbench_(workbench),
      pages_(new QTabWidget),
      title_(new QLineEdit),
      language_(new QComboBox),
      starter_(new ProgramPage(workbench.editors(), "starter",
                               tr("The program that students begin with. It may be empty."))),
      main_(new TaskPages(workbench, *pages_, [this] { return assignment_; })),
      hints_(new HintsPage(workbench, album_)),
      questions_(new QuestionsPage(workbench, assignment_)),
      harderPages_(new QTabWidget),
      harder_(new TaskPages(workbench, *harderPages_, [this] { return assignment_.extraAssignment(); })),
      panels_(new PanelsPage),
      status_(new QLabel) {
    setObjectName("assignmentDialog");
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Lesson or Assignment") + "[*]");
    makeHarderPages();
    pages_->addTab(makeTaskPage(), tr("&1. Task"));
    pages_->addTab(starter_, tr("&2. Starter"));
    pages_->addTab(main_->solution(), tr("&3. Solution"));
    pages_->addTab(main_->cases(), tr("&4. Cases"));
    pages_->addTab(main_->audit(), tr("&5. Test"));
    pages_->addTab(hints_, tr("Hints"));
    pages_->addTab(questions_, tr("Questions"));
    pages_->addTab(harderPages_, tr("Harder Task"));
    pages_->addTab(panels_, tr("Panels"));
    status_->setObjectName("assignmentStatus");
    status_->setTextFormat(Qt::PlainText);
    status_->setWordWrap(true);
    for (const ProgramPage* page : {starter_, main_->solution()}) {
        connect(page, &ProgramPage::taken, this,
                [this](const Language* language) { language_->setCurrentText(language->name()); });
    }
    connect(starter_, &ProgramPage::edited, this, &AssignmentDialog::takeEdits);
    connect(main_, &TaskPages::edited, this, &AssignmentDialog::takeEdits);
    connect(hints_, &ListPage::edited, this, &AssignmentDialog::takeEdits);
    connect(questions_, &ListPage::edited, this, &AssignmentDialog::takeEdits);
    connect(panels_, &PanelsPage::edited, this, &AssignmentDialog::takeEdits);

    auto* layout = new QVBoxLayout(this);
    layout->addWidget(&notices());
    layout->addWidget(pages_, 1);
    layout->addWidget(new JobBar(checking_, tr("Trying the lesson…")));
    layout->addWidget(status_);
    layout->addWidget(makeButtons());
    resizeWithinScreen(*this, {1000, 680});
    display(assignment);
    title_->setFocus();
}

QWidget* AssignmentDialog::makeTaskPage() {
    title_->setObjectName("assignmentTitle");
    language_->setObjectName("assignmentLanguage");
    for (const Language* language : languages()) {
        language_->addItem(language->name());
    }
    auto* prose = new ProseEditor(workbench_, album_, "assignment");
    text_ = prose->addField("assignmentText", tr("Te&xt:"),
                            tr("Explain what is new. You can use Markdown: **bold**, `code` and lists."), 5);
    task_ = prose->addField("assignmentTask", tr("Tas&k:"), tr("Say what the program should do."), 2);
    connect(language_, &QComboBox::currentIndexChanged, this, &AssignmentDialog::changeLanguage);
    connect(title_, &QLineEdit::textChanged, this, &AssignmentDialog::takeEdits);
    connect(prose, &ProseEditor::edited, this, &AssignmentDialog::takeEdits);

    auto* row = new QHBoxLayout;
    for (const auto& [text, field] :
         {std::pair<QString, QWidget*>(tr("&Title:"), title_), {tr("&Language:"), language_}}) {
        auto* label = new QLabel(text);
        label->setBuddy(field);
        row->addWidget(label);
        row->addWidget(field);
    }
    row->addWidget(makeLessonsButton());
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->addLayout(row);
    column->addWidget(prose);
    return page;
}

QWidget* AssignmentDialog::makeLessonsButton() {
    auto* menu = new QMenu(this);
    menu->setObjectName("builtInLessons");
    const auto fill = [this, menu] {
        for (const workbook::Course& course : workbook::builtInCourses()) {
            QMenu* lessons = menu->addMenu(course.title);
            for (const QString& lesson : course.lessons) {
                const QString number = QString::number(lessons->actions().size() + 1);
                lessons->addAction(number + ". " + workbook::readLesson(lesson).shown.title.replace('&', "&&"), this,
                                   [this, lesson] { workbench_.attempt([&] { startFrom(lesson); }); });
            }
        }
    };
    connect(menu, &QMenu::aboutToShow, this, [this, fill] { workbench_.attempt(fill); }, Qt::SingleShotConnection);
    auto* button = new QPushButton(tr("Start From a Built-in Lesson"));
    button->setAutoDefault(false);
    button->setMenu(menu);
    return button;
}

void AssignmentDialog::makeHarderPages() {
    auto* prose = new ProseEditor(workbench_, album_, "task");
    harderTask_ = prose->addField("task", tr("Task:"),
                                  tr("For quick students, once they have passed. It counts neither for the tick nor "
                                     "for marks. Leave it empty to have none."));
    prose->layout()->setContentsMargins(9, 9, 9, 9);
    harderPages_->setDocumentMode(true);
    harderPages_->addTab(prose, tr("Task"));
    harderPages_->addTab(harder_->solution(), tr("Solution"));
    harderPages_->addTab(harder_->cases(), tr("Cases"));
    harderPages_->addTab(harder_->audit(), tr("Test"));
    for (QObject* part : harderPages_->findChildren<QObject*>(QRegularExpression("^(?!qt_)."))) {
        part->setObjectName("harder-" + part->objectName());
    }
    connect(prose, &ProseEditor::edited, this, &AssignmentDialog::takeEdits);
    connect(harder_, &TaskPages::edited, this, &AssignmentDialog::takeEdits);
    connect(harder_, &TaskPages::turned, this, [this] { pages_->setCurrentWidget(harderPages_); });
}

QWidget* AssignmentDialog::makeButtons() {
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    const auto add = [&](const QString& name, const QString& text, std::function<void()> command) {
        buttons->addButton(newCommandButton(workbench_, name, text, std::move(command)), QDialogButtonBox::ActionRole);
    };
    add("trySolution", tr("Try the Solution"), [this] { trySolution(); });
    add("printWorksheet", tr("Worksheet…"), [this] { printWorksheet(); });
    add("saveAssignment", tr("Save Your Copy"), [this] { save(); });
    add("saveAssignmentAs", tr("Save As…"), [this] { saveAs(); });
    add("saveForStudents", tr("Save for Students…"), [this] { checkAndSaveForStudents(); });
    buttons->button(QDialogButtonBox::Close)->setAutoDefault(false);
    connect(buttons, &QDialogButtonBox::rejected, this, &AssignmentDialog::reject);
    return buttons;
}

void AssignmentDialog::display(const Assignment& assignment) {
    isFilling_ = true;
    assignment_ = assignment;
    album_.reset(assignment);
    title_->setText(assignment.title);
    language_->setCurrentText(assignment.language->name());
    text_->setPlainText(assignment.text);
    task_->setPlainText(assignment.task);
    starter_->setFiles(assignment.starter);
    main_->solution()->setFiles(assignment.solution);
    main_->cases()->display(assignment.language, assignment.cases);
    hints_->setItems({assignment.hints.begin(), assignment.hints.end()});
    questions_->setItems(assignment.questions);
    harderTask_->setPlainText(assignment.extra.task);
    harder_->solution()->setFiles(assignment.extra.solution);
    harder_->cases()->display(assignment.language, assignment.extra.cases);
    panels_->setPanels(assignment.panels);
    isFilling_ = false;
    takeEdits();
    saved_ = assignment_;
    setChanged(false);
}

void AssignmentDialog::takeEdits() {
    if (isFilling_) {
        return;
    }
    assignment_.title = title_->text().simplified();
    assignment_.text = text_->toPlainText();
    assignment_.task = task_->toPlainText();
    assignment_.hints = hints_->hints();
    assignment_.starter = starter_->files(assignment_.language);
    assignment_.solution = main_->solution()->files(assignment_.language);
    assignment_.cases = main_->cases()->items();
    assignment_.questions = questions_->items();
    assignment_.extra = {harderTask_->toPlainText(), harder_->solution()->files(assignment_.language),
                         harder_->cases()->items()};
    assignment_.panels = panels_->panels();
    assignment_.pictures = album_.usedBy(assignment_);
    main_->audit()->forgetUnless(assignment_);
    harder_->audit()->forgetUnless(assignment_.extraAssignment());
    checking_.abandon();
    setChanged(assignment_ != saved_);
}

void AssignmentDialog::changeLanguage() {
    if (isFilling_) {
        return;
    }
    isFilling_ = true;
    assignment_.language = languages().at(language_->currentIndex());
    main_->cases()->changeLanguage(assignment_.language);
    harder_->cases()->changeLanguage(assignment_.language);
    isFilling_ = false;
    takeEdits();
}

void AssignmentDialog::startFrom(const QString& lessonPath) {
    const Assignment lesson = workbook::readLesson(lessonPath).shown;
    if (mayClose()) {
        setFile({});
        display(lesson);
        status_->clear();
    }
}

void AssignmentDialog::trySolution() {
    (pages_->currentWidget() == harderPages_ ? harder_ : main_)->trySolution();
}

void AssignmentDialog::printWorksheet() {
    requireSoundQuestions();
    reviewAndThen({}, [this] {
        HandoutDialog(workbench_, *this,
                      {.worksheet = {.lesson = assignment_, .isForItsAuthor = true}, .stem = titleAsFileName()})
            .exec();
    });
}

QString AssignmentDialog::titleAsFileName() const {
    return assignment_.title.isEmpty() ? tr("Assignment") : files::safeFileName(assignment_.title);
}

QString AssignmentDialog::suggestedName() const {
    // As a lesson, it would be one more in the course that its folder is.
    return files::safeFileName(classroom::teachersNameFor(titleAsFileName())) + ".assignment";
}

std::vector<FileType> AssignmentDialog::fileTypes() const {
    return {{"assignment", tr("Assignments")}, {"lesson", tr("Lessons")}};
}

QByteArray AssignmentDialog::toBytes(const QString& /*path*/) const {
    return classroom::writeAssignment(assignment_).toUtf8();
}

QString AssignmentDialog::askWhereToKeep(QWidget& parent, const QString& suggestion) {
    // A file that was opened as the students' stays theirs for as long as it gives nothing away.
    if (!classroom::hasSecrets(assignment_) && classroom::copyAt(path()) == classroom::Copy::Students) {
        return Work::askWhereToKeep(parent, suggestion);
    }
    return askWhereToPut(parent, classroom::Copy::Teachers, lossBySaving().isEmpty() ? suggestion : suggestedName(),
                         [&](const QString& safe) { return Work::askWhereToKeep(parent, safe); });
}

QString AssignmentDialog::lossBySaving() const {
    return classroom::hasSecrets(assignment_) && classroom::copyAt(path()) == classroom::Copy::Students
               ? tr("%1 may be the file that your students open. If you replace it, it holds your solution and the "
                    "hidden cases.")
                     .arg(fileName())
               : QString();
}

void AssignmentDialog::writeTo(const QString& path) {
    writeIfItOpens(path, assignment_, classroom::Reading::Draft);
}

void AssignmentDialog::readFile() {
    display(classroom::parseAssignment(classroom::readAssignmentText(path()), classroom::Reading::Draft));
}

void AssignmentDialog::afterSaving() {
    saved_ = assignment_;
    if (const QString trouble = troubleWithTranslations(assignment_, QFileInfo(path())); !trouble.isEmpty()) {
        notices().showMessage(trouble);
    }
    try {
        classroom::parseAssignment({fileName(), classroom::writeAssignment(assignment_)});
        status_->setText(
            tr("Saved %1. It holds your solution and the hidden cases, so keep it for grading.").arg(fileName()));
    } catch (const UserError&) {
        status_->setText(tr("Saved %1 as a draft: a case or a question is not finished. Go on later with Edit a Lesson "
                            "or Assignment.")
                             .arg(fileName()));
    }
}

void AssignmentDialog::showSaveState() {
    setWindowTitle(path().isEmpty() ? tr("Lesson or Assignment") + "[*]"
                                    : fileName() + "[*] – " + tr("Lesson or Assignment"));
    setWindowModified(isUnsaved());
}

void AssignmentDialog::requireFinished() {
    main_->requireSoundCases();
    harder_->requireSoundCases();
    if (assignment_.extra.task.trimmed().isEmpty() && !assignment_.extra.cases.empty()) {
        pages_->setCurrentWidget(harderPages_);
        harderPages_->setCurrentIndex(0);
        throw UserError(tr("The harder task has cases, but no words."));
    }
    requireSoundQuestions();
}

void AssignmentDialog::requireSoundQuestions() {
    try {
        questions_->requireSoundQuestions();
    } catch (const UserError&) {
        pages_->setCurrentWidget(questions_);
        throw;
    }
}

void AssignmentDialog::checkAndSaveForStudents() {
    requireFinished();
    std::vector<Assignment> untried;
    for (const auto& [pages, task] : {std::pair(main_, assignment_), {harder_, assignment_.extraAssignment()}}) {
        if (!pages->audit()->hasSeenSolutionPass() && !task.solution.empty() && !task.cases.empty()) {
            untried.push_back(task);
        }
    }
    reviewAndThen(untried, [this] { saveForStudents(); });
}

void AssignmentDialog::reviewAndThen(std::vector<Assignment> tasks, const std::function<void()>& goOn) {
    if (assignment_.questions.empty() && tasks.empty()) {
        goOn();
        return;
    }
    checking_.start(
        [lesson = assignment_, untried = std::move(tasks)](Progress& progress) {
            const LessonReview review = reviewOf(lesson, untried, progress);
            return progress.cancelled() ? std::nullopt : std::optional(review);
        },
        [this, goOn](const std::optional<LessonReview>& review) {
            if (review && !review->problems.isEmpty()) {
                pages_->setCurrentWidget(questions_);
                throw UserError(review->problems.first());
            }
            if (review && (review->warnings.isEmpty() || goesOnDespite(review->warnings))) {
                goOn();
            }
        },
        [this](const QString& message) { workbench_.attempt([&] { throw UserError(message); }); });
}

bool AssignmentDialog::goesOnDespite(const QStringList& warnings) {
    constexpr int mostShown = 4;
    QMessageBox box(QMessageBox::Warning, "Tenprint", warnings.mid(0, mostShown).join("\n\n"),
                    QMessageBox::Ignore | QMessageBox::Cancel, this);
    box.setTextFormat(Qt::PlainText);
    box.button(QMessageBox::Ignore)->setText(tr("Go On Anyway"));
    box.setDefaultButton(QMessageBox::Cancel);
    return box.exec() == QMessageBox::Ignore;
}

void AssignmentDialog::saveForStudents() {
    const bool isLesson = !assignment_.hints.isEmpty() || path().endsWith(".lesson");
    const QString chosen =
        askWhereToPut(*this, classroom::Copy::Students, titleAsFileName() + (isLesson ? ".lesson" : ".assignment"),
                      [this](const QString& suggestion) {
                          return askWhereToSave(*this, tr("Save for Students"), suggestion, fileTypes());
                      });
    if (chosen.isEmpty()) {
        return;
    }
    if (!path().isEmpty() && QFileInfo(chosen) == QFileInfo(path())) {
        throw UserError(tr("That is your own copy. Choose another name, so that your solution is not lost."));
    }
    writeIfItOpens(chosen, assignment_.forStudents(), classroom::Reading::Whole);
    status_->setText(tr("Saved %1, with no solution and no hidden cases. Give it to your students.")
                         .arg(QFileInfo(chosen).fileName()));
    // This is the last moment at which weak cases can be mended.
    if (main_->wantsTrying()) {
        main_->trySolution();
    }
}

void AssignmentDialog::reject() {
    if (mayClose()) {
        checking_.abandon();
        QDialog::reject();
    }
}

} // namespace tenprint::ide
