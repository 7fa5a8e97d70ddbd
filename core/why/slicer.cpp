#include "core/why/slicer.h"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace tenprint::why {
namespace {

using debug::Access;
using debug::Place;
using Role = Finding::Role;

/// How much further each kind of link takes a cause. What merely repeats or calls a statement says least about it.
namespace links {
constexpr std::uint32_t value = 2;
constexpr std::uint32_t test = 2;
constexpr std::uint32_t testNotPassed = 3;
constexpr std::uint32_t loop = 5;
constexpr std::uint32_t call = 5;
} // namespace links

/// How far a test was from going the other way.
float missOf(std::span<const debug::Comparison> comparisons, bool wasTrue) {
    double miss = 0;
    int right = 0;
    for (const debug::Comparison& each : comparisons) {
        if (each.holds() == wasTrue) {
            miss += 1e-3 + std::abs(each.left - each.right);
        } else {
            ++right;
        }
    }
    // Maze stops at the first part of an AND that is false, so a test that got further was closer.
    return static_cast<float>(std::min(miss, 1e30) / (1 + 1e3 * right));
}

} // namespace

class Slicer::PartReader {
public:
    PartReader(Slicer& slicer, const debug::Flow& flow, std::size_t index)
        : slicer_(slicer), part_(flow.parts[index]), statement_(slicer.control_.indexOf(part_.statement)) {
        const bool isLast = index + 1 == flow.parts.size();
        accesses_ = std::span(flow.accesses)
                        .first(isLast ? flow.accesses.size() : flow.parts[index + 1].firstAccess)
                        .subspan(part_.firstAccess);
        comparisons_ = std::span(flow.comparisons)
                           .first(isLast ? flow.comparisons.size() : flow.parts[index + 1].firstComparison)
                           .subspan(part_.firstComparison);
        // Of a step's two parts, the one that was asked about is the first.
        if (part_.step == slicer.askedStep_ && part_.statement != debug::Flow::outside &&
            (index == 0 || flow.parts[index - 1].step != part_.step)) {
            asked_ = {0};
            note(Role::Asked, asked_);
        }
    }

    void read() {
        reads_ = asked_;
        for (const Access& access : std::views::reverse(accesses_)) {
            if (access.kind >= Access::Kind::Write) {
                undo(access);
                reads_.improve(asked_);
            } else if (reads_) {
                follow(access);
            }
        }
        if (rank_) {
            record();
        }
        slicer_.next_ = statement_;
        slicer_.frames_.back().statement = statement_;
        slicer_.frames_.back().roles = roles_;
    }

private:
    void note(Role role, Rank rank, const Access* write = nullptr) {
        if (!rank) {
            return;
        }
        roles_ |= 1U << static_cast<unsigned>(role);
        if (std::pair(rank, role) < std::pair(rank_, role_)) {
            rank_ = rank;
            role_ = role;
            write_ = write != nullptr ? *write : Access{};
        }
    }

    void follow(const Access& access) {
        const Place& place = access.place;
        if (access.kind == Access::Kind::Cite) {
            cite(slicer_.control_.indexAround(place.variable));
            return;
        }
        Need need = access.kind == Access::Kind::Measure            ? Need::ofLength(reads_)
                    : access.kind == Access::Kind::Carry && !asked_ ? std::exchange(carried_, {})
                                                                    : Need::ofWhole(reads_);
        if (place.variable < slicer_.control_.outline().firstTemporary) {
            need.moveFurther(links::value);
        }
        slicer_.needs_[place.variable].add(place.path(), std::move(need));
    }

    void cite(int statement) {
        if (statement != Control::none && reads_.further(links::value) < slicer_.findings_[statement].rank) {
            slicer_.findings_[statement] = {statement, reads_.further(links::value), Role::Cited, part_.step};
        }
    }

    void undo(const Access& access) {
        const Place& place = access.place;
        Need& variable = slicer_.needs_[place.variable];
        switch (access.kind) {
        case Access::Kind::Write:
        case Access::Kind::Insert:
            carried_ = variable.take(place.path());
            reads_ = carried_.rank();
            if (access.kind == Access::Kind::Insert) {
                reads_.improve(variable.undoShift(place.path(), true));
            }
            break;
        case Access::Kind::Remove: reads_ = variable.undoShift(place.path(), false); break;
        case Access::Kind::Seed: reads_.improve(variable.take({}).rank()); break;
        case Access::Kind::Fill:
            variable.takeRange(place.indexes[0], place.indexes[1], [this](std::int32_t address, Rank rank) {
                const Access byte{Access::Kind::Fill, Place{Place::Memory}.element(address)};
                reads_.improve(rank);
                note(Role::Wrote, rank, &byte);
            });
            return;
        case Access::Kind::Slide: slide(place); return;
        case Access::Kind::Clear:
            for (Need& each : std::span(slicer_.needs_).subspan(Place::FirstOwn)) {
                note(Role::Wrote, each.take({}).rank(), &access);
            }
            return;
        default: undoControl(access.kind); return;
        }
        // A temporary only hands on what a later access of this part has noted, unless it is a result.
        if (!rank_ || place.variable < slicer_.control_.outline().firstTemporary) {
            note(Role::Wrote, reads_, &access);
        }
    }

    void slide(const Place& place) {
        const auto [to, count, from] = place.indexes;
        std::vector<std::pair<std::int32_t, Rank>> moved;
        slicer_.needs_[Place::Memory].takeRange(
            to, count, [&moved](std::int32_t address, Rank rank) { moved.emplace_back(address, rank); });
        for (const auto& [address, rank] : moved) {
            slicer_.need(Place{Place::Memory}.element(address - to + from), rank);
        }
    }

    void undoControl(Access::Kind kind) {
        std::vector<Frame>& frames = slicer_.frames_;
        reads_ = {};
        if (kind == Access::Kind::Decide) {
            reads_ = decision();
        } else if (kind == Access::Kind::Leave) {
            frames.emplace_back();
        } else if (kind == Access::Kind::Restart) {
            frames.assign(1, {});
        } else if (kind == Access::Kind::Enter) {
            called_ = frames.back().best.further(links::call);
            note(Role::Called, called_);
            frames.pop_back();
            frames.resize(std::max<std::size_t>(frames.size(), 1));
            // A statement that takes a result goes on after the call, and has run only once for that.
            rolesCounted_ = frames.back().statement == statement_ ? frames.back().roles : 0;
        }
    }

    bool wasTrue() const {
        const std::vector<int>& successors = slicer_.control_[statement_].successors;
        return !successors.empty() && successors.front() == slicer_.next_;
    }

    /// The rank of all that waited for this test.
    Rank decision() {
        if (std::exchange(hasDecided_, true) || statement_ == Control::none) {
            return decided_;
        }
        const Control& control = slicer_.control_;
        const bool isLoop = control[statement_].kind == debug::Outline::Statement::Kind::Loop;
        std::erase_if(slicer_.frames_.back().waiting, [&](const std::pair<int, Rank>& waiting) {
            if (std::ranges::count(control.branchesTo(waiting.first), statement_, &Control::Branch::from) == 0) {
                return false;
            }
            if (const Rank rank = waiting.second.further(isLoop ? links::loop : links::test); rank < decided_) {
                decided_ = rank;
                letRun_ = waiting.first;
            }
            return true;
        });
        note(Role::Decided, decided_);
        decided_.improve(called_);
        for (const Guard& guard : slicer_.guards_[statement_]) {
            Rank rank = guard.variable > Place::Memory ? slicer_.needs_[*guard.variable].rank() : Rank{0};
            if (rank && guard.branch.to != slicer_.next_) {
                rank = {guard.isAsked ? 0 : rank.distance + links::testNotPassed,
                        rank.miss + missOf(comparisons_, wasTrue())};
                guard_ = guard_ == nullptr || rank < decided_ ? &guard : guard_;
                decided_.improve(rank);
                note(Role::KeptAway, rank);
            }
        }
        return decided_;
    }

    void record() {
        Finding& finding = statement_ == Control::none ? slicer_.findings_.back() : slicer_.findings_[statement_];
        for (std::size_t role = 0; role < finding.times.size(); ++role) {
            finding.times[role] += (roles_ & ~rolesCounted_) >> role & 1;
        }
        if (std::pair(rank_, role_) < std::pair(finding.rank, finding.role)) {
            const bool isGuard = role_ == Role::KeptAway;
            finding = {statement_,
                       rank_,
                       role_,
                       part_.step,
                       finding.times,
                       {accesses_.begin(), accesses_.end()},
                       {comparisons_.begin(), comparisons_.end()},
                       write_,
                       statement_ != Control::none && wasTrue(),
                       isGuard ? guard_->keptFrom : letRun_,
                       isGuard ? guard_->variable : std::nullopt};
        }
        finding.earliestStep = part_.step;
        if (statement_ == Control::none) {
            return;
        }
        Frame& frame = slicer_.frames_.back();
        frame.best.improve(rank_);
        if (const auto same = std::ranges::find(frame.waiting, statement_, &std::pair<int, Rank>::first);
            same != frame.waiting.end()) {
            same->second.improve(rank_);
        } else if (!slicer_.control_.branchesTo(statement_).empty()) {
            frame.waiting.emplace_back(statement_, rank_);
        }
    }

    Slicer& slicer_;
    const debug::Flow::Part& part_;
    int statement_;
    std::span<const Access> accesses_;
    std::span<const debug::Comparison> comparisons_;

    Rank asked_;
    Rank reads_; ///< Of what the reads before this point go into.
    Need carried_;
    Rank called_;
    Rank decided_;
    bool hasDecided_ = false;
    int letRun_ = Control::none;
    const Guard* guard_ = nullptr;

    Rank rank_;
    Role role_ = Role::Roles;
    unsigned roles_ = 0;
    unsigned rolesCounted_ = 0;
    Access write_;
};

Slicer::Slicer(const Control& control, const std::vector<Guard>& guards, int next)
    : control_(control),
      guards_(control.size()),
      needs_(control.outline().variableCount),
      findings_(control.size() + 1),
      next_(next) {
    for (const Guard& guard : guards) {
        guards_[guard.branch.from].push_back(guard);
    }
}

void Slicer::need(const Place& place, Rank rank) {
    needs_[place.variable].add(place.path(), Need::ofWhole(rank));
}

Rank Slicer::take(const Place& place) {
    return needs_[place.variable].take(place.path()).rank();
}

std::size_t Slicer::readBack(const debug::Flow& flow, std::size_t end, std::uint64_t step) {
    for (; end > 0 && flow.parts[end - 1].step > step; --end) {
        PartReader(*this, flow, end - 1).read();
    }
    return end;
}

std::vector<Finding> Slicer::findings() const {
    std::vector<Finding> found;
    std::ranges::copy_if(findings_, std::back_inserter(found),
                         [](const Finding& each) { return static_cast<bool>(each.rank); });
    std::ranges::sort(found, [](const Finding& one, const Finding& other) {
        return std::tuple(one.rank.distance, other.step, one.statement) <
               std::tuple(other.rank.distance, one.step, other.statement);
    });
    return found;
}

} // namespace tenprint::why
