#include "core/recording/layout.h"

#include "core/screen/screen_image.h"

namespace tenprint::recording {

namespace {

using debug::Picture;

QRect pixelsOf(const std::optional<QRect>& crop) {
    if (!crop) {
        return {0, 0, Picture::width, Picture::height};
    }
    return {QPoint(Picture::textLeft, Picture::textTop) + crop->topLeft() * 8, crop->size() * 8};
}

} // namespace

QSize Layout::size() const {
    const QSize screen = pixelsOf(crop).size();
    return beside.any() ? QSize(screen.width() + SidePanel::size.width(), SidePanel::size.height()) : screen;
}

FramePainter::FramePainter(const Layout& layout) : source_(pixelsOf(layout.crop)), canvas_(layout.size()) {
    if (layout.beside.any()) {
        panel_.emplace(layout.beside, QPoint(source_.width(), 0));
    }
}

const Canvas& FramePainter::paint(const debug::Machine& machine, std::optional<int> time) {
    machine.draw(*picture_);
    const int top = (canvas_.size().height() - source_.height()) / 2;
    for (int y = 0; y < source_.height(); ++y) {
        std::copy_n(&picture_->pixels[(source_.y() + y) * Picture::width + source_.x()], source_.width(),
                    canvas_.row(top + y).data());
    }
    if (panel_) {
        panel_->paint(machine, canvas_, time);
    }
    return canvas_;
}

QImage stillImage(const debug::Machine& machine, const Layout& layout, int scale) {
    FramePainter painter(layout);
    const Canvas& canvas = painter.paint(machine);
    QImage image(canvas.size(), QImage::Format_Indexed8);
    for (int color = 0; color < 16; ++color) {
        image.setColor(color, screen::colorOf(color).rgb());
    }
    for (int y = 0; y < image.height(); ++y) {
        std::ranges::copy(canvas.row(y), image.scanLine(y));
    }
    return image.scaled(image.size() * scale);
}

} // namespace tenprint::recording
