#include "app/ide/debugger/run/run_settings.h"

#include "core/language/language.h"

namespace tenprint::ide {

namespace {

void copyNumberAndLevel(const debug::RunSetup& run, debug::RunSetup& next) {
    next.seed = run.seed;
    // Any other run has a level that nobody chose.
    if (run.program.language->has(Ability::Levels)) {
        next.level = run.level;
    }
}

} // namespace

void RunSettings::change(const std::function<void(debug::RunSetup&)>& edit) {
    const debug::RunSetup before = next_;
    edit(next_);
    keepsRunNumber_ = keepsRunNumber_ || next_.seed != before.seed;
    Q_EMIT changed();
    Q_EMIT edited(before);
}

void RunSettings::setKeepsRunNumber(bool keep) {
    keepsRunNumber_ = keep;
    isRunNumberUsed_ = true;
    Q_EMIT changed();
}

void RunSettings::setSpeed(debug::Speed speed) {
    if (std::exchange(speed_, speed) != speed) {
        Q_EMIT speedChanged();
    }
}

debug::RunSetup RunSettings::setupFor(Program program, int programId) {
    if (!keepsRunNumber_ && std::exchange(isRunNumberUsed_, false)) {
        next_.seed = debug::randomRunNumber();
        Q_EMIT changed();
    }
    debug::RunSetup setup = next_;
    setup.program = std::move(program);
    if (diskProvider_) {
        diskProvider_(setup);
    }
    if (programId == adoptedProgram_ && !adoptedDisk_.isEmpty()) {
        setup.disk = adoptedDisk_;
        setup.isDiskAFolder = false;
    }
    return setup;
}

void RunSettings::repeatOnce(const debug::RunSetup& run) {
    copyNumberAndLevel(run, next_);
    noteRunFailed();
    Q_EMIT changed();
}

void RunSettings::adopt(const debug::RunSetup& run, int programId) {
    adoptedDisk_ = run.disk;
    adoptedProgram_ = programId;
    copyNumberAndLevel(run, next_);
    next_.walker = run.walker;
    setKeepsRunNumber(true);
}

} // namespace tenprint::ide
