#include "core/languages/basic/address_help.h"
#include "core/languages/basic/basic_language.h"

#include <gmock/gmock.h>

namespace tenprint::listing {
namespace {

using testing::HasSubstr;

std::vector<Diagnostic> findingsIn(const QString& text) {
    return BasicLanguage().check({.files = {{"a.bas", text}}});
}

std::string allSaidOf(const QString& text) {
    QStringList messages;
    for (const Diagnostic& diagnostic : findingsIn(text)) {
        messages << diagnostic.message;
    }
    return messages.join('\n').toStdString();
}

struct Mistake {
    const char* written;
    const char* says;
    const char* fixed = nullptr;
};

/// Each is line 10 of a program that has set X, Y and K$. It gets one message, and none once it is fixed.
void expectAdvice(std::initializer_list<Mistake> mistakes) {
    const QString start = "5 INPUT X,Y:GET K$\n10 ";
    for (const Mistake& mistake : mistakes) {
        const QString text = start + mistake.written;
        SCOPED_TRACE(mistake.written);
        const std::vector<Diagnostic> found = findingsIn(text);
        EXPECT_EQ(found.size(), 1U) << allSaidOf(text);
        EXPECT_THAT(allSaidOf(text), HasSubstr(mistake.says));
        const bool hasFix = !found.empty() && found.front().fix;
        const QString fixed = hasFix ? applied(text, *found.front().fix) : start;
        EXPECT_EQ(fixed.mid(start.size()).toStdString(), mistake.fixed != nullptr ? mistake.fixed : "");
        EXPECT_EQ(allSaidOf(fixed), "");
    }
}

TEST(Beginners, StatementsThatLackAColon) {
    expectAdvice({
        {R"(PRINT "A"; GOTO 10)", "colon", R"(PRINT "A"; : GOTO 10)"},
        {R"(PRINT"A";GOTO10)", "colon", R"(PRINT"A";: GOTO10)"},
        {"POKE 53280,0; POKE 53281,0", "colon", "POKE 53280,0: POKE 53281,0"},
        {"FOR I=1 TO 9; PRINT I; NEXT", "colon", "FOR I=1 TO 9: PRINT I: NEXT"},
        {"POKE 1024,81 THEN GOTO 10", "colon", "POKE 1024,81 : GOTO 10"},
        {"X=1, Y=2", "colon", "X=1: Y=2"},
        {"X=1 Y=2", "colon", "X=1 : Y=2"},
        {"X=1;", "semicolon", "X=1"},
        {"IF X THEN X=1 AND Y=2", "AND joins", "IF X THEN X=1 : Y=2"},
        {R"(PRINT "A" AND GOTO 10)", "AND joins", R"(PRINT "A" : GOTO 10)"},
    });
}

TEST(Beginners, AKeyComparedWithoutItsDollar) {
    expectAdvice({{R"(IF K="{down}" THEN Y=Y+1)", "needs a $", R"(IF K$="{down}" THEN Y=Y+1)"}});
}

TEST(Beginners, LoopsThatDoNotGoRound) {
    const QString before = "10 FOR A=1 TO 9:PRINT A:NEXT A\n";
    EXPECT_THAT(allSaidOf(before + "20 FOR A=0 TO 4\n30 PRINT A"), HasSubstr("no NEXT for this FOR"));
    EXPECT_THAT(allSaidOf(before + "20 FOR I=0 TO 4\n30 PRINT I:NEXT A"), HasSubstr("line 30 has another variable"));
    EXPECT_THAT(allSaidOf(before + "20 FOR R=0 TO 4\n30 IF R=2 THEN PRINT R:NEXT R"), HasSubstr("belongs to the IF"));
    for (const char* const right :
         {"20 FOR R=0 TO 4\n30 IF R<2 THEN NEXT R", "20 IF A THEN FOR R=0 TO 4:PRINT R:NEXT",
          "20 FOR R=0 TO 4\n30 IF R=2 THEN PRINT R:NEXT R:END\n40 NEXT",
          "20 GOTO 40\n30 NEXT R:END\n40 FOR R=0 TO 4:GOTO 30", "20 FOR R=0 TO 4:FOR C=0 TO 4\n30 NEXT C,R"}) {
        EXPECT_EQ(allSaidOf(before + right), "") << right;
    }
}

TEST(Beginners, ArithmeticAsInSchool) {
    expectAdvice({
        {"POKE 1024+X+40Y,81", "Try: POKE 1024+X+40*Y,81", "POKE 1024+X+40*Y,81"},
        {"POKE 1024+2X+40Y,81", "needs a *", "POKE 1024+2*X+40*Y,81"},
        {"POKE 1024+10X40,81", "not with an x", "POKE 1024+10*40,81"},
        {"POKE 1024+40X,81", "needs a *", "POKE 1024+40*X,81"},
        {"A=Y x 40", "not with an x", "A=Y * 40"},
        {"A=YX40", "not with an x", "A=Y*40"},
        {"A=(X+1)(Y+1)", "needs a *", "A=(X+1)*(Y+1)"},
        {"A=X(Y+1)", "needs a *", "A=X*(Y+1)"},
        {"PRINT 40Y", "side by side", "PRINT 40*Y"},
        {"PRINT 2(X+Y)", "side by side", "PRINT 2*(X+Y)"},
        {"PRINT 10X40", "not with an x", "PRINT 10*40"},
        {"PRINT CHR$(205,5+RND(1))", "point", "PRINT CHR$(205.5+RND(1))"},
        {"POKE 53,280,0", "without a comma", "POKE 53280,0"},
        {"POKE(1024,81)", "no brackets", "POKE 1024,81"},
        {"POKE 1024 81", "a comma", "POKE 1024,81"},
        {"POKE X,Y,81", "one address", "POKE 1024+X+40*Y,81"},
        {"A=6:2", "To divide"},
        {"IF X=1 OR 2 THEN END", "whole test", "IF X=1 OR X=2 THEN END"},
        {"IF X>1 AND <5 THEN END", "whole test", "IF X>1 AND X<5 THEN END"},
        {"IF 0<X<5 THEN END", "two values", "IF 0<X AND X<5 THEN END"},
        {"FOR I=9 TO 1:NEXT", "upwards", "FOR I=9 TO 1 STEP -1:NEXT"},
    });
}

TEST(Beginners, Quotes) {
    expectAdvice({
        {"INPUT \"ROWS;R\n20 PRINT R", "quote at the end", "INPUT \"ROWS\";R\n20 PRINT R"},
        {R"(INPUT "ROWS? R)", "quote at the end", R"(INPUT "ROWS?"; R)"},
        {R"(INPUT "AGE;A:PRINT "OK")", "quote at the end", R"(INPUT "AGE";A:PRINT "OK")"},
        {R"(INPUT ROWS";R)", "at its start", R"(INPUT "ROWS";R)"},
        {R"(INPUT "ROWS;R")", "question in quotes", R"(INPUT "ROWS";R)"},
        {R"(INPUT "ROWS":R)", "semicolon", R"(INPUT "ROWS";R)"},
        {R"(IF K$="A THEN END)", "quote at the end", R"(IF K$="A" THEN END)"},
        {R"(PRINT "HI:GOTO 10)", "quote at the end", R"(PRINT "HI":GOTO 10)"},
        {R"(PRINT "AT;X)", "quote at the end", R"(PRINT "AT";X)"},
        {"PRINT GAME OVER", "between quotes", R"(PRINT "GAME OVER")"},
        {"PRINT HELLO", "between quotes", R"(PRINT "HELLO")"},
        {"IF K$=A THEN END", "between quotes", R"(IF K$="A" THEN END)"},
        {R"(PRINT "AT "+X)", "semicolon", R"(PRINT "AT ";X)"},
    });
}

TEST(Beginners, HabitsFromScratchAndPython) {
    expectAdvice({
        {"FOREVER\n20 PRINT", "GOTO 10", "REM FOREVER\n20 PRINT\n30 GOTO 10"},
        {"WHILE TRUE:", "GOTO 10"},
        {R"(SAY "HI")", "no SAY", R"(PRINT "HI")"},
        {"SET X TO 5", "no SET", "X=5"},
        {"CHANGE X BY 1", "no CHANGE", "X=X+1"},
        {"X*=Y+1", "both sides", "X=X*(Y+1)"},
        {"X++", "both sides", "X=X+1"},
        {"WAIT 2 SECONDS", "seconds", "FOR N=1 TO 2*1000:NEXT"},
        {"REPEAT 10\n20 NEXT", "no REPEAT", "FOR N=1 TO 10\n20 NEXT"},
        {"FOR I IN RANGE(4):\n20 NEXT", "TO", "FOR I=0 TO 4-1\n20 NEXT"},
        {R"(X=INT(INPUT("AGE")))", "INPUT comes first", R"(INPUT "AGE";X)"},
        {"IF RANDOM(2) THEN END", "RND(1)", "IF INT(RND(1)*2) THEN END"},
        {"IF X=1: PRINT", "THEN is missing", "IF X=1 THEN PRINT"},
        {"IF X=1:", "same line"},
        {"IF X=1 THEN", "same line"},
        {"# HELLO", "REM", "REM HELLO"},
        {"DEF JUMP():", "GOSUB"},
        {"X=TRUE", "-1 is true", "X=-1"},
    });
}

TEST(Beginners, AFixKeepsTheListingsLetterCase) {
    const QString text = "10 say \"hi\":end";
    EXPECT_EQ(applied(text, *findingsIn(text).at(0).fix), "10 print \"hi\":end");
}

TEST(Beginners, TheNameOfAKeyAfterGet) {
    expectAdvice({
        {R"(IF K$="UP" THEN END)", "one character", R"(IF K$="{up}" THEN END)"},
        {R"(IF "left arrow"<>K$ THEN END)", "one character", R"(IF "{left}"<>K$ THEN END)"},
        {R"(IF K$="SPACE" THEN END)", "one character", R"(IF K$=" " THEN END)"},
        {R"(IF K$="ENTER" THEN END)", "one character", "IF K$=CHR$(13) THEN END"},
        {R"(IF K$="YES" THEN END)", "one character", R"(IF K$="Y" THEN END)"},
        {R"(K$="NO":IF K$="NO" OR K$="UP" AND Y+1 THEN END)", "one character",
         R"(K$="NO":IF K$="NO" OR K$="{up}" AND Y+1 THEN END)"},
        {R"(IF K$="ESC" THEN END)", "one character"},
    });
}

TEST(Beginners, SoundsAndSpritesThatLackAPoke) {
    expectAdvice({
        {"S=54272:POKE S+1,9:POKE S+5,9:POKE S+4,17", "volume is 0",
         "S=54272:POKE S+1,9:POKE S+5,9:POKE 54296,15:POKE S+4,17"},
        {"POKE 54296,9:POKE 54277,9:POKE 54276,33", "no pitch",
         "POKE 54296,9:POKE 54277,9:POKE 54273,17:POKE 54276,33"},
        {"POKE 53249,99:POKE 53269,1", "no shape"},
        {"V=53248:POKE V+3,99:POKE 2041,13:POKE V+21,2", "832 to 894"},
    });
    EXPECT_THAT(allSaidOf("10 FOR A=54272 TO 54296:POKE A,0:NEXT:POKE 54276,17"), HasSubstr("volume is 0"));
}

TEST(Beginners, RightProgramsThatLookAlikeGetNothing) {
    for (const char* text : {
             "10 E=1:X=2:PRINT 3E-9;1E5;X;2 OR X",
             "10 X1=2:X=1:FOR I=1 TO X STEP 2:PRINT X1:NEXT",
             "10 SAY=1:MOVE=2:PRINT SAY;MOVE",
             R"(10 GET K$:IF "U"+K$="UP" THEN 10)",
             R"(10 INPUT K$:IF K$="UP" THEN GET K$)",
             R"(10 GET K$:A$=A$+K$:IF A$="UP" OR K$="{up}" OR K$="" THEN 10)",
             R"(10 PRINT "A; GOTO 10 40Y X 2":REM 40Y X 2)",
             "10 POKE 54287,255:POKE 54290,129:PRINT PEEK(54299)",
             "10 READ A,B:POKE A,B:POKE 54276,17:POKE 53269,1:DATA 1,2",
             "10 POKE 54273,9:POKE 54277,9:POKE 54276,17\n20 FOR V=15 TO 0 STEP -1:POKE 54296,V:NEXT",
             "10 POKE 53269,1:POKE 53249,99:POKE 2040,13\n20 FOR I=0 TO 62:POKE 13*64+I,255:NEXT",
         }) {
        EXPECT_EQ(allSaidOf(text), "") << text;
    }
}

TEST(AddressHelp, NamesAddressesAndNoOtherNumbers) {
    const auto helpAt = [](const QString& line, const QString& word) {
        const int column = static_cast<int>(line.indexOf(word)) + 1;
        return addressHelpAt({"a.bas", "5 V=53248\n" + line}, 2, column).toStdString();
    };
    EXPECT_EQ(helpAt("10 POKE 53280,0", "280"), "Address 53280: Border color");
    EXPECT_EQ(helpAt("10 POKE V+21,1", "21"), "Address 53269: Sprites: on or off");
    EXPECT_EQ(helpAt("10 POKE 646,PEEK(197)", "197"), "Address 197: Key that is down: 64 for none");
    EXPECT_EQ(helpAt("10 POKE 1024+X,1", "1024"), "Address 1024: Screen, row 0, column 0");
    EXPECT_EQ(helpAt("10 S=54272", "54272"), "Address 54272: Voice 1: frequency");
    EXPECT_EQ(helpAt("10 POKE 53280,198", "198"), "");
    EXPECT_EQ(helpAt("10 FOR T=1 TO 2000", "2000"), "");
    EXPECT_EQ(helpAt("10 PRINT \"53280\"", "53280"), "");
    EXPECT_EQ(helpAt("10 POKE 99999,1", "99999"), "");
}

TEST(Beginners, NewNamesCannotSpellAWord) {
    for (const auto& [text, fixed] :
         {std::pair("10 COINS=1:COUNT=2", "10 COINS=1:C1=2"), std::pair("10 S1=1:SCORE=2", "10 S1=1:S2=2")}) {
        const std::vector<Diagnostic> found = findingsIn(text);
        ASSERT_TRUE(!found.empty() && found.front().fix);
        EXPECT_EQ(applied(text, *found.front().fix).toStdString(), fixed);
    }
}

TEST(Beginners, BracketsAndSwaps) {
    expectAdvice({{"Y=PEEK X", "between brackets", "Y=PEEK(X)"},
                  {"IF PEEK X=78 THEN END", "between brackets", "IF PEEK(X)=78 THEN END"}});
    EXPECT_THAT(allSaidOf("10 A=1:B=2\n20 A,B=B,A"), HasSubstr("one variable at a time"));
}

TEST(Beginners, SubroutinesThatLackTheirReturn) {
    const QString start = "10 GOSUB 100:GOSUB 200:END\n100 A=1\n";
    EXPECT_THAT(allSaidOf(start + "110 A=2\n200 RETURN"), HasSubstr("100 has no RETURN, so it runs on"));
    EXPECT_THAT(allSaidOf(start + "110 RETURN\n200 A=2"), HasSubstr("200 has no RETURN, so the program ends"));
    EXPECT_EQ(allSaidOf(start + "200 RETURN"), "");
}

TEST(Beginners, AJumpIsNotSentToItsOwnLine) {
    EXPECT_THAT(allSaidOf("10 PRINT\n90 GOTO 50"), HasSubstr("such as 10."));
}

} // namespace
} // namespace tenprint::listing
