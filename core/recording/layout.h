#pragma once

#include "core/debug/machine.h"
#include "core/recording/canvas.h"
#include "core/recording/side_panel.h"

#include <QImage>

namespace tenprint::recording {

/// What a frame shows.
struct Layout {
    /// The characters to keep, with no border. Without it the frame has the whole screen and its border.
    std::optional<QRect> crop;
    Sections beside;

    /// At a scale of 1.
    QSize size() const;

    bool operator==(const Layout&) const = default;
};

constexpr QRect allCharacters{0, 0, debug::Screen::columns, debug::Screen::rows};

/// Draws the frames of one run. The crop must lie inside the screen.
class FramePainter {
public:
    explicit FramePainter(const Layout& layout);

    /// Valid until the next call. See SidePanel::paint() for `time`.
    const Canvas& paint(const debug::Machine& machine, std::optional<int> time = std::nullopt);

private:
    QRect source_;
    Canvas canvas_;
    std::optional<SidePanel> panel_;
    std::unique_ptr<debug::Picture> picture_ = std::make_unique<debug::Picture>();
};

/// One frame by itself.
QImage stillImage(const debug::Machine& machine, const Layout& layout, int scale);

} // namespace tenprint::recording
