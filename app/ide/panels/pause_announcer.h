#pragma once

#include "core/debug/views.h"

#include <QHash>
#include <QTimer>

namespace tenprint::ide {

class RunController;

/// Tells a screen reader what the eye sees when the run pauses: what has changed, and which statement comes next.
/// When the program waits for an answer, it tells the question.
class PauseAnnouncer : public QObject {
    Q_OBJECT

public:
    PauseAnnouncer(RunController& runs, QWidget& window);

private:
    void speak();
    void speakQuestion();
    QStringList changedVariables();
    QString nextStatement() const;

    RunController& runs_;
    QWidget& window_;
    QTimer soon_;
    /// As at the pause before.
    QHash<QString, QString> values_;
    std::optional<debug::Walker> walker_;
    std::optional<std::uint64_t> askingStep_;
};

} // namespace tenprint::ide
