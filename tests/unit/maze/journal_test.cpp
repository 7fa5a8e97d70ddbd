#include "tests/unit/maze/running.h"

#include <gtest/gtest.h>

#include <array>
#include <random>
#include <thread>

namespace tenprint::tests {
namespace {

using Saved = std::shared_ptr<const debug::Snapshot>;

/// Each move writes all over a long list, and now and then does something else with it.
std::unique_ptr<maze::MazeMachine> scattering(const QString& nowAndThen) {
    const QString text = "IF MAZE.FROM == -1\nbig = [0, 5, -1, 2] * 51200\nbig[7] = [1, 2, 3, 4, 5]\nsum = 0\nENDIF\n"
                         "REPEAT 60\ni ~= 204000\nj ~= 204000\nbig[i + 100] += big[j + 100] % 7 + 1\nbig[50] += 1\n"
                         "sum = (sum * 31 + big[i + 100] + big[7][1]) % 1000003\nENDREP\n"
                         "chance ~= 12\nIF chance == 0\n" +
                         nowAndThen + "\nENDIF\nPRINT(sum)\nMAZE.MOVE(1)";
    return started(mazeProgram(text, {{"m.maze", "own = CALL.ARGS[0]\nown[9] = 1\nRETURN(own[9] + own[50])"}}),
                   "+-+-+-+\n|S  |E|\n+-+-+-+\n");
}

constexpr std::uint64_t stepsBetweenSaves = 397;

std::vector<Saved> saveOften(debug::Machine& machine) {
    std::vector<Saved> saved;
    for (std::uint64_t step = 0; step < 40 * stepsBetweenSaves; step += stepsBetweenSaves) {
        machine.run({.step = step});
        saved.push_back(machine.save());
    }
    return saved;
}

TEST(MazeJournal, AListThatIsWrittenAllOverCostsACheckpointLittle) {
    const auto machine = scattering("sum++");
    const std::vector<Saved> saved = saveOften(*machine);
    EXPECT_LT(saved.back()->bytesBeyond(saved[5].get()), 20'000U);
}

TEST(MazeJournal, GoingBackGivesWhatARunWithoutCheckpointsDoes) {
    constexpr std::array others{"sum++",
                                "big.PUSH(3)",
                                "copy = big\ncopy[60] = 9\nsum += copy[50]",
                                "nested = [big, 1]\nsum += nested[0][50]",
                                "big[7][1] += 1",
                                "big[8] = [sum, 2]\nbig[9] = 4611686018427387904",
                                "result = CALL(@m, big)\nsum += result",
                                "REPEAT 20\nsum += 123456 IN big\nENDREP",
                                "gone = big.POP(20)",
                                "copy = big\nsum += big == copy + [1]"};
    std::mt19937 random(1);
    for (const char* const other : others) {
        SCOPED_TRACE(other);
        const auto machine = scattering(other);
        const std::vector<Saved> saved = saveOften(*machine);
        ASSERT_FALSE(machine->error()) << machine->error()->message.toStdString();
        for (int trial = 0; trial < 4; ++trial) {
            const std::size_t from = random() % saved.size();
            const debug::Limits target{.step = (from * stepsBetweenSaves) + (random() % 3000)};
            machine->restore(*saved[from]);
            machine->run({.step = (from * stepsBetweenSaves + target.step) / 2});
            const auto copy = machine->clone();
            const auto plain = scattering(other);
            for (debug::Machine* each : std::array<debug::Machine*, 3>{machine.get(), copy.get(), plain.get()}) {
                each->run(target);
            }
            EXPECT_EQ(machine->wholeOutput(), plain->wholeOutput());
            EXPECT_TRUE(machine->save()->sameStateAs(*plain->save()));
            EXPECT_TRUE(copy->save()->sameStateAs(*plain->save()));
        }
    }
}

TEST(MazeJournal, AChangeInThePastLeavesLaterCheckpointsAsTheyWere) {
    const auto machine = scattering("sum++");
    const auto plain = scattering("sum++");
    const std::vector<Saved> saved = saveOften(*machine);
    machine->restore(*saved[20]);
    plain->run({.step = 20 * stepsBetweenSaves});
    for (debug::Machine* each : {machine.get(), plain.get()}) {
        each->apply(debug::SetVariable{"big[50]", "-1000"});
        each->run({.step = 30 * stepsBetweenSaves});
    }
    EXPECT_TRUE(machine->save()->sameStateAs(*plain->save()));

    const auto unchanged = scattering("sum++");
    unchanged->run({.step = 30 * stepsBetweenSaves});
    EXPECT_TRUE(saved[30]->sameStateAs(*unchanged->save()));
}

TEST(MazeJournal, AnotherThreadReplaysWhileTheRunGoesOn) {
    const auto machine = scattering("sum++");
    const std::vector<Saved> saved = saveOften(*machine);
    const auto copy = machine->clone();
    // Far enough to fill the journal.
    constexpr debug::Limits end{.step = 700'000};
    std::thread replay([&] {
        copy->restore(*saved[10]);
        copy->run(end);
    });
    for (std::uint64_t step = 20'000; step <= end.step; step += 5000) {
        machine->run({.step = step});
        machine->save();
    }
    replay.join();
    EXPECT_TRUE(copy->save()->sameStateAs(*machine->save()));
}

} // namespace
} // namespace tenprint::tests
