#pragma once

#include "core/classroom/grader.h"

namespace tenprint::classroom {

/// For cases without levels: one run each, with the case's keys, up to its stop and within its seconds.
class TimedRunner final : public Runner {
public:
    explicit TimedRunner(const Assignment& assignment) : assignment_(assignment) {}

    void run(const Program& program, Effort effort, const Progress& progress, const Take& take) const override;
    std::vector<Case> casesWithLimits() const override { return assignment_.cases; }

private:
    const Assignment& assignment_;
};

/// A translated sentence on a program that wants more input after these keys.
QString whyItWaits(const QByteArray& keys);

} // namespace tenprint::classroom
