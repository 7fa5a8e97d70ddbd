#pragma once

#include "app/ide/hardware/address_panel.h"

namespace tenprint::ide {

/// All 65,536 addresses as PEEK sees them, each with what it is for.
class MemoryPanel : public AddressPanel {
    Q_OBJECT

public:
    explicit MemoryPanel(RunController& runs);

private:
    class Model;

    QString follow(const hardware::Board* board) override;
    void goTo(const hardware::Board& board, std::uint16_t address) override;
    QAction* addByteCommand(const QString& name, const QString& text, const QString& tip);
    debug::Watch selectedByte() const;
    void enableCommands();

    Model* model_;
};

} // namespace tenprint::ide
