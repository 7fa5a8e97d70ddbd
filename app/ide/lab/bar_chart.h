#pragma once

#include "core/analysis/histogram.h"

#include <QWidget>

namespace tenprint::ide {

/// A title, and a labelled horizontal bar for each value.
class BarChart : public QWidget {
    Q_OBJECT

public:
    struct Bar {
        QString label;
        double value = 0;
        QString valueText;
    };

    explicit BarChart(QWidget* parent = nullptr);

    /// A bar of the whole width stands for `fullValue`, or for the greatest value if that is more.
    void setBars(const QString& title, std::vector<Bar> bars, double fullValue = 0);
    void setBins(const QString& title, const std::vector<analysis::Bin>& bins);
    const std::vector<Bar>& bars() const { return bars_; }

    QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    int rowHeight() const { return fontMetrics().height() + 1; }

    QString title_;
    std::vector<Bar> bars_;
    double fullValue_ = 0;
};

} // namespace tenprint::ide
