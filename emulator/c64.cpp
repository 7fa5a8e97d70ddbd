#include "emulator/c64.h"

#include "emulator/disk/drive.h"
#include "emulator/interpreter/firmware_rom.h"
#include "emulator/interpreter/interpreter.h"
#include "emulator/program_swap.h"

namespace tenprint::emulator {

namespace {

namespace at = basic::at;

std::span<const std::uint8_t> withoutLoadAddress(std::span<const std::uint8_t> prg) {
    return prg.subspan(std::min<std::size_t>(prg.size(), 2));
}

int countFrames(const basic::Ram& ram, std::uint8_t stackPointer, std::uint8_t tag) {
    int count = 0;
    basic::forEachFrame(ram, stackPointer, [&](basic::Address frame) { count += ram[frame] == tag ? 1 : 0; });
    return count;
}

} // namespace

struct C64::Inside {
    Inside(std::shared_ptr<const Setup> shared, bool builtIn)
        : setup(std::move(shared)), board(state.board, basic::firmwareRom()), monitor(state, board, setup->keys) {
        const Parts parts{state, board, drive, monitor};
        firmware = builtIn ? std::make_unique<basic::Interpreter>(parts) : setup->firmware(parts);
    }

    void restore(const C64State& next) {
        firmware->stateWillChange(next);
        state = next;
        board.stateReplaced();
    }

    /// Only for the built-in firmware, which a scratch copy always has.
    basic::Interpreter& interpreter() const { return static_cast<basic::Interpreter&>(*firmware); }

    std::shared_ptr<const Setup> setup;
    C64State state;
    disk::Drive drive;
    hardware::Board board;
    Monitor monitor;
    std::unique_ptr<Firmware> firmware;
};

C64::C64(Setup setup) {
    const bool builtIn = !setup.firmware;
    inside_ = std::make_unique<Inside>(std::make_shared<const Setup>(std::move(setup)), builtIn);
    const Setup& kept = *inside_->setup;
    inside_->firmware->start(withoutLoadAddress(kept.program), kept.memory, kept.seed, kept.atPrompt);
}

C64::C64(const C64& other) : inside_(std::make_unique<Inside>(other.inside_->setup, !other.inside_->setup->firmware)) {
    inside_->restore(other.state());
    inside_->drive = other.drive();
}

C64::~C64() = default;

Stop C64::run(const Limits& limits, Observer* observer) {
    const std::uint64_t start = progress().startCycle;
    Limits byBoardClock = limits;
    byBoardClock.cycle = limits.cycle > never - start ? never : limits.cycle + start;
    inside_->monitor.observe(observer);
    const Stop stop = inside_->firmware->run(byBoardClock);
    inside_->monitor.observe(nullptr);
    return stop;
}

const C64State& C64::state() const {
    return inside_->state;
}

void C64::restore(const C64State& state) {
    inside_->restore(state);
}

disk::Drive& C64::drive() {
    return inside_->drive;
}

const disk::Drive& C64::drive() const {
    return inside_->drive;
}

bool C64::hasBuiltInFirmware() const {
    return !inside_->setup->firmware;
}

const hardware::Board& C64::board() const {
    return inside_->board;
}

const Progress& C64::progress() const {
    return inside_->state.progress;
}

std::uint64_t C64::cycles() const {
    return board().cycle() - progress().startCycle;
}

void C64::logOutputTo(std::string* log) {
    inside_->monitor.logOutputTo(log);
}

/// Both firmwares keep the keyboard buffer in the same place.
void C64::typeKey(std::uint8_t petscii) {
    kernal::Kernal(inside_->board, inside_->state.kernal, inside_->drive, inside_->monitor).typeKey(petscii);
}

void C64::pressStop() {
    inside_->firmware->pressStop();
}

void C64::pressRestore() {
    inside_->board.pressRestore();
}

void C64::holdKeys(std::uint64_t matrix, std::uint8_t joystick) {
    inside_->board.holdKeys(matrix, joystick);
}

void C64::poke(std::uint16_t address, std::uint8_t value) {
    const auto next = std::make_unique<C64State>(state());
    const std::uint16_t cell = address - hardware::colorRamAddress;
    if (cell < next->board.colorRam.size()) {
        next->board.colorRam[cell] = value & 0x0F;
    } else if (address > 1) {
        next->board.ram[address] = value;
    }
    restore(*next);
}

C64::Inside& C64::scratch() const {
    if (!scratch_) {
        scratch_ = std::make_unique<Inside>(inside_->setup, true);
        scratch_->board.setRom(board().rom());
    }
    scratch_->restore(state());
    scratch_->drive = drive();
    return *scratch_;
}

std::optional<Ending> C64::assign(std::span<const std::uint8_t> assignment) {
    Inside& copy = scratch();
    const basic::Trace trace = copy.interpreter().runText(assignment, basic::UnitKind::Assignment);
    if (trace.failure.kind != Ending::Kind::None) {
        return trace.failure;
    }
    const basic::Ram& changed = copy.board.ram();
    const bool betweenSteps = progress().activity == Activity::BeforeStep || progress().activity == Activity::AtPrompt;
    const bool grew = basic::wordAt(changed, at::arraysEnd) != basic::wordAt(board().ram(), at::arraysEnd);
    if (!trace.result || (grew && !betweenSteps)) {
        return Ending{.kind = Ending::Kind::Error, .error = basic::Error::IllegalDirect};
    }
    const auto next = std::make_unique<C64State>(state());
    const auto take = [&](int begin, int end) {
        std::copy_n(changed.begin() + begin, std::max(end - begin, 0), next->board.ram.begin() + begin);
    };
    take(at::temporaries, changed[at::nextTemporary]);
    take(at::variablesStart, at::memoryEnd);
    take(basic::wordAt(changed, at::variablesStart), basic::wordAt(changed, at::memoryEnd));
    take(kernal::address::jiffyClock, kernal::address::jiffyClock + 3);
    restore(*next);
    return std::nullopt;
}

C64::Replaced C64::replaceProgram(const basic::ProgramChange& change) {
    if (progress().activity != Activity::BeforeStep && progress().activity != Activity::AtPrompt) {
        return Replaced::InsideStep;
    }
    const auto next = std::make_unique<C64State>(state());
    const Replaced result = basic::swapProgram(*next, change, inside_->firmware->statementStackPointer());
    if (result == Replaced::Done) {
        restore(*next);
    }
    return result;
}

basic::Trace C64::evaluate(std::span<const std::uint8_t> expression) const {
    if (std::optional<basic::Value> value =
            hasBuiltInFirmware() ? inside_->interpreter().glanceAt(expression) : std::nullopt) {
        return {.result = std::move(value)};
    }
    return scratch().interpreter().runText(expression, basic::UnitKind::Expression);
}

basic::Trace C64::traceStatement() const {
    return progress().activity == Activity::BeforeStep ? scratch().interpreter().traceStatement() : basic::Trace{};
}

std::vector<basic::Frame> C64::frames() const {
    using namespace basic;
    const Ram& ram = board().ram();
    const auto lineAt = [&](Address address) {
        return isDirect(wordAt(ram, address)) ? Ending::direct : wordAt(ram, address);
    };
    std::vector<Frame> frames;
    forEachFrame(ram, inside_->firmware->statementStackPointer(), [&](Address frame) {
        if (ram[frame] == gosub_frame::tag) {
            frames.push_back({Frame::Kind::Gosub, lineAt(frame + gosub_frame::line),
                              static_cast<Address>(wordAt(ram, frame + gosub_frame::text) - 1)});
        } else {
            frames.push_back({Frame::Kind::For, lineAt(frame + loop_frame::line),
                              static_cast<Address>(reversedWordAt(ram, frame + loop_frame::text) - 1),
                              wordAt(ram, frame + loop_frame::variable),
                              valueOf(numberAt(ram, frame + loop_frame::limit)), valueOf(stepOf(ram, frame))});
        }
    });
    std::ranges::reverse(frames);
    return frames;
}

int C64::callDepth() const {
    return countFrames(board().ram(), inside_->firmware->statementStackPointer(), basic::gosub_frame::tag);
}

int C64::loopDepth() const {
    return countFrames(board().ram(), inside_->firmware->statementStackPointer(), basic::loop_frame::tag);
}

} // namespace tenprint::emulator
