#pragma once

#include <cstdint>

namespace tenprint::kernal {

/// Numbers above these are on the serial bus.
namespace device {

constexpr std::uint8_t keyboard = 0;
constexpr std::uint8_t tape = 1;
constexpr std::uint8_t modem = 2;
constexpr std::uint8_t screen = 3;

} // namespace device

/// The bits of ST.
namespace status {

constexpr std::uint8_t readTimeout = 0x02;
constexpr std::uint8_t mismatch = 0x10;
constexpr std::uint8_t endOfFile = 0x40;
constexpr std::uint8_t deviceNotPresent = 0x80;

} // namespace status

/// BASIC's first errors have the same numbers.
enum class IoError : std::uint8_t {
    None,
    TooManyFiles,
    FileOpen,
    FileNotOpen,
    FileNotFound,
    DeviceNotPresent,
    NotInputFile,
    NotOutputFile,
    MissingFileName,
    IllegalDeviceNumber,
};

} // namespace tenprint::kernal
