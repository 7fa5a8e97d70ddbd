#include "emulator/basic/text/tokens.h"
#include "emulator/interpreter/firmware_rom.h"
#include "emulator/interpreter/interpreter.h"
#include "emulator/interpreter/storage/program.h"

namespace tenprint::basic {

Operation* Interpreter::performRare(Operation* operation) {
    Operation& op = *operation;
    charge(chargesCost(op.code) ? op.cost : 0);
    switch (op.code) {
    case Code::CheckStack:
        if (cpu().sp < op.leastStackPointer) {
            fail(Error::OutOfMemory, Cause::StackFull);
        }
        break;
    case Code::Trace:
        if (trace_ != nullptr) {
            trace_->operations.push_back({op.textBegin, op.textEnd, currentValue(op.modeAs<Type>())});
        }
        break;
    case Code::Charge: break;
    case Code::OnCase: return onCase(operation);
    case Code::BeginLoop: beginLoop(); break;
    case Code::PushLimit: pushLimit(); break;
    case Code::PushLoop: pushLoop(op); break;
    case Code::Locate: locate(op); break;
    case Code::Dimension: variables_.dimension(op, basic().words); break;
    case Code::Status:
        variables_.find(op);
        basic().accumulator = valueOrFail(fromInteger(static_cast<std::int8_t>(ram()[kernal::address::status])));
        break;
    case Code::Define: define(op); break;
    case Code::CallFunction: return callFunction(operation);
    case Code::ReturnFromFunction: return returnFromFunction();
    case Code::TakeUsrResult: takeUsrResult(); break;
    case Code::Fail: fail(op.modeAs<Error>(), static_cast<Cause>(op.count));
    case Code::RefuseDirect:
        if (isDirect(memory_.word(at::line))) {
            fail(Error::IllegalDirect);
        }
        break;
    case Code::End: return end(op.operand, op.keyword == token::Stop);
    case Code::Continue: return cont();
    case Code::Restore: restoreData(); break;
    case Code::Clear: op.mode != 0 ? clearForMachineCode() : clear(); break;
    case Code::New: eraseProgram(); break;
    case Code::Run: ram()[kernal::address::messageMode] = 0; break;
    case Code::Restart: return unit(UnitKind::Separator, memory_.word(at::programStart) - 1);
    case Code::Enter: return unit(op.modeAs<UnitKind>());
    // What can tell the time waits until the cycles before it have passed.
    case Code::Clock:
    case Code::ClockText:
    case Code::Usr:
    case Code::Sys:
    case Code::Yield:
    case Code::Wait:
    case Code::CallKernal:
    case Code::ArriveAtPrompt:
    case Code::ReturnToMachineCode: return catchUp() ? performTimed(operation) : interruptBefore(operation);
    default: return performInputOutput(operation);
    }
    return operation + 1;
}

Operation* Interpreter::performTimed(Operation* operation) {
    switch (operation->code) {
    case Code::Usr: return usr(operation);
    case Code::Sys: return sys(*operation);
    case Code::Yield: return yieldTo(operation + 1);
    case Code::Wait: return wait(operation);
    case Code::CallKernal: suspend(operation + 1); return callKernal(operation->operand);
    case Code::ArriveAtPrompt: return arriveAtPrompt(operation);
    case Code::ReturnToMachineCode: return returnToMachineCode(*operation);
    default: readClock(*operation); return operation + 1;
    }
}

Value Interpreter::currentValue(Type type) {
    if (type != Type::String) {
        return valueOf(basic().accumulator);
    }
    const StringView text = stringAt(ram(), basic().descriptor);
    Value value{.isString = true};
    for (int index = 0; index < text.length; ++index) {
        value.text += static_cast<char>(memory_.byte(text.address + index));
    }
    return value;
}

/// The number that is counted down lies on the stack of words. With a mode, the list has ended.
Operation* Interpreter::onCase(Operation* operation) {
    const std::uint8_t left = basic().words.pop() - 1;
    if (left == 0 || operation->mode != 0) {
        return operation + 1;
    }
    basic().words.push(left);
    return operation + operation->count;
}

/// A loop with the same variable is dropped, with all loops inside it.
void Interpreter::beginLoop() {
    const Address frame = findLoop(memory_.word(at::target));
    if (ram()[frame] == loop_frame::tag) {
        popThrough(frame + loop_frame::size);
    }
}

void Interpreter::pushLimit() {
    const Number limit = basic().accumulator;
    const Number rounded = valueOrFail(round(limit));
    // The original packs the sign into the mantissa before it rounds, so a carry out of the mantissa lands in the sign.
    const bool carriesIntoSign = !limit.isNegative() && rounded.exponent() != limit.exponent();
    basic().numbers.push(carriesIntoSign ? rounded.withExponent(limit.exponent()).negated() : rounded);
}

void Interpreter::pushLoop(const Operation& operation) {
    const Number step = valueOrFail(round(basic().accumulator));
    cpu().sp -= loop_frame::size;
    const Address frame = topOfStack(cpu().sp);
    ram()[frame] = loop_frame::tag;
    memory_.setPointer(frame + loop_frame::variable, memory_.word(at::target));
    step.pack(&ram()[frame + loop_frame::step]);
    ram()[frame + loop_frame::step + 1] |= 0x80;
    ram()[frame + loop_frame::stepSign] = step.sign();
    basic().numbers.pop().pack(&ram()[frame + loop_frame::limit]);
    memory_.setPointer(frame + loop_frame::line, memory_.word(at::line));
    ram()[frame + loop_frame::text] = operation.operand >> 8;
    ram()[frame + loop_frame::text + 1] = operation.operand & 0xFF;
}

Operation* Interpreter::pokeBasicMemory(Operation* operation, Address address, std::uint8_t value) {
    memory_.setPointer(at::textPointer, operation->operand);
    board_.write(address, value);
    memoryEdited();
    const Address text = memory_.word(at::textPointer);
    return text == operation->operand ? operation + 1 : unit(UnitKind::Separator, text);
}

/// With a mode it is a function's variable, whose address is kept on the stack of words.
void Interpreter::locate(Operation& operation) {
    const Address variable = variables_.findOrMake(operation);
    if (operation.mode != 0) {
        basic().words.push(variable);
    }
}

void Interpreter::define(const Operation& operation) {
    const Address body = operation.operand;
    const Address parameter = memory_.word(at::variablePointer);
    const Address function = basic().words.pop();
    memory_.writeWord(function, body);
    memory_.writeWord(function + 2, parameter);
    memory_.move(function + 4, body, 1);
}

void Interpreter::takeUsrResult() {
    if (ram()[at::isString] != 0) {
        fail(Error::TypeMismatch, Cause::ExpectedNumber);
    }
    basic().accumulator = registerAt(ram(), at::accumulator);
}

/// It goes back to the Yield before it for as long as it waits.
Operation* Interpreter::wait(Operation* operation) {
    auto& words = basic().words;
    const Address address = words.fromTop(2);
    if (((board_.read(address) ^ words.fromTop(0)) & words.fromTop(1)) != 0) {
        words.count -= 3;
        return operation + 1;
    }
    // Only an interrupt, or something from outside, can change memory meanwhile.
    if (board_.isIo(address)) {
        charge(cost::poll);
    } else {
        board_.idle();
    }
    return operation - 1;
}

Operation* Interpreter::end(Address text, bool isBreak) {
    if (!isDirect(memory_.word(at::line))) {
        memory_.setPointer(at::continueText, text);
        memory_.setPointer(at::stoppedLine, memory_.word(at::line));
    }
    noteEnding(isBreak ? Ending::Kind::Break : Ending::Kind::End);
    if (!isBreak) {
        return leaveProgram(noError);
    }
    printMessage(message::stopped);
    printWhere();
    return afterPrinting(unit(UnitKind::Ready));
}

Operation* Interpreter::cont() {
    const Address text = memory_.word(at::continueText);
    if (text < 0x100) {
        fail(Error::CannotContinue);
    }
    memory_.setPointer(at::line, memory_.word(at::stoppedLine));
    return unit(UnitKind::Separator, text);
}

void Interpreter::restoreData() {
    memory_.setPointer(at::dataPointer, memory_.word(at::programStart) - 1);
}

void Interpreter::clear() {
    charge(cost::clear);
    clearVariables(memory_);
    variables_.forgetAddresses();
    restoreData();
    resetStack();
}

/// The caller's return address is all that is left on the stack.
void Interpreter::clearForMachineCode() {
    returnToCaller();
    clear();
    pushReturn(cpu().pc);
}

void Interpreter::resetStack() {
    strings_.forgetTemporaries();
    forgetContinuations();
    cpu().sp = basic().statementStackPointer = emptyStack;
    ram()[at::continueText + 1] = 0;
}

void Interpreter::eraseProgram() {
    const Address start = memory_.word(at::programStart);
    memory_.clear(start, 2);
    memory_.setPointer(at::variablesStart, start + 2);
}

} // namespace tenprint::basic
