#pragma once

#include "emulator/interpreter/evaluator.h"
#include "emulator/interpreter/inspect.h"
#include "emulator/kernal/kernal.h"
#include "emulator/machine/firmware.h"

namespace tenprint::basic {

class Scanner;

/// The built-in firmware: a machine that runs the Compiler's operations, and hands over to the 6510 and the KERNAL.
///
/// An operation gives the one that is next. It gives null to leave the inner loop, after saying in BasicState what is
/// to happen then, so nothing is on the C++ stack when a run pauses.
///
/// An operation acts at once, and adds the cycles that the original would take to BasicState::work. Before the next
/// statement, and before anything that can tell the time, passTime() lets that work pass with its interrupts.
class Interpreter final : public emulator::Firmware, private hardware::InstructionHook, private Evaluator {
public:
    explicit Interpreter(const emulator::Parts& parts);

    void start(std::span<const std::uint8_t> program, std::span<const emulator::MemoryBlock> blocks,
               std::optional<std::uint32_t> seed, bool atPrompt) override;
    emulator::Stop run(const emulator::Limits& limits) override;
    void stateWillChange(const emulator::C64State& next) override;
    void pressStop() override;
    std::uint8_t statementStackPointer() const override;

    /// An expression's value, without a trace left in the run. Nothing if it has none, or if it could change anything
    /// but the lowest pages of memory, as making a string or an array does.
    std::optional<Value> glanceAt(std::span<const std::uint8_t> expression);

    // These two wreck the run, so they are for scratch copies.

    /// Runs `text` as an Expression or an Assignment. Text ranges count from its start.
    Trace runText(std::span<const std::uint8_t> text, UnitKind kind);
    Trace traceStatement();

private:
    friend class InnerLoop;
    friend class Routines;

    using Activity = emulator::Activity;
    using Ending = emulator::Ending;
    /// For leaveProgram().
    static constexpr std::uint8_t noError = 0x80;

    /// False if an interrupt must run first.
    bool catchUp() { return passTimeQuickly() || passTime(); }

    Operation* afterPrinting(Operation* next) {
        if (basic().outputEnd == 0) [[likely]] {
            return next;
        }
        suspend(next);
        return nullptr;
    }

    void storeString() {
        const Address variable = memory_.word(at::target);
        if (variable == at::unsetVariable) [[unlikely]] {
            setClock(strings_.release(basic().descriptor));
        } else {
            strings_.assign(variable, basic().descriptor);
        }
    }

    // inner_loop.cpp
    void execute(Operation* operation);
    void executeFollowed(Operation* operation, emulator::Follower& follower);
    Operation* performAlone(Operation* operation);

    // interpreter.cpp
    Operation* nextOperation();
    Operation* unit(UnitKind kind, Address address = 0);
    Operation* enterStatement(Operation* step);
    Operation* statementFrom(Address text);
    Operation* beginStatementSlowly(Operation* step);
    Operation* nextStatementSlowly(Operation* operation);
    Operation* dispatchStatement(Address before);
    void findJumpTarget(Operation& operation);
    bool followsVectors();
    bool hasIntactRoms();
    bool stopKeyPressed();
    bool passTime();
    bool passTimeQuietly(bool evenIfWatched = false);
    bool passTimeByEvents();
    bool hasStockInterrupt() const;
    bool takeStockInterrupt();
    bool pausePoint(Activity activity);
    void describePause(Activity activity);
    bool beforeInstruction(std::uint16_t address) override;
    void memoryEdited();
    void halt(Ending::Kind kind, Address address);
    void recover(const Failure& failure, const Operation* operation);

    // crossings.cpp
    Continuation& suspend(const Operation* operation);
    Operation* interruptBefore(const Operation* operation);
    Operation* yieldTo(const Operation* operation);
    Operation* resume();
    Operation* popContinuation();
    void forgetContinuations();
    void pushReturn(Address address);
    void returnToCaller();
    Operation* jumpTo(Address address);
    Operation* handOver();
    Operation* callKernal(Address routine);
    Operation* runMachineCode();
    bool atTrap();
    Operation* kernalTrap();
    Operation* waitForKey();
    Operation* sys(const Operation& operation);
    Operation* callWithSysRegisters(Address routine);
    Operation* returnThroughMachineCode(Address frame);
    Operation* usr(const Operation* operation);
    Operation* callFunction(const Operation* operation);
    Operation* returnFromFunction();

    // functions.cpp
    void function(std::uint8_t keyword, Type argument);
    void stringFunction(std::uint8_t keyword);
    void slice(const Operation& operation);
    void raise(Number base, Number exponent);
    void random();
    void parse(StringView text);
    StringView formatInto(Address buffer);
    void readClock(Operation& operation);
    static std::array<std::uint8_t, 6> clockDigits(int jiffies);
    void setClock(StringView text);
    void allowInterrupts();

    // statements.cpp
    Operation* performRare(Operation* operation);
    Operation* performTimed(Operation* operation);
    Operation* onCase(Operation* operation);
    void beginLoop();
    void pushLimit();
    void pushLoop(const Operation& operation);
    Operation* pokeBasicMemory(Operation* operation, Address address, std::uint8_t value);
    void locate(Operation& operation);
    void define(const Operation& operation);
    Operation* wait(Operation* operation);
    Operation* end(Address text, bool isBreak);
    Operation* cont();
    void restoreData();
    void clear();
    void clearForMachineCode();
    void resetStack();
    void takeUsrResult();
    void eraseProgram();
    Value currentValue(Type type);

    // input_output.cpp
    Operation* performInputOutput(Operation* operation);
    bool printsDirectly() const;
    void print(std::uint8_t byte);
    int printSome(std::span<const std::uint8_t> text);
    void printMessage(Address message);
    void print(StringView text);
    void printSpaces(int count);
    void printLineEnd();
    void printNumber();
    void printLineNumber(std::uint16_t line);
    void printWhere();
    void beginReading(Source source);
    Operation* seekItem(Operation* operation);
    void findData(Scanner& scanner);
    void readItem(const Operation& operation);
    Operation* endItem(Operation* operation);
    void endReading(Source source);
    void ask(bool again);
    Operation* takeCharacter(Operation* operation);
    Operation* checkReply(Operation* operation);
    void checkKernal();
    void checkVerify();
    Operation* performFileOperation(Operation* operation);
    void setFileParameter(const Operation& operation);
    void prepareTransfer(Transfer transfer);
    Operation* finishLoad(Operation* operation);

    // prompt.cpp
    Operation* performAtPrompt(Operation* operation);
    void setUpVectors();
    void setUpMemory();
    bool hasOwnTextReader();
    void noteEnding(Ending::Kind kind);
    Operation* leaveProgram(std::uint8_t errorNumber);
    Operation* reportError(std::uint8_t errorNumber);
    void printError();
    Operation* arriveAtPrompt(Operation* operation);
    Operation* prompt();
    Operation* takeLine(Operation* operation);
    Operation* tokenize(Operation* operation);
    Operation* enterLine(Operation* operation);
    Operation* listLine(Operation* operation);
    void listText(Address text);
    void listKeyword(std::uint8_t byte);

    // routines/routines.cpp
    Operation* romRoutine();
    Operation* returnToMachineCode(const Operation& operation);
    void exportResult(Type type, const Operation& consumer);

    emulator::Monitor& monitor_;
    /// Makes the next crossing between statements look at the cache, RUN/STOP and the vectors.
    bool checksDue_ = true;
    /// With this many steps begun, statements take the slow way in.
    std::uint64_t stepHorizon_ = 0;
    CodeCache cache_;
    kernal::Kernal kernal_;
    emulator::Limits limits_;
    std::optional<emulator::Stop> stop_;
    Trace* trace_ = nullptr;
    /// Compiled for glanceAt(), by their text.
    std::vector<std::pair<std::vector<std::uint8_t>, std::vector<Operation>>> glances_;
};

Value valueOf(Number number);

} // namespace tenprint::basic
