#include "app/ide/panels/screen_view.h"

#include "core/screen/screen_image.h"

#include <QAccessible>
#include <QKeyEvent>
#include <QPainter>

#include <cmath>
#include <cstring>

namespace tenprint::ide {

using debug::Picture;

namespace {

constexpr QSize textSize(debug::Screen::columns * 8, debug::Screen::rows * 8);
constexpr QSize withLeastBorder = textSize + QSize(8, 8);

} // namespace

ScreenView::ScreenView() {
    setObjectName("screen");
    setMinimumSize(withLeastBorder);
    setAttribute(Qt::WA_OpaquePaintEvent);
}

void ScreenView::display(const debug::Screen& screen, const Picture& picture) {
    if (QAccessible::isActive() && screen != shownScreen()) {
        setAccessibleDescription(screen::toText(screen));
    }
    setShownScreen(screen);
    // Comparing the images instead would look up every pixel's color.
    if (image_.isNull() || std::memcmp(image_.constBits(), picture.pixels.data(), picture.pixels.size()) != 0) {
        image_ = screen::toImage(picture);
        update();
    }
}

QSize ScreenView::sizeHint() const {
    return withLeastBorder * 2;
}

double ScreenView::magnification() const {
    const QSizeF room = QSizeF(size()) * devicePixelRatio();
    const double fitting = std::min(room.width() / withLeastBorder.width(), room.height() / withLeastBorder.height());
    // Whole pixels are crisp, but below double size they would waste too much of the panel.
    return fitting >= 2 ? std::floor(fitting) : fitting;
}

QRectF ScreenView::cellArea() const {
    const QSizeF area = QSizeF(textSize) * magnification() / devicePixelRatio();
    return {QPointF(std::floor((width() - area.width()) / 2), std::floor((height() - area.height()) / 2)), area};
}

void ScreenView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), image_.isNull() ? QColor(Qt::black) : image_.pixelColor(0, 0));

    const double times = magnification();
    const double scale = times / devicePixelRatio();
    const QRectF target(cellArea().topLeft() - QPointF(Picture::textLeft, Picture::textTop) * scale,
                        QSizeF(Picture::width, Picture::height) * scale);
    if (times == std::floor(times)) {
        painter.drawImage(target, image_);
    } else {
        // Doubling first keeps the edges sharp, and smoothing then keeps the strokes equally thick.
        painter.setRenderHint(QPainter::SmoothPixmapTransform);
        painter.drawImage(target, image_.convertedTo(QImage::Format_RGB32).scaled(image_.size() * 2));
    }
    paintMark(painter);
    if (hasFocus()) {
        painter.setPen(QPen(QColor(0xFF, 0xD5, 0x4F), 4, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter.drawRect(rect());
    }
}

void ScreenView::keyPressEvent(QKeyEvent* event) {
    const std::vector<debug::Input> inputs = keyboard_.press(*event);
    event->setAccepted(!inputs.empty());
    give(inputs);
}

void ScreenView::keyReleaseEvent(QKeyEvent* event) {
    give(keyboard_.release(*event));
}

void ScreenView::focusInEvent(QFocusEvent* /*event*/) {
    update();
    Q_EMIT focusChanged(true);
}

void ScreenView::focusOutEvent(QFocusEvent* /*event*/) {
    update();
    give(keyboard_.releaseAll());
    Q_EMIT focusChanged(false);
}

void ScreenView::give(const std::vector<debug::Input>& inputs) {
    for (const debug::Input& input : inputs) {
        Q_EMIT inputGiven(input);
    }
}

} // namespace tenprint::ide
