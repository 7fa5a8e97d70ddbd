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
    /// Instead of `crop`: only the rows in which something is ever shown, unless the border changes.
    bool trims = false;

    bool operator==(const Layout&) const = default;
};

constexpr QRect allCharacters{0, 0, debug::Screen::columns, debug::Screen::rows};

/// Looks at a GIF's frames before any is drawn, since all have one size, and should have no more room than they need.
class FrameSurvey {
public:
    explicit FrameSurvey(const Layout& layout) : layout_(layout) {}

    void include(const debug::Machine& machine);

    const Layout& layout() const { return layout_; }
    const PanelNeeds& needs() const { return needs_; }
    /// The part of the Picture to show.
    QRect pixels() const;

private:
    void noteCellsInUse(const debug::Machine& machine);

    Layout layout_;
    PanelNeeds needs_;
    QRect usedCells_;
    /// A slide of a level shows just the level, since the counts in its first and last rows are in the panel.
    std::optional<bool> showsOnlyLevel_;
    std::optional<std::uint8_t> border_;
    bool borderChanges_ = false;
};

/// Draws the frames of one run. The crop must lie inside the screen.
///
/// The code stands at the top, in letters twice the screen's size. Below it is the screen, with the variables and the
/// walker at its side or, where there is room to enlarge it too, under it.
class FramePainter {
public:
    explicit FramePainter(const FrameSurvey& survey);

    /// Valid until the next call. See SidePanel::paint() for `time`.
    const Canvas& paint(const debug::Machine& machine, std::optional<int> time = std::nullopt);
    /// At a scale of 1.
    QSize size() const { return canvas_.size(); }

private:
    void arrange(Sections sections, const PanelNeeds& needs);

    QRect source_;
    QPoint screenPlace_;
    int screenZoom_ = 1;
    QPoint factsPlace_;
    Canvas canvas_;
    std::optional<SidePanel> panel_;
    std::unique_ptr<debug::Picture> picture_ = std::make_unique<debug::Picture>();
};

/// One frame by itself.
QImage stillImage(const debug::Machine& machine, const Layout& layout, int scale);

} // namespace tenprint::recording
