#pragma once

#include <array>
#include <cstdint>

/// The places in the original ROMs at which the firmware looks in on them.
namespace tenprint::rom::landmark {

constexpr std::uint16_t error = 0xA43A;       ///< X is its number.
constexpr std::uint16_t prompt = 0xA480;      ///< Any message and READY. have been printed.
constexpr std::uint16_t lineEntered = 0xA486; ///< It is in the input buffer, and X and Y point just before it.
constexpr std::uint16_t statement = 0xA7ED;   ///< A holds its first byte, and Z is set if it is empty.
constexpr std::uint16_t stopped = 0xA851;
constexpr std::uint16_t run = 0xA871;
constexpr std::uint16_t let = 0xA9BF;  ///< A variable is about to be set, by LET or FOR.
constexpr std::uint16_t read = 0xAC1C; ///< Likewise, by READ, INPUT or GET.
constexpr std::uint16_t poke = 0xB82A; ///< A is about to be written.
constexpr std::uint16_t keyWait = 0xE5CD;
constexpr std::uint16_t print = 0xE716;
constexpr std::uint16_t codeScrolled = 0xE9D8; ///< Column Y of a row has just been copied.
constexpr std::uint16_t colorScrolled = 0xE9DC;
constexpr std::uint16_t keyDecoded = 0xEB35; ///< It is about to go into the keyboard buffer.
constexpr std::uint16_t busTurnaround = 0xEDCC;
constexpr std::uint16_t getKey = 0xF142;
constexpr std::uint16_t stopKeyRead = 0xF6DA; ///< A is its row of the keyboard.
constexpr std::uint16_t stopKeyNoticed = 0xF6F3;

inline constexpr std::array inFirmware{
    error,   prompt, lineEntered,  statement,     stopped,    run,           let,    read,        poke,
    keyWait, print,  codeScrolled, colorScrolled, keyDecoded, busTurnaround, getKey, stopKeyRead, stopKeyNoticed};

/// TALK, LISTEN, SECOND, TKSA, CIOUT, UNTLK, UNLSN and ACPTR. Our drive takes whole bytes, so our KERNAL does these.
inline constexpr std::array<std::uint16_t, 8> serialBus{0xED09, 0xED0C, 0xEDB9, 0xEDC7, 0xEDDD, 0xEDEF, 0xEDFE, 0xEE13};

// These are no traps.
constexpr std::uint16_t keyScanEnd = 0xEB42; ///< Where the keyboard scan goes on after `keyDecoded`.
constexpr std::uint16_t busTurnaroundEnd = 0xEDDC;
constexpr std::uint16_t codeSourcePointer = 0xAC; ///< To the row that is being scrolled.
constexpr std::uint16_t colorSourcePointer = 0xAE;

} // namespace tenprint::rom::landmark
