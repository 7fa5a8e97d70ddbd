#include "core/debug/pacer.h"
#include "tests/unit/debug/runs.h"

#include <gtest/gtest.h>

namespace tenprint::debug {
namespace {

using namespace std::chrono_literals;

/// Plays for a made-up length of time, sleeping as the pacer asks.
Position playFor(const RunSetup& setup, Speed speed, std::chrono::milliseconds duration) {
    Debugger debugger(historyOf(setup));
    debugger.begin({Stride::Continue});
    Pacer pacer;
    pacer.restart(debugger.machine(), speed);
    for (auto rest = pacer.rest(debugger.machine()); rest <= duration; rest = pacer.rest(debugger.machine())) {
        duration -= rest;
        pacer.advance(debugger, rest, Deadline::max());
    }
    return debugger.history().position();
}

double secondsAt(Position position) {
    return static_cast<double>(position.cycle) / cyclesPerSecond;
}

TEST(Pacer, KeepsTheTruePaceAndItsMultiples) {
    for (const RunSetup& setup : {basicSetup("40 GOTO 40"), mazeSetup("MAZE.MOVE(0)")}) {
        EXPECT_NEAR(secondsAt(playFor(setup, {Speed::Kind::Pace, 1}, 10s)), 10, 0.25);
        EXPECT_NEAR(secondsAt(playFor(setup, {Speed::Kind::Pace, 20}, 10s)), 200, 0.25);
    }
}

TEST(Pacer, PlaysSoManyStatementsASecond) {
    EXPECT_EQ(playFor(basicSetup("40 GOTO 40"), {Speed::Kind::Statements, 1}, 5s).step, 5U);
    EXPECT_EQ(playFor(basicSetup("40 GOTO 40"), {Speed::Kind::Statements, 100}, 5s).step, 500U);
    EXPECT_EQ(playFor(mazeSetup("a = 0\nMAZE.MOVE(a)"), {Speed::Kind::Statements, 1}, 6s).step, 6U);
}

TEST(Pacer, SlowPlayTakesAnEmptyLoopAsOneStatement) {
    const Speed slow{Speed::Kind::Statements, 1};
    EXPECT_EQ(playFor(basicSetup("10 FOR I=1 TO 500:NEXT I:A=1:A=2"), slow, 2s).step, 501U);
    EXPECT_EQ(playFor(basicSetup("10 FOR I=1 TO 500:A=I:NEXT I"), slow, 4s).step, 4U);
    EXPECT_EQ(playFor(mazeSetup("REPEAT 500\nENDREP\na = 0\nMAZE.MOVE(a)"), slow, 2s).step, 502U);
}

TEST(Pacer, AWaitForAKeyPassesAtTheTruePaceAtAnySpeed) {
    for (const Speed speed : {Speed{Speed::Kind::FlatOut}, Speed{Speed::Kind::Pace, 100}}) {
        EXPECT_NEAR(secondsAt(playFor(basicSetup("10 INPUT A"), speed, 10s)), 10, 0.25);
    }
}

TEST(Pacer, DoesNotRaceAfterAHoldUp) {
    Debugger debugger(historyOf(basicSetup("40 GOTO 40")));
    debugger.begin({Stride::Continue});
    Pacer pacer;
    pacer.restart(debugger.machine(), {});
    pacer.advance(debugger, 1h, Deadline::max());
    EXPECT_LT(secondsAt(debugger.history().position()), 1);
}

} // namespace
} // namespace tenprint::debug
