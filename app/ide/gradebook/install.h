#pragma once

namespace tenprint::ide {

class Workbench;

/// Adds the command gradeClass.
void installGradebook(Workbench& workbench);

} // namespace tenprint::ide
