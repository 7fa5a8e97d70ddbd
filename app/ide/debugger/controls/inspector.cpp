#include "app/ide/debugger/controls/inspector.h"

#include "app/ide/debugger/breakpoints/breakpoint_dialog.h"
#include "app/ide/debugger/breakpoints/breakpoints_panel.h"
#include "app/ide/debugger/controls/change_dialogs.h"
#include "app/ide/debugger/panels/plot_panel.h"
#include "app/ide/debugger/panels/stack_panel.h"
#include "app/ide/debugger/panels/trace_panel.h"
#include "app/ide/debugger/panels/unfold_panel.h"
#include "app/ide/debugger/panels/watches_panel.h"
#include "app/ide/debugger/panels/why_panel.h"
#include "app/ide/debugger/run/editor_link.h"
#include "app/ide/editor/documents/editor_tabs.h"
#include "app/ide/workbench/workbench.h"
#include "core/language/language.h"

#include <QMainWindow>
#include <QMenu>

#include <algorithm>

namespace tenprint::ide {

Inspector::Inspector(Workbench& workbench)
    : QObject(&workbench.runs()), workbench_(workbench), runs_(workbench.runs()) {
    addPanels();
    workbench.addCommand("breakpointCondition", tr("Breakpoint with a Con&dition…"), Qt::CTRL | Qt::Key_F9, [this] {
        const auto cursor = workbench_.editors().cursorPlace();
        if (cursor && workbench_.editors().currentProgramId() == runs_.programId()) {
            BreakpointDialog::ask(runs_, debug::SourceLine{cursor->file, cursor->line}, &workbench_.window());
        }
    });
    connect(&runs_, &RunController::whyAsked, this, [this](const why::Question& question, bool goesToCause) {
        workbench_.showPanel("why");
        why_->ask(question, goesToCause);
    });
    connect(&workbench, &Workbench::cellMenuOpening, this, &Inspector::extendCellMenu);
    connect(&workbench, &Workbench::variableMenuOpening, this, [this](QMenu* menu, const debug::Variable& variable) {
        extendVariableMenu(menu, variable.name, variable.readOnly);
    });
    connect(&workbench.editors(), &EditorTabs::marginMenuOpening, this,
            [this](QMenu* menu, DocumentId program, const QString& file, int line) {
                if (program == runs_.programId()) {
                    extendMarginMenu(menu, {file, line});
                }
            });
    connect(&workbench.editors(), &EditorTabs::textMenuOpening, this,
            [this](QMenu* menu, DocumentId program, const SourceSpan& span, const QString& name) {
                if (program != runs_.programId()) {
                    return;
                }
                if (const auto variable = name.isEmpty() ? std::nullopt : editorVariable(runs_, span)) {
                    extendVariableMenu(menu, *variable, false);
                }
                extendLineMenu(menu, {span.file, span.line});
            });
}

void Inspector::addPanels() {
    workbench_.addPanel("why", tr("Why?"), [this] { return why_ = new WhyPanel(workbench_); });
    workbench_.addPanel("unfold", tr("Unfold"), [this] { return new UnfoldPanel(runs_); });
    workbench_.addPanel("watches", tr("Watches"), [this] { return watches_ = new WatchesPanel(runs_); });
    workbench_.addPanel("stack", tr("Stack"), [this] { return new StackPanel(workbench_); });
    workbench_.addPanel("breakpoints", tr("Breakpoints"), [this] { return new BreakpointsPanel(runs_); });
    workbench_.addPanel("plot", tr("Plot"), [this] { return plot_ = new PlotPanel(workbench_); });
    workbench_.addPanel("trace", tr("Trace Table"), [this] { return new TracePanel(workbench_); });
}

bool Inspector::hasRun() const {
    return runs_.state() != RunController::State::NoRun;
}

bool Inspector::showsLevel() const {
    return runs_.machine() != nullptr && runs_.setup().program.language->has(Ability::Levels);
}

QAction* Inspector::addEntry(QMenu* menu, const QString& name, const QString& text, std::function<void()> command) {
    QAction* action =
        menu->addAction(text, this, [this, command = std::move(command)] { workbench_.attempt(command); });
    action->setObjectName(name);
    return action;
}

void Inspector::addWatchEntries(QMenu* menu, const debug::Watch& watch) {
    menu->addSeparator();
    // A level's picture is drawn by no statement.
    if (watch.kind == debug::Watch::Kind::Variable || !showsLevel()) {
        addEntry(menu, "why",
                 watch.kind == debug::Watch::Kind::Variable ? tr("Why %1?").arg(QString(watch.name).replace('&', "&&"))
                                                            : tr("Why?"),
                 [this, watch] { runs_.askWhy(watch); })
            ->setEnabled(hasRun());
    }
    const debug::Breakpoint watchpoint{watch};
    QAction* pause = addEntry(menu, "pauseWhenWritten", tr("Pause When This Is Written"),
                              [this, watchpoint] { runs_.toggleBreakpoint(watchpoint); });
    pause->setCheckable(true);
    pause->setChecked(std::ranges::count(runs_.breakpoints(), watchpoint.place, &debug::Breakpoint::place) > 0);
}

void Inspector::extendCellMenu(QMenu* menu, int cell, bool isColor) {
    const debug::Watch watch{isColor ? debug::Watch::Kind::Color : debug::Watch::Kind::Cell, {}, cell};
    const std::optional<int> sprite = isColor || !hasRun() ? std::nullopt : runs_.machine()->spriteOver(cell);
    if (hasRun() && runs_.machine()->moves() > 0) {
        addEntry(menu, "whyTheMove", tr("Why This Move of the Walker?"), [this] { runs_.askWhy(why::LastMove()); });
    }
    addWatchEntries(menu, sprite ? debug::Watch{debug::Watch::Kind::Sprite, {}, *sprite} : watch);
    if (sprite) {
        addEntry(menu, "whyTheCell", tr("Why the Character Under the Sprite?"), [this, watch] { runs_.askWhy(watch); });
    }
    if (!showsLevel()) {
        addEntry(menu, "changeCell", tr("Change This Cell…"), [this, cell] {
            askToChangeCell(workbench_, cell);
        })->setEnabled(hasRun());
    }
}

void Inspector::extendVariableMenu(QMenu* menu, const QString& name, bool readOnly) {
    if (!readOnly) {
        addWatchEntries(menu, {debug::Watch::Kind::Variable, name});
        addEntry(menu, "changeVariable", tr("Change Its Value…"), [this, name] {
            askToChangeVariable(workbench_, name);
        })->setEnabled(hasRun());
    }
    addEntry(menu, "watchVariable", tr("Add to Watches"), [this, name] {
        workbench_.showPanel("watches");
        watches_->add(name);
    });
    addEntry(menu, "plotVariable", tr("Plot over Time"), [this, name] {
        workbench_.showPanel("plot");
        plot_->plot(name);
    });
}

void Inspector::extendLineMenu(QMenu* menu, const debug::SourceLine& line) {
    menu->addSeparator();
    addEntry(menu, "whyTheLine", tr("Why Did This Line Run, or Why Not?"), [this, line] {
        debug::SourceLine running = line;
        runs_.toMachineLines({&running});
        runs_.askWhy(running);
    })->setEnabled(hasRun());
    addEntry(menu, "unfoldStatement", tr("Unfold the Next Statement"), [this] {
        runs_.pause();
        workbench_.showPanel("unfold");
    })->setEnabled(hasRun());
    addEntry(menu, "runToLine", tr("Run to This Line"),
             [this, line] { runs_.travel({debug::Stride::ToLine, false, line}); });
}

void Inspector::extendMarginMenu(QMenu* menu, const debug::SourceLine& line) {
    addEntry(menu, "lineCondition", tr("Breakpoint with a Condition…"),
             [this, line] { BreakpointDialog::ask(runs_, line, &workbench_.window()); });
    extendLineMenu(menu, line);
    addEntry(menu, "backToLine", tr("Go Back to This Line"), [this, line] {
        runs_.travel({debug::Stride::ToLine, true, line});
    })->setEnabled(hasRun());
}

} // namespace tenprint::ide
