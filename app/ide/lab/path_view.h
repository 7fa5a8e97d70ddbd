#pragma once

#include "core/analysis/path_picture.h"

#include <QAbstractScrollArea>

namespace tenprint::ide {

/// A maze with its paths in color. The path under the pointer lights up, or else the chosen one.
class PathView : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit PathView(QWidget* parent = nullptr);

    void setMap(std::shared_ptr<const analysis::PathMap> map);
    void setEmphasis(analysis::Emphasis emphasis);
    void choose(std::optional<int> path);
    /// Scrolls to where a path begins.
    void reveal(int path);
    /// A zoom of 1 shows the whole maze.
    void zoomBy(double factor);

    std::optional<int> litPath() const { return style_.lit; }
    /// The place in the viewport of a point that is measured in cells.
    QPoint placeOf(QPointF point) const;

Q_SIGNALS:
    void litChanged();
    void pathClicked(int path);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    QSize pictureSize() const;
    QPoint origin() const;
    QPointF pointAt(QPointF place) const;
    void fit();
    void scrollTo(QPointF point, QPoint place);
    void light(std::optional<int> hovered);

    std::shared_ptr<const analysis::PathMap> map_;
    analysis::PathStyle style_;
    std::optional<int> chosen_;
    double zoom_ = 1;
};

} // namespace tenprint::ide
