#include "core/files/file_io.h"
#include "core/files/user_error.h"
#include "core/workbook/shelf.h"
#include "tests/unit/workbook/samples.h"

#include <QDir>
#include <QTemporaryDir>

#include <gtest/gtest.h>

namespace tenprint::workbook {

class Binders : public testing::Test {
protected:
    Binders() { QDir(scratch.path()).mkdir("stick"); }

    static void type(Binder& binder, const QString& text, const QString& key = "p") {
        binder.book().pages[key].write(newId(), basic(text), 1);
        binder.save();
    }

    Binder begun(const QString& text = "first") const {
        Binder binder(folders, Workbook::begin("anna"));
        type(binder, text);
        return binder;
    }

    /// As the next start of Tenprint does.
    Binder reopened() const {
        const std::vector<Shelved> shelf = readShelf(folders);
        EXPECT_EQ(shelf.size(), 1);
        Binder binder(folders, shelf.at(0).cover, shelf.at(0).paths);
        binder.save();
        return binder;
    }

    static QStringList draftsIn(const QString& path) { return draftsOf(readWorkbook(path).book); }
    static QByteArray bytesOf(const QString& path) { return files::readBytes(path, largestWorkbook); }

    const QTemporaryDir scratch;
    const Folders folders{scratch.filePath("own"), scratch.filePath("spares")};
    const QString own = folders.own + "/anna.workbook";
    const QString stick = scratch.filePath("stick/anna.workbook");
};

TEST_F(Binders, HaveNothingToSayWhenAllIsWell) {
    EXPECT_FALSE(Binder(folders, Workbook::begin("anna")).isAhead());
    EXPECT_EQ(begun().takeNews(), QStringList());
    Binder binder = reopened();
    EXPECT_EQ(binder.path(), own);
    EXPECT_EQ(draftsOf(binder.book()), QStringList{"first"});
    EXPECT_EQ(binder.takeNews().join("") + binder.trouble(), "");
    EXPECT_FALSE(binder.isAhead());
}

TEST_F(Binders, PutBackAFileThatIsDeletedEmptiedOrDamaged) {
    begun();
    const QByteArray sound = bytesOf(own);
    for (const QByteArray& left : {QByteArray(), QByteArray(""), sound.left(sound.size() / 2), QByteArray(99, '\0')}) {
        left.isNull() ? void(QFile::remove(own)) : files::writeBytes(own, left);
        const QString news = reopened().takeNews().join('\n');
        EXPECT_EQ(bytesOf(own), sound);
        EXPECT_TRUE(news.contains(left.isEmpty() ? "was missing or empty" : "was damaged")) << qPrintable(news);
    }
    EXPECT_EQ(bytesOf(own + ".damaged"), sound.left(sound.size() / 2));
    EXPECT_EQ(bytesOf(own + " 2.damaged"), QByteArray(99, '\0'));
}

TEST_F(Binders, LoseNothingWhenACopyIsDroppedOverTheFile) {
    Binder school = begun();
    Workbook home = school.book();
    type(school, "school");
    home.pages["p"].write("home", basic("home"), 2);
    files::writeBytes(own, writeWorkbook(home));
    reopened();
    EXPECT_EQ(draftsIn(own), (QStringList{"home", "school"}));
}

TEST_F(Binders, NeverTouchALaterVersion) {
    begun();
    const QByteArray sound = bytesOf(own);
    const QByteArray later = QByteArray(sound).replace("\"version\":1", "\"version\":3");
    files::writeBytes(own, later);
    Binder binder = reopened();
    type(binder, "second");
    EXPECT_TRUE(binder.trouble().contains("needs a newer version"));
    EXPECT_EQ(bytesOf(own), later);
    files::writeBytes(own, sound);
    EXPECT_EQ(reopened().trouble(), "");
    EXPECT_EQ(draftsIn(own), QStringList{"second"});
}

TEST_F(Binders, CatchUpWithAFolderThatWasOutOfReach) {
    const QString away = scratch.filePath("away");
    begun();
    // Another computer, which has no spare yet.
    QDir(folders.spares).removeRecursively();
    ASSERT_TRUE(QDir().rename(folders.own, away));
    files::writeBytes(folders.own, "no folder can be made here");
    EXPECT_TRUE(begun("second").trouble().contains("cannot be saved"));
    ASSERT_TRUE(QFile::remove(folders.own) && QDir().rename(away, folders.own));
    EXPECT_EQ(reopened().trouble(), "");
    EXPECT_EQ(draftsIn(own).size(), 2);
}

TEST_F(Binders, FailOnlyIfNoFileTakesTheWork) {
    files::writeBytes(folders.own, "x");
    files::writeBytes(folders.spares, "x");
    EXPECT_THROW(begun(), UserError);
}

TEST_F(Binders, KeepAStickInStepWheneverItIsThere) {
    Binder binder = begun();
    binder.copyTo(stick);
    type(binder, "second");
    EXPECT_EQ(draftsIn(stick), QStringList{"second"});
    ASSERT_TRUE(QFile::rename(stick, stick + "-out"));
    type(binder, "third");
    EXPECT_TRUE(binder.takeNews().join("").contains("out of reach"));
    EXPECT_FALSE(QFile::exists(stick));
    EXPECT_EQ(reopened().takeNews(), QStringList());
    ASSERT_TRUE(QFile::rename(stick + "-out", stick));
    reopened();
    EXPECT_EQ(draftsIn(stick), QStringList{"third"});
}

TEST_F(Binders, LeaveAnotherStudentsStickAlone) {
    Binder binder = begun();
    binder.copyTo(stick);
    Workbook namesake = Workbook::begin("anna");
    namesake.pages["p"].write("s", basic("hers"), 9);
    files::writeBytes(stick, writeWorkbook(namesake));
    type(binder, "second");
    EXPECT_THROW(binder.copyTo(stick), UserError);
    EXPECT_EQ(draftsIn(stick), QStringList{"hers"});
    EXPECT_EQ(draftsIn(own), QStringList{"second"});
}

TEST_F(Binders, TakeInAWorkbookThatBeganAtHomeUnderTheNameHere) {
    Workbook home = Workbook::begin("zeds-laptop");
    home.pages["p"].write("s", basic("home"), 9);
    files::writeBytes(stick, writeWorkbook(home));
    begun().takeIn(stick);
    EXPECT_EQ(bytesOf(stick), bytesOf(own));
    EXPECT_EQ(draftsIn(own), (QStringList{"home", "first"}));
    EXPECT_EQ(reopened().book().student, "anna");
}

TEST_F(Binders, OfTwoWindowsComeToRest) {
    Binder one(folders, Workbook::begin("anna"));
    Binder other(folders, Workbook::begin("anna"));
    type(one, "one", "p");
    type(other, "other", "q");
    one.save();
    other.gather();
    EXPECT_FALSE(one.isAhead() || other.isAhead());
    EXPECT_TRUE(one.book() == other.book());
    EXPECT_EQ(reopened().book().pages.size(), 2);
}

TEST_F(Binders, FollowTheStudentsName) {
    Binder binder = begun();
    Binder otherWindow = reopened();
    binder.rename("CON/Anna?", 5);
    type(otherWindow, "second");
    EXPECT_EQ(draftsOf(reopened().book()), QStringList{"second"});
    EXPECT_EQ(QDir(folders.own).entryList(QDir::Files), QStringList{"CON_Anna_.workbook"});
}

TEST_F(Binders, OfASharedLoginCanBeClearedAway) {
    begun();
    Binder(folders, Workbook::begin("Ben")).rename("Ben", 1);
    ASSERT_TRUE(QFile::remove(own));
    const std::vector<Shelved> shelf = readShelf(folders);
    ASSERT_EQ(shelf.size(), 2);
    for (const Shelved& each : shelf) {
        EXPECT_EQ(each.wasRemoved, each.cover.student == "anna");
    }
}

TEST_F(Binders, GetAFolderForEachLoginInOneThatAllShare) {
    const auto folderWith = [this](const QByteArray& setting) {
        files::writeBytes(scratch.filePath("defaults.ini"), "workbooks = " + setting);
        qputenv("TENPRINT_DEFAULTS", scratch.filePath("defaults.ini").toLocal8Bit());
        const QString folder = foldersOfThisLogin().own;
        qunsetenv("TENPRINT_DEFAULTS");
        return folder;
    };
    qputenv("USERNAME", "anna");
    EXPECT_EQ(folderWith("all"), scratch.filePath("all/anna"));
    EXPECT_EQ(folderWith("%USERNAME%/Tenprint"), scratch.filePath("anna/Tenprint"));
}

} // namespace tenprint::workbook
