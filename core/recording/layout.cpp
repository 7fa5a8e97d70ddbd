#include "core/recording/layout.h"

#include "core/language/language.h"
#include "core/screen/screen_image.h"

#include <algorithm>
#include <ranges>
#include <span>

namespace tenprint::recording {

namespace {

using debug::Picture;

QRect pixelsOf(const std::optional<QRect>& crop) {
    if (!crop) {
        return {0, 0, Picture::width, Picture::height};
    }
    return {QPoint(Picture::textLeft, Picture::textTop) + crop->topLeft() * 8, crop->size() * 8};
}

constexpr int textZoom = 2;

/// `rowOf` gives a pointer to the first pixel of a row.
template <typename RowOf>
void copyEnlarged(RowOf rowOf, QSize size, int zoom, Canvas& canvas, QPoint place) {
    for (int y = 0; y < size.height() * zoom; ++y) {
        const std::uint8_t* from = rowOf(y / zoom);
        std::uint8_t* to = &canvas.row(place.y() + y)[place.x()];
        if (zoom == 1) {
            std::copy_n(from, size.width(), to);
        } else {
            for (int x = 0; x < size.width(); ++x) {
                to = std::fill_n(to, zoom, from[x]);
            }
        }
    }
}

void copyText(const Canvas& text, Canvas& canvas, QPoint place) {
    copyEnlarged([&text](int y) { return text.row(y).data(); }, text.size(), textZoom, canvas, place);
}

} // namespace

void FrameSurvey::include(const debug::Machine& machine) {
    needs_.include(machine, layout_.beside);
    if (layout_.trims && !borderChanges_) {
        noteCellsInUse(machine);
    }
}

void FrameSurvey::noteCellsInUse(const debug::Machine& machine) {
    const auto picture = std::make_unique<Picture>();
    machine.draw(*picture);
    const debug::Screen screen = machine.screen();
    borderChanges_ = std::exchange(border_, screen.border).value_or(screen.border) != screen.border;
    if (!showsOnlyLevel_) {
        showsOnlyLevel_ = layout_.beside.any() && machine.program().language->has(Ability::Levels);
    }
    const QRect all = pixelsOf(allCharacters);
    const int margin = showsOnlyLevel_ == true ? 8 : 0;
    const auto isUsed = [&screen](std::uint8_t color) { return color != screen.background; };
    for (int y = margin; y < all.height() - margin; ++y) {
        const std::span row(&picture->pixels[(all.y() + y) * Picture::width + all.x()], all.width());
        if (const auto first = std::ranges::find_if(row, isUsed); first != row.end()) {
            const auto last = std::ranges::find_if(std::views::reverse(row), isUsed).base() - 1;
            const auto cellOf = [&](auto pixel) { return QPoint(static_cast<int>(pixel - row.begin()) / 8, y / 8); };
            usedCells_ |= QRect(cellOf(first), cellOf(last));
        }
    }
}

QRect FrameSurvey::pixels() const {
    if (!layout_.trims || borderChanges_) {
        return pixelsOf(layout_.trims ? std::nullopt : layout_.crop);
    }
    const QRect used = usedCells_.isNull() ? QRect(0, 0, 1, 1) : usedCells_;
    if (showsOnlyLevel_ == true) {
        return pixelsOf(used);
    }
    return pixelsOf(QRect(0, used.y() - 1, debug::Screen::columns, used.height() + 2) & allCharacters);
}

FramePainter::FramePainter(const FrameSurvey& survey) : source_(survey.pixels()), canvas_(source_.size()) {
    if (survey.layout().beside.any()) {
        arrange(survey.layout().beside, survey.needs());
    }
}

void FramePainter::arrange(Sections sections, const PanelNeeds& needs) {
    constexpr int width = SidePanel::fullWidth * textZoom;
    constexpr int tallestStack = 480;
    constexpr int gap = 8;
    panel_.emplace(sections, needs, SidePanel::fullWidth);
    const int top = panel_->code().size().height() * textZoom;
    const int factsHeight = panel_->facts().size().height() * textZoom;
    const QSize large = source_.size() * textZoom;
    int bottom = top + large.height() + gap + factsHeight;
    // At the side, it may be as large as a whole screen.
    const QSize room = pixelsOf(allCharacters).size() + QSize(0, 2 * gap);
    const int zoomAtSide = std::clamp(std::min(room.width() / source_.width(), room.height() / source_.height()), 1, 4);
    if (large.width() <= width && bottom <= tallestStack && zoomAtSide < textZoom) {
        screenZoom_ = textZoom;
        screenPlace_ = {(width - large.width()) / 2, top};
        factsPlace_ = {0, bottom - factsHeight};
    } else {
        const QSize shown = source_.size() * zoomAtSide;
        screenZoom_ = zoomAtSide;
        screenPlace_ = {factsHeight == 0 ? (width - shown.width()) / 2 : gap, top};
        factsPlace_ = {shown.width() + gap, top};
        panel_.emplace(sections, needs, (width - factsPlace_.x()) / textZoom);
        bottom = top + std::max(shown.height() + gap, panel_->facts().size().height() * textZoom);
    }
    canvas_ = Canvas({width, bottom});
}

const Canvas& FramePainter::paint(const debug::Machine& machine, std::optional<int> time) {
    machine.draw(*picture_);
    copyEnlarged([this](int y) { return &picture_->pixels[(source_.y() + y) * Picture::width + source_.x()]; },
                 source_.size(), screenZoom_, canvas_, screenPlace_);
    if (panel_ && panel_->paint(machine, time)) {
        copyText(panel_->code(), canvas_, {});
        copyText(panel_->facts(), canvas_, factsPlace_);
    }
    return canvas_;
}

QImage stillImage(const debug::Machine& machine, const Layout& layout, int scale) {
    FrameSurvey survey(layout);
    survey.include(machine);
    FramePainter painter(survey);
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
