#include "core/maze/level.h"

#include <algorithm>
#include <bit>
#include <deque>
#include <map>

namespace tenprint::maze {

namespace {

/// A corridor between diagonals never forks, so there is only one way to try.
Route followCorridor(const Level& level) {
    Route route;
    QPoint cell = level.start();
    for (Direction side = level.entrance().edge; level.contains(cell); side = opposite(route.moves.back())) {
        route.moves.push_back(joinedSide(level.diagonal(cell), side));
        cell = neighbor(cell, route.moves.back());
    }
    if (route.moves.back() != opposite(level.entrance().edge)) {
        return {};
    }
    route.verdict = Route::Verdict::Solvable;
    return route;
}

/// A breadth-first search that has a layer of cells for each set of keys taken and doors opened.
class RouteSearch {
public:
    enum class Mode {
        IgnoreDoors,
        Exact,
        Greedy, ///< Takes the nearest key to the nearest door, and never tries another.
    };

    RouteSearch(const Level& level, Mode mode) : level_(level), mode_(mode) {}

    Route run() {
        const Place start{*layerFor({}), level_.indexOf(level_.start())};
        layers_[0].arrivals[start.cell] = startMark;
        for (queue_ = {{0, level_.start(), level_.openSides(level_.start())}}; !queue_.empty() && !gaveUp_;) {
            const auto [layer, cell, ways] = queue_.front();
            queue_.pop_front();
            if (level_.item(cell) == Item::Exit) {
                return {Route::Verdict::Solvable, movesTo({layer, level_.indexOf(cell)}), mode_ != Mode::Greedy};
            }
            for (unsigned left = ways; left != 0; left &= left - 1) {
                tryMove(layer, cell, static_cast<Direction>(std::countr_zero(left)));
            }
        }
        return {gaveUp_ || mode_ == Mode::Greedy ? Route::Verdict::Unknown : Route::Verdict::Unsolvable, {}};
    }

private:
    static constexpr std::size_t maxLayers = 20'000;
    static constexpr std::size_t maxBytes = 64'000'000;
    static constexpr std::uint8_t startMark = 5;

    /// Sorted. A key is twice its cell's index, and a door one more than twice the lower of its cells' indexes.
    using Changes = std::vector<int>;

    struct Layer {
        const Changes* changes = nullptr;
        std::vector<std::uint8_t> arrivals; ///< For each cell, 0 or 1 more than the Direction it was reached in.
    };

    struct Place {
        int layer = 0;
        int cell = 0;

        auto operator<=>(const Place&) const = default;
    };

    struct Visit {
        int layer = 0;
        QPoint cell;
        unsigned ways = 0; ///< The open sides that are worth a try.
    };

    std::optional<int> layerFor(Changes changes) {
        const auto [entry, isNew] = layerNumbers_.emplace(std::move(changes), static_cast<int>(layers_.size()));
        if (isNew) {
            const std::size_t cells = static_cast<std::size_t>(level_.width()) * level_.height();
            bytes_ += cells + entry->first.size() * sizeof(int);
            if (layers_.size() == maxLayers || bytes_ > maxBytes) {
                gaveUp_ = true;
                return std::nullopt;
            }
            layers_.push_back({&entry->first, std::vector<std::uint8_t>(cells)});
        }
        return entry->second;
    }

    /// The layer that a move ends in, unless a door stops it.
    std::optional<int> layerAfter(int layer, QPoint cell, Direction direction) {
        const Changes& before = *layers_[layer].changes;
        const QPoint next = neighbor(cell, direction);
        const int door = 2 * std::min(level_.indexOf(cell), level_.indexOf(next)) + 1;
        const int key = 2 * level_.indexOf(next);
        // Keys and doors take turns, since the walker holds one key at most.
        const bool hasKey = before.size() % 2 == 1;
        const bool unlocks = level_.door(cell) == direction && !std::ranges::binary_search(before, door);
        if (unlocks && !hasKey) {
            return std::nullopt;
        }
        const bool takes =
            level_.item(next) == Item::Key && (unlocks || !hasKey) && !std::ranges::binary_search(before, key);
        if (!unlocks && !takes) {
            return layer;
        }
        Changes after = before;
        if (unlocks) {
            after.insert(std::ranges::upper_bound(after, door), door);
        }
        if (takes) {
            after.insert(std::ranges::upper_bound(after, key), key);
        }
        return layerFor(std::move(after));
    }

    void tryMove(int layer, QPoint cell, Direction direction) {
        if (gaveUp_ || (mode_ == Mode::Greedy && layer + 1 != std::ssize(layers_))) {
            return;
        }
        const QPoint to = neighbor(cell, direction);
        const bool isPlain = mode_ == Mode::IgnoreDoors || (!level_.door(cell) && level_.item(to) != Item::Key);
        const std::optional<int> nextLayer = isPlain ? layer : layerAfter(layer, cell, direction);
        if (!nextLayer) {
            return;
        }
        const Place next{*nextLayer, level_.indexOf(to)};
        if (std::uint8_t& arrival = layers_[next.layer].arrivals[next.cell]; arrival == 0) {
            arrival = static_cast<std::uint8_t>(direction) + 1;
            // A move that has changed nothing is not worth taking back.
            const bool isWayBackKnown = next.layer == layer;
            queue_.push_back(
                {next.layer, to, level_.openSides(to) & ~(isWayBackKnown ? bitOf(opposite(direction)) : 0)});
            if (next.layer != layer) {
                earlierLayers_[next] = layer;
            }
        }
    }

    std::vector<Direction> movesTo(Place place) const {
        std::vector<Direction> moves;
        while (layers_[place.layer].arrivals[place.cell] != startMark) {
            moves.push_back(static_cast<Direction>(layers_[place.layer].arrivals[place.cell] - 1));
            const auto crossing = earlierLayers_.find(place);
            place = {crossing == earlierLayers_.end() ? place.layer : crossing->second,
                     level_.indexOf(neighbor(level_.cellAt(place.cell), opposite(moves.back())))};
        }
        std::ranges::reverse(moves);
        return moves;
    }

    const Level& level_;
    Mode mode_;
    std::map<Changes, int> layerNumbers_;
    std::vector<Layer> layers_;
    std::map<Place, int> earlierLayers_;
    std::deque<Visit> queue_;
    std::size_t bytes_ = 0;
    bool gaveUp_ = false;
};

bool passesDoor(const Level& level, const Route& route) {
    QPoint cell = level.start();
    return std::ranges::any_of(route.moves, [&](Direction direction) {
        return level.door(std::exchange(cell, neighbor(cell, direction))) == direction;
    });
}

} // namespace

Route shortestRoute(const Level& level) {
    if (level.kind() == LevelKind::Diagonals) {
        return followCorridor(level);
    }
    Route route = RouteSearch(level, RouteSearch::Mode::IgnoreDoors).run();
    if (passesDoor(level, route)) {
        route = RouteSearch(level, RouteSearch::Mode::Exact).run();
    }
    return route.verdict == Route::Verdict::Unknown ? RouteSearch(level, RouteSearch::Mode::Greedy).run() : route;
}

} // namespace tenprint::maze
