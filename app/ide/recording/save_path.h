#pragma once

#include <QString>

class QWidget;

namespace tenprint::ide {

/// Asks where to save a file of the kind that `suggestion` ends in. Empty if the user cancels. A name typed without
/// an extension gets it before the dialog asks whether to replace a file.
QString askSavePath(QWidget* parent, const QString& title, const QString& suggestion, const QString& kind);

} // namespace tenprint::ide
