#pragma once

#include <QString>

#include <optional>
#include <vector>

namespace tenprint::hardware {
class Board;
}

namespace tenprint::machine_code {

struct CodeLine {
    std::uint16_t address = 0;
    int length = 1;
    QString bytes; ///< Such as `20 D2 FF`.
    QString text;  ///< Such as `JSR $FFD2`. Both are empty in the built-in firmware, which is not machine code.
    std::optional<std::uint16_t> target; ///< The address that the operand names.

    bool operator==(const CodeLine&) const = default;
};

/// Such as `$0A` and `$C000`.
QString hexByte(std::uint8_t value);
QString hexAddress(std::uint16_t address);

/// Reads memory as the processor sees it now.
CodeLine disassemble(const hardware::Board& board, std::uint16_t address);
/// Fewer lines if memory ends first.
std::vector<CodeLine> disassemble(const hardware::Board& board, std::uint16_t first, int count);

/// Where to begin so that a few of the instructions that seem to lead to `address` come before it.
std::uint16_t startLeadingTo(const hardware::Board& board, std::uint16_t address);

} // namespace tenprint::machine_code
