#include "app/ide/maze/level_editor.h"

#include "app/ide/debugger/run/run_controller.h"
#include "app/ide/maze/level_canvas.h"
#include "app/ide/maze/level_chooser.h"
#include "app/ide/maze/level_painter.h"
#include "app/ide/theme/tint.h"
#include "app/ide/work/keeper.h"
#include "app/ide/workbench/double_clicks.h"
#include "app/ide/workbench/message_bar.h"
#include "app/ide/workbench/screen_fit.h"
#include "app/ide/workbench/workbench.h"
#include "core/files/user_error.h"
#include "core/maze/maze_machine.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QCloseEvent>
#include <QFileInfo>
#include <QLabel>
#include <QLineEdit>
#include <QPainter>
#include <QRegularExpressionValidator>
#include <QScreen>
#include <QScrollArea>
#include <QSpinBox>
#include <QStyle>
#include <QToolBar>
#include <QToolButton>

namespace tenprint::ide {

namespace {

using Tool = LevelCanvas::Tool;

QIcon toolIcon(Tool tool, bool hasDiagonals, const QPalette& palette) {
    QPixmap pixmap(48, 48);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(palette.color(QPalette::Text), 5));
    const QRectF square(4, 4, 40, 40);
    switch (tool) {
    case Tool::Wall:
        painter.drawPolyline(hasDiagonals ? QPolygon({{6, 14}, {24, 32}, {42, 14}})
                                          : QPolygon({{10, 40}, {10, 10}, {40, 10}}));
        break;
    case Tool::Door: LevelPainter::drawDoorIn(painter, palette, square); break;
    case Tool::Key: LevelPainter::drawItemIn(painter, palette, square, maze::Item::Key); break;
    case Tool::Exit: LevelPainter::drawItemIn(painter, palette, square, maze::Item::Exit); break;
    case Tool::Start: LevelPainter::drawStartIn(painter, palette, square); break;
    case Tool::Eraser: painter.drawLines(QList<QLine>{{12, 12, 36, 36}, {12, 36, 36, 12}}); break;
    }
    return pixmap;
}

QToolBar* newBar(const QString& title, Qt::ToolButtonStyle style) {
    auto* bar = new QToolBar(title);
    bar->setMovable(false);
    bar->setToolButtonStyle(style);
    bar->toggleViewAction()->setVisible(false);
    return bar;
}

void letTabReach(QToolBar& bar) {
    for (QToolButton* button : bar.findChildren<QToolButton*>()) {
        button->setFocusPolicy(Qt::TabFocus);
    }
}

} // namespace

LevelEditor& LevelEditor::open(Workbench& workbench, LevelChooser& chooser, const maze::Level& level) {
    auto* editor = new LevelEditor(workbench, chooser, level);
    editor->show();
    editor->canvas_->setCellSize(editor->canvas_->cellSizeFor(editor->scroller_->maximumViewportSize()));
    editor->canvas_->setFocus();
    return *editor;
}

void LevelEditor::openFile(Workbench& workbench, LevelChooser& chooser, const QString& path) {
    const QFileInfo file(path);
    for (LevelEditor* editor : workbench.keeper().all<LevelEditor>()) {
        if (!editor->path().isEmpty() && QFileInfo(editor->path()) == file) {
            editor->bringToFront();
            return;
        }
    }
    const SourceFile source = maze::levelSource(file.absoluteFilePath());
    LevelEditor& editor = open(workbench, chooser, maze::readLevel(source));
    editor.setFile(path);
    editor.given_ = source;
}

bool LevelEditor::turnToEditorOf(Workbench& workbench, const SourceFile& level) {
    for (LevelEditor* editor : workbench.keeper().all<LevelEditor>()) {
        if (editor->isVisible() && editor->given_ == level) {
            editor->bringToFront();
            return true;
        }
    }
    return false;
}

LevelEditor::LevelEditor(Workbench& workbench, LevelChooser& chooser, const maze::Level& level)
    : QMainWindow(&workbench.window()),
      Work(workbench.keeper(), "level", *new MessageBar("levelNotice", this)),
      workbench_(workbench),
      chooser_(chooser),
      document_(level),
      canvas_(new LevelCanvas(document_)),
      scroller_(new QScrollArea),
      verdict_(new QLabel),
      name_(new QLineEdit),
      maxMoves_(new QLineEdit),
      width_(new QSpinBox),
      height_(new QSpinBox) {
    setObjectName("levelEditor");
    setAttribute(Qt::WA_DeleteOnClose);
    scroller_->setWidget(canvas_);
    scroller_->setAlignment(Qt::AlignCenter);
    scroller_->setFocusPolicy(Qt::NoFocus);
    verdict_->setObjectName("levelVerdict");
    verdict_->setWordWrap(true);
    QFont bold;
    bold.setBold(true);
    verdict_->setFont(bold);
    auto* help = new QLabel(keyHelp());
    help->setWordWrap(true);

    setCentralWidget(new QWidget);
    auto* layout = new QVBoxLayout(centralWidget());
    layout->addWidget(&notices());
    layout->addWidget(makeSettings());
    layout->addWidget(scroller_, 1);
    layout->addWidget(verdict_);
    layout->addWidget(help);
    addCommands();
    addTools();

    connect(&document_, &LevelDocument::changed, this, &LevelEditor::showLevel);
    connect(&document_, &LevelDocument::routeChanged, this, &LevelEditor::showVerdict);
    for (const auto signal : {&LevelDocument::refused, &LevelDocument::routeFailed}) {
        connect(&document_, signal, this, [this](const QString& reason) { say(reason, Ink::Error); });
    }
    connect(&document_.history(), &QUndoStack::indexChanged, this,
            [this] { setChanged(!document_.history().isClean()); });
    connect(canvas_, &LevelCanvas::cursorMoved, this, [this](QPoint pixel) {
        scroller_->ensureVisible(pixel.x(), pixel.y(), canvas_->cellSize(), canvas_->cellSize());
    });
    resizeWithinScreen(*this, {900, 660});
    setGeometry(QStyle::alignedRect(Qt::LeftToRight, Qt::AlignCenter, size(), screen()->availableGeometry()));
    showLevel();
    setChanged(false);
}

LevelEditor::~LevelEditor() {
    // The history and the fields signal as they go, when the members that would listen are gone already.
    document_.history().disconnect();
    delete takeCentralWidget();
}

QAction* LevelEditor::addButton(QToolBar& bar, const char* name, const QString& text, const QKeySequence& shortcut,
                                std::function<void()> command) {
    QAction* action = bar.addAction(text, this, std::move(command));
    action->setObjectName(name);
    action->setShortcut(shortcut);
    if (!shortcut.isEmpty()) {
        action->setToolTip(QString("%1 (%2)").arg(text, shortcut.toString(QKeySequence::NativeText)));
    }
    return action;
}

void LevelEditor::addCommands() {
    QToolBar& bar = *newBar(tr("Commands"), Qt::ToolButtonTextOnly);
    addToolBar(&bar);
    takeQuickClicks(bar);
    QUndoStack* history = &document_.history();
    addButton(bar, "tryLevel", tr("Use for Runs"), Qt::Key_F5, [this] { tryLevel(); });
    addButton(bar, "saveLevel", tr("Save"), QKeySequence::Save, [this] { save(); });
    addButton(bar, "saveLevelAs", tr("Save As…"), QKeySequence::SaveAs, [this] { saveAs(); });
    bar.addSeparator();
    QAction* undo = addButton(bar, "undoLevel", tr("Undo"), QKeySequence::Undo, [history] { history->undo(); });
    QAction* redo = addButton(bar, "redoLevel", tr("Redo"), QKeySequence::Redo, [history] { history->redo(); });
    undo->setEnabled(false);
    redo->setEnabled(false);
    connect(history, &QUndoStack::canUndoChanged, undo, &QAction::setEnabled);
    connect(history, &QUndoStack::canRedoChanged, redo, &QAction::setEnabled);
    bar.addSeparator();
    addButton(bar, "zoomLevelIn", tr("Zoom In"), QKeySequence::ZoomIn, [this] { zoomTo(canvas_->cellSize() * 5 / 4); });
    addButton(bar, "zoomLevelOut", tr("Zoom Out"), QKeySequence::ZoomOut,
              [this] { zoomTo(canvas_->cellSize() * 4 / 5); });
    QAction* route = addButton(bar, "showRoute", tr("Show Route"), Qt::CTRL | Qt::Key_R, [] {});
    route->setCheckable(true);
    route->setChecked(true);
    connect(route, &QAction::toggled, canvas_, &LevelCanvas::setShowsRoute);
    bar.addSeparator();
    addButton(bar, "closeLevel", tr("Close"), Qt::CTRL | Qt::Key_W, [this] { close(); });
    letTabReach(bar);
}

void LevelEditor::addTools() {
    struct Offer {
        Tool tool;
        const char* name;
        QString text;
    };
    const bool hasDiagonals = document_.level().kind() == maze::LevelKind::Diagonals;
    const std::vector<Offer> forDiagonals{{Tool::Wall, "flipTool", tr("Flip")},
                                          {Tool::Start, "startTool", tr("Entrance")}};
    const std::vector<Offer> forWalls{
        {Tool::Wall, "wallTool", tr("Wall")},    {Tool::Door, "doorTool", tr("Door")},
        {Tool::Key, "keyTool", tr("Key")},       {Tool::Exit, "exitTool", tr("Exit")},
        {Tool::Start, "startTool", tr("Start")}, {Tool::Eraser, "eraserTool", tr("Erase")}};
    QToolBar& bar = *newBar(tr("Tools"), Qt::ToolButtonTextUnderIcon);
    addToolBar(Qt::LeftToolBarArea, &bar);
    auto* group = new QActionGroup(this);
    for (const Offer& offer : hasDiagonals ? forDiagonals : forWalls) {
        QAction* action =
            addButton(bar, offer.name, offer.text, {}, [this, tool = offer.tool] { canvas_->setTool(tool); });
        action->setIcon(toolIcon(offer.tool, hasDiagonals, palette()));
        action->setCheckable(true);
        action->setChecked(offer.tool == Tool::Wall);
        group->addAction(action);
        bar.widgetForAction(action)->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    }
    letTabReach(bar);
}

QWidget* LevelEditor::makeSettings() {
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    const auto addField = [&](const char* name, const QString& text, QWidget* field, int stretch) {
        auto* label = new QLabel(text);
        label->setBuddy(field);
        field->setObjectName(name);
        layout->addWidget(label);
        layout->addWidget(field, stretch);
    };
    addField("levelName", tr("&Name:"), name_, 2);
    addField("levelWidth", tr("&Width:"), width_, 0);
    addField("levelHeight", tr("&Height:"), height_, 0);
    addField("levelMaxMoves", tr("&Moves allowed:"), maxMoves_, 1);
    maxMoves_->setValidator(new QRegularExpressionValidator(QRegularExpression("([1-9][0-9]{0,17})?"), this));
    maxMoves_->setPlaceholderText(QString::number(maze::defaultMaxMoves));
    for (QSpinBox* box : {width_, height_}) {
        box->setRange(1, maze::Level::maxSide);
        box->setKeyboardTracking(false);
        connect(box, &QSpinBox::valueChanged, this, [this] { document_.resize({width_->value(), height_->value()}); });
    }
    connect(name_, &QLineEdit::textEdited, this, [this](const QString& text) {
        document_.beginStroke();
        document_.setName(text);
    });
    connect(maxMoves_, &QLineEdit::textEdited, this, [this](const QString& text) {
        document_.beginStroke();
        document_.setMaxMoves(text.isEmpty() ? std::nullopt : std::optional(text.toULongLong()));
    });
    return row;
}

QString LevelEditor::keyHelp() const {
    if (document_.level().kind() == maze::LevelKind::Diagonals) {
        return tr("Click or drag to flip diagonals. The walker must get from the entrance to the dotted edge. "
                  "Keyboard: arrows move, Space flips, and S or Shift+arrow puts the entrance on the nearest edge.");
    }
    return tr("Click or drag on the grid; the right button erases. Keyboard: arrows move, Shift+arrow makes a wall, "
              "Ctrl+arrow a door, S the start, E an exit and K a key. The same again takes it away.");
}

void LevelEditor::showLevel() {
    const maze::Level& level = document_.level();
    const QSignalBlocker widthBlocker(width_);
    const QSignalBlocker heightBlocker(height_);
    width_->setValue(level.width());
    height_->setValue(level.height());
    for (const auto& [field, text] :
         {std::pair(name_, level.name),
          std::pair(maxMoves_, level.maxMoves ? QString::number(*level.maxMoves) : QString())}) {
        if (field->text() != text) {
            field->setText(text);
        }
    }
    showVerdict();
}

void LevelEditor::showVerdict() {
    const std::optional<maze::Route>& route = document_.route();
    const maze::Level& level = document_.level();
    QString text = tr("Looking for a route…");
    bool isFine = false;
    if (route && route->verdict == maze::Route::Verdict::Solvable) {
        isFine = route->moves.size() <= level.maxMoves.value_or(maze::defaultMaxMoves);
        text = !isFine             ? tr("✗ Too few moves are allowed. Moves in the shortest route found: %1.")
               : route->isShortest ? tr("✓ This level can be solved. Moves in the shortest route: %1.")
                                   : tr("✓ This level can be solved. Moves in the shortest route found: %1.");
        text = text.arg(route->moves.size());
    } else if (route && route->verdict == maze::Route::Verdict::Unknown) {
        text = tr("There are too many keys to tell whether this level can be solved.");
    } else if (route) {
        text = level.hasExit() ? tr("✗ This level cannot be solved.") : tr("✗ This level has no exit yet.");
    }
    say(text, route ? std::optional(isFine ? Ink::Success : Ink::Error) : std::nullopt);
}

void LevelEditor::say(const QString& text, std::optional<Ink> ink) {
    verdict_->setText(text);
    tintText(*verdict_, ink);
}

/// What is in the middle stays there.
void LevelEditor::zoomTo(int cellSize) {
    const QPoint middle = scroller_->viewport()->rect().center();
    const QPointF point = QPointF(canvas_->mapFromParent(middle) - canvas_->pixelAt({})) / canvas_->cellSize();
    canvas_->setCellSize(cellSize);
    scroller_->ensureVisible(canvas_->pixelAt(point).x(), canvas_->pixelAt(point).y(), middle.x(), middle.y());
}

QString LevelEditor::levelText() const {
    if (!document_.level().hasExit()) {
        throw UserError(tr("The level needs an exit. Choose Exit, and click a cell."));
    }
    return document_.text();
}

void LevelEditor::readFile() {
    const maze::Level level = maze::readLevel(maze::levelSource(path()));
    if (level.kind() != document_.level().kind()) {
        throw UserError(tr("%1 now holds another kind of level. Close this window and open it again.").arg(fileName()));
    }
    document_.replace(level);
    afterSaving();
    notices().showMessage(tr("%1 was changed in another window or program, and this is the new version. "
                             "Undo brings back what was here.")
                              .arg(fileName()));
}

void LevelEditor::afterSaving() {
    document_.history().setClean();
    setChanged(false);
    if (workbench_.runs().settings().next().level == given_) {
        giveToRuns();
    } else {
        given_ = {fileName(), levelText()};
    }
}

void LevelEditor::showSaveState() {
    setWindowTitle(tr("%1 – Level Editor").arg(fileName().replace("[*]", "[*][*]") + "[*]"));
    setWindowModified(isUnsaved());
}

void LevelEditor::giveToRuns() {
    given_ = {fileName(), levelText()};
    chooser_.use(given_, path());
}

void LevelEditor::tryLevel() {
    try {
        giveToRuns();
        say(tr("Maze programs now run in this level. Press Run in the main window."));
        workbench_.window().raise();
        workbench_.window().activateWindow();
    } catch (const UserError& error) {
        say(error.message(), Ink::Error);
    }
}

void LevelEditor::closeEvent(QCloseEvent* event) {
    event->setAccepted(mayClose());
    if (event->isAccepted()) {
        // It lives on until the event loop deletes it.
        setFile({});
    }
}

} // namespace tenprint::ide
