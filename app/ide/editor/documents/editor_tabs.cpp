#include "app/ide/editor/documents/editor_tabs.h"

#include "app/ide/editor/documents/open_documents.h"
#include "app/ide/editor/documents/pointer_help.h"
#include "app/ide/editor/documents/problem_list.h"
#include "app/ide/editor/text/code_editor.h"
#include "app/ide/editor/text/gutter.h"
#include "app/ide/editor/text/preferences.h"
#include "app/ide/work/keeper.h"
#include "app/ide/workbench/message_bar.h"
#include "core/files/line_endings.h"
#include "core/files/user_error.h"
#include "core/language/catalog.h"

#include <QBoxLayout>
#include <QDir>
#include <QSettings>
#include <QTabBar>
#include <QTabWidget>
#include <QUuid>

#include <algorithm>

namespace tenprint::ide {

namespace {

/// Long names are shortened before any tab is scrolled out of sight, but stay long enough to be told apart.
class ShrinkingTabs : public QTabWidget {
public:
    explicit ShrinkingTabs(QWidget* parent) : QTabWidget(parent) {
        setTabBar(new Bar);
        setElideMode(Qt::ElideMiddle);
    }

private:
    class Bar : public QTabBar {
    protected:
        QSize minimumTabSizeHint(int index) const override {
            const int spare =
                fontMetrics().horizontalAdvance(tabText(index)) - fontMetrics().horizontalAdvance("Welcome");
            return tabSizeHint(index) - QSize(std::max(spare, 0), 0);
        }
    };
};

} // namespace

class EditorTabs::Parts {
public:
    Parts(EditorTabs& owner, Keeper& workKeeper) : self(owner), keeper(workKeeper), tabs(new ShrinkingTabs(&owner)) {}

    DocumentPage& add(const Document& document, const QString& text);
    void connectPage(DocumentPage& page);
    void turnTo(QWidget& widget) const;
    void updateTab(DocumentPage& page) const;
    void close(QWidget* widget);
    void remove(QWidget* widget);
    void dropBlankPage(const DocumentPage& kept);
    void dropOtherTabsOf(DocumentId kept);
    DocumentPage* openFile(DocumentId program, const QString& name);
    void saveModulesBeside(DocumentPage& main);
    void toggleBreakpoint(const DocumentPage& page, int line);
    void moveToLanguage(DocumentId id, const Language* language);
    void setZoom(int points) const;

    EditorTabs& self;
    Keeper& keeper;
    QTabWidget* tabs;
    OpenDocuments documents;
    std::vector<FileKind> kinds;
    HoverValues hoverValues;
    DocumentId lastDocument = noDocument;
    int lastBreakpoint = 0;
};

DocumentPage& EditorTabs::Parts::add(const Document& document, const QString& text) {
    const DocumentId id = ++lastDocument;
    auto* page = new DocumentPage(keeper, id, document, text, [this, id] {
        const DocumentPage& checked = *documents.find(id);
        return Checker::Subject{*documents.program(documents.programOf(checked)), documents.nameOf(checked)};
    });
    page->editor().zoomTo(QSettings().value(preference::zoom).toInt());
    new PointerHelp(self, *page, hoverValues);
    documents.add(page);
    connectPage(*page);
    tabs->addTab(page, QString(document.name).replace('&', "&&"));
    updateTab(*page);
    return *page;
}

void EditorTabs::Parts::connectPage(DocumentPage& page) {
    CodeEditor* editor = &page.editor();
    connect(editor, &QsciScintilla::textChanged, &self, [this, &page] {
        documents.forgetCalls(page.id());
        Q_EMIT self.textEdited(page.id());
    });
    connect(editor, &QsciScintillaBase::SCN_ZOOM, &self,
            [this, editor] { setZoom(editor->send(QsciScintilla::SCI_GETZOOM)); });
    connect(editor, &QsciScintillaBase::SCN_URIDROPPED, &self, &EditorTabs::urlDropped, Qt::QueuedConnection);
    connect(editor, &CodeEditor::followRequested, &self, &EditorTabs::followRequested);
    connect(&page.gutter(), &Gutter::clicked, &self, [this, &page](int line) { toggleBreakpoint(page, line); });
    connect(&page.gutter(), &Gutter::breakpointsChanged, &self, &EditorTabs::breakpointsChanged);
    connect(&page.problems(), &ProblemList::placeChosen, &self,
            [this, &page](const SourceSpan& span) { self.goTo(documents.programOf(page), span); });
    // Later, since the page may close.
    connect(
        &page.checker(), &Checker::languageWanted, &self,
        [this, id = page.id()](const QString& language) { moveToLanguage(id, languageWithId(language)); },
        Qt::QueuedConnection);
    connect(&page, &DocumentPage::frontWanted, &self, [this, &page] { turnTo(page); });
    connect(&page, &DocumentPage::saveStateChanged, &self, [this, &page] {
        updateTab(page);
        Q_EMIT self.saveStateChanged(page.id());
    });
    connect(&page, &DocumentPage::saved, &self, [this, &page](bool underNewName) {
        for (DocumentPage* other : documents.filesOf(page.id())) {
            other->updateModule({page.document().name, page.text()});
        }
        if (underNewName) {
            // Later, since whoever is saving may still need them.
            QMetaObject::invokeMethod(&self, [this, id = page.id()] { dropOtherTabsOf(id); }, Qt::QueuedConnection);
            saveModulesBeside(page);
            page.checker().checkSoon();
            Q_EMIT self.fileUsed(page.document().path);
            Q_EMIT self.currentChanged();
        }
    });
}

void EditorTabs::Parts::turnTo(QWidget& widget) const {
    tabs->setCurrentWidget(&widget);
    widget.setFocus();
}

void EditorTabs::Parts::updateTab(DocumentPage& page) const {
    const int index = tabs->indexOf(&page);
    const Document& document = page.document();
    const QString title = QString(document.name).replace('&', "&&") + (page.isUnsaved() ? " •" : "");
    if (tabs->tabText(index) != title) {
        tabs->setTabText(index, title);
    }
    const QString where = page.isKeptElsewhere()    ? tr("Saved in your workbook")
                          : document.path.isEmpty() ? tr("Not saved yet")
                                                    : QDir::toNativeSeparators(document.path);
    tabs->setTabToolTip(index, "<nobr>" + where.toHtmlEscaped() + "</nobr>");
}

void EditorTabs::Parts::close(QWidget* widget) {
    auto* page = qobject_cast<DocumentPage*>(widget);
    if (page != nullptr ? !page->mayClose() : widget == nullptr || !widget->close()) {
        return;
    }
    remove(widget);
    if (tabs->count() == 0) {
        self.newProgram(defaultLanguage());
    }
}

void EditorTabs::Parts::remove(QWidget* widget) {
    auto* page = qobject_cast<DocumentPage*>(widget);
    if (page == nullptr) {
        tabs->removeTab(tabs->indexOf(widget));
        // A button on the page may be what closed it.
        widget->deleteLater();
        return;
    }
    const DocumentId id = page->id();
    const bool hadBreakpoints = !page->gutter().breakpoints().empty();
    documents.remove(page);
    tabs->removeTab(tabs->indexOf(page));
    delete page;
    Q_EMIT self.documentClosed(id);
    if (hadBreakpoints) {
        Q_EMIT self.breakpointsChanged();
    }
}

void EditorTabs::Parts::dropBlankPage(const DocumentPage& kept) {
    if (documents.all().size() != 2) {
        return;
    }
    DocumentPage* other = documents.all()[documents.all().front() == &kept ? 1 : 0];
    const CodeEditor& editor = other->editor();
    if (other->document().path.isEmpty() && editor.length() == 0 && !editor.isUndoAvailable() &&
        !editor.isRedoAvailable()) {
        remove(other);
    }
}

void EditorTabs::Parts::dropOtherTabsOf(DocumentId kept) {
    const DocumentPage* page = documents.find(kept);
    for (DocumentPage* other :
         page != nullptr ? documents.allOfPath(page->document().path) : std::vector<DocumentPage*>()) {
        if (other != page && !other->isUnsaved()) {
            remove(other);
        }
    }
}

DocumentPage* EditorTabs::Parts::openFile(DocumentId program, const QString& name) {
    DocumentPage* page = documents.findFile(program, name);
    const DocumentPage* main = documents.find(program);
    if (page != nullptr || main == nullptr) {
        return page;
    }
    try {
        const LoadedDocument module = documents.loadModule(*main, name);
        page = documents.findPath(module.document.path);
        if (page == nullptr) {
            page = &add(module.document, module.text);
        }
        documents.setOpenedFor(*page, program);
    } catch (const UserError& error) {
        main->notices().showMessage(error.message());
    }
    return page;
}

void EditorTabs::Parts::saveModulesBeside(DocumentPage& main) {
    for (const SourceFile& kept : std::vector(main.document().modules)) {
        DocumentPage* module = openFile(main.id(), kept.name);
        if (module == nullptr || !module->document().path.isEmpty()) {
            continue;
        }
        const QString path = QDir(main.document().folder()).filePath(kept.name);
        try {
            if (QFileInfo::exists(path) && loadDocument(path).text != module->text()) {
                throw UserError(tr("The module %1 was not saved, because the folder has another file of that name.")
                                    .arg(kept.name));
            }
            module->saveTo(path);
        } catch (const UserError& error) {
            module->setUnsaved();
            main.notices().showMessage(error.message());
        }
    }
    main.setModules({});
}

void EditorTabs::Parts::toggleBreakpoint(const DocumentPage& page, int line) {
    if (const auto old = page.gutter().breakpointOn(line)) {
        page.gutter().removeBreakpoint(old->id);
    } else if (!page.editor().lineText(line).trimmed().isEmpty()) {
        page.gutter().addBreakpoint(++lastBreakpoint, line);
    }
}

void EditorTabs::Parts::moveToLanguage(DocumentId id, const Language* language) {
    const DocumentPage* source = documents.find(id);
    if (source == nullptr) {
        return;
    }
    const QString text = source->text();
    // A file or a lesson keeps its tab.
    const bool isOnlyText = source->path().isEmpty() && !source->isKeptElsewhere();
    self.replaceText(self.newProgram(language), text);
    if (isOnlyText) {
        remove(documents.find(id));
    }
}

void EditorTabs::Parts::setZoom(int points) const {
    // Scintilla's wheel goes on down to type that cannot be read.
    constexpr int smallestZoom = -4;
    points = std::max(points, smallestZoom);
    QSettings().setValue(preference::zoom, points);
    for (const DocumentPage* page : documents.all()) {
        if (page->editor().send(QsciScintilla::SCI_GETZOOM) != points) {
            page->editor().zoomTo(points);
        }
    }
}

EditorTabs::EditorTabs(Keeper& keeper) : parts_(std::make_unique<Parts>(*this, keeper)) {
    QTabWidget* tabs = parts_->tabs;
    tabs->setObjectName("tabs");
    tabs->setDocumentMode(true);
    tabs->setTabsClosable(true);
    tabs->setMovable(true);
    tabs->tabBar()->setAccessibleName(tr("Open files"));
    setFocusProxy(tabs);
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins({});
    rows->setSpacing(0);
    rows->addWidget(tabs, 1);
    connect(tabs, &QTabWidget::tabCloseRequested, this,
            [this, tabs](int index) { parts_->close(tabs->widget(index)); });
    connect(tabs, &QTabWidget::currentChanged, this, [this, tabs] {
        parts_->documents.moveToFront(frontPage());
        setFocusProxy(tabs->count() > 0 ? tabs->currentWidget() : tabs);
        Q_EMIT currentChanged();
    });
    keeper.addKind("program", [this](const QJsonObject& copy) {
        const LoadedDocument left = documentFromJson(copy);
        return &addDocument(left.document, left.text);
    });
}

EditorTabs::~EditorTabs() {
    // The pages go while what they call is still there, and without telling anyone.
    blockSignals(true);
    setFocusProxy(nullptr);
    parts_->tabs->disconnect(this);
    delete parts_->tabs;
}

void EditorTabs::addFileKind(FileKind kind) {
    parts_->kinds.push_back(std::move(kind));
}

QString EditorTabs::fileFilter() const {
    std::vector<FileKind> kinds;
    for (const Language* language : languages()) {
        kinds.push_back({tr("%1 programs").arg(language->name()), language->extensions()});
    }
    kinds.insert(kinds.end(), parts_->kinds.begin(), parts_->kinds.end());
    const auto filter = [](const QString& description, const QStringList& extensions) {
        return description + " (*." + extensions.join(" *.") + ')';
    };
    QStringList filters;
    QStringList everyExtension;
    for (const FileKind& kind : kinds) {
        filters.append(filter(kind.description, kind.extensions));
        everyExtension += kind.extensions;
    }
    filters.prepend(filter(tr("All that Tenprint opens"), everyExtension));
    filters.append(tr("All files") + " (*)");
    return filters.join(";;");
}

void EditorTabs::open(const QString& path) {
    const QFileInfo file(path);
    const auto kind = std::ranges::find_if(
        parts_->kinds, [&](const FileKind& each) { return each.extensions.contains(file.suffix().toLower()); });
    if (kind != parts_->kinds.end()) {
        kind->open(path);
    } else if (DocumentPage* known = parts_->documents.findPath(path)) {
        parts_->turnTo(*known);
        known->lookAtFile();
    } else {
        const LoadedDocument loaded = loadDocument(path);
        const DocumentPage& page = addDocument(loaded.document, loaded.text);
        if (loaded.text.trimmed().isEmpty()) {
            page.notices().showMessage(tr("%1 is empty. You can type a program into it.").arg(file.fileName()));
        }
    }
    Q_EMIT fileUsed(file.absoluteFilePath());
}

DocumentId EditorTabs::openProgram(const Program& program) {
    Program wanted = program;
    for (SourceFile& file : wanted.files) {
        file.text = files::withLineFeeds(file.text);
    }
    if (wanted.files.empty()) {
        return newProgram(program.language);
    }
    for (DocumentPage* page : pages()) {
        if (this->program(page->id()) == wanted) {
            parts_->turnTo(*page);
            return page->id();
        }
    }
    return addProgram(wanted);
}

DocumentId EditorTabs::addProgram(const Program& program) {
    const Document main{.language = program.language,
                        .name = program.files.front().name,
                        .family = QUuid::createUuid().toString(QUuid::WithoutBraces),
                        .modules = {program.files.begin() + 1, program.files.end()},
                        .moduleFolder = program.folder};
    const DocumentId id = addDocument(main, program.files.front().text).id();
    for (const SourceFile& module : main.modules) {
        parts_->openFile(id, module.name);
    }
    return id;
}

DocumentId EditorTabs::newProgram(const Language* language) {
    const QString extension = '.' + language->extensions().front();
    QString name = tr("untitled") + extension;
    const auto isTaken = [&name](const DocumentPage* page) { return page->document().name == name; };
    for (int number = 2; std::ranges::any_of(parts_->documents.all(), isTaken); ++number) {
        name = tr("untitled") + QString::number(number) + extension;
    }
    return addDocument({.language = language, .name = name}, {}).id();
}

void EditorTabs::showPage(QWidget* page, const QString& title) {
    if (parts_->tabs->indexOf(page) < 0) {
        parts_->tabs->addTab(page, {});
    }
    parts_->tabs->setTabText(parts_->tabs->indexOf(page), QString(title).replace('&', "&&"));
    parts_->turnTo(*page);
}

DocumentId EditorTabs::currentDocument() const {
    return parts_->documents.all().empty() ? noDocument : parts_->documents.all().front()->id();
}

DocumentId EditorTabs::currentProgramId() const {
    const DocumentPage* page = parts_->documents.find(currentDocument());
    return page == nullptr ? noDocument : parts_->documents.programOf(*page);
}

std::optional<Program> EditorTabs::program(DocumentId id) const {
    return parts_->documents.program(id);
}

QString EditorTabs::path(DocumentId id) const {
    const DocumentPage* page = parts_->documents.find(id);
    return page == nullptr ? QString() : page->document().path;
}

std::optional<debug::KeptText> EditorTabs::keptSince(DocumentId program, const SourceFile& before) const {
    const DocumentPage* page = parts_->documents.findFile(program, before.name);
    return page == nullptr ? std::nullopt : page->editor().edits().keptSince(before.text, page->text());
}

std::optional<SourceSpan> EditorTabs::cursorPlace() const {
    const DocumentPage* page = parts_->documents.find(currentDocument());
    if (page == nullptr) {
        return std::nullopt;
    }
    SourceSpan place = page->editor().cursorPlace();
    place.file = parts_->documents.nameOf(*page);
    return place;
}

void EditorTabs::replaceText(DocumentId id, const QString& text) {
    if (const DocumentPage* page = parts_->documents.find(id)) {
        page->editor().replaceAll(text);
    }
}

void EditorTabs::goTo(DocumentId program, const SourceSpan& span) {
    if (DocumentPage* page = parts_->openFile(program, span.file)) {
        parts_->turnTo(*page);
        page->editor().moveCursorTo(span);
    }
}

void EditorTabs::setMark(RunPointer mark, DocumentId program, const SourceSpan& span, bool reveal) {
    DocumentPage* marked =
        reveal ? parts_->openFile(program, span.file) : parts_->documents.findFile(program, span.file);
    for (DocumentPage* page : parts_->documents.all()) {
        page->gutter().setMark(mark, page == marked ? std::optional(span) : std::nullopt);
    }
    if (marked != nullptr && mark == RunPointer::Error) {
        marked->checker().finishLine();
    }
    if (marked != nullptr && reveal) {
        parts_->tabs->setCurrentWidget(marked);
        marked->editor().reveal(span);
    }
}

void EditorTabs::clearMark(RunPointer mark) {
    setMark(mark, noDocument, {}, false);
}

std::vector<Breakpoint> EditorTabs::breakpoints(DocumentId program) const {
    std::vector<Breakpoint> all;
    for (const DocumentPage* page : parts_->documents.filesOf(program)) {
        for (Breakpoint breakpoint : page->gutter().breakpoints()) {
            breakpoint.file = page->document().nameIn(parts_->documents.find(program)->document());
            all.push_back(breakpoint);
        }
    }
    return all;
}

int EditorTabs::addBreakpoint(DocumentId program, const QString& file, int line) {
    const DocumentPage* page = parts_->openFile(program, file);
    if (page == nullptr || line < 1 || line > page->editor().lines()) {
        return 0;
    }
    if (const auto old = page->gutter().breakpointOn(line)) {
        return old->id;
    }
    const int id = ++parts_->lastBreakpoint;
    page->gutter().addBreakpoint(id, line);
    return id;
}

void EditorTabs::removeBreakpoint(int id) {
    for (const DocumentPage* page : parts_->documents.all()) {
        page->gutter().removeBreakpoint(id);
    }
}

void EditorTabs::setBreakpointSpecial(int id, bool special) {
    for (const DocumentPage* page : parts_->documents.all()) {
        page->gutter().setBreakpointSpecial(id, special);
    }
}

void EditorTabs::toggleBreakpointAtCursor() {
    if (const DocumentPage* page = frontPage()) {
        parts_->toggleBreakpoint(*page, page->editor().cursorPlace().line);
    }
}

void EditorTabs::setChain(DocumentId program, const std::vector<SourceSpan>& statements) {
    for (DocumentPage* page : parts_->documents.all()) {
        page->editor().clearIndicator(Indicator::Chain);
        page->editor().clearIndicator(Indicator::Dimmed);
    }
    for (const DocumentPage* page :
         statements.empty() ? std::vector<DocumentPage*>() : parts_->documents.filesOf(program)) {
        page->editor().addIndicator(Indicator::Dimmed, 0, page->editor().length());
    }
    for (const SourceSpan& span : statements) {
        if (const DocumentPage* page = parts_->documents.findFile(program, span.file)) {
            page->editor().addIndicator(Indicator::Chain, span);
            page->editor().clearIndicator(Indicator::Dimmed, span.line);
        }
    }
}

void EditorTabs::setLineHeat(DocumentId program, const QMap<QString, QMap<int, quint64>>& counts) {
    quint64 hottest = 0;
    QMap<const DocumentPage*, QMap<int, quint64>> countsByPage;
    for (const auto& [name, lines] : counts.asKeyValueRange()) {
        countsByPage[parts_->documents.findFile(program, name)] = lines;
        for (const quint64 count : lines) {
            hottest = std::max(hottest, count);
        }
    }
    for (const DocumentPage* page : parts_->documents.all()) {
        page->gutter().setHeat(countsByPage.value(page), countsByPage.contains(page) ? hottest : 0);
    }
}

void EditorTabs::setHoverValues(HoverValues values) {
    parts_->hoverValues = std::move(values);
}

void EditorTabs::closeCurrentTab() {
    parts_->close(parts_->tabs->currentWidget());
}

void EditorTabs::closeDocument(DocumentId id) {
    parts_->close(pageOf(id));
}

void EditorTabs::showDocument(DocumentId id) {
    if (DocumentPage* page = pageOf(id)) {
        parts_->turnTo(*page);
    }
}

DocumentPage* EditorTabs::pageOf(DocumentId id) const {
    return parts_->documents.find(id);
}

DocumentPage& EditorTabs::addDocument(const Document& document, const QString& text) {
    DocumentPage& page = parts_->add(document, text);
    parts_->turnTo(page);
    parts_->dropOtherTabsOf(page.id());
    if (!text.isEmpty() || !document.path.isEmpty()) {
        parts_->dropBlankPage(page);
    }
    return page;
}

DocumentPage* EditorTabs::frontPage() const {
    return qobject_cast<DocumentPage*>(parts_->tabs->currentWidget());
}

std::vector<DocumentPage*> EditorTabs::pages() const {
    return parts_->documents.all();
}

} // namespace tenprint::ide
