#include "core/analysis/path_picture.h"

#include <QColor>

#include <cmath>
#include <numbers>

namespace tenprint::analysis {

namespace {

constexpr QRgb wallColor = qRgb(16, 16, 32);
constexpr QRgb dimColor = qRgb(66, 68, 88);
constexpr QRgb gapColor = qRgb(36, 36, 52);
constexpr QRgb litColor = qRgb(255, 255, 255);

QRgb mixed(QRgb below, QRgb above, double share) {
    if (share <= 0) {
        return below;
    }
    const auto channel = [share = std::min(share, 1.0)](int from, int to) {
        return from + static_cast<int>((to - from) * share);
    };
    return qRgb(channel(qRed(below), qRed(above)), channel(qGreen(below), qGreen(above)),
                channel(qBlue(below), qBlue(above)));
}

class PathPainter {
public:
    PathPainter(const PathMap& map, const PathStyle& style)
        : map_(map), style_(style), longest_(map.longestPath()), halfWall_(style.cellPixels / 14) {
        // Steps of the golden angle keep paths of similar rank far apart in hue.
        for (std::size_t index = 0; index < soft_.size(); ++index) {
            const auto hue = static_cast<float>(std::fmod(0.13 + static_cast<double>(index) / std::numbers::phi, 1));
            vivid_[index] = QColor::fromHsvF(hue, 0.72F, 1).rgb();
            soft_[index] = QColor::fromHsvF(hue, 0.45F, 0.74F).rgb();
        }
    }

    QRgb colorAt(QPointF point) const {
        const std::optional<int> path = map_.pathAt(point);
        if (!path) {
            return gapColor;
        }
        const QPoint cell(static_cast<int>(point.x()), static_cast<int>(point.y()));
        const double x = point.x() - cell.x();
        const double y = map_.maze().at(cell) == Diagonal::Falling ? point.y() - cell.y() : 1 - point.y() + cell.y();
        // In these terms the wall is x = y, and a path's middle is |x - y| = 1/2.
        const double toPixels = style_.cellPixels / std::numbers::sqrt2;
        const double fromWall = std::abs(x - y) * toPixels;
        const double fromMiddle = std::abs(fromWall - toPixels / 2);
        const double along = std::abs(x + y - 1) * toPixels;
        const double fromCorner = toPixels - fromWall;

        const PathKind kind = map_.paths()[*path].kind;
        const bool shown = path == style_.lit || isEmphasized(*path, kind);
        QRgb color = fillOf(*path, kind, shown);
        if (style_.cellPixels < 4) {
            return color;
        }
        if (shown && kind == PathKind::Solution) {
            color = mixed(color, wallColor, 0.7 * std::min(halfWall_ / 2 + 0.5 - fromMiddle, 1.0));
        } else if (shown && kind == PathKind::Loop) {
            color = mixed(color, wallColor, halfWall_ + 0.7 - std::sqrt(fromMiddle * fromMiddle + along * along));
        }
        // Every corner of a cell is the end of a wall, or a post.
        const double fromPost = std::max(fromCorner, along);
        return mixed(color, wallColor, halfWall_ + 0.5 - std::min(fromWall, fromPost));
    }

private:
    bool isEmphasized(int path, PathKind kind) const {
        switch (style_.emphasis) {
        case Emphasis::All: return true;
        case Emphasis::Solutions: return kind == PathKind::Solution;
        case Emphasis::LongestPath: return path == longest_;
        case Emphasis::Loops: return kind == PathKind::Loop;
        }
        return false;
    }

    QRgb fillOf(int path, PathKind kind, bool shown) const {
        if (path == style_.lit) {
            return litColor;
        }
        if (!shown) {
            return dimColor;
        }
        return (kind == PathKind::Solution || style_.emphasis != Emphasis::All ? vivid_ : soft_)[path % soft_.size()];
    }

    const PathMap& map_;
    const PathStyle& style_;
    std::optional<int> longest_;
    double halfWall_;
    std::array<QRgb, 89> vivid_{};
    std::array<QRgb, 89> soft_{};
};

} // namespace

QImage paintPaths(const PathMap& map, const PathStyle& style, const QRect& area) {
    QImage image(area.size(), QImage::Format_ARGB32_Premultiplied);
    const PathPainter painter(map, style);
    const QRectF whole({}, map.maze().size());
    for (int y = 0; y < area.height(); ++y) {
        auto* row = reinterpret_cast<QRgb*>(image.scanLine(y));
        for (int x = 0; x < area.width(); ++x) {
            const QPointF point = QPointF(area.x() + x + 0.5, area.y() + y + 0.5) / style.cellPixels;
            const bool inside =
                point.x() >= 0 && point.y() >= 0 && point.x() < whole.width() && point.y() < whole.height();
            row[x] = inside ? painter.colorAt(point) : 0;
        }
    }
    return image;
}

} // namespace tenprint::analysis
