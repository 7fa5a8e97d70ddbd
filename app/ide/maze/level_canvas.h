#pragma once

#include "core/maze/level.h"

#include <QWidget>

namespace tenprint::ide {

class LevelDocument;

/// Shows a level, and changes it by mouse and keyboard. It is as large as the level, so it belongs in a scroll area.
class LevelCanvas : public QWidget {
    Q_OBJECT

public:
    /// In a level of diagonals, Wall flips them and Start moves the entrance.
    enum class Tool { Wall, Door, Key, Exit, Start, Eraser };

    explicit LevelCanvas(LevelDocument& document);

    void setTool(Tool tool) { tool_ = tool; }
    void setShowsRoute(bool shows);
    int cellSize() const { return cellSize_; }
    void setCellSize(int size);
    /// The largest cell size at which the level fits, within what can be drawn on.
    int cellSizeFor(QSize room) const;
    /// The pixel at a point of the level, where cell [0, 0] goes from 0 to 1 each way.
    QPoint pixelAt(QPointF point) const;

Q_SIGNALS:
    void cursorMoved(QPoint pixel);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// What is under the pointer.
    struct Spot {
        QPoint cell;
        maze::Direction side = maze::Direction::North; ///< The nearest.
        bool isOnSide = false;                         ///< Clearly meant, and not near a corner.
    };

    const maze::Level& level() const;
    bool hasDiagonals() const { return level().kind() == maze::LevelKind::Diagonals; }
    void fitLevel();
    void placeCursor(QPoint cell);
    Spot spotAt(QPointF pixel) const;
    /// Decides what the stroke draws, from what is there: a tool removes its own kind of thing.
    void begin(Tool tool, const Spot& spot);
    void drag(const Spot& spot);
    void moveEntrance(QPoint cell, maze::Direction preferred);
    void pressArrow(maze::Direction direction, Qt::KeyboardModifiers modifiers);

    LevelDocument& document_;
    Tool tool_ = Tool::Wall;
    bool showsRoute_ = true;
    int cellSize_ = 32;
    QPoint cursor_;

    Tool strokeTool_ = Tool::Wall;
    maze::Side strokeSide_ = maze::Side::Wall;
    maze::Item strokeItem_ = maze::Item::None;
    maze::Diagonal strokeDiagonal_ = maze::Diagonal::Falling;
    QPointF lastPixel_;
    bool isUndecided_ = false; ///< The stroke has not touched a side yet.
};

} // namespace tenprint::ide
