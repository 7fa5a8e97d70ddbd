#pragma once

#include <QRect>

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

namespace tenprint::recording {

/// A picture of any size, with one of the C64's 16 colors for each pixel.
class Canvas {
public:
    explicit Canvas(QSize size, std::uint8_t color = 0) : size_(size), pixels_(size.width() * size.height(), color) {}

    QSize size() const { return size_; }
    QRect rect() const { return {{}, size_}; }
    std::span<std::uint8_t> row(int y) { return std::span(pixels_).subspan(y * size_.width(), size_.width()); }
    std::span<const std::uint8_t> row(int y) const {
        return std::span(pixels_).subspan(y * size_.width(), size_.width());
    }

    /// The area must lie inside.
    void fill(const QRect& area, std::uint8_t color) {
        for (int y = area.top(); y <= area.bottom(); ++y) {
            std::ranges::fill(row(y).subspan(area.x(), area.width()), color);
        }
    }

    bool operator==(const Canvas&) const = default;

private:
    QSize size_;
    std::vector<std::uint8_t> pixels_;
};

} // namespace tenprint::recording
