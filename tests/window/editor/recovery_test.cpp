#include "app/ide/work/safety_copies.h"
#include "app/ide/workbench/message_bar.h"
#include "core/files/file_io.h"
#include "core/languages/maze/maze_language.h"
#include "tests/support/paths.h"
#include "tests/window/editor/editor_driver.h"

#include <QDateTime>
#include <QDir>
#include <QLabel>
#include <QProcess>
#include <QTest>

namespace tenprint::tests {
namespace {

constexpr auto doomedFile = "TENPRINT_DOOMED_FILE";
constexpr auto doomedDataHome = "TENPRINT_DOOMED_DATA_HOME";

QStringList safetyCopies() {
    return QDir(ide::SafetyCopies::folder()).entryList({"*.json"});
}

QByteArray frozenCopy() {
    return files::readBytes(sourcePath("tests/data/recovery/version-1.json"), 10'000);
}

} // namespace

/// Types into a file and into a new program, and waits to be killed.
class DoomedSession : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void typeAndWait() {
        qputenv(qEnvironmentVariableIsSet("TENPRINT_HOME") ? "TENPRINT_HOME" : "XDG_DATA_HOME",
                qgetenv(doomedDataHome));
        EditorDriver driver;
        driver.tabs().open(qEnvironmentVariable(doomedFile));
        driver.moveTo(1, 99);
        driver.type("\ngoto 10");
        driver.press("new-maze");
        driver.type("x = 1");
        QTest::qWait(60'000);
        QFAIL("It was not killed");
    }
};

class RecoveryTest : public QObject {
    Q_OBJECT

    static QString offer(EditorDriver& driver) { return driver.find<ide::MessageBar>("recoveryOffer").text(); }

    static void leaveBehind(const QByteArray& bytes) {
        QDir().mkpath(ide::SafetyCopies::folder());
        files::writeBytes(ide::SafetyCopies::folder() + "/left.json", bytes);
    }

    static void ageTheLocks() {
        for (const QFileInfo& lock : QDir(ide::SafetyCopies::folder()).entryInfoList({"*.lock"})) {
            QFile file(lock.filePath());
            if (file.open(QIODevice::Append)) {
                file.setFileTime(QDateTime::currentDateTime().addSecs(-3600), QFileDevice::FileModificationTime);
            }
        }
    }

    /// Waits for the one safety copy.
    static QByteArray copyOnceWritten() {
        return QTest::qWaitFor([] { return !safetyCopies().isEmpty(); })
                   ? files::readBytes(ide::SafetyCopies::folder() + '/' + safetyCopies().front(), 10'000)
                   : QByteArray();
    }

private Q_SLOTS:
    void cleanup() { QDir(ide::SafetyCopies::folder()).removeRecursively(); }

    void textSurvivesAKill() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("a.bas");
        files::writeBytes(path, "10 PRINT");
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert(doomedFile, path);
        environment.insert(doomedDataHome, environment.value("XDG_DATA_HOME"));
        environment.insert("TMPDIR", folder.path());
        QProcess doomed;
        doomed.setProcessEnvironment(environment);
        doomed.start(QCoreApplication::applicationFilePath(), {});
        const auto isCopied = [] {
            const QStringList copies = safetyCopies();
            return !copies.isEmpty() &&
                   files::readBytes(ide::SafetyCopies::folder() + '/' + copies.front(), 10'000).contains("x = 1");
        };
        QTRY_VERIFY_WITH_TIMEOUT(isCopied(), 30'000);
        {
            ageTheLocks();
            EditorDriver whileItLives;
            QCOMPARE(offer(whileItLives), "");
        }
        doomed.kill();
        QVERIFY(doomed.waitForFinished());
        {
            EditorDriver ignoringTheOffer;
            QVERIFY(offer(ignoringTheOffer).contains("a.bas"));
            ignoringTheOffer.screenshot("recovery");
        }
        EditorDriver driver;
        driver.tabs().open(path);
        driver.click("recover");
        QCOMPARE(driver.text(), "x = 1");
        QCOMPARE(safetyCopies().size(), 1);
        QStringList texts;
        for (const ide::DocumentPage* page : driver.tabs().pages()) {
            QVERIFY(page->isUnsaved());
            texts.append(page->text());
        }
        texts.sort();
        QCOMPARE(texts, QStringList({"10 PRINT\n20 GOTO 10", "x = 1"}));
        driver.tabs().open(path);
        driver.press("save");
        QCOMPARE(files::readBytes(path, 100), "10 PRINT\n20 GOTO 10");
    }

    void workIsOfferedAfterAPowerCutAndOnAnotherComputer() {
        for (const QByteArray lock : {"", "1\ntenprint\nroom-12-seat-4\n0123456789abcdef\nfedcba\n"}) {
            leaveBehind(frozenCopy());
            files::writeBytes(ide::SafetyCopies::folder() + "/left.json.lock", lock);
            ageTheLocks();
            EditorDriver driver;
            QVERIFY(!offer(driver).isEmpty());
        }
    }

    void aModuleComesBackWithItsMainProgram() {
        Program program{mazeLanguage(), {{"main.maze", "d = CALL(@east)"}, {"east.maze", "RETURN(1)"}}, {}};
        QByteArray copy;
        {
            EditorDriver driver;
            driver.tabs().goTo(driver.tabs().openProgram(program), {"east.maze"});
            program.files[1].text = "RETURN(2)";
            driver.tabs().replaceText(driver.page().id(), program.files[1].text);
            copy = copyOnceWritten();
        }
        leaveBehind(copy);
        EditorDriver driver;
        driver.click("recover");
        QVERIFY(driver.tabs().currentProgram() == program);
    }

    void savingOrAnOrderlyEndLeavesNoCopy() {
        {
            EditorDriver driver;
            driver.open(driver.write("a.bas", "10 END"));
            driver.type("1");
            QTRY_COMPARE(safetyCopies().size(), 1);
            driver.press("save");
            QTRY_COMPARE(safetyCopies().size(), 0);
            driver.type("1");
            QTRY_COMPARE(safetyCopies().size(), 1);
            driver.onMessage(QMessageBox::Discard);
            QVERIFY(driver.window().close());
        }
        QVERIFY(QDir(ide::SafetyCopies::folder()).isEmpty());
    }

    void versionOneComesBack() {
        leaveBehind(frozenCopy());
        EditorDriver driver;
        driver.click("recover");
        QCOMPARE(driver.text(), "10 PRINT \"╲╱\"\n20 GOTO 10");
        QCOMPARE(driver.page().path(), QFileInfo("/class/lines.bas").absoluteFilePath());
        QVERIFY(driver.page().document().usesCrLf && driver.page().document().hasUndecodedBytes);
        const Program maze = *driver.tabs().program(driver.tabs().pages().at(1)->id());
        QCOMPARE(maze.language->id(), "maze");
        QCOMPARE(maze.files.at(1).text, "RETURN(1)\n");
    }

    void theOfferCanBeRefused() {
        leaveBehind(frozenCopy());
        EditorDriver driver;
        const auto& question = driver.find<QLabel>("recoveryOfferText");
        const QString names = question.text().section(": ", 1);
        driver.click("discardRecovery");
        QVERIFY(question.text().contains(names + ". Throw it away"));
        driver.click("cancelDiscard");
        driver.click("discardRecovery");
        QCOMPARE(safetyCopies().size(), 1);
        driver.click("confirmDiscard");
        QVERIFY(safetyCopies().isEmpty());
    }

    void aCopyThatCannotBeReadIsNamedAndKept() {
        for (const auto& [bytes, reason] : {std::pair{frozenCopy().left(200), "damaged"},
                                            {frozenCopy().replace("\"version\": 1", "\"version\": 99"), "newer"}}) {
            leaveBehind(bytes);
            EditorDriver driver;
            const QString warning = driver.find<ide::MessageBar>("recoveryWarning").text();
            QVERIFY(warning.contains("left.json") && warning.contains(reason));
            QCOMPARE(safetyCopies().size(), 1);
        }
    }
};

std::unique_ptr<QObject> recoveryTest() {
    return std::make_unique<RecoveryTest>();
}

std::unique_ptr<QObject> doomedSession() {
    return qEnvironmentVariableIsSet(doomedFile) ? std::make_unique<DoomedSession>() : nullptr;
}

} // namespace tenprint::tests

#include "recovery_test.moc"
