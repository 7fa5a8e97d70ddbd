#include "core/recording/gif_encoder.h"

#include "core/files/user_error.h"
#include "core/screen/screen_image.h"

#include <QCoreApplication>
#include <QtConcurrentRun>

#include <gif_lib.h>

#include <cstring>

namespace tenprint::recording {

namespace {

constexpr std::uint8_t transparent = 0;
constexpr int longestDelay = 60'000;      // The field holds 16 bits.
constexpr std::size_t framesInFlight = 8; // A cancel may have to wait for them.

using ColorTable = std::array<GifColorType, 32>;

/// giflib, writing to memory. That fails only if memory runs out.
class GifStream {
public:
    GifStream(QSize size, int tableSize, ColorTable colors) : file_(EGifOpen(&bytes_, append, nullptr)) {
        require(file_ != nullptr);
        const int bits = GifBitSize(tableSize);
        const ColorMapObject table{.ColorCount = 1 << bits, .BitsPerPixel = bits, .Colors = colors.data()};
        EGifSetGifVersion(file_, true);
        require(EGifPutScreenDesc(file_, size.width(), size.height(), 8, transparent, &table));
    }
    GifStream(const GifStream&) = delete;
    GifStream& operator=(const GifStream&) = delete;
    ~GifStream() { close(); }

    QByteArray& bytes() { return bytes_; }

    void putLoop() {
        constexpr std::array<GifByteType, 3> forEver{1, 0, 0};
        require(EGifPutExtensionLeader(file_, APPLICATION_EXT_FUNC_CODE));
        require(EGifPutExtensionBlock(file_, 11, "NETSCAPE2.0"));
        require(EGifPutExtensionBlock(file_, forEver.size(), forEver.data()));
        require(EGifPutExtensionTrailer(file_));
    }

    void putControl(int delay, bool hasTransparency) {
        const GraphicsControlBlock control{.DisposalMode = DISPOSE_DO_NOT,
                                           .DelayTime = delay,
                                           .TransparentColor = hasTransparency ? transparent : NO_TRANSPARENT_COLOR};
        std::array<GifByteType, 4> block{};
        EGifGCBToExtension(&control, block.data());
        require(EGifPutExtension(file_, GRAPHICS_EXT_FUNC_CODE, block.size(), block.data()));
    }

    void putImage(const QRect& area, std::span<const std::uint8_t> indexes, int scale) {
        const int width = area.width() * scale;
        require(
            EGifPutImageDesc(file_, area.x() * scale, area.y() * scale, width, area.height() * scale, false, nullptr));
        std::vector<GifPixelType> line(width);
        for (int y = 0; y < area.height(); ++y) {
            const auto row = indexes.subspan(y * area.width(), area.width());
            for (int copy = 0; copy < scale; ++copy) {
                for (std::size_t x = 0; x < row.size(); ++x) {
                    line[x * scale + copy] = row[x];
                }
            }
            for (int copy = 0; copy < scale; ++copy) {
                require(EGifPutLine(file_, line.data(), width));
            }
        }
    }

    void close() {
        if (file_ != nullptr) {
            EGifCloseFile(std::exchange(file_, nullptr), nullptr);
        }
    }

private:
    static int append(GifFileType* file, const GifByteType* data, int count) {
        static_cast<QByteArray*>(file->UserData)->append(reinterpret_cast<const char*>(data), count);
        return count;
    }

    static void require(int status) {
        if (status != GIF_OK) {
            throw std::bad_alloc();
        }
    }

    QByteArray bytes_;
    GifFileType* file_;
};

/// A frame's changed rectangle, as indexes into the color table.
struct Patch {
    QRect area;
    int tableSize = 0;
    std::vector<std::uint8_t> opaque;
    std::vector<std::uint8_t> changes; ///< With what stays as it was transparent; empty for the first frame.
};

/// One image block. Its codes are only as wide as the colors so far need, so it does not depend on the final table.
QByteArray imageBlock(const QRect& area, std::span<const std::uint8_t> indexes, int tableSize, int scale) {
    GifStream stream({1, 1}, tableSize, {});
    stream.bytes().clear();
    stream.putImage(area, indexes, scale);
    return stream.bytes();
}

/// Makes each unchanged stretch transparent, except one that only goes on in the color before it: that would end a
/// run of equal pixels to begin another.
std::vector<std::uint8_t> withTransparency(const Patch& patch) {
    std::vector<std::uint8_t> result = patch.changes;
    for (std::size_t first = 1; first < result.size(); ++first) {
        if (result[first] != transparent || result[first - 1] == transparent) {
            continue;
        }
        const std::uint8_t color = result[first - 1];
        std::size_t end = first;
        while (end < result.size() && result[end] == transparent && patch.opaque[end] == color) {
            ++end;
        }
        if (end == result.size() || result[end] != transparent) {
            std::fill(result.begin() + first, result.begin() + end, color);
        }
        first = end;
    }
    return result;
}

/// Transparency wins when little has changed and loses when the screen has scrolled, so both are tried.
QByteArray smallestBlock(const Patch& patch, int scale) {
    const auto block = [&](const std::vector<std::uint8_t>& indexes) {
        return imageBlock(patch.area, indexes, patch.tableSize, scale);
    };
    if (patch.changes.empty()) {
        return block(patch.opaque);
    }
    QByteArray sparse = block(withTransparency(patch));
    const std::size_t changed = patch.changes.size() - std::ranges::count(patch.changes, transparent);
    if (changed * 20 < patch.changes.size()) {
        return sparse;
    }
    QByteArray opaque = block(patch.opaque);
    return opaque.size() <= sparse.size() ? opaque : sparse;
}

QRect changedArea(const Canvas& before, const Canvas& after) {
    QRect area;
    for (int y = 0; y < after.size().height(); ++y) {
        const auto old = before.row(y);
        const auto now = after.row(y);
        if (std::memcmp(old.data(), now.data(), now.size()) != 0) {
            const auto left = std::mismatch(old.begin(), old.end(), now.begin()).first;
            const auto right = std::mismatch(old.rbegin(), old.rend(), now.rbegin()).first.base();
            area |= QRect(static_cast<int>(left - old.begin()), y, static_cast<int>(right - left), 1);
        }
    }
    return area;
}

} // namespace

void GifEncoder::show(const Canvas& picture, int time) {
    if (latest_ == picture) {
        return;
    }
    if (latest_ && time - latestTime_ >= shortestDelay) {
        storeLatest();
        latestTime_ = time;
    }
    latest_ = picture;
}

void GifEncoder::storeLatest() {
    const QRect area = stored_ ? changedArea(*stored_, *latest_) : latest_->rect();
    if (area.isEmpty()) {
        return;
    }
    Patch patch{.area = area};
    patch.opaque.resize(area.width() * area.height());
    patch.changes.resize(stored_ ? patch.opaque.size() : 0);
    for (int y = 0; y < area.height(); ++y) {
        const auto now = latest_->row(area.y() + y).subspan(area.x(), area.width());
        const auto opaque = std::span(patch.opaque).subspan(y * now.size());
        std::ranges::transform(now, opaque.begin(), [this](std::uint8_t color) {
            std::uint8_t& index = indexOfColor_[color % indexOfColor_.size()];
            if (index == transparent) {
                index = tableSize_++;
            }
            return index;
        });
        if (stored_) {
            const auto old = stored_->row(area.y() + y).subspan(area.x());
            const auto changes = std::span(patch.changes).subspan(y * now.size());
            for (std::size_t x = 0; x < now.size(); ++x) {
                changes[x] = opaque[x] * (now[x] != old[x] ? 1 : transparent);
            }
        }
    }
    patch.tableSize = tableSize_;
    compressing_.push_back(QtConcurrent::run([patch = std::move(patch), scale = scale_, time = latestTime_] {
        return Frame{time, smallestBlock(patch, scale)};
    }));
    std::swap(stored_, latest_);
    collect(framesInFlight);
}

void GifEncoder::collect(std::size_t leaveAtMost) {
    for (; compressing_.size() > leaveAtMost; compressing_.pop_front()) {
        frames_.push_back(compressing_.front().result());
        bytes_ += frames_.back().image.size();
        if (bytes_ > maxBytes_) {
            throw UserError(
                QCoreApplication::translate(
                    "Recording", "The GIF would be larger than %1 MB. Make it shorter, or its scale smaller.")
                    .arg(maxBytes_ / 1'000'000));
        }
    }
}

GifEncoder::Result GifEncoder::finish(int endTime, bool loop) {
    latestTime_ = std::min(latestTime_, endTime - shortestDelay);
    storeLatest();
    collect(0);
    ColorTable colors{};
    for (std::size_t color = 0; color < indexOfColor_.size(); ++color) {
        if (indexOfColor_[color] != transparent) {
            const QRgb rgb = screen::colorOf(static_cast<int>(color)).rgb();
            colors[indexOfColor_[color]] = {GifByteType(qRed(rgb)), GifByteType(qGreen(rgb)), GifByteType(qBlue(rgb))};
        }
    }
    GifStream stream(stored_->size() * scale_, tableSize_, colors);
    if (loop) {
        stream.putLoop();
    }
    int count = 0;
    for (std::size_t index = 0; index < frames_.size(); ++index) {
        const int delay = (index + 1 < frames_.size() ? frames_[index + 1].time : endTime) - frames_[index].time;
        // A very long delay goes on in frames that change nothing.
        const int extraFrames = (delay - shortestDelay) / longestDelay;
        stream.putControl(delay - extraFrames * longestDelay, index > 0);
        stream.bytes() += frames_[index].image;
        for (int extra = 0; extra < extraFrames; ++extra) {
            stream.putControl(longestDelay, true);
            stream.putImage({0, 0, 1, 1}, {&transparent, 1}, 1);
        }
        count += 1 + extraFrames;
    }
    stream.close();
    return {stream.bytes(), count};
}

} // namespace tenprint::recording
