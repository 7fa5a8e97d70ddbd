#pragma once

#include <QString>

#include <functional>

class QPushButton;

namespace tenprint::ide {

class Workbench;

/// A button that is never a dialog's default. A UserError from `command` is shown to the user.
QPushButton* newCommandButton(Workbench& workbench, const QString& name, const QString& text,
                              std::function<void()> command);

} // namespace tenprint::ide
