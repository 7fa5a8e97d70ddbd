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

/// The four panels that are always there: Screen, Color RAM, Walker and Variables.
class PanelArea : public QSplitter {
    Q_OBJECT

public:
    explicit PanelArea(Workbench& workbench);

    void addScreenControl(QWidget* control);
    void focusScreen();

private:
    void arrange();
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
    TitledPanel* screenPanel_;
    /// Gets the keyboard back when the run ends, unless the user has shown an interest in the screen.
    QPointer<QWidget> keyboardLender_;
};

} // namespace tenprint::ide
