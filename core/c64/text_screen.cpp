#include "core/c64/text_screen.h"

#include "emulator/hardware/board.h"
#include "emulator/kernal/addresses.h"

namespace tenprint::c64 {

debug::Screen textScreenOf(const hardware::Board& board) {
    using hardware::VicRegisters;
    namespace address = kernal::address;
    constexpr int lowerCaseGlyphs = 0x1800;

    const hardware::Ram& ram = board.ram();
    const VicRegisters& vic = board.state().vic.registers();
    debug::Screen screen{.border = static_cast<std::uint8_t>(vic[VicRegisters::Border] & 0x0F),
                         .background = static_cast<std::uint8_t>(vic[VicRegisters::Background] & 0x0F),
                         .lowerCase = (vic.characterAddress() & 0x7FFF) == lowerCaseGlyphs,
                         .address = vic.screenAddress()};
    std::copy_n(&ram[vic.screenAddress()], screen.codes.size(), screen.codes.begin());
    std::copy_n(board.colorRam().begin(), screen.colors.size(), screen.colors.begin());

    const int cursor =
        (ram[address::linePointer] | ram[address::linePointer + 1] << 8) + ram[address::column] - vic.screenAddress();
    if (ram[address::cursorHidden] == 0 && ram[address::cursorDrawn] != 0 && cursor >= 0 &&
        cursor < debug::Screen::cells) {
        screen.codes[cursor] = ram[address::codeUnderCursor];
        screen.colors[cursor] = ram[address::colorUnderCursor] & 0x0F;
    }
    return screen;
}

} // namespace tenprint::c64
