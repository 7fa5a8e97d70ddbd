#pragma once

#include "emulator/disk/drive.h"
#include "emulator/hardware/board.h"
#include "emulator/kernal/kernal.h"
#include "emulator/petscii/petscii.h"

#include <map>
#include <string>

namespace tenprint::kernal {

/// A KERNAL just switched on, with nothing above it, which the tests call as machine code would.
struct Rig : Host, hardware::WriteListener {
    static constexpr std::uint16_t caller = 0xC000;
    static constexpr std::uint16_t screen = 0x400;

    Rig() {
        logOutputTo(&log);
        board.stateReplaced();
        kernal.switchOn();
    }

    std::optional<std::uint8_t> takeScriptedKey() override {
        return keysUsed < keys.size() ? std::optional<std::uint8_t>(keys[keysUsed++]) : std::nullopt;
    }
    void copied(std::uint16_t address, std::uint16_t from) override { sources[address] = from; }
    void written(std::uint16_t address, bool /*changed*/) override { sources.erase(address); }

    void watch(std::uint8_t page) {
        board.setListener(hardware::PageFlag::Watched, this);
        board.flagPage(page, hardware::PageFlag::Watched);
    }

    void print(std::string_view text) {
        for (const char character : text) {
            kernal.print(static_cast<std::uint8_t>(character));
        }
    }

    TrapResult::Kind call(std::uint16_t routine, std::uint8_t a = 0, std::uint8_t x = 0, std::uint8_t y = 0) {
        board.push((caller - 1) >> 8);
        board.push((caller - 1) & 0xFF);
        cpu = {routine, a, x, y, cpu.sp, cpu.status};
        return goOn();
    }

    TrapResult::Kind goOn() {
        TrapResult::Kind kind = TrapResult::Kind::Busy;
        while (kind == TrapResult::Kind::Busy) {
            kind = kernal.trap().kind;
        }
        return kind;
    }

    bool carry() const { return (cpu.status & hardware::CpuState::carry) != 0; }

    /// Up to a carriage return, which is left out.
    std::string readLine() {
        std::string line;
        while (call(entry::chrin) == TrapResult::Kind::Done && cpu.a != '\r') {
            line.push_back(static_cast<char>(cpu.a));
        }
        return line;
    }

    /// Without the spaces at its end.
    std::string row(int number) const {
        std::string text;
        for (int column = 0; column < 40; ++column) {
            text.push_back(static_cast<char>(petscii::fromScreenCode(ram[screen + number * 40 + column])));
        }
        return text.erase(text.find_last_not_of(' ') + 1);
    }

    std::pair<int, int> cursor() const { return {ram[address::row], ram[address::column]}; }

    std::unique_ptr<hardware::BoardState> state = std::make_unique<hardware::BoardState>();
    hardware::Ram& ram = state->ram;
    hardware::CpuState& cpu = state->cpu;
    hardware::Board board{*state};
    KernalState kernalState;
    disk::Drive drive;
    Kernal kernal{board, kernalState, drive, *this};

    std::string log;
    std::string keys;
    std::size_t keysUsed = 0;
    std::map<std::uint16_t, std::uint16_t> sources;
};

} // namespace tenprint::kernal
