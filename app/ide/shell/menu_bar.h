#pragma once

namespace tenprint::ide {

class Workbench;

/// Puts the features' commands into menus, and from then on hides those that do not suit the language in front.
void fillMenuBar(Workbench& workbench);

} // namespace tenprint::ide
