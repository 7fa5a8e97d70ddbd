#include "emulator/interpreter/storage/string_heap.h"

#include <tuple>

namespace tenprint::basic {

void StringHeap::collectGarbageOrFail(int end) {
    collectGarbage();
    if (end >= memory_.word(at::stringsStart)) {
        fail(Error::OutOfMemory);
    }
}

/// Fills `live`, and returns what one of the original's passes costs.
std::uint64_t StringHeap::findLiveStrings(std::vector<Live>& live) {
    const Ram& ram = memory_.ram();
    std::uint64_t passCost = cost::pass;
    const auto visit = [&](Address descriptor) {
        const StringView text = stringAt(ram, descriptor);
        passCost += text.length == 0 ? cost::passEmptyString : cost::passString;
        if (text.length != 0 && text.address >= memory_.word(at::arraysEnd)) {
            live.push_back({descriptor, text.address, static_cast<std::uint32_t>(live.size())});
        }
    };
    for (Address temporary = at::temporaries; temporary < ram[at::nextTemporary]; temporary += descriptorSize) {
        visit(temporary);
    }
    forEachStringDescriptor(ram, visit);
    forEachVariable(ram, [&](Address entry) {
        passCost += typeOf(wordAt(ram, entry)) == Type::String ? cost::passStringVariable : cost::passNumber;
        return true;
    });
    forEachArray(ram, [&](Address /*array*/) {
        passCost += cost::passArray;
        return true;
    });
    return passCost;
}

/// The original looks through all descriptors for the highest string, moves that up, and starts again. One sort gives
/// the same memory, and tells what those passes would have cost.
void StringHeap::collectGarbage() {
    std::vector<Live> strings;
    const std::uint64_t passCost = findLiveStrings(strings);
    std::ranges::sort(strings, std::greater{}, [](const Live& live) { return std::tie(live.address, live.order); });

    struct Kept {
        std::uint32_t order;
        std::uint32_t pass;
    };
    // A string is the highest so far in every pass since the last higher one before it was dealt with.
    std::vector<Kept> earlier;
    std::uint32_t pass = 0;
    Address top = memory_.word(at::memoryEnd);
    for (const Live& live : strings) {
        if (live.address >= top) {
            continue;
        }
        const int length = memory_.byte(live.descriptor);
        top -= length;
        memory_.move(top, live.address, length);
        memory_.writeWord(live.descriptor + 1, top);

        while (!earlier.empty() && earlier.back().order > live.order) {
            earlier.pop_back();
        }
        const std::uint64_t passesAsHighest = ++pass - (earlier.empty() ? 0 : earlier.back().pass);
        earlier.push_back({live.order, pass});
        memory_.charge(passCost + cost::passHighestString * passesAsHighest + cost::keptString +
                       cost::movedByte * length);
    }
    memory_.charge(passCost);
    memory_.setPointer(at::stringsStart, top);
}

} // namespace tenprint::basic
