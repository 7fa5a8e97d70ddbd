#pragma once

#include "core/debug/machine.h"

#include <QWidget>

#include <optional>

namespace tenprint::ide {

class EditorTabs;
class MessageBar;
class RunController;
class Workbench;

/// Under the editor: how the program ended and why, notices, and what will become of edits made during a run.
class RunStatus : public QWidget {
    Q_OBJECT

public:
    explicit RunStatus(Workbench& workbench);

private:
    void refreshOutcome();
    void showError(debug::Outcome error);
    void refreshWaiting();
    void refreshEdits();
    void showFailure(const QString& message);

    RunController& runs_;
    EditorTabs& editors_;
    MessageBar* outcome_;
    MessageBar* failure_;
    MessageBar* notice_;
    MessageBar* waiting_;
    MessageBar* edits_;
    std::optional<debug::Position> outcomeAt_;
};

} // namespace tenprint::ide
