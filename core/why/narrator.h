#pragma once

#include "core/debug/source_text.h"
#include "core/debug/write_search.h"
#include "core/why/slicer.h"
#include "core/why/why.h"

#include <QCoreApplication>

namespace tenprint::why {

/// Puts findings into words. It moves the run to each, for the values that it had then.
class Narrator {
    Q_DECLARE_TR_FUNCTIONS(tenprint::why::Narrator)

public:
    /// The run must be at the question. All must outlive it.
    Narrator(debug::History& run, const debug::FlowGuide& guide, const Control& control,
             const std::vector<std::uint64_t>& timesRun);

    SourceSpan spanOf(int statement) const { return spans_[statement]; }
    QString lineOf(int statement) const { return text_.labelOf(spanOf(statement).file, spanOf(statement).line); }

    /// A test that kept the run away comes after the statement that it kept it from, if that is on another line.
    std::vector<Cause> tell(const Finding& finding);
    /// For a statement that is no test, and that the run never went on from towards another.
    Cause tellDeadEnd(int statement, int towards, bool isWhereItStopped) const;
    /// For a writer that the flow does not know.
    static Cause tell(const debug::PastWrite& write);
    static QString tellState(const debug::Watch& watch, const debug::Machine& machine);

private:
    Cause causeAt(int statement) const { return {{}, spanOf(statement), lineOf(statement)}; }
    QString quoted(int statement) const;
    QString tellWouldChange(const Finding& finding) const;
    QString tellKeptAway(const Finding& finding) const;
    QString tellRestart(const Finding& test) const;
    QString tellDecision(const Finding& finding) const;
    QString tellReads(const Finding& finding, Cause& cause) const;
    QString tellWrite(const Finding& finding, const QString& reads);
    QString tellUpdates(const Finding& finding, const QString& name, double before, double after);
    QString tellResult(const Finding& finding, const debug::Access& write, const debug::PlaceMeaning& meaning) const;

    debug::History& run_;
    const debug::FlowGuide& guide_;
    const Control& control_;
    const std::vector<std::uint64_t>& timesRun_;
    debug::Position asked_;
    std::uint64_t failedStep_;
    debug::SourceText text_;
    std::vector<SourceSpan> spans_;
};

} // namespace tenprint::why
