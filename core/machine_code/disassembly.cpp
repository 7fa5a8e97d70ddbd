#include "core/machine_code/disassembly.h"

#include "emulator/hardware/board.h"
#include "emulator/hardware/instructions.h"

#include <QStringList>

namespace tenprint::machine_code {
namespace {

using hardware::Addressing;

QString hexDigits(unsigned value, int count) {
    return QString::number(value, 16).toUpper().rightJustified(count, '0');
}

QString operandPattern(Addressing addressing) {
    switch (addressing) {
    case Addressing::Immediate: return " #%1";
    case Addressing::ZeroPageX:
    case Addressing::AbsoluteX: return " %1,X";
    case Addressing::ZeroPageY:
    case Addressing::AbsoluteY: return " %1,Y";
    case Addressing::IndirectX: return " (%1,X)";
    case Addressing::IndirectY: return " (%1),Y";
    case Addressing::Indirect: return " (%1)";
    default: return " %1";
    }
}

} // namespace

QString hexByte(std::uint8_t value) {
    return '$' + hexDigits(value, 2);
}

QString hexAddress(std::uint16_t address) {
    return '$' + hexDigits(address, 4);
}

CodeLine disassemble(const hardware::Board& board, std::uint16_t address) {
    if (board.isRom(address) && board.rom()->traps.all()) {
        return {.address = address, .target = address};
    }
    const hardware::Instruction instruction = hardware::instructions[board.peek(address)];
    CodeLine line{.address = address, .length = instruction.length()};
    QStringList bytes;
    for (int offset = 0; offset < line.length; ++offset) {
        bytes << hexDigits(board.peek(address + offset), 2);
    }
    line.bytes = bytes.join(' ');
    const std::string_view name = hardware::mnemonic(instruction.operation);
    line.text = QString::fromLatin1(name.data(), name.size());
    if (line.length == 1) {
        return line;
    }

    const bool isBranch = instruction.addressing == Addressing::Relative;
    const std::uint8_t low = board.peek(address + 1);
    const std::uint16_t operand = isBranch           ? address + 2 + static_cast<std::int8_t>(low)
                                  : line.length == 3 ? low | board.peek(address + 2) << 8
                                                     : low;
    line.text +=
        operandPattern(instruction.addressing).arg(isBranch || line.length == 3 ? hexAddress(operand) : hexByte(low));
    if (instruction.addressing != Addressing::Immediate) {
        line.target = operand;
    }
    return line;
}

std::vector<CodeLine> disassemble(const hardware::Board& board, std::uint16_t first, int count) {
    std::vector<CodeLine> lines;
    for (int address = first; address <= 0xFFFF && std::ssize(lines) < count; address += lines.back().length) {
        lines.push_back(disassemble(board, address));
    }
    return lines;
}

std::uint16_t startLeadingTo(const hardware::Board& board, std::uint16_t address) {
    constexpr int lookBack = 48;
    const auto leadsThere = [&](int at) {
        while (at < address) {
            const hardware::Instruction instruction = hardware::instructions[board.peek(at)];
            // These two are a sign of data, or of empty memory.
            if (instruction.operation == hardware::Operation::Brk ||
                instruction.operation == hardware::Operation::Jam) {
                return false;
            }
            at += instruction.length();
        }
        return at == address;
    };
    int start = std::max(0, address - lookBack);
    while (!leadsThere(start)) {
        ++start;
    }
    return start;
}

} // namespace tenprint::machine_code
