#pragma once

#include "app/ide/maze/level_document.h"
#include "app/ide/theme/colors.h"

#include <QMainWindow>
#include <QMessageBox>

class QLabel;
class QLineEdit;
class QScrollArea;
class QSpinBox;
class QToolBar;

namespace tenprint::ide {

class LevelCanvas;
class Workbench;

/// A window for drawing one level. It asks before it, or the main window, closes with unsaved changes.
class LevelEditor : public QMainWindow {
    Q_OBJECT

public:
    ~LevelEditor() override;

    static LevelEditor& open(Workbench& workbench, const maze::Level& level);
    /// Turns to the file's editor if it has one. Throws UserError.
    static void openFile(Workbench& workbench, const QString& path);
    /// Returns false if no open editor has given this level to the runs.
    static bool turnToEditorOf(Workbench& workbench, const SourceFile& level);
    /// From now on, unsaved levels are among the work that comes back after a crash.
    static void joinRecovery(Workbench& workbench);

protected:
    void closeEvent(QCloseEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    LevelEditor(Workbench& workbench, const maze::Level& level);

    QAction* addButton(QToolBar& bar, const char* name, const QString& text, const QKeySequence& shortcut,
                       std::function<void()> command);
    void addCommands();
    void addTools();
    QWidget* makeSettings();
    QString keyHelp() const;
    void showLevel();
    void showVerdict();
    void say(const QString& text, std::optional<Ink> ink = {});
    void zoomTo(int cellSize);
    void bringToFront();
    /// These return whether the level was saved, and have said why if not.
    bool save();
    bool saveAs();
    bool saveTo(const QString& path);
    void tryLevel();
    void giveToRuns();
    /// Throws UserError if the level could not be read again.
    QString levelText() const;
    QString fileName() const;
    int ask(const QString& question, QMessageBox::StandardButtons buttons);
    bool attempt(const std::function<void()>& command);

    Workbench& workbench_;
    LevelDocument document_;
    LevelCanvas* canvas_;
    QScrollArea* scroller_;
    QLabel* verdict_;
    QLineEdit* name_;
    QLineEdit* maxMoves_;
    QSpinBox* width_;
    QSpinBox* height_;
    QString path_;
    QByteArray fingerprint_; ///< Of the file, as this editor knows it.
    SourceFile given_;       ///< What the runs have if their level is this editor's.
};

} // namespace tenprint::ide
