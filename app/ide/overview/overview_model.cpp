#include "app/ide/overview/overview_model.h"

#include "app/ide/theme/colors.h"

#include <QDateTime>
#include <QTextDocument>
#include <QWidget>

namespace tenprint::ide {

OverviewModel::OverviewModel(QWidget& view) : QAbstractTableModel(&view), view_(view) {}

void OverviewModel::setOverview(overview::Overview overview) {
    beginResetModel();
    overview_ = std::move(overview);
    endResetModel();
}

const overview::Cell* OverviewModel::cellAt(const QModelIndex& index) const {
    return index.column() > 0 ? &overview_.rows[index.row()].cells[index.column() - 1] : nullptr;
}

QString OverviewModel::describe(const QModelIndex& index) const {
    const overview::Row& row = overview_.rows[index.row()];
    const overview::Cell* cell = cellAt(index);
    if (cell == nullptr) {
        return (row.student + " · " + row.files.join(", ") + '\n' + row.remarks.join(' ')).trimmed();
    }
    QStringList facts{row.student, columnAt(index).title(), overview::wordsFor(cell->standing)};
    if (cell->page.hintsUsed > 0) {
        facts << tr("hints: %1").arg(cell->page.hintsUsed);
    }
    if (const std::vector<workbook::Version> drafts = cell->page.drafts(); !drafts.empty()) {
        facts << QLocale().toString(QDateTime::fromMSecsSinceEpoch(drafts.front().time), QLocale::ShortFormat);
    }
    facts.removeAll(QString());
    const bool isBare = cell->standing == overview::Standing::OnlyTicked && !cell->program;
    return (facts.join(" · ") + '\n' +
            (isBare ? tr("The workbook has the tick, but no program.") : cell->failure.left(200)))
        .trimmed();
}

int OverviewModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(overview_.rows.size());
}

int OverviewModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() || overview_.rows.empty() ? 0 : static_cast<int>(overview_.columns.size()) + 1;
}

QVariant OverviewModel::data(const QModelIndex& index, int role) const {
    const overview::Cell* cell = cellAt(index);
    switch (role) {
    case Qt::DisplayRole:
        if (cell == nullptr) {
            return QString::number(overview_.rows[index.row()].passed());
        }
        return overview::signOf(cell->standing) +
               (cell->page.hintsUsed > 0 ? ' ' + QString::number(cell->page.hintsUsed) : "");
    case Qt::AccessibleTextRole: return describe(index);
    case Qt::ToolTipRole: return Qt::convertFromPlainText(describe(index), Qt::WhiteSpaceNormal);
    case Qt::TextAlignmentRole: return Qt::AlignCenter;
    case Qt::ForegroundRole:
        return cell != nullptr && cell->standing >= overview::Standing::Passed ? color(Ink::Success, view_.palette())
                                                                               : QVariant();
    case Qt::BackgroundRole:
        if (cell == nullptr || cell->standing == overview::Standing::NotBegun ||
            cell->standing >= overview::Standing::Passed) {
            return {};
        }
        return color(cell->standing == overview::Standing::Begun ? Wash::Notice : Wash::Error, view_.palette());
    default: return {};
    }
}

QVariant OverviewModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role != Qt::DisplayRole && role != Qt::ToolTipRole) {
        return {};
    }
    const auto cut = [this](const QString& text, int letters) {
        return view_.fontMetrics().elidedText(text, Qt::ElideRight, letters * view_.fontMetrics().averageCharWidth());
    };
    QString heading = tr("Passed");
    QString tip = heading;
    if (orientation == Qt::Vertical) {
        const overview::Row& row = overview_.rows[section];
        heading = cut(row.student, 26) + (row.remarks.isEmpty() ? "" : " (!)");
        tip = describe(index(section, 0));
    } else if (section > 0) {
        const overview::Column& column = overview_.columns[section - 1];
        heading = column.label.isEmpty() ? cut(column.title(), 16) : QString(column.label).replace(' ', '\n');
        tip = column.title();
    }
    return role == Qt::DisplayRole ? heading : Qt::convertFromPlainText(tip, Qt::WhiteSpaceNormal);
}

} // namespace tenprint::ide
