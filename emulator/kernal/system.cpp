#include "emulator/kernal/system.h"

#include "emulator/kernal/jiffies.h"

namespace tenprint::kernal {

namespace {

constexpr std::uint8_t lightBlue = 14;

} // namespace

void System::switchOn() {
    work.state() = {};
    work.board().setUpChips();
    setUpMemory();
    restoreVectors();
    setUpEditor();
    finishSetUp();
}

void System::finishSetUp() {
    work.set(address::isPal, 1);
    work.set(address::stopKeyRow, 0xFF);
    work.set(address::currentKey, Keyboard::noKey);
    work.set(address::lastKey, Keyboard::noKey);
}

void System::setUpMemory() {
    work.setWord(address::tapeBuffer, 0x033C);
    work.setWord(address::memoryBottom, 0x0800);
    work.setWord(address::memoryTop, 0xA000);
    work.set(address::screenPage, 0x04);
}

void System::restoreVectors() {
    std::uint16_t vector = address::irqVector;
    for (const std::uint16_t target : stockVectors) {
        work.setWord(vector, target);
        vector += 2;
    }
}

void System::setUpEditor() {
    work.set(address::outputDevice, device::screen);
    work.set(address::inputDevice, device::keyboard);
    work.set(address::caseLocked, 0);
    work.set(address::cursorDrawn, 0);
    work.setWord(address::keyDecoder, 0xEB48);
    work.set(address::keyBufferSize, 10);
    work.set(address::repeatDelay, 10);
    work.set(address::repeatSpeed, 4);
    work.set(address::textColor, lightBlue);
    work.set(address::blinkCountdown, 12);
    work.set(address::cursorHidden, 12);
    editor.clear();
}

void System::advanceClock() {
    countJiffies(work.board(), 1);
    keyboard.scanStopKey();
    work.charge(cost::advanceClock);
}

void System::scanKeysAndAcknowledge() {
    if (const std::uint8_t port = work.get(1); (port & cassetteMotorOff) == 0) {
        work.board().write(1, port | cassetteMotorOff);
    }
    work.charge(cost::cassetteMotor);
    keyboard.scan();
    acknowledgeTimer();
}

void System::acknowledgeTimer() {
    if (work.board().isIo(timerInterruptControl)) {
        work.board().acknowledgeTimer();
    }
    work.charge(cost::acknowledge);
}

bool System::takeStop() {
    if (!keyboard.isStopDown()) {
        return false;
    }
    keyboard.releaseStop();
    channels.deselect();
    work.set(address::keyCount, 0);
    return true;
}

} // namespace tenprint::kernal
