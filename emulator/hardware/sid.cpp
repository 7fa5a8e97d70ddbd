#include "emulator/hardware/sid.h"

namespace tenprint::hardware {
namespace {

namespace voice_control {
constexpr std::uint8_t gate = 0x01;
constexpr std::uint8_t sync = 0x02;
constexpr std::uint8_t ring = 0x04;
constexpr std::uint8_t test = 0x08;
constexpr std::uint8_t triangle = 0x10;
constexpr std::uint8_t sawtooth = 0x20;
constexpr std::uint8_t pulse = 0x40;
constexpr std::uint8_t noise = 0x80;
} // namespace voice_control

constexpr std::uint32_t accumulatorMask = 0xFFFFFF;
constexpr std::uint32_t accumulatorTop = 0x800000;
constexpr std::uint32_t noisePeriod = 0x7FFFFF;
/// Where the last byte that crossed the chip's bus is kept. Write-only registers read as that, until it fades.
constexpr unsigned busValue = 31;
constexpr Cycle busFadeCycles = 0x2000;

/// Cycles for each step of an envelope, by its rate.
constexpr std::array<std::uint32_t, 16> envelopePeriods{9,   32,  63,   95,   149,  220,   267,   313,
                                                        392, 977, 1954, 3126, 3907, 11720, 19532, 31251};

/// Falling envelopes slow down as they near silence.
unsigned slowdownAt(unsigned level) {
    return level > 93 ? 1 : level > 54 ? 2 : level > 26 ? 4 : level > 14 ? 8 : level > 6 ? 16 : 30;
}

/// The voice that can sync and ring-modulate this one.
unsigned modulatorOf(unsigned voice) {
    return (voice + 2) % Sid::voiceCount;
}

std::uint32_t shiftNoise(std::uint32_t bits, std::uint64_t shifts) {
    for (shifts %= noisePeriod; shifts > 0; --shifts) {
        bits = (bits << 1 | ((bits >> 22 ^ bits >> 17) & 1)) & noisePeriod;
    }
    return bits;
}

unsigned noiseOutput(std::uint32_t bits) {
    unsigned output = 0;
    for (const int tap : {20, 18, 14, 11, 9, 5, 2, 0}) {
        output = output << 1 | (bits >> tap & 1);
    }
    return output << 4;
}

} // namespace

std::uint8_t Sid::read(unsigned index, Cycle now) {
    if (index < PaddleX || index > Envelope3) {
        return now - cycle_ < busFadeCycles ? registers_[busValue] : 0;
    }
    catchUp(now);
    return registers_[busValue] = index == Oscillator3 ? waveform(2) >> 4 : index == Envelope3 ? envelope(2) : 0xFF;
}

void Sid::write(unsigned index, std::uint8_t value, Cycle now) {
    catchUp(now);
    if (index < CutoffLow && index % RegistersPerVoice == Control) {
        Voice& voice = voices_[index / RegistersPerVoice];
        if (((registers_[index] ^ value) & voice_control::gate) != 0) {
            voice.phase = (value & voice_control::gate) != 0 ? Phase::Attack : Phase::Release;
        }
        if ((value & voice_control::test) != 0) {
            voice.accumulator = 0;
            voice.noise = Voice{}.noise;
        }
    }
    registers_[index] = registers_[busValue] = value;
}

void Sid::catchUp(Cycle now) {
    if (now <= cycle_) {
        return;
    }
    advanceOscillators(now - cycle_);
    for (unsigned voice = 0; voice < voiceCount; ++voice) {
        advanceEnvelope(voice, now - cycle_);
    }
    cycle_ = now;
}

std::uint32_t Sid::frequency(unsigned voice) const {
    return (setting(voice, Control) & voice_control::test) != 0
               ? 0
               : setting(voice, FrequencyLow) | setting(voice, FrequencyHigh) << 8;
}

void Sid::advanceOscillators(Cycle cycles) {
    std::array<Cycle, voiceCount> sinceTopRose{never, never, never};
    for (unsigned index = 0; index < voiceCount; ++index) {
        Voice& voice = voices_[index];
        const std::uint64_t end = voice.accumulator + cycles * frequency(index);
        if ((setting(index, Control) & voice_control::noise) != 0) {
            // The noise shifts each time that bit 19 rises.
            voice.noise = shiftNoise(voice.noise, ((end + 0x80000) >> 20) - ((voice.accumulator + 0x80000) >> 20));
        }
        if ((end + accumulatorTop) >> 24 != (voice.accumulator + accumulatorTop) >> 24) {
            sinceTopRose[index] = ((end + accumulatorTop) & accumulatorMask) / frequency(index);
        }
        voice.accumulator = end & accumulatorMask;
    }
    for (unsigned index = 0; index < voiceCount; ++index) {
        const Cycle sinceReset = sinceTopRose[modulatorOf(index)];
        if ((setting(index, Control) & voice_control::sync) != 0 && sinceReset != never) {
            voices_[index].accumulator = sinceReset * frequency(index) & accumulatorMask;
        }
    }
}

void Sid::advanceEnvelope(unsigned index, Cycle cycles) {
    Voice& voice = voices_[index];
    const unsigned attackDecay = setting(index, AttackDecay);
    const unsigned sustainRelease = setting(index, SustainRelease);
    for (cycles += voice.sinceEnvelopeStep;;) {
        if (voice.phase == Phase::Attack && voice.level == 0xFF) {
            voice.phase = Phase::Decay;
        }
        const bool rising = voice.phase == Phase::Attack;
        const bool sustained = voice.phase == Phase::Decay && voice.level == (sustainRelease >> 4) * 0x11;
        if (sustained || (!rising && voice.level == 0)) {
            voice.sinceEnvelopeStep = 0;
            return;
        }
        const unsigned fallingRate = (voice.phase == Phase::Decay ? attackDecay : sustainRelease) & 0x0F;
        const Cycle period =
            rising ? envelopePeriods[attackDecay >> 4] : envelopePeriods[fallingRate] * slowdownAt(voice.level);
        // What was counted toward a slower step is worth one step at most.
        if (voice.sinceEnvelopeStep > period) {
            cycles -= voice.sinceEnvelopeStep - period;
        }
        if (cycles < period) {
            voice.sinceEnvelopeStep = cycles;
            return;
        }
        cycles -= period;
        voice.sinceEnvelopeStep = 0;
        voice.level += rising ? 1 : -1;
    }
}

unsigned Sid::waveform(unsigned voice) const {
    const unsigned control = setting(voice, Control);
    const std::uint32_t accumulator = voices_[voice].accumulator;
    unsigned output = control >= voice_control::triangle ? 0xFFF : 0;
    if ((control & voice_control::triangle) != 0) {
        const std::uint32_t ring = (control & voice_control::ring) != 0 ? voices_[modulatorOf(voice)].accumulator : 0;
        output &= (((accumulator ^ ring) & accumulatorTop) != 0 ? ~accumulator : accumulator) >> 11;
    }
    if ((control & voice_control::sawtooth) != 0) {
        output &= accumulator >> 12;
    }
    if ((control & voice_control::pulse) != 0 && (control & voice_control::test) == 0) {
        const unsigned width = setting(voice, PulseWidthLow) | (setting(voice, PulseWidthHigh) & 0x0F) << 8;
        output &= accumulator >> 12 >= width ? 0xFFF : 0;
    }
    if ((control & voice_control::noise) != 0) {
        output &= noiseOutput(voices_[voice].noise);
    }
    return output;
}

} // namespace tenprint::hardware
