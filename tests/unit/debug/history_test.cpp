#include "core/debug/checkpoints.h"
#include "core/debug/launch.h"
#include "core/files/user_error.h"
#include "tests/unit/debug/runs.h"

#include <gtest/gtest.h>

#include <thread>

namespace tenprint::debug {
namespace {

const auto countingProgram = "10 A=A+1:GOTO 10";

TEST(History, SeeksBothWaysToTheStateOfAPlainRun) {
    History history = historyOf(basicSetup(countingProgram));
    history.run({.step = 200'000});
    for (const std::uint64_t step : {100'001, 7, 199'999, 0, 200'000}) {
        history.seek(Limits{.step = step});
        const auto plain = launch(basicSetup(countingProgram));
        plain->run({.step = step});
        EXPECT_EQ(history.position(), plain->position());
        EXPECT_TRUE(history.machine().clone()->save()->sameStateAs(*plain->save()));
    }
}

TEST(History, AChangeInThePastDiscardsTheFuture) {
    History history = historyOf(basicSetup(countingProgram));
    history.run({.step = 50'000});
    history.apply(SetVariable{"A", "-5"});
    history.seek(Limits{.step = 10});
    ASSERT_TRUE(history.inPast());

    history.apply(SetVariable{"A", "100"});
    EXPECT_FALSE(history.inPast());
    EXPECT_EQ(history.inputs().size(), 1U);
    history.run({.step = 60'000});
    history.seek(Limits{.step = 50'000});
    EXPECT_EQ(valueIn(history.machine(), "A"), "25095");
}

TEST(History, ARefusedChangeKeepsTheFuture) {
    History history = historyOf(basicSetup(countingProgram));
    history.run({.step = 100});
    history.seek(Limits{.step = 10});
    EXPECT_THROW(history.apply(SetVariable{"A", "1/0"}), UserError);
    EXPECT_EQ(history.end().step, 100U);
    EXPECT_TRUE(history.inputs().empty());
}

TEST(History, ReplaysKeysThatWereTypedDuringAWait) {
    History history = historyOf(basicSetup("10 INPUT A:B=A*2"));
    for (const char key : {'2', '1', '\r'}) {
        ASSERT_EQ(history.run({.stopForInput = true}), Stop::NeedsInput);
        history.run({.cycle = history.position().cycle + 30'000});
        history.apply(TypeKey{static_cast<std::uint8_t>(key)});
    }
    ASSERT_EQ(history.run({.stopForInput = true}), Stop::Ended);
    const Position end = history.position();

    history.seek(history.start());
    EXPECT_EQ(history.run({.stopForInput = true}), Stop::Ended);
    EXPECT_EQ(history.position(), end);
    EXPECT_EQ(valueIn(history.machine(), "B"), "42");
}

TEST(History, IdleTimeAtThePromptIsNotPartOfTheActiveRun) {
    History history = historyOf(basicSetup("10 PRINT 1/0"));
    ASSERT_EQ(history.run({}), Stop::Ended);
    const Position end = history.position();
    history.run({.cycle = 60 * cyclesPerSecond});
    EXPECT_EQ(history.activeEnd(), end);
    ASSERT_EQ(history.milestones().size(), 1U);
    EXPECT_EQ(history.milestones().front().kind, Milestone::Kind::Error);
}

TEST(History, MarksEveryMoveOfAShortRunAndFewOfALongOne) {
    History history = historyOf(mazeSetup("MAZE.MOVE(0)"));
    history.run({.move = 100});
    EXPECT_EQ(history.milestones().size(), 100U);
    history.run({.move = 500'000});
    EXPECT_LT(history.milestones().size(), 10'000U);
}

TEST(History, ACopyReplaysOnAnotherThread) {
    History history = historyOf(basicSetup(countingProgram));
    history.run({.step = 100'000});
    History copy = history.copy();
    std::thread worker([&copy] { copy.seek(Limits{.step = 50'000}); });
    history.seek(history.start());
    history.apply(SetVariable{"A", "9"});
    worker.join();
    EXPECT_EQ(valueIn(copy.machine(), "A"), "25000");
    EXPECT_EQ(valueIn(*copy.machineAt({.step = 20}), "A"), "10");
}

TEST(History, SaysSoWhenAScriptDoesNotFit) {
    History history(launch(basicSetup(countingProgram)), {{{5, 1'000'000}, TypeKey{'A'}}});
    EXPECT_THROW(history.run({.step = 100}), UserError);
    EXPECT_EQ(history.run({.step = 100}), Stop::LimitReached);
    EXPECT_TRUE(history.inputs().empty());
}

TEST(History, ASeekPastTheEndStopsWhereTheProgramDoes) {
    History history = historyOf(basicSetup("10 A=1:B=2"));
    EXPECT_TRUE(history.seek(Limits{}));
    EXPECT_EQ(history.machine().activity(), Activity::AtPrompt);
}

class SizedSnapshot : public Snapshot {
public:
    explicit SizedSnapshot(std::size_t bytes) : bytes_(bytes) {}
    std::size_t bytesBeyond(const Snapshot* /*other*/) const override { return bytes_; }
    bool sameStateAs(const Snapshot& /*other*/) const override { return false; }

private:
    std::size_t bytes_;
};

TEST(Checkpoints, StayWithinTheirMemoryAndKeepTheStart) {
    for (const std::size_t bytes : {1'000, 70'000, 8'000'000, 80'000'000}) {
        const auto at = [bytes](std::uint64_t step) {
            return Checkpoint{{step, step}, 0, 0, std::make_shared<SizedSnapshot>(bytes)};
        };
        Checkpoints checkpoints(at(0));
        for (std::uint64_t step = 1; step < 10'000 && checkpoints.spacing() < std::chrono::hours(1); ++step) {
            checkpoints.addLasting(at(step), checkpoints.spacing());
            checkpoints.addRecent(at(step));
            ASSERT_LT(checkpoints.bytes(), 256'000'000U);
        }
        EXPECT_EQ(checkpoints.latestWithin({.step = 0}).at, Position{});
    }
}

TEST(Checkpoints, ThinOutWhereTheyAreClosest) {
    using namespace std::chrono_literals;
    const auto at = [](std::uint64_t step) {
        return Checkpoint{{step, step}, 0, 0, std::make_shared<SizedSnapshot>(100)};
    };
    Checkpoints checkpoints(at(0));
    for (std::uint64_t step = 1; step < 10'000; ++step) {
        checkpoints.addLasting(at(step), step < 20 ? 1s : checkpoints.spacing());
    }
    for (std::uint64_t step = 1; step < 20; ++step) {
        EXPECT_EQ(checkpoints.latestWithin({.step = step}).at.step, step);
    }
    EXPECT_LT(checkpoints.bytes(), 300'000U);
}

} // namespace
} // namespace tenprint::debug
