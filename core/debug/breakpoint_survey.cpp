#include "core/debug/breakpoint_survey.h"

namespace tenprint::debug {
namespace {

class HitRecorder : public BreakpointWatcher {
public:
    HitRecorder(const History& run, std::vector<Breakpoint> breakpoints, HitCounts& counts, std::vector<Position>& hits)
        : BreakpointWatcher(run, std::move(breakpoints), counts), hits_(hits) {}

private:
    bool hit(const BreakpointHit& /*hit*/) override {
        const Position here = machine().position();
        if (hits_.empty() || here.cycle >= nextMarkCycle(hits_.back())) {
            hits_.push_back(here);
        }
        return false;
    }

    std::vector<Position>& hits_;
};

} // namespace

void BreakpointSurvey::extend(History& run, const Progress& progress) {
    HitRecorder recorder(run, breakpoints_, counts_, hits_);
    replay(run, recorder, progress);
}

} // namespace tenprint::debug
