#include "core/debug/given_programs.h"

#include <algorithm>

namespace tenprint::debug {

void GivenPrograms::reset(const History& history) {
    texts_.clear();
    add(history.start(), history.machine().program());
    for (const LoggedInput& logged : history.inputs()) {
        if (const auto* replace = std::get_if<ReplaceProgram>(&logged.input)) {
            add(logged.at, replace->program);
        }
    }
}

void GivenPrograms::add(Position position, const Program& program) {
    texts_.emplace_back(position, SourceText(program));
}

void GivenPrograms::discardAfter(Position position) {
    std::erase_if(texts_, [position](const auto& given) { return given.first > position; });
}

bool GivenPrograms::differsFromLatest(const Program& program) const {
    return !texts_.empty() && texts_.back().second.differsFrom(SourceText(program));
}

bool GivenPrograms::includes(const Program& program) const {
    const SourceText text(program);
    return std::ranges::any_of(texts_, [&text](const auto& given) { return !given.second.differsFrom(text); });
}

} // namespace tenprint::debug
