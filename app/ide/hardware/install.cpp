#include "app/ide/hardware/install.h"

#include "app/ide/debugger/run/run_controller.h"
#include "app/ide/hardware/machine_code_panel.h"
#include "app/ide/hardware/memory_panel.h"
#include "app/ide/hardware/rom_setting.h"
#include "app/ide/hardware/sound.h"
#include "app/ide/workbench/workbench.h"

#include <QAction>
#include <QCoreApplication>

namespace tenprint::ide {
namespace {

struct Hardware {
    Q_DECLARE_TR_FUNCTIONS(Hardware)
};

void addMachineCode(Workbench& workbench) {
    RunController& runs = workbench.runs();
    const auto step = [&workbench](bool backwards) {
        return [&workbench, backwards] {
            workbench.showPanel("machineCode");
            workbench.runs().travel({debug::Stride::Instruction, backwards});
        };
    };
    QAction* forward =
        workbench.addCommand("stepInstruction", Hardware::tr("Step an &Instruction"), Qt::Key_F11, step(false));
    QAction* back = workbench.addCommand("stepInstructionBack", Hardware::tr("&Back an Instruction"),
                                         Qt::SHIFT | Qt::Key_F11, step(true));
    workbench.addPanel("machineCode", Hardware::tr("Machine Code"),
                       [&runs, back, forward] { return new MachineCodePanel(runs, back, forward); });

    // A pause inside a SYS is hard to understand from the listing alone, so the first one in a run opens the panel.
    auto shown = std::make_shared<bool>(false);
    QObject::connect(&runs, &RunController::runReplaced, &workbench, [shown] { *shown = false; });
    QObject::connect(&runs, &RunController::changed, &workbench, [&workbench, &runs, shown, back, forward] {
        const bool isC64 = boardOf(runs.machine()) != nullptr;
        forward->setEnabled(isC64);
        back->setEnabled(isC64 && runs.state() != RunController::State::NoRun);
        if (!*shown && runs.state() == RunController::State::Paused &&
            runs.machine()->activity() == debug::Activity::InMachineCode) {
            *shown = true;
            workbench.showPanel("machineCode");
        }
    });
}

} // namespace

void installHardware(Workbench& workbench) {
    addMachineCode(workbench);
    workbench.addPanel("memory", Hardware::tr("Memory"), [&workbench] { return new MemoryPanel(workbench.runs()); });
    new Sound(workbench);
    new RomSetting(workbench);
}

} // namespace tenprint::ide
