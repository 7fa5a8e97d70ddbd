#include "app/ide/shell/main_window.h"

#include "app/ide/debugger/run/run_controller.h"
#include "app/ide/editor/documents/editor_tabs.h"
#include "app/ide/panels/panel_area.h"
#include "app/ide/shell/button_bar.h"
#include "app/ide/shell/desktop.h"
#include "app/ide/shell/extra_panels.h"
#include "app/ide/shell/features.h"
#include "app/ide/shell/lesson_layout.h"
#include "app/ide/shell/menu_bar.h"
#include "app/ide/shell/tab_order.h"
#include "app/ide/shell/used_windows.h"
#include "app/ide/work/keeper.h"
#include "app/ide/workbench/announcement.h"
#include "app/ide/workbench/double_clicks.h"
#include "core/files/school_defaults.h"
#include "core/files/user_error.h"

#include <QApplication>
#include <QBoxLayout>
#include <QCloseEvent>
#include <QMenu>
#include <QMessageBox>
#include <QScreen>
#include <QSettings>

namespace tenprint::ide {

namespace {

constexpr QSize usualSize(1366, 768);
constexpr int usualEditorWidth = 456;
const auto geometryKey = "window/geometry";

QBoxLayout* newBox(QBoxLayout::Direction direction, QWidget* owner) {
    auto* box = new QBoxLayout(direction, owner);
    box->setContentsMargins(0, 0, 0, 0);
    box->setSpacing(2);
    return box;
}

} // namespace

class MainWindow::Bench : public Workbench {
public:
    explicit Bench(MainWindow& window)
        : window_(window),
          keeper_(new Keeper),
          editors_(new EditorTabs(*keeper_)),
          runs_(new RunController(*editors_, this)),
          buttons_(new ButtonBar),
          extras_(new ExtraPanels),
          panels_(new PanelArea(*this)),
          page_(new QSplitter),
          columns_(new QSplitter),
          editorRows_(new QSplitter(Qt::Vertical)) {
        arrange();
        addCommand("switchFocus", MainWindow::tr("&Switch Between Editor and Screen"), Qt::Key_F6,
                   [this] { switchFocus(); });
        addMenu("mainPanelsMenu", MainWindow::tr("Main P&anels"))->addActions(panels_->switches());
        LessonTabs& lessons = installFeatures(*this);
        addClosePanel();
        new LessonLayout(lessons, {page_, columns_, editorRows_, panels_, extras_});
        buttons_->addButtons(*this);
        fillMenuBar(*this);
        countDoubleClicksOnce(*this);
    }

    ~Bench() override {
        // The widgets refer to the run controller, which refers to the editor.
        editors_->setParent(nullptr);
        keeper_->setParent(nullptr);
        delete buttons_;
        delete window_.takeCentralWidget();
        delete runs_;
        delete editors_;
        delete keeper_;
    }

    QMainWindow& window() override { return window_; }
    EditorTabs& editors() override { return *editors_; }
    Keeper& keeper() override { return *keeper_; }
    RunController& runs() override { return *runs_; }

    QAction* addCommand(const QString& name, const QString& text, const QKeySequence& shortcut,
                        std::function<void()> run) override {
        auto* action = new QAction(text, &window_);
        action->setObjectName(name);
#ifdef Q_OS_MACOS
        action->setShortcut(shortcutOnMac(shortcut));
#else
        action->setShortcut(shortcut);
#endif
        connect(action, &QAction::triggered, this, [this, run = std::move(run)] { attempt(run); });
        commands_.insert(name, action);
        return action;
    }

    QMenu* addMenu(const QString& name, const QString& title) override {
        auto* menu = new QMenu(title, &window_);
        menu->setObjectName(name);
        commands_.insert(name, menu->menuAction());
        return menu;
    }

    QAction* command(const QString& name) override { return commands_.value(name); }

    void place(Place where, QWidget* widget) override {
        switch (where) {
        case Place::ToolBar: buttons_->addWidget(widget); break;
        case Place::BesideEditor: page_->insertWidget(0, widget); break;
        case Place::BelowEditor: editorBox_->addWidget(widget); break;
        case Place::AboveScreen: panels_->addScreenControl(widget); break;
        case Place::Bottom: window_.centralWidget()->layout()->addWidget(widget); break;
        }
    }

    void addPanel(const QString& name, const QString& title, std::function<QWidget*()> make) override {
        extras_->offer(name, title, std::move(make));
        addCommand(name, title, {}, [this, name] { showPanel(name, true); });
    }

    void showPanel(const QString& name, bool toFront) override { extras_->open(name, toFront); }

    void closePanel(const QString& name) override {
        if (QStringList others = extras_->openNames(); others.removeOne(name)) {
            extras_->openOnly(others);
        }
    }

    bool attempt(const std::function<void()>& work) override {
        try {
            work();
            return true;
        } catch (const UserError& error) {
            // Not on the stack, since a tool window may delete itself meanwhile.
            const QPointer<QMessageBox> box = new QMessageBox(QMessageBox::Warning, "Tenprint", error.message(),
                                                              QMessageBox::Ok, &usedWindows_.latestOr(window_));
            box->setTextFormat(Qt::PlainText);
            box->exec();
            delete box;
            return false;
        }
    }

private:
    void arrange() {
        auto* editorArea = new QWidget;
        editorBox_ = newBox(QBoxLayout::TopToBottom, editorArea);
        editorBox_->addWidget(keeper_);
        editorBox_->addWidget(editors_, 1);
        editorRows_->setObjectName("editorRows");
        editorRows_->setChildrenCollapsible(false);
        editorRows_->addWidget(editorArea);
        editorRows_->addWidget(extras_);
        editorRows_->setSizes({400, 260});

        columns_->setObjectName("columns");
        columns_->setChildrenCollapsible(false);
        columns_->addWidget(editorRows_);
        columns_->addWidget(panels_);
        columns_->setSizes({usualEditorWidth, usualSize.width() - usualEditorWidth});
        page_->setChildrenCollapsible(false);
        page_->addWidget(columns_);

        auto* central = new QWidget;
        QBoxLayout* rows = newBox(QBoxLayout::TopToBottom, central);
        rows->setContentsMargins(4, 2, 4, 2);
        rows->addWidget(page_, 1);
        window_.setCentralWidget(central);
        window_.addToolBar(buttons_);
    }

    /// A tab's own button is out of the keyboard's reach.
    void addClosePanel() {
        QAction* close = addCommand("closePanel", MainWindow::tr("&Close the Panel Below the Editor"), {},
                                    [this] { extras_->closeTab(extras_->currentIndex()); });
        close->setEnabled(false);
        connect(extras_, &QTabWidget::currentChanged, close, [close](int index) { close->setEnabled(index >= 0); });
    }

    void switchFocus() {
        if (panels_->isAncestorOf(window_.focusWidget())) {
            editors_->setFocus();
        } else {
            panels_->focusScreen();
        }
    }

    MainWindow& window_;
    UsedWindows usedWindows_;
    Keeper* keeper_;
    EditorTabs* editors_;
    RunController* runs_;
    ButtonBar* buttons_;
    ExtraPanels* extras_;
    PanelArea* panels_;
    QSplitter* page_;
    QSplitter* columns_;
    QSplitter* editorRows_;
    QBoxLayout* editorBox_ = nullptr;
    QHash<QString, QAction*> commands_;
};

MainWindow::MainWindow() : bench_(std::make_unique<Bench>(*this)) {
    setWindowIcon(QIcon(":/icons/tenprint.png"));
    connect(qApp, &QApplication::focusChanged, this, [] { announceCurrentRow(); }, Qt::QueuedConnection);
#ifdef Q_OS_MACOS
    takeFilesFromFinder(*this, [this](const QString& path) { openAtStart({path}); });
#endif
    if (!restoreGeometry(QSettings().value(geometryKey).toByteArray())) {
        const QSize room = screen()->availableSize();
        resize(usualSize.boundedTo(room));
        if (room.height() <= usualSize.height()) {
            setWindowState(Qt::WindowMaximized);
        }
    }
}

MainWindow::~MainWindow() = default;

Workbench& MainWindow::workbench() {
    return *bench_;
}

void MainWindow::openAtStart(const QStringList& paths) {
    EditorTabs& editors = bench_->editors();
    for (const QString& path : paths) {
        bench_->attempt([&] { editors.open(path); });
    }
    if (paths.isEmpty() && editors.currentDocument() == noDocument) {
        bench_->command("welcomePage")->trigger();
    }
    if (const QStringList problems = files::schoolDefaults().problems; !problems.isEmpty()) {
        bench_->showNotice(problems.front());
    }
}

bool MainWindow::focusNextPrevChild(bool next) {
    return moveFocusInReadingOrder(*this, next);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(bench_->keeper().mayQuit());
    QSettings().setValue(geometryKey, saveGeometry());
}

} // namespace tenprint::ide
