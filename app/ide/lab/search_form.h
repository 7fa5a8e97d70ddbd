#pragma once

#include "app/ide/jobs/background_job.h"
#include "core/analysis/paths.h"
#include "core/analysis/search.h"

#include <QWidget>

class QComboBox;
class QDoubleSpinBox;
class QGridLayout;
class QLabel;
class QSpinBox;

namespace tenprint::ide {

class BarChart;

/// Generate and test: what to look for, and how the search went.
class SearchForm : public QWidget {
    Q_OBJECT

public:
    explicit SearchForm(QWidget* parent = nullptr);

    void cancel() { job_.cancel(); }

Q_SIGNALS:
    void found(const std::shared_ptr<const tenprint::analysis::PathMap>& map);

private:
    struct Bounds {
        QSpinBox* least = nullptr;
        QSpinBox* most = nullptr;
    };

    void addRow(const QString& label, QWidget* first, QWidget* second = nullptr);
    void addMazeRows();
    void addConditionRows();
    void addGoalRows();
    analysis::Query query() const;
    void startSearch();

    QGridLayout* grid_;
    QSpinBox* width_ = nullptr;
    QSpinBox* height_ = nullptr;
    QDoubleSpinBox* bias_ = nullptr;
    QSpinBox* seed_ = nullptr;
    std::map<analysis::Property, Bounds> bounds_;
    QComboBox* goal_ = nullptr;
    QComboBox* property_ = nullptr;
    QSpinBox* tries_ = nullptr;
    int usualTries_ = static_cast<int>(analysis::Query{}.tries); ///< For the size that is chosen.
    QLabel* summary_;
    BarChart* tally_;
    std::optional<analysis::Query> lastQuery_;
    BackgroundJob job_;
};

} // namespace tenprint::ide
