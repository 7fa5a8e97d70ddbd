#include "core/files/file_io.h"
#include "core/files/user_error.h"
#include "core/workbook/lessons.h"
#include "core/workbook/workbook_file.h"
#include "tests/support/paths.h"
#include "tests/unit/workbook/samples.h"

#include <QSet>
#include <QStringEncoder>

#include <gtest/gtest.h>
#include <rapidcheck.h>

namespace tenprint::workbook {

namespace {

Workbook merged(Workbook one, const Workbook& other) {
    one.merge(other);
    return one;
}

QByteArray frozenSample() {
    return files::readBytes(tests::sourcePath("tests/data/workbook/version-1.workbook"), largestWorkbook);
}

/// Copies of one workbook, which are worked on and merged at random, under clocks that jump about.
struct Travels {
    struct Written {
        QString key;
        QString text;
    };

    void act() {
        const auto place = *rc::gen::inRange<std::size_t>(0, copies.size());
        const QString key = *rc::gen::arbitrary<bool>() ? "p" : "q";
        const Time now = *rc::gen::inRange(1, 20);
        const QString text = "10 REM " + QString::number(++serial);
        Workbook& book = copies[place];
        switch (*rc::gen::resize(100, rc::gen::inRange(0, 11))) {
        case 0: sittings[place] = text; break;
        case 1:
            book.pages[key].keep({now, serial % 2 == 0 ? Occasion::Passed : Occasion::NotYet, basic(text)});
            owed[text] = {key, text};
            break;
        case 2: book.pages[key].hintsUsed = std::max(book.pages[key].hintsUsed, serial % 4); break;
        case 3: book.pages[key].isTicked = true; break;
        case 4: book.rename(text, now); break;
        case 5: book.merge(parseWorkbook(writeWorkbook(copies[*rc::gen::inRange<std::size_t>(0, 3)])).book); break;
        case 6: ++book.pages[key].taskSwitches; break;
        case 7:
            book.pages[key].keep({now, Occasion::PassedHarder, basic(text)});
            book.pages[key].isHarderTicked = true;
            owed[text] = {key, text};
            break;
        default:
            book.pages[key].write(sittings[place], basic(text), now);
            // Only the student's own next edit, in the same window, may take a text's place.
            owed[sittings[place] + key] = {key, text};
        }
    }

    std::vector<Workbook> copies = std::vector<Workbook>(3, Workbook{.ids = {"id"}, .student = "Anna"});
    QStringList sittings{"a", "b", "c"};
    std::map<QString, Written> owed;
    int serial = 0;
};

} // namespace

TEST(Merging, LosesNothingInAnyOrder) {
    EXPECT_TRUE(rc::check([] {
        Travels travels;
        WorkbookWriter writer;
        for (int left = *rc::gen::inRange(0, 80); left > 0; --left) {
            travels.act();
            RC_ASSERT(writer.write(travels.copies[0]) == writeWorkbook(travels.copies[0]));
        }
        const std::vector<Workbook>& copies = travels.copies;
        const Workbook all = merged(merged(copies[0], copies[1]), copies[2]);
        RC_ASSERT(all == merged(copies[2], merged(copies[1], copies[0])));
        RC_ASSERT(all == merged(merged(copies[1], copies[2]), copies[0]));
        RC_ASSERT(parseWorkbook(writeWorkbook(all)).book == all);
        for (const auto& [name, written] : travels.owed) {
            RC_ASSERT(textsOf(all.page(written.key)->history()).contains(written.text));
        }
        for (const Workbook& copy : copies) {
            RC_ASSERT(merged(all, copy) == all);
            for (const auto& [key, page] : copy.pages) {
                RC_ASSERT(all.page(key)->hintsUsed >= page.hintsUsed);
                RC_ASSERT(all.page(key)->isTicked || !page.isTicked);
                RC_ASSERT(all.page(key)->isHarderTicked || !page.isHarderTicked);
                RC_ASSERT(!all.page(key)->drafts().empty() || page.drafts().empty());
            }
        }
    }));
}

TEST(Merging, TakesTheWorkThatWentOnWhateverTheClocksSay) {
    Workbook school = Workbook::begin("anna");
    school.pages["p"].write("school", basic("first"), 5000);
    Workbook home = school;
    home.pages["p"].write("home", basic("second"), 1);
    EXPECT_EQ(draftsOf(merged(school, home)), QStringList{"second"});

    school.pages["p"].write("school", basic("other"), 6000);
    school.merge(home);
    EXPECT_EQ(draftsOf(school), (QStringList{"other", "second"}));
    school.pages["p"].write("school", basic("both"), 7000);
    EXPECT_EQ(draftsOf(merged(home, school)), QStringList{"both"});
    EXPECT_EQ(textsOf(school.pages["p"].history()), (QStringList{"both", "other", "first", "second"}));
}

TEST(Merging, KeepsBothTextsOfAFileThatWasEditedByHand) {
    Workbook book = Workbook::begin("anna");
    book.pages["p"].write("s", basic("mine"), 1);
    book.merge(parseWorkbook(writeWorkbook(book).replace("mine", "mime")).book);
    EXPECT_EQ(book.pages["p"].history().size(), 2);
}

TEST(Page, KeepsWhatOneSlipDeletes) {
    Page page;
    const QString much(100, 'x');
    page.write("s", basic(much + 'y'), 1);
    page.write("s", basic(much), 2);
    page.write("s", basic("z"), 3);
    EXPECT_EQ(textsOf(page.history()), (QStringList{"z", much}));
}

TEST(Page, DropsOnlyItsOldestVersionsAndNeverTheLastPass) {
    Page page;
    page.keep({1, Occasion::Passed, basic("passed")});
    page.keep({2, Occasion::Parallel, basic("parallel")});
    for (int time = 3; time < 210; ++time) {
        page.keep({time, Occasion::NotYet, basic(QString::number(time))});
    }
    EXPECT_EQ(textsOf(page.history()).mid(Page::mostVersions - 1), (QStringList{"10", "parallel", "passed"}));
    page.write("s", basic("now"), 500);
    EXPECT_EQ(page.answers(), (std::vector{basic("now"), basic("passed")}));
}

TEST(WorkbookFile, Version1OpensWhole) {
    const WorkbookFile file = parseWorkbook(frozenSample());
    EXPECT_FALSE(file.isDamaged);
    EXPECT_EQ(file.book.student, "Zoë Müller");
    EXPECT_EQ(file.book.ids, (std::set<QString>{"1x2k9", "7qq0a"}));
    const Page& page = *file.book.page("basic-one-line-maze");
    EXPECT_TRUE(page.isTicked);
    EXPECT_EQ(page.hintsUsed, 2);
    EXPECT_EQ(textsOf(page.drafts()), (QStringList{"10 PRINT \"╲\"\n", "10 PRINT \"╱\"\n"}));
    std::vector<Occasion> occasions;
    std::ranges::transform(page.history(), std::back_inserter(occasions), &Version::occasion);
    using enum Occasion;
    EXPECT_EQ(occasions, (std::vector{Parallel, Parallel, Passed, NotYet, Parallel, Replaced, Left}));
    const Page& task = *file.book.page("task-0123456789abcdef");
    EXPECT_EQ(lessonOfTask(task.task).original.task.trimmed(), "Walk out.");
    EXPECT_EQ(task.drafts().at(0).program.files.at(1).name, "step.maze");
}

TEST(WorkbookFile, Version2OpensWholeAndIsWrittenOnlyForAHarderTask) {
    const WorkbookFile file = readWorkbook(tests::sourcePath("tests/data/workbook/version-2.workbook"));
    EXPECT_FALSE(file.isDamaged);
    const Page& page = *file.book.page("basic-one-line-maze");
    EXPECT_TRUE(page.isTicked && page.isHarderTicked && page.isOnHarderTask());
    EXPECT_EQ(page.history().front().occasion, Occasion::PassedHarder);
    EXPECT_TRUE(writeWorkbook(file.book).contains("\"version\":2"));
    EXPECT_TRUE(writeWorkbook(parseWorkbook(frozenSample()).book).contains("\"version\":1"));
}

TEST(WorkbookFile, ReadsTheSameAsAnEditorSavesIt) {
    const QByteArray clean = frozenSample();
    const QByteArray wide = QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString(clean));
    for (const QByteArray& bytes : {QByteArray(clean).replace("\n", "\r\n"), QByteArray(clean).replace('\n', '\r'),
                                    QByteArray("\xEF\xBB\xBF" + clean + "\n \n"), clean.trimmed(), wide}) {
        EXPECT_FALSE(parseWorkbook(bytes).isDamaged);
        EXPECT_TRUE(parseWorkbook(bytes).book == parseWorkbook(clean).book);
    }
}

TEST(WorkbookFile, DamageIsSeenAndCostsOnlyItsLine) {
    const QList<QByteArray> lines = frozenSample().trimmed().split('\n');
    const Workbook whole = parseWorkbook(frozenSample()).book;
    for (qsizetype index = 0; index < lines.size(); ++index) {
        QList<QByteArray> hurt = lines;
        hurt[index].chop(9);
        const WorkbookFile file = parseWorkbook(hurt.join('\n'));
        EXPECT_TRUE(file.isDamaged) << index;
        EXPECT_TRUE(merged(file.book, parseWorkbook(lines[index]).book) == whole) << index;
        EXPECT_EQ(file.book.student, whole.student);
        EXPECT_TRUE(parseWorkbook(lines.first(index).join('\n')).isDamaged) << index;
    }
}

TEST(WorkbookFile, RefusesALaterVersionAndOtherFiles) {
    const WorkbookFile later = parseWorkbook(frozenSample().replace("\"version\":1", "\"version\":3"));
    EXPECT_TRUE(later.isNewer);
    EXPECT_THROW(requireUsable(later, "a"), UserError);
    EXPECT_THROW(requireUsable(parseWorkbook("10 PRINT"), "a"), UserError);
}

} // namespace tenprint::workbook
