#pragma once

#include "core/recording/canvas.h"

#include <QString>

namespace tenprint::recording {

struct Pen {
    std::uint8_t ink = 1;
    std::uint8_t paper = 0;
    bool padded = false; ///< The paper reaches a pixel above and below the character.
};

/// Draws a character, 8 pixels each way, in our own character set, so that no display or font is needed.
/// Accents are left off, and what has no glyph becomes a question mark.
void drawCharacter(Canvas& canvas, QPoint topLeft, char32_t character, Pen pen);

/// Draws at most `columns` characters, of which the last is an ellipsis if the text is longer.
void drawText(Canvas& canvas, QPoint topLeft, const QString& text, int columns, Pen pen);

} // namespace tenprint::recording
