#include "app/ide/lab/bar_chart.h"

#include <QLocale>
#include <QPainter>

namespace tenprint::ide {

BarChart::BarChart(QWidget* parent) : QWidget(parent) {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
}

void BarChart::setBars(const QString& title, std::vector<Bar> bars, double fullValue) {
    title_ = title;
    bars_ = std::move(bars);
    fullValue_ = fullValue;
    QStringList rows;
    for (const Bar& bar : bars_) {
        fullValue_ = std::max(fullValue_, bar.value);
        rows += tr("%1: %2").arg(bar.label, bar.valueText);
    }
    setAccessibleName(title);
    setAccessibleDescription(rows.join('\n'));
    updateGeometry();
    update();
}

void BarChart::setBins(const QString& title, const std::vector<analysis::Bin>& bins) {
    std::vector<Bar> bars;
    bars.reserve(bins.size());
    for (const analysis::Bin& bin : bins) {
        bars.push_back({bin.label(), static_cast<double>(bin.count), locale().toString(qulonglong{bin.count})});
    }
    setBars(title, std::move(bars));
}

QSize BarChart::sizeHint() const {
    return {200, bars_.empty() ? 0 : (static_cast<int>(bars_.size()) + 1) * rowHeight() + 4};
}

void BarChart::paintEvent(QPaintEvent* /*event*/) {
    constexpr int gap = 6;
    const QFontMetrics metrics = fontMetrics();
    int labelWidth = 0;
    int valueWidth = 0;
    for (const Bar& bar : bars_) {
        labelWidth = std::max(labelWidth, std::min(metrics.horizontalAdvance(bar.label) + 1, width() * 2 / 5));
        valueWidth = std::max(valueWidth, metrics.horizontalAdvance(bar.valueText));
    }
    const int room = std::max(width() - labelWidth - valueWidth - 2 * gap, 1);

    QPainter painter(this);
    QRect row(0, rowHeight() + 4, width(), rowHeight());
    for (const Bar& bar : bars_) {
        const int length = bar.value > 0 ? std::max(qRound(room * bar.value / fullValue_), 1) : 0;
        painter.drawText(QRect(0, row.y(), labelWidth, row.height()), Qt::AlignRight | Qt::AlignVCenter,
                         metrics.elidedText(bar.label, Qt::ElideMiddle, labelWidth));
        painter.fillRect(labelWidth + gap, row.y() + 2, length, row.height() - 4,
                         palette().brush(QPalette::Active, QPalette::Highlight));
        painter.drawText(row.adjusted(labelWidth + length + 2 * gap, 0, 0, 0), Qt::AlignVCenter, bar.valueText);
        row.translate(0, row.height());
    }
    QFont bold = font();
    bold.setBold(true);
    painter.setFont(bold);
    painter.drawText(rect(), Qt::AlignTop, painter.fontMetrics().elidedText(title_, Qt::ElideRight, width()));
}

} // namespace tenprint::ide
