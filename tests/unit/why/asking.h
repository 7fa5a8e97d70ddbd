#pragma once

#include "core/debug/past_prompt.h"
#include "core/why/why.h"
#include "tests/unit/debug/runs.h"

namespace tenprint::why {

inline debug::History runOf(const debug::RunSetup& setup, std::uint64_t steps = 100'000) {
    debug::History run = debug::historyOf(setup);
    debug::runPastPrompt(run, {.step = steps, .stopForInput = true});
    return run;
}

inline Answer ask(const debug::History& run, const Subject& subject) {
    Progress progress;
    debug::History copy = run.copy();
    return answer(copy, {subject, run.position()}, progress).value();
}

inline debug::Watch variable(const QString& name) {
    return {.name = name};
}

/// Nearest first, each once.
inline QStringList linesNamedIn(const Answer& answer) {
    QStringList lines;
    for (const Cause& cause : answer.causes) {
        lines << cause.line;
    }
    lines.removeDuplicates();
    return lines;
}

inline QString wordsOf(const Answer& answer) {
    QStringList texts{answer.heading};
    for (const Cause& cause : answer.causes) {
        texts << cause.text;
    }
    return texts.join('\n');
}

} // namespace tenprint::why
