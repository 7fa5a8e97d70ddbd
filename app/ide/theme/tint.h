#pragma once

#include "app/ide/theme/colors.h"

#include <optional>

class QWidget;

// A label's own colors, which follow a change of theme as those from QWidget::setPalette() do not.

namespace tenprint::ide {

/// With nothing, the label gets the usual color back.
void tintText(QWidget& label, std::optional<Ink> ink);
void tintBackground(QWidget& label, std::optional<Wash> wash);

/// For any widget, once the application has another palette.
void renewTints(QWidget& widget);

} // namespace tenprint::ide
