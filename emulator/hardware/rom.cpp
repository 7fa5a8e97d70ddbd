#include "emulator/hardware/rom.h"

#include "emulator/petscii/character_set.h"

#include <algorithm>

namespace tenprint::hardware {

std::shared_ptr<const Rom> builtInRom() {
    static const std::shared_ptr<const Rom> shared = [] {
        auto rom = std::make_shared<Rom>();
        std::ranges::copy(petscii::characterSet(), &rom->bytes[Rom::characterAddress]);
        std::size_t address = 0xFFFA;
        for (const unsigned entry : {0xFE43, 0xFCE2, 0xFF48}) { // NMI, reset and IRQ
            rom->bytes[address++] = entry;
            rom->bytes[address++] = entry >> 8;
        }
        rom->traps.set();
        return rom;
    }();
    return shared;
}

} // namespace tenprint::hardware
