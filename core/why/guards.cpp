#include "core/why/guards.h"

#include <algorithm>

namespace tenprint::why {

using debug::Place;

void Guards::addTest(int test) {
    guards_.push_back({{test, control_.size()}, test, std::nullopt, true});
}

bool Guards::addSkipped(int statement) {
    return add(statement, std::nullopt, true);
}

void Guards::addScreen() {
    for (int writer = 0; writer < control_.size(); ++writer) {
        if (timesRun_[writer] == 0 && std::ranges::count(control_[writer].writes, Place::Memory) > 0) {
            add(writer, Place::Memory, true);
        }
    }
}

/// False if there is no way to the statement.
bool Guards::add(int statement, std::optional<std::uint32_t> variable, bool isAsked) {
    const bool hasRun = timesRun_[statement] > 0;
    const std::vector<Control::Branch> ways =
        hasRun ? control_.branchesTo(statement) : control_.waysNotTaken(statement, timesRun_);
    for (const Control::Branch& way : ways) {
        const bool isLoop = control_[way.from].kind == debug::Outline::Statement::Kind::Loop;
        if (control_.isTest(way.from) && way.to != Control::none && !(hasRun && isLoop)) {
            guards_.push_back({way, statement, variable, isAsked});
        } else if (isAsked && !hasRun && variable != Place::Memory) {
            deadEnds_.push_back({way, statement});
        }
    }
    return !ways.empty();
}

/// Whether it gives a variable its first value: a constant, under no test but one at the very top.
bool Guards::isStart(int writer) const {
    return control_[writer].isConstant &&
           std::ranges::all_of(control_.branchesTo(writer), [this](const Control::Branch& way) {
               return control_[way.from].kind == debug::Outline::Statement::Kind::Loop ||
                      control_[way.from].beginsModule;
           });
}

void Guards::addUnchanged(const debug::FlowGuide& guide, std::optional<std::uint32_t> askedVariable) {
    constexpr std::size_t mostGuards = 2000;
    std::map<std::uint32_t, std::vector<int>> writers;
    for (int index = 0; index < control_.size(); ++index) {
        for (const std::uint32_t variable : control_[index].writes) {
            writers[variable].push_back(index);
        }
    }
    writers.erase(Place::Memory);
    const auto hasChangedIt = [this](int each) { return timesRun_[each] > 0 && !isStart(each); };
    for (const auto& [variable, all] : writers) {
        const auto changers = std::ranges::count_if(all, hasChangedIt);
        const bool isAsked = variable == askedVariable;
        const bool isArray = guide.meaningOf({variable}).name.endsWith(')');
        for (const int writer : changers <= 1 ? all : std::vector<int>()) {
            // A flag is cleared again and again, so its test matters even if it has sometimes been passed.
            const bool setsFlag = hasChangedIt(writer) && control_[writer].isConstant && !isArray;
            const bool neverRan = changers == 0 && timesRun_[writer] == 0 && !hasRivalThatRan(writer, all);
            if ((setsFlag || neverRan) && (isAsked || guards_.size() < mostGuards)) {
                add(writer, variable, isAsked && neverRan);
            }
        }
    }
}

/// As in the other branch of an IF.
bool Guards::hasRivalThatRan(int writer, const std::vector<int>& writers) const {
    return std::ranges::any_of(control_.branchesTo(writer), [&](const Control::Branch& way) {
        return std::ranges::any_of(writers, [&](int other) {
            return timesRun_[other] > 0 &&
                   std::ranges::any_of(control_.branchesTo(other), [&](const Control::Branch& its) {
                       return its.from == way.from && its.to != way.to;
                   });
        });
    });
}

} // namespace tenprint::why
