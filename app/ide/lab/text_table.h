#pragma once

#include <QTableView>

#include <functional>

namespace tenprint::ide {

/// A read-only table that asks for a row's texts only when it shows them, so it may have a million rows.
class TextTable : public QTableView {
    Q_OBJECT

public:
    using RowTexts = std::function<QStringList(int row)>;

    /// The wide column takes the spare room. Those after it hold numbers, and are aligned right.
    TextTable(const QStringList& titles, int wideColumn, QWidget* parent = nullptr);

    void setRows(int count, RowTexts texts);

Q_SIGNALS:
    void rowChosen(int row);
    /// By a click, Return or the space bar.
    void rowActivated(int row);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    class Model;
    Model* model_;
};

} // namespace tenprint::ide
