#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace tenprint::kernal {

/// What the KERNAL tells, and asks of, the world outside the machine.
class Host {
public:
    virtual ~Host() = default;

    /// A byte was given to the screen editor.
    void printed(std::uint8_t byte) const {
        if (log_ != nullptr) [[unlikely]] {
            append(*log_, byte);
        }
    }
    /// Such bytes are appended to `log`, which may be null.
    void logOutputTo(std::string* log) { log_ = log; }

    /// A key is wanted and the keyboard buffer is empty.
    virtual std::optional<std::uint8_t> takeScriptedKey() = 0;
    /// The write to `address` that the board has just reported was a copy, by scrolling, inserting or deleting.
    /// Called only for pages that have a listener.
    virtual void copied(std::uint16_t address, std::uint16_t from) = 0;

private:
    [[gnu::noinline]] static void append(std::string& log, std::uint8_t byte) {
        log.push_back(static_cast<char>(byte));
    }

    std::string* log_ = nullptr;
};

} // namespace tenprint::kernal
