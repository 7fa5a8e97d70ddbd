#pragma once

#include "core/debug/travel.h"

#include <QObject>

class QAction;

namespace tenprint::ide {

class RunController;
class Workbench;

/// The commands that start a run and move through it.
class RunMenu : public QObject {
    Q_OBJECT

public:
    explicit RunMenu(Workbench& workbench);

private:
    void addRunCommands();
    void addSteps();
    void addReverseSteps();
    void addTravel(const QString& name, const QString& text, const QKeySequence& shortcut, debug::Stride stride,
                   bool backwards);
    void refresh();

    Workbench& workbench_;
    RunController& runs_;
    QAction* run_ = nullptr;
    QAction* stop_ = nullptr;
    std::vector<std::pair<QAction*, debug::Travel>> travels_;
};

} // namespace tenprint::ide
