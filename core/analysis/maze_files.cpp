#include "core/analysis/maze_files.h"

#include "core/analysis/path_picture.h"
#include "core/files/file_io.h"
#include "core/files/user_error.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QFileInfo>

namespace tenprint::analysis {

namespace {

QString extensionOf(const QString& path) {
    return QFileInfo(path).suffix().toLower();
}

QByteArray pictureFile(const PathMap& map) {
    const QSize size = map.maze().size();
    const int cellPixels = std::clamp(4000 / std::max(size.width(), size.height()), 2, 24);
    // For a PNG, Qt takes a high quality to mean light compression, which is several times as quick.
    constexpr int quality = 70;
    QBuffer png;
    paintPaths(map, {.cellPixels = static_cast<double>(cellPixels)}, {{}, size * cellPixels})
        .convertToFormat(QImage::Format_RGB32)
        .save(&png, "PNG", quality);
    return png.data();
}

} // namespace

void checkMazePath(const QString& path) {
    if (!QStringList{"level", "bas", "png"}.contains(extensionOf(path))) {
        throw UserError(
            QCoreApplication::translate("Laboratory", "%1: the name must end in .level, .bas or .png.").arg(path));
    }
}

void saveMaze(const QString& path, const PathMap& map) {
    checkMazePath(path);
    if (extensionOf(path) == "png") {
        files::writeBytes(path, pictureFile(map));
    } else {
        const QString text = extensionOf(path) == "bas" ? toBasic(map.maze()) : maze::writeLevel(toLevel(map.maze()));
        files::writeBytes(path, text.toUtf8());
    }
}

} // namespace tenprint::analysis
