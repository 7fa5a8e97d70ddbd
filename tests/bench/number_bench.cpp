#include "emulator/basic/number/arithmetic.h"
#include "emulator/basic/number/decimal.h"
#include "emulator/basic/number/functions.h"

#include <benchmark/benchmark.h>

namespace tenprint::basic {
namespace {

/// Each round takes another random number, so that branches cannot be learned.
template <typename Operation>
void numberOperation(benchmark::State& state, Operation operation) {
    std::array<Number, 1024> operands{};
    Number seed = numbers::firstSeed;
    for (Number& operand : operands) {
        operand = seed = nextRandom(seed).value;
    }
    std::size_t index = 0;
    for ([[maybe_unused]] auto round : state) {
        benchmark::DoNotOptimize(operation(operands[index++ % operands.size()]));
    }
}

BENCHMARK_CAPTURE(numberOperation, add, [](Number x) { return add(numbers::half, x); });
BENCHMARK_CAPTURE(numberOperation, multiply, [](Number x) { return multiply(numbers::pi, x); });
BENCHMARK_CAPTURE(numberOperation, divide, [](Number x) { return divide(numbers::pi, x); });
BENCHMARK_CAPTURE(numberOperation, random, nextRandom);
BENCHMARK_CAPTURE(numberOperation, sine, sine);
BENCHMARK_CAPTURE(numberOperation, squareRoot, squareRoot);
BENCHMARK_CAPTURE(numberOperation, format, formatNumber);

} // namespace
} // namespace tenprint::basic
