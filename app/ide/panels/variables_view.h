#pragma once

#include "core/debug/machine.h"

#include <QTreeWidget>

namespace tenprint::ide {

class RunController;

/// The program's variables, with what the last step changed marked. A long array or list opens as ranges of
/// its elements, and Maze's senses have a heading of their own.
class VariablesView : public QTreeWidget {
    Q_OBJECT

public:
    /// Whether the last step changed a row's value.
    static constexpr int changedRole = Qt::UserRole;

    explicit VariablesView(const RunController& runs);

    void refresh();

Q_SIGNALS:
    void variableMenuRequested(const tenprint::debug::Variable& variable, QPoint globalPosition);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    struct Entry;
    class Row;

    std::vector<Entry> compare(const std::vector<debug::Variable>& now,
                               const std::vector<debug::Variable>& before) const;
    std::optional<QString> elementChange(const QString& name, std::int64_t first, std::int64_t count) const;
    std::vector<Entry> entriesWithin(const Entry& entry) const;
    /// Returns the width that the rows' names need.
    int fill(QTreeWidgetItem& parent, const std::vector<Entry>& entries);
    void fitNames();

    const RunController& runs_;
    int namesWidth_ = 0;
};

} // namespace tenprint::ide
