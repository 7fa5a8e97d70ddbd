#include "emulator/kernal/kernal.h"

#include "emulator/kernal/traps.h"
#include "emulator/petscii/colors.h"
#include "emulator/petscii/keyboard.h"

#include <algorithm>

namespace tenprint::kernal {

struct Kernal::Inside : System {
    using System::System;
};

Kernal::Kernal(hardware::Board& board, KernalState& state, disk::Drive& drive, Host& host)
    : inside_(std::make_unique<Inside>(board, state, drive, host)) {}

Kernal::~Kernal() = default;

void Kernal::switchOn() {
    inside_->switchOn();
    inside_->work.takeCycles();
}

TrapResult Kernal::trap() {
    const TrapResult::Kind kind = Trap(*inside_).run();
    return {kind, inside_->work.takeCycles()};
}

// Every byte that is printed goes through a dozen small functions.
[[gnu::flatten]] std::uint32_t Kernal::print(std::uint8_t byte) {
    System& system = *inside_;
    system.channels.write(byte);
    system.work.board().cpu().status &= ~hardware::CpuState::interruptDisable;
    return cost::vectorJump + system.work.takeCycles();
}

[[gnu::flatten]] Kernal::Printed Kernal::printRun(std::span<const std::uint8_t> text) {
    System& system = *inside_;
    const std::uint32_t count = system.channels.writeRun(text);
    if (count != 0) {
        system.work.board().cpu().status &= ~hardware::CpuState::interruptDisable;
    }
    return {count, cost::vectorJump * count + system.work.takeCycles()};
}

[[gnu::flatten]] std::uint32_t Kernal::stockInterrupt() {
    System& system = *inside_;
    system.advanceClock();
    system.editor.blink();
    system.scanKeysAndAcknowledge();
    return cost::enterInterrupt + cost::dispatchInterrupt + cost::leaveInterrupt + system.work.takeCycles();
}

void Kernal::typeKey(std::uint8_t petscii) {
    inside_->keyboard.type(petscii);
}

void Kernal::pressStop() {
    inside_->keyboard.pressStop();
}

bool Kernal::takeStop() {
    const bool stops = inside_->takeStop();
    inside_->work.takeCycles();
    return stops;
}

void addTables(hardware::Rom& rom) {
    constexpr std::uint16_t colorCodes = 0xE8DA;
    constexpr std::uint16_t rowAddresses = 0xECF0;
    constexpr std::uint16_t vectors = 0xFD30;
    constexpr std::uint16_t revision = 0xFF80;
    using petscii::Modifier;
    constexpr std::array<std::pair<std::uint16_t, Modifier>, 4> keyTables{
        {{hardware::Rom::keyTableAddress, Modifier::None},
         {0xEBC2, Modifier::Shift},
         {0xEC03, Modifier::Commodore},
         {0xEC78, Modifier::Control}}};

    std::ranges::copy(petscii::colorCodes, &rom.bytes[colorCodes]);
    for (int row = 0; row < screenRows; ++row) {
        rom.bytes[rowAddresses + row] = static_cast<std::uint8_t>(row * screenColumns);
    }
    for (const auto& [table, modifier] : keyTables) {
        for (std::uint8_t key = 0; key < Keyboard::noKey; ++key) {
            rom.bytes[table + key] = petscii::codeOf({key, modifier}).value_or(0xFF);
        }
        rom.bytes[table + Keyboard::noKey] = 0xFF;
    }
    for (std::size_t index = 0; index < stockVectors.size(); ++index) {
        rom.bytes[vectors + 2 * index] = static_cast<std::uint8_t>(stockVectors[index]);
        rom.bytes[vectors + 2 * index + 1] = static_cast<std::uint8_t>(stockVectors[index] >> 8);
    }
    std::ranges::copy(cartridgeSignature, &rom.bytes[0xFD10]);
    // By their place in the table. The last letter of each has its top bit set.
    for (const auto& [place, text] : std::initializer_list<std::pair<int, std::string_view>>{{0x00, "\rI/O ERROR #"},
                                                                                             {0x0C, "\rSEARCHING "},
                                                                                             {0x17, "FOR "},
                                                                                             {0x49, "\rLOADING"},
                                                                                             {0x51, "\rSAVING "},
                                                                                             {0x59, "\rVERIFYING"},
                                                                                             {0x63, "\rFOUND "},
                                                                                             {0x6A, "\rOK\r"}}) {
        *(std::ranges::copy(text, &rom.bytes[messageTable + place]).out - 1) |= 0x80;
    }
    rom.bytes[revision] = 3;
}

} // namespace tenprint::kernal
