#include "core/c64/variable_names.h"

#include <QStringList>

namespace tenprint::c64 {

namespace {

constexpr int previewedElements = 8;

debug::Variable present(QString name, const Value& value) {
    return {std::move(name), toText(value), numberIn(value)};
}

Value nthElement(const BasicMemory& memory, const StoredVariable& array, int nth) {
    return memory.valueAt(array.addressOf(array.indexesOf(nth)).value(), array.name);
}

} // namespace

VariableReference::VariableReference(const QString& text)
    : name(StoredName::fromSpelling(text.section('(', 0, 0))), isArray(text.contains('(')) {
    for (const QString& index : text.section('(', 1).remove(')').split(',', Qt::SkipEmptyParts)) {
        indexes.push_back(index.toUShort());
    }
}

std::vector<debug::Variable> VariableNames::variables(const BasicMemory& memory) const {
    std::vector<debug::Variable> shown;
    for (const StoredVariable& variable : memory.simpleVariables()) {
        shown.push_back(present(spelling(variable.name), memory.valueAt(variable.address, variable.name)));
    }
    for (const StoredVariable& array : memory.arrays()) {
        QStringList preview;
        for (int nth = 0; nth < std::min(array.elementCount(), previewedElements); ++nth) {
            preview << toText(nthElement(memory, array, nth));
        }
        if (array.elementCount() > previewedElements) {
            preview << "…";
        }
        shown.push_back({arraySpelling(array.name) + "()", preview.join(", "), std::nullopt, array.elementCount()});
    }
    return shown;
}

std::vector<debug::Variable> VariableNames::elements(const BasicMemory& memory, const QString& array,
                                                     std::int64_t first, std::int64_t count) const {
    std::vector<debug::Variable> shown;
    const std::optional<StoredVariable> stored = memory.findArray(VariableReference(array).name);
    if (!stored) {
        return shown;
    }
    const QString opening = arraySpelling(stored->name) + '(';
    for (std::int64_t nth = first; nth < stored->elementCount() && nth - first < count; ++nth) {
        QString name = opening;
        for (const int index : stored->indexesOf(static_cast<int>(nth))) {
            name += QString::number(index) + ',';
        }
        name.back() = ')';
        shown.push_back(present(name, nthElement(memory, *stored, static_cast<int>(nth))));
    }
    return shown;
}

} // namespace tenprint::c64
