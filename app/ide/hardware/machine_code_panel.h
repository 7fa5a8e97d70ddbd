#pragma once

#include "app/ide/hardware/address_panel.h"

namespace tenprint::ide {

/// The processor's registers, and the instructions around the one that is next.
class MachineCodePanel : public AddressPanel {
    Q_OBJECT

public:
    MachineCodePanel(RunController& runs, QAction* stepBack, QAction* step);

private:
    class Model;

    QString follow(const hardware::Board* board) override;
    void goTo(const hardware::Board& board, std::uint16_t address) override;
    void toggleBreakpoint(int row);

    Model* model_;
    std::optional<debug::Position> followed_;
};

} // namespace tenprint::ide
