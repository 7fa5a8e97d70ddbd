#include "app/ide/maze/level_chooser.h"

#include "app/ide/debugger/run/run_controller.h"
#include "app/ide/editor/documents/editor_tabs.h"
#include "app/ide/maze/generated_level_dialog.h"
#include "app/ide/maze/level_editor.h"
#include "app/ide/work/keeper.h"
#include "app/ide/workbench/file_dialogs.h"
#include "app/ide/workbench/workbench.h"
#include "core/language/language.h"
#include "core/maze/maze_machine.h"

#include <QDir>
#include <QMainWindow>
#include <QMenu>

namespace tenprint::ide {

void LevelChooser::use(const SourceFile& level, const QString& path) {
    RunController& runs = workbench_.runs();
    if (!level.text.isEmpty()) {
        maze::readLevel(level);
    }
    if (runs.state() != RunController::State::NoRun && runs.setup().program.language->has(Ability::Levels) &&
        runs.setup().level != level) {
        runs.stop();
    }
    path_ = path;
    runs.settings().change([&](debug::RunSetup& settings) { settings.level = level; });
}

LevelChooser::LevelChooser(Workbench& workbench) : workbench_(workbench) {
    setObjectName("levelChooser");
    setToolTip(tr("Choose the level that the walker runs in"));
    setPopupMode(InstantPopup);
    setFocusPolicy(Qt::TabFocus);
    setMenu(workbench.addMenu("levelMenu", tr("C&hoose Level")));
    addCommands();
    workbench.keeper().addKind("level", [this](const QJsonObject& copy) {
        return &LevelEditor::open(workbench_, *this,
                                  maze::readLevelDraft({copy["name"].toString(), copy["text"].toString()}));
    });
    workbench.editors().addFileKind({tr("Maze levels"), {"level"}, [this](const QString& path) { openFile(path); }});

    connect(menu(), &QMenu::aboutToShow, this, &LevelChooser::fillMenu);
    connect(&workbench.editors(), &EditorTabs::currentChanged, this, &LevelChooser::refresh);
    connect(&workbench.runs().settings(), &RunSettings::changed, this, &LevelChooser::refresh);
    connect(&workbench.runs(), &RunController::runReplaced, this, &LevelChooser::refresh);
    hide();
}

void LevelChooser::addCommands() {
    commands_ << workbench_.addCommand("generateLevel", tr("&Generated Level of Any Size…"), {},
                                       [this] { askForSize(); });
    commands_ << workbench_.addCommand("openLevel", tr("Level from a &File…"), {}, [this] {
        const QString path = askWhatToOpen(workbench_.window(), tr("Choose a Level"), tr("Maze levels"), {"level"});
        if (!path.isEmpty()) {
            chooseFile(path);
        }
    });
    commands_ << workbench_.addCommand("editLevel", tr("&Edit This Level…"), {}, [this] { editLevel(); });
    workbench_.addCommand("newLevel", tr("&Draw a New Level…"), {}, [this] {
        maze::Level level(maze::LevelKind::Walls, {8, 6});
        level.setItem({7, 5}, maze::Item::Exit);
        LevelEditor::open(workbench_, *this, level);
    });
    workbench_.addCommand("newTenPrintLevel", tr("Draw a New 10 &PRINT Level…"), {}, [this] {
        LevelEditor::open(workbench_, *this, maze::Level(maze::LevelKind::Diagonals, {12, 8}));
    });
}

void LevelChooser::fillMenu() {
    menu()->clear();
    const SourceFile current = workbench_.runs().settings().next().level;
    const auto offer = [&](const QString& title, const SourceFile& level) {
        QAction* action = menu()->addAction(title);
        action->setObjectName(level.name);
        action->setCheckable(true);
        action->setChecked(level == current);
        connect(action, &QAction::triggered, this, [this, level] { workbench_.attempt([&] { use(level); }); });
    };
    for (int index = 0; index < maze::generatorNames().size(); ++index) {
        offer(generatorTitles().at(index),
              {maze::generatedName(maze::generatorNames().at(index), sizeOfGenerated(current.name)), {}});
    }
    menu()->addSeparator();
    for (const QFileInfo& file : QDir(":/examples").entryInfoList({"*.level"}, QDir::Files, QDir::Name)) {
        const SourceFile level = maze::levelSource(file.filePath());
        offer(maze::readLevel(level).name, level);
    }
    menu()->addSeparator();
    menu()->addActions(commands_);
}

bool LevelChooser::isMazeInFront() const {
    const std::optional<Program> program = workbench_.editors().currentProgram();
    return program && program->language->has(Ability::Levels);
}

void LevelChooser::refresh() {
    constexpr int widestName = 150;
    const QString name = levelTitle(workbench_.runs().settings().next().level.name);
    const QString shown = fontMetrics().elidedText(name, Qt::ElideMiddle, widestName).replace(u'&', "&&");
    // The spaces leave room for the menu's arrow.
    setText(tr("Level: %1").arg(shown) + "  ");
    setAccessibleName(tr("Level: %1").arg(name));
    setVisible(isMazeInFront());
}

void LevelChooser::askForSize() {
    const QString name = askForGeneratedLevel(workbench_.window(), workbench_.runs().settings().next().level.name);
    if (!name.isEmpty()) {
        use({name, {}});
    }
}

void LevelChooser::chooseFile(const QString& path) {
    use(maze::levelSource(QFileInfo(path).absoluteFilePath()), path);
}

void LevelChooser::openFile(const QString& path) {
    chooseFile(path);
    if (!isMazeInFront()) {
        editLevel();
    }
}

void LevelChooser::editLevel() {
    const RunController& runs = workbench_.runs();
    const SourceFile& chosen = runs.settings().next().level;
    const auto* shown = maze::MazeMachine::of(runs.machine());
    if (LevelEditor::turnToEditorOf(workbench_, chosen)) {
        return;
    }
    if (chosen.name == QFileInfo(path_).fileName() && QFileInfo::exists(path_)) {
        LevelEditor::openFile(workbench_, *this, path_);
    } else if (shown != nullptr && runs.setup().level == chosen) {
        LevelEditor::open(workbench_, *this, *shown->level());
    } else {
        LevelEditor::open(workbench_, *this, maze::loadLevel(chosen, runs.settings().next().seed.value_or(1)));
    }
}

} // namespace tenprint::ide
