#include "app/ide/overview/overview_window.h"

#include "app/ide/classroom/command_button.h"
#include "app/ide/classroom/hand_in.h"
#include "app/ide/classroom/lesson_tabs.h"
#include "app/ide/jobs/job_bar.h"
#include "app/ide/overview/overview_model.h"
#include "app/ide/workbench/file_dialogs.h"
#include "app/ide/workbench/screen_fit.h"
#include "app/ide/workbench/workbench.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QDir>
#include <QHeaderView>
#include <QLabel>
#include <QMainWindow>
#include <QPushButton>
#include <QSettings>
#include <QTableView>

namespace tenprint::ide {

namespace {

constexpr auto lastClassKey = "overview/lastClass";

} // namespace

OverviewWindow::OverviewWindow(LessonTabs& lessons)
    : QDialog(&lessons.workbench().window()),
      lessons_(lessons),
      workbench_(lessons.workbench()),
      source_(new QLabel),
      remarks_(new QLabel),
      detail_(new QLabel),
      table_(new QTableView),
      model_(new OverviewModel(*table_)) {
    setObjectName("overviewWindow");
    setWindowTitle(tr("Class Overview"));
    for (QLabel* label : {source_, remarks_, detail_}) {
        label->setTextFormat(Qt::PlainText);
        label->setWordWrap(true);
        label->setMinimumWidth(1);
    }
    remarks_->setObjectName("overviewRemarks");
    detail_->setObjectName("overviewDetail");
    // The table must not jump under the mouse when a cell has more to say.
    detail_->setFixedHeight(fontMetrics().lineSpacing() * 5 / 2);
    detail_->setAlignment(Qt::AlignTop);
    table_->setObjectName("overview");
    table_->setAccessibleName(windowTitle());
    table_->setModel(model_);
    table_->setSelectionMode(QAbstractItemView::SingleSelection);
    table_->setTabKeyNavigation(false);
    table_->setAlternatingRowColors(true);
    table_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() * 3 / 2);
    table_->horizontalHeader()->setMinimumSectionSize(fontMetrics().height());
    connect(table_->selectionModel(), &QItemSelectionModel::currentChanged, this, &OverviewWindow::showCurrent);
    connect(table_, &QTableView::activated, this, &OverviewWindow::openCurrent);
    arrange();
    showOverview({});
    detail_->setText(tr("Choose the folder that holds your class's workbooks. Their work is checked again."));
    resizeWithinScreen(*this, {1340, 660});
}

void OverviewWindow::arrange() {
    const auto addButton = std::bind_front(newCommandButton, std::ref(workbench_));
    again_ = addButton("surveyAgain", tr("Look Again"), [this] { survey(QString(path_)); });
    auto* choices = new QHBoxLayout;
    choices->addWidget(new QLabel(tr("Workbooks:")));
    choices->addWidget(
        addButton("chooseWorkbooks", tr("Folder…"), [this] { chooseClass(askForFolder(*this, windowTitle())); }));
    choices->addWidget(addButton("chooseZippedWorkbooks", tr("ZIP File…"), [this] {
        chooseClass(askWhatToOpen(*this, windowTitle(), tr("ZIP files"), {"zip"}));
    }));
    choices->addWidget(source_, 1);
    choices->addWidget(again_);

    auto* legend = new QLabel(tr("✓ passes now     ★ the harder task too     … begun     ? ticked, but no program "
                                 "passes     The number counts the hints."));
    legend->setWordWrap(true);
    open_ = addButton("openWork", tr("Open This Work"), [this] { openCurrent(); });
    exports_ = {addButton("exportOverviewCsv", tr("Save as CSV…"), [this] { exportAs(".csv", tr("Tables")); }),
                addButton("exportOverviewHtml", tr("Save as HTML…"), [this] { exportAs(".html", tr("Web pages")); })};
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    buttons->button(QDialogButtonBox::Close)->setAutoDefault(false);
    for (QPushButton* button : QList{open_} + exports_) {
        buttons->addButton(button, QDialogButtonBox::ActionRole);
    }
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* foot = new QHBoxLayout;
    foot->addWidget(legend, 1);
    foot->addWidget(buttons);

    auto* rows = new QVBoxLayout(this);
    rows->addLayout(choices);
    rows->addWidget(remarks_);
    rows->addWidget(table_, 1);
    rows->addWidget(new JobBar(job_, tr("Checking…")));
    rows->addWidget(detail_);
    rows->addLayout(foot);
}

void OverviewWindow::chooseClass(const QString& path) {
    if (!path.isEmpty()) {
        QSettings().setValue(lastClassKey, path);
        survey(path);
    }
}

void OverviewWindow::surveyLastClass() {
    if (const QString path = QSettings().value(lastClassKey).toString(); path_.isEmpty() && QFileInfo::exists(path)) {
        survey(path);
    }
}

void OverviewWindow::survey(const QString& path) {
    path_ = path;
    source_->setText(QDir::toNativeSeparators(path));
    showOverview({});
    job_.start([path](Progress& progress) { return overview::survey(path, progress); },
               [this](overview::Overview found) { showOverview(std::move(found)); },
               [this](const QString& message) { detail_->setText(message); });
}

void OverviewWindow::showOverview(overview::Overview found) {
    QStringList remarks;
    for (const overview::Row& row : found.rows) {
        if (!row.remarks.isEmpty()) {
            remarks << row.student + ": " + row.remarks.first();
        }
    }
    // Each has a mark beside the name too.
    constexpr int mostRemarks = 3;
    remarks_->setText(remarks.mid(0, mostRemarks).join('\n') + (remarks.size() > mostRemarks ? " …" : ""));
    remarks_->setHidden(remarks.isEmpty());
    again_->setEnabled(!path_.isEmpty());
    for (QPushButton* button : std::as_const(exports_)) {
        button->setEnabled(!found.rows.empty());
    }
    model_->setOverview(std::move(found));
    table_->resizeColumnsToContents();
    showCurrent();
}

void OverviewWindow::showCurrent() {
    const QModelIndex index = table_->currentIndex();
    const overview::Cell* cell = model_->cellAt(index);
    open_->setEnabled(cell != nullptr && cell->program);
    detail_->setText(index.isValid()          ? model_->describe(index)
                     : model_->rowCount() > 0 ? tr("Click a cell to learn more. Double-click it to open that work.")
                                              : QString());
}

void OverviewWindow::openCurrent() {
    const QModelIndex index = table_->currentIndex();
    const overview::Cell* cell = model_->cellAt(index);
    if (cell == nullptr || !cell->program) {
        return;
    }
    // It would cover the work.
    hide();
    const QString& student = model_->overview().rows[index.row()].student;
    const DocumentId id = workbench_.editors().openProgram(signedBy(student, *cell->program));
    lessons_.showBeside(id, model_->columnAt(index).lesson, student, cell->page);
    workbench_.showNotice(tr("To see the class again, choose Class Overview."));
}

void OverviewWindow::exportAs(const QString& extension, const QString& description) {
    const QString path = askWhereToSave(*this, windowTitle(), windowTitle() + extension, description);
    if (!path.isEmpty()) {
        overview::saveOverview(path, model_->overview(), QLocale::system());
    }
}

} // namespace tenprint::ide
