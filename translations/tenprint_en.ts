<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_US" sourcelanguage="en_US">
<context>
    <name>Audit</name>
    <message numerus="yes">
        <source>But the cases are too weak: %n program(s) without the idea would get full marks too.</source>
        <translation>
            <numerusform>But the cases are too weak: %n program without the idea would get full marks too.</numerusform>
            <numerusform>But the cases are too weak: %n programs without the idea would get full marks too.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So would %n version(s) of it with a slip that another case can catch.</source>
        <translation>
            <numerusform>So does %n version of it with a slip that another case can catch.</numerusform>
            <numerusform>So do %n versions of it with a slip that another case can catch.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>All %n wrong program(s) that were tried lost marks.</source>
        <translation>
            <numerusform>%n wrong program was tried, and lost marks.</numerusform>
            <numerusform>All %n wrong programs that were tried lost marks.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Of the %n wrong program(s) that were tried, only changes that may be harmless got full marks.</source>
        <translation>
            <numerusform>%n wrong program was tried, and only a change that may be harmless got full marks.</numerusform>
            <numerusform>Of the %n wrong programs that were tried, only changes that may be harmless got full marks.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>So would %n version(s) of it with a slip that changes what is printed.</source>
        <translation>
            <numerusform>So would %n version of it with a slip that changes what is printed.</numerusform>
            <numerusform>So would %n versions of it with a slip that changes what is printed.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Checks</name>
    <message numerus="yes">
        <source>%n cell(s) %1 show %2.</source>
        <translation>
            <numerusform>%n cell %1 shows %2.</numerusform>
            <numerusform>%n cells %1 show %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) %1 have the color %2 in color RAM.</source>
        <translation>
            <numerusform>%n cell %1 has the color %2 in color RAM.</numerusform>
            <numerusform>%n cells %1 have the color %2 in color RAM.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The walker made %n move(s).</source>
        <translation>
            <numerusform>The walker made %n move.</numerusform>
            <numerusform>The walker made %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n path(s) cross the maze.</source>
        <translation>
            <numerusform>%n path crosses the maze.</numerusform>
            <numerusform>%n paths cross the maze.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your program is too slow. The task gives it %n second(s) to fill every cell %1.</source>
        <translation>
            <numerusform>Your program is too slow. The task gives it %n second to fill every cell %1.</numerusform>
            <numerusform>Your program is too slow. The task gives it %n seconds to fill every cell %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Defeat</name>
    <message numerus="yes">
        <source>It also solved %Ln random one(s) up to %1.</source>
        <translation>
            <numerusform>It also solved %Ln random one up to %1.</numerusform>
            <numerusform>It also solved %Ln random ones up to %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Disk</name>
    <message numerus="yes">
        <source>%1 is not a .d64 disk image, or a part of it is missing. It has %Ln byte(s), and most images have 174,848.</source>
        <translation>
            <numerusform>%1 is not a .d64 disk image, or a part of it is missing. It has %Ln byte, and most images have 174,848.</numerusform>
            <numerusform>%1 is not a .d64 disk image, or a part of it is missing. It has %Ln bytes, and most images have 174,848.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DiskSource</name>
    <message numerus="yes">
        <source>A disk holds no more than %n file(s).</source>
        <translation>
            <numerusform>A disk holds no more than %n file.</numerusform>
            <numerusform>A disk holds no more than %n files.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Feedback</name>
    <message numerus="yes">
        <source>The same happened in %n more maze(s).</source>
        <translation>
            <numerusform>The same happened in %n more maze.</numerusform>
            <numerusform>The same happened in %n more mazes.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>HandIn</name>
    <message numerus="yes">
        <source>You have not answered %n question(s) with points.</source>
        <translation>
            <numerusform>You have not answered %n question with points.</numerusform>
            <numerusform>You have not answered %n questions with points.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Marker</name>
    <message numerus="yes">
        <source>The program was still running after %n second(s). For this task it has to end.</source>
        <translation>
            <numerusform>The program was still running after %n second. For this task it has to end.</numerusform>
            <numerusform>The program was still running after %n seconds. For this task it has to end.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The program was still changing things after %n second(s). For this task it has to come to rest.</source>
        <translation>
            <numerusform>The program was still changing things after %n second. For this task it has to come to rest.</numerusform>
            <numerusform>The program was still changing things after %n seconds. For this task it has to come to rest.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Why</name>
    <message numerus="yes">
        <source>Line %1 has run %n time(s).</source>
        <translation>
            <numerusform>Line %1 has run %n time.</numerusform>
            <numerusform>Line %1 has run %n times.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Work</name>
    <message numerus="yes">
        <source>…and %n more.</source>
        <translation>
            <numerusform>…and %n more.</numerusform>
            <numerusform>…and %n more.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tenprint::ide::FindBar</name>
    <message numerus="yes">
        <source>%n found</source>
        <translation>
            <numerusform>%n found</numerusform>
            <numerusform>%n found</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tenprint::ide::ProblemList</name>
    <message numerus="yes">
        <source>…and %n more.</source>
        <translation>
            <numerusform>…and %n more.</numerusform>
            <numerusform>…and %n more.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tenprint::ide::QuestionCard</name>
    <message numerus="yes">
        <source>%n point(s), one try</source>
        <translation>
            <numerusform>%n point, one try</numerusform>
            <numerusform>%n points, one try</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tenprint::ide::SpeedControl</name>
    <message numerus="yes">
        <source>Speed: %n statements a second</source>
        <translation>
            <numerusform>Speed: %n statement a second</numerusform>
            <numerusform>Speed: %n statements a second</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tenprint::listing::Text</name>
    <message numerus="yes">
        <source>This line takes %n bytes, and a C64 allows 255. Split it into shorter lines.</source>
        <translation>
            <numerusform>This line takes %n byte, and a C64 allows 255. Split it into shorter lines.</numerusform>
            <numerusform>This line takes %n bytes, and a C64 allows 255. Split it into shorter lines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>This line has %n characters. It runs, but on a real C64 you can type only 80 in a line.</source>
        <translation>
            <numerusform>This line has %n character. It runs, but on a real C64 you can type only 80 in a line.</numerusform>
            <numerusform>This line has %n characters. It runs, but on a real C64 you can type only 80 in a line.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>There are %n errors in all.</source>
        <translation>
            <numerusform>There is %n error in all.</numerusform>
            <numerusform>There are %n errors in all.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tenprint::maze::Words</name>
    <message numerus="yes">
        <source>This task allows %n move(s), and by then the walker had not reached an exit.</source>
        <translation>
            <numerusform>This task allows %n move, and by then the walker had not reached an exit.</numerusform>
            <numerusform>This task allows %n moves, and by then the walker had not reached an exit.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The program stopped after %n move(s).</source>
        <translation>
            <numerusform>The program stopped after %n move.</numerusform>
            <numerusform>The program stopped after %n moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A CALL needs one variable for each value that the module returns. It gave %n value(s), but the number of variables here is %1.</source>
        <translation>
            <numerusform>A CALL needs one variable for each value that the module returns. It gave %n value, but the number of variables here is %1.</numerusform>
            <numerusform>A CALL needs one variable for each value that the module returns. It gave %n values, but the number of variables here is %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It went on to bump more often than this task allows, which is %n time(s).</source>
        <translation>
            <numerusform>It went on to bump more than the %n time that this task allows.</numerusform>
            <numerusform>It went on to bump more than the %n times that this task allows.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>tenprint::why::Narrator</name>
    <message numerus="yes">
        <source>%1 chose another way %n time(s).</source>
        <translation>
            <numerusform>%1 chose another way %n time.</numerusform>
            <numerusform>%1 chose another way %n times.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 kept the loop going %n time(s).</source>
        <translation>
            <numerusform>%1 kept the loop going %n time.</numerusform>
            <numerusform>%1 kept the loop going %n times.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The test %1 was true all %n time(s).</source>
        <translation>
            <numerusform>The test %1 was true all %n time.</numerusform>
            <numerusform>The test %1 was true all %n times.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The test %1 was true the last %n time(s).</source>
        <translation>
            <numerusform>The test %1 was true the last %n time.</numerusform>
            <numerusform>The test %1 was true the last %n times.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The test %1 was false all %n time(s).</source>
        <translation>
            <numerusform>The test %1 was false all %n time.</numerusform>
            <numerusform>The test %1 was false all %n times.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The test %1 was false the last %n time(s).</source>
        <translation>
            <numerusform>The test %1 was false the last %n time.</numerusform>
            <numerusform>The test %1 was false the last %n times.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It added to %1 %n time(s).</source>
        <translation>
            <numerusform>It added to %1 %n time.</numerusform>
            <numerusform>It added to %1 %n times.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It ran %n time(s), but %1 is still what it was before the first.</source>
        <translation>
            <numerusform>It ran %n time, but %1 is still what it was before the first.</numerusform>
            <numerusform>It ran %n times, but %1 is still what it was before the first.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It ran %n time(s), and the last time it left %1 as it was.</source>
        <translation>
            <numerusform>It ran %n time, and the last time it left %1 as it was.</numerusform>
            <numerusform>It ran %n times, and the last time it left %1 as it was.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It set %1 %n time(s).</source>
        <translation>
            <numerusform>It set %1 %n time.</numerusform>
            <numerusform>It set %1 %n times.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It made %1 smaller %n time(s).</source>
        <translation>
            <numerusform>It made %1 smaller %n time.</numerusform>
            <numerusform>It made %1 smaller %n times.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It ran %n time(s).</source>
        <translation>
            <numerusform>It ran %n time.</numerusform>
            <numerusform>It ran %n times.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It ran %1 times, and %n of those count here.</source>
        <translation>
            <numerusform>It ran %1 times, and %n of those counts here.</numerusform>
            <numerusform>It ran %1 times, and %n of those count here.</numerusform>
        </translation>
    </message>
</context>
</TS>
