#pragma once

namespace tenprint::ide {

class Workbench;

/// Adds the commands exportGif, saveScreen and copyScreen.
void installRecording(Workbench& workbench);

} // namespace tenprint::ide
