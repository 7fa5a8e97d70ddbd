#pragma once

#include "emulator/run.h"

#include <string>

namespace tenprint::emulator {

struct C64State;

/// A firmware's link to the world outside the machine: the observer, the output log and the scripted keys.
class Monitor {
public:
    Monitor(C64State& state, std::string keys);

    void observe(Observer* observer);
    void logOutputTo(std::string* log) { log_ = log; }

    bool isObserved() const { return observer_ != nullptr; }
    bool seesInstructions() const { return observer_ != nullptr && observer_->seesInstructions; }
    bool watchesWrites() const { return watchesWrites_; }

    /// Notes a write for the next pause point, if it is watched. The board's own writes arrive by themselves.
    void written(std::uint16_t address, std::optional<std::uint16_t> copiedFrom = {});
    /// Like written() for bytes that BASIC moves or clears, which is no assignment to a watched variable.
    void moved(std::uint16_t first, int count);

    /// Reports the noted writes, and then the pause point that Progress describes. True if the observer wants to pause.
    bool arrive();

    void printed(std::uint8_t byte) {
        if (log_ != nullptr) {
            log_->push_back(static_cast<char>(byte));
        }
    }
    /// Takes the next of Setup::keys. Call it when a key is wanted and the keyboard buffer is empty.
    std::optional<std::uint8_t> takeScriptedKey();

private:
    void note(const Write& write);

    C64State& state_;
    std::string keys_;
    std::string* log_ = nullptr;
    Observer* observer_ = nullptr;
    bool watchesWrites_ = false;
    std::vector<Write> writes_;
};

} // namespace tenprint::emulator
