#include "tests/support/gif_frames.h"

#include <QBuffer>
#include <QFile>

#include <gif_lib.h>

#include <algorithm>
#include <memory>
#include <span>

namespace tenprint::tests {

namespace {

int readFromBuffer(GifFileType* file, GifByteType* bytes, int count) {
    return static_cast<int>(static_cast<QBuffer*>(file->UserData)->read(reinterpret_cast<char*>(bytes), count));
}

bool asksToLoop(const SavedImage& image) {
    return std::ranges::any_of(std::span(image.ExtensionBlocks, image.ExtensionBlockCount), [](const auto& block) {
        return block.Function == APPLICATION_EXT_FUNC_CODE &&
               QByteArrayView(block.Bytes, block.ByteCount) == QByteArrayView("NETSCAPE2.0");
    });
}

bool paintPatch(QImage& canvas, const QRect& patch, const GifByteType* indexes, const ColorMapObject& table,
                int transparent) {
    for (int y = patch.top(); y <= patch.bottom(); ++y) {
        auto* row = reinterpret_cast<QRgb*>(canvas.scanLine(y));
        for (int x = patch.x(), end = x + patch.width(); x < end; ++x) {
            const int index = *indexes++;
            if (index >= table.ColorCount) {
                return false;
            }
            if (index != transparent) {
                row[x] = qRgb(table.Colors[index].Red, table.Colors[index].Green, table.Colors[index].Blue);
            }
        }
    }
    return true;
}

} // namespace

int DecodedGif::centiseconds() const {
    int total = 0;
    for (const GifFrame& frame : frames) {
        total += frame.centiseconds;
    }
    return total;
}

const QImage& DecodedGif::imageAt(int centisecond) const {
    for (const GifFrame& frame : frames) {
        centisecond -= frame.centiseconds;
        if (centisecond < 0) {
            return frame.image;
        }
    }
    return frames.back().image;
}

DecodedGif decodeGif(const QByteArray& bytes) {
    QBuffer buffer;
    buffer.setData(bytes);
    buffer.open(QIODevice::ReadOnly);
    const auto close = [](GifFileType* file) { DGifCloseFile(file, nullptr); };
    const std::unique_ptr<GifFileType, decltype(close)> file(DGifOpen(&buffer, readFromBuffer, nullptr), close);
    if (!file || DGifSlurp(file.get()) != GIF_OK || file->SColorMap == nullptr) {
        return {};
    }
    DecodedGif gif{.loops = asksToLoop(file->SavedImages[0]), .tableColors = file->SColorMap->ColorCount};
    QImage canvas(file->SWidth, file->SHeight, QImage::Format_RGB32);
    canvas.fill(Qt::magenta);
    for (int index = 0; index < file->ImageCount; ++index) {
        const SavedImage& image = file->SavedImages[index];
        const GifImageDesc& place = image.ImageDesc;
        const QRect patch(place.Left, place.Top, place.Width, place.Height);
        GraphicsControlBlock control{};
        DGifSavedExtensionToGCB(file.get(), index, &control);
        const ColorMapObject& table = place.ColorMap != nullptr ? *place.ColorMap : *file->SColorMap;
        if (control.DisposalMode != DISPOSE_DO_NOT || !canvas.rect().contains(patch) ||
            !paintPatch(canvas, patch, image.RasterBits, table, control.TransparentColor)) {
            return {};
        }
        gif.frames.push_back({canvas, control.DelayTime, patch});
    }
    return gif;
}

DecodedGif readGif(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? decodeGif(file.readAll()) : DecodedGif{};
}

} // namespace tenprint::tests
