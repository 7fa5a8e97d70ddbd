#include "emulator/interpreter/interpreter.h"

#include "emulator/basic/number/decimal.h"
#include "emulator/basic/number/functions.h"
#include "emulator/basic/text/scanner.h"
#include "emulator/interpreter/firmware_rom.h"
#include "emulator/interpreter/storage/program.h"
#include "emulator/kernal/jiffies.h"

namespace tenprint::basic {

using emulator::Stop;

namespace {

constexpr std::uint8_t stopKeyDown = 0x7F;

/// It stands apart because a compiler takes whatever follows many conditions for rare, and makes it slow.
[[gnu::flatten, gnu::noinline]] void chargeWithJiffies(hardware::Board& board, std::uint64_t work) {
    if (const std::uint64_t jiffies = board.chargeWithSteadyInterrupts(work, kernal::cost::quietInterrupt)) {
        kernal::countJiffies(board, jiffies);
    }
}

} // namespace

Value valueOf(Number number) {
    const FormattedNumber formatted = formatNumber(number);
    Value value{.text = std::string(formatted.text().substr(formatted.text().starts_with(' ') ? 1 : 0))};
    const NumberResult rounded = round(number);
    (rounded.failed() ? number : rounded.value).pack(value.number.data());
    return value;
}

Interpreter::Interpreter(const emulator::Parts& parts)
    : Evaluator(parts.state, parts.board, cache_, parts.monitor),
      monitor_(parts.monitor),
      cache_(parts.board, checksDue_),
      kernal_(parts.board, parts.state.kernal, parts.drive, parts.monitor) {}

void Interpreter::start(std::span<const std::uint8_t> program, std::span<const emulator::MemoryBlock> blocks,
                        std::optional<std::uint32_t> seed, bool atPrompt) {
    kernal_.switchOn();
    setUpVectors();
    setUpMemory();
    eraseProgram();
    cpu().status = hardware::CpuState::alwaysSet;
    if (!program.empty()) {
        memory_.write(at::usualProgramStart, program);
        memory_.setPointer(at::variablesStart, std::min<std::size_t>(at::usualProgramStart + program.size(), 0xFFFF));
        relink(memory_);
    }
    clear();
    basic().work = 0;
    if (seed) {
        const Number argument = fromInteger(-static_cast<std::int32_t>(*seed)).value;
        randomFromArgument(argument).value.pack(&ram()[at::randomSeed]);
        // RND(0) reads the timer, so each run number starts at another point of its period.
        constexpr std::uint64_t timerPeriod = 16'422;
        constexpr std::uint64_t stride = 10'151;
        basic().work = *seed * stride % timerPeriod;
    }
    passTime();
    std::fill_n(&ram()[kernal::address::jiffyClock], 3, 0);
    state_.progress.startCycle = board_.cycle();
    ram()[kernal::address::messageMode] = 0;
    // As typing RUN leaves them, for programs that turn the cursor on.
    ram()[kernal::address::cursorHidden] = 1;
    ram()[kernal::address::blinkCountdown] = 2;
    for (const emulator::MemoryBlock& block : blocks) {
        board_.load(block.address, block.bytes);
    }
    suspend(unit(atPrompt ? UnitKind::Ready : UnitKind::Run));
    state_.progress.activity = Activity::Waiting;
    run({.step = 0});
}

Stop Interpreter::run(const emulator::Limits& limits) {
    if (basic().phase == Phase::Halted) {
        return Stop::Ended;
    }
    const emulator::Progress& progress = state_.progress;
    limits_ = limits;
    board_.setLimit(limits.cycle);
    if (board_.limitReached() || progress.screenPokes.count >= limits.screenPokes ||
        (progress.activity == Activity::BeforeStep && progress.steps >= limits.step)) {
        return Stop::LimitReached;
    }
    stepHorizon_ = monitor_.isObserved() ? 0 : limits.step;
    stop_.reset();
    while (!stop_) {
        try {
            emulator::Follower* follower = monitor_.follower();
            follower == nullptr ? execute(nextOperation()) : executeFollowed(nextOperation(), *follower);
        } catch (const Failure& failure) {
            recover(failure, nullptr);
        } catch (const Hang&) {
            halt(Ending::Kind::Hang, 0);
        }
    }
    return *stop_;
}

Operation* Interpreter::nextOperation() {
    switch (basic().phase) {
    case Phase::BeforeStatement: return enterStatement(unit(UnitKind::Statement, basic().statement));
    case Phase::Suspended: return resume();
    default: return runMachineCode();
    }
}

void Interpreter::stateWillChange(const emulator::C64State& next) {
    cache_.memoryWillBecome(next.board.ram);
    memoryEdited();
}

void Interpreter::pressStop() {
    kernal_.pressStop();
    checksDue_ = true;
}

/// Programs change the vector to turn the key off.
bool Interpreter::stopKeyPressed() {
    return ram()[kernal::address::stopKeyRow] == stopKeyDown &&
           memory_.word(kernal::address::stopVector) == kernal::routine::stop && kernal_.takeStop();
}

std::uint8_t Interpreter::statementStackPointer() const {
    return state_.basic.statementStackPointer;
}

void Interpreter::memoryEdited() {
    variables_.forgetAddresses();
    checksDue_ = true;
}

Operation* Interpreter::unit(UnitKind kind, Address address) {
    Operation* first = cache_.find({address, kind});
    const bool careful = hasText(kind) && (cpu().sp < first->leastStackPointer || trace_ != nullptr);
    return careful ? cache_.find({address, kind, true}) : first;
}

Operation* Interpreter::beginStatementSlowly(Operation* step) {
    if (basic().work != 0 && !passTime()) {
        return interruptBefore(step);
    }
    // Mostly it was only an interrupt that led here.
    const bool mayPause = board_.limitReached() || state_.progress.steps >= stepHorizon_;
    if (mayPause && pausePoint(step->steps != 0 ? Activity::BeforeStep : Activity::Waiting)) {
        basic().phase = Phase::BeforeStatement;
        return nullptr;
    }
    return enterStatement(cpu().sp < step->leastStackPointer ? unit(UnitKind::Statement, step->operand) : step);
}

Operation* Interpreter::enterStatement(Operation* step) {
    state_.progress.steps += step->steps;
    return step + 1;
}

/// Finds out what follows a statement, and leaves the answer in the operation for the inner loop.
Operation* Interpreter::nextStatementSlowly(Operation* operation) {
    const Address separator = operation->operand;
    charge(operation->cost);
    if (!hasIntactRoms()) {
        return nullptr;
    }
    if (stopKeyPressed()) {
        return end(separator, true);
    }
    if (separator >> 8 != at::inputBuffer >> 8) {
        memory_.setPointer(at::continueText, separator);
    }
    const bool endsLine = ram()[separator] == 0;
    if (endsLine && endsProgram(ram(), separator + 1)) {
        noteEnding(Ending::Kind::End);
        return leaveProgram(noError);
    }
    const Address before = endsLine ? separator + line_layout::text : separator;
    const std::uint16_t line = memory_.word(before - 1);
    if (endsLine) {
        memory_.setPointer(at::line, line);
    }
    const std::uint64_t workBefore = basic().work;
    charge(endsLine ? cost::nextLine : cost::nextInLine);
    Operation* step = dispatchStatement(before);
    if (step != nullptr && CodeCache::keeps({separator}) && step->operand > separator) {
        cache_.dependOn(separator, step->operand);
        operation->count = endsLine ? 1 : 0;
        operation->nextLine = line;
        operation->searchCost = static_cast<std::uint32_t>(basic().work - workBefore);
        operation->link = step;
    }
    return step;
}

/// Goes on with the statement that follows the byte at `before`, by way of the program's own routine if it has one.
Operation* Interpreter::dispatchStatement(Address before) {
    if (checksDue_ && !followsVectors()) {
        return nullptr;
    }
    const Address routine = memory_.word(at::statementVector);
    checksDue_ =
        routine != entry::statement || ram()[kernal::address::stopKeyRow] == stopKeyDown || !board_.isRom(routine);
    if (routine != entry::statement) {
        memory_.setPointer(at::textPointer, before);
        return jumpTo(routine);
    }
    return statementFrom(before + 1);
}

Operation* Interpreter::statementFrom(Address text) {
    for (; ram()[text] == ' ' && text != 0xFFFF; ++text) {
        charge(cost::space);
    }
    return cache_.find({text});
}

/// Compiled statements cannot call a program's own routines for each byte or each operand of their text.
bool Interpreter::followsVectors() {
    if (memory_.word(at::operandVector) != entry::operand) {
        halt(Ending::Kind::Vector, at::operandVector);
    } else if (!hasOwnTextReader()) {
        halt(Ending::Kind::Patch, at::nextCharacterRoutine);
    }
    return basic().phase != Phase::Halted;
}

/// BASIC can go on in a copy of its ROMs, so long as only their words have been changed.
bool Interpreter::hasIntactRoms() {
    using hardware::Rom;
    if (board_.isRom(Rom::basicAddress)) [[likely]] {
        return true;
    }
    if (!board_.holdsRomCopy(Rom::basicAddress) ||
        !(board_.isRom(Rom::kernalAddress) || board_.holdsRomCopy(Rom::kernalAddress))) {
        halt(Ending::Kind::RomOff, 1);
    } else if (const std::optional<Address> patch = findRomPatch(board_)) {
        halt(Ending::Kind::Patch, *patch);
    }
    return basic().phase != Phase::Halted;
}

void Interpreter::findJumpTarget(Operation& operation) {
    const bool forwards = memory_.word(at::line) < operation.operand;
    const Address start = forwards ? operation.lineEnd + 1 : memory_.word(at::programStart);
    const LineSearch search = findLine(ram(), start, operation.operand);
    if (!search.found) {
        fail(Error::UndefinedStatement, Cause::Unspecified, fromInteger(operation.operand).value);
    }
    const Address separator = search.line - 1;
    if (ram()[separator] != 0 && ram()[separator] != ':') {
        fail(Error::Syntax, Cause::ExpectedEndOfStatement);
    }
    operation.link = cache_.find({separator, UnitKind::Separator}) + 1;
    operation.searchCost = search.cycles;
    operation.cacheKey = search.lowest > at::systemAreaEnd ? jumpKey() : 0;
    cache_.dependOn(search.lowest, search.highest + line_layout::text);
}

/// Lets the work pass, with the interrupts that fall into it. False if one of them needs the processor.
bool Interpreter::passTime() {
    return passTimeQuietly() || passTimeByEvents();
}

/// Lets all the work pass, if its interrupts only count jiffies.
[[gnu::flatten]] bool Interpreter::passTimeQuietly(bool evenIfWatched) {
    constexpr std::uint64_t leastPeriod = 8 * kernal::cost::quietInterrupt;
    if (board_.steadyInterruptPeriod() < leastPeriod || (cpu().status & hardware::CpuState::interruptDisable) != 0 ||
        (board_.hasListener(kernal::address::jiffyClock) && !evenIfWatched) || !hasStockInterrupt() ||
        !kernal::interruptIsQuiet(board_, state_.kernal)) [[unlikely]] {
        return false;
    }
    chargeWithJiffies(board_, std::exchange(basic().work, 0));
    return true;
}

[[gnu::noinline]] bool Interpreter::passTimeByEvents() {
    while (true) {
        board_.catchUp();
        if ((board_.nmiPending() || board_.irqPending()) && !takeStockInterrupt()) {
            return false;
        }
        if (basic().work == 0) {
            return true;
        }
        const std::uint64_t cycles = std::min(basic().work, board_.processorCyclesUntilEvent());
        board_.charge(cycles);
        basic().work -= cycles;
    }
}

bool Interpreter::hasStockInterrupt() const {
    return board_.isRom(kernal::routine::irq) && memory_.word(kernal::address::irqVector) == kernal::routine::irq;
}

bool Interpreter::takeStockInterrupt() {
    // The KERNAL's handler does not acknowledge the VIC-II, so such an interrupt never ends.
    if (board_.nmiPending() || state_.board.vic.interrupting() || !hasStockInterrupt()) {
        return false;
    }
    board_.charge(kernal_.stockInterrupt());
    board_.catchUp();
    // In a long wait, whoever watches the clock has now heard enough.
    if (basic().work > hardware::cyclesPerSecond / 4) [[unlikely]] {
        passTimeQuietly(true);
    }
    checksDue_ = checksDue_ || ram()[kernal::address::stopKeyRow] == stopKeyDown;
    return !board_.nmiPending() && !board_.irqPending();
}

void Interpreter::describePause(Activity activity) {
    const bool inProgram = !basic().atPrompt && basic().statement >> 8 != at::inputBuffer >> 8;
    state_.progress.statement = inProgram ? basic().statement : 0;
    state_.progress.activity = activity == Activity::Waiting && basic().atPrompt ? Activity::AtPrompt : activity;
}

/// True if the run pauses here.
bool Interpreter::pausePoint(Activity activity) {
    const emulator::Progress& progress = state_.progress;
    describePause(activity);
    if (monitor_.reportPausePoint()) {
        stop_ = Stop::Observed;
    } else if (board_.limitReached() || progress.screenPokes.count >= limits_.screenPokes ||
               (activity == Activity::BeforeStep && progress.steps >= limits_.step)) {
        stop_ = Stop::LimitReached;
    }
    return stop_.has_value();
}

bool Interpreter::beforeInstruction(std::uint16_t /*address*/) {
    return pausePoint(Activity::InMachineCode);
}

void Interpreter::halt(Ending::Kind kind, Address address) {
    noteEnding(kind);
    state_.progress.ending.address = address;
    basic().phase = Phase::Halted;
    // No two pause points may share a cycle.
    board_.charge(1);
    pausePoint(Activity::Halted);
    stop_ = Stop::Ended;
}

void Evaluator::failWith(Fault fault, Cause cause, Number argument) {
    if (fault == Fault::IllegalQuantity) {
        fail(Error::IllegalQuantity, cause, argument);
    }
    fail(fault == Fault::Overflow ? Error::Overflow : Error::DivisionByZero);
}

void Interpreter::recover(const Failure& failure, const Operation* operation) {
    noteEnding(Ending::Kind::Error);
    Ending& ending = state_.progress.ending;
    ending.error = failure.error;
    ending.cause = failure.cause;
    ending.limit = failure.limit;
    if (operation != nullptr) {
        charge(chargesCost(operation->code) ? 0 : operation->cost);
        const bool ownText = failure.textBegin != 0;
        ending.keyword = operation->keyword;
        ending.textBegin = ownText ? failure.textBegin : operation->textBegin;
        ending.textEnd = ownText ? failure.textEnd : operation->textEnd;
    }
    if (failure.hasValue) {
        valueOf(failure.value).text.copy(ending.value.data(), ending.value.size() - 1);
    }
    if (trace_ != nullptr) {
        trace_->failure = ending;
        stop_ = Stop::Ended;
    } else if (const Operation* report = leaveProgram(static_cast<std::uint8_t>(failure.error))) {
        suspend(report);
        // With its variables wrecked, BASIC can fail again and again in printing the message.
        if (operation == nullptr || !hasText((operation - operation->index)->modeAs<UnitKind>())) {
            board_.charge(1);
            pausePoint(Activity::Waiting);
        }
    }
}

Trace Interpreter::runText(std::span<const std::uint8_t> text, UnitKind kind) {
    constexpr std::size_t longest = 250;
    constexpr Address nowhere = 0xBFFF;
    Trace trace;
    if (text.size() > longest) {
        trace.failure = {.kind = Ending::Kind::Error, .error = Error::StringTooLong};
        return trace;
    }
    memory_.write(at::inputBuffer, text);
    memory_.clear(at::inputBuffer + text.size(), 1);
    forgetContinuations();
    cpu().sp = emptyStack;
    cpu().status |= hardware::CpuState::interruptDisable;
    pushReturn(nowhere);
    trace_ = &trace;
    execute(unit(kind, at::inputBuffer));
    const Address end = memory_.word(at::textPointer);
    if (cpu().pc == nowhere && ram()[end] != 0) {
        trace.failure = {.kind = Ending::Kind::Error, .error = Error::Syntax, .cause = Cause::ExpectedEndOfStatement};
        trace.failure.textBegin = end;
        trace.failure.textEnd = end + 1;
    } else if (cpu().pc == nowhere) {
        trace.result = currentValue(ram()[at::isString] != 0 ? Type::String : Type::Float);
    }
    trace_ = nullptr;

    for (TracedOperation& operation : trace.operations) {
        operation.begin -= at::inputBuffer;
        operation.end -= at::inputBuffer;
    }
    const bool failsInText = trace.failure.textBegin >> 8 == at::inputBuffer >> 8;
    trace.failure.textBegin = failsInText ? trace.failure.textBegin - at::inputBuffer : 0;
    trace.failure.textEnd = failsInText ? trace.failure.textEnd - at::inputBuffer : 0;
    return trace;
}

Trace Interpreter::traceStatement() {
    constexpr std::uint64_t patience = 20 * hardware::cyclesPerSecond;
    Trace trace;
    // The state may be that of a machine with ROMs.
    forgetContinuations();
    basic().phase = Phase::BeforeStatement;
    basic().statement = state_.progress.statement;
    trace_ = &trace;
    run({.step = state_.progress.steps + 1, .cycle = board_.cycle() + patience, .stopForInput = true});
    trace_ = nullptr;
    return trace;
}

} // namespace tenprint::basic
