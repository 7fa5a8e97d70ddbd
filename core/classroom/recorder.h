#pragma once

#include "core/classroom/checks.h"

#include <QSet>

namespace tenprint::classroom {

/// Watches one run for what its checks will ask: what it printed, and which statements ran.
class Recorder : public debug::Observer {
public:
    /// The machine is at its start, and must outlive the recorder.
    explicit Recorder(debug::Machine& machine) : machine_(machine) {}

    bool beforeStep(debug::StatementId statement) override;
    /// Call it before the run, which does not report the pause that it starts from.
    void start();
    void pauseAt(debug::StatementId statement) { wanted_ = statement; }

    virtual Transcript transcript();
    /// In capitals, as Grader::keywordFor() gives them.
    virtual QSet<QString> keywordsThatRan() const;

protected:
    debug::Machine& machine() const { return machine_; }
    std::vector<debug::StatementId> statementsThatRan() const;
    QSet<QString> keywordsOf(const std::vector<debug::StatementId>& statements) const;
    bool hasRun(debug::StatementId statement) const { return statement < ran_.size() && ran_[statement] != 0; }
    /// The step that has begun last.
    std::optional<debug::StatementId> latest() const { return latest_; }

private:
    debug::Machine& machine_;
    std::vector<char> ran_;
    std::optional<debug::StatementId> latest_;
    std::optional<debug::StatementId> wanted_;
};

} // namespace tenprint::classroom
