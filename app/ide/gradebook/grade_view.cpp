#include "app/ide/gradebook/grade_view.h"

#include "app/ide/gradebook/grade_model.h"
#include "app/ide/gradebook/marking.h"
#include "app/ide/workbench/double_clicks.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QPushButton>
#include <QTimer>

namespace tenprint::ide {

GradeView::GradeView(GradeModel& grades, Width width, const QString& name) : grades_(grades) {
    setObjectName(name);
    setAccessibleName(tr("Grades"));
    setModel(&grades);
    setSelectionModel(&grades.selection());
    setSelectionMode(SingleSelection);
    setSelectionBehavior(SelectRows);
    setTabKeyNavigation(false);
    setWordWrap(width == Width::Wide);
    setShowGrid(false);
    setAlternatingRowColors(true);
    setHorizontalScrollMode(ScrollPerPixel);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() * 3 / 2);
    QHeaderView* header = horizontalHeader();
    header->setHighlightSections(false);
    header->setMinimumSectionSize(fontMetrics().height());
    if (width == Width::Narrow) {
        connect(&grades, &GradeModel::currentChanged, this, &GradeView::showOnlyCurrentCase);
        showOnlyCurrentCase();
        return;
    }
    // An arrow in the heading would leave a case's narrow column no room for its number.
    connect(header, &QHeaderView::sectionClicked, this,
            [&grades, header] { grades.sort(header->sortIndicatorSection(), header->sortIndicatorOrder()); });
    header->setSortIndicator(GradeModel::Student, Qt::AscendingOrder);
    connect(&grades.marking(), &Marking::replaced, this, &GradeView::fitColumns);
    auto* soon = new QTimer(this);
    soon->setSingleShot(true);
    connect(soon, &QTimer::timeout, this, &GradeView::fitRows);
    connect(header, &QHeaderView::sectionResized, soon, qOverload<>(&QTimer::start));
    connect(&grades, &GradeModel::modelReset, soon, qOverload<>(&QTimer::start));
}

/// A remark often ends with what matters, such as the wrong answer.
void GradeView::fitRows() {
    constexpr int mostLines = 4;
    const int remarks = grades_.columnCount() - 1;
    const int line = fontMetrics().lineSpacing();
    const int margin = style()->pixelMetric(QStyle::PM_FocusFrameHMargin, nullptr, this) + 2;
    const QRect room(0, 0, columnWidth(remarks) - 2 * margin, 0);
    const bool isInSight = horizontalHeader()->sectionPosition(remarks) < viewport()->width();
    for (int row = 0; row < grades_.rowCount(); ++row) {
        const QString text = isInSight ? grades_.index(row, remarks).data().toString() : QString();
        const int wanted = fontMetrics().boundingRect(room, Qt::TextWordWrap, text).height();
        setRowHeight(row,
                     verticalHeader()->defaultSectionSize() + std::clamp(wanted - line, 0, (mostLines - 1) * line));
    }
}

void GradeView::fitColumns() {
    const int letter = fontMetrics().averageCharWidth();
    const int columns = grades_.columnCount();
    horizontalHeader()->setStretchLastSection(false);
    for (int column = 0; column < columns; ++column) {
        const QString title = grades_.headerData(column, Qt::Horizontal, Qt::DisplayRole).toString();
        const bool isCase = column >= GradeModel::FirstCase && column < columns - 1;
        const bool isWordy = column == GradeModel::Student || column == GradeModel::SameAs || column == columns - 1;
        const int most = (column == GradeModel::Student ? 26 : 16) * letter;
        const int ofTitle =
            fontMetrics().horizontalAdvance(isCase ? title.rightJustified(2, '0') : title) + (isCase ? 6 : 2 * letter);
        setColumnWidth(column, std::max(ofTitle, isWordy ? std::min(sizeHintForColumn(column) + letter, most) : 0));
    }
    horizontalHeader()->setStretchLastSection(true);
}

void GradeView::showOnlyCurrentCase() {
    const int shown = grades_.testCase() < 0 ? -1 : GradeModel::FirstCase + grades_.testCase();
    for (int column = 0; column < grades_.columnCount(); ++column) {
        setColumnHidden(column, column > GradeModel::Points && column != shown);
        horizontalHeader()->setSectionResizeMode(column, column == GradeModel::Student ? QHeaderView::Stretch
                                                                                       : QHeaderView::ResizeToContents);
    }
    scrollTo(grades_.index(grades_.row(), GradeModel::Student));
}

void GradeView::addStepButtons(QBoxLayout& row, GradeModel& grades, const QString& name) {
    for (const int step : {-1, 1}) {
        auto* button = new QPushButton(step < 0 ? tr("Previous") : tr("Next"));
        takeQuickClicks(*button);
        button->setObjectName(name + (step < 0 ? "Previous" : "Next"));
        button->setAutoDefault(false);
        button->setShortcut(Qt::ALT | (step < 0 ? Qt::Key_PageUp : Qt::Key_PageDown));
        button->setToolTip(button->shortcut().toString(QKeySequence::NativeText));
        // So that the teacher can go on typing comments.
        button->setFocusPolicy(Qt::TabFocus);
        const auto enable = [button, &grades, step] { button->setEnabled(grades.hasIndex(grades.row() + step, 0)); };
        connect(&grades, &GradeModel::currentChanged, button, enable);
        connect(button, &QPushButton::clicked, &grades, [&grades, step] { grades.step(step); });
        enable();
        row.addWidget(button);
    }
}

} // namespace tenprint::ide
