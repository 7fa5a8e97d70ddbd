#include "app/ide/shell/button_bar.h"

#include "app/ide/workbench/double_clicks.h"
#include "app/ide/workbench/icons.h"
#include "app/ide/workbench/workbench.h"

#include <QAction>
#include <QToolButton>

namespace tenprint::ide {

ButtonBar::ButtonBar() {
    setObjectName("buttons");
    setWindowTitle(tr("Buttons"));
    setMovable(false);
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    setIconSize({22, 22});
    toggleViewAction()->setVisible(false);
}

void ButtonBar::addButtons(Workbench& workbench) {
    QAction* firstControl = actions().value(0);
    const auto add = [&](const QString& name, Symbol symbol) {
        QAction* action = workbench.command(name);
        action->setIcon(icon(symbol));
        action->setIconVisibleInMenu(false);
        insertAction(firstControl, action);
        widgetForAction(action)->setFocusPolicy(Qt::TabFocus);
        return action;
    };
    familiar_ << add("open", Symbol::Open);
    familiar_ << add("save", Symbol::Save);
    insertSeparator(firstControl);
    QAction* run = add("run", Symbol::Run);
    takeQuickClicks(*widgetForAction(add("stepBack", Symbol::StepBack)));
    takeQuickClicks(*widgetForAction(add("step", Symbol::Step)));
    takeQuickClicks(*widgetForAction(add("nextMove", Symbol::NextMove)));
    add("stop", Symbol::Stop);
    insertSeparator(firstControl);
    familiar_ << add("exportGif", Symbol::Film);
    insertSeparator(firstControl);

    // Run turns into Pause, and the buttons beside it must not slide away from under the pointer.
    QWidget* runButton = widgetForAction(run);
    runButton->setMinimumWidth(runButton->sizeHint().width() + fontMetrics().averageCharWidth() * 4);
    connect(run, &QAction::changed, this, [run, play = run->icon(), pause = icon(Symbol::Pause)] {
        if (const QIcon& wanted = run->property("pauses").toBool() ? pause : play;
            run->icon().cacheKey() != wanted.cacheKey()) {
            run->setIcon(wanted);
        }
    });
}

void ButtonBar::resizeEvent(QResizeEvent* event) {
    QToolBar::resizeEvent(event);
    for (const QAction::Priority priority : {QAction::NormalPriority, QAction::LowPriority}) {
        for (QAction* action : std::as_const(familiar_)) {
            action->setPriority(priority);
        }
        if (sizeHint().width() <= width()) {
            return;
        }
    }
}

} // namespace tenprint::ide
