#pragma once

#include "emulator/hardware/board.h"
#include "emulator/kernal/host.h"
#include "emulator/machine/run.h"

#include <string>

namespace tenprint::emulator {

struct C64State;

/// A firmware's link to the world outside the machine: the observer, the output log and the scripted keys.
class Monitor final : public hardware::WriteListener, public kernal::Host {
public:
    Monitor(C64State& state, hardware::Board& board, std::string keys);

    void observe(Observer* observer);

    bool isObserved() const { return observer_ != nullptr; }
    bool seesInstructions() const { return observer_ != nullptr && observer_->seesInstructions; }
    Follower* follower() const { return observer_ != nullptr ? observer_->follower : nullptr; }
    bool watchesWrites() const { return watchesWrites_; }
    bool watchesAddresses() const { return watchesAddresses_; }

    // These note a write for the next pause point, if it is watched.

    /// The board's own writes arrive here by themselves.
    void written(std::uint16_t address, bool changed) override;
    void copied(std::uint16_t address, std::uint16_t from) override;
    /// For bytes written without the board. It is no assignment to a watched variable.
    void moved(std::uint16_t first, int count);
    /// BASIC has assigned to the variable or element whose value starts at `address`.
    void assigned(std::uint16_t address);

    /// Reports the noted writes, and then the pause point that Progress describes. True if the observer wants to pause.
    bool reportPausePoint();

    /// Takes the next of Setup::keys. Call it when a key is wanted and the keyboard buffer is empty.
    std::optional<std::uint8_t> takeScriptedKey() override;

private:
    /// Where a watched variable is now. It is empty if the variable does not exist.
    struct Place {
        int begin = 0;
        int end = 0;
        int elementSize = 1;
    };
    using Tables = std::array<std::uint8_t, 6>;

    Tables tables() const;
    Place placeOf(const WatchedVariable& variable) const;
    void findVariables();
    void flag(int begin, int end);
    void noteVariables(std::uint16_t address);

    C64State& state_;
    hardware::Board& board_;
    std::string keys_;
    Observer* observer_ = nullptr;
    bool followsWrites_ = false;
    bool watchesWrites_ = false;
    bool watchesAddresses_ = false;
    Tables tables_{}; ///< The pointers to the variables and arrays, as they were when `places_` was filled.
    std::vector<Place> places_;
    std::vector<Write> writes_;
};

} // namespace tenprint::emulator
