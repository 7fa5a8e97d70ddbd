#include "app/ide/panels/color_ram_view.h"

#include "core/screen/screen_image.h"

#include <QKeyEvent>
#include <QPainter>

namespace tenprint::ide {

using debug::Screen;

ColorRamView::ColorRamView() {
    setObjectName("colorRam");
    setMinimumSize(Screen::columns * 3, Screen::rows * 3);
}

void ColorRamView::display(const Screen& screen) {
    if (screen.colors != shownScreen().colors) {
        update();
    }
    setShownScreen(screen);
}

QSize ColorRamView::sizeHint() const {
    return {Screen::columns * 6, Screen::rows * 6};
}

QRectF ColorRamView::cellArea() const {
    const int side = std::min(width() / Screen::columns, height() / Screen::rows);
    return QRect(0, 0, side * Screen::columns, side * Screen::rows);
}

void ColorRamView::paintEvent(QPaintEvent* /*event*/) {
    QImage colors(Screen::columns, Screen::rows, QImage::Format_RGB32);
    for (int cell = 0; cell < Screen::cells; ++cell) {
        colors.setPixelColor(cell % Screen::columns, cell / Screen::columns,
                             screen::colorOf(shownScreen().colors[cell]));
    }
    QPainter painter(this);
    const QRect area = cellArea().toRect();
    painter.drawImage(area, colors);

    const int side = area.width() / Screen::columns;
    const QColor grid(0, 0, 0, 48);
    for (int x = 0; x < area.width(); x += side) {
        painter.fillRect(x, 0, 1, area.height(), grid);
    }
    for (int y = 0; y < area.height(); y += side) {
        painter.fillRect(0, y, area.width(), 1, grid);
    }
    paintMark(painter);
}

void ColorRamView::keyPressEvent(QKeyEvent* event) {
    int cell = markedCell().value_or(0);
    switch (event->key()) {
    case Qt::Key_Left: cell -= 1; break;
    case Qt::Key_Right: cell += 1; break;
    case Qt::Key_Up: cell -= Screen::columns; break;
    case Qt::Key_Down: cell += Screen::columns; break;
    default: CellView::keyPressEvent(event); return;
    }
    cell = (cell + Screen::cells) % Screen::cells;
    pointAt(cell);
    showDescription(cell);
    setAccessibleDescription(describe(cell));
}

void ColorRamView::focusInEvent(QFocusEvent* /*event*/) {
    pointAt(markedCell().value_or(0));
}

void ColorRamView::focusOutEvent(QFocusEvent* /*event*/) {
    pointAt(std::nullopt);
}

} // namespace tenprint::ide
