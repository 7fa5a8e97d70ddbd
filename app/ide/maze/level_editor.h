#pragma once

#include "app/ide/maze/level_document.h"

#include <QDateTime>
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
    /// These return whether the level was saved, and have said why if not.
    bool save();
    bool saveAs();
    bool saveTo(const QString& path);
    void tryLevel();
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
    QDateTime fileTime_; ///< When the file was as this editor knows it.
};

} // namespace tenprint::ide
