#include "emulator/interpreter/storage/variables.h"

#include "emulator/basic/number/integers.h"

namespace tenprint::basic {

void Variables::search(Operation& operation) {
    const Ram& ram = memory_.ram();
    operation.address = 0;
    operation.searchCost = 0;
    forEachVariable(ram, [&](Address entry) {
        if (wordAt(ram, entry) == operation.operand) {
            operation.address = entry + variable_layout::value;
            return false;
        }
        const bool startsAlike = ram[entry] == (operation.operand & 0xFF);
        operation.searchCost += cost::variablePassed + (startsAlike ? cost::sameFirstLetter : 0);
        return true;
    });
    operation.searchCost += operation.address != 0 ? cost::variableFound : cost::variableMissing;
    operation.cacheKey = epoch();
}

Address Variables::make(Name name) {
    if (name == clockTextName) {
        return at::unsetVariable;
    }
    if (name == clockName || name == statusName) {
        fail(Error::Syntax, Cause::ReservedVariable);
    }
    const Address entry = memory_.word(at::arraysStart);
    const Address end = memory_.word(at::arraysEnd);
    StringHeap(memory_).makeRoomUpTo(end + variable_layout::size);
    memory_.move(entry + variable_layout::size, entry, end - entry);
    memory_.clear(entry, variable_layout::size);
    memory_.writeWord(entry, name);
    memory_.setPointer(at::arraysStart, entry + variable_layout::size);
    memory_.setPointer(at::arraysEnd, end + variable_layout::size);
    memory_.charge(cost::newVariable + cost::movedByte * static_cast<Address>(end - entry));
    forgetAddresses();
    setVariablePointers(name, entry + variable_layout::value);
    return entry + variable_layout::value;
}

bool Variables::searchArray(Operation& operation) {
    bool found = false;
    operation.searchCost = cost::element;
    forEachArray(memory_.ram(), [&](Address array) {
        operation.address = array;
        found = memory_.word(array) == operation.operand;
        operation.searchCost += found ? 0 : cost::arrayPassed;
        return !found;
    });
    operation.cacheKey = found ? epoch() : 0;
    return found;
}

void Variables::findOrMakeArray(Operation& operation) {
    constexpr std::uint16_t defaultSize = 11;
    if (!searchArray(operation)) {
        operation.address = memory_.word(at::arraysEnd);
        makeArray(operation.operand, std::vector<std::uint16_t>(operation.count, defaultSize));
    }
}

void Variables::dimension(Operation& operation, Subscripts& subscripts) {
    if (searchArray(operation)) {
        fail(Error::RedimensionedArray);
    }
    memory_.charge(operation.searchCost);
    std::vector<std::uint16_t> sizes(operation.count);
    for (std::uint16_t& size : sizes) {
        size = subscripts.pop() + 1;
    }
    makeArray(operation.operand, sizes);
}

void Variables::makeArray(Name name, std::span<const std::uint16_t> sizes) {
    const Address array = memory_.word(at::arraysEnd);
    std::vector<std::uint8_t> header{static_cast<std::uint8_t>(name), static_cast<std::uint8_t>(name >> 8), 0, 0,
                                     static_cast<std::uint8_t>(sizes.size())};
    StringHeap(memory_).makeRoomUpTo(array + array_layout::dimensions + 2 * static_cast<int>(sizes.size()));
    std::uint32_t bytes = elementSize(typeOf(name));
    for (const std::uint16_t size : sizes) {
        header.push_back(size >> 8);
        header.push_back(size & 0xFF);
        memory_.charge(cost::dimension + productCost(bytes));
        bytes *= size;
        if (array + bytes > 0xFFFF) {
            fail(Error::OutOfMemory);
        }
    }
    const int size = static_cast<int>(header.size() + bytes);
    StringHeap(memory_).makeRoomUpTo(array + size);
    memory_.clear(array, size);
    memory_.write(array, header);
    memory_.writeWord(array + array_layout::size, size);
    memory_.setPointer(at::arraysEnd, array + size);
    memory_.charge(cost::newArray + cost::clearedByte * bytes);
}

void Variables::failRank(int given, int rank) {
    fail(Error::BadSubscript, Cause::WrongSubscriptCount, fromInteger(given).value, rank);
}

void Variables::failSubscript(int subscript, int size) {
    fail(Error::BadSubscript, Cause::SubscriptTooLarge, fromInteger(subscript).value, size - 1);
}

} // namespace tenprint::basic
