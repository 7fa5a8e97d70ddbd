#include "emulator/interpreter/storage/memory.h"

namespace tenprint::basic {

void Memory::clear(Address address, int count) {
    count = fitting(address, count);
    std::fill_n(ram().begin() + address, count, 0);
    changed(address, count);
}

void Memory::reportAssignment(Address address, int count) {
    report(address, count);
    monitor_.assigned(address);
}

void Memory::report(Address address, int count) {
    if (address < cache_.end()) {
        cache_.writtenOver(address, address + count);
    }
    if (monitor_.watchesAddresses()) {
        monitor_.moved(address, count);
    }
}

} // namespace tenprint::basic
