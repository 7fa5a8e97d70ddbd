#include "emulator/kernal/line_input.h"

#include "emulator/kernal/devices.h"
#include "emulator/petscii/petscii.h"

namespace tenprint::kernal {

void LineInput::markStart() {
    work_.set(address::inputStartColumn, work_.get(address::column));
    work_.set(address::inputStartRow, work_.get(address::row));
}

LineInput::Typed LineInput::edit() {
    const bool hasKey = keyboard_.offersKey();
    for (const std::uint16_t flag : {address::cursorHidden, address::typing}) {
        if (work_.get(flag) != work_.get(address::keyCount)) {
            work_.set(flag, work_.get(address::keyCount));
            // A run can pause both before and in the wait, and no two states may share a cycle.
            work_.charge(cost::setWaitingFlag);
        }
    }
    if (!hasKey) {
        return Typed::Nothing;
    }
    work_.charge(cost::echoKey);
    editor_.removeCursor();
    const std::uint8_t key = keyboard_.take();
    if (key == code::carriageReturn) {
        return acceptLine() ? Typed::Line : Typed::EmptyLine;
    }
    if (key == code::loadAndRun) {
        keyboard_.replaceBuffer("LOAD\rRUN\r");
    } else {
        editor_.print(key);
    }
    return Typed::Key;
}

/// Gives whether there is anything after the prompt.
bool LineInput::acceptLine() {
    keyboard_.releaseStop();
    int last = work_.get(address::lastColumn);
    work_.set(address::readingScreen, last);
    for (; last > 0 && editor_.screen().codeAt(last) == space; --last) {
        work_.charge(cost::trailingSpace);
    }
    work_.set(address::inputEnd, last + 1);
    work_.set(address::typing, 0);
    work_.set(address::quoteMode, 0);
    work_.charge(cost::acceptLine);

    const int startRow = work_.get(address::inputStartRow);
    const int row = work_.get(address::row);
    const bool inSameLine = startRow < 0x80 && (row == startRow || editor_.pointAtLineOf(row) == startRow);
    work_.set(address::column, inSameLine ? work_.get(address::inputStartColumn) : 0);
    return work_.get(address::column) <= last;
}

void LineInput::takeRestOfLine() {
    work_.set(address::readingScreen, device::screen);
    work_.set(address::inputEnd, work_.get(address::lastColumn));
}

std::uint8_t LineInput::read() {
    work_.charge(cost::readScreen);
    const int column = work_.get(address::column);
    const std::uint8_t screenCode = editor_.screen().codeAt(column);
    std::uint8_t byte = petscii::fromScreenCode(screenCode);
    if (screenCode >= 0x80 && work_.get(address::quoteMode) != 0) {
        // Between quotes a reversed character stands for a control code.
        byte = (screenCode & 0x3F) | ((screenCode & 0x40) != 0 ? 0x80 : 0);
    }
    work_.add(address::column, 1);
    editor_.noteQuote(byte);
    if (column == work_.get(address::inputEnd)) {
        return endLine();
    }
    work_.set(address::lastCharacter, byte == 0xFF ? 0xDE : byte);
    return byte == 0xDE ? 0xFF : byte;
}

std::uint8_t LineInput::endLine() {
    work_.set(address::readingScreen, 0);
    if (work_.get(address::inputDevice) == device::screen || work_.get(address::outputDevice) != device::screen) {
        editor_.print(code::carriageReturn);
    }
    work_.set(address::lastCharacter, code::carriageReturn);
    return code::carriageReturn;
}

} // namespace tenprint::kernal
