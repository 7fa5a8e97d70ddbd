#include "core/files/file_io.h"
#include "core/files/user_error.h"
#include "core/machine_code/rom_folder.h"
#include "emulator/hardware/rom.h"

#include <QTemporaryDir>

#include <gmock/gmock.h>

namespace tenprint::machine_code {
namespace {

using testing::HasSubstr;

/// A folder of made-up images, which do just enough to pass for a C64's.
class RomFolderTest : public testing::Test {
protected:
    RomFolderTest() {
        put(basic, 0xA000, "94E3 7BE3");
        put(basic, 0xA480, "4C80A4 000000 A92A 8502 4C80A4");
        put(kernal, 0xFCE2, "EA 4C80A4");
        put(kernal, 0xFFFA, "43FE E2FC 48FF");
        write("basic", basic);
        write("kernal", kernal);
        write("chargen", QByteArray(4096, 'c'));
    }

    static void put(QByteArray& image, int address, const char* hex) {
        const QByteArray bytes = QByteArray::fromHex(hex);
        image.replace(address % 8192, bytes.size(), bytes);
    }

    void write(const QString& name, const QByteArray& bytes) const { files::writeBytes(folder.filePath(name), bytes); }

    static std::string refusalOf(const QString& path) {
        try {
            readRomFolder(path);
            return {};
        } catch (const UserError& error) {
            return error.what();
        }
    }

    std::string refusal() const { return refusalOf(folder.path()); }

    QTemporaryDir folder;
    QByteArray basic{8192, '\x02'};
    QByteArray kernal{8192, '\x02'};
};

TEST_F(RomFolderTest, FindsImagesUnderTheNamesThatEmulatorsGiveThem) {
    QFile::rename(folder.filePath("basic"), folder.filePath("BASIC.ROM"));
    QFile::rename(folder.filePath("kernal"), folder.filePath("kernal-901227-03.bin"));
    write("kernal-251104-04.bin", "another machine's");
    const auto rom = readRomFolder(folder.path());
    EXPECT_EQ(rom->bytes[0xA000], 0x94);
    EXPECT_EQ(rom->bytes[0xDFFF], 'c');
    EXPECT_EQ(rom->bytes[0xFFFF], 0xFF);
}

TEST_F(RomFolderTest, NamesWhatIsMissing) {
    EXPECT_THAT(refusalOf(folder.filePath("nowhere")), HasSubstr("nowhere is not a folder"));
    EXPECT_THAT(refusalOf(folder.filePath("basic")), HasSubstr("basic is not a folder"));
    QFile::remove(folder.filePath("chargen"));
    EXPECT_THAT(refusal(), HasSubstr("no file named chargen"));
}

TEST_F(RomFolderTest, NamesAnImageOfTheWrongSize) {
    write("kernal", basic + kernal);
    EXPECT_THAT(refusal(), HasSubstr("kernal is not a kernal image: its size in bytes is 16384, and should be 8192"));
}

TEST_F(RomFolderTest, NoticesSwappedImages) {
    write("kernal", basic);
    EXPECT_THAT(refusal(), HasSubstr("is not the kernal ROM"));
    write("basic", kernal);
    EXPECT_THAT(refusal(), HasSubstr("is not the basic ROM"));
}

TEST_F(RomFolderTest, NoticesImagesThatJamOrHang) {
    for (const char* reset : {"02", "4CE2FC"}) {
        put(kernal, 0xFCE2, reset);
        write("kernal", kernal);
        EXPECT_THAT(refusal(), HasSubstr("does not start"));
    }
}

} // namespace
} // namespace tenprint::machine_code
