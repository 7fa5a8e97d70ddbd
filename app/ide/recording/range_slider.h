#pragma once

#include <QWidget>

namespace tenprint::ide {

/// A timeline with two handles. Places on it go from 0 to 1.
class RangeSlider : public QWidget {
    Q_OBJECT

public:
    enum class Handle { From, To };

    explicit RangeSlider(QWidget* parent = nullptr);

    void setRange(double from, double to);
    /// Places to show a tick at.
    void setTicks(std::vector<double> ticks);
    QSize sizeHint() const override;

Q_SIGNALS:
    /// The handle moves only when setRange() is called in answer.
    void dragged(tenprint::ide::RangeSlider::Handle handle, double place);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    QRectF track() const;
    double xOf(double place) const;

    double from_ = 0;
    double to_ = 1;
    std::vector<double> ticks_;
    Handle held_ = Handle::From;
};

} // namespace tenprint::ide
