#include "tests/unit/c64/machines.h"

#include <gtest/gtest.h>

namespace tenprint::tests {

TEST(C64Unfold, ShowsEachOperationWithTheRunsValues) {
    const auto machine = basicMachine("10 PRINT CHR$(205.5+RND(1));");
    EXPECT_EQ(machine->unfold().join('\n').toStdString(), "PRINT CHR$(205.5+RND(1));\n"
                                                          "PRINT CHR$(205.5+.185564016);\n"
                                                          "PRINT CHR$(205.685564);\n"
                                                          "PRINT \"╲\";");
}

TEST(C64Unfold, EndsWithTheErrorToCome) {
    const QStringList stages = afterRunning("10 A=-3:B=A^2/C", 1)->unfold();
    EXPECT_EQ(stages.join('\n').toStdString(), "B=A^2/C\nB=(-3)^2/C\nB=9/C\nB=9/0\n?DIVISION BY ZERO ERROR");
}

TEST(C64Outcome, GivesTheCauseWithItsValue) {
    const debug::Outcome outcome = afterRunning("10 WOLD=-1\n\n20 POKE 1024, WOLD")->outcome();
    EXPECT_EQ(outcome.message.toStdString(), "?ILLEGAL QUANTITY ERROR IN 20");
    EXPECT_EQ(outcome.explanation.toStdString(), "POKE needs 0 to 255, but WOLD is −1.");
    EXPECT_EQ(outcome.span, (SourceSpan{"test.bas", 3, 15, 4}));
}

TEST(C64Outcome, NamesTheDivisorUnlessItIsJustZero) {
    EXPECT_EQ(afterRunning("10 A=1/N")->outcome().explanation, "Nothing can be divided by 0, and N is 0 here.");
    EXPECT_EQ(afterRunning("10 A=1/0")->outcome().explanation, "Nothing can be divided by 0.");
}

TEST(C64Outcome, ExplainsEveryKindOfError) {
    for (const char* line : {"PRINT (", "A=\"X\"", "GOTO 5", "NEXT", "RETURN", "READ A", "A=1E38*10", "DIM A(9999)",
                             "A(11)=1", "DIM A(1),A(1)", "A=1/0", "A=FN B(1)", "GOSUB 10", "A=ASC(\"\")", "A=SQR(-1)",
                             "PRINT#1", "OPEN 1,8,2,\"A\"", "POKE 828,2:SYS 828"}) {
        const debug::Outcome outcome = afterRunning(QString("10 ") + line)->outcome();
        EXPECT_EQ(outcome.kind, debug::Outcome::Kind::Error) << line;
        EXPECT_FALSE(outcome.explanation.isEmpty()) << line;
        EXPECT_TRUE(outcome.span) << line;
    }
}

TEST(C64Stack, ListsLoopsAndCalls) {
    const auto frames = afterRunning("10 FOR ROW=1 TO 9 STEP 2:GOSUB 30\n30 GOTO 30", 4)->stack();
    ASSERT_EQ(frames.size(), 2);
    EXPECT_EQ(frames[0].description.toStdString(), "FOR ROW: now 1, up to 9 in steps of 2");
    EXPECT_EQ(frames[1].description.toStdString(), "GOSUB 30");
}

TEST(C64Program, BecomesAListingOfMemoryOnceItChanges) {
    const QString text = "10 poke 2049+23,66:rem aaaaaaaa";
    const auto machine = basicMachine(text);
    const auto start = machine->save();
    machine->run({});
    EXPECT_TRUE(machine->program().files[0].text.startsWith("10 POKE"));
    machine->restore(*start);
    EXPECT_EQ(machine->program().files[0].text, text);
}

} // namespace tenprint::tests
