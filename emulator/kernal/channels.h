#pragma once

#include "emulator/kernal/screen_editor.h"
#include "emulator/kernal/serial_bus.h"

#include <string_view>

namespace tenprint::kernal {

/// Logical files, the choice of where input comes from and output goes to, and loading and saving.
/// A file's number, device, secondary address and name are in RAM, as SETLFS and SETNAM leave them.
class Channels {
public:
    Channels(Workspace& workspace, ScreenEditor& editor, SerialBus& bus)
        : work_(workspace), editor_(editor), bus_(bus) {}

    IoError open();
    void close(std::uint8_t number);
    IoError selectInput(std::uint8_t number);
    IoError selectOutput(std::uint8_t number);
    /// Back to the keyboard and the screen.
    void deselect();

    void write(std::uint8_t byte) {
        work_.charge(cost::chooseDevice);
        if (work_.get(address::outputDevice) == device::screen) [[likely]] {
            editor_.print(byte);
        } else {
            bus_.write(byte);
        }
    }
    /// Returns how many of the first bytes could be written at once.
    int writeRun(std::span<const std::uint8_t> text) {
        const int count = work_.get(address::outputDevice) == device::screen ? editor_.printRun(text) : 0;
        work_.charge(cost::chooseDevice * count);
        return count;
    }
    std::uint8_t readFromBus();

    /// To address::loadStart if the secondary address is 0, and otherwise to where the file says.
    IoError load(bool verifyOnly);
    /// From address::saveStart up to address::transferEnd.
    IoError save();

    /// Opens and closes on the bus alone, with no logical file.
    IoError sendName();
    void sendClose();

    /// What goes with every error.
    void report(IoError error);
    /// Only if the KERNAL's messages are on.
    void announce(std::string_view text, bool withName);
    void writeName();

    /// A file's place in the table of open files.
    std::optional<int> placeOf(std::uint8_t number) const;
    void makeCurrent(int place);
    void forget(int place);

private:
    bool find(std::uint8_t number);
    IoError checkTransfer() const;
    void receiveProgram(std::uint16_t start, bool verifyOnly);
    std::uint8_t nameCharacter(int index) { return work_.board().read(work_.word(address::name) + index); }
    void write(std::string_view text);

    Workspace& work_;
    ScreenEditor& editor_;
    SerialBus& bus_;
};

} // namespace tenprint::kernal
