#pragma once

#include "emulator/disk/file_system.h"

#include <QByteArray>
#include <QString>

namespace tenprint::disk {

/// A .d64 file. Throws UserError if it cannot be read or is no such image.
Image readImage(const QString& path);
/// The same for its bytes. `shownName` is for the message.
Image imageFromBytes(const QByteArray& bytes, const QString& shownName);
QByteArray imageToBytes(const Image& image);

/// A file's PETSCII name as a listing would write it.
QString displayName(std::string_view name);

/// Throws UserError if the file is damaged.
QByteArray fileBytes(const Image& image, const Entry& entry);

} // namespace tenprint::disk
