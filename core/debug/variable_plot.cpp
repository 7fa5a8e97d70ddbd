#include "core/debug/variable_plot.h"

#include <algorithm>

namespace tenprint::debug {

class VariablePlot::Sampler : public Observer {
public:
    Sampler(VariablePlot& plot, const History& run) : plot_(plot), run_(run) {
        watches.push_back({Watch::Kind::Variable, plot.name_});
    }

    bool written(const Write& /*write*/) override {
        plot_.note(run_.machine());
        return false;
    }

    /// The user's changes are no writes, and nor are those that a move makes to a sense.
    bool beforeStep(StatementId /*statement*/) override {
        const std::pair now(run_.programEpoch(), run_.machine().moves());
        if (std::exchange(seen_, now) != now) {
            plot_.note(run_.machine());
        }
        return false;
    }

private:
    VariablePlot& plot_;
    const History& run_;
    std::optional<std::pair<std::uint64_t, std::uint64_t>> seen_;
};

void VariablePlot::extend(History& run, const Progress& progress) {
    Sampler sampler(*this, run);
    replay(run, sampler, progress);
}

void VariablePlot::note(const Machine& machine) {
    const std::optional<double> value = machine.valueOf(name_).number;
    if (!value || (!samples_.empty() && samples_.back().last == *value)) {
        return;
    }
    add({machine.position(), *value, *value, *value});
    while (samples_.size() > mostSamples) {
        cyclesPerSample_ *= 2;
        for (const Sample& sample : std::exchange(samples_, {})) {
            add(sample);
        }
    }
}

void VariablePlot::add(const Sample& sample) {
    if (samples_.empty() || samples_.back().at.cycle / cyclesPerSample_ != sample.at.cycle / cyclesPerSample_) {
        samples_.push_back(sample);
        return;
    }
    Sample& shared = samples_.back();
    shared = {shared.at, std::min(shared.low, sample.low), std::max(shared.high, sample.high), sample.last};
}

} // namespace tenprint::debug
