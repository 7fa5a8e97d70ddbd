#pragma once

#include <QObject>

class QAction;

namespace tenprint::ide {

class Workbench;

/// The command that switches between the built-in firmware and a folder of ROM images. The choice is remembered.
class RomSetting : public QObject {
    Q_OBJECT

public:
    explicit RomSetting(Workbench& workbench);

private:
    void restore(const QString& folder);
    void chooseFolder();
    void use(const QString& folder);
    void showChoice();

    Workbench& workbench_;
    QAction* own_;
};

} // namespace tenprint::ide
