#pragma once

#include "core/classroom/copies.h"

#include <functional>

class QWidget;

namespace tenprint::ide {

/// Keeps the teacher's copies and the students' in different folders. `choose` is given `suggestion` in a folder that
/// has no copy of the other kind, and choosing such a folder brings a question. Empty if the user cancels.
QString askWhereToPut(QWidget& parent, classroom::Copy copy, const QString& suggestion,
                      const std::function<QString(const QString& path)>& choose);

} // namespace tenprint::ide
