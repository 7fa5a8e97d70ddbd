#include "app/ide/debugger/run/run_controller.h"
#include "app/ide/hardware/address_panel.h"
#include "app/ide/hardware/rom_setting.h"
#include "app/ide/hardware/sound.h"
#include "core/files/file_io.h"
#include "emulator/hardware/board.h"
#include "tests/window/driver.h"
#include "tests/window/window_test.h"

#include <QCheckBox>
#include <QLabel>
#include <QLineEdit>
#include <QSettings>
#include <QSignalSpy>
#include <QTableView>
#include <QTemporaryDir>
#include <QTest>

namespace tenprint::tests {

using State = ide::RunController::State;

class HardwareTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void init() { driver_ = std::make_unique<Driver>(); }
    void cleanup() { driver_.reset(); }

    void stepsThroughMachineCodeBothWays() {
        open(yellowBorder);
        driver_->press("machineCode");
        goTo("machineCode", "49154");
        driver_->find<QAction>("toggleCodeBreakpoint").trigger();
        travel("run");
        QCOMPARE(board().cpu().pc, 49154);
        QCOMPARE(rowText("machineCode"), "●▶|$C002|8D 20 D0|STA $D020|Border color");
        QVERIFY(driver_->find<QLabel>("machineCodeMessage").text().startsWith("A $07 (7)"));
        driver_->screenshot("machine-code");

        travel("stepInstruction");
        QCOMPARE(runs().machine()->screen().border, 7);
        QCOMPARE(rowText("machineCode"), "▶|$C005|4C 44 E5|JMP $E544|Clear the screen");
        travel("stepInstructionBack");
        travel("stepInstructionBack");
        QCOMPARE(runs().machine()->screen().border, 14);
        QCOMPARE(board().cpu().pc, 49152);
    }

    void findsTheInstructionThatWroteAByte() {
        open(yellowBorder);
        driver_->press("run");
        QTRY_COMPARE(runs().state(), State::Finished);
        driver_->press("memory");
        goTo("memory", "dragon");
        QVERIFY(driver_->find<QLabel>("memoryMessage").text().contains("no such address"));
        goTo("memory", "border");
        QCOMPARE(rowText("memory"), "|53280|$D020|247|$F7|Border color");
        driver_->screenshot("memory");

        driver_->find<QAction>("whyTheByte").trigger();
        QTRY_COMPARE(runs().state(), State::Paused);
        QCOMPARE(board().cpu().pc, 49154);
        QTRY_VERIFY(driver_->window().findChild<QTableView*>("machineCodeTable") != nullptr);
        driver_->screenshot("who-wrote-a-byte");
    }

    void playsSoundUntilItIsMuted() {
        open("10 S=54272:POKE S+24,15:POKE S+1,30:POKE S+6,240:POKE S+4,17\n20 GOTO 20");
        QSignalSpy played(&sound(), &ide::Sound::played);
        driver_->press("run");
        QTRY_VERIFY(played.size() > 2);

        driver_->find<QCheckBox>("muteBox").click();
        QVERIFY(driver_->find<QAction>("mute").isChecked());
        QVERIFY(QSettings().value("sound/muted").toBool());
        played.clear();
        const std::uint64_t cycle = runs().machine()->position().cycle;
        QTRY_VERIFY(runs().machine()->position().cycle > cycle + 100'000);
        QVERIFY(played.isEmpty());
    }

    void refusesAFolderWithoutRoms() {
        driver_->onFileDialog(folder_.path());
        driver_->onMessage(QMessageBox::Ok);
        driver_->press("useOwnRoms");
        QVERIFY(driver_->lastMessage().contains("no file named basic"));
        QVERIFY(runs().settings().next().romFolder.isEmpty());
        QVERIFY(!driver_->find<QAction>("useOwnRoms").isChecked());
    }

    void aSecondClickGoesBackToTheBuiltInFirmware() {
        runs().settings().change([](debug::RunSetup& setup) { setup.romFolder = "roms"; });
        driver_->find<QAction>("useOwnRoms").setChecked(true);
        driver_->press("useOwnRoms");
        QVERIFY(runs().settings().next().romFolder.isEmpty());
    }

    void fallsBackWhenTheRememberedFolderIsGone() {
        QSettings().setValue("c64/romFolder", folder_.filePath("gone"));
        QSignalSpy notices(&driver_->workbench(), &ide::Workbench::noticeGiven);
        const ide::RomSetting asAtStartUp(driver_->workbench());
        QTRY_VERIFY(!notices.isEmpty());
        QVERIFY(notices.last().first().toString().contains("gone is not a folder"));
        QVERIFY(runs().settings().next().romFolder.isEmpty());
    }

    void runsOnTheUsersRoms() {
        const QString roms = qEnvironmentVariable("TENPRINT_ROM_DIR");
        if (roms.isEmpty()) {
            QSKIP("TENPRINT_ROM_DIR is not set.");
        }
        open("10 PRINT \"HELLO\";:POKE 53280,PEEK(40960)");
        driver_->onFileDialog(roms);
        driver_->press("useOwnRoms");
        driver_->press("run");
        QTRY_COMPARE(runs().state(), State::Finished);
        QVERIFY(!board().rom()->traps.all());
        QCOMPARE(runs().machine()->screen().border, 4);
        driver_->screenshot("own-roms");
    }

private:
    static constexpr auto yellowBorder =
        "10 FOR A=49152 TO 49159:READ B:POKE A,B:NEXT\n20 SYS 49152\n30 DATA 169,7,141,32,208,76,68,229";

    ide::RunController& runs() { return driver_->workbench().runs(); }
    ide::Sound& sound() { return *runs().findChild<ide::Sound*>(); }
    const hardware::Board& board() { return *ide::boardOf(runs().machine()); }

    void open(const QByteArray& listing) {
        files::writeBytes(folder_.filePath("test.bas"), listing);
        driver_->open(folder_.filePath("test.bas"));
    }

    /// Returns once the run has paused and the panels have been told.
    void travel(const QString& command) {
        bool shown = false;
        const QObject listener;
        connect(&runs(), &ide::RunController::changed, &listener,
                [&] { shown = runs().state() == State::Paused && runs().machine()->position().step > 0; });
        driver_->press(command);
        QTRY_VERIFY(shown && runs().state() == State::Paused);
    }

    void goTo(const QString& panel, const QString& text) {
        auto& field = driver_->find<QLineEdit>(panel + "Search");
        field.setText(text);
        QTest::keyClick(&field, Qt::Key_Return);
    }

    QString rowText(const QString& panel) {
        const QModelIndex current = driver_->find<QTableView>(panel + "Table").currentIndex();
        QStringList cells;
        for (int column = 0; current.siblingAtColumn(column).isValid(); ++column) {
            cells << current.siblingAtColumn(column).data().toString();
        }
        return cells.join('|');
    }

    QTemporaryDir folder_;
    std::unique_ptr<Driver> driver_;
};

std::vector<std::unique_ptr<QObject>> windowTests() {
    std::vector<std::unique_ptr<QObject>> tests;
    tests.push_back(std::make_unique<HardwareTest>());
    return tests;
}

} // namespace tenprint::tests

#include "hardware_test.moc"
