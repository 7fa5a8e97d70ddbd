#pragma once

#include "core/debug/machine.h"

#include <QTreeWidget>

namespace tenprint::ide {

class RunController;

/// The program's variables, with what the last step changed marked. Arrays and lists open a page at a time.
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
    class Row;

    void fill(QTreeWidgetItem& parent, const std::vector<debug::Variable>& now,
              const std::vector<debug::Variable>& before, std::int64_t leftOut);
    void fitNames();
    void fillElements(Row& row);
    bool elementsChanged(const debug::Variable& variable) const;
    void showMore(QTreeWidgetItem* item);

    const RunController& runs_;
};

} // namespace tenprint::ide
