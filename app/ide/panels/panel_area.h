#pragma once

#include <QPointer>
#include <QSplitter>

namespace tenprint::ide {

class CellView;
class ColorRamView;
class TitledPanel;
class RunController;
class ScreenView;
class VariablesView;
class WalkerView;
class Workbench;

/// The window's four panels: Screen, Color RAM, Walker and Variables. It hides while all of them do.
class PanelArea : public QSplitter {
    Q_OBJECT

public:
    explicit PanelArea(Workbench& workbench);

    void addScreenControl(QWidget* control);
    /// Shows it too.
    void focusScreen();

    /// As lessons name them.
    static QStringList names() { return {"screen", "colors", "walker", "variables"}; }
    QList<QAction*> switches() const { return switches_; }
    QStringList shownNames() const;
    void showOnly(const QStringList& wanted);
    /// As VariablesView's.
    void showSensesOf(const QString& lesson);
    /// For when the variables stand below the screen: that gets its own shape, if it leaves them a few rows.
    void divideHeight();

Q_SIGNALS:
    /// A panel has been shown or hidden.
    void choiceChanged();

private:
    void arrange();
    void markCellsAskedAbout();
    void followSwitches();
    void showCellMenu(const CellView& view, int cell, QPoint globalPosition);
    void lendKeyboard();
    void refreshPictures();
    void refreshWalker();

    Workbench& workbench_;
    RunController& runs_;
    ScreenView* screen_;
    ColorRamView* colors_;
    WalkerView* walker_;
    VariablesView* variables_;
    QWidget* pictures_; ///< All but the variables.
    /// Both in the order of names().
    QList<TitledPanel*> panels_;
    QList<QAction*> switches_;
    /// Gets the keyboard back when the run ends, unless the user has shown an interest in the screen.
    QPointer<QWidget> keyboardLender_;
};

} // namespace tenprint::ide
