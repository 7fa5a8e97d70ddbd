#include "app/ide/lab/maze_facts.h"

#include "app/ide/lab/bar_chart.h"
#include "app/ide/lab/text_table.h"
#include "core/analysis/report.h"

#include <QLabel>
#include <QVBoxLayout>

namespace tenprint::ide {

MazeFacts::MazeFacts(QWidget* parent)
    : QWidget(parent), summary_(new QLabel), lengths_(new BarChart), paths_(new TextTable({tr("Paths and loops")}, 0)) {
    summary_->setObjectName("labSummary");
    summary_->setTextFormat(Qt::PlainText);
    lengths_->setObjectName("labLengths");
    paths_->setObjectName("labPaths");
    paths_->setAccessibleName(tr("Paths and loops"));
    auto* column = new QVBoxLayout(this);
    column->setSpacing(12);
    column->addWidget(summary_);
    column->addWidget(lengths_);
    column->addWidget(paths_, 1);
    connect(paths_, &TextTable::rowChosen, this, &MazeFacts::chosen);
}

void MazeFacts::setMap(const std::shared_ptr<const analysis::PathMap>& map) {
    summary_->setText(summaryLines(*map).join('\n'));
    lengths_->setBins(tr("Paths and loops by length"), analysis::doublingBins(map->lengths()));
    paths_->setRows(static_cast<int>(map->paths().size()), [map](int row) { return QStringList{map->describe(row)}; });
}

void MazeFacts::choose(int path) {
    paths_->selectRow(path);
}

} // namespace tenprint::ide
