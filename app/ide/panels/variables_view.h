#pragma once

#include "core/debug/machine.h"

#include <QSet>
#include <QTreeWidget>

namespace tenprint::ide {

class RunController;

/// The program's variables, with what the last step changed marked. A long array or list opens as ranges of
/// its elements, a long value takes several lines, and Maze's senses have a heading of their own.
class VariablesView : public QTreeWidget {
    Q_OBJECT

public:
    /// Whether the last step changed a row's value.
    static constexpr int changedRole = Qt::UserRole;

    explicit VariablesView(const RunController& runs);

    void refresh();
    /// Leaves out the senses that neither these words nor the program name. With no words, all are shown.
    void showSensesOf(const QString& lesson);

Q_SIGNALS:
    void variableMenuRequested(const tenprint::debug::Variable& variable, QPoint globalPosition);

protected:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void drawBranches(QPainter* painter, const QRect& rect, const QModelIndex& index) const override;

private:
    struct Entry;
    class Row;

    std::vector<Entry> compare(const std::vector<debug::Variable>& now,
                               const std::vector<debug::Variable>& before) const;
    std::optional<QString> elementChange(const QString& name, std::int64_t first, std::int64_t count) const;
    std::vector<Entry> entriesWithin(const Entry& entry) const;
    /// Returns the width that the rows' names need.
    int fill(QTreeWidgetItem& parent, const std::vector<Entry>& entries);
    void dropUnusedSenses(std::vector<Entry>& entries) const;
    void fitColumns();

    const RunController& runs_;
    std::optional<QSet<QString>> lessonSenses_;
    int namesWidth_ = 0;
    int valuesWidth_ = 0;
};

} // namespace tenprint::ide
