#include "app/ide/lab/text_table.h"

#include <QHeaderView>
#include <QKeyEvent>

namespace tenprint::ide {

class TextTable::Model : public QAbstractTableModel {
public:
    Model(QStringList titles, int wideColumn, QObject* parent)
        : QAbstractTableModel(parent), titles_(std::move(titles)), wideColumn_(wideColumn) {}

    void setRows(int count, RowTexts texts) {
        beginResetModel();
        count_ = count;
        texts_ = std::move(texts);
        endResetModel();
    }

    int rowCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : count_; }
    int columnCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(titles_.size());
    }

    QVariant data(const QModelIndex& index, int role) const override {
        switch (role) {
        case Qt::DisplayRole: return texts_(index.row()).value(index.column());
        case Qt::TextAlignmentRole: return alignmentOf(index.column());
        default: return {};
        }
    }

    QVariant headerData(int section, Qt::Orientation orientation, int role) const override {
        if (orientation == Qt::Horizontal && role == Qt::DisplayRole) {
            return titles_.value(section);
        }
        return role == Qt::TextAlignmentRole ? alignmentOf(section) : QVariant();
    }

private:
    QVariant alignmentOf(int column) const {
        return ((column > wideColumn_ ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter).toInt();
    }

    QStringList titles_;
    int wideColumn_;
    int count_ = 0;
    RowTexts texts_;
};

TextTable::TextTable(const QStringList& titles, int wideColumn, QWidget* parent)
    : QTableView(parent), model_(new Model(titles, wideColumn, this)) {
    setModel(model_);
    setSelectionBehavior(SelectRows);
    setSelectionMode(SingleSelection);
    setTabKeyNavigation(false);
    setShowGrid(false);
    setWordWrap(false);
    setAlternatingRowColors(true);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    horizontalHeader()->setHighlightSections(false);
    horizontalHeader()->setSectionsClickable(false);
    horizontalHeader()->setResizeContentsPrecision(100);
    horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    horizontalHeader()->setSectionResizeMode(wideColumn, QHeaderView::Stretch);
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, [this](const QItemSelection& selected) {
        if (!selected.isEmpty()) {
            Q_EMIT rowChosen(selected.front().top());
        }
    });
    connect(this, &QTableView::clicked, this, [this](const QModelIndex& index) { Q_EMIT rowActivated(index.row()); });
}

void TextTable::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (currentIndex().isValid() && (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space)) {
        selectRow(currentIndex().row());
        Q_EMIT rowActivated(currentIndex().row());
    } else {
        QTableView::keyPressEvent(event);
    }
}

void TextTable::setRows(int count, RowTexts texts) {
    model_->setRows(count, std::move(texts));
}

} // namespace tenprint::ide
