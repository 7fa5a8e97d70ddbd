#include "app/ide/shell/menu_bar.h"

#include "app/ide/editor/documents/editor_tabs.h"
#include "app/ide/workbench/workbench.h"
#include "core/language/catalog.h"

#include <QCoreApplication>
#include <QMainWindow>
#include <QMenuBar>

namespace tenprint::ide {
namespace {

struct LanguageCommand {
    const char* name;
    Ability ability;
    bool isForThoseWithIt = true;
};

constexpr auto languageCommands = std::to_array<LanguageCommand>({
    {"renumber", Ability::NumberedLines},
    {"automaticNumbers", Ability::NumberedLines},
    {"capitals", Ability::Capitals},
    {"indent", Ability::Blocks},
    {"petscii", Ability::Petscii},
    {"output", Ability::Petscii, false},
    {"machineCode", Ability::MachineCode},
    {"memory", Ability::MachineCode},
    {"asSwitchedOn", Ability::MachineCode},
    {"toolsMenu", Ability::MachineCode},
    {"levelOverview", Ability::Levels},
    {"levelMenu", Ability::Levels},
    {"findDefeat", Ability::Levels},
});

void suitLanguageInFront(Workbench& workbench) {
    const std::optional<Program> program = workbench.editors().currentProgram();
    for (const auto& [name, ability, isForThoseWithIt] : languageCommands) {
        workbench.command(name)->setVisible(!program || program->language->has(ability) == isForThoseWithIt);
    }
}

QString namesForEachLanguage(const QString& pattern) {
    QString names;
    for (const Language* language : languages()) {
        names += pattern.arg(language->id()) + ' ';
    }
    return names;
}

/// Each list has the names of commands and menus, with a bar for a separator.
class MenuPlan {
    Q_DECLARE_TR_FUNCTIONS(MenuBar)

public:
    explicit MenuPlan(Workbench& workbench) : workbench_(workbench) {}

    void addSubmenus() {
        add("shareMenu", tr("S&hare"), "exportGif saveScreen copyScreen | saveMoment");
        add("goToMenu", tr("&Go To"), "findNext findPrevious | goToTarget findUses nextProblem");
        add("typingMenu", tr("T&yping Help"), "complete fixProblem | capitals automaticNumbers");
        add("morePanelsMenu", tr("M&ore Panels"),
            "why unfold trace watches plot stack breakpoints heatMap | output levelOverview machineCode memory "
            "| closePanel");
        add("textSizeMenu", tr("&Text Size"), "zoomIn zoomOut zoomReset");
        add("forwardMenu", tr("Go &Forward"), "stepLine stepOver stepOut finishLoop runToCursor");
        add("backMenu", tr("&Go Back"),
            "previousMove stepLineBack stepOverBack stepOutBack finishLoopBack runToCursorBack runBack");
        add("runNumberMenu", tr("Run N&umber"), "sameAgain asSwitchedOn keepRunNumber");
        add("teachersMenu", tr("For &Teachers"),
            "teachersSheet | newAssignment editAssignment | classOverview gradeClass");
    }

    void addMenus() {
        add("fileMenu", tr("&File"),
            namesForEachLanguage("new-%1") + "open recentFiles | save saveAs handout shareMenu | closeTab quit");
        add("editMenu", tr("&Edit"),
            "undo redo | cut copy paste selectAll | find replace goToMenu | rename renumber indent typingMenu");
        add("viewMenu", tr("&View"),
            "mainPanelsMenu morePanelsMenu petscii switchFocus | textSizeMenu darkTheme projectorMode languageMenu");
        add("runMenu", tr("&Run"),
            "run stop newRun runNumberMenu | step stepBack nextMove forwardMenu backMenu "
            "| toggleBreakpoint breakpointCondition");
        add("mazeMenu", tr("&Maze"),
            "levelMenu editLevel newLevel newTenPrintLevel | findDefeat compareStrategies openLab");
        add("classroomMenu", tr("&Classroom"), "welcomePage quizMe handIn workbookMenu | teachersMenu");
        add("toolsMenu", tr("&Tools"), "mute | drive useOwnRoms | stepInstruction stepInstructionBack");
        add("helpMenu", tr("&Help"), "manual helpOnWord " + namesForEachLanguage("%1Reference") + "| about");
        fill(*workbench_.window().menuBar(),
             "fileMenu editMenu viewMenu runMenu mazeMenu classroomMenu examples toolsMenu helpMenu");
    }

private:
    void add(const QString& name, const QString& title, const QString& list) {
        fill(*workbench_.addMenu(name, title), list);
    }

    /// A school may do without the examples, and a language without a reference.
    template <typename Menu>
    void fill(Menu& menu, const QString& list) {
        for (const QString& name : list.split(' ')) {
            if (name == "|") {
                menu.addSeparator();
            } else if (QAction* command = workbench_.command(name)) {
                menu.addAction(command);
            }
        }
    }

    Workbench& workbench_;
};

} // namespace

void fillMenuBar(Workbench& workbench) {
    MenuPlan plan(workbench);
    plan.addSubmenus();
    plan.addMenus();
    QObject::connect(&workbench.editors(), &EditorTabs::currentChanged, &workbench,
                     [&workbench] { suitLanguageInFront(workbench); });
}

} // namespace tenprint::ide
