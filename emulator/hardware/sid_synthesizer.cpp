#include "emulator/hardware/sid_synthesizer.h"

#include "emulator/hardware/board.h"

#include <algorithm>
#include <numbers>

namespace tenprint::hardware {
namespace {

/// The chip is heard this often. Each sample is the mean of several hearings, which softens aliasing.
constexpr Cycle cyclesPerHearing = 6;
constexpr Cycle longestStretch = cyclesPerSecond / 2;

/// The voices sit on a constant level, so a change of volume clicks. Programs play recorded sound that way.
constexpr float restingLevel = 0.5F;
constexpr float sampleScale = 6000;

} // namespace

SidSynthesizer::SidSynthesizer(const BoardState& board, unsigned sampleRate) : sampleRate_(sampleRate) {
    jumpTo(board);
}

void SidSynthesizer::jumpTo(const BoardState& board) {
    sid_ = board.sid;
    writesPlayed_ = board.sidLog.count;
    cycle_ = board.clock.cycle();
    lowPass_ = bandPass_ = 0;
    average_ = restingLevel * (sid_.setting(Sid::ModeVolume) & 0x0F) / 15;
}

std::vector<std::int16_t> SidSynthesizer::follow(const BoardState& board) {
    const Cycle now = board.clock.cycle();
    const SidLog& log = board.sidLog;
    std::vector<std::int16_t> samples;
    const bool isUnused = log.count == writesPlayed_ && (sid_.setting(Sid::ModeVolume) & 0x0F) == 0;
    if (isUnused || now - cycle_ > longestStretch || log.count - writesPlayed_ > log.writes.size()) {
        jumpTo(board);
        return samples;
    }
    for (; writesPlayed_ < log.count; ++writesPlayed_) {
        const SidLog::Write& write = log.writes[writesPlayed_ % log.writes.size()];
        const Cycle when = now - static_cast<std::uint32_t>(now - write.cycle);
        playUntil(when, samples);
        sid_.write(write.index, write.value, when);
    }
    playUntil(now, samples);
    return samples;
}

void SidSynthesizer::playUntil(Cycle end, std::vector<std::int16_t>& samples) {
    while (cycle_ + cyclesPerHearing <= end) {
        cycle_ += cyclesPerHearing;
        sid_.catchUp(cycle_);
        sum_ += mix();
        ++summed_;
        samplePhase_ += cyclesPerHearing * sampleRate_;
        if (samplePhase_ >= cyclesPerSecond) {
            samples.insert(samples.end(), samplePhase_ / cyclesPerSecond, takeSample());
            samplePhase_ %= cyclesPerSecond;
        }
    }
}

float SidSynthesizer::mix() {
    const unsigned routing = sid_.setting(Sid::ResonanceRouting);
    const unsigned mode = sid_.setting(Sid::ModeVolume);
    float direct = restingLevel;
    float filtered = 1e-12F; // Keeps a silent filter from decaying into denormal numbers, which are slow.
    for (unsigned voice = 0; voice < Sid::voiceCount; ++voice) {
        const bool hasWaveform = sid_.setting(voice * Sid::RegistersPerVoice + Sid::Control) >= 0x10;
        const float level = hasWaveform ? (sid_.waveform(voice) / 2048.0F - 1) * sid_.envelope(voice) / 255 : 0;
        if ((routing >> voice & 1) != 0) {
            filtered += level;
        } else if (voice != 2 || (mode & 0x80) == 0) {
            direct += level;
        }
    }

    // A state-variable filter, with the data sheet's range of 30 Hz to 12 kHz.
    const float hertz = 30 + 5.8F * (sid_.setting(Sid::CutoffHigh) << 3 | (sid_.setting(Sid::CutoffLow) & 7));
    const float step = 2 * std::numbers::pi_v<float> * hertz * cyclesPerHearing / cyclesPerSecond;
    const float damping = 1 / (0.707F + static_cast<float>(routing >> 4) / 15);
    lowPass_ += step * bandPass_;
    const float highPass = filtered - lowPass_ - damping * bandPass_;
    bandPass_ += step * highPass;

    const float passed = ((mode & 0x10) != 0 ? lowPass_ : 0) + ((mode & 0x20) != 0 ? bandPass_ : 0) +
                         ((mode & 0x40) != 0 ? highPass : 0);
    return (direct + passed) * (mode & 0x0F) / 15 + 1e-12F;
}

std::int16_t SidSynthesizer::takeSample() {
    const float level = sum_ / summed_;
    sum_ = 0;
    summed_ = 0;
    // As the capacitor at a C64's output does, take away all that is slower than 16 Hz.
    average_ += (level - average_) * 100 / sampleRate_;
    return static_cast<std::int16_t>(std::clamp((level - average_) * sampleScale, -32767.0F, 32767.0F));
}

} // namespace tenprint::hardware
