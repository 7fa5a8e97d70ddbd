#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tenprint::disk {

using Bytes = std::vector<std::uint8_t>;
using Sector = std::array<std::uint8_t, 256>;

struct Location {
    std::uint8_t track = 0; ///< From 1.
    std::uint8_t sector = 0;

    bool operator==(const Location&) const = default;
};

/// The sectors of a 1541 disk, as a .d64 file holds them. Copies are cheap: they share each track until one of them
/// writes to it. See file_system.h for the files on it.
class Image {
public:
    static constexpr int standardTracks = 35;
    static constexpr int maxTracks = 40;
    static constexpr std::size_t maxFileSize = 197'376;

    /// 35 tracks of zeros, not formatted.
    Image();
    /// Nothing unless the size is that of 35 or 40 tracks, with or without an error byte for each sector.
    static std::optional<Image> fromBytes(std::span<const std::uint8_t> bytes);
    /// In the layout that it was read from.
    Bytes toBytes() const;

    int trackCount() const { return static_cast<int>(tracks_.size()); }
    static constexpr int sectorCount(int track) { return track <= 17 ? 21 : track <= 24 ? 19 : track <= 30 ? 18 : 17; }
    bool contains(Location location) const;

    /// These three need a location that the image contains.
    const Sector& sector(Location location) const;
    /// Writing also cures the sector's read error.
    void setSector(Location location, const Sector& contents);
    /// The drive's error, 20 to 29, that the image records for a sector, or 0.
    int readError(Location location) const;

    bool operator==(const Image& other) const;

private:
    struct Track;

    std::vector<std::shared_ptr<Track>> tracks_;
    bool hasErrorBytes_ = false;
};

} // namespace tenprint::disk
