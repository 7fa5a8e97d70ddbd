#include "app/ide/lab/path_view.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

#include <cmath>

namespace tenprint::ide {

PathView::PathView(QWidget* parent) : QAbstractScrollArea(parent) {
    setAccessibleName(tr("The maze and its paths"));
    setMinimumSize(320, 200);
    viewport()->setMouseTracking(true);
}

void PathView::setMap(std::shared_ptr<const analysis::PathMap> map) {
    map_ = std::move(map);
    zoom_ = 1;
    fit();
    choose(std::nullopt);
}

void PathView::setEmphasis(analysis::Emphasis emphasis) {
    style_.emphasis = emphasis;
    viewport()->update();
}

void PathView::choose(std::optional<int> path) {
    chosen_ = path;
    light(std::nullopt);
}

void PathView::reveal(int path) {
    const QPointF start = map_->paths()[path].first.cell + QPointF(0.5, 0.5);
    if (!viewport()->rect().contains(placeOf(start))) {
        scrollTo(start, viewport()->rect().center());
    }
}

void PathView::zoomBy(double factor) {
    const QPoint place =
        viewport()->underMouse() ? viewport()->mapFromGlobal(QCursor::pos()) : viewport()->rect().center();
    const QPointF point = pointAt(place);
    zoom_ *= factor;
    fit();
    scrollTo(point, place);
}

QSize PathView::pictureSize() const {
    return map_ ? map_->maze().size() * style_.cellPixels : QSize(0, 0);
}

QPoint PathView::origin() const {
    const QSize spare = (viewport()->size() - pictureSize()).expandedTo({0, 0}) / 2;
    return {spare.width() - horizontalScrollBar()->value(), spare.height() - verticalScrollBar()->value()};
}

QPoint PathView::placeOf(QPointF point) const {
    return origin() + (point * style_.cellPixels).toPoint();
}

QPointF PathView::pointAt(QPointF place) const {
    return (place - origin()) / style_.cellPixels;
}

void PathView::fit() {
    constexpr double largestCell = 64;
    if (!map_) {
        return;
    }
    const QSizeF room = maximumViewportSize();
    const QSizeF cells = map_->maze().size();
    const double whole = std::min({room.width() / cells.width(), room.height() / cells.height(), largestCell});
    zoom_ = std::clamp(zoom_, 1.0, largestCell / whole);
    // Whole pixels make all cells look alike.
    style_.cellPixels = whole * zoom_ >= 4 ? std::floor(whole * zoom_) : whole * zoom_;
    const QSize shown = zoom_ > 1 ? viewport()->size() : maximumViewportSize();
    for (const auto& [bar, length, visible] :
         {std::tuple(horizontalScrollBar(), pictureSize().width(), shown.width()),
          std::tuple(verticalScrollBar(), pictureSize().height(), shown.height())}) {
        bar->setRange(0, std::max(length - visible, 0));
        bar->setPageStep(visible);
        bar->setSingleStep(visible / 10);
    }
    viewport()->update();
}

void PathView::scrollTo(QPointF point, QPoint place) {
    const QPoint offset = (point * style_.cellPixels).toPoint() - place;
    horizontalScrollBar()->setValue(offset.x());
    verticalScrollBar()->setValue(offset.y());
}

void PathView::light(std::optional<int> hovered) {
    const std::optional<int> path = hovered ? hovered : chosen_;
    if (path != style_.lit) {
        style_.lit = path;
        viewport()->update();
        Q_EMIT litChanged();
    }
}

void PathView::paintEvent(QPaintEvent* event) {
    if (!map_) {
        return;
    }
    const qreal ratio = devicePixelRatioF();
    analysis::PathStyle style = style_;
    style.cellPixels *= ratio;
    const QRect area((event->rect().topLeft() - origin()) * ratio, event->rect().size() * ratio);
    QPainter(viewport()).drawImage(event->rect(), paintPaths(*map_, style, area));
}

void PathView::resizeEvent(QResizeEvent* /*event*/) {
    fit();
}

void PathView::mouseMoveEvent(QMouseEvent* event) {
    light(map_ ? map_->pathAt(pointAt(event->position())) : std::nullopt);
}

void PathView::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
    if (style_.lit) {
        Q_EMIT pathClicked(*style_.lit);
    }
}

void PathView::wheelEvent(QWheelEvent* event) {
    if (event->modifiers().testFlag(Qt::ControlModifier)) {
        zoomBy(std::pow(1.5, event->angleDelta().y() / 120.0));
    } else {
        QAbstractScrollArea::wheelEvent(event);
    }
}

void PathView::leaveEvent(QEvent* /*event*/) {
    light(std::nullopt);
}

} // namespace tenprint::ide
