#include "app/ide/panels/walker_drawing.h"

#include "app/ide/theme/colors.h"
#include "core/maze/level.h"

#include <QPainter>

namespace tenprint::ide {

using debug::Direction;
using debug::Walker;

namespace {

/// Leaves room outside the cell for the arrows that enter and leave it.
constexpr double cellReach = 0.74;

QPointF towards(Direction direction) {
    return maze::neighbor({}, direction);
}

QPointF across(QPointF along) {
    return {-along.y(), along.x()};
}

void paintArrow(QPainter& painter, QPointF from, QPointF to, const QColor& color, Qt::PenStyle style) {
    const QPointF head = (to - from) / QLineF(from, to).length() * 0.24;
    painter.setPen(QPen(color, 0.07, style, Qt::FlatCap));
    painter.drawLine(from, to - head);
    painter.setPen(Qt::NoPen);
    painter.setBrush(color);
    painter.drawPolygon(QPolygonF{to, to - head + across(head) * 0.6, to - head - across(head) * 0.6});
}

void paintSides(QPainter& painter, const Walker& walker, const QPalette& palette) {
    for (const Direction direction : maze::allDirections) {
        const QPointF middle = towards(direction) * cellReach;
        const Walker::Side side = walker.sides[static_cast<std::size_t>(direction)];
        if (side != Walker::Side::Open) {
            painter.setPen(side == Walker::Side::Wall
                               ? QPen(palette.text(), 0.12, Qt::SolidLine, Qt::SquareCap)
                               : QPen(color(Ink::Warning, palette), 0.12, Qt::DotLine, Qt::FlatCap));
            painter.drawLine(middle - across(middle), middle + across(middle));
        }
    }
}

} // namespace

WalkerDrawing::WalkerDrawing(Kind kind) : kind_(kind) {
    setMinimumSize(64, 64);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Expanding);
    setAccessibleName(kind == Kind::CloseUp ? tr("Close-up of the walker's cell") : tr("Compass"));
    setToolTip(kind == Kind::CloseUp
                   ? tr("The walker's cell, close up. The dotted arrow shows how it came in, and the solid one where "
                        "it is heading.")
                   : tr("The needle points where the walker is heading."));
}

void WalkerDrawing::display(const std::optional<Walker>& walker) {
    if (std::exchange(walker_, walker) != walker) {
        update();
    }
}

QSize WalkerDrawing::sizeHint() const {
    const int side = kind_ == Kind::CloseUp ? 128 : 84;
    return {side, side};
}

void WalkerDrawing::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(QRectF(rect()).center());
    const double half = std::min(width(), height()) / 2.0;
    painter.scale(half, half);
    painter.setOpacity(walker_ ? 1 : 0.4);
    if (kind_ == Kind::CloseUp) {
        paintCloseUp(painter);
    } else {
        paintCompass(painter);
    }
}

void WalkerDrawing::paintCloseUp(QPainter& painter) const {
    painter.setPen(QPen(palette().mid(), 0.02));
    painter.setBrush(palette().base());
    painter.drawRect(QRectF(-cellReach, -cellReach, 2 * cellReach, 2 * cellReach));
    if (!walker_) {
        return;
    }
    QPointF place;
    if (walker_->diagonal != Walker::Diagonal::None) {
        const QPointF end(cellReach, walker_->diagonal == Walker::Diagonal::Falling ? cellReach : -cellReach);
        if (walker_->half) {
            const QPointF corner =
                (towards(*walker_->half) + towards(maze::joinedSide(walker_->diagonal, *walker_->half))) * cellReach;
            painter.setPen(Qt::NoPen);
            painter.setBrush(color(Wash::Current, palette()));
            painter.drawPolygon(QPolygonF{-end, corner, end});
            place = corner * 0.42;
        }
        painter.setPen(QPen(palette().text(), 0.12, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(-end, end);
    } else {
        paintSides(painter, *walker_, palette());
    }

    constexpr double radius = 0.17;
    const auto rim = [&](QPointF way) { return place + way * (1 - QPointF::dotProduct(place, way)); };
    const QColor ink = color(walker_->bumped ? Ink::Error : Ink::Keyword, palette());
    if (walker_->arrival && walker_->heading != maze::opposite(*walker_->arrival)) {
        const QPointF way = towards(*walker_->arrival);
        paintArrow(painter, rim(-way), place - way * radius, color(Ink::Comment, palette()), Qt::DotLine);
    }
    if (walker_->heading) {
        // An arrow stops at a wall.
        const QPointF way = towards(*walker_->heading);
        const bool meetsDiagonal = QPointF::dotProduct(place, way) < 0;
        const bool meetsSide = walker_->sides[static_cast<std::size_t>(*walker_->heading)] != Walker::Side::Open;
        const QPointF end = meetsDiagonal ? place + way * 0.54 : meetsSide ? rim(way) - way * 0.32 : rim(way);
        paintArrow(painter, place, end, ink, Qt::SolidLine);
    }
    painter.setPen(QPen(ink, 0.08));
    painter.setBrush(palette().base());
    painter.drawEllipse(place, radius, radius);
}

void WalkerDrawing::paintCompass(QPainter& painter) const {
    painter.setPen(QPen(palette().mid(), 0.03));
    painter.setBrush(palette().base());
    painter.drawEllipse(QPointF(), 0.96, 0.96);
    painter.setPen(Qt::NoPen);
    painter.setBrush(color(Ink::Keyword, palette()));
    if (walker_ && walker_->heading) {
        const QPointF way = towards(*walker_->heading) * 0.5;
        painter.drawPolygon(
            QPolygonF{way, across(way) * 0.55 - way * 0.7, -way * 0.35, -across(way) * 0.55 - way * 0.7});
    }

    //: The compass points north, east, south and west, each as one letter.
    const QStringList letters = tr("N E S W").split(' ');
    const QTransform units = painter.transform();
    painter.resetTransform();
    painter.setPen(palette().color(QPalette::Text));
    QFont lettering = font();
    lettering.setPixelSize(std::max(8, std::min(width(), height()) / 7));
    painter.setFont(lettering);
    for (const Direction direction : maze::allDirections) {
        const QPointF center = units.map(towards(direction) * 0.74);
        painter.drawText(QRectF(center, QSizeF()), Qt::AlignCenter | Qt::TextDontClip,
                         letters.value(static_cast<int>(direction)));
    }
}

} // namespace tenprint::ide
