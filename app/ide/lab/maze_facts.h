#pragma once

#include "core/analysis/paths.h"

#include <QWidget>

class QLabel;

namespace tenprint::ide {

class BarChart;
class TextTable;

/// A maze's measures, the histogram of its lengths, and the list of its paths.
class MazeFacts : public QWidget {
    Q_OBJECT

public:
    explicit MazeFacts(QWidget* parent = nullptr);

    void setMap(const std::shared_ptr<const analysis::PathMap>& map);
    void choose(int path);

Q_SIGNALS:
    void chosen(int path);

private:
    QLabel* summary_;
    BarChart* lengths_;
    TextTable* paths_;
};

} // namespace tenprint::ide
