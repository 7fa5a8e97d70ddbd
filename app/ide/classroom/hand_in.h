#pragma once

#include <QString>

namespace tenprint::ide {

class Workbench;

/// Asks for the student's name, and saves it with the editor's program and its modules. Throws UserError.
void handIn(Workbench& workbench, const QString& assignmentTitle);

/// Text that every system takes as part of a file's name.
QString asFileName(QString text);

} // namespace tenprint::ide
