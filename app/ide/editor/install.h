#pragma once

namespace tenprint::ide {

class Workbench;

/// The File and Edit menus, the examples, zoom, the PETSCII palette, and the recovery of unsaved text.
void installEditing(Workbench& workbench);

} // namespace tenprint::ide
