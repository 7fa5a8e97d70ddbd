#include "app/ide/recording/range_slider.h"

#include <QMouseEvent>
#include <QPainter>

namespace tenprint::ide {

namespace {

constexpr double handleWidth = 10;

} // namespace

RangeSlider::RangeSlider(QWidget* parent) : QWidget(parent) {
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setCursor(Qt::SizeHorCursor);
}

void RangeSlider::setRange(double from, double to) {
    from_ = from;
    to_ = to;
    update();
}

void RangeSlider::setTicks(std::vector<double> ticks) {
    ticks_ = std::move(ticks);
    update();
}

QSize RangeSlider::sizeHint() const {
    return {200, fontMetrics().height() * 3 / 2};
}

QRectF RangeSlider::track() const {
    return QRectF(rect()).adjusted(handleWidth + 1, height() / 4.0, -handleWidth - 1, -height() / 4.0);
}

double RangeSlider::xOf(double place) const {
    return track().left() + place * track().width();
}

void RangeSlider::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const QRectF bar = track();
    painter.fillRect(bar, palette().mid());
    painter.fillRect(QRectF(QPointF(xOf(from_), bar.top()), QPointF(xOf(to_), bar.bottom())), palette().highlight());
    painter.setPen(palette().highlightedText().color());
    for (const double tick : ticks_) {
        painter.drawLine(QPointF(xOf(tick), bar.center().y()), QPointF(xOf(tick), bar.bottom() - 1));
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(palette().windowText().color());
    painter.setBrush(palette().button());
    for (const double left : {xOf(from_) - handleWidth, xOf(to_)}) {
        painter.drawRoundedRect(QRectF(left, 1, handleWidth, height() - 2), 3, 3);
    }
}

void RangeSlider::mousePressEvent(QMouseEvent* event) {
    held_ = event->position().x() < xOf((from_ + to_) / 2) ? Handle::From : Handle::To;
    mouseMoveEvent(event);
}

void RangeSlider::mouseMoveEvent(QMouseEvent* event) {
    const double edge = event->position().x() + (held_ == Handle::From ? handleWidth : -handleWidth) / 2;
    Q_EMIT dragged(held_, std::clamp((edge - track().left()) / track().width(), 0.0, 1.0));
}

} // namespace tenprint::ide
