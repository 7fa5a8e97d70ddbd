#include "emulator/hardware/sid_synthesizer.h"
#include "tests/unit/hardware/test_board.h"

#include <gmock/gmock.h>

#include <cmath>
#include <set>

namespace tenprint::hardware {
namespace {

constexpr unsigned voice3 = 14;
constexpr unsigned rate = 48'000;

TEST(Sid, LetsAProgramReadASawtoothAndNoise) {
    Sid sid;
    sid.write(voice3 + Sid::FrequencyHigh, 0x10, 0);
    sid.write(voice3 + Sid::Control, 0x20, 0);
    EXPECT_EQ(sid.read(Sid::Oscillator3, 160), 10);
    sid.write(voice3 + Sid::Control, 0x80, 160);
    std::set<int> values;
    for (Cycle now = 5000; now < 10'000'000; now += 5000) {
        values.insert(sid.read(Sid::Oscillator3, now));
    }
    EXPECT_GT(values.size(), 250);
}

TEST(Sid, RisesDecaysSustainsAndReleases) {
    Sid sid;
    sid.write(voice3 + Sid::AttackDecay, 0x10, 0);
    sid.write(voice3 + Sid::SustainRelease, 0x80, 0);
    sid.write(voice3 + Sid::Control, 0x01, 0);
    EXPECT_EQ(sid.read(Sid::Envelope3, 3200), 100);
    EXPECT_EQ(sid.read(Sid::Envelope3, 255 * 32), 255);
    EXPECT_EQ(sid.read(Sid::Envelope3, 1'000'000), 0x88);
    sid.write(voice3 + Sid::Control, 0, 1'000'000);
    EXPECT_EQ(sid.read(Sid::Envelope3, 1'000'090), 0x88 - 10);
    EXPECT_EQ(sid.read(Sid::Envelope3, 1'010'000), 0);
}

/// Voice 1 holds a triangle of 440 Hz.
class SidSoundTest : public testing::Test {
protected:
    SidSoundTest() {
        for (const auto& [index, value] : {std::pair{24, 15}, {0, 0x45}, {1, 0x1D}, {6, 0xF0}, {4, 0x11}}) {
            board.write(0xD400 + index, value);
        }
    }

    /// A quarter of a second, once the sound has settled.
    std::vector<std::int16_t> listen() {
        board.waitFor(cyclesPerSecond / 4);
        synthesizer.follow(board.state());
        board.waitFor(cyclesPerSecond / 4);
        return synthesizer.follow(board.state());
    }

    double loudness() {
        double sum = 0;
        for (const double sample : listen()) {
            sum += sample * sample;
        }
        return std::sqrt(sum * 4 / rate);
    }

    TestBoard board;
    SidSynthesizer synthesizer{board.state(), rate};
};

TEST_F(SidSoundTest, HasThePitchOfItsFrequency) {
    const std::vector<std::int16_t> samples = listen();
    EXPECT_NEAR(samples.size(), rate / 4.0, 3);
    int waves = 0;
    for (std::size_t index = 1; index < samples.size(); ++index) {
        waves += samples[index - 1] < 0 && samples[index] >= 0 ? 1 : 0;
    }
    EXPECT_NEAR(waves, 110, 1);
}

TEST_F(SidSoundTest, GoesThroughTheFilter) {
    const double unfiltered = loudness();
    EXPECT_GT(unfiltered, 2000);
    board.write(0xD417, 0x01);
    board.write(0xD416, 0x80);
    board.write(0xD418, 0x1F);
    EXPECT_NEAR(loudness(), unfiltered, unfiltered / 10);
    board.write(0xD418, 0x4F);
    EXPECT_LT(loudness(), unfiltered / 10);
}

TEST_F(SidSoundTest, FallsSilentAfterItsRelease) {
    board.write(0xD404, 0x10);
    EXPECT_EQ(loudness(), 0);
}

TEST_F(SidSoundTest, SkipsAJumpInTime) {
    const auto earlier = std::make_unique<BoardState>(board.state());
    board.waitFor(10 * cyclesPerSecond);
    EXPECT_THAT(synthesizer.follow(board.state()), testing::IsEmpty());
    EXPECT_GT(loudness(), 2000);
    EXPECT_THAT(synthesizer.follow(*earlier), testing::IsEmpty());
}

} // namespace
} // namespace tenprint::hardware
