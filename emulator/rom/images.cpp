#include "emulator/rom/images.h"

#include "emulator/hardware/board.h"
#include "emulator/kernal/addresses.h"
#include "emulator/rom/landmarks.h"
#include "emulator/rom/start_up.h"

#include <algorithm>

namespace tenprint::rom {

using hardware::Rom;

bool isBasic(BasicImage image) {
    return (image[0] | image[1] << 8) == kernal::routine::basicColdStart &&
           (image[2] | image[3] << 8) == kernal::routine::basicWarmStart;
}

bool isKernal(KernalImage image) {
    constexpr std::size_t vectorBytes = 6;
    return std::ranges::equal(image.last(vectorBytes), std::span(hardware::builtInRom()->bytes).last(vectorBytes));
}

std::shared_ptr<const Rom> makeRom(BasicImage basic, KernalImage kernal, CharacterImage characters) {
    auto rom = std::make_shared<Rom>();
    std::ranges::copy(basic, &rom->bytes[Rom::basicAddress]);
    std::ranges::copy(kernal, &rom->bytes[Rom::kernalAddress]);
    std::ranges::copy(characters, &rom->bytes[Rom::characterAddress]);
    for (const std::uint16_t address : landmark::inFirmware) {
        rom->traps.set(address);
    }
    for (const std::uint16_t address : landmark::serialBus) {
        rom->traps.set(address);
    }
    return rom;
}

bool works(const std::shared_ptr<const Rom>& rom) {
    const auto state = std::make_unique<hardware::BoardState>();
    hardware::Board board(*state, rom);
    return switchOn(board) && enterLine(board, "POKE2,6*7", landmark::prompt) && board.ram()[2] == 42;
}

} // namespace tenprint::rom
