#pragma once

#include "core/debug/survey.h"

#include <QMap>

#include <map>

namespace tenprint::debug {

/// How often each line has run, since the program last changed.
class LineHeat : public Survey {
public:
    void extend(History& run, const Progress& progress);

    /// By line, by file name. A line counts as often as its busiest statement, so a loop within one line shows.
    QMap<QString, QMap<int, quint64>> counts() const;
    /// The text that the lines are in.
    const Program& program() const { return program_; }

private:
    class Counter;

    Program program_;
    std::map<std::tuple<QString, int, int>, quint64> byPlace_;
};

} // namespace tenprint::debug
