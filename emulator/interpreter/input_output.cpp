#include "emulator/basic/text/scanner.h"
#include "emulator/basic/text/tokens.h"
#include "emulator/interpreter/firmware_rom.h"
#include "emulator/interpreter/interpreter.h"
#include "emulator/interpreter/storage/program.h"

namespace tenprint::basic {

namespace {

constexpr std::uint8_t carriageReturn = '\r';
constexpr std::uint8_t cursorRight = 0x1D;
constexpr int zoneWidth = 10;
constexpr Address beforeInput = at::inputBuffer - 1;

// Bits of ST.
constexpr std::uint8_t readTimeout = 0x02;
constexpr std::uint8_t verifyMismatch = 0x10;
constexpr std::uint8_t endOfFile = 0x40;

} // namespace

Operation* Interpreter::performInputOutput(Operation* operation) {
    Operation& op = *operation;
    const int column = ram()[kernal::address::column];
    switch (op.code) {
    case Code::PrintNumber: printNumber(); break;
    case Code::PrintComma: printSpaces(zoneWidth - column % zoneWidth); break;
    case Code::PrintLineEnd: printLineEnd(); break;
    case Code::NoteColumn: ram()[at::columnBeforeTab] = column; break;
    case Code::Tab:
        printSpaces(basic().words.pop() - (op.keyword == token::Tab ? ram()[at::columnBeforeTab] : 0));
        break;
    case Code::BeginReading: beginReading(op.modeAs<Source>()); break;
    case Code::SeekItem: return seekItem(operation);
    case Code::TakeKey:
        ram()[at::inputBuffer] = cpu().a;
        memory_.setPointer(at::inputPointer, beforeInput);
        break;
    case Code::ReadItem: readItem(op); break;
    case Code::EndItem: return endItem(operation);
    case Code::EndReading: endReading(op.modeAs<Source>()); break;
    case Code::Ask: ask(op.mode != 0); break;
    case Code::BeginLine: basic().inputLength = 0; break;
    case Code::TakeCharacter: return takeCharacter(operation);
    case Code::CheckReply: return checkReply(operation);
    default: return performFileOperation(operation);
    }
    return afterPrinting(operation + 1);
}

Operation* Interpreter::performFileOperation(Operation* operation) {
    switch (operation->code) {
    case Code::CheckKernal: checkKernal(); break;
    case Code::ChooseChannel: ram()[at::channel] = cpu().x = basic().words.pop(); break;
    case Code::ResetChannel: ram()[at::channel] = 0; break;
    case Code::SkipWithoutChannel: return operation + (ram()[at::channel] == 0 ? operation->count : 1);
    case Code::FileParameter: setFileParameter(*operation); break;
    case Code::PrepareTransfer: prepareTransfer(operation->modeAs<Transfer>()); break;
    case Code::CheckVerify: checkVerify(); break;
    case Code::FinishLoad: return finishLoad(operation);
    default: return performAtPrompt(operation);
    }
    return afterPrinting(operation + 1);
}

bool Interpreter::printsDirectly() const {
    return state_.basic.outputEnd == 0 && memory_.word(kernal::address::printVector) == kernal::routine::print;
}

void Interpreter::print(std::uint8_t byte) {
    BasicState& state = basic();
    if (printsDirectly()) [[likely]] {
        charge(cost::printedByte + kernal_.print(byte));
    } else if (state.outputEnd < state.output.size()) {
        charge(cost::printedByte);
        state.output[state.outputEnd++] = byte;
    }
}

/// Prints one byte, or more if that is quicker. Returns how many.
int Interpreter::printSome(std::span<const std::uint8_t> text) {
    if (text.size() > 1 && printsDirectly()) {
        if (const auto [count, cycles] = kernal_.printRun(text); count != 0) {
            charge(cost::printedByte * count + cycles);
            return static_cast<int>(count);
        }
    }
    print(text.front());
    return 1;
}

void Interpreter::printMessage(Address message) {
    std::uint8_t length = 0;
    while (length < 255 && board_.peek(message + length) != 0) {
        ++length;
    }
    charge(cost::printMessage + cost::literalByte * length);
    // The original makes a temporary string of each message.
    length = strings_.release(strings_.pushTemporary({length, 0})).length;
    for (int index = 0; index < length; ++index) {
        print(board_.peek(message + index));
    }
}

void Interpreter::print(StringView text) {
    charge(cost::printString);
    for (int done = 0; done < text.length;) {
        const Address next = text.address + done;
        // Printing changes page 0 with each byte.
        done += printSome({&ram()[next], next < 0x100 ? 1 : std::min<std::size_t>(text.length - done, 0x10000 - next)});
    }
}

void Interpreter::printSpaces(int count) {
    static constexpr auto cursorRights = [] {
        std::array<std::uint8_t, 255> bytes{};
        bytes.fill(cursorRight);
        return bytes;
    }();
    static constexpr std::array<std::uint8_t, 1> space{' '};
    while (count > 0) {
        count -= printSome(ram()[at::channel] != 0 ? space : std::span(cursorRights).first(count));
    }
}

void Interpreter::printLineEnd() {
    print(carriageReturn);
    if (ram()[at::channel] >= 0x80) {
        print(std::uint8_t{'\n'});
    }
}

void Interpreter::printNumber() {
    print(strings_.release(strings_.literal(formatInto(at::numberText))));
    printSpaces(1);
}

void Interpreter::printLineNumber(std::uint16_t line) {
    basic().accumulator = valueOrFail(fromInteger(line));
    const StringView text = formatInto(at::numberText - 1);
    print(strings_.release(strings_.pushTemporary({static_cast<std::uint8_t>(text.length - 1), at::numberText})));
}

void Interpreter::printWhere() {
    const std::uint16_t line = memory_.word(at::line);
    if (!isDirect(line)) {
        printMessage(message::in);
        printLineNumber(line);
    }
}

/// The input pointer always stands on the byte before the next item.
void Interpreter::beginReading(Source source) {
    if (source == Source::Key) {
        ram()[at::inputBuffer + 1] = 0;
    }
    const Address typed = source == Source::Key ? at::inputBuffer + 1 : beforeInput;
    memory_.setPointer(at::inputPointer, source == Source::Data ? memory_.word(at::dataPointer) : typed);
}

/// Skips the operations that fetch more input, unless the items have run out.
Operation* Interpreter::seekItem(Operation* operation) {
    Scanner scanner(ram(), memory_.word(at::inputPointer));
    scanner.reread();
    const bool runOut = scanner.atStatementEnd();
    if (runOut && operation->modeAs<Source>() == Source::Data) {
        findData(scanner);
    }
    memory_.setPointer(at::inputPointer, scanner.position());
    charge(scanner.takeCycles());
    return operation + (runOut ? 1 : operation->count);
}

void Interpreter::findData(Scanner& scanner) {
    do {
        scanner.skipStatement();
        if (scanner.current() == 0) {
            const int line = scanner.position() + 1;
            if (scanner.byteAt(line + 1) == 0) {
                charge(scanner.takeCycles());
                fail(Error::OutOfData);
            }
            memory_.setPointer(at::dataLine, memory_.word(line + line_layout::number));
            scanner.moveTo(line + line_layout::text - 1);
            scanner.charge(cost::dataSearchLine);
        }
        scanner.advance();
        scanner.charge(cost::dataSearch);
    } while (scanner.current() != token::Data);
}

void Interpreter::readItem(const Operation& operation) {
    Scanner scanner(ram(), memory_.word(at::inputPointer));
    scanner.advance();
    if (typeOf(operation.operand) != Type::String) {
        const NumberResult number = scanner.number();
        basic().accumulator = valueOrFail(NumberResult{number.value, 0, number.fault});
    } else {
        const bool isKey = operation.modeAs<Source>() == Source::Key;
        const bool quoted = !isKey && scanner.current() == '"';
        const int begin = isKey ? at::inputBuffer : scanner.position() + (quoted ? 1 : 0);
        scanner.moveTo(begin);
        const int length = isKey ? scanner.takeUntil(0, 0) : scanner.takeUntil(quoted ? '"' : ':', quoted ? '"' : ',');
        if (scanner.current() == '"') {
            scanner.moveTo(scanner.position() + 1);
        }
        setString(strings_.literal({static_cast<std::uint8_t>(length), static_cast<Address>(begin)}));
    }
    memory_.setPointer(at::inputPointer, scanner.position());
    charge(scanner.takeCycles());
}

/// The item has been stored already, even if something follows it that should not.
Operation* Interpreter::endItem(Operation* operation) {
    Scanner scanner(ram(), memory_.word(at::inputPointer));
    scanner.reread();
    memory_.setPointer(at::inputPointer, scanner.position());
    charge(scanner.takeCycles());
    if (scanner.atStatementEnd() || scanner.current() == ',') {
        return operation + 1;
    }
    if (operation->modeAs<Source>() == Source::Data) {
        memory_.setPointer(at::line, memory_.word(at::dataLine));
        const auto begin = static_cast<Address>(scanner.position());
        scanner.takeUntil(',', ':');
        throw Failure{
            .cause = Cause::DataIsNotANumber, .textBegin = begin, .textEnd = static_cast<Address>(scanner.end())};
    }
    if (operation->modeAs<Source>() == Source::Key) {
        ram()[at::line + 1] = 0xFF;
        fail(Error::Syntax, Cause::ExpectedNumber);
    }
    if (ram()[at::channel] != 0) {
        fail(Error::FileData);
    }
    printMessage(message::redo);
    return afterPrinting(unit(UnitKind::Separator, memory_.word(at::continueText)));
}

void Interpreter::endReading(Source source) {
    const Address next = memory_.word(at::inputPointer);
    if (source == Source::Data) {
        memory_.setPointer(at::dataPointer, next);
    } else if (ram()[next] != 0 && ram()[at::channel] == 0) {
        printMessage(message::extraIgnored);
    }
}

void Interpreter::ask(bool again) {
    ram()[beforeInput] = ',';
    memory_.setPointer(at::inputPointer, beforeInput);
    if (ram()[at::channel] == 0) {
        if (again) {
            print(std::uint8_t{'?'});
        }
        print(std::uint8_t{'?'});
        printSpaces(1);
    }
}

/// It goes back to the call of the KERNAL before it until the line is complete.
Operation* Interpreter::takeCharacter(Operation* operation) {
    checkKernal();
    const bool complete = cpu().a == carriageReturn;
    ram()[at::inputBuffer + basic().inputLength] = complete ? 0 : cpu().a;
    if (complete) {
        if (ram()[at::channel] == 0) {
            printLineEnd();
        }
        return afterPrinting(operation + 1);
    }
    if (at::inputBuffer + ++basic().inputLength == at::inputBufferEnd) {
        fail(Error::StringTooLong);
    }
    return operation - 1;
}

/// The next operation skips the statement. `operand` leads on to the variables, and `count` back to asking.
Operation* Interpreter::checkReply(Operation* operation) {
    const bool fromFile = ram()[at::channel] != 0;
    if (fromFile && (ram()[kernal::address::status] & readTimeout) != 0) {
        return operation + 1;
    }
    if (ram()[at::inputBuffer] != 0) {
        return operation + operation->operand;
    }
    return fromFile ? yieldTo(operation - operation->count) : operation + 1;
}

void Interpreter::checkKernal() {
    if ((cpu().status & hardware::CpuState::carry) != 0) {
        fail(cpu().a == 0 || cpu().a > static_cast<int>(Error::Break) ? Error::Break : static_cast<Error>(cpu().a));
    }
}

void Interpreter::checkVerify() {
    if ((ram()[kernal::address::status] & verifyMismatch) != 0) {
        fail(Error::Verify);
    }
    printMessage(message::ok);
}

void Interpreter::setFileParameter(const Operation& operation) {
    namespace address = kernal::address;
    constexpr std::uint8_t tape = 1;
    constexpr std::uint8_t screen = 3;
    constexpr std::uint8_t none = 0xFF;
    Ram& bytes = ram();
    charge(cost::fileParameter);
    switch (operation.modeAs<FileParameter>()) {
    case FileParameter::Defaults:
        bytes[address::nameLength] = bytes[address::logicalFile] = bytes[address::secondaryAddress] = 0;
        bytes[address::device] = tape;
        break;
    case FileParameter::Number: bytes[address::logicalFile] = basic().words.pop(); break;
    case FileParameter::Device: bytes[address::device] = basic().words.pop(); break;
    case FileParameter::OpenDevice:
        bytes[address::device] = basic().words.pop();
        bytes[address::secondaryAddress] = bytes[address::device] < screen ? 0 : none;
        break;
    case FileParameter::Secondary: bytes[address::secondaryAddress] = basic().words.pop(); break;
    case FileParameter::FileName: {
        const StringView name = strings_.release(basic().descriptor);
        bytes[address::nameLength] = name.length;
        memory_.setPointer(address::name, name.address);
    }
    }
}

void Interpreter::prepareTransfer(Transfer transfer) {
    const Address pointer = transfer == Transfer::Save ? at::variablesStart : at::programStart;
    cpu().x = ram()[pointer];
    cpu().y = ram()[pointer + 1];
    switch (transfer) {
    case Transfer::Close: cpu().a = ram()[kernal::address::logicalFile]; break;
    case Transfer::Save: cpu().a = at::programStart; break;
    default: cpu().a = ram()[at::verifying] = transfer == Transfer::Verify ? 1 : 0;
    }
}

/// A program that loads another starts it with the same variables, and does not learn where it ends.
Operation* Interpreter::finishLoad(Operation* operation) {
    if ((ram()[kernal::address::status] & ~endOfFile) != 0) {
        fail(Error::Load);
    }
    relink(memory_);
    if (basic().statement >> 8 == at::inputBuffer >> 8) {
        memory_.setPointer(at::variablesStart, cpu().x | cpu().y << 8);
        noteEnding(Ending::Kind::End);
        return operation + 1;
    }
    restoreData();
    resetStack();
    return unit(UnitKind::Separator, memory_.word(at::programStart) - 1);
}

} // namespace tenprint::basic
