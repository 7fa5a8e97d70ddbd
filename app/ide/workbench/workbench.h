#pragma once

#include "core/debug/views.h"

#include <QKeySequence>
#include <QObject>

#include <functional>

class QAction;
class QMainWindow;
class QMenu;

namespace tenprint::ide {

class EditorTabs;
class Keeper;
class RunController;

/// Places in the main window that a feature can put a widget in.
enum class Place {
    ToolBar,      ///< After the buttons.
    BesideEditor, ///< A column to the editor's left.
    BelowEditor,
    AboveScreen, ///< One slim row.
    Bottom,      ///< The window's whole width.
};

/// What a feature is given to join the window with. Each folder of app/ide has one `install` function that takes it.
class Workbench : public QObject {
    Q_OBJECT

public:
    virtual QMainWindow& window() = 0;
    virtual EditorTabs& editors() = 0;
    /// Looks after unsaved work of every kind.
    virtual Keeper& keeper() = 0;
    virtual RunController& runs() = 0;

    /// `name` becomes its object name, by which the menu bar, command() and the tests find it.
    /// A UserError from `run` is shown to the user.
    virtual QAction* addCommand(const QString& name, const QString& text, const QKeySequence& shortcut,
                                std::function<void()> run) = 0;
    /// An empty menu, which the menu bar finds by its name as it does a command.
    virtual QMenu* addMenu(const QString& name, const QString& title) = 0;
    /// One that a feature has added.
    virtual QAction* command(const QString& name) = 0;
    virtual void place(Place where, QWidget* widget) = 0;
    /// A panel that the View menu offers. It is made when it is first asked for, as a tab below the editor.
    virtual void addPanel(const QString& name, const QString& title, std::function<QWidget*()> make) = 0;
    /// Without `toFront`, a panel that the user is watching stays in front.
    virtual void showPanel(const QString& name, bool toFront) = 0;
    virtual void closePanel(const QString& name) = 0;
    void showPanel(const QString& name) { showPanel(name, true); }
    /// One line of plain text below the editor, until the run next moves.
    void showNotice(const QString& text) { Q_EMIT noticeGiven(text); }
    /// `link` is such as "editor.md#saving".
    void showManual(const QString& link) { Q_EMIT manualWanted(link); }

    /// Runs `work`, and shows a UserError from it in a message box, as plain text. Returns whether all went well.
    virtual bool attempt(const std::function<void()>& work) = 0;

Q_SIGNALS:
    void noticeGiven(const QString& text);
    void manualWanted(const QString& link);
    /// A panel is about to show a context menu, to which features may add.
    void cellMenuOpening(QMenu* menu, int cell, bool isColor);
    void variableMenuOpening(QMenu* menu, const tenprint::debug::Variable& variable);
};

} // namespace tenprint::ide
