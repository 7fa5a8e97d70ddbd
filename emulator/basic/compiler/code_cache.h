#pragma once

#include "emulator/basic/memory/layout.h"

#include <memory>
#include <vector>

namespace tenprint::basic {

/// Compiles text on first use, and keeps the result until a byte that any of it was made from changes. Then all goes,
/// since operations link to each other. Nothing that a run does may depend on what happens to be here.
class CodeCache : public hardware::WriteListener {
public:
    /// `checksDue` is set whenever the cache turns stale.
    CodeCache(hardware::Board& board, bool& checksDue);

    /// The unit's first operation. Operations that the caller holds from the call before stay alive.
    Operation* find(UnitKey key);

    /// The interpreter writes to the lowest pages without telling anyone, so text there is compiled each time.
    static bool keeps(UnitKey key) { return !key.careful && (key.address >= at::systemAreaEnd || !hasText(key.kind)); }

    /// Something was worked out from the bytes from `begin` up to `end`.
    void dependOn(int begin, int end);
    /// No byte from here on matters.
    int end() const { return end_; }

    /// Operations remember the addresses of variables for as long as this stays the same.
    std::uint64_t variablesEpoch() const { return variablesEpoch_; }
    void forgetVariables() { ++variablesEpoch_; }

    void written(std::uint16_t address, bool changed) override;
    void writtenOver(int begin, int end);
    void memoryWillBecome(const Ram& next);

private:
    struct Unit {
        UnitKind kind = UnitKind::Statement;
        std::vector<Operation> operations;
        std::uint32_t next = 0; ///< At the same address.
    };

    void flush();

    hardware::Board& board_;
    bool& checksDue_;
    std::vector<std::uint32_t> index_; ///< By address: one more than a place in `units_`, or 0.
    std::vector<Unit> units_;
    std::vector<Unit> retired_;
    std::array<std::vector<Operation>, 4> unkept_;
    std::size_t nextUnkept_ = 0;
    std::size_t operationCount_ = 0;
    std::uint64_t variablesEpoch_ = 1;
    int begin_ = 0;
    int end_ = 0;
    bool stale_ = false;
};

} // namespace tenprint::basic
