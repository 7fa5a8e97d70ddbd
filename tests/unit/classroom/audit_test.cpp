#include "core/classroom/assignment_file.h"
#include "core/classroom/audit.h"
#include "core/files/file_io.h"
#include "tests/support/command_line.h"

#include <QTemporaryDir>

#include <gmock/gmock.h>

namespace tenprint::classroom {

namespace {

const QString larger = "tenprint: 2\n=== solution ===\n10 INPUT A:INPUT B:IF B>A THEN A=B\n20 PRINT A\n";
const QString follower = "tenprint: 2\nlanguage: maze\n=== solution ===\nside = (MAZE.FROM + 1) % 4\n"
                         "WHILE NOT MAZE.CAN_MOVE[side]\nside = (side + 1) % 4\nENDWHILE\nMAZE.MOVE(side)\n";

Audit auditOf(const Assignment& assignment) {
    Progress progress;
    return audit(assignment, progress);
}

std::string seriousIn(const QString& text) {
    QStringList found;
    for (const Survivor& one : auditOf(parseAssignment({"a", text})).survivors) {
        if (one.isSerious()) {
            found << one.wrong.description;
        }
    }
    return found.join('\n').toStdString();
}

} // namespace

TEST(Audit, NamesEachKindOfWeakness) {
    using testing::HasSubstr;
    const QString first = "=== case ===\nkeys: 7{return}3{return}\n";
    const QString second = "=== case ===\nkeys: 4{return}12{return}\n";
    EXPECT_THAT(seriousIn(larger + first), HasSubstr("does nothing"));
    EXPECT_THAT(seriousIn(larger + first + "answer: 7"), HasSubstr("same answer"));
    EXPECT_THAT(seriousIn(larger + first + "output has: 7\n" + second + "output has: 12"), HasSubstr("every answer"));
    EXPECT_THAT(seriousIn(larger + "=== starter ===\n10 INPUT A:INPUT B:PRINT A\n" + first + "answer: 7"),
                HasSubstr("starter"));
    EXPECT_EQ(seriousIn(larger + first + "answer: 7\n" + second + "answer: 12"), "");
    EXPECT_THAT(seriousIn(follower + "=== case ===\nlevel: perfect:6x5"), HasSubstr("fixed route"));
    EXPECT_THAT(seriousIn(follower + "=== case ===\nmax moves: 10000\nlevel: perfect:4x4\nlevel: perfect:4x4"),
                HasSubstr("random"));
    EXPECT_EQ(seriousIn(follower + "=== case ===\nlevel: perfect:12x8\nlevel: perfect:12x8"), "");
}

TEST(Audit, AProgramOfTheSolutionsOwnKindIsNotWrong) {
    EXPECT_EQ(seriousIn("tenprint: 2\n=== solution ===\n10 PRINT \"HELLO\"\n=== case ===\nanswer: HELLO"), "");
    EXPECT_EQ(
        seriousIn("tenprint: 2\n=== solution ===\n10 INPUT A$:PRINT A$\n=== case ===\nkeys: A{return}\nanswer: A\n"
                  "=== case ===\nkeys: B{return}\nanswer: B"),
        "");
}

TEST(Audit, TakingTheOfferedCasesMendsAnAssignment) {
    for (const QString& text :
         {larger + "=== case ===\nkeys: 7{return}3{return}\noutput has: 7",
          follower + "=== case ===\nmax moves: 10000\nlevel: perfect:5x4",
          QString("tenprint: 2\n=== solution ===\n10 FOR N=1 TO 3:PRINT N:NEXT\n=== case ===\noutput is: 1 2 3"),
          QString("tenprint: 2\n=== solution ===\n10 INPUT N:IF N AND 1 THEN PRINT \"ODD\":END\n20 PRINT \"EVEN\"\n"
                  "=== case ===\nkeys: 4{return}\noutput has: EVEN\n=== case ===\nkeys: 7{return}\noutput has: ODD")}) {
        Assignment assignment = parseAssignment({"a", text});
        Audit found = auditOf(assignment);
        EXPECT_TRUE(found.isWeak()) << text.toStdString();
        for (int round = 0; round < 5 && !found.survivors.empty() && found.survivors.front().tellingCase; ++round) {
            assignment.cases.push_back(*found.survivors.front().tellingCase);
            found = auditOf(parseAssignment({"a", writeAssignment(assignment)}));
        }
        EXPECT_TRUE(found.solutionPasses() && !found.isWeak()) << writeAssignment(assignment).toStdString();
    }
}

TEST(Audit, ASlipAtABoundaryGetsACaseThere) {
    const Audit found = auditOf(parseAssignment(
        {"a", "tenprint: 2\n=== solution ===\n10 INPUT N:A$=\"CHILD\":IF N>=18 THEN A$=\"ADULT\"\n20 PRINT A$\n"
              "=== case ===\nkeys: 5{return}\nanswer: CHILD\n=== case ===\nkeys: 40{return}\nanswer: ADULT"}));
    EXPECT_FALSE(found.isWeak());
    const auto slip = std::ranges::find_if(found.survivors,
                                           [](const Survivor& one) { return one.wrong.description.contains("N>18"); });
    ASSERT_TRUE(slip != found.survivors.end() && slip->tellingCase);
    EXPECT_EQ(slip->tellingCase->keys.toStdString(), "18{return}");
    EXPECT_EQ(slip->tellingCase->checks, (std::vector<Check>{{"answer", "ADULT"}}));
}

TEST(Audit, ASlipInADivisorGetsACaseThere) {
    const Audit found = auditOf(parseAssignment(
        {"a",
         "tenprint: 2\n=== solution ===\n10 INPUT M:PRINT INT(M/60)\n=== case ===\nkeys: 135{return}\nanswer: 2"}));
    const auto slip = std::ranges::find_if(found.survivors,
                                           [](const Survivor& one) { return one.wrong.description.contains("M/61"); });
    ASSERT_TRUE(slip != found.survivors.end() && slip->tellingCase);
    EXPECT_EQ(slip->tellingCase->keys.toStdString(), "60{return}");
}

TEST(Audit, NoCaseIsOfferedForNumbersThatTheTaskSeemsToRuleOut) {
    const Audit found = auditOf(
        parseAssignment({"a", "tenprint: 2\n=== solution ===\n10 INPUT N:FOR I=1 TO N:T=T+I:NEXT:PRINT T\n"
                              "=== case ===\nkeys: 1{return}\nanswer: 1\n=== case ===\nkeys: 4{return}\nanswer: 10"}));
    ASSERT_FALSE(found.survivors.empty());
    for (const Survivor& one : found.survivors) {
        EXPECT_FALSE(one.tellingCase) << one.wrong.description.toStdString();
    }
}

TEST(Audit, ASlipThatPrintsSomethingElseGetsTheStricterCheck) {
    const Audit found = auditOf(parseAssignment(
        {"a", "tenprint: 2\n=== solution ===\n10 FOR I=1 TO 5:PRINT I:NEXT\n=== case ===\noutput has: 1 2 3 4 5"}));
    const auto slip = std::ranges::find_if(found.survivors,
                                           [](const Survivor& one) { return one.wrong.description.contains("TO 6"); });
    ASSERT_TRUE(slip != found.survivors.end() && slip->tellingCase);
    EXPECT_EQ(slip->tellingCase->checks, (std::vector<Check>{{"answer", "1 2 3 4 5"}}));

    const Audit last = auditOf(
        parseAssignment({"a", "tenprint: 2\n=== solution ===\n10 FOR I=1 TO 5:PRINT I:NEXT\n=== case ===\nanswer: 5"}));
    const auto other =
        std::ranges::find_if(last.survivors, [](const Survivor& one) { return one.wrong.description.contains("I=2"); });
    ASSERT_TRUE(other != last.survivors.end() && other->onlyPrintsOtherwise);
    EXPECT_EQ(other->tellingCase->checks, (std::vector<Check>{{"output is", "1 2 3 4 5"}}));
    EXPECT_FALSE(other->tellingCase->hidden);
}

TEST(Audit, AnOfferedCaseHasANameAndTheAnswerRatherThanTheInput) {
    const Audit found = auditOf(parseAssignment(
        {"a",
         "tenprint: 2\n=== solution ===\n10 INPUT N:PRINT N*6;\"FOR\";N\n=== case ===\nkeys: 2{return}\nanswer: 12"}));
    ASSERT_TRUE(!found.survivors.empty() && found.survivors.front().tellingCase);
    EXPECT_EQ(found.survivors.front().tellingCase->name, "Typing 3");
    EXPECT_EQ(found.survivors.front().tellingCase->checks, (std::vector<Check>{{"answer", "18"}}));
}

TEST(Audit, AnOfferedCaseHasAllNumbersOfAnAnswerWithWordsInIt) {
    const Audit found =
        auditOf(parseAssignment({"a", "tenprint: 2\n=== solution ===\n10 INPUT M:H=INT(M/60):PRINT H;\"HOURS\";M-H*60\n"
                                      "=== case ===\nkeys: 135{return}\nanswer: 2 15"}));
    ASSERT_TRUE(!found.survivors.empty() && found.survivors.front().tellingCase);
    EXPECT_THAT(found.survivors.front().tellingCase->checks.at(0).argument.split(' '), testing::SizeIs(2));
}

TEST(Audit, TheCommandsStatusTellsWhetherMarksCanBeTrusted) {
    const QTemporaryDir folder;
    const auto statusFor = [&](const QString& text) {
        files::writeBytes(folder.filePath("a.assignment"), text.toUtf8());
        return tests::runCli({"audit", folder.filePath("a.assignment")}).status;
    };
    const QString first = "=== case ===\nkeys: 7{return}3{return}\nanswer: 7\n";
    EXPECT_EQ(statusFor(larger + first + "=== case ===\nkeys: 4{return}12{return}\nanswer: 12"), 0);
    EXPECT_EQ(statusFor(larger + first), 1);
    EXPECT_EQ(statusFor(larger + first + "=== case ===\nkeys: 4{return}12{return}\nanswer: 4"), 1);
    EXPECT_EQ(statusFor("tenprint: 2\n" + first), 2);
}

} // namespace tenprint::classroom
