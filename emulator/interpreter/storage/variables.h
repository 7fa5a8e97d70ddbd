#pragma once

#include "emulator/basic/timing/costs.h"
#include "emulator/interpreter/storage/string_heap.h"

#include <bit>

namespace tenprint::basic {

/// Finds and makes variables and arrays. The operation that asks names one, and remembers the answer.
class Variables {
public:
    using Subscripts = decltype(BasicState::words);

    explicit Variables(const Memory& memory) : memory_(memory) {}

    /// Something other than BASIC may have changed the tables, or they have been cleared.
    void forgetAddresses() { memory_.cache().forgetVariables(); }

    /// The address of the value, or 0 if there is no such variable.
    Address find(Operation& operation) {
        if (operation.cacheKey != epoch()) [[unlikely]] {
            Variables(*this).search(operation);
        }
        const Address address = operation.address;
        memory_.charge(operation.searchCost);
        setVariablePointers(operation.operand, address);
        return address;
    }

    Address findOrMake(Operation& operation) {
        const Address address = find(operation);
        if (address == 0) [[unlikely]] {
            return Variables(*this).make(operation.operand);
        }
        return address;
    }

    /// Pops the subscripts. An array that does not exist is made, with 0 to 10 for each.
    Address element(Operation& operation, Type type, Subscripts& subscripts) {
        if (operation.cacheKey != epoch()) [[unlikely]] {
            Variables(*this).findOrMakeArray(operation);
        }
        const Ram& ram = memory_.ram();
        const Address rank = operation.address + array_layout::rank;
        if (ram[rank] != operation.count) [[unlikely]] {
            failRank(operation.count, ram[rank]);
        }
        std::uint32_t cycles = operation.searchCost;
        std::uint16_t offset = 0;
        Address next = rank + 1;
        const auto takeSubscript = [&] {
            const std::uint16_t subscript = subscripts.pop();
            const std::uint16_t size = reversedWordAt(ram, next);
            if (subscript >= size) [[unlikely]] {
                failSubscript(subscript, size);
            }
            cycles += cost::dimension + (offset != 0 ? productCost(offset) : 0);
            offset = offset * size + subscript;
            next += 2;
        };
        // The first, which is mostly the only one, needs no product.
        takeSubscript();
        for (int left = operation.count - 1; left != 0; --left) {
            takeSubscript();
        }
        memory_.charge(cycles + productCost(offset));
        const Address address = next + offset * elementSize(type);
        setVariablePointers(operation.operand, address);
        return address;
    }

    /// Pops the sizes.
    void dimension(Operation& operation, Subscripts& subscripts);

private:
    /// The original multiplies by shifting, with an addition for each bit that is set.
    static std::uint32_t productCost(std::uint16_t multiplier) {
        static constexpr auto bitCosts = [] {
            std::array<std::uint8_t, 256> costs{};
            for (unsigned byte = 0; byte < costs.size(); ++byte) {
                costs[byte] = std::popcount(byte) * cost::indexProductBit;
            }
            return costs;
        }();
        return cost::indexProduct + bitCosts[multiplier & 0xFF] + bitCosts[multiplier >> 8];
    }

    std::uint64_t epoch() const { return memory_.cache().variablesEpoch(); }
    void setVariablePointers(Name name, Address value) {
        memory_.setPointer(at::variableName, name);
        memory_.setPointer(at::variablePointer, value);
    }
    void search(Operation& operation);
    Address make(Name name);
    bool searchArray(Operation& operation);
    void findOrMakeArray(Operation& operation);
    void makeArray(Name name, std::span<const std::uint16_t> sizes);
    [[noreturn]] static void failRank(int given, int rank);
    [[noreturn]] static void failSubscript(int subscript, int size);

    Memory memory_;
};

} // namespace tenprint::basic
