#pragma once

#include "emulator/hardware/sid_synthesizer.h"

#include <QObject>

#include <optional>

class QAction;
class QTimer;

namespace tenprint::ide {

class RunController;
class Speaker;
class Workbench;

/// Plays the SID while a run goes at the true pace, and adds the Mute button. It only listens: the run never waits
/// for it, and no sound device is looked for until a program makes a sound.
class Sound : public QObject {
    Q_OBJECT

public:
    explicit Sound(Workbench& workbench);
    ~Sound() override;

Q_SIGNALS:
    /// Samples have been handed to the speaker, whether or not there is a device.
    void played(int sampleCount);

private:
    void listen();
    void fallSilent();

    RunController& runs_;
    QAction* mute_;
    QTimer* silence_;
    std::optional<hardware::SidSynthesizer> synthesizer_;
    std::unique_ptr<Speaker> speaker_;
};

} // namespace tenprint::ide
