#include "emulator/interpreter/paths.h"

namespace tenprint::basic {

namespace {

Form formOf(const Operation& operation) {
    if (operation.code == Code::Element) {
        return {typeOf(operation.operand), operation.modeAs<Access>() == Access::Load};
    }
    const bool isBinary = std::ranges::count(binaryCodes, operation.code) != 0;
    return {operation.code, isBinary ? operation.modeAs<Operands>() : Operands{}};
}

/// No path goes on after an operation that can be the last of its unit.
bool goesOnAs(const Operation* operation, const Path& path) {
    for (std::size_t place = 1; place < path.length; ++place) {
        operation += strideOf(operation->code);
        if (formOf(*operation) != path.forms[place]) {
            return false;
        }
    }
    return true;
}

} // namespace

void choosePaths(Operation& operation) {
    const Form form = formOf(operation);
    operation.path = operation.pathAlone = PathList::rare;
    for (std::size_t index = PathList::rare + 1; index < paths.count; ++index) {
        if (paths.all[index].forms.front() == form && goesOnAs(&operation, paths.all[index])) {
            operation.path = index;
            operation.pathAlone = index < paths.countAlone ? index : operation.pathAlone;
        }
    }
}

} // namespace tenprint::basic
