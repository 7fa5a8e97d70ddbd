#pragma once

#include <cstdint>
#include <string_view>

namespace tenprint::basic {

/// BASIC's errors, by the numbers that the C64 gives them.
enum class Error : std::uint8_t {
    None,
    TooManyFiles,
    FileOpen,
    FileNotOpen,
    FileNotFound,
    DeviceNotPresent,
    NotInputFile,
    NotOutputFile,
    MissingFileName,
    IllegalDeviceNumber,
    NextWithoutFor,
    Syntax,
    ReturnWithoutGosub,
    OutOfData,
    IllegalQuantity,
    Overflow,
    OutOfMemory,
    UndefinedStatement,
    BadSubscript,
    RedimensionedArray,
    DivisionByZero,
    IllegalDirect,
    TypeMismatch,
    StringTooLong,
    FileData,
    FormulaTooComplex,
    CannotContinue,
    UndefinedFunction,
    Verify,
    Load,
    Break,
};

/// As the C64 prints it between `?` and `ERROR`, such as "DIVISION BY ZERO".
std::string_view errorName(Error error);

/// What was wrong, where the error alone does not say. The comments give the range that the value had to be in.
enum class Cause : std::uint8_t {
    Unspecified,
    // Syntax: what was expected instead.
    ExpectedStatement,
    ExpectedEndOfStatement,
    ExpectedValue,
    ExpectedVariable,
    ExpectedPlainVariable, ///< FOR and DEF FN take no integer variables and no array elements.
    ExpectedEquals,
    ExpectedOpenBracket,
    ExpectedCloseBracket,
    ExpectedComma,
    ExpectedSemicolon,
    ExpectedThen,
    ExpectedTo,
    ExpectedGotoOrGosub,
    ExpectedFn,
    ExpectedLineNumber,
    LineNumberTooLarge,
    RepeatedComparison,
    ReservedVariable, ///< TI or ST cannot be set.
    DataIsNotANumber,
    // Type mismatch.
    ExpectedNumber,
    ExpectedString,
    // Illegal quantity.
    NotAByte,     ///< 0 to 255.
    NotAnAddress, ///< 0 to 65535.
    NotAnInteger, ///< -32768 to 32767.
    NegativeSubscript,
    NegativeRoot,
    LogarithmNotPositive,
    FractionalPowerOfNegative,
    EmptyString,
    ZeroPosition, ///< MID$ counts from 1.
    NotATime,     ///< TI$ takes six digits.
    UsrNotSet,
    // Bad subscript.
    SubscriptTooLarge,   ///< 0 to Ending::limit.
    WrongSubscriptCount, ///< The array has Ending::limit dimensions.
    // Out of memory.
    StackFull,
};

} // namespace tenprint::basic
