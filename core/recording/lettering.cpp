#include "core/recording/lettering.h"

#include "emulator/petscii/character_set.h"

namespace tenprint::recording {

namespace {

using Glyph = std::array<std::uint8_t, 8>;

/// What listings and Maze programs use and a C64 lacks.
constexpr std::array<std::pair<char32_t, Glyph>, 9> extraGlyphs{{
    {U'_', {0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x00, 0x7E}},
    {U'{', {0x0C, 0x18, 0x18, 0x70, 0x18, 0x18, 0x0C, 0x00}},
    {U'}', {0x30, 0x18, 0x18, 0x0E, 0x18, 0x18, 0x30, 0x00}},
    {U'~', {0x00, 0x00, 0x32, 0x7E, 0x4C, 0x00, 0x00, 0x00}},
    {U'^', {0x18, 0x3C, 0x66, 0x00, 0x00, 0x00, 0x00, 0x00}},
    {U'|', {0x18, 0x18, 0x18, 0x18, 0x18, 0x18, 0x18, 0x00}},
    {U'\\', {0x40, 0x60, 0x30, 0x18, 0x0C, 0x06, 0x02, 0x00}},
    {U'ß', {0x38, 0x6C, 0x6C, 0x78, 0x66, 0x66, 0x6C, 0x00}},
    {U'…', {0x00, 0x00, 0x00, 0x00, 0x00, 0xDB, 0xDB, 0x00}},
}};

std::span<const std::uint8_t, 8> glyphOf(char32_t character) {
    constexpr std::uint8_t firstLetter = 1;
    constexpr std::uint8_t firstCapital = 65;
    if (character >= U'a' && character <= U'z') {
        return petscii::glyph(character - U'a' + firstLetter, petscii::Set::LowerCase);
    }
    if (character >= U'A' && character <= U'Z') {
        return petscii::glyph(character - U'A' + firstCapital, petscii::Set::LowerCase);
    }
    for (const auto& [extra, glyph] : extraGlyphs) {
        if (extra == character) {
            return glyph;
        }
    }
    if (const auto code = petscii::fromUnicode(QChar::isSpace(character) ? U' ' : character)) {
        return petscii::glyph(petscii::toScreenCode(*code));
    }
    const QString parts = QChar::decomposition(character);
    return glyphOf(parts.isEmpty() ? U'?' : parts.front().unicode());
}

} // namespace

void drawCharacter(Canvas& canvas, QPoint topLeft, char32_t character, Pen pen) {
    const auto glyph = glyphOf(character);
    if (pen.padded) {
        canvas.fill({topLeft - QPoint(0, 1), QSize(8, 10)}, pen.paper);
    }
    for (int y = 0; y < 8; ++y) {
        const auto pixels = canvas.row(topLeft.y() + y).subspan(topLeft.x(), 8);
        for (int x = 0; x < 8; ++x) {
            pixels[x] = (glyph[y] & (0x80 >> x)) != 0 ? pen.ink : pen.paper;
        }
    }
}

void drawText(Canvas& canvas, QPoint topLeft, const QString& text, int columns, Pen pen) {
    std::u32string characters = text.toStdU32String();
    if (std::ssize(characters) > columns) {
        characters.resize(columns);
        characters.back() = U'…';
    }
    for (const char32_t character : characters) {
        drawCharacter(canvas, topLeft, character, pen);
        topLeft.rx() += 8;
    }
}

} // namespace tenprint::recording
