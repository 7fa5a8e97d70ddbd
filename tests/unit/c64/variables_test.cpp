#include "core/files/user_error.h"
#include "tests/unit/c64/machines.h"

#include <gmock/gmock.h>

namespace tenprint::tests {

using testing::ElementsAre;

namespace {

std::vector<std::string> shown(const std::vector<debug::Variable>& variables) {
    std::vector<std::string> lines;
    lines.reserve(variables.size());
    for (const debug::Variable& variable : variables) {
        lines.push_back((variable.name + '=' + variable.value).toStdString());
    }
    return lines;
}

struct WriteRecorder : debug::Observer {
    bool written(const debug::Write& write) override {
        writes.push_back(write);
        return false;
    }
    std::vector<debug::Write> writes;
};

} // namespace

TEST(C64Variables, AreNamedAsTheProgramSpellsThem) {
    const auto machine = afterRunning("10 XOLD=-1:NAME$=\"ADA\":LIVES%=3:DEF FN A(XO)=1:XO=XO/4");
    EXPECT_THAT(shown(machine->variables()), ElementsAre("XOLD=-.25", "NAME$=\"ADA\"", "LIVES%=3"));
    EXPECT_EQ(machine->variables()[0].number, -0.25);
}

TEST(C64Variables, HaveTheValueThatTheirNameWouldGiveInBasic) {
    const auto machine = afterRunning("10 XOLD=-1/3:NAME$=\"ADA\":N%=3:N=4:DIM N(2):N(1)=5:DEF FN Q(A)=1");
    for (const char* name : {"XOLD", "xo", "NAME$", "N%", "N", "N(1)", "N(-1)", "Q", "NEVER", "TI$"}) {
        EXPECT_EQ(machine->valueOf(name).text, machine->evaluate(name).text) << name;
        EXPECT_EQ(machine->valueOf(name).number, machine->evaluate(name).number) << name;
    }
}

TEST(C64Variables, ArraysListTheirElementsInReadingOrder) {
    const auto machine = afterRunning("10 DIM WALLS%(1,2):WALLS%(0,1)=5:WALLS%(1,0)=-7");
    EXPECT_THAT(shown(machine->variables()), ElementsAre("WALLS%()=0, 5, 0, -7, 0, 0"));
    EXPECT_THAT(shown(machine->elements("WALLS%()", 1, 3)),
                ElementsAre("WALLS%(0,1)=5", "WALLS%(0,2)=0", "WALLS%(1,0)=-7"));
    EXPECT_EQ(machine->elements("WALLS%()", 4, 100).size(), 2);
}

TEST(C64Variables, ADamagedArrayIsLeftOut) {
    const auto machine = afterRunning("10 P=0:DIM A(3):P=PEEK(47)+256*PEEK(48):POKE P+5,255");
    EXPECT_EQ(machine->variables().size(), 1);
}

TEST(C64Variables, EvaluatingLeavesTheRunAlone) {
    const auto machine = afterRunning("10 A=2\n20 GOTO 20", 5);
    const auto before = machine->save();
    EXPECT_EQ(machine->evaluate("rnd(1)").text, ".185564016");
    EXPECT_EQ(machine->evaluate("A*3+Q(4)").number, 6);
    EXPECT_EQ(machine->evaluate("1/0").text, "?DIVISION BY ZERO ERROR");
    EXPECT_TRUE(machine->save()->sameStateAs(*before));
}

TEST(C64Variables, CanBeSetWhilePaused) {
    const auto machine = afterRunning("10 A=2\n20 B=A*2", 1);
    EXPECT_THROW(machine->apply(debug::SetVariable{"A", "\"TEXT\""}), UserError);
    machine->apply(debug::SetVariable{"A", "A+8"});
    machine->run({});
    EXPECT_THAT(shown(machine->variables()), ElementsAre("A=10", "B=20"));
}

TEST(C64Watches, AnElementIsWatchedBeforeItsArrayExists) {
    const auto machine = basicMachine("10 DIM T(2,2):T(1,2)=1:T(2,1)=1:N=0:T(1,2)=2");
    WriteRecorder recorder;
    recorder.watches = {{debug::Watch::Kind::Variable, "T(1,2)"}};
    machine->run({}, &recorder);
    EXPECT_EQ(recorder.writes.size(), 2);
}

TEST(C64Watches, ScrollingTellsWhereACellCameFrom) {
    const auto machine = basicMachine("10 FOR I=1 TO 25:PRINT I:NEXT");
    WriteRecorder recorder;
    recorder.watches = {{debug::Watch::Kind::Cell, {}, 41}};
    machine->run({}, &recorder);
    ASSERT_GE(recorder.writes.size(), 2);
    EXPECT_EQ(recorder.writes.front().movedFrom, std::nullopt);
    EXPECT_EQ(recorder.writes.back().movedFrom, 81);
}

} // namespace tenprint::tests
