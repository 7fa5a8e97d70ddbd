#include "app/ide/debugger/controls/run_number_control.h"

#include "app/ide/debugger/run/run_controller.h"
#include "app/ide/workbench/workbench.h"
#include "core/debug/run_number.h"

#include <QEvent>
#include <QHBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QRegularExpressionValidator>
#include <QToolButton>

namespace tenprint::ide {

RunNumberControl::RunNumberControl(Workbench& workbench) : runs_(workbench.runs()), number_(new QLineEdit) {
    number_->setObjectName("runNumber");
    number_->setAccessibleName(tr("Run number"));
    number_->setToolTip(tr("The same number gives the same random maze. Type one, and press Enter to run it."));
    number_->setPlaceholderText(tr("none", "run number"));
    number_->setValidator(new QRegularExpressionValidator(QRegularExpression("[0-9]{0,6}"), this));
    number_->setAlignment(Qt::AlignCenter);
    fitNumber();
    auto* label = new QLabel(tr("Run number"));
    label->setBuddy(number_);

    auto* choices = new QToolButton;
    choices->setObjectName("runNumberChoices");
    choices->setAccessibleName(tr("Choices for the run number"));
    choices->setToolTip(tr("New Run, Same Again and more"));
    choices->setArrowType(Qt::DownArrow);
    // A button that owned the menu would draw a second arrow.
    auto* menu = new QMenu(choices);
    menu->addActions(addCommands(workbench));
    connect(choices, &QToolButton::clicked, menu,
            [menu, choices] { menu->popup(choices->mapToGlobal(choices->rect().bottomLeft())); });

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    layout->addWidget(label);
    layout->addSpacing(4);
    layout->addWidget(number_);
    layout->addWidget(choices);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);

    connect(number_, &QLineEdit::editingFinished, this, &RunNumberControl::takeTypedNumber);
    connect(&runs_.settings(), &RunSettings::changed, this, &RunNumberControl::refresh);
    connect(&runs_, &RunController::runReplaced, this, &RunNumberControl::refresh);
    refresh();
}

void RunNumberControl::fitNumber() {
    number_->setFixedWidth(fontMetrics().horizontalAdvance("00000000"));
}

void RunNumberControl::changeEvent(QEvent* event) {
    if (event->type() == QEvent::FontChange) {
        fitNumber();
    }
    QWidget::changeEvent(event);
}

QList<QAction*> RunNumberControl::addCommands(Workbench& workbench) {
    QAction* newRun = workbench.addCommand("newRun", tr("&New Run"), Qt::CTRL | Qt::Key_F5, [this] {
        // Stopping a run that has failed asks for its number again.
        runs_.stop();
        runs_.treatAsOwnRun();
        runs_.settings().setKeepsRunNumber(false);
        runs_.play();
    });
    QAction* same = workbench.addCommand("sameAgain", tr("Same &Again"), Qt::CTRL | Qt::SHIFT | Qt::Key_F5,
                                         [this] { runWith(shownNumber()); });
    QAction* switchedOn =
        workbench.addCommand("asSwitchedOn", tr("Run as &Just Switched On"), {}, [this] { runWith(std::nullopt); });
    keep_ = workbench.addCommand("keepRunNumber", tr("&Keep This Run Number"), {},
                                 [this] { runs_.settings().setKeepsRunNumber(keep_->isChecked()); });
    keep_->setCheckable(true);
    return {newRun, same, switchedOn, keep_};
}

std::optional<std::uint64_t> RunNumberControl::shownNumber() const {
    return (runs_.state() == RunController::State::NoRun ? runs_.settings().next() : runs_.setup()).seed;
}

void RunNumberControl::runWith(std::optional<std::uint64_t> number) {
    runs_.settings().setKeepsRunNumber(true);
    runs_.settings().change([number](debug::RunSetup& settings) { settings.seed = number; });
    runAgain();
}

void RunNumberControl::runAgain() {
    runs_.stop();
    runs_.play();
}

void RunNumberControl::takeTypedNumber() {
    if (!number_->isModified()) {
        return;
    }
    number_->setModified(false);
    const std::uint64_t typed = number_->text().toULongLong();
    const auto number = typed == 0 ? std::nullopt : std::optional(typed);
    if (number_->hasFocus()) {
        runWith(number);
    } else {
        // The user has gone on to something else, such as the Step button, which should then start this run.
        runs_.stop();
        runs_.settings().setKeepsRunNumber(true);
        runs_.settings().change([number](debug::RunSetup& settings) { settings.seed = number; });
    }
}

void RunNumberControl::refresh() {
    const auto number = shownNumber();
    number_->setText(number ? QString::number(*number) : QString());
    keep_->setChecked(runs_.settings().keepsRunNumber());
}

} // namespace tenprint::ide
