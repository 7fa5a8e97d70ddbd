#pragma once

#include "emulator/basic/number/number.h"
#include "emulator/hardware/board.h"

#include <QByteArray>
#include <QString>

#include <optional>
#include <variant>

namespace tenprint::c64 {

/// A number, or a string in PETSCII.
using Value = std::variant<basic::Number, QByteArray>;

double toDouble(basic::Number number);
std::optional<double> numberIn(const Value& value);
/// As a listing would write it.
QString toText(const Value& value);

/// The two bytes that name a variable in memory, with its type in their top bits.
struct StoredName {
    std::array<std::uint8_t, 2> bytes{};

    /// From any spelling, such as "XOLD" or "name$".
    static StoredName fromSpelling(QStringView spelling);
    /// "XO", "NA$".
    QString text() const;
    bool isFunction() const { return bytes[0] >= 0x80 && bytes[1] < 0x80; }
    bool isInteger() const { return bytes[0] >= 0x80 && bytes[1] >= 0x80; }
    bool isString() const { return bytes[0] < 0x80 && bytes[1] >= 0x80; }
    int elementBytes() const { return isInteger() ? 2 : isString() ? 3 : basic::Number::packedSize; }

    bool operator==(const StoredName&) const = default;
};

struct StoredVariable {
    StoredName name;
    int address = 0; ///< Of its value, or of an array's first element.
    /// An array's number of elements each way, in the order of its DIM. Empty for a simple variable.
    std::vector<int> sizes;

    int elementCount() const;
    /// The indexes of the nth element in reading order, where the last index counts fastest.
    std::vector<int> indexesOf(int nth) const;
    std::optional<int> addressOf(const std::vector<int>& indexes) const;
};

/// Reads what BASIC keeps in RAM. A program may have POKEd anything there, so none of it is trusted.
class BasicMemory {
public:
    explicit BasicMemory(const hardware::Ram& ram) : ram_(ram) {}

    int programStart() const;
    /// From the first line to the first variable.
    QByteArrayView program() const;

    /// In the order in which they were made, without functions.
    std::vector<StoredVariable> simpleVariables() const;
    std::vector<StoredVariable> arrays() const;
    std::optional<StoredVariable> findArray(StoredName name) const;
    /// Nothing if there is no such simple variable.
    std::optional<Value> simpleValue(StoredName name) const;

    StoredName nameAt(int address) const { return {{byte(address), byte(address + 1)}}; }
    Value valueAt(int address, StoredName name) const;

private:
    std::uint8_t byte(int address) const { return ram_[address & 0xFFFF]; }
    int pointer(int address) const { return byte(address) | byte(address + 1) << 8; }
    int highFirst(int address) const { return byte(address) << 8 | byte(address + 1); }

    const hardware::Ram& ram_;
};

} // namespace tenprint::c64
