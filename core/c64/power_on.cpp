#include "core/c64/power_on.h"

#include "core/debug/run_number.h"
#include "core/disk/disk_files.h"
#include "core/files/user_error.h"
#include "core/machine_code/rom_folder.h"
#include "emulator/disk/drive.h"
#include "emulator/rom/rom_firmware.h"

#include <QCoreApplication>

namespace tenprint::c64 {

std::unique_ptr<emulator::C64> powerOn(const debug::RunSetup& setup, const ProgramText& text) {
    // The prompt is there for a new, empty program too.
    if (!setup.atPrompt) {
        text.listing().requireStart();
    }
    if (setup.seed && (*setup.seed < 1 || *setup.seed > debug::highestRunNumber)) {
        throw UserError(QCoreApplication::translate("PowerOn", "A BASIC run's number must be from 1 to 999999."));
    }
    const std::span<const std::uint8_t> prg = bytesOf(text.listing().prg());
    emulator::Setup machine{.program = {prg.begin(), prg.end()}, .seed = setup.seed, .keys = setup.keys.toStdString()};
    machine.atPrompt = setup.atPrompt;
    for (const listing::MemoryBlock& block : text.listing().memory()) {
        machine.memory.push_back({static_cast<std::uint16_t>(block.address), {block.bytes.begin(), block.bytes.end()}});
    }
    if (!setup.romFolder.isEmpty()) {
        machine.firmware = rom::firmwareOf(machine_code::readRomFolder(setup.romFolder));
    }
    auto computer = std::make_unique<emulator::C64>(std::move(machine));
    if (!setup.disk.isEmpty()) {
        computer->drive() = disk::Drive(
            disk::imageFromBytes(setup.disk, QCoreApplication::translate("PowerOn", "The disk in drive 8")));
    }
    return computer;
}

} // namespace tenprint::c64
