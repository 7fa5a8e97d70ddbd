#include "core/files/file_io.h"
#include "core/files/user_error.h"
#include "core/gradebook/marks_file.h"
#include "tests/support/paths.h"
#include "tests/unit/gradebook/class_work.h"

namespace tenprint::gradebook {

class MarksFile : public ClassWork {
protected:
    /// Through the file's bytes, as after a restart.
    std::vector<Grade> reopen(const Files& contents) {
        marks = Marks::parse(marks.toBytes(), "a.marks");
        std::vector<Grade> grades = gradesOf(contents).grades;
        warning = marks.applyTo(grades, marks.classOf(grades));
        return grades;
    }

    void note(std::vector<Grade> grades, std::size_t student, Note written) {
        written.fingerprint = grades.at(student).fingerprint;
        grades[student].note = written;
        marks.record(grades, marks.classOf(grades));
    }

    Marks marks;
    QString warning;
};

TEST_F(MarksFile, VersionOneOpensWhole) {
    const QString path = tests::sourcePath("tests/data/classroom/version-1.marks");
    marks = Marks::read(path);
    EXPECT_EQ(marks.toBytes(), files::readBytes(path, 10'000));
    const std::vector<Grade> grades = reopen({{"Ben Ott_12_assignsubmission_file/a.bas", wrong}, {"Zoë.bas", right}});
    EXPECT_EQ(grades[0].points(), 0.5);
    EXPECT_EQ(grades[0].note.wholeComment(), "Use FOR.\n\nA good start.");
    EXPECT_TRUE(grades[0].setAside.empty());
    EXPECT_EQ(grades[1].note.comment, "Neat!");
}

TEST_F(MarksFile, VersionOneOpensWithWhatIsSetAside) {
    const QString path = tests::sourcePath("tests/data/classroom/version-1-set-aside.marks");
    marks = Marks::read(path);
    EXPECT_EQ(marks.toBytes(), files::readBytes(path, 10'000));
    const Grade zoe = reopen({{"Zoë.bas", right}}).at(0);
    EXPECT_EQ(zoe.note.comment, "Neat!");
    EXPECT_EQ(zoe.earlierNote(), (Note{0.5, "A good start."}));
}

TEST_F(MarksFile, ADamagedOrNewerOneIsRefused) {
    for (const char* text :
         {"", "{}", R"({"format": "tenprint-marks", "version": 2, "classes": {}})",
          R"({"format": "tenprint-marks", "version": 1, "classes": {"a": {"b": {"points": "x"}}}})"}) {
        EXPECT_THROW(Marks::parse(text, "a.marks"), UserError) << text;
    }
}

TEST_F(MarksFile, NotesOutlastLateWork) {
    note(reopen({{"ann.bas", wrong}, {"ben.bas", wrong}}), 0, {0.5, "Nearly."});
    note(reopen({{"ann.bas", wrong}, {"ben.bas", wrong}}), 1, {.sharedComment = "Use FOR."});
    const std::vector<Grade> grades =
        reopen({{"abe.bas", wrong}, {"ann.bas", wrong}, {"ann (1).bas", right}, {"ben.bas", wrong}});
    EXPECT_EQ(grades[0].note.wholeComment(), "Use FOR.");
    EXPECT_EQ(grades[1].earlierNote().points, 0.5);
    EXPECT_TRUE(grades[2].setAside.empty());
}

TEST_F(MarksFile, ANoteOnOtherWorkCountsOnlyOnceItIsKept) {
    const Files before{{"ann.bas", wrong}};
    const Files after{{"ann.bas", right}};
    note(reopen(before), 0, {0.5, "Nearly.", "Use FOR."});
    std::vector<Grade> grades = reopen(after);
    EXPECT_EQ(grades[0].points(), 1);
    EXPECT_EQ(grades[0].note.wholeComment(), "");
    EXPECT_THAT(setAsideWarning(grades), has("since you marked: ann."));
    EXPECT_THAT(setAsideWarning(grades, ShownIn::MarkingWindow), has("select the student"));

    note(grades, 0, {.comment = "Better."});
    EXPECT_EQ(reopen(before)[0].note.wholeComment(), "Use FOR.\n\nNearly.");
    grades = reopen(after);
    EXPECT_EQ(grades[0].note.wholeComment(), "Better.");
    grades[0].keepEarlierNote();
    marks.record(grades, marks.classOf(grades));
    grades = reopen(after);
    EXPECT_EQ(grades[0].points(), 0.5);
    EXPECT_EQ(grades[0].note.comment, "Use FOR.\n\nNearly.\n\nBetter.");
    EXPECT_EQ(setAsideWarning(grades), "");
}

TEST_F(MarksFile, AMarkForMissingWorkDoesNotCountForAPdf) {
    note(reopen({{"ann/", ""}, {"ben.bas", right}}), 0, {0, "Where is it?"});
    EXPECT_TRUE(reopen({{"ann/a.pdf", "%PDF"}, {"ben.bas", right}})[0].note.isEmpty());
}

TEST_F(MarksFile, NotesOutlastADownloadThatLacksTheirStudent) {
    const Files all{{"ann.bas", wrong}, {"ben.bas", right}, {"cy.bas", right}};
    note(reopen(all), 0, {.comment = "Nearly."});
    note(reopen({{"ben.bas", right}}), 0, {.comment = "Good."});
    EXPECT_THAT(warning, has("are kept: ann"));
    EXPECT_EQ(reopen(all)[0].note.comment, "Nearly.");
    EXPECT_EQ(reopen(all)[1].note.comment, "Good.");
}

TEST_F(MarksFile, NotesFollowAStudentWhoWasMissingOrGetsANamesake) {
    list = parseClassList("Ann Lee\nBen Ott", "a.txt");
    const std::pair<QString, QByteArray> ann{"Ann Lee_11_assignsubmission_file/a.bas", right};
    note(reopen({ann}), 1, {.comment = "Where is it?"});
    EXPECT_EQ(reopen({ann, {"Ben Ott_12_assignsubmission_file/a.bas", right}})[1].earlierNote().comment,
              "Where is it?");

    list = {};
    note(reopen({{"second.handin", handIn("Sam", right)}}), 0, {.comment = "Good."});
    const auto sams = reopen({{"first.handin", handIn("Sam", wrong)}, {"second.handin", handIn("Sam", right)}});
    EXPECT_EQ(sams[0].note.comment, "");
    EXPECT_EQ(sams[1].note.comment, "Good.");
}

TEST_F(MarksFile, AnotherClassesAnnGetsNoNote) {
    note(reopen({{"ann.bas", wrong}, {"ben.bas", right}, {"cy.bas", right}}), 0, {1, "Private."});
    EXPECT_TRUE(reopen({{"ann.bas", wrong}, {"di.bas", right}, {"ed.bas", right}})[0].note.isEmpty());
}

TEST_F(MarksFile, TwoWindowsChangesAreMerged) {
    const Files both{{"ann.bas", wrong}, {"ben.bas", right}};
    note(reopen(both), 0, {.comment = "Old."});
    const Marks before = marks;
    note(reopen(both), 0, {});
    const Marks mine = std::exchange(marks, before);
    note(reopen(both), 1, {.comment = "Theirs."});
    marks.merge(before, mine);
    EXPECT_EQ(reopen(both)[0].note.comment, "");
    EXPECT_EQ(reopen(both)[1].note.comment, "Theirs.");
}

} // namespace tenprint::gradebook
