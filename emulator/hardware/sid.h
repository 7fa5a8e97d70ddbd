#pragma once

#include "emulator/hardware/clock.h"

#include <array>

namespace tenprint::hardware {

/// The digital half of a 6581: its registers, oscillators and envelopes. A program can read voice 3's, and
/// SidSynthesizer makes sound from a copy.
class Sid {
public:
    static constexpr unsigned voiceCount = 3;

    enum Register : std::uint8_t {
        FrequencyLow,
        FrequencyHigh,
        PulseWidthLow,
        PulseWidthHigh,
        Control,
        AttackDecay,
        SustainRelease,
        RegistersPerVoice,
        CutoffLow = 21,
        CutoffHigh,
        ResonanceRouting,
        ModeVolume,
        PaddleX,
        PaddleY,
        Oscillator3,
        Envelope3,
    };

    std::uint8_t read(unsigned index, Cycle now);
    void write(unsigned index, std::uint8_t value, Cycle now);
    void catchUp(Cycle now);

    Cycle cycle() const { return cycle_; }
    std::uint8_t setting(unsigned index) const { return registers_[index]; }
    /// Twelve bits.
    unsigned waveform(unsigned voice) const;
    std::uint8_t envelope(unsigned voice) const { return voices_[voice].level; }

private:
    enum class Phase : std::uint8_t { Attack, Decay, Release };

    struct Voice {
        std::uint32_t accumulator = 0;
        std::uint32_t noise = 0x7FFFF8;
        std::uint32_t sinceEnvelopeStep = 0;
        std::uint8_t level = 0;
        Phase phase = Phase::Release;
        std::uint16_t unused = 0;
    };

    std::uint8_t setting(unsigned voice, Register index) const { return registers_[voice * RegistersPerVoice + index]; }
    std::uint32_t frequency(unsigned voice) const;
    void advanceOscillators(Cycle cycles);
    void advanceEnvelope(unsigned index, Cycle cycles);

    Cycle cycle_ = 0;
    std::array<Voice, voiceCount> voices_{};
    std::array<std::uint8_t, 32> registers_{};
};

/// The latest writes to the SID, from which sound is made when someone is listening.
struct SidLog {
    struct Write {
        std::uint32_t cycle = 0; ///< The low half.
        std::uint16_t index = 0;
        std::uint16_t value = 0;
    };

    std::uint64_t count = 0; ///< Write n is at `n % writes.size()`.
    std::array<Write, 512> writes{};
};

} // namespace tenprint::hardware
