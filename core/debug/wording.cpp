#include "core/debug/wording.h"

#include "core/screen/screen_image.h"
#include "emulator/petscii/petscii.h"

#include <QCoreApplication>

namespace tenprint::debug {
namespace {

struct Wording {
    Q_DECLARE_TR_FUNCTIONS(Wording)
};

QString addressText(int address) {
    return QString("%1 ($%2)").arg(address).arg(QString::number(address, 16).toUpper(), 4, '0');
}

} // namespace

QString nameOf(const Watch& watch) {
    const int column = watch.index % Screen::columns;
    const int row = watch.index / Screen::columns;
    switch (watch.kind) {
    case Watch::Kind::Variable: return Wording::tr("Variable %1").arg(watch.name);
    case Watch::Kind::Address: return Wording::tr("Address %1").arg(addressText(watch.index));
    case Watch::Kind::Cell: return Wording::tr("Character in column %1, row %2").arg(column).arg(row);
    case Watch::Kind::Color: return Wording::tr("Color in column %1, row %2").arg(column).arg(row);
    case Watch::Kind::Sprite: return Wording::tr("Sprite %1").arg(watch.index);
    }
    return {};
}

QString nameOf(const Breakpoint& breakpoint, const SourceText& text) {
    if (const auto* line = std::get_if<SourceLine>(&breakpoint.place)) {
        return Wording::tr("Line %1").arg(text.labelOf(line->file, line->line));
    }
    if (const auto* code = std::get_if<CodeAddress>(&breakpoint.place)) {
        return Wording::tr("Instruction at %1").arg(addressText(code->address));
    }
    return nameOf(std::get<Watch>(breakpoint.place));
}

QString nameOf(Direction direction) {
    const std::array names{Wording::tr("north"), Wording::tr("east"), Wording::tr("south"), Wording::tr("west")};
    return names[static_cast<std::size_t>(direction)];
}

QString timeOf(Position position) {
    const std::uint64_t tenths = position.cycle * 10 / cyclesPerSecond;
    const std::uint64_t minutes = tenths / 600;
    const QString seconds = QString("%1.%2").arg(tenths / 10 % 60, 2, 10, QChar('0')).arg(tenths % 10);
    if (minutes < 60) {
        return QString("%1:%2").arg(minutes).arg(seconds);
    }
    return QString("%1:%2:%3").arg(minutes / 60).arg(minutes % 60, 2, 10, QChar('0')).arg(seconds);
}

QString valueOf(const Watch& watch, const Machine& machine) {
    if (watch.kind == Watch::Kind::Variable || watch.kind == Watch::Kind::Address) {
        const Evaluation value = watch.kind == Watch::Kind::Variable
                                     ? machine.valueOf(watch.name)
                                     : machine.evaluate(QString("PEEK(%1)").arg(watch.index));
        return value.failed ? QString() : value.text.trimmed();
    }
    if (watch.kind == Watch::Kind::Sprite) {
        const auto number = [&](const QString& expression) {
            return static_cast<int>(machine.evaluate(expression.arg(watch.index)).number.value_or(0));
        };
        return Wording::tr("x %1, y %2, %3")
            .arg(number("PEEK(53248+2*%1)+256*SGN(PEEK(53264) AND 2^%1)"))
            .arg(number("PEEK(53249+2*%1)"))
            .arg(screen::colorName(number("PEEK(53287+%1) AND 15")));
    }
    const Screen now = machine.screen();
    if (watch.kind == Watch::Kind::Color) {
        const int color = now.colors.at(watch.index);
        return QString("%1 (%2)").arg(screen::colorName(color)).arg(color);
    }
    const std::uint8_t code = now.codes.at(watch.index);
    const char32_t character =
        petscii::screenCodeToUnicode(code, now.lowerCase ? petscii::Set::LowerCase : petscii::Set::Graphics);
    return QString("%1 (%2)").arg(QString::fromUcs4(&character, 1), QString::number(code));
}

} // namespace tenprint::debug
