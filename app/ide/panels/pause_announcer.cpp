#include "app/ide/panels/pause_announcer.h"

#include "app/ide/debugger/run/run_controller.h"
#include "app/ide/panels/walker_view.h"
#include "app/ide/workbench/announcement.h"
#include "core/debug/source_text.h"
#include "core/screen/screen_image.h"

namespace tenprint::ide {

PauseAnnouncer::PauseAnnouncer(RunController& runs, QWidget& window) : QObject(&runs), runs_(runs), window_(window) {
    connect(&runs, &RunController::runReplaced, this, [this] {
        values_.clear();
        walker_.reset();
        askingStep_.reset();
    });
    // The first step of a run passes through a pause.
    soon_.setSingleShot(true);
    connect(&runs, &RunController::stateChanged, &soon_, qOverload<>(&QTimer::start));
    connect(&soon_, &QTimer::timeout, this, &PauseAnnouncer::speak);
    connect(&runs, &RunController::changed, this, &PauseAnnouncer::speakQuestion);
}

void PauseAnnouncer::speakQuestion() {
    const debug::Machine* machine = runs_.machine();
    if (!runs_.isMoving() || machine->activity() != debug::Activity::Waiting || !machine->keyWait() ||
        std::exchange(askingStep_, machine->position().step) == machine->position().step) {
        return;
    }
    // The rows above the prompt often answer what was typed before.
    constexpr qsizetype mostRows = 3;
    const QStringList rows = screen::toText(machine->screen()).trimmed().split('\n', Qt::SkipEmptyParts);
    announce(window_, rows.last(std::min(rows.size(), mostRows)).join('\n'));
}

void PauseAnnouncer::speak() {
    if (runs_.state() != RunController::State::Paused) {
        return;
    }
    QStringList lines = changedVariables();
    if (const std::optional<debug::Walker> now = runs_.machine()->walker(); std::exchange(walker_, now) != now && now) {
        lines << WalkerView::describe(*now);
    }
    lines << nextStatement();
    announce(window_, lines.join('\n').trimmed());
}

QStringList PauseAnnouncer::changedVariables() {
    constexpr int mostSpoken = 5;
    const QHash<QString, QString> before = std::exchange(values_, {});
    QStringList changes;
    for (const debug::Variable& variable : runs_.machine()->variables()) {
        values_.insert(variable.name, variable.value);
        if (!variable.readOnly && before.value(variable.name) != variable.value && changes.size() < mostSpoken) {
            changes << QString("%1 = %2").arg(variable.name, variable.value.trimmed());
        }
    }
    return changes;
}

QString PauseAnnouncer::nextStatement() const {
    const debug::Machine& machine = *runs_.machine();
    const auto statement = machine.statement();
    const std::optional<SourceSpan> span = statement ? machine.spanOf(*statement) : std::optional<SourceSpan>();
    if (!span) {
        return {};
    }
    const debug::SourceText source(machine.program());
    return tr("Next is line %1: %2").arg(source.labelOf(span->file, span->line), source.textOf(*span));
}

} // namespace tenprint::ide
