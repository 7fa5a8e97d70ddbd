#pragma once

#include <QFont>
#include <QPalette>

namespace tenprint::ide {

struct Theme {
    bool dark = false;
    bool projector = false; ///< Large type and strong contrast.
};

QPalette paletteOf(Theme theme);

/// Changes the style, colors and type of every window.
void applyTheme(Theme theme);

/// For program text. It follows the size of the application's type, so ask again on QEvent::FontChange.
QFont codeFont();

} // namespace tenprint::ide
