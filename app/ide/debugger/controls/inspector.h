#pragma once

#include "core/debug/breakpoint.h"

#include <QObject>

#include <functional>

class QAction;
class QMenu;

namespace tenprint::ide {

class PlotPanel;
class RunController;
class WatchesPanel;
class WhyPanel;
class Workbench;

/// Offers the panels that explain a run, and the context menu entries that lead to them.
class Inspector : public QObject {
    Q_OBJECT

public:
    explicit Inspector(Workbench& workbench);

private:
    void addPanels();
    void extendCellMenu(QMenu* menu, int cell, bool isColor);
    void extendVariableMenu(QMenu* menu, const QString& name, bool readOnly);
    void extendLineMenu(QMenu* menu, const debug::SourceLine& line);
    void extendMarginMenu(QMenu* menu, const debug::SourceLine& line);
    void addWatchEntries(QMenu* menu, const debug::Watch& watch);
    QAction* addEntry(QMenu* menu, const QString& name, const QString& text, std::function<void()> command);
    bool hasRun() const;
    bool showsLevel() const;

    Workbench& workbench_;
    RunController& runs_;
    WatchesPanel* watches_ = nullptr;
    PlotPanel* plot_ = nullptr;
    WhyPanel* why_ = nullptr;
};

} // namespace tenprint::ide
