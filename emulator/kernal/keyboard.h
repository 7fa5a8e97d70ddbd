#pragma once

#include "emulator/kernal/workspace.h"

#include <string_view>

namespace tenprint::kernal {

/// The keyboard buffer, and the variables that tell which keys are down. Typed and held keys reach the machine apart,
/// so scanning types nothing.
class Keyboard {
public:
    static constexpr std::uint8_t noKey = 64;
    static constexpr std::uint8_t onlyStopDown = 0x7F;

    explicit Keyboard(Workspace& workspace) : work_(workspace) {}

    void type(std::uint8_t petscii);
    void replaceBuffer(std::string_view keys);
    /// Whether there is a key, after asking the host for one if need be.
    bool offersKey();
    std::uint8_t take();

    void scan();
    /// These two hold after a scan that finds no key.
    static bool showsNoKey(const hardware::Ram& ram) {
        return (ram[address::modifiers] | ram[address::lastModifiers] << 8) == 0 && ram[address::currentKey] == noKey &&
               ram[address::lastKey] == noKey;
    }
    static bool selectsStopKey(const hardware::BoardState& board) {
        return board.cia1.pins(hardware::Cia::PortA) == stopKeyLine;
    }

    void pressStop();
    /// Once every jiffy.
    void scanStopKey();
    void readStopKeyRow();
    bool isStopDown() const { return work_.get(address::stopKeyRow) == onlyStopDown; }
    /// Ends a tap on RUN/STOP.
    void releaseStop();

private:
    static constexpr std::uint8_t stopKeyLine = 0x7F;

    void showKeys(std::uint64_t held);

    Workspace& work_;
};

} // namespace tenprint::kernal
