#include "app/ide/editor/commands/edit_commands.h"

#include "app/ide/editor/commands/renumber_dialog.h"
#include "app/ide/editor/documents/document_page.h"
#include "app/ide/editor/text/code_editor.h"
#include "app/ide/editor/text/find_bar.h"
#include "app/ide/editor/text/preferences.h"
#include "app/ide/help/manual.h"
#include "app/ide/help/manual_window.h"

#include <QInputDialog>
#include <QMainWindow>
#include <QMenu>
#include <QSettings>
#include <QToolTip>

#include <algorithm>

namespace tenprint::ide {
namespace {

QPoint belowCursor(const DocumentPage& page) {
    const CodeEditor& editor = page.editor();
    return editor.viewport()->mapToGlobal(editor.pointBelow(editor.cursorPosition()));
}

/// For a command that has nothing to do where the cursor is.
void hint(const DocumentPage& page, const QString& text) {
    QToolTip::showText(belowCursor(page), "<p>" + text.toHtmlEscaped() + "</p>", &page.editor());
}

/// The start of the word at the cursor, which may stand just behind it.
SourceSpan wordPlace(const CodeEditor& editor) {
    const auto word = editor.wordAt(editor.cursorPosition());
    return word ? word->span : editor.cursorPlace();
}

void goToNextProblem(DocumentPage& page) {
    page.checker().finishLine();
    const std::vector<Diagnostic>& shown = page.checker().shown();
    if (shown.empty()) {
        hint(page, EditCommands::tr("No problems were found in this file."));
        return;
    }
    const SourceSpan cursor = page.editor().cursorPlace();
    const auto next = std::ranges::find_if(shown, [&](const Diagnostic& diagnostic) {
        return std::pair(diagnostic.span.line, diagnostic.span.column) > std::pair(cursor.line, cursor.column);
    });
    const Diagnostic chosen = next == shown.end() ? shown.front() : *next;
    page.editor().moveCursorTo(chosen.span);
    page.setFocus();
    hint(page, chosen.message);
}

void fixProblemAtCursor(DocumentPage& page) {
    page.checker().finishLine();
    const SourceSpan cursor = page.editor().cursorPlace();
    std::vector<Diagnostic> candidates = page.checker().shownAt(cursor.line, cursor.column);
    candidates.insert(candidates.end(), page.checker().shown().begin(), page.checker().shown().end());
    const auto found = std::ranges::find_if(candidates, [&](const Diagnostic& diagnostic) {
        return diagnostic.fix && diagnostic.span.line == cursor.line;
    });
    if (found == candidates.end()) {
        hint(page, EditCommands::tr("This line has no problem that Tenprint can fix for you."));
    } else {
        page.checker().applyFix(*found);
    }
}

QString helpLinkAtCursor(const DocumentPage* page) {
    if (page == nullptr) {
        return manualContentsPage;
    }
    const CodeEditor& editor = page->editor();
    const auto word = editor.wordAt(editor.cursorPosition());
    const auto section = word ? findKeywordSection(editor.language(), word->text, word->kind) : std::nullopt;
    return section ? section->link() : editor.language().facts().referencePage;
}

} // namespace

EditCommands::EditCommands(Workbench& workbench) : QObject(&workbench.editors()), workbench_(workbench) {
    addBasics();
    addFinding();
    addRewriting();
    addZoom();
    workbench.addCommand("helpOnWord", tr("Help on This &Word"), Qt::Key_F1,
                         [&workbench] { workbench.showManual(helpLinkAtCursor(workbench.editors().frontPage())); });
    connect(&workbench.editors(), &EditorTabs::textMenuOpening, this,
            [&workbench](QMenu* menu, DocumentId, const SourceSpan&, const QString& variable) {
                const QStringList onWord = variable.isEmpty() ? QStringList{"goToTarget", "findUses", "helpOnWord"}
                                                              : QStringList{"findUses", "rename"};
                for (const QStringList& group : {QStringList{"cut", "copy", "paste"}, onWord}) {
                    for (const QString& name : group) {
                        menu->addAction(workbench.command(name));
                    }
                    menu->addSeparator();
                }
            });
}

QAction* EditCommands::add(const QString& name, const QString& text, const QKeySequence& keys, Command command) {
    const EditorTabs* editors = &workbench_.editors();
    QAction* action = workbench_.addCommand(name, text, keys, [editors, command = std::move(command)] {
        if (DocumentPage* page = editors->frontPage()) {
            command(*page);
        }
    });
    const auto enable = [editors, action] { action->setEnabled(editors->frontPage() != nullptr); };
    connect(editors, &EditorTabs::currentChanged, action, enable);
    enable();
    return action;
}

void EditCommands::addBasics() {
    const auto addPlain = [this](const QString& name, const QString& text, QKeySequence::StandardKey keys,
                                 void (QsciScintilla::*command)()) {
        return add(name, text, keys, [command](DocumentPage& page) { (page.editor().*command)(); });
    };
    addPlain("undo", tr("&Undo"), QKeySequence::Undo, &QsciScintilla::undo);
    addPlain("redo", tr("&Redo"), QKeySequence::Redo, &QsciScintilla::redo);
    // The text takes these keys itself. As the window's, they would be taken from whatever else has the focus.
    for (QAction* action : {addPlain("cut", tr("Cu&t"), QKeySequence::Cut, &QsciScintilla::cut),
                            addPlain("copy", tr("&Copy"), QKeySequence::Copy, &QsciScintilla::copy),
                            addPlain("paste", tr("&Paste"), QKeySequence::Paste, &QsciScintilla::paste),
                            add("selectAll", tr("Select &All"), QKeySequence::SelectAll,
                                [](DocumentPage& page) { page.editor().selectAll(); })}) {
        action->setShortcutContext(Qt::WidgetShortcut);
    }
}

void EditCommands::addFinding() {
    add("find", tr("&Find…"), QKeySequence::Find, [](DocumentPage& page) { page.findBar().open(false); });
    add("findNext", tr("Find &Next"), Qt::Key_F3, [](DocumentPage& page) { page.findBar().findNext(); });
    add("findPrevious", tr("Find Pre&vious"), Qt::SHIFT | Qt::Key_F3,
        [](DocumentPage& page) { page.findBar().findPrevious(); });
    add("replace", tr("R&eplace…"), Qt::CTRL | Qt::Key_H, [](DocumentPage& page) { page.findBar().open(true); });
    const QAction* follow = add("goToTarget", tr("&Go to the Jump's Target"), Qt::Key_F12,
                                [this](DocumentPage& page) { goToTarget(page); });
    connect(&workbench_.editors(), &EditorTabs::followRequested, follow, &QAction::trigger);
    add("findUses", tr("&Where Is This Used?"), Qt::SHIFT | Qt::Key_F12,
        [this](DocumentPage& page) { findUses(page); });
    add("nextProblem", tr("Next Pro&blem"), Qt::CTRL | Qt::Key_J, goToNextProblem);
    add("fixProblem", tr("Fi&x This Problem"), Qt::CTRL | Qt::Key_Period, fixProblemAtCursor);
}

void EditCommands::addRewriting() {
    add("complete", tr("C&omplete the Word"), Qt::CTRL | Qt::Key_Space,
        [](DocumentPage& page) { page.editor().offerCompletions(); });
    add("rename", tr("Rena&me Variable…"), Qt::Key_F2, [this](DocumentPage& page) { rename(page); });
    add("renumber", tr("Renumber &Lines…"), {}, [](DocumentPage& page) { RenumberDialog(page).exec(); });
    add("capitals", tr("Rewrite in Capital&s"), {},
        [](DocumentPage& page) { page.editor().replaceAll(page.editor().language().withCodeInCapitals(page.text())); });
    add("indent", tr("&Indent All Lines"), Qt::CTRL | Qt::Key_I, [](DocumentPage& page) { page.editor().indentAll(); });

    QAction* numbers = workbench_.addCommand("automaticNumbers", tr("&Automatic Line Numbers"), {}, [] {});
    numbers->setCheckable(true);
    numbers->setChecked(QSettings().value(preference::automaticNumbers, true).toBool());
    connect(numbers, &QAction::toggled, this, [](bool on) { QSettings().setValue(preference::automaticNumbers, on); });
}

void EditCommands::addZoom() {
    const auto zoomBy = [](int points) {
        return [points](DocumentPage& page) {
            page.editor().zoomTo(page.editor().send(QsciScintilla::SCI_GETZOOM) + points);
        };
    };
    add("zoomIn", tr("&Larger Text"), {}, zoomBy(1))->setShortcuts({Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal});
    add("zoomOut", tr("S&maller Text"), Qt::CTRL | Qt::Key_Minus, zoomBy(-1));
    add("zoomReset", tr("&Normal Text Size"), Qt::CTRL | Qt::Key_0,
        [](DocumentPage& page) { page.editor().zoomTo(0); });
}

void EditCommands::goToTarget(DocumentPage& page) {
    EditorTabs& editors = workbench_.editors();
    const SourceSpan place = wordPlace(page.editor());
    // The language looks in a program's first file.
    Program program = *editors.program(editors.currentProgramId());
    std::ranges::stable_partition(program.files,
                                  [&](const SourceFile& file) { return file.name == page.document().name; });
    if (const auto target = program.language->target(program, place.line, place.column)) {
        editors.goTo(editors.currentProgramId(), *target);
    } else if (program.language->has(Ability::NumberedLines)) {
        hint(page, tr("Put the cursor on the number after GOTO, GOSUB or THEN. That line has to exist."));
    } else {
        hint(page, tr("Put the cursor on the name of a module in a CALL. That file has to exist."));
    }
}

void EditCommands::findUses(DocumentPage& page) {
    CodeEditor& editor = page.editor();
    const Language& language = editor.language();
    const SourceFile file{page.document().name, page.text()};
    const SourceSpan place = wordPlace(editor);
    std::vector<SourceSpan> uses = language.references(file, place.line, place.column);
    const QString label = editor.lineLabel(place.line);
    const bool isNumbered = language.has(Ability::NumberedLines) && !label.isEmpty();
    if (uses.empty() && isNumbered) {
        uses = language.references(file, place.line, editor.lineText(place.line).indexOf(label) + 1);
    }
    if (uses.empty()) {
        hint(page, isNumbered ? tr("Nothing jumps to line %1.").arg(label) : tr("Put the cursor on a variable."));
        return;
    }
    auto* menu = new QMenu(&page);
    menu->setObjectName("uses");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    constexpr int mostLinesListed = 200;
    int lastLine = 0;
    for (const SourceSpan& use : uses) {
        if (use.line != lastLine && menu->actions().size() == mostLinesListed) {
            menu->addAction("…")->setEnabled(false);
            break;
        }
        editor.addIndicator(Indicator::Match, use);
        if (std::exchange(lastLine, use.line) != use.line) {
            const QString number = language.has(Ability::NumberedLines) ? QString() : editor.lineLabel(use.line) + ": ";
            QString text = menu->fontMetrics().elidedText(number + editor.lineText(use.line).simplified(),
                                                          Qt::ElideRight, page.width());
            menu->addAction(text.replace('&', "&&"), &editor, [&editor, use] { editor.moveCursorTo(use); });
        }
    }
    connect(menu, &QMenu::aboutToHide, &editor, [&editor] { editor.clearIndicator(Indicator::Match); });
    menu->popup(belowCursor(page));
}

void EditCommands::rename(DocumentPage& page) {
    CodeEditor& editor = page.editor();
    const auto word = editor.wordAt(editor.cursorPosition());
    if (!word || word->kind != TokenKind::Variable) {
        hint(page, tr("Put the cursor on the variable that you want to rename."));
        return;
    }
    QInputDialog dialog(&page);
    dialog.setWindowTitle(tr("Rename Variable"));
    dialog.setLabelText(tr("New name for %1:").arg(word->text));
    dialog.setTextValue(word->text);
    const auto renameAll = [&] {
        const Fix fix = editor.language().rename({page.document().name, page.text()}, word->span.line,
                                                 word->span.column, dialog.textValue().trimmed());
        editor.replaceAll(applied(page.text(), fix));
    };
    // A name that is refused can be changed, and need not be typed again.
    while (dialog.exec() == QDialog::Accepted && !workbench_.attempt(renameAll)) {
    }
}

} // namespace tenprint::ide
