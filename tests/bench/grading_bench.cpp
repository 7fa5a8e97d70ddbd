#include "core/classroom/assignment_file.h"
#include "core/gradebook/grading.h"
#include "core/languages/basic/basic_language.h"

#include <benchmark/benchmark.h>

namespace tenprint::classroom {

namespace {

void gradeThirtyStudentsWithTwentyMinutesEach(benchmark::State& state) {
    Assignment assignment;
    for (int number = 1; number <= 20; ++number) {
        assignment.cases.push_back(
            {.runNumber = number, .stopAt = StopAt::Time, .seconds = 60, .checks = {{"all appear", "╲╱"}}});
    }
    const Program program{basicLanguage(), {{"a.bas", "10 PRINT CHR$(205+INT(RND(1)*2));\n20 GOTO 10"}}, {}};
    const gradebook::Collection collection{std::vector<gradebook::Work>(30, {.attempts = {{.program = program}}})};
    while (state.KeepRunning()) {
        Progress progress;
        benchmark::DoNotOptimize(gradebook::grade(assignment, collection, {}, progress));
    }
}

/// Each of its checks replays the run.
void checkTheBouncingWalker(benchmark::State& state) {
    const Assignment lesson = readAssignment(":/lessons/basic-13-bouncing.lesson");
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(mark(lesson, {lesson.language, lesson.solution, {}}, Progress()));
    }
}

BENCHMARK(checkTheBouncingWalker)->Unit(benchmark::kMillisecond);
BENCHMARK(gradeThirtyStudentsWithTwentyMinutesEach)->UseRealTime()->Unit(benchmark::kMillisecond);

} // namespace

} // namespace tenprint::classroom
