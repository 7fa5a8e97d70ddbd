#include "core/debug/launch.h"
#include "core/files/user_error.h"
#include "core/languages/basic/basic_language.h"
#include "core/languages/maze/maze_language.h"
#include "core/recording/recorder.h"
#include "core/screen/screen_image.h"
#include "tests/support/gif_frames.h"

#include <gtest/gtest.h>

namespace tenprint::recording {
namespace {

using debug::cyclesPerSecond;
using tests::DecodedGif;

const char* const tenPrint = "10 PRINT CHR$(205.5+RND(1)); : GOTO 10\n";
constexpr debug::Limits untilItWaits{.step = 1'000'000, .stopForInput = true};

debug::History basicRun(const QString& listing) {
    return debug::History(launch({.program = {basicLanguage(), {{"test.bas", listing}}}}));
}

debug::History corridorRun() {
    return debug::History(launch({.program = {mazeLanguage(), {{"test.maze", "way_out = 1\nMAZE.MOVE(way_out)\n"}}},
                                  .level = {"test.level", "+-+-+-+-+\n|S     E|\n+-+-+-+-+\n"}}));
}

DecodedGif recorded(debug::History& run, const GifOptions& options, const debug::Limits& end = untilItWaits) {
    Progress progress;
    const std::optional<Recording> recording = record(run, end, options, progress);
    DecodedGif gif = tests::decodeGif(recording->gif);
    EXPECT_EQ(gif.centiseconds(), recording->centiseconds);
    EXPECT_EQ(gif.frames.size(), recording->frames);
    for (const tests::GifFrame& frame : gif.frames) {
        EXPECT_GE(frame.centiseconds, 2);
    }
    return gif;
}

QImage pictureOf(const debug::Machine& machine, const Layout& layout = {}) {
    return stillImage(machine, layout, 1).convertToFormat(QImage::Format_RGB32);
}

TEST(Recorder, EachFrameIsTheScreenAtItsTime) {
    for (const double speed : {1.0, 0.25, 7.0}) {
        debug::History run = basicRun(tenPrint);
        const DecodedGif gif = recorded(run, {.speed = speed, .maxSeconds = 1.01, .scale = 1});
        ASSERT_EQ(gif.centiseconds(), 101);
        EXPECT_EQ(gif.frames.back().image, pictureOf(run.machine()));
        for (int time = 0; time < 99; time += 4) {
            const auto cycle = static_cast<std::uint64_t>(std::llround(cyclesPerSecond * speed * time / 100));
            EXPECT_EQ(gif.imageAt(time), pictureOf(*run.machineAt({.cycle = run.start().cycle + cycle}))) << time;
        }
    }
}

TEST(Recorder, ARunThatEndsIsAsLongAsItTookAndShowsItsLastPicture) {
    for (int count = 1; count < 30; ++count) {
        debug::History run = basicRun(QString("10 FOR I=1 TO %1 : PRINT I; : NEXT\n").arg(count));
        const DecodedGif gif = recorded(run, {.scale = 1});
        const double took = 100.0 * (run.position().cycle - run.start().cycle) / cyclesPerSecond;
        EXPECT_NEAR(gif.centiseconds(), std::max(took, 2.0), 0.5);
        EXPECT_EQ(gif.frames.back().image, pictureOf(run.machine()));
    }
}

TEST(Recorder, RecordsARangeWithTheKeysThatWereTyped) {
    debug::History run = basicRun("10 GET A$ : PRINT A$; : GOTO 10\n");
    run.run({.cycle = cyclesPerSecond});
    const debug::Position from = run.position();
    run.run({.cycle = cyclesPerSecond * 3 / 2});
    run.apply(debug::TypeKey{'A'});
    run.run({.cycle = cyclesPerSecond * 2});
    const debug::Position to = run.position();
    const QImage last = pictureOf(run.machine());

    run.seek(from);
    const DecodedGif gif = recorded(run, {.holdSeconds = 2, .scale = 1}, debug::limitsAt(to));
    ASSERT_EQ(gif.frames.size(), 2);
    EXPECT_EQ(gif.frames[0].centiseconds, 52);
    EXPECT_EQ(gif.centiseconds(), 300);
    EXPECT_EQ(gif.frames[1].image, last);
}

TEST(Recorder, MakesAFrameForEachMove) {
    debug::History run = corridorRun();
    const DecodedGif gif = recorded(run, {.pace = Pace::Moves, .perSecond = 3, .scale = 1});
    ASSERT_EQ(gif.frames.size(), 4);
    EXPECT_EQ(gif.centiseconds(), 133);
    for (std::uint64_t move = 0; move < 4; ++move) {
        EXPECT_EQ(gif.frames[move].image, pictureOf(*run.machineAt({.move = move})));
    }
}

TEST(Recorder, MakesAFrameForEachStepWithTheCodeAboveTheScreen) {
    const Layout slide{.beside = {true, true, true}};
    debug::History run = corridorRun();
    const DecodedGif gif = recorded(run, {.pace = Pace::Steps, .scale = 1, .layout = slide});
    ASSERT_EQ(gif.frames.size(), 7);
    // The first step only sets a variable, so the screen stays as it is.
    const QImage screen = pictureOf(run.machine());
    const QRect place(QPoint(8, gif.frames[0].image.height() - 8 - screen.height()), screen.size());
    EXPECT_EQ(gif.frames[1].image.copy(place), gif.frames[0].image.copy(place));
    EXPECT_EQ(gif.frames.back().image.copy(place), screen);
}

TEST(Recorder, ASlideOfMovesMarksTheLineThatMoved) {
    const auto frames = [](Pace pace) {
        debug::History run = corridorRun();
        return recorded(run, {.pace = pace, .scale = 1, .layout = {.beside = {.code = true}}}).frames;
    };
    const auto code = [](const tests::GifFrame& frame) { return frame.image.copy(0, 0, frame.image.width(), 72); };
    const auto steps = frames(Pace::Steps);
    ASSERT_NE(code(steps[0]), code(steps[1]));
    EXPECT_EQ(code(steps[2]), code(steps[0]));
    EXPECT_EQ(code(frames(Pace::Moves)[1]), code(steps[1]));
}

TEST(Recorder, ASlideDoesNotTellWhoseProgramItIs) {
    const auto slideOf = [](const QString& name) {
        return pictureOf(*launch({.program = {basicLanguage(), {{name, tenPrint}}}}), {.beside = {.code = true}});
    };
    EXPECT_EQ(slideOf("Ivy Order.bas"), slideOf("Ben.bas"));
}

TEST(Recorder, ASlideHasRoomForWhatTheRunShowsAndNoMore) {
    const auto slideOf = [](const QString& listing) {
        debug::History run = basicRun(listing);
        const Layout slide{.beside = {.code = true, .variables = true}, .trims = true};
        return recorded(run, {.pace = Pace::Steps, .perSecond = 50, .scale = 1, .layout = slide}).frames.back().image;
    };
    constexpr int rowOfCode = 22;
    constexpr int rowOfScreen = 16;
    const int plain = slideOf("10 POKE 1424,1\n").height();
    EXPECT_EQ(slideOf("10 POKE 1424,1\n20 END\n").height(), plain + rowOfCode);
    EXPECT_EQ(slideOf("10 POKE 1464,1:POKE 1424,1:POKE 1464,32\n").height(), plain + rowOfScreen);
    EXPECT_GT(slideOf("10 POKE 1424,1:A=1:CLR\n").height(), plain + rowOfCode);
    const QImage withBorder = slideOf("10 POKE 53280,2\n");
    EXPECT_GT(withBorder.height(), debug::Picture::height);
    EXPECT_EQ(withBorder.pixelColor(withBorder.width() / 2, withBorder.height() - 12), screen::colorOf(2));
}

TEST(Recorder, ASmallLevelFillsItsHalfOfASlide) {
    const auto machine =
        launch({.program = {mazeLanguage(), {{"a.maze", "MAZE.MOVE(1)"}}}, .level = {"perfect:6x4", {}}});
    FrameSurvey survey({.beside = {.code = true, .walker = true}, .trims = true});
    survey.include(*machine);
    EXPECT_EQ(survey.pixels().size(), QSize(13, 9) * 8);
    EXPECT_GT(FramePainter(survey).size().height(), 3 * survey.pixels().height());
}

TEST(Recorder, RefusesAGifThatWillBeTooLargeLongBeforeItIs) {
    GifOptions options{.speed = 20, .maxSeconds = 30, .scale = 1};
    Progress progress;
    debug::History whole = basicRun(tenPrint);
    options.maxBytes = record(whole, {}, options, progress)->gif.size() / 2;
    debug::History run = basicRun(tenPrint);
    EXPECT_THROW(record(run, {}, options, progress), UserError);
    EXPECT_LT(run.position().cycle, whole.position().cycle / 10);

    for (const char* ending : {"END", "GOTO 20"}) {
        debug::History brief =
            basicRun(QString("10 PRINT CHR$(205.5+RND(1));:IF TI<7200 THEN 10\n20 %1\n").arg(ending));
        EXPECT_NO_THROW(record(brief, untilItWaits, options, progress)) << ending;
    }
}

TEST(Recorder, ThePanelCopesWithLongLinesAndManyVariables) {
    QString listing;
    for (int line = 1; line <= 80; ++line) {
        listing += QString("%1 %2%3$=\"{clr}%4♥\" : REM größe 😀\n")
                       .arg(line)
                       .arg(QChar('A' + line / 10))
                       .arg(line % 10)
                       .arg(QString(line, 'X'));
    }
    debug::History run = basicRun(listing);
    const DecodedGif gif = recorded(
        run, {.pace = Pace::Steps, .perSecond = 50, .scale = 1, .layout = {QRect(0, 0, 1, 1), {true, true, true}}});
    EXPECT_EQ(gif.frames.size(), 161);
}

TEST(Recorder, CodeThatJumpsAboutStaysReadableAndEndsAtItsError) {
    QString listing = "1 GOSUB 200:IF TI<180 THEN 1\n2 GOTO 201\n";
    for (int line = 10; line < 100; ++line) {
        listing += QString("%1 REM\n").arg(line);
    }
    debug::History run = basicRun(listing + "200 A=SIN(1):RETURN\n201 A=1/0\n");
    const Layout layout{.beside = {.code = true}};
    const DecodedGif gif = recorded(run, {.scale = 1, .layout = layout});
    EXPECT_LE(gif.frames.size(), 18);
    EXPECT_LE(
        std::ranges::count_if(gif.frames, [](const tests::GifFrame& frame) { return frame.patch.height() > 200; }), 5);
    EXPECT_EQ(gif.frames.back().image, pictureOf(run.machine(), layout));
}

TEST(Recorder, CropsToCharacters) {
    debug::History run = basicRun(tenPrint);
    const DecodedGif gif = recorded(run, {.maxSeconds = 3, .scale = 3, .layout = {.crop = QRect(2, 1, 5, 2)}});
    EXPECT_EQ(gif.frames.back().image, pictureOf(run.machine()).copy(32 + 16, 35 + 8, 40, 16).scaled(120, 48));
}

TEST(Recorder, GivesNothingWhenCancelled) {
    debug::History run = basicRun(tenPrint);
    Progress progress;
    progress.cancel();
    EXPECT_FALSE(record(run, {}, {.maxSeconds = 3600}, progress));
}

TEST(Recorder, SaysWhenNothingMoves) {
    debug::History run = basicRun("10 A=A+1 : GOTO 10\n");
    EXPECT_THROW(recorded(run, {.pace = Pace::Moves}, {.step = 1000}), UserError);
}

} // namespace
} // namespace tenprint::recording
