#include "core/maze/values/list_operations.h"
#include "core/maze/values/memory_use.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <deque>
#include <random>

namespace tenprint::maze {
namespace {

/// A list beside a plain row of its elements. A negative element stands for the list of itself.
struct Mirrored {
    Value list = Value::emptyList();
    std::deque<std::int64_t> elements;
};

Value elementFor(std::int64_t number) {
    if (number >= 0) {
        return Value(number);
    }
    Value list = Value::emptyList();
    ListOperations().append(list, Value(number));
    return list;
}

class ListShaker {
public:
    explicit ListShaker(unsigned seed) : random_(seed) {}

    std::int64_t below(std::int64_t bound) { return static_cast<std::int64_t>(random_() % bound); }

    void change(Mirrored& changed, const Mirrored& other) {
        constexpr std::size_t longest = 10'000;
        std::deque<std::int64_t>& elements = changed.elements;
        const std::int64_t times = below(2) == 0 ? below(4) : below(700);
        const std::int64_t choice = below(7);
        if (choice == 0 && elements.size() + other.elements.size() < longest) {
            Value tail = other.list;
            changed.list = lists_.join(std::move(changed.list), std::move(tail));
            std::ranges::copy(std::deque(other.elements), std::back_inserter(elements));
        } else if (choice == 1 && elements.size() * times < longest) {
            changed.list = lists_.repeat(changed.list, times);
            const std::deque<std::int64_t> once = std::exchange(elements, {});
            for (int time = 0; time < times; ++time) {
                std::ranges::copy(once, std::back_inserter(elements));
            }
        } else {
            const std::int64_t where = below(4);
            for (int time = 0; time < (where < 2 ? times : times / 20); ++time) {
                changeOne(changed, choice, where);
            }
        }
    }

    void search(const Mirrored& searched) {
        const std::deque<std::int64_t>& elements = searched.elements;
        const std::int64_t wanted = anyNumber();
        const std::int64_t from = below(std::ssize(elements) + 1);
        const int direction = below(3) == 0 ? -1 : 1;
        std::int64_t expected = from;
        while (expected >= 0 && expected < std::ssize(elements) && elements[expected] != wanted) {
            expected += direction;
        }
        ASSERT_EQ(lists_.find(searched.list, elementFor(wanted), from, direction),
                  expected < std::ssize(elements) ? expected : -1);
        ASSERT_EQ(lists_.contains(searched.list, elementFor(wanted)), std::ranges::count(elements, wanted) > 0);
    }

private:
    /// Of every representation.
    std::int64_t anyNumber() {
        constexpr std::array<std::int64_t, 9> edges{(1 << 27) - 1, 1 << 27,   -(1 << 27) - 1,       -3, -70'000, 8191,
                                                    8192,          INT64_MAX, std::int64_t{1} << 62};
        return below(8) == 0 ? edges[below(edges.size())] : below(3000);
    }

    /// `where` is 0 for the front, 1 for the back, and otherwise anywhere.
    void changeOne(Mirrored& changed, std::int64_t choice, std::int64_t where) {
        std::deque<std::int64_t>& elements = changed.elements;
        const std::int64_t number = anyNumber();
        const bool adds = choice > 4 || elements.empty();
        const std::int64_t places = std::ssize(elements) + (adds ? 1 : 0);
        const std::int64_t index = where < 2 ? where * (places - 1) : below(places);
        if (adds) {
            lists_.insert(changed.list, index, elementFor(number));
            elements.insert(elements.begin() + index, number);
        } else if (choice == 2) {
            lists_.replace(changed.list, index, elementFor(number));
            elements[index] = number;
        } else {
            ASSERT_TRUE(lists_.remove(changed.list, index) == elementFor(elements[index]));
            elements.erase(elements.begin() + index);
        }
    }

    std::mt19937_64 random_;
    ListOperations lists_;
};

void expectToMirror(const Mirrored& mirrored) {
    const auto& [list, elements] = mirrored;
    const auto nested = std::ranges::count_if(elements, [](std::int64_t number) { return number < 0; });
    ASSERT_EQ(list.length(), std::ssize(elements));
    ASSERT_EQ(list.total(), std::ssize(elements) + nested);
    ASSERT_EQ(ListOperations().isDeeperThan(list, 1), nested > 0);
    Value rebuilt = Value::emptyList();
    for (const std::int64_t number : elements) {
        ASSERT_TRUE(list.at(rebuilt.length()) == elementFor(number));
        ListOperations().append(rebuilt, elementFor(number));
    }
    ASSERT_TRUE(list == rebuilt);
}

TEST(MazeLists, BehaveLikeRowsThatAreCopiedWhole) {
    for (unsigned seed = 0; seed < 60 && !HasFailure(); ++seed) {
        SCOPED_TRACE(seed);
        ListShaker shaker(seed);
        std::array<Mirrored, 3> lists;
        for (int turn = 0; turn < 40; ++turn) {
            Mirrored& changed = lists[shaker.below(3)];
            const Mirrored& other = lists[shaker.below(3)];
            if (turn % 7 == 6) {
                changed = Mirrored(other);
            }
            shaker.change(changed, other);
            // Now and then often enough for the list to get an index.
            for (int search = 0; search < (turn % 5 == 0 ? 30 : 2); ++search) {
                shaker.search(changed);
            }
        }
        for (const Mirrored& mirrored : lists) {
            expectToMirror(mirrored);
            EXPECT_EQ(mirrored.list == lists[0].list, mirrored.elements == lists[0].elements);
        }
    }
}

TEST(MazeLists, ShortOnesKeepNumbersOfEverySize) {
    constexpr std::array<std::int64_t, 7> sizes{-1, 8191, -8193, (1 << 27) - 1, -(1 << 27), 1 << 27, INT64_MIN / 2};
    for (std::size_t choices = 0; choices < 7 * 7 * 7 * 7; ++choices) {
        Value list = Value::emptyList();
        std::vector<std::int64_t> numbers;
        const auto expectSame = [&] {
            for (std::int64_t index = 0; index < std::ssize(numbers); ++index) {
                ASSERT_EQ(list.at(index).number(), numbers[index]);
            }
        };
        for (std::size_t rest = choices; numbers.size() < 4; rest /= 7) {
            numbers.push_back(sizes[rest % 7]);
            ListOperations().append(list, Value(numbers.back()));
            expectSame();
        }
        while (numbers.size() > 1) {
            ListOperations().remove(list, 0);
            numbers.erase(numbers.begin());
            numbers.back() = sizes[(choices + numbers.size()) % 7];
            ListOperations().replace(list, list.length() - 1, Value(numbers.back()));
            expectSame();
        }
    }
}

TEST(MazeLists, AChangedCopySharesAllButOnePage) {
    Value list = Value::emptyList();
    for (int number = 0; number < 100'000; ++number) {
        ListOperations().append(list, Value(number));
    }
    Value copy = list;
    EXPECT_EQ(bytesBeyond({&copy}, {&list}), 0U);
    ListOperations().replace(copy, 54'321, Value(0));
    EXPECT_LT(bytesBeyond({&copy}, {&list}), 10'000U);
    EXPECT_GT(bytesBeyond({&copy}, {&list}), 1000U);
    EXPECT_GT(bytesBeyond({&copy}, {}), 100'000 * sizeof(Value));

    for (int gone = 0; gone < 5000; ++gone) {
        ListOperations().remove(copy, 0);
    }
    EXPECT_LT(bytesBeyond({&copy}, {&list}), 15'000U);
}

} // namespace
} // namespace tenprint::maze
