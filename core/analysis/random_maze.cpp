#include "core/analysis/random_maze.h"

#include "core/maze/split_mix.h"

#include <bit>
#include <cmath>

// Think of width + height strands that come in over the west and north edges and run south-east, side by side. Cell
// (x, y) lies on strands s = x - y + height - 1 and s + 1, at the time x + y. A `\` lets both pass. A `/` ties the two
// together and starts a new pair. So only the `/` cells take any work, and it is enough to know, for the loose end of
// each strand, where the other end of its piece is: at another strand, or at an entrance.
//
// Links 0 to strands - 1 are the loose ends, which come out over the south and east edges. The rest are the entrances.

namespace tenprint::analysis {

namespace {

constexpr int chanceBits = 16;
constexpr std::uint32_t certainty = 1U << chanceBits;
constexpr int wordBits = 64;

/// 64 bits, each set with a chance of `chance` in `certainty`. AND with a random word halves a chance, and OR halves
/// the rest, so the chance's binary digits say what to do, lowest first.
std::uint64_t biasedWord(maze::SplitMix& random, std::uint32_t chance) {
    std::uint64_t word = 0;
    for (int digit = std::countr_zero(chance); digit < chanceBits; ++digit) {
        word = (chance >> digit & 1) != 0 ? word | random.next() : word & random.next();
    }
    return word;
}

} // namespace

RandomMaze::RandomMaze(QSize size, double risingPercent, std::uint64_t seed)
    : size_(size),
      wordsPerRow_((size.width() + wordBits - 1) / wordBits),
      mirrored_(risingPercent > 50),
      chance_(static_cast<std::uint32_t>(std::lround(std::min(risingPercent, 100 - risingPercent) / 100 * certainty))),
      seed_(maze::SplitMix{seed}.next()),
      rising_(wordsPerRow_ * size.height()) {
    const int width = size.width();
    const int height = size.height();
    const int strands = width + height;
    firstLinks_.resize(2 * strands);
    outlets_.resize(2 * strands);
    for (int strand = 0; strand < strands; ++strand) {
        const bool fromWest = strand < height;
        const int entryTime = fromWest ? height - 1 - strand : strand - height;
        firstLinks_[strand] = {strands + strand, -entryTime};
        firstLinks_[strands + strand] = {strand, -entryTime};
        outlets_[strands + strand] = {fromWest ? Direction::West : Direction::North, 0};
        outlets_[strand] = strand < width ? Outlet{Direction::South, strand + height}
                                          : Outlet{Direction::East, width + strands - 1 - strand};
    }
}

void RandomMaze::generate(std::uint64_t number) {
    maze::SplitMix random{maze::SplitMix{seed_ + number}.next()};
    const std::uint64_t lastWordMask = ~std::uint64_t{0} >> (wordsPerRow_ * wordBits - size_.width());
    auto word = rising_.begin();
    for (int y = 0; y < size_.height(); ++y) {
        word = std::generate_n(word, wordsPerRow_, [&] { return biasedWord(random, chance_); });
        word[-1] &= lastWordMask;
    }
}

/// Returns the number of loops.
int RandomMaze::sweep() {
    links_ = firstLinks_;
    Link* const links = links_.data();
    const int height = size_.height();
    const int wordsPerRow = wordsPerRow_;
    int loops = 0;
    for (int y = 0; y < height; ++y) {
        for (int word = 0; word < wordsPerRow; ++word) {
            for (std::uint64_t bits = rising_[y * wordsPerRow + word]; bits != 0; bits &= bits - 1) {
                const int x = word * wordBits + std::countr_zero(bits);
                const int strand = x - y + height - 1;
                const int time = x + y;
                const Link west = links[strand];
                const Link north = links[strand + 1];
                // When these are the two ends of one piece, the new pair overwrites the join, so no branch is needed.
                loops += west.other == strand + 1 ? 1 : 0;
                const int joined = west.length + north.length + 2 * time + 1;
                links[west.other] = {north.other, joined};
                links[north.other] = {west.other, joined};
                const int fresh = 1 - 2 * (time + 1);
                links[strand] = {strand + 1, fresh};
                links[strand + 1] = {strand, fresh};
            }
        }
    }
    return loops;
}

Measures RandomMaze::measure() {
    Measures measures{.loops = sweep()};
    for (int end = 0; end < std::ssize(links_); ++end) {
        const auto [other, length] = links_[end];
        const int whole = length + outlets_[end].time + outlets_[other].time;
        measures.longestPath = std::max(measures.longestPath, whole);
        if (outlets_[other].edge == maze::opposite(outlets_[end].edge) && end < other) {
            measures.addSolution(whole);
        }
    }
    return measures;
}

DiagonalMaze RandomMaze::maze() const {
    DiagonalMaze maze(size_);
    for (int y = 0; y < size_.height(); ++y) {
        for (int x = 0; x < size_.width(); ++x) {
            const bool rising = (rising_[y * wordsPerRow_ + x / wordBits] >> (x % wordBits) & 1) != 0;
            maze.set({mirrored_ ? size_.width() - 1 - x : x, y},
                     rising != mirrored_ ? Diagonal::Rising : Diagonal::Falling);
        }
    }
    return maze;
}

} // namespace tenprint::analysis
