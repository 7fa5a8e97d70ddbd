#include "app/ide/shell/lesson_layout.h"

#include "app/ide/editor/documents/document_page.h"
#include "app/ide/editor/text/code_editor.h"
#include "app/ide/panels/panel_area.h"
#include "app/ide/shell/extra_panels.h"
#include "app/ide/workbench/workbench.h"
#include "core/language/language.h"

#include <QEvent>
#include <QSettings>

namespace tenprint::ide {

namespace {

/// In digits of the window's type.
constexpr int narrowestLesson = 33;
constexpr int widestLesson = 48;
/// The room to type in, however short the starter is.
constexpr int leastColumns = 40;
constexpr int mostColumns = 50;
/// The screen at twice its size. The editor shares whatever is left beyond that.
constexpr int roomyPanels = 660;
constexpr double smallestType = 0.7;
constexpr double typeStep = 0.05;

QString joinedTexts(const std::vector<SourceFile>& files) {
    // Measuring takes time, and a lesson's file may be huge.
    constexpr qsizetype longestMeasured = 20'000;
    QString text;
    for (const SourceFile& file : files) {
        text += file.text.left(std::max<qsizetype>(longestMeasured - text.size(), 0)) + '\n';
    }
    return text;
}

QString wordsOf(const classroom::Assignment& lesson) {
    QStringList words{lesson.title, lesson.text, lesson.task, lesson.extra.task, joinedTexts(lesson.starter)};
    for (const classroom::Question& question : lesson.questions) {
        words << question.text << question.expression << question.given;
    }
    return (words + lesson.hints).join('\n');
}

} // namespace

LessonLayout::LessonLayout(LessonTabs& lessons, const Parts& parts)
    : QObject(parts.page), lessons_(lessons), parts_(parts) {
    for (QSplitter* splitter : {parts.columns, parts.editorRows, static_cast<QSplitter*>(parts.panels)}) {
        rememberSizes(splitter);
    }
    fitSoon_.setSingleShot(true);
    fitSoon_.callOnTimeout(this, &LessonLayout::fit);
    parts.page->installEventFilter(this);
    connect(&lessons, &LessonTabs::changed, this, &LessonLayout::follow);
    connect(parts.panels, &PanelArea::choiceChanged, &fitSoon_, qOverload<>(&QTimer::start));
}

void LessonLayout::rememberSizes(QSplitter* splitter) {
    const QString key = "window/" + splitter->objectName();
    splitter->restoreState(QSettings().value(key).toByteArray());
    usualSizes_.insert(splitter, {});
    connect(splitter, &QSplitter::splitterMoved, this, [this, splitter, key] {
        if (shown_ == noDocument) {
            QSettings().setValue(key, splitter->saveState());
        }
    });
}

bool LessonLayout::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (shown_ != noDocument && (event->type() == QEvent::Resize || event->type() == QEvent::FontChange)) {
        fitSoon_.start();
    }
    return false;
}

void LessonLayout::follow() {
    const OpenLesson* open = lessons_.inFront();
    if ((open != nullptr ? open->main : noDocument) != shown_) {
        noteHowItWasLeft();
        open != nullptr ? arrangeFor(*open) : arrangeAsUsual();
    }
    if (const DocumentPage* tab = lessons_.workbench().editors().frontPage()) {
        if (open == nullptr) {
            followLanguage(*tab->document().language);
        }
        tab->editor().setTypeScale(open != nullptr ? typeScale_ : 1);
    }
}

/// A program that walks a level sets no colors, so such programs have a choice of their own for Color RAM.
void LessonLayout::followLanguage(const Language& language) {
    if (const bool hasLevels = language.has(Ability::Levels); std::exchange(isForLevels_, hasLevels) != hasLevels) {
        QStringList names = parts_.panels->shownNames();
        if (std::exchange(otherShowsColors_, names.removeOne("colors"))) {
            names << "colors";
        }
        parts_.panels->showOnly(names);
    }
}

void LessonLayout::noteHowItWasLeft() {
    panelsOf_.insert(shown_, parts_.panels->shownNames() + parts_.extras->openNames());
    if (shown_ == noDocument) {
        for (auto [splitter, sizes] : usualSizes_.asKeyValueRange()) {
            sizes = splitter->saveState();
        }
    }
}

void LessonLayout::arrangeFor(const OpenLesson& open) {
    shown_ = open.main;
    const QStringList& named = open.lesson.original.panels;
    showPanels(panelsOf_.value(shown_, named.isEmpty() ? PanelArea::names() : named));
    parts_.panels->showSensesOf(named.isEmpty() ? QString() : wordsOf(open.lesson.shown));
    fit();
    // What has just been shown knows its least size only a moment later.
    fitSoon_.start();
}

void LessonLayout::arrangeAsUsual() {
    shown_ = noDocument;
    showPanels(panelsOf_.value(noDocument));
    parts_.panels->showSensesOf({});
    for (const auto& [splitter, sizes] : usualSizes_.asKeyValueRange()) {
        splitter->restoreState(sizes);
    }
}

void LessonLayout::showPanels(const QStringList& names) const {
    parts_.panels->showOnly(names);
    parts_.extras->openOnly(names);
}

void LessonLayout::fit() {
    const OpenLesson* open = lessons_.inFront();
    if (open == nullptr || open->main != shown_ || parts_.page->count() < 2) {
        return;
    }
    const classroom::Assignment& lesson = open->lesson.shown;
    CodeEditor& editor = lessons_.workbench().editors().frontPage()->editor();
    const QString starter = joinedTexts(lesson.starter);
    editor.setTypeScale(typeScale_ = 1);
    parts_.panels->setOrientation(Qt::Vertical);
    const int forTyping =
        std::clamp(editor.widthFor(joinedTexts(lesson.solution)), editor.widthFor(QString(leastColumns, u'M')),
                   editor.widthFor(QString(mostColumns, u'M')));
    const int width = divideWidth(std::max(editor.widthFor(starter), forTyping));
    // Whoever has zoomed in wants large type more than whole lines.
    const bool isZoomed = editor.send(QsciScintilla::SCI_GETZOOM) > 0;
    while (!isZoomed && editor.widthFor(starter) > width && typeScale_ > smallestType + typeStep / 2) {
        editor.setTypeScale(typeScale_ -= typeStep);
    }
    parts_.panels->divideHeight();
}

int LessonLayout::divideWidth(int editorWidth) const {
    const int digit = parts_.page->fontMetrics().horizontalAdvance(u'0');
    const int handle = parts_.page->handleWidth();
    const int whole = parts_.page->width() - 2 * handle;
    const int leastLesson = std::max(digit * narrowestLesson, parts_.page->widget(0)->minimumSizeHint().width());
    const int leastPanels = parts_.panels->isHidden() ? 0 : parts_.panels->minimumSizeHint().width();
    int editor = std::max(std::min(editorWidth, whole - leastLesson - leastPanels),
                          parts_.editorRows->minimumSizeHint().width());
    const int rest = whole - editor;
    const int lesson = std::max(leastLesson, std::min({rest * 47 / 100, rest - leastPanels, digit * widestLesson}));
    editor += parts_.panels->isHidden() ? rest - lesson : std::max(rest - lesson - roomyPanels, 0) / 2;
    parts_.page->setSizes({lesson, whole + handle - lesson});
    parts_.columns->setSizes({editor, whole - lesson - editor});
    return editor;
}

} // namespace tenprint::ide
