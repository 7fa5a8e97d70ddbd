#pragma once

namespace tenprint::ide {

class Workbench;

/// Applies the remembered theme, and adds the choice of theme and projector mode to the View menu.
void installThemes(Workbench& workbench);

} // namespace tenprint::ide
