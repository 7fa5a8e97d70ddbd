#pragma once

#include "core/debug/pacer.h"

#include <QObject>
#include <QTimer>

namespace tenprint::ide {

/// Drives a debugger's travel from the event loop, a slice at a time. Between travels no timer runs.
class RunPlayer : public QObject {
    Q_OBJECT

public:
    RunPlayer();

    /// Goes on with the debugger's travel, and does the first slice at once. The debugger must live until halt().
    /// Without `waits`, the player falls asleep when the machine asks for a key.
    void drive(debug::Debugger& debugger, debug::Speed speed, bool waits = true);
    void halt();

Q_SIGNALS:
    /// After each slice that moved the machine or a search on, but did not end the travel.
    void advanced();
    void arrived();
    void failed(const QString& message);

private:
    void slice();

    debug::Debugger* debugger_ = nullptr;
    debug::Pacer pacer_;
    bool waits_ = true;
    debug::Clock::time_point lastSlice_;
    QTimer timer_;
};

} // namespace tenprint::ide
