#pragma once

#include "emulator/basic/error.h"
#include "emulator/basic/number/number.h"
#include "emulator/basic/text/tokens.h"

#include <algorithm>
#include <array>
#include <cstdint>

namespace tenprint::basic {

enum class Type : std::uint8_t { Float, Integer, String };

/// A variable's two name bytes as they are stored, the first in the low half. Their top bits tell the type.
using Name = std::uint16_t;

constexpr Type typeOf(Name name) {
    if ((name & 0x8000) == 0) {
        return Type::Float;
    }
    return (name & 0x80) != 0 ? Type::Integer : Type::String;
}

constexpr Name nameOf(char first, char second, Type type = Type::Float) {
    return (first | second << 8) | (type == Type::String ? 0x8000 : 0);
}
constexpr Name clockName = nameOf('T', 'I');
constexpr Name clockTextName = nameOf('T', 'I', Type::String);
constexpr Name statusName = nameOf('S', 'T');

/// What a run of operations was compiled from.
enum class UnitKind : std::uint8_t {
    // The text at an address.
    Statement,
    Separator,       ///< The colon or the end of a line before a statement.
    RestOfStatement, ///< What RETURN skips.
    FunctionBody,
    // The text at an address, read for machine code.
    Expression,
    NumericExpression,
    Operand,
    Brackets,
    Byte,
    AddressAndByte,
    Integer,
    Variable,
    Assignment,
    FileParameters,
    OpenParameters,
    // No text: the firmware's own.
    ReportError,
    Ready,
    Prompt,
    ReadLine,
    List,
    Load,
    New,
    Run,
    Clear,
    InputLine,
    ReturnToMachineCode,
};

/// The rest of a statement whose keyword machine code has read. These kinds have the values of their tokens.
constexpr UnitKind argumentsOf(int keyword) {
    return static_cast<UnitKind>(keyword);
}

constexpr bool isArguments(UnitKind kind) {
    return isKeyword(static_cast<std::uint8_t>(kind));
}

/// The other statements decide what runs next, and so they go on with the program.
constexpr bool returnsToMachineCode(UnitKind kind) {
    using namespace token;
    constexpr std::array controls{For, Next, If, On, Return, Run, List, Cont, Load};
    return isArguments(kind) && std::ranges::count(controls, static_cast<token::Code>(kind)) == 0;
}

constexpr bool hasText(UnitKind kind) {
    return kind < UnitKind::ReportError || isArguments(kind);
}

struct UnitKey {
    std::uint16_t address = 0;
    UnitKind kind = UnitKind::Statement;
    /// Checks the stack wherever the original does, and marks each value for a trace. Statements are compiled that way
    /// only when the stack is nearly full, or when they are traced.
    bool careful = false;

    bool operator==(const UnitKey&) const = default;
};

/// Operations work on the *accumulator*, which holds a number or a string's descriptor, and on two stacks of operands.
/// Their order means nothing: each is carried out by whichever of the Interpreter's `perform` functions has its case.
enum class Code : std::uint8_t {
    // clang-format off
    // Values and variables.
    Constant, LoadFloat, LoadInteger, LoadString, Literal, Push, PushString, PushSubscript, PushAddress, PushByte,
    Element, Target,
    // Operators and functions.
    Add, Subtract, Multiply, Divide, Power, And, Or, Compare, CompareStrings, Concatenate, Negate, Not, Floor,
    Character, Function, Slice,
    // Storing, printing a string, and checking.
    StoreFloat, StoreInteger, StoreString, PrintString, CheckStack, Trace,
    // Statements. Step is the first operation of a statement, and Begin that of any other unit.
    Begin, Step, NextStatement, Then, If, Goto, Gosub, Return, Next, Peek, Poke, Charge, OnCase, BeginLoop, PushLimit,
    PushLoop, Locate, Dimension, Status, Define, CallFunction, ReturnFromFunction, TakeUsrResult, Fail, RefuseDirect,
    End, Continue, Restore, Clear, New, Run, Restart, Enter,
    // What can tell the time.
    Random, Clock, ClockText, Usr, Sys, Yield, Wait, CallKernal, ArriveAtPrompt, ReturnToMachineCode,
    // Input and output.
    PrintNumber, PrintComma, PrintLineEnd, NoteColumn, Tab, BeginReading, SeekItem, TakeKey, ReadItem, EndItem,
    EndReading, Ask, BeginLine, TakeCharacter, CheckReply, CheckKernal, ChooseChannel, ResetChannel, SkipWithoutChannel,
    FileParameter, PrepareTransfer, CheckVerify, FinishLoad,
    // The prompt.
    BeginList, ListLine, PrintError, PrintReady, Prompt, TakeLine, Tokenize, StoreLine,
    // clang-format on
};

/// Most operations charge their `cost`. These leave it to a later one, which saves an addition, unless they fail.
inline constexpr auto deferringCodes = [] {
    using enum Code;
    std::array<bool, 256> defers{};
    // clang-format off
    for (const Code code : {Constant, LoadFloat, LoadInteger, LoadString, Literal, Push, PushString, PushSubscript,
                            PushAddress, PushByte, Element, Target, Add, Subtract, Multiply, Divide, Power, And, Or,
                            Compare, CompareStrings, Concatenate, Negate, Not, Floor, Character, Function, Slice,
                            StoreFloat, StoreInteger, StoreString, PrintString, CheckStack, Trace, Begin, Step}) {
        defers[static_cast<std::size_t>(code)] = true;
    }
    // clang-format on
    return defers;
}();

constexpr bool chargesCost(Code code) {
    return !deferringCodes[static_cast<std::size_t>(code)];
}

/// Where a binary operation finds its operands.
enum class Operands : std::uint8_t {
    Stacked,  ///< The left one was pushed, and the right one is the accumulator.
    Constant, ///< The left one is the accumulator, and the right one is Operation::constant.
    Variable, ///< Likewise, with the variable named by Operation::operand.
};

enum class Access : std::uint8_t { Load, Target, Locate };
enum class Source : std::uint8_t { Data, Input, Key };
enum class FileParameter : std::uint8_t { Defaults, Number, Device, OpenDevice, Secondary, FileName };
enum class Transfer : std::uint8_t { Load, Verify, Save, Close };

namespace relation {
constexpr std::uint8_t greater = 1;
constexpr std::uint8_t equal = 2;
constexpr std::uint8_t less = 4;
} // namespace relation

struct Operation {
    Code code = Code::Fail;
    std::uint8_t mode = 0;    ///< One of the enumerations above, or a flag, as the code needs.
    std::uint8_t count = 0;   ///< A length, a number of subscripts or of operations to skip, or a set of relations.
    std::uint8_t keyword = 0; ///< For explaining an error, like `textBegin` and `textEnd`.
    std::uint16_t textBegin = 0;
    std::uint16_t textEnd = 0;
    std::uint16_t operand = 0; ///< A name, an address or a line number.
    std::uint16_t index = 0;   ///< In its unit.
    union {
        std::uint16_t leastStackPointer = 0; ///< Step, Begin and CheckStack: with less, the stack may run out.
        std::uint16_t stackBytes;            ///< Usr and CallFunction: what the original has on its stack here.
        std::uint16_t lineEnd;               ///< Goto: the address of the end of its own line.
    };
    union {
        std::uint16_t address = 0; ///< Of a variable or an array, while `cacheKey` is the current one.
        std::uint16_t steps;       ///< Step: 1, or 0 for a statement that is empty or typed at the prompt.
        std::uint16_t nextLine;    ///< NextStatement: the number of the line that `link` is in.
        std::uint16_t lastLine;    ///< BeginList.
    };
    union {
        std::uint32_t searchCost = 0; ///< Of finding `address` or `link`.
        std::uint32_t unitSize;       ///< Step and Begin: the number of operations.
    };
    std::uint32_t cost = 0;
    /// How the inner loop runs it: alone, or with those after it. Both are 0 until the loop has chosen.
    std::uint8_t pathAlone = 0;
    std::uint8_t path = 0;
    std::uint64_t cacheKey = 0;

    Number constant;
    Operation* link = nullptr;

    template <typename Mode>
    Mode modeAs() const {
        return static_cast<Mode>(mode);
    }
};

/// Thrown by an operation, and caught by the loop that runs it.
struct Failure {
    Error error = Error::Syntax;
    Cause cause = Cause::Unspecified;
    bool hasValue = false;
    Number value;
    std::uint16_t limit = 0;
    std::uint16_t textBegin = 0; ///< If 0, the operation's own text is to blame.
    std::uint16_t textEnd = 0;
};

/// Thrown where the original would go round in circles for ever.
struct Hang {};

[[noreturn]] void fail(Error error, Cause cause = Cause::Unspecified);
[[noreturn]] void fail(Error error, Cause cause, Number value, std::uint16_t limit = 0);

} // namespace tenprint::basic
