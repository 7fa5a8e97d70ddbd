#include "core/debug/write_search.h"
#include "tests/unit/debug/runs.h"

#include <gmock/gmock.h>

namespace tenprint::debug {
namespace {

using testing::ElementsAre;

std::vector<PastWrite> writesTo(const History& run, const Watch& watch, std::size_t most = 10) {
    Progress progress;
    History copy = run.copy();
    return findWrites(copy, watch, run.position(), most, progress);
}

QStringList accountsOf(const std::vector<PastWrite>& writes) {
    QStringList accounts;
    for (const PastWrite& write : writes) {
        accounts << QString("%1|%2|%3").arg(write.line, write.statement, write.value);
    }
    return accounts;
}

History runToEnd(const RunSetup& setup) {
    History run = historyOf(setup);
    run.run({.stopForInput = true});
    return run;
}

TEST(WhoDidThis, ListsAVariablesWritesLatestFirstHoweverLongAgo) {
    History run = runToEnd(basicSetup("10 V=1\n20 V=V+5\n30 FOR I=1 TO 200000:NEXT\n"));
    const auto writes = writesTo(run, {Watch::Kind::Variable, "V"});
    EXPECT_THAT(accountsOf(writes), ElementsAre("20|V=V+5|6", "10|V=1|1"));
    run.seek(writes.front().at);
    EXPECT_EQ(nextStatement(run.machine()), "V=V+5");
}

TEST(WhoDidThis, TellsACharacterFromItsColor) {
    History run = runToEnd(basicSetup("10 POKE 1524,1\n20 POKE 55796,2\n"));
    EXPECT_THAT(accountsOf(writesTo(run, {Watch::Kind::Cell, {}, 500})), ElementsAre("10|POKE 1524,1|A (1)"));
    EXPECT_THAT(accountsOf(writesTo(run, {Watch::Kind::Color, {}, 500})), ElementsAre("20|POKE 55796,2|red (2)"));
    EXPECT_TRUE(writesTo(run, {Watch::Kind::Cell, {}, 501}).empty());
}

TEST(WhoDidThis, FollowsACharacterThroughScrollingEvenInItsOwnStatement) {
    History run = runToEnd(basicSetup("10 FOR I=1 TO 30:PRINT \"B\":NEXT\n"
                                      "20 PRINT \"Q\"\n"
                                      "30 FOR I=1 TO 10:PRINT \"C\":NEXT\n"));
    const auto codes = run.machine().screen().codes;
    const int cell = static_cast<int>(std::ranges::find(codes, 'Q' - '@') - codes.begin());
    const auto writes = writesTo(run, {Watch::Kind::Cell, {}, cell}, 1);
    EXPECT_THAT(accountsOf(writes), ElementsAre("20|PRINT \"Q\"|Q (17)"));
    EXPECT_EQ(writes.at(0).target.index, 23 * Screen::columns);
}

TEST(WhoDidThis, NamesTheUserTheInputAndMachineCode) {
    RunSetup setup = basicSetup("10 INPUT V\n20 POKE 828,238:POKE 829,244:POKE 830,5:POKE 831,96:SYS 828\n");
    setup.keys = "7\r";
    History run = runToEnd(setup);
    run.apply(SetVariable{"V", "9"});
    const auto writes = writesTo(run, {Watch::Kind::Variable, "V"});
    EXPECT_THAT(accountsOf(writes), ElementsAre("||9", "10|INPUT V|7"));
    EXPECT_EQ(writes.at(0).writer, PastWrite::Writer::User);

    const auto byCode = writesTo(run, {Watch::Kind::Address, {}, 1524});
    ASSERT_EQ(byCode.size(), 1U);
    EXPECT_EQ(byCode.front().writer, PastWrite::Writer::MachineCode);
    run.seek(byCode.front().at);
    EXPECT_EQ(run.machine().activity(), Activity::InMachineCode);
}

TEST(WhoDidThis, ServesMaze) {
    History run = historyOf(mazeSetup("a = 1\na += 2\nd ~= 4\nMAZE.MOVE(d)"));
    run.run({.step = 3});
    EXPECT_THAT(accountsOf(writesTo(run, {Watch::Kind::Variable, "a"})), ElementsAre("2|a += 2|3", "1|a = 1|1"));
    run.run({.move = 20});
    const auto writes = writesTo(run, {Watch::Kind::Cell, {}, run.machine().walker()->screenCell.value()}, 1);
    ASSERT_EQ(writes.size(), 1U);
    EXPECT_EQ(writes.front().statement, "MAZE.MOVE(d)");
}

TEST(WhoDidThis, CanBeCancelled) {
    History run = runToEnd(basicSetup("10 V=1:FOR I=1 TO 9000:NEXT"));
    Progress progress;
    progress.cancel();
    EXPECT_TRUE(findWrites(run, {Watch::Kind::Variable, "V"}, run.position(), 1, progress).empty());
}

} // namespace
} // namespace tenprint::debug
