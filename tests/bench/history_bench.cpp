#include "core/debug/debugger.h"
#include "core/debug/launch.h"
#include "core/languages/basic/basic_language.h"
#include "core/languages/maze/maze_language.h"

#include <benchmark/benchmark.h>

#include <ctime>
#include <random>

namespace tenprint::debug {
namespace {

constexpr std::uint64_t longRunSteps = 10'000'000;

RunSetup basicRun(const QString& text) {
    return {.program = {basicLanguage(), {{"bench.bas", text}}}};
}

RunSetup mazeRun(const QString& text) {
    return {.program = {mazeLanguage(), {{"bench.maze", text}}},
            .level = {"bench.level", "+-+-+-+\n|S  |E|\n+-+-+-+\n"},
            .maxMoves = longRunSteps};
}

RunSetup tenPrint() {
    return basicRun("10 PRINT CHR$(205.5+RND(1));:GOTO 10");
}

RunSetup counting() {
    return basicRun("10 A=A+1:GOTO 10");
}

RunSetup wandering() {
    return mazeRun("d ~= 4\nIF MAZE.CAN_MOVE[d] == 1\nMAZE.MOVE(d)\nENDIF\nMAZE.MOVE((d + 1) % 4)");
}

RunSetup changingAMillion() {
    return mazeRun("IF MAZE.FROM == -1\nbig = [0] * 1000000\nENDIF\n"
                   "REPEAT 100\ni ~= 1000000\nbig[i] += 1\nENDREP\nMAZE.MOVE(1)");
}

RunSetup shufflingAMillion() {
    return mazeRun("IF MAZE.FROM == -1\nbig = [1, 2, 3, 4] * 250000\nENDIF\nREPEAT 100\ni ~= 1000000\nj ~= 1000000\n"
                   "kept = big[i]\nbig[i] = big[j]\nbig[j] = kept\nENDREP\nMAZE.MOVE(1)");
}

/// Of the processor, so that other programs do not show up as slow seeks.
double secondsSince(std::clock_t start) {
    return static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
}

void runWithoutHistory(benchmark::State& state, RunSetup (*setup)()) {
    for ([[maybe_unused]] auto iteration : state) {
        launch(setup())->run({.step = longRunSteps});
    }
}

void runWithHistory(benchmark::State& state, RunSetup (*setup)()) {
    for ([[maybe_unused]] auto iteration : state) {
        History history(launch(setup()));
        history.run({.step = longRunSteps});
        state.counters["megabytes"] = static_cast<double>(history.bytes()) / 1e6;
    }
}

/// The counters say how many seeks take as long as the run did: the median one, and the slowest in a hundred.
void seekAnywhere(benchmark::State& state, RunSetup (*setup)()) {
    History history(launch(setup()));
    const auto runStart = std::clock();
    history.run({.step = longRunSteps});
    const double runSeconds = secondsSince(runStart);

    std::mt19937_64 random(1);
    std::vector<double> seconds;
    for ([[maybe_unused]] auto iteration : state) {
        const auto start = std::clock();
        history.seek(Limits{.step = random() % history.end().step});
        seconds.push_back(secondsSince(start));
    }
    std::ranges::sort(seconds);
    state.counters["run/median"] = runSeconds / seconds[seconds.size() / 2];
    state.counters["run/slow"] = runSeconds / seconds[seconds.size() * 99 / 100];
}

void stepBack(benchmark::State& state, RunSetup (*setup)()) {
    History history(launch(setup()));
    history.run({.step = longRunSteps});
    Debugger debugger(std::move(history));
    for ([[maybe_unused]] auto iteration : state) {
        debugger.begin({Stride::Statement, true});
        debugger.proceed();
    }
}

void runPastBreakpoints(benchmark::State& state) {
    QString text = "1 A=A+1:GOTO 1\n";
    std::vector<Breakpoint> breakpoints;
    for (int line = 2; line <= 2000; ++line) {
        text += QString("%1 END\n").arg(line);
        if (std::ssize(breakpoints) < state.range(0)) {
            breakpoints.push_back({SourceLine{"bench.bas", line}});
        }
    }
    Debugger debugger{History(launch(basicRun(text)))};
    debugger.setBreakpoints(breakpoints);
    debugger.begin({Stride::Continue});
    for ([[maybe_unused]] auto iteration : state) {
        debugger.proceed(Deadline::max(), {.step = debugger.history().position().step + 1'000'000});
    }
}

#define HISTORY_BENCHMARKS(setup, seeks)                                                                               \
    BENCHMARK_CAPTURE(runWithoutHistory, setup, setup)->Iterations(1)->Unit(benchmark::kMillisecond);                  \
    BENCHMARK_CAPTURE(runWithHistory, setup, setup)->Iterations(1)->Unit(benchmark::kMillisecond);                     \
    BENCHMARK_CAPTURE(seekAnywhere, setup, setup)->Iterations(seeks)->Unit(benchmark::kMicrosecond);                   \
    BENCHMARK_CAPTURE(stepBack, setup, setup)->Iterations(100)->Unit(benchmark::kMicrosecond)

HISTORY_BENCHMARKS(tenPrint, 500);
HISTORY_BENCHMARKS(counting, 500);
HISTORY_BENCHMARKS(wandering, 500);
HISTORY_BENCHMARKS(changingAMillion, 500);
HISTORY_BENCHMARKS(shufflingAMillion, 500);
BENCHMARK(runPastBreakpoints)->Arg(0)->Arg(1)->Arg(1000)->Iterations(10)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace tenprint::debug
