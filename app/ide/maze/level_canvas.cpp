#include "app/ide/maze/level_canvas.h"

#include "app/ide/maze/level_document.h"
#include "app/ide/maze/level_painter.h"
#include "app/ide/theme/colors.h"

#include <QKeyEvent>
#include <QPainter>

#include <algorithm>

namespace tenprint::ide {

namespace {

using maze::Direction;
using maze::Item;
using maze::Side;

constexpr int canvasMargin = 20;
constexpr int smallestCell = 10;
constexpr int largestCell = 64;

std::optional<Direction> directionOfKey(int key) {
    constexpr std::array keys{Qt::Key_Up, Qt::Key_Right, Qt::Key_Down, Qt::Key_Left};
    const auto found = std::ranges::find(keys, key);
    return found == keys.end() ? std::nullopt : std::optional(static_cast<Direction>(found - keys.begin()));
}

} // namespace

LevelCanvas::LevelCanvas(LevelDocument& document) : document_(document), cursor_(document.level().start()) {
    setObjectName("levelCanvas");
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::CrossCursor);
    connect(&document, &LevelDocument::changed, this, &LevelCanvas::fitLevel);
    connect(&document, &LevelDocument::routeChanged, this, qOverload<>(&QWidget::update));
    fitLevel();
}

const maze::Level& LevelCanvas::level() const {
    return document_.level();
}

void LevelCanvas::setShowsRoute(bool shows) {
    showsRoute_ = shows;
    update();
}

void LevelCanvas::setCellSize(int size) {
    cellSize_ = std::clamp(size, smallestCell, largestCell);
    fitLevel();
}

int LevelCanvas::cellSizeFor(QSize room) const {
    room -= QSize(2 * canvasMargin, 2 * canvasMargin);
    return std::clamp(std::min(room.width() / level().width(), room.height() / level().height()), smallestCell,
                      largestCell);
}

QPoint LevelCanvas::pixelAt(QPointF point) const {
    return (point * cellSize_).toPoint() + QPoint(canvasMargin, canvasMargin);
}

void LevelCanvas::fitLevel() {
    resize(level().size() * cellSize_ + QSize(2 * canvasMargin, 2 * canvasMargin));
    placeCursor(cursor_);
}

void LevelCanvas::placeCursor(QPoint cell) {
    cursor_ = {std::clamp(cell.x(), 0, level().width() - 1), std::clamp(cell.y(), 0, level().height() - 1)};
    setAccessibleName(tr("Level, at cell [%1, %2]").arg(cursor_.x()).arg(cursor_.y()));
    update();
}

void LevelCanvas::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    painter.setClipRect(event->rect());
    LevelPainter drawing(painter, palette(), level(), pixelAt({}), cellSize_);
    const QRect cells = QRect(spotAt(event->rect().topLeft()).cell, spotAt(event->rect().bottomRight()).cell)
                            .adjusted(-1, -1, 1, 1)
                            .intersected({{}, level().size()});
    const auto forEachCell = [&](const auto& draw) {
        for (int y = cells.top(); y <= cells.bottom(); ++y) {
            for (int x = cells.left(); x <= cells.right(); ++x) {
                draw(QPoint(x, y));
            }
        }
    };
    QColor grid = palette().color(QPalette::Text);
    grid.setAlpha(35);
    painter.setPen(grid);
    painter.setBrush(palette().base());
    forEachCell([&](QPoint cell) { painter.drawRect(drawing.rectOf(cell)); });
    if (hasFocus()) {
        painter.setPen(QPen(palette().color(QPalette::Highlight), 2));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(drawing.rectOf(cursor_).adjusted(3, 3, -3, -3));
    }
    if (showsRoute_ && document_.route()) {
        drawing.drawWay(level().start(), level().entrance().edge, document_.route()->moves,
                        color(Ink::Success, palette()));
    }
    drawing.drawWalls(cells);
    drawing.drawFrame();
    drawing.drawStart();
    forEachCell([&](QPoint cell) {
        if (level().item(cell) != Item::None) {
            drawing.drawItem(cell, level().item(cell));
        }
        if (const std::optional<Direction> door = level().door(cell)) {
            drawing.drawDoor(cell, *door);
        }
    });
}

LevelCanvas::Spot LevelCanvas::spotAt(QPointF pixel) const {
    const QPointF point = (pixel - pixelAt({})) / cellSize_;
    const QPoint cell(std::clamp(qFloor(point.x()), 0, level().width() - 1),
                      std::clamp(qFloor(point.y()), 0, level().height() - 1));
    const QPointF inside = point - cell;
    const std::array distances{inside.y(), 1 - inside.x(), 1 - inside.y(), inside.x()};
    const auto side = std::ranges::min_element(distances) - distances.begin();
    const bool isClearOfCorners = std::min(distances[(side + 1) % 4], distances[(side + 3) % 4]) > 0.35;
    return {cell, static_cast<Direction>(side), distances[side] < 0.25 && isClearOfCorners};
}

void LevelCanvas::begin(Tool tool, const Spot& spot) {
    strokeTool_ = tool;
    const Side wantedSide = tool == Tool::Door ? Side::Door : Side::Wall;
    const Item wantedItem = tool == Tool::Key ? Item::Key : Item::Exit;
    const bool erases = tool == Tool::Eraser;
    strokeSide_ = erases || level().side(spot.cell, spot.side) == wantedSide ? Side::Open : wantedSide;
    strokeItem_ = erases || level().item(spot.cell) == wantedItem ? Item::None : wantedItem;
    strokeDiagonal_ =
        level().diagonal(spot.cell) == maze::Diagonal::Falling ? maze::Diagonal::Rising : maze::Diagonal::Falling;
    document_.beginStroke();
}

void LevelCanvas::drag(const Spot& spot) {
    if (hasDiagonals()) {
        if (strokeTool_ == Tool::Start) {
            moveEntrance(spot.cell, spot.side);
        } else if (strokeTool_ == Tool::Wall) {
            document_.setDiagonal(spot.cell, strokeDiagonal_);
        }
    } else if (strokeTool_ == Tool::Start) {
        document_.setStart(spot.cell);
    } else if (strokeTool_ == Tool::Key || strokeTool_ == Tool::Exit ||
               (strokeTool_ == Tool::Eraser && !spot.isOnSide)) {
        document_.setItem(spot.cell, strokeItem_);
    } else if (spot.isOnSide) {
        document_.setSide(spot.cell, spot.side, strokeSide_);
    }
}

/// Takes the edge that is nearest to the cell, or `preferred` if that is as near as any.
void LevelCanvas::moveEntrance(QPoint cell, Direction preferred) {
    const std::array distances{cell.y(), level().width() - 1 - cell.x(), level().height() - 1 - cell.y(), cell.x()};
    const auto nearest = std::ranges::min_element(distances);
    const Direction edge = distances[static_cast<int>(preferred)] == *nearest
                               ? preferred
                               : static_cast<Direction>(nearest - distances.begin());
    document_.setEntrance({edge, edge == Direction::West || edge == Direction::East ? cell.y() : cell.x()});
}

void LevelCanvas::mousePressEvent(QMouseEvent* event) {
    lastPixel_ = event->position();
    const Spot spot = spotAt(lastPixel_);
    const Tool tool = event->button() == Qt::RightButton ? Tool::Eraser : tool_;
    placeCursor(spot.cell);
    begin(tool, spot);
    isUndecided_ = true;
    if (!hasDiagonals() && (tool == Tool::Wall || tool == Tool::Door) && !spot.isOnSide) {
        // A stroke that starts at a corner has not said yet which way it goes.
        return;
    }
    isUndecided_ = false;
    drag(spot);
}

void LevelCanvas::mouseMoveEvent(QMouseEvent* event) {
    // A quick stroke reports few points, so the ones between are filled in.
    const QLineF stroke(std::exchange(lastPixel_, event->position()), event->position());
    const int count = qCeil(stroke.length() * 8 / cellSize_);
    for (int index = 1; index <= count; ++index) {
        const Spot spot = spotAt(stroke.pointAt(static_cast<double>(index) / count));
        if (isUndecided_ && spot.isOnSide) {
            isUndecided_ = false;
            begin(strokeTool_, spot);
        }
        drag(spot);
    }
}

void LevelCanvas::mouseReleaseEvent(QMouseEvent* event) {
    if (std::exchange(isUndecided_, false)) {
        Spot spot = spotAt(event->position());
        spot.isOnSide = true;
        begin(strokeTool_, spot);
        drag(spot);
    }
}

void LevelCanvas::pressArrow(Direction direction, Qt::KeyboardModifiers modifiers) {
    if (!modifiers.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier)) {
        placeCursor(maze::neighbor(cursor_, direction));
        Q_EMIT cursorMoved(pixelAt(QPointF(cursor_) + QPointF(0.5, 0.5)));
        return;
    }
    const Spot spot{cursor_, direction, true};
    const Tool onSides = modifiers.testFlag(Qt::ControlModifier) ? Tool::Door : Tool::Wall;
    begin(hasDiagonals() ? Tool::Start : onSides, spot);
    drag(spot);
}

void LevelCanvas::keyPressEvent(QKeyEvent* event) {
    if (const std::optional<Direction> direction = directionOfKey(event->key())) {
        pressArrow(*direction, event->modifiers());
        return;
    }
    const QHash<int, Tool> tools{{Qt::Key_S, Tool::Start},
                                 {Qt::Key_E, Tool::Exit},
                                 {Qt::Key_K, Tool::Key},
                                 {Qt::Key_Delete, Tool::Eraser},
                                 {Qt::Key_Backspace, Tool::Eraser},
                                 {Qt::Key_Space, hasDiagonals() ? Tool::Wall : tool_}};
    if (!tools.contains(event->key())) {
        QWidget::keyPressEvent(event);
        return;
    }
    const Spot spot{cursor_, Direction::West};
    begin(tools[event->key()], spot);
    drag(spot);
}

} // namespace tenprint::ide
