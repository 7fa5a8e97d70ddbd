#include "emulator/machine/c64_state.h"
#include "tests/unit/basic/computer.h"

#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <cstring>
#include <map>

namespace tenprint::tests {
namespace {

using namespace emulator;

struct Interrupter : Observer {
    int patience = 1;
    int seen = 0;

    bool tires() { return ++seen % patience == 0; }
    bool beforeStep(std::uint16_t /*statement*/) override { return tires(); }
    bool beforeInstruction(std::uint16_t /*address*/) override { return tires(); }
    bool written(const Write& /*write*/) override { return tires(); }
};

void runTo(C64& computer, const Limits& limits, Observer* observer = nullptr) {
    while (computer.run(limits, observer) != Stop::LimitReached && computer.progress().activity != Activity::Halted) {
    }
}

bool sameState(const C64& left, const C64& right) {
    return std::memcmp(&left.state(), &right.state(), sizeof(C64State)) == 0;
}

/// Runs in random slices, some observed, going back to earlier states and moving to copies with empty caches.
void runErratically(const Setup& setup, const C64& plain, std::uint64_t length) {
    auto computer = std::make_unique<C64>(setup);
    auto earlier = std::make_unique<C64State>(computer->state());
    for (int slice = 0; slice < 12; ++slice) {
        Interrupter observer;
        observer.patience = *rc::gen::inRange(1, 9);
        observer.seesInstructions = *rc::gen::arbitrary<bool>();
        observer.ranges = {{0x0400, 0x0428}, {0x0801, 0x0900}};
        observer.variables = {{{'I', 0}}, {{'A', 0}, true}};
        const std::uint64_t cycle =
            computer->cycles() + *rc::gen::resize(100, rc::gen::inRange(0, 1000)) * length / 6000;
        runTo(*computer,
              {.step = computer->progress().steps + *rc::gen::inRange(1, 200), .cycle = std::min(cycle, length)},
              *rc::gen::arbitrary<bool>() ? &observer : nullptr);
        switch (*rc::gen::resize(100, rc::gen::inRange(0, 5))) {
        case 0: *earlier = computer->state(); break;
        case 1: computer->restore(*earlier); break;
        case 2: computer = std::make_unique<C64>(*computer); break;
        case 3: computer->traceStatement(); break;
        default: break;
        }
    }
    runTo(*computer, {.cycle = length});
    RC_ASSERT(sameState(*computer, plain));
}

TEST(Determinism, NothingDependsOnSlicesObserversRestoringOrCaches) {
    const std::vector<ProgramCase> cases = programCases();
    std::map<QString, std::vector<std::size_t>> byTopic;
    for (std::size_t index = 0; index < cases.size(); ++index) {
        byTopic[cases[index].name].push_back(index);
    }
    for (const auto& topic : byTopic) {
        EXPECT_TRUE(rc::check(topic.first.toStdString(), [&] {
            const ProgramCase& program = cases[*rc::gen::elementOf(topic.second)];
            const emulator::Setup setup = setupFor(program.listing, program.keys);
            C64 measured(setup);
            finish(measured);
            const std::uint64_t length = std::min<std::uint64_t>(measured.cycles(), 3'000'000) + 20'000;
            C64 plain(setup);
            runTo(plain, {.cycle = length});
            runErratically(setup, plain, length);
        }));
    }
}

/// With this looking on, each operation, each interrupt and each printed byte is dealt with by itself.
struct Pedant : Observer, Follower {
    Pedant() {
        follower = this;
        seesWrites = true;
    }

    void beforeOperation(const basic::Operation& /*operation*/) override {}
    void written(std::uint16_t /*address*/) override {}
    void copied(std::uint16_t /*from*/) override {}
    using Observer::written;
};

bool isSameForAPedant(const Setup& setup, std::uint64_t length) {
    C64 plain(setup);
    C64 followed(setup);
    Pedant pedant;
    runTo(plain, {.cycle = length});
    runTo(followed, {.cycle = length}, &pedant);
    return sameState(followed, plain);
}

TEST(Determinism, DoingSeveralThingsAtOnceChangesNothing) {
    for (const ProgramCase& program : programCases()) {
        EXPECT_TRUE(isSameForAPedant(setupFor(program.listing, program.keys), 1'000'000))
            << program.listing.toStdString();
    }
}

TEST(Determinism, CountingJiffiesLeavesWhatTakingEachInterruptDoes) {
    for (const QString preparation : {
             "REM", R"(TI$="235958")", "POKE 160,255",
             "POKE 56328,0",                // The time of day runs.
             "POKE 56335,17",               // So does timer B.
             "POKE 56334,65:POKE 56332,1",  // A byte is sent.
             "POKE 56325,9",                // Interrupts come often.
             "POKE 56325,2",                // Too often.
             "POKE 53265,11",               // There are no bad lines.
             "POKE 204,0",                  // The cursor blinks.
             "POKE 53269,1:POKE 53249,100", // A sprite shows.
         }) {
        const QString listing = "10 " + preparation + "\n20 A=A+SIN(A)^2:PRINT A;PEEK(162):POKE 145,0:POKE 203,1\n" +
                                "30 FOR I=1 TO 40:NEXT:GOTO 20";
        EXPECT_TRUE(isSameForAPedant(setupFor(listing), 4'000'000)) << preparation.toStdString();
    }
}

using Bytes = std::vector<std::uint8_t>;

int anyBelow(int end) {
    return *rc::gen::resize(100, rc::gen::inRange(0, end));
}

void append(Bytes& code, std::initializer_list<int> bytes) {
    code.insert(code.end(), bytes.begin(), bytes.end());
}

void appendStore(Bytes& code, int address, int value) {
    append(code, {0xA9, value & 0xFF, 0x8D, address & 0xFF, address >> 8});
}

/// Instructions that work the raster, the sprites and the timers, and add up in $02 whatever they read.
Bytes anyChipCode(int pieces) {
    Bytes code;
    for (; pieces > 0; --pieces) {
        const int timer = 0xDC04 + 0x100 * anyBelow(2);
        const int chip = anyBelow(2) == 0 ? 0xD000 + anyBelow(0x20) : timer + anyBelow(12);
        switch (anyBelow(10)) {
        case 0: appendStore(code, 0xD011 + anyBelow(2), anyBelow(256)); break;
        case 1: appendStore(code, 0xD000 + anyBelow(16), 40 + anyBelow(60)); break;
        case 2: appendStore(code, 0xD015 + 5 * anyBelow(2), anyBelow(256)); break; // Sprites or interrupts on.
        case 3: appendStore(code, timer + 9, 0x80 + anyBelow(4)); break;           // A timer's interrupts on.
        case 4: appendStore(code, timer + 10 + anyBelow(2), 1 + 2 * anyBelow(64)); break;
        case 5: appendStore(code, chip, anyBelow(256)); break;
        case 6: append(code, {0xEE, chip & 0xFF, chip >> 8}); break;                          // INC
        case 7: append(code, {0xA2, anyBelow(80), 0xCA, 0x10, 0xFD}); break;                  // A delay.
        case 8: append(code, {0x08, 0x78, 0x28}); break;                                      // PHP, SEI, PLP
        default: append(code, {0xAD, chip & 0xFF, chip >> 8, 0x65, 0x02, 0x85, 0x02}); break; // LDA, ADC, STA
        }
    }
    return code;
}

/// Calls chip code at `routine` again and again, from BASIC and with the ROMs off, under interrupts that run more of
/// it.
Setup anyChipProgram(int routine) {
    constexpr int caller = 0x0900;
    constexpr int handler = 0x0A00;
    constexpr int source = 0x0B00;
    Setup setup = setupFor("10 POKE 2040,36:A=A+PEEK(53266)+PEEK(56324):SYS 2304:GOTO 10");
    const auto place = [&](int address, const Bytes& code) {
        setup.program.resize(address - 0x07FF);
        setup.program.insert(setup.program.end(), code.begin(), code.end());
    };
    Bytes code;
    append(code,
           {0xA2, 0, 0xBD, 0, source >> 8, 0x9D, routine & 0xFF, routine >> 8, 0xE8, 0xD0, 0xF7}); // Copies a page.
    for (const int vector : {0x0318, 0xFFFA, 0xFFFE}) {
        appendStore(code, vector, handler);
        appendStore(code, vector + 1, handler >> 8);
    }
    append(code, {0xA9, 0x35, 0x85, 1, 0xA0, 30, 0x20, routine & 0xFF, routine >> 8, 0x88, 0xD0, 0xFA}); // 30 calls.
    append(code, {0xA9, 0x37, 0x85, 1, 0x60});
    place(caller, code);

    code = anyChipCode(anyBelow(4));
    code.insert(code.begin(), 0x48);
    append(code, {0x0E, 0x19, 0xD0, 0xAD, 0x0D, 0xDC, 0xAD, 0x0D, 0xDD, 0x68, 0x40}); // Acknowledges all three chips.
    place(handler, code);

    code = anyChipCode(1 + anyBelow(30));
    code.insert(code.begin(), 8, 0xEA);
    code.push_back(0x60);
    place(source, code);
    return setup;
}

TEST(Determinism, RasterSpriteAndTimerCodeDoesNotDependOnSlicesWhereverItLies) {
    // In free RAM, and under addresses that the firmware gives a meaning to.
    for (const int routine : {0xC000, 0xAFE0, 0xE5C8, 0xEA2E}) {
        EXPECT_TRUE(rc::check("at " + std::to_string(routine), [&] {
            constexpr std::uint64_t length = 120'000;
            const emulator::Setup setup = anyChipProgram(routine);
            C64 plain(setup);
            runTo(plain, {.cycle = length});
            runErratically(setup, plain, length);

            C64 stepped(setup);
            while (stepped.cycles() < length && stepped.progress().activity != Activity::Halted) {
                stepped.run({.cycle = stepped.cycles() + 1});
            }
            RC_ASSERT(sameState(stepped, plain));
        }));
    }
}

TEST(Determinism, EveryPausePointHasAPositionOfItsOwnThatLeadsBackToIt) {
    for (const ProgramCase& program : programCases()) {
        if (!program.name.startsWith("machine") && !program.name.startsWith("routines")) {
            continue;
        }
        const emulator::Setup setup = setupFor(program.listing, program.keys);
        C64 computer(setup);
        Interrupter everywhere;
        everywhere.seesInstructions = true;
        for (int pause = 0; pause < 1500; ++pause) {
            const std::pair before(computer.progress().steps, computer.cycles());
            if (computer.run({.cycle = before.second + 50'000}, &everywhere) == Stop::Ended) {
                break;
            }
            ASSERT_GT(std::pair(computer.progress().steps, computer.cycles()), before) << program.name.toStdString();
            if (pause % 37 == 0) {
                C64 again(setup);
                runTo(again, {.step = computer.progress().steps, .cycle = computer.cycles()});
                ASSERT_TRUE(sameState(again, computer)) << program.name.toStdString() << " at pause " << pause;
            }
        }
    }
}

TEST(Determinism, ThePositionOfAWaitForKeysLeadsBackToIt) {
    for (const char* listing : {"10 END", "10 INPUT A$", "10 POKE 204,0:SYS 65487"}) {
        for (int typed = 0; typed < 20; ++typed) {
            const emulator::Setup setup = setupFor(listing, QString(typed, 'A'));
            C64 computer(setup);
            finish(computer);
            C64 again(setup);
            runTo(again, {.step = computer.progress().steps + 1, .cycle = computer.cycles()});
            ASSERT_TRUE(sameState(again, computer)) << listing << " after " << typed << " keys";
        }
    }
}

} // namespace
} // namespace tenprint::tests
