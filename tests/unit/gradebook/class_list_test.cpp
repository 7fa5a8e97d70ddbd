#include "core/files/user_error.h"
#include "core/gradebook/grade_table.h"
#include "core/gradebook/platform_import.h"
#include "tests/unit/gradebook/class_work.h"

namespace tenprint::gradebook {

namespace {

const QByteArray worksheet =
    "Identifier,\"Full name\",\"Email address\",Status,Grade,\"Maximum grade\",\"Grade can be changed\","
    "\"Last modified (submission)\",\"Last modified (grade)\",\"Feedback comments\"\n"
    "\"Participant 11\",\"Sam Lee\",s1@example.org,Submitted,,20.00,Yes,-,-,\n"
    "\"Participant 12\",\"Sam Lee\",s2@example.org,Submitted,,20.00,Yes,-,-,\n"
    "\"Participant 13\",\"Cy Roy\",cy@example.org,Submitted,,20.00,Yes,-,-,\n"
    "\"Participant 14\",\"Di Fox\",di@example.org,\"No submission\",,20.00,Yes,-,-,Old\n";

const QByteArray canvasGradebook = "Student,ID,SIS User ID,SIS Login ID,Section,Loops (76),Count (77),Current Score\n"
                                   ",,,,,,Manual Posting,\n"
                                   "    Points Possible,,,,,5.00,10.00,(read only)\n"
                                   "\"Lee, Ann\",4711,s1,alee,7b,4.00,,80\n"
                                   "\"Ott, Ben\",4712,s2,bott,7b,5.00,3.00,100\n"
                                   "\"Student, Test\",4799,,abc,7b,,,\n";

std::string namesIn(const QByteArray& text) {
    QStringList names;
    for (const ListedStudent& student : parseClassList(text, "a.csv").students) {
        names << student.name;
    }
    return names.join('|').toStdString();
}

} // namespace

using ClassLists = ClassWork;

TEST_F(ClassLists, AreReadAsPeopleAndSpreadsheetsWriteThem) {
    for (const char* text :
         {"Ann Lee\nBen Ott",
          "\xEF\xBB\xBF"
          "Ann Lee\r\n\r\n  Ben  Ott \r\n",
          "1. Ann Lee\n2) Ben Ott\n", "Name\nAnn Lee\nBen Ott\n", "1;Ann Lee;a@example.org\n2;Ben Ott;b@example.org\n",
          "Class 7b,,\n,,\nNo,Student,Age\n1,Ann Lee,12\n2,\"Ben Ott\",13\n", "sep=;\nName;Vorname\nLee;Ann\nOtt;Ben\n",
          "Students\nFirst name\tSurname\nAnn\tLee\nBen\tOtt\n",
          "Last Name,First Name,Email Address,Count\nDate,,,2 "
          "Jan\nPoints,,,5\nLee,Ann,a@example.org,\nOtt,Ben,b@example.org,\n"}) {
        EXPECT_EQ(namesIn(text), "Ann Lee|Ben Ott") << text;
    }
    EXPECT_EQ(namesIn("Lee, Ann\nOtt, Ben"), "Lee, Ann|Ott, Ben");
    EXPECT_EQ(namesIn("Name\nLee, Ann\n\"Ott, \"\"Ben\"\"\""), "Lee, Ann|Ott, \"Ben\"");
    EXPECT_EQ(namesIn(canvasGradebook), "Lee, Ann|Ott, Ben");
}

TEST_F(ClassLists, ThatCannotBeReadAreRefusedWithTheCause) {
    for (const auto& [text, cause] : {std::pair<QByteArray, QString>("J\xFCrg", "UTF-8"),
                                      {"Name\n", "no names"},
                                      {"Who,Email\nAnn,a@example.org", "no names"},
                                      {"\"Ann\nBen", "never closed"},
                                      {QByteArray("A\n").repeated(2001), "too large"}}) {
        EXPECT_THAT([bytes = text] { parseClassList(bytes, "a.csv"); },
                    testing::ThrowsMessage<UserError>(testing::HasSubstr(cause.toStdString())));
    }
}

TEST_F(ClassLists, GiveARowToThoseWhoHandedInNothing) {
    list = parseClassList(
        "Name,Email\nAnn Lee,\n\"Müller, Ben\",\nCy Roy,cr7@example.org\nDi Fox,\nEd Kay,\nEd Orr,\nFlo Day,\n",
        "a.csv");
    const Files contents{{"lee_ann.bas", wrong},   {"x.handin", handIn("Ann Lee", right)},
                         {"benmuller.bas", right}, {"cr7.bas", right},
                         {"Di.bas", right},        {"Ed.bas", right}};
    EXPECT_EQ(rowsOf(contents), (Rows{"Ann Lee 1", "Cy Roy 1", "Di Fox 1", "Ed 1", "Ed Kay -", "Ed Orr -", "Flo Day -",
                                      "Müller, Ben 1"}));
    const Gradebook book = gradesOf(contents);
    EXPECT_THAT(remarkText(book.grades[2]), has("Handed in as “Di”."));
    EXPECT_THAT(book.warnings.join(' '), has("Not found in the class list: Ed"));
}

TEST_F(ClassLists, FromMoodleComeBackFilledIn) {
    list = parseClassList(worksheet, "a.csv");
    Gradebook book = gradesOf({{"Sam Lee_12_assignsubmission_file/a.bas", right},
                               {"Sam Lee_11_assignsubmission_file/a.bas", wrong},
                               {"Cy Roy_13_assignsubmission_file/a.pdf", "%PDF"}});
    book.grades.at(2).note = {0.25, "- a<b\nc"};
    const PlatformImport table = importFor(book);
    EXPECT_THAT(table.csv, has("Participant 11,Sam Lee,s1@example.org,Submitted,5,20.00,Yes,"));
    EXPECT_THAT(table.csv, has("<p>- a&lt;b<br>c</p>"));
    EXPECT_THAT(table.csv, has("Participant 12,Sam Lee,s2@example.org,Submitted,20,20.00"));
    EXPECT_THAT(table.csv, has("cy@example.org,Submitted,,20.00"));
    EXPECT_THAT(table.csv, has(",Old\r\n"));
    EXPECT_THAT(table.warning, has("no mark for: Cy Roy"));
}

TEST_F(ClassLists, StayThePlatformsAfterASpreadsheet) {
    list = parseClassList(worksheet + "Total,,,,0,80.00,,,,\n,Average,,,0,,,,,\n", "a.csv");
    EXPECT_EQ(list.students.size(), 4);
    const PlatformImport table = importFor(gradesOf({{"Cy Roy_13_assignsubmission_file/a.bas", right}}));
    EXPECT_THAT(table.csv, has("cy@example.org,Submitted,20,20.00"));
    EXPECT_FALSE(table.csv.contains("Total"));
    for (const char* id : {"4711.0", "\"4,711.00\"", "4.711"}) {
        list = parseClassList(QByteArray(canvasGradebook).replace("4711", id) + "Total,,,,,9,3,\n", "a.csv");
        EXPECT_EQ(list.students.size(), 2);
        EXPECT_EQ(list.students.front().id, "canvas:4711") << id;
    }
}

TEST_F(ClassLists, FromAGermanMoodleKeepItsDecimalComma) {
    list = parseClassList(
        "ID,Vollständiger Name,ID-Nummer,E-Mail-Adresse,Status,Bewertung,Bestwertung,Bewertung kann geändert "
        "werden,Zuletzt geändert (Abgabe),Zuletzt geändert (Bewertung),Feedback als Kommentar\n"
        "Teilnehmer/in11,Ann Lee,55,a@example.org,Abgegeben,,\"2,50\",Ja,-,-,\n",
        "a.csv");
    EXPECT_THAT(importFor(gradesOf({{"Ann Lee_11_assignsubmission_file/a.bas", right}})).csv,
                has("Abgegeben,\"2,5\",\"2,50\",Ja,-,-,"));
}

TEST_F(ClassLists, FromCanvasComeBackWithOnlyThisAssignment) {
    list = parseClassList(canvasGradebook, "a.csv");
    const Files contents{{"leeann_4711_9001_a.bas", right}};
    EXPECT_EQ(rowsOf(contents), (Rows{"Lee, Ann 1", "Ott, Ben -"}));
    EXPECT_EQ(importFor(gradesOf(contents)).csv.mid(3).toStdString(),
              "Student,ID,SIS User ID,SIS Login ID,Section,Count (77)\r\n"
              "Points Possible,,,,,10\r\n\"Lee, Ann\",4711,s1,alee,7b,10\r\n");
    assignment.title = "New";
    EXPECT_THAT(importFor(gradesOf(contents)).csv, has("Section,New\r\nPoints Possible,,,,,1\r\n"));
}

TEST_F(ClassLists, OfAnotherAssignmentAreNoticed) {
    list = parseClassList(worksheet, "a.csv");
    EXPECT_TRUE(gradesOf({{"Cy Roy_13_assignsubmission_file/a.bas", right}}).warnings.isEmpty());
    for (const char* path : {"Cy Roy_14_assignsubmission_file/a.bas", "Cy Roy_93_assignsubmission_file/a.bas"}) {
        EXPECT_THAT(gradesOf({{path, right}}).warnings.value(0), has("other numbers for: Cy Roy")) << path;
    }
}

TEST_F(ClassLists, NeverSendAMarkToAStudentWhoMayBeTheWrongOne) {
    list = parseClassList(worksheet, "a.csv");
    const PlatformImport table = importFor(gradesOf({{"Sam Lee.bas", right}}));
    EXPECT_FALSE(table.csv.contains("Submitted,20"));
    EXPECT_THAT(table.warning, has("Sam Lee"));
    list = parseClassList("Sam Lee", "a.txt");
    EXPECT_THROW(importFor(gradesOf({{"Sam Lee.bas", right}})), UserError);
}

} // namespace tenprint::gradebook
