#pragma once

#include <cstdint>
#include <optional>

namespace tenprint::kernal {

/// What the KERNAL tells, and asks of, the world outside the machine.
class Host {
public:
    virtual ~Host() = default;

    /// A byte was given to the screen editor.
    virtual void printed(std::uint8_t byte) = 0;
    /// A key is wanted and the keyboard buffer is empty.
    virtual std::optional<std::uint8_t> takeScriptedKey() = 0;
    /// The write to `address` that the board has just reported was a copy, by scrolling, inserting or deleting.
    /// Called only for pages that have a listener.
    virtual void copied(std::uint16_t address, std::uint16_t from) = 0;
};

} // namespace tenprint::kernal
