#pragma once

#include <QString>

#include <memory>

namespace tenprint::hardware {
struct Rom;
}

namespace tenprint::machine_code {

/// Reads the images `basic`, `kernal` and `chargen`. A name may be in any letter case and may go on, as in
/// `kernal-901227-03.bin`. Throws UserError, naming the file, if one is missing or is not what it should be.
std::shared_ptr<const hardware::Rom> readRomFolder(const QString& path);

} // namespace tenprint::machine_code
