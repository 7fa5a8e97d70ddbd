#pragma once

#include <QString>

#include <optional>
#include <string>

// Between the name of a file on a disk and its name, without the extension, in a folder.

namespace tenprint::disk {

/// In small letters, with `%2f` and the like for whatever could mean something to a file system. So it is never a path,
/// a hidden file or a device, and no two names give the same one.
QString hostStem(std::string_view name);

/// The reverse, cut to 16 characters. Nothing if it has a character that a C64 does not.
std::optional<std::string> nameOfHostStem(const QString& stem);

} // namespace tenprint::disk
