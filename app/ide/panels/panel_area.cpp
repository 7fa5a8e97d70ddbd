#include "app/ide/panels/panel_area.h"

#include "app/ide/debugger/run/run_controller.h"
#include "app/ide/editor/documents/editor_tabs.h"
#include "app/ide/panels/color_ram_view.h"
#include "app/ide/panels/pause_announcer.h"
#include "app/ide/panels/screen_view.h"
#include "app/ide/panels/titled_panel.h"
#include "app/ide/panels/variables_view.h"
#include "app/ide/panels/walker_variables_button.h"
#include "app/ide/panels/walker_view.h"
#include "app/ide/workbench/workbench.h"
#include "core/language/language.h"
#include "core/screen/screen_image.h"
#include "emulator/petscii/keyboard.h"

#include <QBoxLayout>
#include <QMainWindow>
#include <QMenu>

namespace tenprint::ide {

namespace {

enum PanelIndex { ScreenPanel, ColorsPanel, WalkerPanel, VariablesPanel };

/// In the colors of a C64 that has just been switched on.
debug::Screen blankScreen() {
    constexpr std::uint8_t blue = 6;
    constexpr std::uint8_t lightBlue = 14;
    debug::Screen blank{.border = lightBlue, .background = blue};
    blank.codes.fill(' ');
    blank.colors.fill(lightBlue);
    return blank;
}

} // namespace

PanelArea::PanelArea(Workbench& workbench)
    : workbench_(workbench),
      runs_(workbench.runs()),
      screen_(new ScreenView),
      colors_(new ColorRamView),
      walker_(new WalkerView),
      variables_(new VariablesView(runs_)),
      pictures_(new QWidget),
      panels_{new TitledPanel(tr("Screen"), screen_), new TitledPanel(tr("Color RAM"), colors_),
              new TitledPanel(tr("Walker"), walker_), new TitledPanel(tr("Variables"), variables_)} {
    arrange();
    connect(&runs_, &RunController::changed, this, &PanelArea::refreshPictures);
    runs_.follow(this, [this] { refreshWalker(); });
    runs_.follow(this, [this] { variables_->refresh(); });
    new PauseAnnouncer(runs_, workbench.window());
    lendKeyboard();
    connect(screen_, &ScreenView::inputGiven, &runs_, &RunController::send);
    connect(screen_, &ScreenView::focusChanged, &runs_, &RunController::setScreenFocused);
    connect(screen_, &CellView::cellPointedAt, colors_, &CellView::markCell);
    connect(colors_, &CellView::cellPointedAt, screen_, &CellView::markCell);
    markCellsAskedAbout();
    for (const CellView* view : std::array<CellView*, 2>{screen_, colors_}) {
        connect(view, &CellView::cellMenuRequested, this,
                [this, view](int cell, QPoint position) { showCellMenu(*view, cell, position); });
    }
    connect(variables_, &VariablesView::variableMenuRequested, this,
            [this](const debug::Variable& variable, QPoint position) {
                QMenu menu(this);
                Q_EMIT workbench_.variableMenuOpening(&menu, variable);
                menu.exec(position);
            });
    refreshPictures();
}

void PanelArea::markCellsAskedAbout() {
    const auto mark = [this](std::optional<int> cell) {
        screen_->markCell(cell);
        colors_->markCell(cell);
    };
    connect(&runs_, &RunController::whyAsked, this, [mark](const why::Question& question) {
        using Kind = debug::Watch::Kind;
        const auto* watch = std::get_if<debug::Watch>(&question.subject);
        const bool isCell = watch != nullptr && (watch->kind == Kind::Cell || watch->kind == Kind::Color);
        mark(isCell ? std::optional(watch->index) : std::nullopt);
    });
    const auto clear = [this, mark] {
        mark(std::nullopt);
        screen_->markWantedCells({});
    };
    connect(&runs_, &RunController::runReplaced, this, clear);
    connect(&runs_, &RunController::keyboardWanted, this, clear);
}

void PanelArea::addScreenControl(QWidget* control) {
    panels_[ScreenPanel]->addControl(control);
}

void PanelArea::focusScreen() {
    switches_[ScreenPanel]->setChecked(true);
    screen_->setFocus();
}

void PanelArea::arrange() {
    panels_[WalkerPanel]->addControl(new WalkerVariablesButton(runs_));
    auto* lower = new QHBoxLayout;
    lower->setSpacing(12);
    lower->addWidget(panels_[ColorsPanel]);
    lower->addWidget(panels_[WalkerPanel], 1);
    auto* rows = new QVBoxLayout(pictures_);
    rows->setContentsMargins(0, 0, 0, 0);
    rows->setSpacing(2);
    rows->addWidget(panels_[ScreenPanel], 1);
    rows->addLayout(lower);

    setObjectName("panels");
    setChildrenCollapsible(false);
    addWidget(pictures_);
    addWidget(panels_[VariablesPanel]);
    setSizes({672, 228});

    for (const TitledPanel* panel : std::as_const(panels_)) {
        auto* action = new QAction(panel->title(), this);
        action->setObjectName("show-" + names().at(switches_.size()));
        action->setCheckable(true);
        action->setChecked(true);
        connect(action, &QAction::toggled, this, &PanelArea::followSwitches);
        switches_ << action;
    }
}

QStringList PanelArea::shownNames() const {
    QStringList shown;
    for (int index = 0; index < switches_.size(); ++index) {
        if (switches_[index]->isChecked()) {
            shown << names().at(index);
        }
    }
    return shown;
}

void PanelArea::showOnly(const QStringList& wanted) {
    for (int index = 0; index < switches_.size(); ++index) {
        switches_[index]->setChecked(wanted.contains(names().at(index)));
    }
}

void PanelArea::showSensesOf(const QString& lesson) {
    variables_->showSensesOf(lesson);
}

void PanelArea::followSwitches() {
    for (int index = 0; index < switches_.size(); ++index) {
        panels_[index]->setVisible(switches_[index]->isChecked());
    }
    pictures_->setVisible(std::ranges::any_of(switches_.first(VariablesPanel), &QAction::isChecked));
    setVisible(std::ranges::any_of(switches_, &QAction::isChecked));
    Q_EMIT choiceChanged();
}

void PanelArea::divideHeight() {
    constexpr int leastVariableRows = 12;
    const int heightAtLeast = pictures_->minimumSizeHint().height();
    const int growth = width() * screen_->minimumHeight() / screen_->minimumWidth() - screen_->minimumHeight();
    const bool hasLowerRow = !panels_[ColorsPanel]->isHidden() || !panels_[WalkerPanel]->isHidden();
    const int wanted = heightAtLeast + (panels_[ScreenPanel]->isHidden() ? 0 : growth) +
                       (hasLowerRow ? colors_->sizeHint().height() - colors_->minimumHeight() : 0);
    const int upper = std::max(heightAtLeast, std::min(wanted, height() - fontMetrics().height() * leastVariableRows));
    setSizes({upper, std::max(height() - handleWidth() - upper, 1)});
}

void PanelArea::showCellMenu(const CellView& view, int cell, QPoint globalPosition) {
    QMenu menu(this);
    Q_EMIT workbench_.cellMenuOpening(&menu, cell, &view == colors_);
    if (&view == screen_ && runs_.setup().program.language->has(Ability::Keyboard)) {
        // The IDE has its own uses for most function keys.
        menu.addSeparator();
        QMenu* keys = menu.addMenu(tr("Press a C64 Function &Key"));
        for (int number = 1; number <= 8; ++number) {
            const std::uint8_t code = petscii::codeOfKeyName(QString("f%1").arg(number).toStdString()).value();
            keys->addAction(QString("F%1").arg(number), this, [this, code] { runs_.send(debug::TypeKey{code}); });
        }
    }
    menu.exec(globalPosition);
}

void PanelArea::lendKeyboard() {
    connect(&runs_, &RunController::keyboardWanted, this, [this] {
        if (!screen_->hasFocus() && screen_->isVisible()) {
            QWidget* lender = window()->focusWidget();
            focusScreen();
            keyboardLender_ = workbench_.editors().isAncestorOf(lender) ? lender : nullptr;
        }
    });
    connect(screen_, &ScreenView::inputGiven, this, [this] { keyboardLender_.clear(); });
    connect(screen_, &ScreenView::focusChanged, this, [this] { keyboardLender_.clear(); });
    // Otherwise the next line of the program would be typed at READY.
    const auto giveBack = [this] {
        using State = RunController::State;
        if (keyboardLender_ && (runs_.state() == State::Finished || runs_.state() == State::Stopped)) {
            keyboardLender_->setFocus();
        }
    };
    connect(&runs_, &RunController::changed, this, giveBack);
}

void PanelArea::refreshPictures() {
    const debug::Machine* machine = runs_.machine();
    const debug::Screen shown = machine != nullptr ? machine->screen() : blankScreen();
    const auto picture = std::make_unique<debug::Picture>();
    if (machine != nullptr) {
        machine->draw(*picture);
    } else {
        screen::draw(shown, *picture);
    }
    screen_->display(shown, *picture);
    screen_->displayLevel(LevelScene::of(machine));
    // A program that waits for an answer would otherwise seem to hang.
    if (panels_[ScreenPanel]->isHidden() && runs_.isMoving() && machine->activity() == debug::Activity::Waiting &&
        machine->keyWait()) {
        focusScreen();
    }
    colors_->display(shown);
}

void PanelArea::refreshWalker() {
    walker_->display(runs_.machine() != nullptr ? runs_.machine()->walker() : std::nullopt);
}

} // namespace tenprint::ide
