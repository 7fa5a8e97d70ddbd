#include "core/disk/disk_files.h"

#include "core/basic/petscii_text.h"
#include "core/files/file_io.h"
#include "core/files/user_error.h"

#include <QCoreApplication>
#include <QDir>

namespace tenprint::disk {

namespace {

QByteArray toByteArray(const Bytes& bytes) {
    return QByteArrayView(bytes).toByteArray();
}

} // namespace

Image readImage(const QString& path) {
    return imageFromBytes(files::readBytes(path, Image::maxFileSize), QDir::toNativeSeparators(path));
}

Image imageFromBytes(const QByteArray& bytes, const QString& shownName) {
    const std::optional<Image> image = Image::fromBytes(Bytes(bytes.begin(), bytes.end()));
    if (!image) {
        const int size = static_cast<int>(bytes.size());
        throw UserError(QCoreApplication::translate("Disk",
                                                    "%1 is not a .d64 disk image, or a part of it is missing. It has "
                                                    "%Ln byte(s), and most images have 174,848.",
                                                    nullptr, size)
                            .arg(shownName));
    }
    return *image;
}

QByteArray imageToBytes(const Image& image) {
    return toByteArray(image.toBytes());
}

QString displayName(std::string_view name) {
    return listing::petsciiToText(QByteArrayView(name));
}

QByteArray fileBytes(const Image& image, const Entry& entry) {
    const Contents contents = readFile(image, entry);
    if (contents.status != Status::Ok) {
        throw UserError(QCoreApplication::translate(
                            "Disk", "The file \"%1\" cannot be read: the disk is damaged at track %2, sector %3.")
                            .arg(displayName(entry.name), QString::number(contents.where.track),
                                 QString::number(contents.where.sector)));
    }
    return toByteArray(contents.bytes);
}

} // namespace tenprint::disk
