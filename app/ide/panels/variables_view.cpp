#include "app/ide/panels/variables_view.h"

#include "app/ide/debugger/run_controller.h"
#include "app/ide/theme/colors.h"

#include <QContextMenuEvent>
#include <QHeaderView>
#include <QPainter>

namespace tenprint::ide {

using debug::Variable;

namespace {

constexpr std::int64_t elementsPerPage = 100;
/// A closed array is marked as changed only if the change is this near its start, so that stepping stays instant.
constexpr std::int64_t elementsCompared = 2000;

} // namespace

/// A variable or, without a name, the row that offers the next page of elements.
class VariablesView::Row : public QTreeWidgetItem {
public:
    using QTreeWidgetItem::QTreeWidgetItem;

    void set(const Variable& now, std::optional<QString> change) {
        if (now != variable || change != change_) {
            variable = now;
            change_ = std::move(change);
            setChildIndicatorPolicy(variable.elementCount > 0 ? ShowIndicator : DontShowIndicator);
            emitDataChanged();
        }
    }

    QVariant data(int column, int role) const override {
        switch (role) {
        case Qt::DisplayRole: return column == 0 ? variable.name : variable.value;
        case Qt::ToolTipRole: {
            const QString text = variable.name.isEmpty() ? variable.value : variable.name + " = " + variable.value;
            return Qt::convertFromPlainText(change_ ? text + '\n' + *change_ : text, Qt::WhiteSpaceNormal);
        }
        case Qt::AccessibleDescriptionRole: return change_.value_or(QString());
        case changedRole: return change_.has_value();
        case Qt::BackgroundRole: return change_ ? QVariant(color(Wash::Changed, treeWidget()->palette())) : QVariant();
        case Qt::FontRole: {
            QFont font = treeWidget()->font();
            font.setBold(change_.has_value());
            font.setItalic(variable.readOnly);
            return font;
        }
        default: return {};
        }
    }

    Variable variable;
    std::int64_t elementsWanted = elementsPerPage;

private:
    std::optional<QString> change_;
};

VariablesView::VariablesView(const RunController& runs) : runs_(runs) {
    setObjectName("variables");
    setHeaderLabels({tr("Name"), tr("Value")});
    setUniformRowHeights(true);
    setIndentation(12);
    setMinimumWidth(150);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(1, QHeaderView::Stretch);
    setAllColumnsShowFocus(true);
    header()->setSectionsMovable(false);
    header()->setResizeContentsPrecision(0);
    connect(this, &QTreeWidget::itemExpanded, this, &VariablesView::refresh);
    connect(this, &QTreeWidget::itemClicked, this, &VariablesView::showMore);
    connect(this, &QTreeWidget::itemActivated, this, &VariablesView::showMore);
}

void VariablesView::refresh() {
    const auto variablesOf = [](const debug::Machine* machine) {
        return machine != nullptr ? machine->variables() : std::vector<Variable>();
    };
    fill(*invisibleRootItem(), variablesOf(runs_.machine()), variablesOf(runs_.machineBeforeLastStep()), 0);
    fitNames();
}

void VariablesView::fitNames() {
    const int leastName = fontMetrics().averageCharWidth() * 9;
    setColumnWidth(0, std::max(leastName, std::min(sizeHintForColumn(0) + 6, viewport()->width() * 7 / 10)));
}

void VariablesView::fill(QTreeWidgetItem& parent, const std::vector<Variable>& now, const std::vector<Variable>& before,
                         std::int64_t leftOut) {
    QHash<QString, QString> oldValues;
    for (const Variable& variable : before) {
        oldValues.insert(variable.name, variable.value);
    }
    const auto changeOf = [&](const Variable& variable) -> std::optional<QString> {
        if (runs_.machineBeforeLastStep() == nullptr) {
            return std::nullopt;
        }
        if (!oldValues.contains(variable.name)) {
            return tr("The last step made it.");
        }
        if (oldValues[variable.name] != variable.value) {
            return tr("Before the last step it was %1").arg(oldValues[variable.name]);
        }
        return elementsChanged(variable) ? std::optional(tr("The last step changed an element.")) : std::nullopt;
    };

    int used = 0;
    // Rows are found again by name, so that an open array stays open while variables come and go above it.
    const auto rowFor = [&](const QString& name) -> Row& {
        const auto rowAt = [&](int index) { return static_cast<Row*>(parent.child(index)); };
        while (used < parent.childCount() && rowAt(used)->variable.name != name &&
               std::ranges::find(now, rowAt(used)->variable.name, &Variable::name) == now.end()) {
            delete rowAt(used);
        }
        if (used == parent.childCount() || rowAt(used)->variable.name != name) {
            parent.insertChild(used, new Row);
        }
        return *rowAt(used++);
    };
    for (const Variable& variable : now) {
        Row& row = rowFor(variable.name);
        row.set(variable, changeOf(variable));
        if (row.isExpanded()) {
            fillElements(row);
        }
    }
    if (leftOut > 0) {
        rowFor({}).set({.value = tr("Show more (%1 left)").arg(leftOut), .readOnly = true}, std::nullopt);
    }
    while (parent.childCount() > used) {
        delete parent.child(parent.childCount() - 1);
    }
}

void VariablesView::fillElements(Row& row) {
    const std::int64_t count = std::min(row.elementsWanted, row.variable.elementCount);
    const auto elementsOf = [&](const debug::Machine* machine) {
        return machine != nullptr ? machine->elements(row.variable.name, 0, count) : std::vector<Variable>();
    };
    fill(row, elementsOf(runs_.machine()), elementsOf(runs_.machineBeforeLastStep()),
         row.variable.elementCount - count);
}

bool VariablesView::elementsChanged(const Variable& variable) const {
    const std::int64_t count = std::min(variable.elementCount, elementsCompared);
    return count > 0 && runs_.machine()->elements(variable.name, 0, count) !=
                            runs_.machineBeforeLastStep()->elements(variable.name, 0, count);
}

void VariablesView::showMore(QTreeWidgetItem* item) {
    if (static_cast<Row*>(item)->variable.name.isEmpty()) {
        static_cast<Row*>(item->parent())->elementsWanted *= 4;
        // The view is still delivering the click to the row that this replaces.
        QMetaObject::invokeMethod(this, &VariablesView::refresh, Qt::QueuedConnection);
    }
}

void VariablesView::resizeEvent(QResizeEvent* event) {
    QTreeWidget::resizeEvent(event);
    fitNames();
}

void VariablesView::contextMenuEvent(QContextMenuEvent* event) {
    const auto* row =
        static_cast<Row*>(event->reason() == QContextMenuEvent::Mouse ? itemAt(event->pos()) : currentItem());
    if (row != nullptr && !row->variable.name.isEmpty()) {
        Q_EMIT variableMenuRequested(Variable(row->variable), event->globalPos());
    }
}

void VariablesView::paintEvent(QPaintEvent* event) {
    QTreeWidget::paintEvent(event);
    if (topLevelItemCount() == 0) {
        QPainter painter(viewport());
        painter.setPen(palette().color(QPalette::PlaceholderText));
        painter.drawText(viewport()->rect().adjusted(10, 12, -10, 0), Qt::AlignHCenter | Qt::TextWordWrap,
                         tr("Variables appear here when the program sets them."));
    }
}

} // namespace tenprint::ide
