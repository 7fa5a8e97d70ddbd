#pragma once

#include <QToolButton>

namespace tenprint::ide {

class RunController;

/// Shows which variables a BASIC program's walker is read from, and lets the user choose others.
class WalkerVariablesButton : public QToolButton {
    Q_OBJECT

public:
    explicit WalkerVariablesButton(RunController& runs);

private:
    void refresh();
    void choose();

    RunController& runs_;
};

} // namespace tenprint::ide
