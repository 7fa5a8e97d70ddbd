#include "emulator/kernal/keyboard.h"

#include "emulator/kernal/text_screen.h"
#include "emulator/petscii/keyboard.h"

#include <bit>

namespace tenprint::kernal {

namespace {

constexpr std::uint64_t keyBit(int scanCode) {
    return std::uint64_t{1} << scanCode;
}

constexpr std::uint64_t shiftKeys = keyBit(petscii::leftShiftScanCode) | keyBit(petscii::rightShiftScanCode);
constexpr std::uint64_t commodoreKey = keyBit(petscii::commodoreScanCode);
constexpr std::uint64_t controlKey = keyBit(petscii::controlScanCode);
constexpr int shiftWithCommodore = 3;
constexpr std::uint8_t jiffiesOfTap = 30;
constexpr std::uint16_t keyboardLines = 0xDC00;

} // namespace

void Keyboard::type(std::uint8_t petscii) {
    const std::uint8_t count = work_.get(address::keyCount);
    if (count < work_.get(address::keyBufferSize)) {
        work_.set(address::keyBuffer + count, petscii);
        work_.set(address::keyCount, count + 1);
    }
}

void Keyboard::replaceBuffer(std::string_view keys) {
    std::uint16_t place = address::keyBuffer;
    for (const char key : keys) {
        work_.set(place++, key);
    }
    work_.set(address::keyCount, static_cast<int>(keys.size()));
}

bool Keyboard::offersKey() {
    if (work_.get(address::keyCount) != 0) {
        return true;
    }
    const std::optional<std::uint8_t> key = work_.host().takeScriptedKey();
    if (key) {
        work_.set(address::keyBuffer, *key);
        work_.set(address::keyCount, 1);
    }
    return key.has_value();
}

std::uint8_t Keyboard::take() {
    const std::uint8_t key = work_.get(address::keyBuffer);
    const int count = work_.get(address::keyCount);
    for (int place = address::keyBuffer; place < address::keyBuffer + count; ++place) {
        work_.set(place, work_.get(place + 1));
    }
    work_.set(address::keyCount, count - 1);
    work_.charge(cost::takeKey + cost::shiftKey * count);
    return key;
}

void Keyboard::scan() {
    hardware::Board& board = work_.board();
    const std::uint64_t held = board.state().heldKeys;
    work_.charge(held == 0 ? cost::scanNoKey : cost::scanKeys);
    if (held != 0 || !showsNoKey(board.ram())) [[unlikely]] {
        showKeys(held);
    }
    if (!selectsStopKey(board.state())) [[unlikely]] {
        board.write(keyboardLines, stopKeyLine);
    }
}

void Keyboard::showKeys(std::uint64_t held) {
    const int modifiers =
        ((held & shiftKeys) != 0 ? 1 : 0) | ((held & commodoreKey) != 0 ? 2 : 0) | ((held & controlKey) != 0 ? 4 : 0);
    const std::uint64_t others = held & ~(shiftKeys | commodoreKey | controlKey);
    const int key = others == 0 ? noKey : static_cast<int>(std::bit_width(others)) - 1;

    if (modifiers == shiftWithCommodore && work_.get(address::lastModifiers) != modifiers &&
        work_.get(address::caseLocked) < 0x80) {
        hardware::Board& board = work_.board();
        board.write(vicMemoryRegister, board.read(vicMemoryRegister) ^ lowerCaseBit);
    }
    work_.set(address::modifiers, modifiers);
    work_.set(address::lastModifiers, modifiers);
    work_.set(address::currentKey, key);
    work_.set(address::lastKey, key);
}

void Keyboard::pressStop() {
    work_.state().stopJiffies = jiffiesOfTap;
    readStopKeyRow();
}

void Keyboard::scanStopKey() {
    if (work_.state().stopJiffies != 0) {
        --work_.state().stopJiffies;
    }
    readStopKeyRow();
}

void Keyboard::releaseStop() {
    if (std::exchange(work_.state().stopJiffies, 0) != 0) {
        work_.set(address::stopKeyRow, 0xFF);
    }
}

void Keyboard::readStopKeyRow() {
    const hardware::BoardState& board = work_.board().state();
    const auto down = static_cast<std::uint8_t>(board.heldKeys >> 56 | board.joystick);
    if (work_.state().stopJiffies != 0) {
        work_.set(address::stopKeyRow, onlyStopDown);
    } else if (down < 0x80 || (board.heldKeys & shiftKeys) == 0) {
        // With SHIFT the key is RUN, which stops nothing.
        work_.set(address::stopKeyRow, ~down);
    }
}

} // namespace tenprint::kernal
