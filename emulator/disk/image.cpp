#include "emulator/disk/image.h"

#include <algorithm>

namespace tenprint::disk {

struct Image::Track {
    std::array<Sector, sectorCount(1)> sectors{};
    std::array<std::uint8_t, sectorCount(1)> errorBytes{};

    bool operator==(const Track&) const = default;
};

namespace {

constexpr std::size_t sectorSize = std::tuple_size_v<Sector>;
constexpr std::uint8_t soundSector = 1;

constexpr std::size_t sectorsIn(int tracks) {
    std::size_t count = 0;
    for (int track = 1; track <= tracks; ++track) {
        count += Image::sectorCount(track);
    }
    return count;
}

static_assert(sectorsIn(Image::maxTracks) * (sectorSize + 1) == Image::maxFileSize);

} // namespace

Image::Image() : tracks_(standardTracks, std::make_shared<Track>()) {}

std::optional<Image> Image::fromBytes(std::span<const std::uint8_t> bytes) {
    for (const int tracks : {standardTracks, maxTracks}) {
        const std::size_t sectors = sectorsIn(tracks);
        if (bytes.size() != sectors * sectorSize && bytes.size() != sectors * (sectorSize + 1)) {
            continue;
        }
        Image image;
        image.tracks_.clear();
        image.hasErrorBytes_ = bytes.size() > sectors * sectorSize;
        std::size_t index = 0;
        for (int number = 1; number <= tracks; ++number) {
            Track& track = *image.tracks_.emplace_back(std::make_shared<Track>());
            for (int sector = 0; sector < sectorCount(number); ++sector, ++index) {
                std::ranges::copy(bytes.subspan(index * sectorSize, sectorSize), track.sectors[sector].begin());
                track.errorBytes[sector] = image.hasErrorBytes_ ? bytes[sectors * sectorSize + index] : 0;
            }
        }
        return image;
    }
    return std::nullopt;
}

Bytes Image::toBytes() const {
    Bytes bytes;
    Bytes errorBytes;
    for (int number = 1; number <= trackCount(); ++number) {
        const Track& track = *tracks_[number - 1];
        for (int sector = 0; sector < sectorCount(number); ++sector) {
            bytes.insert(bytes.end(), track.sectors[sector].begin(), track.sectors[sector].end());
            errorBytes.push_back(track.errorBytes[sector]);
        }
    }
    if (hasErrorBytes_) {
        bytes.insert(bytes.end(), errorBytes.begin(), errorBytes.end());
    }
    return bytes;
}

bool Image::contains(Location location) const {
    return location.track >= 1 && location.track <= trackCount() && location.sector < sectorCount(location.track);
}

const Sector& Image::sector(Location location) const {
    return tracks_[location.track - 1]->sectors[location.sector];
}

void Image::setSector(Location location, const Sector& contents) {
    // Always a fresh copy, since another thread may be reading an image that shares the track.
    auto track = std::make_shared<Track>(*tracks_[location.track - 1]);
    track->sectors[location.sector] = contents;
    if (readError(location) != 0) {
        track->errorBytes[location.sector] = soundSector;
    }
    tracks_[location.track - 1] = std::move(track);
}

int Image::readError(Location location) const {
    // The bytes 2 to 11 stand for the errors 20 to 29, of which some arise only in writing.
    const int error = tracks_[location.track - 1]->errorBytes[location.sector] + 18;
    return (error >= 20 && error <= 23) || error == 27 || error == 29 ? error : 0;
}

bool Image::operator==(const Image& other) const {
    const auto same = [](const auto& left, const auto& right) { return left == right || *left == *right; };
    return hasErrorBytes_ == other.hasErrorBytes_ && std::ranges::equal(tracks_, other.tracks_, same);
}

} // namespace tenprint::disk
