#include "core/machine_code/rom_folder.h"

#include "core/files/file_io.h"
#include "core/files/user_error.h"
#include "emulator/rom/images.h"

#include <QCoreApplication>
#include <QDir>

#include <algorithm>

namespace tenprint::machine_code {
namespace {

class RomFolder {
    Q_DECLARE_TR_FUNCTIONS(RomFolder)

public:
    explicit RomFolder(const QString& path) : folder_(path), shownPath_(QDir::toNativeSeparators(path)) {
        if (!folder_.exists()) {
            throw UserError(tr("%1 is not a folder. Choose the folder that holds the ROM images basic, kernal and "
                               "chargen.")
                                .arg(shownPath_));
        }
    }

    std::shared_ptr<const hardware::Rom> read() const {
        const auto basic = image<rom::basicSize>("basic", "901226-01", rom::isBasic);
        const auto kernal = image<rom::kernalSize>("kernal", "901227-03", rom::isKernal);
        const auto characters = image<rom::charactersSize>("chargen", "901225-01", [](auto) { return true; });
        auto rom = rom::makeRom(basic, kernal, characters);
        if (!rom::works(rom)) {
            throw UserError(tr("The C64 does not start with the ROM images in %1. The basic or the kernal image is "
                               "damaged, or is not the original.")
                                .arg(shownPath_));
        }
        return rom;
    }

private:
    /// Emulators keep several versions side by side, named after the chips' part numbers.
    QString find(const QString& name, const QString& usualPart) const {
        for (const QString& pattern :
             QStringList{name, name + ".bin", name + ".rom", name + "?" + usualPart + "*", name + "[-_.]*"}) {
            const QStringList found = folder_.entryList({pattern}, QDir::Files, QDir::Name);
            if (!found.isEmpty()) {
                return folder_.filePath(found.first());
            }
        }
        throw UserError(tr("%1 has no file named %2. A ROM folder needs the three images basic, kernal and chargen.")
                            .arg(shownPath_, name));
    }

    template <std::size_t Size>
    std::array<std::uint8_t, Size> image(const QString& name, const QString& usualPart,
                                         bool (*fits)(std::span<const std::uint8_t, Size>)) const {
        const QString path = find(name, usualPart);
        const QString shown = QDir::toNativeSeparators(path);
        if (const qint64 size = QFileInfo(path).size(); size != Size) {
            throw UserError(tr("%1 is not a %2 image: its size in bytes is %3, and should be %4.")
                                .arg(shown, name, QString::number(size), QString::number(Size)));
        }
        std::array<std::uint8_t, Size> bytes{};
        std::ranges::copy(files::readBytes(path, Size), bytes.begin());
        if (!fits(bytes)) {
            throw UserError(tr("%1 has the right size, but is not the %2 ROM of a Commodore 64.").arg(shown, name));
        }
        return bytes;
    }

    QDir folder_;
    QString shownPath_;
};

} // namespace

std::shared_ptr<const hardware::Rom> readRomFolder(const QString& path) {
    return RomFolder(path).read();
}

} // namespace tenprint::machine_code
