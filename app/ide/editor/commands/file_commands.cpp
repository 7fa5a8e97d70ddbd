#include "app/ide/editor/commands/file_commands.h"

#include "app/ide/editor/documents/document_page.h"
#include "app/ide/editor/documents/examples.h"
#include "app/ide/editor/text/preferences.h"
#include "app/ide/workbench/file_dialogs.h"
#include "app/ide/workbench/workbench.h"
#include "core/files/school_defaults.h"
#include "core/files/user_error.h"
#include "core/language/catalog.h"
#include "core/workbook/courses.h"

#include <QDropEvent>
#include <QFileDialog>
#include <QMainWindow>
#include <QMenu>
#include <QMimeData>
#include <QSettings>

namespace tenprint::ide {
namespace {

void rememberFile(const QString& path) {
    if (isBuiltIn(path)) {
        return;
    }
    constexpr int mostRecentFiles = 10;
    QStringList paths = recentFiles();
    paths.removeAll(path);
    paths.prepend(path);
    QSettings().setValue(preference::recentFiles, paths.mid(0, mostRecentFiles));
    rememberFolderOf(path);
}

} // namespace

QStringList recentFiles() {
    QStringList paths = QSettings().value(preference::recentFiles).toStringList();
    paths.removeIf(isBuiltIn);
    return paths;
}

QString recentFileTitle(const QString& path) {
    const QFileInfo file(path);
    return FileCommands::tr("%1 (in %2)").arg(file.fileName(), file.dir().dirName());
}

FileCommands::FileCommands(Workbench& workbench) : QObject(&workbench.editors()), workbench_(workbench) {
    addCommands();
    addExamplesMenu();
    workbench.window().setAcceptDrops(true);
    workbench.window().installEventFilter(this);
    const EditorTabs* editors = &workbench.editors();
    connect(editors, &EditorTabs::urlDropped, this, &FileCommands::openDropped);
    connect(editors, &EditorTabs::fileUsed, this, rememberFile);
    connect(editors, &EditorTabs::currentChanged, this, &FileCommands::updateTitle);
    connect(editors, &EditorTabs::saveStateChanged, this, &FileCommands::updateTitle);
    updateTitle();
}

bool FileCommands::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::Drop) {
        return false;
    }
    auto* drop = static_cast<QDropEvent*>(event);
    if (!drop->mimeData()->hasUrls()) {
        return false;
    }
    drop->setDropAction(Qt::CopyAction);
    drop->accept();
    if (event->type() == QEvent::Drop) {
        // Later, so that a message box does not hold up the program that the files came from.
        for (const QUrl& url : drop->mimeData()->urls()) {
            QMetaObject::invokeMethod(this, [this, url] { openDropped(url); }, Qt::QueuedConnection);
        }
    }
    return true;
}

void FileCommands::addCommands() {
    EditorTabs* editors = &workbench_.editors();
    QList<QKeySequence> shortcuts{QKeySequence::New, Qt::CTRL | Qt::SHIFT | Qt::Key_N};
    for (const Language* language : languages()) {
        workbench_.addCommand("new-" + language->id(), tr("New &%1 Program").arg(language->name()),
                              shortcuts.isEmpty() ? QKeySequence() : shortcuts.takeFirst(),
                              [editors, language] { editors->newProgram(language); });
    }
    workbench_.addCommand("open", tr("&Open…"), QKeySequence::Open, [this] { chooseAndOpen(); });
    QMenu* recent = workbench_.addMenu("recentFiles", tr("Open &Recent"));
    recent->setToolTipsVisible(true);
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { fillRecentMenu(*recent); });
    const auto addSaving = [&](const QString& name, const QString& text, const QKeySequence& keys,
                               bool (Work::*command)()) {
        QAction* action = workbench_.addCommand(name, text, keys, [this, editors, command] {
            DocumentPage* page = editors->frontPage();
            if (page != nullptr && page->isKeptElsewhere() && command == &Work::save) {
                workbench_.showNotice(tr("Your workbook saves this by itself. Save As makes a file of it too."));
            } else if (page != nullptr) {
                (page->*command)();
            }
        });
        connect(editors, &EditorTabs::currentChanged, action,
                [editors, action] { action->setEnabled(editors->frontPage() != nullptr); });
    };
    addSaving("save", tr("&Save"), QKeySequence::Save, &Work::save);
    addSaving("saveAs", tr("Save &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, &Work::saveAs);
    workbench_.addCommand("closeTab", tr("&Close Tab"), Qt::CTRL | Qt::Key_W,
                          [editors] { editors->closeCurrentTab(); });

    QAction* quit =
        workbench_.addCommand("quit", tr("&Quit"), Qt::CTRL | Qt::Key_Q, [this] { workbench_.window().close(); });
    quit->setMenuRole(QAction::QuitRole);
}

void FileCommands::addExamplesMenu() {
    if (!files::schoolDefaults().offersExamples) {
        return;
    }
    QMenu* menu = workbench_.addMenu("examples", tr("E&xamples"));
    menu->menuAction()->setVisible(!workbook::hidesExamples());
    connect(
        menu, &QMenu::aboutToShow, this,
        [this, menu] {
            const std::vector<Example> all = examples();
            for (const Language* language : exampleLanguages(all)) {
                menu->addSeparator();
                // Some platforms leave out the title of a QMenu section.
                menu->addAction(tr("In %1:").arg(language->name()))->setEnabled(false);
                for (const Example& example : all) {
                    if (example.program.language == language) {
                        menu->addAction(example.title, this,
                                        [this, example] { workbench_.editors().openProgram(example.program); })
                            ->setObjectName(example.program.files.front().name);
                    }
                }
            }
        },
        Qt::SingleShotConnection);
}

void FileCommands::chooseAndOpen() {
    for (const QString& path : QFileDialog::getOpenFileNames(&workbench_.window(), tr("Open"), startingFolder(),
                                                             workbench_.editors().fileFilter())) {
        open(path);
    }
}

void FileCommands::open(const QString& path) {
    workbench_.attempt([&] { workbench_.editors().open(path); });
}

void FileCommands::openDropped(const QUrl& url) {
    workbench_.attempt([&] {
        if (!url.isLocalFile()) {
            throw UserError(
                tr("Tenprint opens only files on this computer. Download %1 first.").arg(url.toDisplayString()));
        }
        workbench_.editors().open(url.toLocalFile());
    });
}

void FileCommands::fillRecentMenu(QMenu& menu) {
    menu.clear();
    for (const QString& path : recentFiles()) {
        QAction* action = menu.addAction(recentFileTitle(path).replace('&', "&&"), this, [this, path] { open(path); });
        action->setToolTip("<nobr>" + QDir::toNativeSeparators(path).toHtmlEscaped() + "</nobr>");
    }
    if (menu.isEmpty()) {
        menu.addAction(tr("No files yet"))->setEnabled(false);
    } else {
        menu.addSeparator();
        menu.addAction(tr("Clear This List"), this, [] { QSettings().remove(preference::recentFiles); });
    }
}

void FileCommands::updateTitle() {
    const DocumentPage* page = workbench_.editors().frontPage();
    workbench_.window().setWindowTitle(page == nullptr ? QString("Tenprint[*]")
                                                       : page->document().name + "[*] – Tenprint");
    workbench_.window().setWindowModified(page != nullptr && page->isUnsaved());
}

} // namespace tenprint::ide
