#pragma once

#include "emulator/basic/timing/costs.h"
#include "emulator/interpreter/storage/memory.h"

#include <utility>

namespace tenprint::basic {

/// Strings: their characters, which fill memory downwards from its end, and the three temporary descriptors.
/// A string is passed as the address of its descriptor, which stays right through a garbage collection.
class StringHeap {
public:
    explicit StringHeap(const Memory& memory) : memory_(memory) {}

    /// A temporary for text that is already in memory. Text in the input buffer or on page 0 is copied.
    Address literal(StringView text);
    /// A temporary with a copy of `bytes`.
    Address make(std::span<const std::uint8_t> bytes);
    Address concatenate(Address left, Address right);
    /// `start` and `length` must lie within the string.
    Address slice(Address string, int start, int length);
    /// -1, 0 or 1 as `left` comes before, with or after `right`. Both are released.
    int compare(Address left, Address right);
    void assign(Address variable, Address string);

    /// Ends the use of a string. Its characters stay as they are until something is allocated.
    StringView release(Address string);
    Address pushTemporary(StringView text);
    /// False unless it is the latest temporary.
    bool popTemporary(Address string);
    void forgetTemporaries();

    Address allocate(int length);
    /// Fails unless the variables and arrays can reach up to `end`.
    void makeRoomUpTo(int end);
    void collectGarbage();

private:
    struct Live {
        Address descriptor = 0;
        Address address = 0;
        std::uint32_t order = 0; ///< In the original's passes.
    };

    static constexpr int descriptorSize = 3;

    static void describe(StringView text, std::uint8_t* descriptor) {
        descriptor[0] = text.length;
        descriptor[1] = text.address & 0xFF;
        descriptor[2] = text.address >> 8;
    }
    void copy(Address to, Address from, int length);
    void collectGarbageOrFail(int end);
    std::uint64_t findLiveStrings(std::vector<Live>& live);

    Memory memory_;
};

inline Address StringHeap::literal(StringView text) {
    const int page = text.address >> 8;
    if (page == 0 || page == at::inputBuffer >> 8) [[unlikely]] {
        const Address original = std::exchange(text.address, allocate(text.length));
        copy(text.address, original, text.length);
    }
    return pushTemporary(text);
}

inline Address StringHeap::make(std::span<const std::uint8_t> bytes) {
    const StringView text{static_cast<std::uint8_t>(bytes.size()), allocate(static_cast<int>(bytes.size()))};
    memory_.write(text.address, bytes);
    return pushTemporary(text);
}

inline Address StringHeap::concatenate(Address left, Address right) {
    const int length = stringAt(memory_.ram(), left).length + stringAt(memory_.ram(), right).length;
    if (length > 255) {
        fail(Error::StringTooLong);
    }
    const Address address = allocate(length);
    const StringView second = release(right);
    const StringView first = release(left);
    copy(address, first.address, first.length);
    copy(address + first.length, second.address, second.length);
    return pushTemporary({static_cast<std::uint8_t>(length), address});
}

inline Address StringHeap::slice(Address string, int start, int length) {
    const Address address = allocate(length);
    copy(address, release(string).address + start, length);
    return pushTemporary({static_cast<std::uint8_t>(length), address});
}

inline int StringHeap::compare(Address left, Address right) {
    const StringView second = release(right);
    const StringView first = release(left);
    const int shared = std::min(first.length, second.length);
    int at = 0;
    while (at < shared && memory_.byte(first.address + at) == memory_.byte(second.address + at)) {
        ++at;
    }
    memory_.charge(cost::compareStrings + cost::comparedByte * std::min(at + 1, shared));
    const int difference = at == shared ? first.length - second.length
                                        : memory_.byte(first.address + at) - memory_.byte(second.address + at);
    return std::clamp(difference, -1, 1);
}

inline void StringHeap::assign(Address variable, Address string) {
    StringView text = stringAt(memory_.ram(), string);
    // Text in the program is shared, and a temporary's is taken over. Only another variable's must be copied.
    if (text.address >= memory_.word(at::stringsStart) && string >= memory_.word(at::variablesStart)) {
        text.address = allocate(text.length);
        copy(text.address, stringAt(memory_.ram(), string).address, text.length);
        memory_.charge(cost::copyVariable);
    } else {
        popTemporary(string);
    }
    memory_.assign(variable, Type::String, [text](std::uint8_t* descriptor) { describe(text, descriptor); });
}

inline StringView StringHeap::release(Address string) {
    // After POKE 22,35 this overwrites the temporary's length, which is how programs are listed without numbers.
    memory_.setPointer(at::stringPointer, string);
    const StringView text = stringAt(memory_.ram(), string);
    memory_.charge(cost::release);
    if (popTemporary(string) && text.address == memory_.word(at::stringsStart)) {
        memory_.setPointer(at::stringsStart, text.address + text.length);
        memory_.charge(cost::reclaim);
    }
    memory_.setPointer(at::stringPointer, text.address);
    return text;
}

inline bool StringHeap::popTemporary(Address string) {
    if (string != memory_.word(at::lastTemporary)) {
        return false;
    }
    memory_.ram()[at::nextTemporary] = static_cast<std::uint8_t>(string);
    memory_.ram()[at::lastTemporary] = string - descriptorSize;
    memory_.charge(cost::releaseTemporary);
    return true;
}

inline Address StringHeap::pushTemporary(StringView text) {
    Ram& ram = memory_.ram();
    const std::uint8_t descriptor = ram[at::nextTemporary];
    if (descriptor == at::temporariesEnd) {
        fail(Error::FormulaTooComplex);
    }
    describe(text, &ram[descriptor]);
    ram[at::lastTemporary] = descriptor;
    ram[at::nextTemporary] = descriptor + descriptorSize;
    memory_.charge(cost::temporary);
    return descriptor;
}

inline void StringHeap::forgetTemporaries() {
    memory_.ram()[at::nextTemporary] = at::temporaries;
}

inline void StringHeap::copy(Address to, Address from, int length) {
    memory_.move(to, from, length);
    memory_.charge(cost::copy + cost::copiedByte * length);
}

inline Address StringHeap::allocate(int length) {
    makeRoomUpTo(memory_.word(at::arraysEnd) + length - 1);
    const Address address = memory_.word(at::stringsStart) - length;
    memory_.setPointer(at::stringsStart, address);
    memory_.setPointer(at::newestString, address);
    memory_.charge(cost::allocate);
    return address;
}

inline void StringHeap::makeRoomUpTo(int end) {
    if (end >= memory_.word(at::stringsStart)) [[unlikely]] {
        StringHeap(*this).collectGarbageOrFail(end);
    }
}

} // namespace tenprint::basic
