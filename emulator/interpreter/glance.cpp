#include "emulator/basic/compiler/compiler.h"
#include "emulator/interpreter/interpreter.h"

namespace tenprint::basic {

namespace {

/// Literals here are not copied to the heap, as those in the input buffer are.
constexpr Address glancedText = 0x0300;
using LowPages = std::array<std::uint8_t, at::systemAreaEnd>;

bool onlyReads(const Operation& operation) {
    using enum Code;
    constexpr std::array codes{Begin,          Constant,   LoadFloat,     LoadInteger, LoadString, Literal,
                               Push,           PushString, PushSubscript, Element,     Add,        Subtract,
                               Multiply,       Divide,     Power,         And,         Or,         Compare,
                               CompareStrings, Negate,     Not,           Floor,       Peek,       ReturnToMachineCode};
    constexpr std::array functions{token::Sgn, token::Abs, token::Sqr, token::Len, token::Asc};
    return operation.code == Function ? std::ranges::count(functions, operation.keyword) > 0
                                      : std::ranges::count(codes, operation.code) > 0;
}

/// Empty unless all of the text is one expression that only reads.
std::vector<Operation> compileGlance(std::span<const std::uint8_t> expression) {
    LowPages text{};
    std::ranges::copy(expression, text.begin() + glancedText);
    std::vector<Operation> operations = Compiler(text, {glancedText, UnitKind::Expression}).compile();
    const bool fits = std::ranges::all_of(operations, onlyReads) && text[operations.back().operand] == 0;
    return fits ? operations : std::vector<Operation>();
}

bool hasArray(const Ram& ram, Name name) {
    bool found = false;
    forEachArray(ram, [&](Address array) {
        found = wordAt(ram, array) == name;
        return !found;
    });
    return found;
}

} // namespace

std::optional<Value> Interpreter::glanceAt(std::span<const std::uint8_t> expression) {
    constexpr std::size_t mostKept = 32;
    if (expression.size() >= at::systemAreaEnd - glancedText || ram()[at::nextTemporary] != at::temporaries) {
        return std::nullopt;
    }
    auto kept =
        std::ranges::find_if(glances_, [&](const auto& each) { return std::ranges::equal(each.first, expression); });
    if (kept == glances_.end()) {
        glances_.resize(std::min(glances_.size(), mostKept - 1));
        kept = glances_.insert(glances_.begin(), {{expression.begin(), expression.end()}, compileGlance(expression)});
    }
    const BasicState before = basic();
    LowPages lowPages;
    std::copy_n(ram().begin(), lowPages.size(), lowPages.begin());
    std::ranges::copy(expression, ram().begin() + glancedText);
    std::optional<Value> result;
    try {
        for (Operation& operation : kept->second) {
            if (operation.code == Code::Element && !hasArray(ram(), operation.operand)) {
                break;
            }
            if (operation.code == Code::ReturnToMachineCode) {
                result = currentValue(static_cast<Type>(operation.count));
            } else if (operation.code == Code::Peek) {
                const Address peeked = address();
                basic().accumulator =
                    fromInteger(peeked < lowPages.size() ? lowPages[peeked] : board_.peek(peeked)).value;
            } else {
                performAlone(&operation);
            }
        }
    } catch (const Failure&) {
        result.reset();
    } catch (const Hang&) {
        result.reset();
    }
    std::ranges::copy(lowPages, ram().begin());
    basic() = before;
    return result;
}

} // namespace tenprint::basic
