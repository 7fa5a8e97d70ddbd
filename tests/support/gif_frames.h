#pragma once

#include <QByteArray>
#include <QImage>

#include <vector>

namespace tenprint::tests {

struct GifFrame {
    QImage image;         ///< All that a viewer shows, in Format_RGB32.
    int centiseconds = 0; ///< The delay as the file gives it.
    QRect patch;          ///< The part that the file stores.
};

struct DecodedGif {
    std::vector<GifFrame> frames; ///< Empty if the file is broken.
    bool loops = false;
    int tableColors = 0;

    int centiseconds() const;
    /// What a viewer shows this long after the start.
    const QImage& imageAt(int centisecond) const;
};

DecodedGif decodeGif(const QByteArray& bytes);
DecodedGif readGif(const QString& path);

} // namespace tenprint::tests
