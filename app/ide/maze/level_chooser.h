#pragma once

#include "core/language/source.h"

#include <QToolButton>

namespace tenprint::ide {

class Workbench;

/// Says which level Maze programs run in, and offers others. It shows only while a Maze program is in front.
class LevelChooser : public QToolButton {
    Q_OBJECT

public:
    explicit LevelChooser(Workbench& workbench);

private:
    void addCommands();
    void fillMenu();
    void refresh();
    void askForSize();
    void chooseFile(const QString& path);
    void openFile(const QString& path);
    void editLevel();
    bool isMazeInFront() const;

    Workbench& workbench_;
    QList<QAction*> commands_;
    QString path_; ///< Of the level file that was last chosen.
};

/// Ends any run in another level. Throws UserError if the level cannot be used.
void useLevel(Workbench& workbench, const SourceFile& level);

} // namespace tenprint::ide
