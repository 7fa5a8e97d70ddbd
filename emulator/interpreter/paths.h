#pragma once

#include "emulator/basic/operation.h"

#include <initializer_list>

// The inner loop has a *path* for each common operation, and for runs of them that often come together. The C++
// compiler builds each path from the operations' one definition, so a path is only ever quicker, and never different.

namespace tenprint::basic {

/// As much of an operation as is fixed when a path is built.
struct Form {
    constexpr Form(Code ownCode = Code::Fail, Operands ownOperands = {}) : code(ownCode), operands(ownOperands) {}
    /// An Element.
    constexpr Form(Type ownType, bool isLoaded) : code(Code::Element), type(ownType), loads(isLoaded) {}

    constexpr bool operator==(const Form&) const = default;

    Code code;
    Operands operands{};
    Type type{};
    bool loads = false;
};

inline constexpr std::array binaryCodes{Code::Add,   Code::Subtract, Code::Multiply, Code::Divide,
                                        Code::Power, Code::And,      Code::Or,       Code::Compare};

/// How far on the operation lies that a path goes on with.
constexpr int strideOf(Code code) {
    return code == Code::If ? 2 : 1;
}

struct Path {
    std::array<Form, 5> forms{};
    std::size_t length = 0;
};

struct PathList {
    /// The first chooses a path, and the second serves all operations that have none.
    static constexpr std::size_t unchosen = 0;
    static constexpr std::size_t rare = 1;

    std::array<Path, 160> all{};
    std::size_t countAlone = 0; ///< Those of one operation come first.
    std::size_t count = rare + 1;

    constexpr void add(std::initializer_list<Form> forms) {
        std::ranges::copy(forms, all[count].forms.begin());
        all[count++].length = forms.size();
    }

    constexpr void addSingles() {
        using enum Code;
        // clang-format off
        for (const Code code : {Constant, LoadFloat, LoadInteger, LoadString, Literal, Push, PushString, PushSubscript,
                                PushAddress, PushByte, Target, CompareStrings, Concatenate, Negate, Not, Floor,
                                Character, Function, Slice, StoreFloat, StoreInteger, StoreString, PrintString, Begin,
                                Step, NextStatement, Then, If, Goto, Gosub, Return, Next, Peek, Poke, Random}) {
            add({code});
        }
        // clang-format on
        for (const Code code : binaryCodes) {
            for (const Operands operands : {Operands::Stacked, Operands::Constant, Operands::Variable}) {
                add({{code, operands}});
            }
        }
        for (const Type type : {Type::Float, Type::Integer, Type::String}) {
            add({{type, true}});
            add({{type, false}});
        }
        countAlone = count;
    }

    /// Of those that fit, the last is taken.
    constexpr void addRuns() {
        using enum Code;
        for (const Operands right : {Operands::Constant, Operands::Variable}) {
            for (const Code code : {Add, Subtract, Multiply, Compare}) {
                add({LoadFloat, {code, right}});
            }
            add({{Compare, right}, If});
            add({LoadFloat, {Compare, right}, If});
            for (const Code code : {Add, Subtract}) {
                add({{code, right}, StoreFloat, NextStatement});
                add({Target, LoadFloat, {code, right}, StoreFloat, NextStatement});
            }
        }
        for (const Code code : {Compare, CompareStrings, And, Or}) {
            add({code, If});
        }
        for (const Type type : {Type::Float, Type::Integer, Type::String}) {
            for (const bool loads : {true, false}) {
                add({PushSubscript, {type, loads}});
                add({LoadFloat, PushSubscript, {type, loads}});
            }
        }
        for (const Code code : {StoreFloat, StoreInteger, StoreString, PrintString}) {
            add({code, NextStatement});
        }
        for (const Code code : {Constant, LoadFloat}) {
            add({code, Push});
            add({code, StoreFloat, NextStatement});
        }
        add({Constant, StoreInteger, NextStatement});
        add({Constant, Random});
        add({LoadString, PushString});
        add({Literal, CompareStrings});
        add({Literal, CompareStrings, If});
        add({LoadString, CompareStrings, If});
        add({LoadString, StoreString, NextStatement});
        add({Concatenate, StoreString, NextStatement});
        add({LoadFloat, PushSubscript, {Type::String, true}, PushString});
        add({LoadFloat, PushSubscript, {Type::Float, true}, Push});
        add({Target, Next});
        add({Gosub, Goto});
        add({PushByte, Poke, NextStatement});
    }
};

inline constexpr PathList paths = [] {
    PathList list;
    list.addSingles();
    list.addRuns();
    return list;
}();

/// Fills in Operation::path and Operation::pathAlone.
void choosePaths(Operation& operation);

} // namespace tenprint::basic
