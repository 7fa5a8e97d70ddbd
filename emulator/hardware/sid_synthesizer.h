#pragma once

#include "emulator/hardware/sid.h"

#include <vector>

namespace tenprint::hardware {

struct BoardState;

/// Makes the sound of a run by playing its logged writes into a SID of its own, so listening never affects the run.
class SidSynthesizer {
public:
    /// Starts at the board's present.
    SidSynthesizer(const BoardState& board, unsigned sampleRate);

    /// The mono samples from the previous call up to the board's present. There are none while the volume is off.
    /// Nor are there if the board has gone back, or too far on for its log: then it starts again from there.
    std::vector<std::int16_t> follow(const BoardState& board);

private:
    void jumpTo(const BoardState& board);
    void playUntil(Cycle end, std::vector<std::int16_t>& samples);
    float mix();
    std::int16_t takeSample();

    unsigned sampleRate_;
    Sid sid_;
    std::uint64_t writesPlayed_ = 0;
    Cycle cycle_ = 0;
    std::uint64_t samplePhase_ = 0; ///< A sample is due each time this passes cyclesPerSecond.
    float sum_ = 0;
    unsigned summed_ = 0;
    float lowPass_ = 0;
    float bandPass_ = 0;
    float average_ = 0;
};

} // namespace tenprint::hardware
