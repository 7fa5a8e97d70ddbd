#include "app/ide/classroom/grading_dialog.h"

#include "app/ide/classroom/failed_run.h"
#include "app/ide/classroom/hand_in.h"
#include "app/ide/debugger/run_controller.h"
#include "app/ide/editor/editor_tabs.h"
#include "app/ide/jobs/job_bar.h"
#include "app/ide/theme/colors.h"
#include "app/ide/window/file_dialogs.h"
#include "app/ide/window/workbench.h"
#include "core/classroom/assignment_file.h"
#include "core/classroom/grade_table.h"

#include <QDialogButtonBox>
#include <QDir>
#include <QGridLayout>
#include <QHeaderView>
#include <QLabel>
#include <QMainWindow>
#include <QPushButton>
#include <QTableWidget>
#include <QTextDocument>

namespace tenprint::ide {

using classroom::CaseMark;

GradingDialog::GradingDialog(Workbench& workbench)
    : QDialog(&workbench.window()),
      workbench_(workbench),
      assignmentName_(new QLabel),
      workName_(new QLabel),
      status_(new QLabel(tr("Choose your copy of the assignment, and the work that was handed in."))),
      table_(new QTableWidget) {
    setObjectName("gradingDialog");
    setWindowTitle(tr("Grade a Class"));
    for (QLabel* label : {assignmentName_, workName_, status_}) {
        label->setTextFormat(Qt::PlainText);
        label->setWordWrap(true);
    }
    table_->setObjectName("grades");
    table_->setAccessibleName(tr("Grades"));
    table_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table_->setSelectionMode(QAbstractItemView::SingleSelection);
    table_->setTabKeyNavigation(false);
    table_->setWordWrap(false);
    table_->verticalHeader()->hide();
    table_->horizontalHeader()->setStretchLastSection(true);
    table_->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    connect(table_, &QTableWidget::cellClicked, this, &GradingDialog::openCell);
    connect(table_, &QTableWidget::cellActivated, this, &GradingDialog::openCell);
    connect(&job_, &BackgroundJob::failed, status_, &QLabel::setText);
    arrange();
    showGrades();
    resize(1000, 580);
}

QPushButton* GradingDialog::addButton(const QString& name, const QString& text, std::function<void()> command) {
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    button->setAutoDefault(false);
    connect(button, &QPushButton::clicked, this, [this, command = std::move(command)] { workbench_.attempt(command); });
    return button;
}

void GradingDialog::arrange() {
    auto* choices = new QGridLayout;
    choices->addWidget(new QLabel(tr("Assignment:")), 0, 0);
    choices->addWidget(addButton("chooseAssignment", tr("Choose…"), [this] { chooseAssignment(); }), 0, 1, 1, 2);
    choices->addWidget(assignmentName_, 0, 3);
    choices->addWidget(new QLabel(tr("Students' work:")), 1, 0);
    choices->addWidget(
        addButton("chooseFolder", tr("Folder…"), [this] { chooseWork(askForFolder(*this, tr("Students' Work"))); }), 1,
        1);
    choices->addWidget(
        addButton("chooseZip", tr("ZIP File…"),
                  [this] { chooseWork(askWhatToOpen(*this, tr("Students' Work"), tr("ZIP files"), {"zip"})); }),
        1, 2);
    choices->addWidget(workName_, 1, 3);
    choices->setColumnStretch(3, 1);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->button(QDialogButtonBox::Close)->setAutoDefault(false);
    exports_ = {addButton("exportCsv", tr("Save as CSV…"), [this] { exportAs(".csv", tr("Tables")); }),
                addButton("exportHtml", tr("Save as HTML…"), [this] { exportAs(".html", tr("Web pages")); })};
    for (QPushButton* button : std::as_const(exports_)) {
        buttons->addButton(button, QDialogButtonBox::ActionRole);
    }
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* layout = new QVBoxLayout(this);
    layout->addLayout(choices);
    layout->addWidget(table_, 1);
    layout->addWidget(new JobBar(job_, tr("Grading…")));
    layout->addWidget(status_);
    layout->addWidget(buttons);
}

void GradingDialog::chooseAssignment() {
    const QString path =
        askWhatToOpen(*this, tr("Your Copy of the Assignment"), tr("Assignments"), {"assignment", "lesson"});
    if (!path.isEmpty()) {
        assignment_ = classroom::readAssignment(path);
        assignmentName_->setText(QDir::toNativeSeparators(path));
        grade();
    }
}

void GradingDialog::chooseWork(const QString& path) {
    if (!path.isEmpty()) {
        workPath_ = path;
        workName_->setText(QDir::toNativeSeparators(path));
        grade();
    }
}

void GradingDialog::grade() {
    grades_.clear();
    showGrades();
    if (!assignment_ || workPath_.isEmpty()) {
        return;
    }
    status_->clear();
    job_.start([assignment = *assignment_, path = workPath_](
                   Progress& progress) { return classroom::grade(assignment, classroom::collect(path), progress); },
               [this](std::vector<classroom::Grade> grades) {
                   grades_ = std::move(grades);
                   showGrades();
               });
}

void GradingDialog::showGrades() {
    for (QPushButton* button : std::as_const(exports_)) {
        button->setEnabled(!grades_.empty());
    }
    table_->setRowCount(0);
    if (grades_.empty()) {
        return;
    }
    status_->setText(tr("Click a case that failed to see that run in the debugger, or a name to see the program."));
    const std::vector<QStringList> rows = classroom::gradeTable(*assignment_, grades_);
    table_->setColumnCount(static_cast<int>(rows.front().size()));
    table_->setHorizontalHeaderLabels(rows.front());
    table_->setRowCount(static_cast<int>(grades_.size()));
    for (int row = 0; row < table_->rowCount(); ++row) {
        for (int column = 0; column < table_->columnCount(); ++column) {
            auto* item = new QTableWidgetItem(rows[row + 1][column]);
            QString tip = item->text();
            if (const int index = column - classroom::firstCaseColumn;
                index >= 0 && index < std::ssize(grades_[row].marks)) {
                const CaseMark& mark = grades_[row].marks[index];
                item->setText((mark.passed() ? "✓ " : "✗ ") + item->text());
                item->setForeground(color(mark.passed() ? Ink::Success : Ink::Error, palette()));
                tip = rows.front()[column] + '\n' + mark.failures.join('\n');
            }
            item->setToolTip(Qt::convertFromPlainText(tip.trimmed(), Qt::WhiteSpaceNormal));
            table_->setItem(row, column, item);
        }
    }
    table_->resizeColumnsToContents();
    for (int column = 0; column + 1 < table_->columnCount(); ++column) {
        table_->setColumnWidth(column, std::min(table_->columnWidth(column), fontMetrics().averageCharWidth() * 22));
    }
}

void GradingDialog::openCell(int row, int column) {
    const classroom::Grade& grade = grades_[row];
    const int index = column - classroom::firstCaseColumn;
    const bool hasRun = index >= 0 && index < std::ssize(grade.marks) && grade.marks[index].run;
    if (!isVisible() || !grade.work.problem.isEmpty() || (!hasRun && column != 0)) {
        return;
    }
    // It would cover the debugger.
    hide();
    workbench_.attempt([&] {
        QString notice = grade.work.submission.student + ": ";
        if (hasRun) {
            showFailedRun(workbench_.runs(), *grade.marks[index].run);
            notice += grade.marks[index].failures.first() + ' ';
        } else {
            workbench_.editors().openProgram(grade.work.submission.program);
        }
        workbench_.runs().showNotice(notice + tr("To see the marks again, choose Grade a Class."));
    });
}

void GradingDialog::exportAs(const QString& extension, const QString& description) {
    const QString path =
        askWhereToSave(*this, tr("Save the Grades"),
                       tr("%1 grades").arg(asFileName(assignment_->title)).trimmed() + extension, description);
    if (!path.isEmpty()) {
        classroom::saveGrades(path, *assignment_, grades_);
    }
}

} // namespace tenprint::ide
