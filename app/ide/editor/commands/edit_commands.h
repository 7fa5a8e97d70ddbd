#pragma once

#include "app/ide/workbench/workbench.h"

namespace tenprint::ide {

class DocumentPage;

/// The Edit menu, zoom, and help on the word at the cursor. Each command works on the text in front.
class EditCommands : public QObject {
    Q_OBJECT

public:
    explicit EditCommands(Workbench& workbench);

private:
    using Command = std::function<void(DocumentPage&)>;

    /// The command is disabled while no text is in front.
    QAction* add(const QString& name, const QString& text, const QKeySequence& keys, Command command);
    void addBasics();
    void addFinding();
    void addRewriting();
    void addZoom();

    void goToTarget(DocumentPage& page);
    void findUses(DocumentPage& page);
    void rename(DocumentPage& page);

    Workbench& workbench_;
};

} // namespace tenprint::ide
