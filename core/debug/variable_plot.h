#pragma once

#include "core/debug/survey.h"

namespace tenprint::debug {

/// The values that a number variable takes in a run, in bounded memory.
class VariablePlot : public Survey {
public:
    /// A change of the variable. In a long run it is several in a row, and keeps their extremes.
    struct Sample {
        Position at;
        double low = 0;
        double high = 0;
        double last = 0;
    };

    static constexpr std::size_t mostSamples = 8192;

    explicit VariablePlot(QString name = {}) : name_(std::move(name)) {}

    void extend(History& run, const Progress& progress);
    const QString& name() const { return name_; }
    const std::vector<Sample>& samples() const { return samples_; }

private:
    class Sampler;

    void note(const Machine& machine);
    void add(const Sample& sample);

    QString name_;
    std::vector<Sample> samples_;
    std::uint64_t cyclesPerSample_ = 1;
};

} // namespace tenprint::debug
