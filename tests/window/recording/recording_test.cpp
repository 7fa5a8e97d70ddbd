#include "app/ide/debugger/run/run_controller.h"
#include "app/ide/jobs/job_bar.h"
#include "app/ide/recording/gif_dialog.h"
#include "app/ide/recording/range_slider.h"
#include "core/files/file_io.h"
#include "core/files/user_error.h"
#include "core/languages/basic/basic_language.h"
#include "core/screen/screen_image.h"
#include "tests/support/gif_frames.h"
#include "tests/window/driver.h"
#include "tests/window/window_test.h"

#include <QSignalSpy>
#include <QTest>
#include <QtWidgets>

namespace tenprint::tests {

class RecordingTest : public QObject {
    Q_OBJECT

    void runTenPrint(std::uint64_t seconds) {
        const std::uint64_t cycle = seconds * debug::cyclesPerSecond;
        runs().open({.program = {basicLanguage(), {{"maze.bas", "10 PRINT CHR$(205.5+RND(1)); : GOTO 10\n"}}}},
                    {.cycle = cycle});
        QTRY_VERIFY(runs().machine()->position().cycle >= cycle);
    }

    void exportGif(const std::function<void(ide::GifDialog&)>& choose) {
        driver_->onDialog([&](QDialog& dialog) {
            choose(static_cast<ide::GifDialog&>(dialog));
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        driver_->onFileDialog(path_);
        driver_->press("exportGif");
    }

    ide::RunController& runs() { return driver_->workbench().runs(); }

    QImage screenNow() {
        debug::Picture picture;
        runs().machine()->draw(picture);
        return screen::toImage(picture).scaled(768, 544).convertToFormat(QImage::Format_RGB32);
    }

    std::unique_ptr<Driver> driver_;
    QTemporaryDir folder_;
    QString path_ = folder_.filePath("run.gif");

private Q_SLOTS:
    void init() {
        QFile::remove(path_);
        driver_ = std::make_unique<Driver>();
    }

    void cleanup() { driver_.reset(); }

    void savesTheRunSoFarAtTheTruePace() {
        runTenPrint(3);
        exportGif([](ide::GifDialog&) {});
        QTRY_VERIFY(QFile::exists(path_));
        const DecodedGif gif = readGif(path_);
        QVERIFY(std::abs(gif.centiseconds() - 300) <= 1);
        QCOMPARE(gif.frames.back().image, screenNow());
    }

    void showsOnlyTheOptionsThatAreWantedAndApply() {
        runTenPrint(1);
        QStringList shown;
        const auto look = [&] {
            for (const char* name : {"gifSpeed", "gifPerSecond", "gifCropEdge3"}) {
                shown << (driver_->find<QWidget>(name).isVisible() ? name : "-");
            }
        };
        driver_->onDialog([&](QDialog& dialog) {
            look();
            driver_->find<QAbstractButton>("gifMore").click();
            look();
            driver_->find<QComboBox>("gifPace").setCurrentText("A frame for each step");
            driver_->find<QComboBox>("gifCrop").setCurrentText("Part of the screen");
            look();
            dialog.reject();
        });
        driver_->press("exportGif");
        QCOMPARE(shown.join(' '), "- - - gifSpeed - - - gifPerSecond gifCropEdge3");
    }

    void savesWhatThePreviewShows() {
        runTenPrint(4);
        QByteArray previewed;
        exportGif([&](ide::GifDialog& dialog) {
            QTRY_VERIFY(dialog.recorded());
            driver_->screenshot("gif-dialog", &dialog);
            driver_->find<QComboBox>("gifPreset").setCurrentText("Slide: step by step");
            driver_->find<QDoubleSpinBox>("gifScale").setValue(1);
            QCOMPARE(driver_->find<QComboBox>("gifPreset").currentIndex(), -1);
            auto& timeline = driver_->find<ide::RangeSlider>();
            QTest::mouseClick(&timeline, Qt::LeftButton, {}, {timeline.width() / 4, 5});
            QVERIFY(std::abs(driver_->find<QDoubleSpinBox>("gifFrom").value() - 1) < 0.1);
            driver_->find<QDoubleSpinBox>("gifTo").setValue(1.2);
            QTRY_VERIFY(dialog.recorded());
            driver_->screenshot("gif-dialog-slide", &dialog);
            previewed = dialog.recorded()->gif;
            QVERIFY(driver_->find<QLabel>("gifSummary").text().contains("672 × "));
        });
        QCOMPARE(files::readBytes(path_, 1'000'000), previewed);
        QVERIFY(readGif(path_).frames.size() > 10);
        QVERIFY(readGif(path_).frames.front().centiseconds >= 200);
    }

    void startsFromTheTimelinesSelection() {
        runTenPrint(4);
        const auto at = [this](std::uint64_t seconds) {
            return runs().history()->machineAt({.cycle = seconds * debug::cyclesPerSecond})->position();
        };
        runs().setSelection(std::pair(at(1), at(3)));
        exportGif([](ide::GifDialog&) {});
        QTRY_VERIFY(QFile::exists(path_));
        QVERIFY(std::abs(readGif(path_).centiseconds() - 200) <= 2);
    }

    void cancelingHarmsNoOldFile() {
        runTenPrint(500);
        exportGif([this](ide::GifDialog&) { driver_->find<QDoubleSpinBox>("gifScale").setValue(8); });
        files::writeBytes(path_, "old");
        const QPointer bar = &driver_->find<ide::JobBar>("gifJob");
        driver_->screenshot("gif-export");
        driver_->onMessage(QMessageBox::No);
        QVERIFY(!driver_->window().close());
        QTest::mouseClick(bar->findChild<QPushButton*>(), Qt::LeftButton);
        QTRY_VERIFY(bar.isNull());
        QCOMPARE(files::readBytes(path_, 100), "old");
        QCOMPARE(QDir(folder_.path()).entryList(QDir::Files), QStringList{"run.gif"});
    }

    void aFailedSaveKeepsTheChoices() {
        runTenPrint(1);
        QTemporaryDir vanishing;
        driver_->onDialog([&](QDialog& dialog) {
            driver_->find<QDoubleSpinBox>("gifScale").setValue(1);
            QTRY_VERIFY(static_cast<ide::GifDialog&>(dialog).recorded());
            QTest::keyClick(&dialog, Qt::Key_Return);
            vanishing.remove();
        });
        driver_->onFileDialog(vanishing.filePath("run.gif"));
        driver_->onMessage(QMessageBox::Ok);
        exportGif([](ide::GifDialog&) {});
        QCOMPARE(readGif(path_).frames[0].image.width(), 384);
    }

    void aJobThatRunsOutOfMemoryOnlyFails() {
        ide::BackgroundJob job;
        QStringList failures;
        const auto note = [&](const QString& message) { failures << message; };
        job.start([](Progress&) -> int { throw std::bad_alloc(); }, [](int) {}, note);
        QTRY_COMPARE(failures.size(), 1);
        job.start([](Progress&) { return 0; }, [](int) { throw UserError("The disk is full."); }, note);
        job.finish();
        QCOMPARE(failures.value(1), "The disk is full.");
    }

    void saysWhenThereIsNoRun() {
        driver_->onMessage(QMessageBox::Ok);
        driver_->press("exportGif");
        QVERIFY(driver_->lastMessage().contains("Run a program first"));
    }

    void savesAndCopiesTheScreen() {
        runTenPrint(1);
        const QTemporaryDir folder;
        driver_->onFileDialog(folder.filePath("still"));
        driver_->press("saveScreen");
        QCOMPARE(QImage(folder.filePath("still.png")).convertToFormat(QImage::Format_RGB32), screenNow());
        driver_->press("copyScreen");
        QVERIFY(QRegularExpression("^[╲╱]{40}\n").match(QGuiApplication::clipboard()->text()).hasMatch());
    }
};

std::vector<std::unique_ptr<QObject>> windowTests() {
    std::vector<std::unique_ptr<QObject>> tests;
    tests.push_back(std::make_unique<RecordingTest>());
    return tests;
}

} // namespace tenprint::tests

#include "recording_test.moc"
