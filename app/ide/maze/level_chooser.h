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

    /// Ends any run in another level. `path` is the level's file, if it has one. Throws UserError if the level cannot
    /// be used.
    void use(const SourceFile& level, const QString& path = {});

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
    QString path_; ///< Of the level that was last chosen here.
};

} // namespace tenprint::ide
