#include "emulator/disk/file_system.h"

#include <gtest/gtest.h>
#include <rapidcheck.h>

namespace tenprint::disk {
namespace {

void poke(Image& image, Location location, int offset, std::uint8_t value) {
    Sector sector = image.sector(location);
    sector[offset] = value;
    image.setSector(location, sector);
}

TEST(DiskImage, TakesFourSizesAndGivesThemBack) {
    for (const std::size_t size : {174'848, 175'531, 196'608, 197'376}) {
        Bytes bytes(size);
        for (std::size_t index = 0; index < size; ++index) {
            bytes[index] = static_cast<std::uint8_t>(index % 251);
        }
        const std::optional<Image> image = Image::fromBytes(bytes);
        ASSERT_TRUE(image) << size;
        EXPECT_TRUE(image->toBytes() == bytes);
        EXPECT_FALSE(Image::fromBytes(Bytes(size - 1)));
    }
    EXPECT_FALSE(Image::fromBytes({}));
}

TEST(DiskImage, IsLaidOutAsA1541DoesIt) {
    Image image = formatted("NAME", "ID");
    ASSERT_EQ(writeFile(image, "P", FileType::Program, Bytes(255, 7)), Status::Ok);
    const Bytes bytes = image.toBytes();
    const auto at = [&](std::size_t offset, std::size_t count) {
        return Bytes(&bytes[offset], &bytes[offset + count]);
    };
    EXPECT_EQ(at(0x16500, 8), (Bytes{18, 1, 'A', 0, 21, 0xFF, 0xFF, 0x1F}));
    EXPECT_EQ(at(0x16548, 4), (Bytes{17, 0xFC, 0xFF, 0x07}));
    EXPECT_EQ(at(0x165A2, 5), (Bytes{'I', 'D', 0xA0, '2', 'A'}));
    EXPECT_EQ(at(0x16600, 7), (Bytes{0, 0xFF, 0x82, 17, 0, 'P', 0xA0}));
    EXPECT_EQ(at(0x15000, 3), (Bytes{17, 10, 7}));
    EXPECT_EQ(at(0x15A00, 3), (Bytes{0, 2, 7}));
}

TEST(DiskFiles, Hold144FilesOr664Blocks) {
    Image image = formatted("MANY");
    for (int number = 0; number < maxFiles; ++number) {
        ASSERT_EQ(writeFile(image, std::to_string(number), FileType::User, {}), Status::Ok);
    }
    EXPECT_EQ(writeFile(image, "MORE", FileType::User, {}), Status::DiskFull);

    image = formatted("BIG");
    EXPECT_EQ(writeFile(image, "ALL", FileType::User, Bytes(blocksOnEmptyDisk * bytesPerBlock)), Status::Ok);
    EXPECT_EQ(freeBlocks(image), 0);
}

TEST(DiskFiles, ReadBackAsWrittenAndFreeTheirSectors) {
    EXPECT_TRUE(rc::check([] {
        const auto bytes = *rc::gen::scale(10, rc::gen::arbitrary<Bytes>());
        Image image = formatted("DISK");
        RC_ASSERT(writeFile(image, "F", FileType::Sequential, bytes) == Status::Ok);
        RC_ASSERT(readFile(image, *findFile(image, "F")).bytes == bytes);
        removeFile(image, *findFile(image, "F"));
        RC_ASSERT(freeBlocks(image) == blocksOnEmptyDisk);
    }));
}

TEST(DiskFiles, ReportCirclesAndReadErrors) {
    Image image = formatted("DISK");
    writeFile(image, "F", FileType::Program, Bytes(300));
    Bytes withErrors = image.toBytes();
    withErrors.resize(175'531, 1);
    withErrors[174'848 + 16 * 21 + 10] = 5;
    const Contents contents = readFile(*Image::fromBytes(withErrors), directory(image).front());
    EXPECT_EQ(static_cast<int>(contents.status), 23);
    EXPECT_EQ(contents.bytes.size(), bytesPerBlock);

    poke(image, {17, 0}, 1, 0);
    EXPECT_EQ(readFile(image, directory(image).front()).status, Status::IllegalTrackOrSector);
    poke(image, {18, 1}, 0, 99);
    EXPECT_FALSE(hasSoundDirectory(image));
    EXPECT_EQ(directory(image).size(), 1U);
    EXPECT_NE(writeFile(image, "G", FileType::Program, {}), Status::Ok);
}

TEST(DiskFiles, AWrongMapCostsNoFile) {
    Image image = formatted("DISK");
    writeFile(image, "OLD", FileType::Program, Bytes{1});
    setFree(image, {17, 0}, true);
    writeFile(image, "NEW", FileType::Program, Bytes{2});
    EXPECT_EQ(readFile(image, *findFile(image, "OLD")).bytes, Bytes{1});
    validate(image);
    EXPECT_EQ(freeBlocks(image), blocksOnEmptyDisk - 2);
}

TEST(DiskFiles, SurviveAnyDamage) {
    EXPECT_TRUE(rc::check([] {
        const auto byte = rc::gen::resize(100, rc::gen::arbitrary<std::uint8_t>());
        Image image = formatted("DISK");
        writeFile(image, "F", FileType::Program, Bytes(600));
        for (int damage = 0; damage < 20; ++damage) {
            poke(image, *rc::gen::element<Location>(Location{18, 0}, Location{18, 1}, Location{17, 0}), *byte % 80,
                 *byte);
        }
        RC_ASSERT(directoryListing(image).size() >= 64U);
        if (writeFile(image, "NEW", FileType::Program, Bytes(600, 9)) == Status::Ok) {
            RC_ASSERT(readFile(image, *findFile(image, "NEW")).bytes == Bytes(600, 9));
        }
        for (const Entry& entry : directory(image)) {
            RC_ASSERT(readFile(image, entry).bytes.size() < Image::maxFileSize);
            removeFile(image, entry);
        }
        validate(image);
    }));
}

} // namespace
} // namespace tenprint::disk
