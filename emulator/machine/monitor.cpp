#include "emulator/machine/monitor.h"

#include "emulator/basic/memory/layout.h"
#include "emulator/machine/c64_state.h"

#include <utility>

namespace tenprint::emulator {

Monitor::Monitor(C64State& state, hardware::Board& board, std::string keys)
    : state_(state), board_(board), keys_(std::move(keys)) {
    board_.setListener(hardware::PageFlag::Watched, this);
}

void Monitor::observe(Observer* observer) {
    if (watchesWrites_ || followsWrites_) {
        board_.clearFlag(hardware::PageFlag::Watched);
    }
    observer_ = observer;
    writes_.clear();
    places_.clear();
    watchesAddresses_ = observer != nullptr && !observer->ranges.empty();
    watchesWrites_ = watchesAddresses_ || (observer != nullptr && !observer->variables.empty());
    followsWrites_ = follower() != nullptr && follower()->seesWrites;
    flag(0, followsWrites_ ? 0x10000 : 0);
    if (watchesWrites_) {
        for (const AddressRange& range : observer->ranges) {
            flag(range.first, range.last + 1);
        }
        findVariables();
    }
}

void Monitor::flag(int begin, int end) {
    for (int page = begin >> 8; page << 8 < std::min(end, 0x10000); ++page) {
        board_.flagPage(page, hardware::PageFlag::Watched);
    }
}

Monitor::Tables Monitor::tables() const {
    Tables pointers;
    std::copy_n(&state_.board.ram[basic::at::variablesStart], pointers.size(), pointers.begin());
    return pointers;
}

Monitor::Place Monitor::placeOf(const WatchedVariable& variable) const {
    using namespace basic;
    const Ram& ram = state_.board.ram;
    const Name name = variable.name[0] | variable.name[1] << 8;
    const int size = elementSize(typeOf(name));
    Place place;
    const auto visit = [&](Address entry) {
        if (wordAt(ram, entry) != name) {
            return true;
        }
        const int begin = variable.isArray ? firstElement(ram, entry) : entry + variable_layout::value;
        place = {begin, variable.isArray ? entry + wordAt(ram, entry + array_layout::size) : begin + size, size};
        return false;
    };
    variable.isArray ? forEachArray(ram, visit) : forEachVariable(ram, visit);
    if (variable.isArray && variable.element) {
        place.begin += *variable.element * size;
        place.end = std::min(place.end, place.begin + size);
    }
    return place;
}

void Monitor::findVariables() {
    tables_ = tables();
    places_.clear();
    for (const WatchedVariable& variable : observer_->variables) {
        const Place& place = places_.emplace_back(placeOf(variable));
        flag(place.begin, place.end);
    }
}

void Monitor::written(std::uint16_t address, bool /*changed*/) {
    if (followsWrites_) {
        follower()->written(address);
    }
    moved(address, 1);
    // While the pointers differ, a ROM is in the middle of moving the variables.
    if (tables() == tables_) {
        noteVariables(address);
    }
}

void Monitor::copied(std::uint16_t address, std::uint16_t from) {
    if (followsWrites_) {
        follower()->copied(from);
    }
    for (auto write = writes_.rbegin(); write != writes_.rend() && write->address == address; ++write) {
        write->copiedFrom = from;
    }
}

void Monitor::moved(std::uint16_t first, int count) {
    for (std::size_t watch = 0; watchesAddresses_ && watch < observer_->ranges.size(); ++watch) {
        const AddressRange& range = observer_->ranges[watch];
        const int end = std::min(first + count, range.last + 1);
        for (int address = std::max(first, range.first); address < end; ++address) {
            writes_.push_back({watch, static_cast<std::uint16_t>(address)});
        }
    }
}

void Monitor::assigned(std::uint16_t address) {
    if (!places_.empty()) {
        if (tables() != tables_) {
            findVariables();
        }
        noteVariables(address);
    }
}

void Monitor::noteVariables(std::uint16_t address) {
    for (std::size_t index = 0; index < places_.size(); ++index) {
        const Place& place = places_[index];
        if (address < place.begin || address >= place.end) {
            continue;
        }
        const Write write{observer_->ranges.size() + index,
                          static_cast<std::uint16_t>(address - (address - place.begin) % place.elementSize)};
        const auto isSame = [&](const Write& other) {
            return other.watch == write.watch && other.address == write.address;
        };
        if (std::ranges::none_of(writes_, isSame)) {
            writes_.push_back(write);
        }
    }
}

bool Monitor::reportPausePoint() {
    if (observer_ == nullptr) {
        return false;
    }
    bool pause = false;
    if (watchesWrites_) {
        for (const Write& write : writes_) {
            pause = observer_->written(write) || pause;
        }
        writes_.clear();
        if (tables() != tables_) {
            findVariables();
        }
    }
    if (state_.progress.activity == Activity::BeforeStep) {
        return observer_->beforeStep(state_.progress.statement) || pause;
    }
    if (state_.progress.activity == Activity::InMachineCode && observer_->seesInstructions) {
        return observer_->beforeInstruction(state_.board.cpu.pc) || pause;
    }
    return pause;
}

std::optional<std::uint8_t> Monitor::takeScriptedKey() {
    std::uint32_t& used = state_.progress.scriptedKeysUsed;
    return used < keys_.size() ? std::optional<std::uint8_t>(keys_[used++]) : std::nullopt;
}

} // namespace tenprint::emulator
