#include "app/ide/panels/variables_view.h"

#include "app/ide/debugger/run/run_controller.h"
#include "app/ide/theme/colors.h"

#include <QContextMenuEvent>
#include <QHeaderView>
#include <QPainter>
#include <QRegularExpression>
#include <QStyledItemDelegate>
#include <QTextLayout>

#include <algorithm>

namespace tenprint::ide {

using debug::Variable;

namespace {

constexpr std::int64_t mostRowsWithin = 128;
constexpr std::int64_t smallestRange = 100;
/// A closed array is marked as changed only if the change is this near its start, so that stepping stays instant.
constexpr std::int64_t elementsCompared = 2000;
constexpr QLatin1StringView senseHeading("MAZE.");

QString labelOf(const Variable& variable) {
    return variable.name.mid(variable.name.startsWith(senseHeading) ? senseHeading.size() : 0);
}

QSet<QString> sensesNamedIn(const QString& text) {
    static const QRegularExpression sense(R"(MAZE\.\w+)", QRegularExpression::CaseInsensitiveOption);
    QSet<QString> names;
    for (const QRegularExpressionMatch& match : sense.globalMatch(text)) {
        names << match.captured().toUpper();
    }
    return names;
}

std::vector<Variable> elementsIn(const debug::Machine* machine, const QString& name, std::int64_t first,
                                 std::int64_t count) {
    return machine != nullptr ? machine->elements(name, first, count) : std::vector<Variable>();
}

/// What a style leaves free on both sides of a cell's text together, at most.
constexpr int cellPadding = 8;

/// Qt's own wrapping would cut a string that has no spaces.
class WrappedValues : public QStyledItemDelegate {
public:
    explicit WrappedValues(QTreeWidget* view) : QStyledItemDelegate(view), view_(view) {}

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        QStyledItemDelegate::initStyleOption(option, index);
        if (view_->uniformRowHeights()) {
            return;
        }
        // As in bold, so that the lines stay as they are while marks come and go.
        QFont bold = option->font;
        bold.setBold(true);
        QTextLayout layout(option->text, bold);
        QTextOption wrapping;
        wrapping.setWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
        layout.setTextOption(wrapping);
        QStringList lines;
        layout.beginLayout();
        for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
            line.setLineWidth(view_->columnWidth(1) - cellPadding);
            lines << option->text.mid(line.textStart(), line.textLength()).remove(QChar::LineSeparator);
        }
        layout.endLayout();
        option->text = lines.join(QChar::LineSeparator);
        option->textElideMode = Qt::ElideNone;
    }

private:
    QTreeWidget* view_;
};

} // namespace

struct VariablesView::Entry {
    enum class Kind { Variable, Range, Senses };

    bool operator==(const Entry&) const = default;

    Kind kind = Kind::Variable;
    /// For a range it has the whole array's name, and the number of elements in the range.
    Variable variable;
    QString label; ///< Unique among its neighbors.
    std::optional<QString> change;
    std::int64_t firstElement = 0;
    std::vector<Entry> senses;
};

class VariablesView::Row : public QTreeWidgetItem {
public:
    /// Returns whether it now looks different. Telling the view of each row would make it measure each one.
    bool set(const Entry& now) {
        if (now == entry) {
            return false;
        }
        entry = now;
        valueWidth_.reset();
        setChildIndicatorPolicy(entry.variable.elementCount > 0 ? ShowIndicator : DontShowIndicator);
        if (treeWidget()->currentItem() == this) {
            emitDataChanged(); // For screen readers.
        }
        return true;
    }

    /// In bold, so that the column keeps its width as marks come and go.
    int nameWidth() {
        if (const QFont font = treeWidget()->font(); std::exchange(measuredIn_, font) != font || nameWidth_ == 0) {
            nameWidth_ = QFontMetrics(fontFor(true)).horizontalAdvance(entry.label);
            valueWidth_.reset();
        }
        return nameWidth_;
    }

    /// After nameWidth(), which notices another font.
    int valueWidth() {
        if (!valueWidth_) {
            valueWidth_ = QFontMetrics(fontFor(true)).horizontalAdvance(entry.variable.value);
        }
        return *valueWidth_;
    }

    QVariant data(int column, int role) const override {
        switch (role) {
        case Qt::DisplayRole: return column == 0 ? entry.label : entry.variable.value;
        case Qt::ToolTipRole:
            return Qt::convertFromPlainText(entry.change ? summary() + '\n' + *entry.change : summary(),
                                            Qt::WhiteSpaceNormal);
        case Qt::AccessibleTextRole:
            return column == 0 && entry.kind == Entry::Kind::Variable
                       ? QString("%1 = %2").arg(entry.label, entry.variable.value.trimmed())
                       : QVariant();
        case Qt::AccessibleDescriptionRole: return entry.change.value_or(QString());
        case Qt::TextAlignmentRole: return (Qt::AlignLeft | Qt::AlignTop).toInt();
        case changedRole: return entry.change.has_value();
        case Qt::BackgroundRole:
            return entry.change ? QVariant(color(Wash::Changed, treeWidget()->palette())) : QVariant();
        case Qt::FontRole: return fontFor(entry.change.has_value());
        default: return {};
        }
    }

    Entry entry;

private:
    QString summary() const {
        switch (entry.kind) {
        case Entry::Kind::Variable: return entry.variable.name + " = " + entry.variable.value;
        case Entry::Kind::Senses: return VariablesView::tr("What the walker senses. Each name begins with MAZE.");
        default: return entry.label;
        }
    }

    QFont fontFor(bool isChanged) const {
        QFont font = treeWidget()->font();
        font.setBold(isChanged);
        font.setItalic(entry.variable.readOnly);
        return font;
    }

    QFont measuredIn_;
    int nameWidth_ = 0;
    std::optional<int> valueWidth_;
};

VariablesView::VariablesView(const RunController& runs) : runs_(runs) {
    setObjectName("variables");
    setHeaderLabels({tr("Name"), tr("Value")});
    setUniformRowHeights(true);
    setItemDelegateForColumn(1, new WrappedValues(this));
    setVerticalScrollMode(ScrollPerPixel);
    setIndentation(12);
    setMinimumWidth(110);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(1, QHeaderView::Stretch);
    setAllColumnsShowFocus(true);
    header()->setSectionsMovable(false);
    for (const auto signal : {&QTreeWidget::itemExpanded, &QTreeWidget::itemCollapsed}) {
        connect(this, signal, this, &VariablesView::refresh);
    }
}

void VariablesView::refresh() {
    const auto variablesOf = [](const debug::Machine* machine) {
        return machine != nullptr ? machine->variables() : std::vector<Variable>();
    };
    std::vector<Entry> entries = compare(variablesOf(runs_.machine()), variablesOf(runs_.machineBeforeLastStep()));
    dropUnusedSenses(entries);
    const auto senses = std::ranges::stable_partition(
        entries, [](const Entry& entry) { return !entry.variable.name.startsWith(senseHeading); });
    if (!senses.empty()) {
        Entry heading{.kind = Entry::Kind::Senses,
                      .variable = {.elementCount = std::ssize(senses), .readOnly = true},
                      .label = senseHeading,
                      .senses = {senses.begin(), senses.end()}};
        entries.erase(senses.begin(), senses.end());
        entries.push_back(std::move(heading));
    }
    valuesWidth_ = 0;
    namesWidth_ = fill(*invisibleRootItem(), entries);
    fitColumns();
}

void VariablesView::showSensesOf(const QString& lesson) {
    lessonSenses_ = lesson.isEmpty() ? std::nullopt : std::optional(sensesNamedIn(lesson));
    refresh();
}

void VariablesView::dropUnusedSenses(std::vector<Entry>& entries) const {
    const auto isSense = [](const Entry& entry) { return entry.variable.name.startsWith(senseHeading); };
    if (!lessonSenses_ || std::ranges::none_of(entries, isSense)) {
        return;
    }
    QSet<QString> used = *lessonSenses_;
    for (const SourceFile& file : runs_.machine()->program().files) {
        used += sensesNamedIn(file.text);
    }
    std::erase_if(entries, [&](const Entry& entry) { return isSense(entry) && !used.contains(entry.variable.name); });
}

std::vector<VariablesView::Entry> VariablesView::compare(const std::vector<Variable>& now,
                                                         const std::vector<Variable>& before) const {
    QHash<QString, QString> oldValues;
    for (const Variable& variable : before) {
        oldValues.insert(variable.name, variable.value);
    }
    const bool hasLastStep = runs_.machineBeforeLastStep() != nullptr;
    const auto changeOf = [&](const Variable& variable) -> std::optional<QString> {
        const auto old = oldValues.constFind(variable.name);
        if (old == oldValues.cend()) {
            return tr("The last step made it.");
        }
        if (*old != variable.value) {
            return tr("Before the last step it was %1").arg(*old);
        }
        return elementChange(variable.name, 0, variable.elementCount);
    };
    std::vector<Entry> entries;
    entries.reserve(now.size());
    for (const Variable& variable : now) {
        entries.push_back({.variable = variable,
                           .label = labelOf(variable),
                           .change = hasLastStep ? changeOf(variable) : std::nullopt});
    }
    return entries;
}

std::optional<QString> VariablesView::elementChange(const QString& name, std::int64_t first, std::int64_t count) const {
    const debug::Machine* before = runs_.machineBeforeLastStep();
    const std::int64_t end = before != nullptr ? std::min(first + count, elementsCompared) : 0;
    for (; first < end; first += smallestRange) {
        const std::int64_t length = std::min(smallestRange, end - first);
        if (runs_.machine()->elements(name, first, length) != before->elements(name, first, length)) {
            return tr("The last step changed an element.");
        }
    }
    return std::nullopt;
}

std::vector<VariablesView::Entry> VariablesView::entriesWithin(const Entry& entry) const {
    const QString& name = entry.variable.name;
    const std::int64_t count = entry.variable.elementCount;
    if (entry.kind == Entry::Kind::Senses) {
        return entry.senses;
    }
    if (count <= mostRowsWithin) {
        return compare(elementsIn(runs_.machine(), name, entry.firstElement, count),
                       elementsIn(runs_.machineBeforeLastStep(), name, entry.firstElement, count));
    }
    std::int64_t size = smallestRange;
    while (count > size * mostRowsWithin) {
        size *= smallestRange;
    }
    std::vector<Entry> ranges;
    const std::int64_t end = entry.firstElement + count;
    for (std::int64_t first = entry.firstElement; first < end; first += size) {
        const std::int64_t length = std::min(size, end - first);
        const std::vector<Variable> leading = runs_.machine()->elements(name, first, 1);
        const QString label = (leading.empty() ? QString::number(first) : labelOf(leading.front())) + " …";
        ranges.push_back({.kind = Entry::Kind::Range,
                          .variable = {.name = name, .elementCount = length, .readOnly = entry.variable.readOnly},
                          .label = label,
                          .change = entry.change ? elementChange(name, first, length) : std::nullopt,
                          .firstElement = first});
    }
    return ranges;
}

int VariablesView::fill(QTreeWidgetItem& parent, const std::vector<Entry>& entries) {
    const auto rowAt = [&parent](int index) { return static_cast<Row*>(parent.child(index)); };
    QSet<QString> labels;
    for (const Entry& entry : entries) {
        labels.insert(entry.label);
    }
    // Rows are found again by label, so that an open array stays open while variables come and go above it.
    for (int index = parent.childCount(); index-- > 0;) {
        if (!labels.contains(rowAt(index)->entry.label)) {
            delete rowAt(index);
        }
    }
    int width = 0;
    int used = 0;
    for (const Entry& entry : entries) {
        const bool isNew = used == parent.childCount() || rowAt(used)->entry.label != entry.label;
        if (isNew) {
            parent.insertChild(used, new Row);
        }
        Row& row = *rowAt(used++);
        if (row.set(entry)) {
            viewport()->update();
        }
        if (isNew && entry.kind == Entry::Kind::Senses) {
            const QSignalBlocker noSecondRefresh(this);
            row.setExpanded(true);
        }
        width = std::max(width, row.nameWidth());
        valuesWidth_ = std::max(valuesWidth_, row.valueWidth());
        if (entry.variable.elementCount == 0) {
            qDeleteAll(row.takeChildren());
        } else if (row.isExpanded()) {
            width = std::max(width, fill(row, entriesWithin(entry)));
        }
    }
    while (parent.childCount() > used) {
        delete parent.child(parent.childCount() - 1);
    }
    return indentation() + width;
}

void VariablesView::fitColumns() {
    const int letter = fontMetrics().averageCharWidth();
    // The last letter of a slanted name reaches beyond its width.
    setColumnWidth(0, std::max(letter * 9, std::min(namesWidth_ + cellPadding + letter, viewport()->width() * 7 / 10)));
    // In a column of a few letters a list would fill the panel. Rows of one height also need no measuring.
    constexpr int narrowestWrapped = 14;
    const int room = viewport()->width() - columnWidth(0);
    const bool wraps = valuesWidth_ + cellPadding > room && room >= letter * narrowestWrapped;
    if (wraps || !uniformRowHeights()) {
        setUniformRowHeights(!wraps);
        scheduleDelayedItemsLayout();
    }
}

void VariablesView::changeEvent(QEvent* event) {
    QTreeWidget::changeEvent(event);
    if (event->type() == QEvent::FontChange) {
        refresh();
    }
}

void VariablesView::resizeEvent(QResizeEvent* event) {
    QTreeWidget::resizeEvent(event);
    fitColumns();
}

void VariablesView::contextMenuEvent(QContextMenuEvent* event) {
    const auto* row =
        static_cast<Row*>(event->reason() == QContextMenuEvent::Mouse ? itemAt(event->pos()) : currentItem());
    if (row != nullptr && row->entry.kind == Entry::Kind::Variable) {
        Q_EMIT variableMenuRequested(Variable(row->entry.variable), event->globalPos());
    }
}

/// The arrow belongs beside the name, which is on the first line of a row.
void VariablesView::drawBranches(QPainter* painter, const QRect& rect, const QModelIndex& index) const {
    QRect firstLine = rect;
    firstLine.setHeight(std::min(rect.height(), fontMetrics().height()));
    QTreeWidget::drawBranches(painter, firstLine, index);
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
