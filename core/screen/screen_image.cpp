#include "core/screen/screen_image.h"

#include "emulator/petscii/character_set.h"
#include "emulator/petscii/colors.h"

#include <QCoreApplication>
#include <QtEndian>

namespace tenprint::screen {

using debug::Picture;
using debug::Screen;

namespace {

constexpr std::uint64_t everyByte = 0x0101'0101'0101'0101;

/// For each row of a glyph, eight bytes with all bits set where it has ink, the leftmost pixel lowest.
constexpr auto inkMasks = [] {
    std::array<std::uint64_t, 256> masks{};
    for (unsigned row = 0; row < masks.size(); ++row) {
        for (unsigned pixel = 0; pixel < 8; ++pixel) {
            masks[row] |= std::uint64_t{(row << pixel & 0x80) != 0 ? 0xFFU : 0U} << (8 * pixel);
        }
    }
    return masks;
}();

petscii::Set setOf(const Screen& screen) {
    return screen.lowerCase ? petscii::Set::LowerCase : petscii::Set::Graphics;
}

} // namespace

QColor colorOf(int color) {
    return QColor::fromRgb(petscii::palette[color & 0x0F]);
}

QString colorName(int color) {
    static constexpr std::array names = {
        QT_TRANSLATE_NOOP("Colors", "black"),      QT_TRANSLATE_NOOP("Colors", "white"),
        QT_TRANSLATE_NOOP("Colors", "red"),        QT_TRANSLATE_NOOP("Colors", "cyan"),
        QT_TRANSLATE_NOOP("Colors", "purple"),     QT_TRANSLATE_NOOP("Colors", "green"),
        QT_TRANSLATE_NOOP("Colors", "blue"),       QT_TRANSLATE_NOOP("Colors", "yellow"),
        QT_TRANSLATE_NOOP("Colors", "orange"),     QT_TRANSLATE_NOOP("Colors", "brown"),
        QT_TRANSLATE_NOOP("Colors", "light red"),  QT_TRANSLATE_NOOP("Colors", "dark gray"),
        QT_TRANSLATE_NOOP("Colors", "gray"),       QT_TRANSLATE_NOOP("Colors", "light green"),
        QT_TRANSLATE_NOOP("Colors", "light blue"), QT_TRANSLATE_NOOP("Colors", "light gray"),
    };
    return QCoreApplication::translate("Colors", names[color & 0x0F]);
}

QImage toImage(const Picture& picture) {
    QImage image =
        QImage(picture.pixels.data(), Picture::width, Picture::height, Picture::width, QImage::Format_Indexed8).copy();
    image.setColorCount(petscii::palette.size());
    for (int color = 0; color < image.colorCount(); ++color) {
        image.setColor(color, colorOf(color).rgb());
    }
    return image;
}

void draw(const Screen& screen, Picture& picture) {
    picture.pixels.fill(screen.border);
    const std::uint64_t paper = screen.background * everyByte;
    for (int cell = 0; cell < Screen::cells; ++cell) {
        const std::uint64_t ink = screen.colors[cell] * everyByte;
        int offset = (Picture::textTop + cell / Screen::columns * 8) * Picture::width + Picture::textLeft +
                     cell % Screen::columns * 8;
        for (const std::uint8_t row : petscii::glyph(screen.codes[cell], setOf(screen))) {
            qToLittleEndian((ink & inkMasks[row]) | (paper & ~inkMasks[row]), &picture.pixels[offset]);
            offset += Picture::width;
        }
    }
}

QString toText(const Screen& screen) {
    std::u32string text;
    for (int cell = 0; cell < Screen::cells; ++cell) {
        text += petscii::screenCodeToUnicode(screen.codes[cell], setOf(screen));
        if (cell % Screen::columns == Screen::columns - 1) {
            text.erase(text.find_last_not_of(U' ') + 1);
            text += U'\n';
        }
    }
    text.erase(text.find_last_not_of(U'\n') + 1);
    return text.empty() ? QString() : QString::fromStdU32String(text) + '\n';
}

} // namespace tenprint::screen
