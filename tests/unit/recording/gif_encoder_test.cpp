#include "core/files/user_error.h"
#include "core/recording/gif_encoder.h"
#include "core/screen/screen_image.h"
#include "tests/support/gif_frames.h"

#include <QBuffer>
#include <QImageReader>

#include <gtest/gtest.h>
#include <rapidcheck.h>

namespace tenprint::recording {
namespace {

using tests::DecodedGif;
using tests::decodeGif;

QImage imageOf(const Canvas& canvas, int scale) {
    QImage image(canvas.size(), QImage::Format_RGB32);
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            image.setPixel(x, y, screen::colorOf(canvas.row(y)[x]).rgb());
        }
    }
    return image.scaled(image.size() * scale);
}

Canvas withBlock(Canvas canvas, const QRect& block, std::uint8_t color) {
    canvas.fill(block, color);
    return canvas;
}

std::vector<QImage> decodedByQt(QByteArray bytes) {
    QBuffer buffer(&bytes);
    QImageReader reader(&buffer, "gif");
    std::vector<QImage> images;
    for (QImage image; reader.read(&image);) {
        images.push_back(image.convertToFormat(QImage::Format_RGB32));
    }
    return images;
}

TEST(GifEncoder, TwoDecodersShowEveryPictureAtItsTime) {
    EXPECT_TRUE(rc::check([] {
        const auto below = [](int bound) { return *rc::gen::resize(100, rc::gen::inRange(0, bound)); };
        const int scale = 1 + below(3);
        Canvas canvas({1 + below(30), 1 + below(20)}, below(16));
        GifEncoder encoder(scale);
        std::vector<std::pair<int, QImage>> shown;
        int time = 0;
        for (int pictures = 1 + below(12); pictures > 0; --pictures) {
            for (int blocks = below(6); blocks > 0; --blocks) {
                canvas.fill(canvas.rect() & QRect(below(30), below(20), below(12), below(12)), below(16));
            }
            encoder.show(canvas, time);
            shown.emplace_back(time, imageOf(canvas, scale));
            time += shortestDelay + below(5);
        }
        const QByteArray bytes = encoder.finish(time, true).bytes;
        const DecodedGif gif = decodeGif(bytes);
        RC_ASSERT(gif.centiseconds() == time);
        for (const auto& [start, image] : shown) {
            RC_ASSERT((gif.imageAt(start) == image));
        }
        RC_ASSERT(std::ranges::equal(decodedByQt(bytes), gif.frames, {}, {}, &tests::GifFrame::image));
    }));
}

TEST(GifEncoder, StoresOnlyWhatChangedAndTheColorsInUse) {
    const Canvas blue({100, 50}, 6);
    GifEncoder encoder(2);
    encoder.show(blue, 0);
    encoder.show(blue, 4);
    encoder.show(withBlock(blue, {10, 20, 3, 4}, 14), 8);
    const GifEncoder::Result result = encoder.finish(20, false);
    const DecodedGif gif = decodeGif(result.bytes);
    ASSERT_EQ(gif.frames.size(), 2);
    EXPECT_EQ(result.frames, 2);
    EXPECT_EQ(gif.frames[0].centiseconds, 8);
    EXPECT_EQ(gif.frames[1].patch, QRect(20, 40, 6, 8));
    EXPECT_EQ(gif.tableColors, 4);
    EXPECT_FALSE(gif.loops);
}

TEST(GifEncoder, APictureTooShortForBrowsersGivesWayToTheNext) {
    GifEncoder encoder(1);
    encoder.show(Canvas({4, 4}, 0), 0);
    encoder.show(Canvas({4, 4}, 1), 4);
    encoder.show(Canvas({4, 4}, 2), 5);
    encoder.show(Canvas({4, 4}, 3), 10);
    const DecodedGif gif = decodeGif(encoder.finish(11, true).bytes);
    ASSERT_EQ(gif.frames.size(), 3);
    EXPECT_EQ(gif.frames[1].image, imageOf(Canvas({4, 4}, 2), 1));
    EXPECT_EQ(gif.frames[1].centiseconds, 5);
    EXPECT_EQ(gif.frames[2].centiseconds, 2);
}

TEST(GifEncoder, ADelayBeyondSixteenBitsKeepsItsLength) {
    for (const int length : {60'000, 60'001, 60'002, 360'000}) {
        const Canvas still({4, 4}, 5);
        GifEncoder encoder(1);
        encoder.show(still, 0);
        const DecodedGif gif = decodeGif(encoder.finish(length, true).bytes);
        ASSERT_EQ(gif.centiseconds(), length);
        for (const tests::GifFrame& frame : gif.frames) {
            EXPECT_GE(frame.centiseconds, shortestDelay);
            EXPECT_EQ(frame.image, imageOf(still, 1));
        }
    }
}

TEST(GifEncoder, RefusesToOutgrowItsLimit) {
    GifEncoder encoder(1, 1000);
    const auto showMany = [&] {
        for (int frame = 0; frame < 500; ++frame) {
            encoder.show(Canvas({40, 40}, frame % 16), frame * 2);
        }
    };
    EXPECT_THROW(showMany(), UserError);
}

} // namespace
} // namespace tenprint::recording
