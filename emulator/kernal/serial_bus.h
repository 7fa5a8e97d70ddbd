#pragma once

#include "emulator/kernal/devices.h"
#include "emulator/kernal/workspace.h"

namespace tenprint::disk {
class Drive;
}

namespace tenprint::kernal {

/// The serial bus, a byte at a time, with drive 8 on it at most. Trouble shows in ST.
class SerialBus {
public:
    SerialBus(Workspace& workspace, disk::Drive& drive) : work_(workspace), drive_(drive) {}

    void listen(std::uint8_t device);
    void secondAfterListen(std::uint8_t secondaryAddress);
    void write(std::uint8_t byte);
    void unlisten();

    void talk(std::uint8_t device);
    void secondAfterTalk(std::uint8_t secondaryAddress);
    std::uint8_t read();
    void untalk();

    bool hasStatus(std::uint8_t bits) const { return (work_.get(address::status) & bits) != 0; }
    void raiseStatus(std::uint8_t bits) { work_.set(address::status, work_.get(address::status) | bits); }

private:
    bool call(std::uint8_t device);

    Workspace& work_;
    disk::Drive& drive_;
};

} // namespace tenprint::kernal
