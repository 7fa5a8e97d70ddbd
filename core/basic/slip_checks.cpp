#include "core/basic/rewrites.h"

// Signs that are missing, or that stand for others as they do in arithmetic and in English.

namespace tenprint::listing {
namespace {

namespace token = basic::token;

// clang-format off
constexpr auto needsColon = QT_TRANSLATE_NOOP("tenprint::listing::Text",
    "A new statement starts here. Put a colon (:) between two statements.");
constexpr auto notAnd = QT_TRANSLATE_NOOP("tenprint::listing::Text",
    "AND joins two tests, and not two statements. Put a colon (:) between those.");
constexpr auto timesIsStar = QT_TRANSLATE_NOOP("tenprint::listing::Text",
    "The C64 multiplies with a *, and not with an x.");
constexpr auto needsStar = QT_TRANSLATE_NOOP("tenprint::listing::Text",
    "To multiply, the C64 needs a * here.");
constexpr auto sideBySide = QT_TRANSLATE_NOOP("tenprint::listing::Text",
    "PRINT shows these two numbers side by side. To multiply them, it needs a *.");
constexpr auto pokeForm = QT_TRANSLATE_NOOP("tenprint::listing::Text",
    "POKE takes an address, a comma and a value, with no brackets around them.");
constexpr auto needsQuotes = QT_TRANSLATE_NOOP("tenprint::listing::Text",
    "Text goes between quotes. Without them, the C64 takes it for the name of a variable.");
constexpr auto inputForm = QT_TRANSLATE_NOOP("tenprint::listing::Text",
    "INPUT takes its question in quotes, then a semicolon, and then a variable for the answer.");
constexpr auto forForm = QT_TRANSLATE_NOOP("tenprint::listing::Text",
    "FOR needs a variable, an =, the first number, TO and the last number.");
constexpr auto needsThen = QT_TRANSLATE_NOOP("tenprint::listing::Text",
    "THEN is missing here, as in IF A=1 THEN PRINT A.");
constexpr auto bothSides = QT_TRANSLATE_NOOP("tenprint::listing::Text",
    "Each side of AND and OR needs a whole test of its own.");
constexpr auto oneLineIf = QT_TRANSLATE_NOOP("tenprint::listing::Text",
    "An IF reaches only to the end of its line. Put THEN and what it is to do in the same line.");
constexpr auto nameFirst = QT_TRANSLATE_NOOP("tenprint::listing::Text",
    "To set a variable, write its name alone before the =.");
constexpr auto joinsInPrint = QT_TRANSLATE_NOOP("tenprint::listing::Text",
    "A + joins only text to text. In PRINT, a semicolon goes between text and a number.");
constexpr auto needsDollar = QT_TRANSLATE_NOOP("tenprint::listing::Text",
    "A variable that holds text needs a $ at the end of its name.");
constexpr auto noLineWord = QT_TRANSLATE_NOOP("tenprint::listing::Text",
    "A jump needs just the number of the line.");

constexpr auto slipsOfSigns = std::to_array<Rewrite>({
    // Statements
    {R"(\G<name>\s*,\s*<name>\s*=[^:,]+,[^:]+<end>)", nullptr,
     QT_TRANSLATE_NOOP("tenprint::listing::Text",
         "The C64 sets one variable at a time. To swap two, keep one of them in a third variable first.")},
    {R"(\bAND\s+(?=<command>(?![A-Z])))", ": ", notAnd},
    {R"(\G<name>\s*=[^=<>():]*\s\KAND\s+(?=<name>\s*=[^=<>]*<end>))", ": ", notAnd, token::And},
    {R"((?<!PRINT\s)(?<![A-Z])<command>(?![A-Z]))", R"(: \0)", needsColon},
    {R"((?<=[;,"])<command>)", R"(:\0)", needsColon},
    {R"([;,](?=\s*(?:<command>|<name>\s*=)))", ":", needsColon},
    {R"~([\d)"]\s+\K<name>(?=\s*=))~", R"(: \0)", needsColon},
    {R"([;.]<end>)", "",
     QT_TRANSLATE_NOOP("tenprint::listing::Text",
         "Only PRINT can end with a semicolon. Other statements need no sign at their end.")},
    {R"(\GGOSUB\s*\d+\s*\K[;,](?=\s*<command>))", ":", needsColon, token::Gosub},
    {R"(\G(?!IF)[^:]*?\K(?:AND\s+)?THEN(?=\s*<command>))", ":", needsColon},
    // POKE
    {R"(\GPOKE\s*\K\(([^:]*,[^:]*)\)<end>)", R"( \1)", pokeForm},
    {R"(\GPOKE\s*\K(\d\d?|[A-Z]\w*)\s*,\s*(\d\d?|[A-Z]\w*)(?=\s*,))", R"(1024+\1+40*\2)",
     QT_TRANSLATE_NOOP("tenprint::listing::Text",
         "POKE takes one address, and not a column and a row.")},
    {R"(\GPOKE[^,:]*[\w)]\K(?:\s*[;=.]\s*|\s+)(?=[\w(][^,:]*<end>))", ",", pokeForm},
    {R"(\GPOKE[^:]*,\s*\K"_*")", nullptr,
     QT_TRANSLATE_NOOP("tenprint::listing::Text",
         "POKE needs a number from 0 to 255 here. On the screen, 1 to 26 are the letters, and 81 is a ball.")},
    // Arithmetic
    {R"([\d)]\s*\KX(?=[\d(A-Z]))", "*", timesIsStar, token::Print, Rewrite::NeverSet},
    {R"([\d)]\s*\KX(?=\s+[\d(A-Z]|\s*\())", "*", timesIsStar},
    {R"([\w)]\s+\KX(?=\s+[\d(A-Z]))", "*", timesIsStar, Rewrite::everywhere},
    {R"([\d)]\K(?!E[-+\d])(?:<name>|\()|\)\K<number>|[\d)]\s+\K\()", R"(*\0)", needsStar},
    {R"([\d)]\s+\K<name>)", R"(*\0)", needsStar, 0, Rewrite::Set},
    {R"([-+*/(;,\s]\d+\K(?!E[-+\d])[A-Z][A-Z\d]*+(?![$%(]))", R"(*\0)", sideBySide,
     token::Print, Rewrite::Set},
    {R"([-+*/;,\s]\d+\K\()", "*(", sideBySide, token::Print},
    {R"((?<![\d.])\d\d?\K,(?=\d{3}(?!\d)))", "",
     QT_TRANSLATE_NOOP("tenprint::listing::Text",
         "The C64 writes large numbers without a comma.")},
    {R"(\d\K,(?=\d))", ".",
     QT_TRANSLATE_NOOP("tenprint::listing::Text",
         "The C64 writes a point in a number, and not a comma.")},
    {R"(\G(?<=[\w)]:)\(?\d[^:=]*<end>)", nullptr,
     QT_TRANSLATE_NOOP("tenprint::listing::Text",
         "A colon starts a new statement. To divide, write a /.")},
    {R"(\bRND(?:\s*\(\s*\)|(?!\s*\(|\w)))", "RND(1)",
     QT_TRANSLATE_NOOP("tenprint::listing::Text",
         "RND needs a number in brackets.")},
    {R"(\b(PEEK|RND|INT|ABS|SQR|LEN|ASC|VAL|CHR\$|STR\$)\s*(\w+\$?(?:[-+*/]\w+)*))", R"(\1(\2))",
     QT_TRANSLATE_NOOP("tenprint::listing::Text",
         "What comes after this word goes between brackets.")},
    {R"(\G(<number>|<name>\s*[-+*/][^=:]+?)\s*=\s*(<name>)<end>)", R"(\2=\1)", nameFirst},
    {R"(\G(<name>)\s*[-+*/]\s*<value><end>)", R"(\1=\0)",
     QT_TRANSLATE_NOOP("tenprint::listing::Text",
         "This works out a number, but does not keep it.")},
    {R"(\[([^][:]*)\])", R"((\1))",
     QT_TRANSLATE_NOOP("tenprint::listing::Text",
         "The C64 has only round brackets.")},
    // Text
    {R"(\GPRINT\s*\K=\s*)", "",
     QT_TRANSLATE_NOOP("tenprint::listing::Text",
         "PRINT needs no =.")},
    {R"(\GPRINT\s+\K(?!\S*\s*<command>\s*\d)[A-Z]{2,}[,.!?']*(?:\s+[A-Z][A-Z,.!?']*)+<end>)", R"("\0")",
     needsQuotes, token::Print, Rewrite::NeverSet},
    {R"(\GPRINT\s+\K[A-Z]{2,}[!?]+<end>)", R"("\0")", needsQuotes},
    {R"('([^'\x22]*)')", R"("\1")",
     QT_TRANSLATE_NOOP("tenprint::listing::Text",
         "Text goes between double quotes, as in \"HELLO\".")},
    {R"(\$\s*(?:=|<>)\s*\K[A-Z\d]+(?:\s+[A-Z]+)*?(?=\s*(?::|$)|\s+(?:THEN|AND|OR)\b))", R"("\0")",
     needsQuotes, 0, Rewrite::NeverSet},
    {R"(\GPRINT[^:]*?"\s*\K\+(?!\s*(?:"|\w+\$)))", ";", joinsInPrint},
    {R"(\GPRINT[^:]*?[\w)]\s*\K\+(?=\s*"))", ";", joinsInPrint},
    {R"~(\GINPUT\s*"_*\K¦(_+)"<end>)~", R"(";\1)", inputForm},
    {R"(\GINPUT\s*"_*"\K\s*:(?=\s*<name><end>))", ";", inputForm},
    {R"(\GINPUT\s*\K("_*")\s*;?<end>)", R"(\1;\v)", inputForm},
    {R"(\GINPUT\s*\K(<name>)\s*[;,]?\s*("_*")<end>)", R"(\2;\1)", inputForm},
    {R"(\GINPUT\s*\K\(("_*")\))", R"(\1)", inputForm},
    {R"(\GINPUT\s*\K[A-Z][^";:]*(?=;))", R"("\0")", inputForm, 0, Rewrite::NeverSet},
    {R"(\GPRINT\s+\K<command><end>)", R"("\0")", needsQuotes},
    {R"((?:[=>]|\GPRINT)\s*\K(?:\{[^}]*\})+)", R"("\0")",
     QT_TRANSLATE_NOOP("tenprint::listing::Text", "The name of a key goes between quotes, braces and all.")},
    {R"(\G(?:LET\s*)?\K[A-Z][A-Z\d]*(?=\s*=\s*"))", R"(\0$)",
     needsDollar},
    {R"(\b[A-Z][A-Z\d]*(?=\s*(?:=|<>)\s*"))", R"(\0$)", needsDollar, 0, Rewrite::NeverSet},
    // Tests
    {R"(\b(<name>)\s*[<=>]+\s*<value>\s*(?:AND|OR)\s*\K[<=>]+)", R"(\1\0)", bothSides},
    {R"~(\GIF[^:]*?[\w)"$]\K\s*[:,;]\s*(?=[A-Z?]))~", " THEN ", needsThen},
    {R"(\s\K(?:THAN|THN|TEHN|THEM|THE|DO)(?=\s))", "THEN", needsThen},
    {R"(\GIF(?:(?!THEN)[^:=]|(?<!=)=(?!=))*\K:$)", nullptr, oneLineIf},
    {R"(\GIF[^:]*\KTHEN\s*:?$)", nullptr, oneLineIf, token::If},
    {R"(\b(<name>)\s*=\s*(?:<number>|"_*")\s*OR\s*\K(?:<number>|"_*")(?=\s*(?:THEN|OR|GOTO)))", R"(\1=\0)",
     bothSides, token::If},
    {R"(\b(<name>)\s*<>\s*"_*"\s*AND\s*\K"_*")", R"(\1<>\0)", bothSides},
    {R"(\GIF\s+(?:<number>|<name>)\s*[<>]=?\s*\K([A-Z]\w?)(?=\s*[<>]))", R"(\1 AND \1)",
     QT_TRANSLATE_NOOP("tenprint::listing::Text", "The C64 compares two values at a time. Join two tests with AND."),
     token::If},
    // Loops and jumps
    {R"(\GFOR\s*\K<value>(?=\s*TO\b))", R"(\v=\0)", forForm, 0, Rewrite::NeverSet},
    {R"(\GFOR\s*<name>\K\s+(?:FROM\s+)?(?=\w+\s+TO\b))", "=", forForm},
    {R"(\GFOR\s*<name>\s*=\s*<value>\K\s*(?:-|,|\.\.+|UNTIL)\s*)", " TO ", forForm},
    {R"(\GFOR\s*<name>\s*=\s*(?:[1-9]\d+\s*TO\s*\K\d|[2-9]\s*TO\s*\K[01])<end>)", R"(\0 STEP -1)",
     QT_TRANSLATE_NOOP("tenprint::listing::Text",
         "FOR counts upwards, so this loop runs only once. STEP -1 makes it count down."),
     token::For},
    {R"(\G(?:GO\s*TO|GOSUB)\s*\K(?:LINE\s*|=\s*)(?=\d))", "", noLineWord, token::Goto},
    {R"(\G(?:GO\s*TO|GOSUB)\s*\K\((\d+)\))", R"( \1)", noLineWord, token::Goto},
});
// clang-format on

} // namespace

void checkSlips(Findings& findings) {
    static const RewriteTable table(slipsOfSigns);
    table.check(findings);
}

} // namespace tenprint::listing
