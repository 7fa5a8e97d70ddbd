#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace tenprint::petscii {

enum class Modifier : std::uint8_t { None, Shift, Commodore, Control };

/// Scan codes are what PEEK(197) gives: eight times the key's line on CIA port A, plus its line on port B.
constexpr std::uint8_t leftShiftScanCode = 15;
constexpr std::uint8_t rightShiftScanCode = 52;
constexpr std::uint8_t controlScanCode = 58;
constexpr std::uint8_t commodoreScanCode = 61;

struct Keystroke {
    std::uint8_t scanCode = 0;
    Modifier modifier = Modifier::None;

    bool operator==(const Keystroke&) const = default;
};

/// The simplest way to type a code, if there is one.
std::optional<Keystroke> keystrokeOf(std::uint8_t code);

/// Nothing for the modifier keys themselves, and for the combinations that a C64 ignores.
std::optional<std::uint8_t> codeOf(Keystroke keystroke);

/// What is printed on a key, in UTF-8: "M", "£", "CLR/HOME".
std::string_view keyLabel(std::uint8_t scanCode);

/// The name that a listing writes between braces: "clr", "shift-m", "cbm-a". Empty if the code has none.
std::string keyName(std::uint8_t code);

/// Knows the names of petcat, CBM prg Studio, VS64 and the magazines. Letter case and spaces mean nothing.
/// Numbers and repeats are not names.
std::optional<std::uint8_t> codeOfKeyName(std::string_view name);

/// The names to offer to someone who is typing or has misspelt one.
std::vector<std::string> keyNames();

} // namespace tenprint::petscii
