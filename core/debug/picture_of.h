#pragma once

#include "core/debug/machine.h"
#include "core/screen/screen_image.h"

namespace tenprint::debug {

/// What the machine shows now, with its border.
inline QImage pictureOf(const Machine& machine) {
    const auto picture = std::make_unique<Picture>();
    machine.draw(*picture);
    return screen::toImage(*picture);
}

} // namespace tenprint::debug
