#include "emulator/basic/text/tokens.h"
#include "emulator/interpreter/interpreter.h"
#include "emulator/interpreter/paths.h"

#include <utility>

// Everything in this file is compiled into the one loop in execute(). What is rare or slow belongs in another.
#ifdef __GNUC__
#define TENPRINT_INLINE_CALLEES [[gnu::flatten]]
#define TENPRINT_UNREACHABLE __builtin_unreachable()
#else
#define TENPRINT_INLINE_CALLEES
#define TENPRINT_UNREACHABLE __assume(false)
#endif

namespace tenprint::basic {

/// The common operations. To the C++ compiler a write to RAM might change any object, except a local one whose address
/// is never passed on. Being one, this keeps its references in registers.
class InnerLoop : private Evaluator {
public:
    InnerLoop(Interpreter& outer, Operation* first)
        : Evaluator(outer.state_, outer.board_, outer.cache_, outer.monitor_), outer_(outer), current_(first) {}

    /// The operation that is next, or that has failed.
    Operation* current() const { return current_; }

    /// The C++ compiler turns the comparisons into one jump.
    template <std::size_t... Indexes>
    void follow(std::uint8_t path, std::index_sequence<Indexes...> /*possible*/) {
        if (!((path == Indexes && (followFrom<Indexes, 0>(), true)) || ...)) {
            TENPRINT_UNREACHABLE;
        }
    }

private:
    struct Pair {
        Number left;
        Number right;
    };

    template <std::size_t Index, std::size_t Place>
    void followFrom() {
        if constexpr (Index == PathList::unchosen) {
            choosePaths(*current_);
        } else if constexpr (Index == PathList::rare) {
            current_ = outer_.performRare(current_);
        } else {
            constexpr Form form = paths.all[Index].forms[Place];
            const Operation* expected = current_ + strideOf(form.code);
            current_ = perform<form>(current_);
            if constexpr (Place + 1 < paths.all[Index].length) {
                if (current_ == expected) {
                    followFrom<Index, Place + 1>();
                }
            }
        }
    }

    template <Form Known>
    Operation* perform(Operation* operation) {
        Operation& op = *operation;
        BasicState& state = basic();
        switch (Known.code) {
        case Code::Constant: state.accumulator = op.constant; break;
        case Code::LoadFloat: state.accumulator = loadFloat(variables_.find(op)); break;
        case Code::LoadInteger: state.accumulator = loadInteger(variables_.find(op)); break;
        case Code::LoadString: state.descriptor = loadString(variables_.find(op)); break;
        case Code::Literal: setString(strings_.literal({op.count, op.operand})); break;
        case Code::Push: state.numbers.push(valueOrFail(round(state.accumulator))); break;
        case Code::PushString: state.words.push(state.descriptor); break;
        case Code::PushSubscript: state.words.push(subscript()); break;
        case Code::PushAddress: state.words.push(address()); break;
        case Code::PushByte: state.words.push(byte()); break;
        case Code::Element: element<Known>(op); break;
        case Code::Target: memory_.setPointer(at::target, variables_.findOrMake(op)); break;
        case Code::Add: arithmetic<add>(operands<Known>(op)); break;
        case Code::Subtract: arithmetic<subtract>(operands<Known>(op)); break;
        case Code::Multiply: arithmetic<multiply>(operands<Known>(op)); break;
        case Code::Divide: arithmetic<divide>(operands<Known>(op)); break;
        case Code::Power: raise(operands<Known>(op)); break;
        case Code::And:
        case Code::Or: logic(Known.code, operands<Known>(op)); break;
        case Code::Compare: compareNumbers(op, operands<Known>(op)); break;
        case Code::CompareStrings: relate(op, strings_.compare(state.words.pop(), state.descriptor)); break;
        case Code::Concatenate: setString(strings_.concatenate(state.words.pop(), state.descriptor)); break;
        case Code::Negate: state.accumulator = state.accumulator.negated(); break;
        case Code::Not: state.accumulator = valueOrFail(fromInteger(~integer(state.accumulator))); break;
        case Code::Floor: state.accumulator = valueOrFail(floor(state.accumulator)); break;
        case Code::Character: setString(strings_.make(std::array{byte()})); break;
        case Code::Function: outer_.function(op.keyword, op.modeAs<Type>()); break;
        case Code::Slice: outer_.slice(op); break;
        case Code::StoreFloat: storeFloat(memory_.word(at::target)); break;
        case Code::StoreInteger: storeInteger(); break;
        case Code::StoreString: outer_.storeString(); break;
        case Code::PrintString:
            outer_.print(strings_.release(state.descriptor));
            return outer_.afterPrinting(operation + 1);
        case Code::Step: return beginStatement(operation);
        case Code::NextStatement: return nextStatement(operation);
        case Code::Then: return then(operation);
        case Code::If:
            charge(op.cost);
            return state.accumulator.isZero() ? nextStatement(operation + 1) : operation + 2;
        case Code::Goto: return jump(operation);
        case Code::Gosub: pushGosub(op); break;
        case Code::Return: return returnFromGosub(operation);
        case Code::Next: return next(operation);
        case Code::Peek: return peek(operation);
        case Code::Poke: return poke(operation);
        case Code::Random: return random(operation);
        default: break;
        }
        return operation + 1;
    }

    /// False if an interrupt must run first.
    bool catchUp() { return passTimeQuickly() || outer_.passTime(); }

    Number loadFloat(Address address) {
        // One comparison sets both rare cases apart.
        if (static_cast<Address>(address - 1) >= lastNumberAddress) [[unlikely]] {
            return address != 0 ? numberAt(ram(), address) : Number();
        }
        return Number::unpack(&ram()[address]);
    }

    static Address loadString(Address address) { return address != 0 ? address : at::unsetVariable; }

    Number loadInteger(Address address) {
        return valueOrFail(fromInteger(address != 0 ? static_cast<std::int16_t>(reversedWordAt(ram(), address)) : 0));
    }

    template <Form Known>
    Pair operands(Operation& operation) {
        if (Known.operands == Operands::Stacked) {
            return {basic().numbers.pop(), basic().accumulator};
        }
        const Number left = valueOrFail(round(basic().accumulator));
        if (Known.operands == Operands::Constant) {
            return {left, operation.constant};
        }
        return {left, loadFloat(variables_.find(operation))};
    }

    template <NumberResult (*Calculate)(Number, Number)>
    void arithmetic(const Pair& pair) {
        basic().accumulator = valueOrFail(Calculate(pair.left, pair.right));
    }

    void raise(const Pair& pair) { outer_.raise(pair.left, pair.right); }

    void logic(Code code, const Pair& pair) {
        const int right = integer(pair.right);
        const int left = integer(pair.left);
        basic().accumulator = valueOrFail(fromInteger(code == Code::And ? left & right : left | right));
    }

    void compareNumbers(const Operation& operation, const Pair& pair) {
        relate(operation, valueOrFail(compare(pair.left, pair.right)));
    }

    void relate(const Operation& operation, int order) {
        static constexpr std::array truths{fromInteger(0), fromInteger(-1)};
        static_assert(relation::equal >> 1 == relation::greater && relation::equal << 1 == relation::less);
        const NumberResult& truth = truths[operation.count >> (1 - order) & 1];
        charge(truth.cycles);
        basic().accumulator = truth.value;
    }

    template <Form Known>
    void element(Operation& operation) {
        const Address found = variables_.element(operation, Known.type, basic().words);
        if (!Known.loads) {
            if (operation.modeAs<Access>() == Access::Target) [[likely]] {
                memory_.setPointer(at::target, found);
            }
        } else if (Known.type == Type::String) {
            basic().descriptor = found;
        } else {
            basic().accumulator = Known.type == Type::Float ? loadFloat(found) : loadInteger(found);
        }
    }

    std::uint16_t subscript() {
        const Number number = basic().accumulator;
        if (number.isNegative()) [[unlikely]] {
            fail(Error::IllegalQuantity, Cause::NegativeSubscript, number);
        }
        return integer(number);
    }

    void storeInteger() {
        const std::int16_t value = integer(valueOrFail(round(basic().accumulator)));
        memory_.assign(memory_.word(at::target), Type::Integer, [value](std::uint8_t* bytes) {
            bytes[0] = value >> 8;
            bytes[1] = value & 0xFF;
        });
    }

    Operation* beginStatement(Operation* step) {
        BasicState& state = basic();
        state.statement = step->operand;
        state.statementStackPointer = cpu().sp;
        const bool isOnTime = passTimeQuickly() || (outer_.passTimeQuietly() && !board_.limitReached());
        if (!isOnTime || state_.progress.steps >= outer_.stepHorizon_ || cpu().sp < step->leastStackPointer)
            [[unlikely]] {
            return outer_.beginStatementSlowly(step);
        }
        state_.progress.steps += step->steps;
        return step + 1;
    }

    Operation* nextStatement(Operation* operation) {
        if (outer_.checksDue_ || operation->link == nullptr) [[unlikely]] {
            return outer_.nextStatementSlowly(operation);
        }
        charge(operation->cost + operation->searchCost);
        memory_.setPointer(at::continueText, operation->operand);
        if (operation->count != 0) {
            memory_.setPointer(at::line, operation->nextLine);
        }
        return beginStatement(operation->link);
    }

    Operation* then(Operation* operation) {
        charge(operation->cost);
        if (outer_.checksDue_ || operation->link == nullptr) [[unlikely]] {
            operation->link = outer_.cache_.find({operation->operand});
        }
        return beginStatement(operation->link);
    }

    Operation* jump(Operation* operation) {
        if (outer_.checksDue_ || operation->cacheKey != jumpKey()) [[unlikely]] {
            outer_.findJumpTarget(*operation);
        }
        charge(operation->cost + operation->searchCost);
        return nextStatement(operation->link);
    }

    /// Goes on at an address from the stack, which is mostly the same as last time.
    Operation* continueAt(Operation& operation, Address text, UnitKind kind) {
        if (outer_.checksDue_ || operation.cacheKey != text + 1U) [[unlikely]] {
            operation.link = outer_.cache_.find({text, kind}) + 1;
            operation.cacheKey =
                CodeCache::keeps({text, kind}) && operation.link->code == Code::NextStatement ? text + 1 : 0;
            return operation.link;
        }
        return nextStatement(operation.link);
    }

    void pushGosub(const Operation& operation) {
        charge(operation.cost);
        cpu().sp -= gosub_frame::size;
        const Address frame = topOfStack(cpu().sp);
        ram()[frame] = gosub_frame::tag;
        memory_.setPointer(frame + gosub_frame::line, memory_.word(at::line));
        memory_.setPointer(frame + gosub_frame::text, operation.operand);
        memory_.setPointer(frame + gosub_frame::returnAddress, entry::afterStatement - 1);
    }

    Operation* returnFromGosub(Operation* operation) {
        constexpr Address noVariable = 0xFF00;
        charge(operation->cost);
        const Address frame = findLoop(noVariable);
        if (ram()[frame] != gosub_frame::tag) [[unlikely]] {
            fail(Error::ReturnWithoutGosub);
        }
        memory_.setPointer(at::line, memory_.word(frame + gosub_frame::line));
        if (memory_.word(frame + gosub_frame::returnAddress) != entry::afterStatement - 1) [[unlikely]] {
            return outer_.returnThroughMachineCode(frame);
        }
        popThrough(frame + gosub_frame::size);
        return continueAt(*operation, memory_.word(frame + gosub_frame::text), UnitKind::RestOfStatement);
    }

    Operation* next(Operation* operation) {
        charge(operation->cost);
        const Address frame = findLoop(operation->mode != 0 ? memory_.word(at::target) : 0);
        if (ram()[frame] != loop_frame::tag) [[unlikely]] {
            fail(Error::NextWithoutFor);
        }
        const Address counter = memory_.word(frame + loop_frame::variable);
        basic().accumulator = valueOrFail(add(numberAt(ram(), counter), stepOf(ram(), frame)));
        storeFloat(counter);
        const int order = -valueOrFail(compare(numberAt(ram(), frame + loop_frame::limit), basic().accumulator));
        if (static_cast<std::uint8_t>(order) == ram()[frame + loop_frame::stepSign]) {
            charge(cost::leaveLoop);
            popThrough(frame + loop_frame::size);
            return operation + 1;
        }
        popThrough(frame);
        memory_.setPointer(at::line, memory_.word(frame + loop_frame::line));
        return continueAt(*operation, reversedWordAt(ram(), frame + loop_frame::text), UnitKind::Separator);
    }

    Operation* peek(Operation* operation) {
        charge(operation->cost);
        if (!catchUp()) [[unlikely]] {
            return outer_.interruptBefore(operation);
        }
        memory_.setPointer(at::textPointer, operation->operand);
        charge(cost::peek);
        // The original borrows the place of a POKE's address while it reads.
        const Address peeked = address();
        const Address borrowed = memory_.word(at::integer);
        memory_.setPointer(at::integer, peeked);
        basic().accumulator = valueOrFail(fromInteger(board_.read(peeked)));
        memory_.setPointer(at::integer, borrowed);
        return operation + 1;
    }

    Operation* poke(Operation* operation) {
        constexpr int screenCells = 1000;
        charge(operation->cost);
        if (!catchUp()) [[unlikely]] {
            return outer_.interruptBefore(operation);
        }
        const auto value = static_cast<std::uint8_t>(basic().words.pop());
        const Address address = basic().words.pop();
        memory_.setPointer(at::integer, address);
        const Address cell = address - state_.board.vic.registers().screenAddress();
        if (cell < screenCells) {
            emulator::ScreenPokes& pokes = state_.progress.screenPokes;
            pokes.add({cell, ram()[address], value});
            outer_.stepHorizon_ = pokes.count >= outer_.limits_.screenPokes ? 0 : outer_.stepHorizon_;
        }
        if (address < at::systemAreaEnd) [[unlikely]] {
            return outer_.pokeBasicMemory(operation, address, value);
        }
        if (address < memory_.word(at::arraysEnd)) {
            if (address >= memory_.word(at::variablesStart)) [[unlikely]] {
                return outer_.pokeBasicMemory(operation, address, value);
            }
            if (cell >= screenCells && address >= memory_.word(at::programStart)) [[unlikely]] {
                state_.progress.programPoke.note(ram(), basic().statement, address);
            }
        }
        board_.write(address, value);
        return operation + 1;
    }

    Operation* random(Operation* operation) {
        charge(operation->cost);
        if (!catchUp()) [[unlikely]] {
            return outer_.interruptBefore(operation);
        }
        outer_.random();
        return operation + 1;
    }

    Interpreter& outer_;
    Operation* current_;
};

TENPRINT_INLINE_CALLEES void Interpreter::execute(Operation* operation) {
    if (operation == nullptr) {
        return;
    }
    InnerLoop loop(*this, operation);
    try {
        do {
            loop.follow(loop.current()->path, std::make_index_sequence<paths.count>());
        } while (loop.current() != nullptr);
    } catch (const Failure& failure) {
        recover(failure, loop.current());
    }
}

TENPRINT_INLINE_CALLEES Operation* Interpreter::performAlone(Operation* operation) {
    if (operation->pathAlone == PathList::unchosen) {
        choosePaths(*operation);
    }
    InnerLoop loop(*this, operation);
    loop.follow(operation->pathAlone, std::make_index_sequence<paths.countAlone>());
    return loop.current();
}

void Interpreter::executeFollowed(Operation* operation, emulator::Follower& follower) {
    try {
        while (operation != nullptr) {
            follower.beforeOperation(*operation);
            operation = performAlone(operation);
        }
    } catch (const Failure& failure) {
        recover(failure, operation);
    }
}

} // namespace tenprint::basic
