#pragma once

#include "core/debug/breakpoint.h"

#include <QWidget>

class QAbstractItemModel;
class QBoxLayout;
class QLabel;
class QLineEdit;
class QTableView;

namespace tenprint::hardware {
class Board;
}

namespace tenprint::ide {

class RunController;

/// Null unless the machine is a C64.
const hardware::Board* boardOf(const debug::Machine* machine);

bool hasBreakpoint(const RunController& runs, const decltype(debug::Breakpoint::place)& place);

/// What the Machine Code and Memory panels share: a row of controls that ends in a "go to" field, a line of text, and
/// a table with a row for each address. It follows the run only while it can be seen.
class AddressPanel : public QWidget {
    Q_OBJECT

protected:
    AddressPanel(RunController& runs, const QString& name, const QString& title);

    /// `samples` are the widest texts of all columns but the last, which takes the rest.
    void setModel(QAbstractItemModel* model, QStringList samples);
    void addButton(QAction* action);
    void setMessage(const QString& text);
    /// Selects a row and brings it into view.
    void showRow(int row);

    virtual void follow(const hardware::Board* board) = 0;
    virtual void goTo(const hardware::Board& board, std::uint16_t address) = 0;

    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;

    RunController& runs() const { return runs_; }
    QTableView& table() const { return *table_; }

private:
    void refresh();
    void search();
    void fitColumns();

    RunController& runs_;
    QBoxLayout* controls_;
    QLineEdit* search_;
    QLabel* message_;
    QTableView* table_;
    QStringList samples_;
    std::uint16_t lastFound_ = 0xFFFF;
};

} // namespace tenprint::ide
