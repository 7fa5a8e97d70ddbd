#include "core/files/file_io.h"

#include "core/files/user_error.h"

#include <QCoreApplication>
#include <QDir>
#include <QFile>
#include <QLocale>
#include <QSaveFile>
#include <QStringDecoder>

namespace tenprint::files {

QByteArray readBytes(const QString& path, qint64 maxBytes) {
    const QString shownPath = QDir::toNativeSeparators(path);
    QFile file(path);
    QByteArray bytes;
    if (file.open(QIODevice::ReadOnly)) {
        // A pipe has no size to ask for, so the limit is checked while reading.
        constexpr qint64 chunkBytes = 1 << 20;
        for (QByteArray chunk; bytes.size() <= maxBytes && !(chunk = file.read(chunkBytes)).isEmpty();) {
            bytes += chunk;
        }
    }
    if (file.error() != QFileDevice::NoError) {
        throw UserError(
            QCoreApplication::translate("Files", "%1 cannot be read: %2").arg(shownPath, file.errorString()));
    }
    if (bytes.size() > maxBytes) {
        throw UserError(QCoreApplication::translate("Files", "%1 is too large. The limit is %2 bytes.")
                            .arg(shownPath, QLocale().toString(maxBytes)));
    }
    return bytes;
}

QString decodeText(const QByteArray& bytes) {
    const auto encoding = QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8);
    return QStringDecoder(encoding, QStringConverter::Flag::Stateless)(bytes);
}

void writeBytes(const QString& path, const QByteArray& bytes) {
    QSaveFile file(path);
    // A short write tells no reason, but trying the rest does.
    qint64 written = file.open(QIODevice::WriteOnly) ? file.write(bytes) : -1;
    if (written >= 0 && written < bytes.size() && file.write(bytes.sliced(written)) == bytes.size() - written) {
        written = bytes.size();
    }
    // Qt 6.4's commit() overlooks an error in its own last flush, and would replace the old file with a short one.
    if (written != bytes.size() || !file.flush() || !file.commit()) {
        throw UserError(QCoreApplication::translate("Files", "%1 cannot be saved: %2")
                            .arg(QDir::toNativeSeparators(path), file.errorString()));
    }
}

} // namespace tenprint::files
