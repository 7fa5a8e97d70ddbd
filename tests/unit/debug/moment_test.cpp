#include "core/debug/launch.h"
#include "core/debug/moment.h"
#include "core/files/file_io.h"
#include "core/files/user_error.h"
#include "tests/support/paths.h"
#include "tests/unit/debug/runs.h"

#include <QStringEncoder>

#include <gmock/gmock.h>

namespace tenprint::debug {
namespace {

using testing::HasSubstr;

QByteArray frozenSample() {
    return files::readBytes(tests::sourcePath("tests/data/moments/version-1.moment"), mostMomentBytes);
}

std::string complaintAbout(const QByteArray& bytes) {
    try {
        readMoment(bytes, "a.moment");
    } catch (const UserError& error) {
        return error.what();
    }
    return {};
}

TEST(Moment, KeepsEveryKindOfInput) {
    Moment moment{basicSetup("10 PRINT \"╲\"\n"), true, {}, {9, 9000}, "digest"};
    moment.setup.seed = never;
    moment.setup.disk = QByteArray(300, '\xFF');
    moment.setup.walker.x = "PX";
    for (const Input& input :
         std::vector<Input>{TypeKey{255}, HoldKeys{never, 31}, PressStop{}, PressRestore{}, SetVariable{"A", "1"},
                            SetCell{999, 255, 15},
                            ReplaceProgram{basicSetup("1 END").program, {{"main.bas", {{0, 0, 1}, {2, 1, 4}}}}}}) {
        moment.inputs.push_back({{3, 4000}, input});
    }
    EXPECT_EQ(readMoment(writeMoment(moment), "a.moment"), moment);
}

TEST(Moment, OpensInTheSameStateAndNamesNoFolder) {
    RunSetup setup = basicSetup("10 GET A$:B$=B$+A$:R=RND(0):GOTO 10");
    setup.seed = 42;
    setup.program.folder = "/home/pupil";
    History run = historyOf(setup);
    for (const std::uint64_t step : {50, 900, 2000}) {
        run.run({.step = step});
        run.apply(TypeKey{'K'});
    }
    run.seek(Limits{.step = 1000});
    const QByteArray bytes = writeMoment(momentOf(setup, run));
    EXPECT_FALSE(bytes.contains("pupil"));
    EXPECT_LT(bytes.size(), 1000);

    const Moment moment = readMoment(bytes, "a.moment");
    History opened(launch(moment.setup), moment.inputs);
    opened.seek(moment.position);
    EXPECT_EQ(valueIn(opened.machine(), "LEN(B$)"), "2");
    EXPECT_TRUE(opened.machine().clone()->save()->sameStateAs(*run.machine().clone()->save()));
}

TEST(Moment, TheFrozenSampleStillOpens) {
    const Moment moment = readMoment(frozenSample(), "a.moment");
    History run(launch(moment.setup), moment.inputs);
    run.seek(moment.position);
    EXPECT_TRUE(hasReached(run.machine(), moment));
    EXPECT_EQ(run.machine().moves(), 2U);
    EXPECT_EQ(valueIn(run.machine(), "n"), "41");
}

TEST(Moment, TheBasicSampleOfVersion1ReachesTheSameCycle) {
    const Moment moment = readMoment(
        files::readBytes(tests::sourcePath("tests/data/moments/version-1-basic.moment"), mostMomentBytes), "a.moment");
    History run(launch(moment.setup), moment.inputs);
    run.seek(moment.position);
    EXPECT_TRUE(hasReached(run.machine(), moment));
    EXPECT_EQ(valueIn(run.machine(), "N$+STR$(I)+STR$(C)+STR$(F)"), "\"BO 53 2-26856\"");
}

TEST(Moment, TheSampleOfVersion2FollowsItsEdit) {
    const Moment moment = readMoment(
        files::readBytes(tests::sourcePath("tests/data/moments/version-2.moment"), mostMomentBytes), "a.moment");
    History run(launch(moment.setup), moment.inputs);
    run.seek(moment.position);
    EXPECT_TRUE(hasReached(run.machine(), moment));
    EXPECT_EQ(valueIn(run.machine(), "M"), "80");
}

TEST(Moment, NoticesAReplayThatEndsElsewhere) {
    RunSetup setup = basicSetup("10 R=RND(1):GOTO 10");
    History run = historyOf(setup);
    run.run({.step = 100});
    Moment moment = momentOf(setup, run);
    moment.position.cycle += 5;
    EXPECT_TRUE(hasReached(run.machine(), moment));

    setup.seed = 2;
    History other = historyOf(setup);
    other.run({.step = 100});
    EXPECT_FALSE(hasReached(other.machine(), moment));
    moment.digest.clear();
    EXPECT_FALSE(hasReached(run.machine(), moment));
}

TEST(Moment, SurvivesBeingSavedByATextEditor) {
    const Moment clean = readMoment(frozenSample(), "a.moment");
    QStringEncoder utf16(QStringConverter::Utf16LE, QStringConverter::Flag::WriteBom);
    EXPECT_EQ(readMoment("\xEF\xBB\xBF" + frozenSample().replace("\n", "\r\n"), "a.moment"), clean);
    EXPECT_EQ(readMoment(utf16(QString::fromUtf8(frozenSample())), "a.moment"), clean);
}

TEST(Moment, BadFilesAreRefusedWithTheirCause) {
    const auto with = [](const char* old, const char* replacement) { return frozenSample().replace(old, replacement); };
    EXPECT_THAT(complaintAbout({}), HasSubstr("a.moment is not a saved moment"));
    EXPECT_THAT(complaintAbout(frozenSample().left(200)), HasSubstr("missing"));
    EXPECT_THAT(complaintAbout(QByteArray(100'000, '[')), HasSubstr("not a saved moment"));
    EXPECT_THAT(complaintAbout(with("\"version\": 1", "\"version\": 3")), HasSubstr("newer"));
    EXPECT_EQ(readMoment(with("count.maze", "../count.maze"), "a.moment").setup.program.files.front().name,
              "count.maze");
    EXPECT_THAT(complaintAbout(with("\"variable\"", "\"other\"")), HasSubstr("“kind”"));
    EXPECT_THAT(complaintAbout(with("\"step\": \"9\"", "\"step\": \"-9\"")), HasSubstr("“step”"));
    EXPECT_THAT(complaintAbout(with("\"step\": \"9\"", "\"step\": \"0\"")), HasSubstr("“at”"));
}

TEST(Moment, TooManyInputsAreRefusedWhenSaving) {
    Moment moment{basicSetup("10 END")};
    moment.inputs.resize(mostMomentInputs + 1);
    EXPECT_THROW(writeMoment(moment), UserError);
}

} // namespace
} // namespace tenprint::debug
