#include "tests/unit/c64/machines.h"

#include <gtest/gtest.h>

namespace tenprint::tests {

using debug::Direction;
using debug::Walker;

namespace {

/// Draws at X, Y on a row of falling diagonals, and goes east.
const char* const eastwardWalker = "10 FOR I=0 TO 39:POKE 1024+I,77:NEXT\n"
                                   "20 X=3:Y=0:DIR=1\n"
                                   "30 POKE 1024+X+40*Y,87\n"
                                   "40 X=X+1\n"
                                   "50 POKE 1023+X,77:IF X<8 THEN 30\n"
                                   "60 X=20:Y=1:POKE 1024+X+40*Y,87";

} // namespace

TEST(C64Walker, MovesWhenItIsDrawnInTheNextCell) {
    const auto machine = basicMachine(eastwardWalker);
    machine->run({.move = 2});
    const Walker walker = machine->walker().value();
    EXPECT_EQ(walker.cell, QPoint(5, 0));
    EXPECT_EQ(machine->screen().codes[5], 87);
    EXPECT_EQ(walker.heading, Direction::East);
    EXPECT_EQ(walker.diagonal, Walker::Diagonal::Falling);
    EXPECT_EQ(walker.half, Direction::West);
    EXPECT_FALSE(walker.aheadOfScreen);

    machine->run({.step = machine->position().step + 1});
    EXPECT_EQ(machine->walker()->cell, QPoint(6, 0));
    EXPECT_TRUE(machine->walker()->aheadOfScreen);
    EXPECT_EQ(machine->moves(), 2);
}

TEST(C64Walker, AJumpIsNoMove) {
    EXPECT_EQ(afterRunning(eastwardWalker)->moves(), 4);
}

TEST(C64Walker, OneThatIsNeverDrawnMovesWithItsVariables) {
    const auto machine = basicMachine("10 X=0:Y=0:DIR=3\n20 Y=Y+1:GOTO 20");
    machine->run({.move = 3});
    EXPECT_EQ(machine->walker()->cell, QPoint(0, 3));
    EXPECT_EQ(machine->walker()->arrival, Direction::South);
}

TEST(C64Walker, WithoutVariablesAMovingCharacterIsFollowed) {
    for (const char* loop : {"20 POKE P,81:POKE P,46:P=P+40:GOTO 20", "20 POKE P+40,81:POKE P,46:P=P+40:GOTO 20"}) {
        const auto machine = basicMachine(QString("10 P=1030:POKE P,81\n") + loop);
        machine->run({.step = 200, .move = 5});
        ASSERT_TRUE(machine->walker()) << loop;
        EXPECT_EQ(machine->walker()->cell, QPoint(6, 5)) << loop;
        EXPECT_EQ(machine->walker()->heading, Direction::South) << loop;
    }
}

TEST(C64Walker, DrawingAPictureIsNoMove) {
    for (const char* code : {"77.5+RND(1)", "81", "RND(1)*4"}) {
        const auto machine = afterRunning(QString("10 FOR I=1024 TO 2023:POKE I,%1:NEXT").arg(code));
        EXPECT_EQ(machine->moves(), 0) << code;
        EXPECT_FALSE(machine->walker()) << code;
    }
}

TEST(C64Walker, ItsMovesDoNotDependOnSlicing) {
    for (const char* listing : {eastwardWalker, "10 FOR P=1024 TO 1200:POKE P,81:POKE P,32:NEXT"}) {
        const auto sliced = basicMachine(listing);
        while (sliced->run({.step = sliced->position().step + 1}) != debug::Stop::Ended) {
            sliced->restore(*sliced->save());
        }
        EXPECT_TRUE(sliced->save()->sameStateAs(*afterRunning(listing)->save())) << listing;
    }
}

} // namespace tenprint::tests
