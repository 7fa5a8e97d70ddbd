#include "core/debug/checkpoints.h"

#include <algorithm>
#include <span>

namespace tenprint::debug {
namespace {

constexpr Checkpoints::Work closestSpacing = std::chrono::microseconds(100);
/// Memory that a checkpoint keeps is paid for later, in page faults and cold caches, where no clock sees it. With
/// much more than this, a seek in a quick Maze program would take over 1/500 of its run.
constexpr Checkpoints::Work workPerKeptByte = std::chrono::nanoseconds(10);
/// However large the state, a seek should not take much longer than a frame for as long as memory allows.
constexpr Checkpoints::Work widestWantedSpacing = std::chrono::milliseconds(12);
constexpr Checkpoints::Work closestRecentSpacing = std::chrono::milliseconds(2);
/// After a checkpoint the run copies what it changes. If the next came sooner, it would do little else.
constexpr Checkpoints::Work workPerCopiedByte = std::chrono::nanoseconds(2);
constexpr std::size_t mostLasting = 2048;
constexpr std::size_t mostRecent = 64;
// Together well under 256 MB, since pools and allocators hold more than the snapshots count.
constexpr std::size_t mostLastingBytes = std::size_t{128} << 20;
constexpr std::size_t mostRecentBytes = std::size_t{48} << 20;

/// Counts each one's memory against the one before it, and returns the sum.
template <typename Sequence>
std::size_t recount(Sequence& checkpoints) {
    std::size_t total = 0;
    const Snapshot* previous = nullptr;
    for (Checkpoint& checkpoint : checkpoints) {
        checkpoint.bytes = checkpoint.snapshot->bytesBeyond(previous);
        total += checkpoint.bytes;
        previous = checkpoint.snapshot.get();
    }
    return total;
}

} // namespace

Checkpoints::Checkpoints(Checkpoint first) : lasting_{std::move(first)}, spacing_(closestSpacing) {
    lastingBytes_ = recount(lasting_);
}

Checkpoints::Work Checkpoints::spacing() const {
    // The least of the last few, since one or two may have paid for many that follow them.
    constexpr std::size_t few = 3;
    const std::size_t bytes =
        lasting_.size() > few ? std::ranges::min(std::span(lasting_).last(few), {}, &Checkpoint::bytes).bytes : 0;
    return std::max(spacing_, std::min(Work(workPerKeptByte * bytes), widestWantedSpacing));
}

Checkpoints::Work Checkpoints::recentSpacing() const {
    const std::size_t bytes = recent_.size() > 1 ? recent_.back().bytes : 0;
    return std::clamp(Work(workPerCopiedByte * bytes), closestRecentSpacing, 4 * closestRecentSpacing);
}

void Checkpoints::addLasting(Checkpoint checkpoint, Work work) {
    checkpoint.work = work;
    checkpoint.bytes = checkpoint.snapshot->bytesBeyond(lasting_.back().snapshot.get());
    lastingBytes_ += checkpoint.bytes;
    lasting_.push_back(std::move(checkpoint));
    while (lasting_.size() > mostLasting || (lastingBytes_ > mostLastingBytes && lasting_.size() > 1)) {
        halve();
    }
}

void Checkpoints::halve() {
    spacing_ = 2 * spacing();
    // They come a little late, so two gaps of the old spacing are always enough.
    std::size_t kept = 1;
    Work work{};
    for (std::size_t index = 1; index < lasting_.size(); ++index) {
        work += lasting_[index].work;
        if (work >= spacing_) {
            std::swap(lasting_[kept], lasting_[index]);
            lasting_[kept++].work = std::exchange(work, {});
        }
    }
    lasting_.resize(kept);
    lastingBytes_ = recount(lasting_);
}

void Checkpoints::addRecent(Checkpoint checkpoint) {
    checkpoint.bytes = checkpoint.snapshot->bytesBeyond(recent_.empty() ? nullptr : recent_.back().snapshot.get());
    recentBytes_ += checkpoint.bytes;
    recent_.push_back(std::move(checkpoint));
    while (recent_.size() > mostRecent || (recentBytes_ > mostRecentBytes && recent_.size() > 1)) {
        recentBytes_ -= recent_[0].bytes + recent_[1].bytes;
        recent_.pop_front();
        recent_[0].bytes = recent_[0].snapshot->bytesBeyond(nullptr);
        recentBytes_ += recent_[0].bytes;
    }
}

void Checkpoints::discardAfter(Position position) {
    const auto isLater = [position](const Checkpoint& checkpoint) { return checkpoint.at > position; };
    std::erase_if(recent_, isLater);
    recentBytes_ = recount(recent_);

    const std::size_t before = lasting_.size();
    std::erase_if(lasting_, isLater);
    lastingBytes_ = recount(lasting_);
    // The spacing suited the longer run.
    for (std::size_t count = lasting_.size() * 2; count <= before && spacing_ > closestSpacing; count *= 2) {
        spacing_ /= 2;
    }
}

const Checkpoint& Checkpoints::latestWithin(const Limits& limits) const {
    const auto within = [&limits](const Checkpoint& checkpoint) {
        return isWithin(limits, checkpoint.at, checkpoint.moves);
    };
    const Checkpoint* best = &*std::prev(std::partition_point(lasting_.begin() + 1, lasting_.end(), within));
    for (const Checkpoint& checkpoint : recent_) {
        if (checkpoint.at > best->at && within(checkpoint)) {
            best = &checkpoint;
        }
    }
    return *best;
}

} // namespace tenprint::debug
