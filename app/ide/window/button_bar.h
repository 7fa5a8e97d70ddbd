#pragma once

#include <QToolBar>

namespace tenprint::ide {

class Workbench;

/// The window's eight buttons.
class ButtonBar : public QToolBar {
    Q_OBJECT

public:
    ButtonBar();

    /// Once the features have added their commands. The buttons go before any other controls.
    void addButtons(Workbench& workbench);
};

} // namespace tenprint::ide
