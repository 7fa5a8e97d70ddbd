#include "app/ide/classroom/lesson_page.h"

#include "app/ide/classroom/lesson_text.h"
#include "app/ide/theme/colors.h"
#include "core/classroom/checks.h"

#include <QAbstractTextDocumentLayout>
#include <QBoxLayout>
#include <QEvent>
#include <QLabel>
#include <QScrollBar>
#include <QTextBlock>
#include <QTimer>

namespace tenprint::ide {

namespace {

int heightOfWords(const LessonText& text) {
    return qCeil(text.document()->size().height());
}

/// `setHeight` is given the height of its words.
LessonText* newFlowingText(const QString& name, const QString& accessibleName, void (QWidget::*setHeight)(int)) {
    auto* text = new LessonText;
    text->setObjectName(name);
    text->setAccessibleName(accessibleName);
    text->setFrameShape(QFrame::NoFrame);
    text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QObject::connect(
        text->document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, text,
        [text, setHeight] { (text->*setHeight)(heightOfWords(*text)); }, Qt::QueuedConnection);
    return text;
}

} // namespace

LessonPage::LessonPage()
    : parts_(new QVBoxLayout),
      title_(new QLabel),
      owner_(new QLabel),
      text_(newFlowingText("lessonText", tr("The lesson's text"), &QWidget::setFixedHeight)),
      task_(newFlowingText("lessonTask", tr("Your task"), &QWidget::setMaximumHeight)) {
    setObjectName("lessonPage");
    setAccessibleName(tr("Lesson"));
    title_->setObjectName("lessonTitle");
    title_->setContentsMargins(10, 8, 10, 0);
    owner_->setObjectName("lessonOwner");
    owner_->setContentsMargins(10, 2, 10, 0);
    owner_->setForegroundRole(QPalette::PlaceholderText);
    parts_->setContentsMargins({});
    parts_->setSpacing(0);
    for (QLabel* label : {title_, owner_}) {
        label->setTextFormat(Qt::PlainText);
        label->setWordWrap(true);
        label->setMinimumWidth(1);
        parts_->addWidget(label);
    }
    parts_->addWidget(text_);
    parts_->addStretch(1);
    text_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(text_, &QTextEdit::cursorPositionChanged, this, [this] {
        if (text_->hasFocus()) {
            ensureVisible(0, text_->y() + text_->cursorRect().center().y(), 0, text_->cursorRect().height());
        }
    });
    connect(task_->verticalScrollBar(), &QScrollBar::rangeChanged, this, &LessonPage::keepNewestInView,
            Qt::QueuedConnection);
    connect(task_->verticalScrollBar(), &QScrollBar::actionTriggered, this, [this] { followsNewest_ = false; });

    auto* sheet = new QWidget;
    sheet->setLayout(parts_);
    sheet->setBackgroundRole(QPalette::Base);
    setWidget(sheet);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // A bar that came and went would change the size of a picture, and so the need for the bar.
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    restyle();
}

QWidget* LessonPage::task() const {
    return task_;
}

void LessonPage::addPart(QWidget* part) {
    parts_->insertWidget(parts_->count() - 1, part);
}

void LessonPage::showLesson(const classroom::Assignment& lesson) {
    followsNewest_ = false;
    title_->setText(lesson.title);
    text_->display(lesson.text, lesson.pictures);
    text_->setVisible(!lesson.text.isEmpty());
    verticalScrollBar()->setValue(0);
}

void LessonPage::showOwner(const QString& sentence) {
    owner_->setText(sentence);
}

void LessonPage::showTask(const classroom::Assignment& lesson, int hints) {
    QString markdown = lesson.task.isEmpty() ? QString() : "### " + tr("Your task") + "\n\n" + lesson.task;
    // In a lesson, Check tells the rule to the few who break it, and no marks are lost.
    if (const QString rule = classroom::ruleForAnswers(lesson);
        !markdown.isEmpty() && !rule.isEmpty() && (lesson.hints.isEmpty() || lesson.hiddenCases > 0)) {
        markdown += "\n\n*" + rule + '*';
    }
    for (int hint = 0; hint < hints; ++hint) {
        markdown += "\n\n#### " + tr("Hint %1").arg(hint + 1) + "\n\n" + lesson.hints[hint];
    }
    task_->display(markdown, lesson.pictures);
    task_->setVisible(!markdown.isEmpty());
}

void LessonPage::showHarderTask(const classroom::Assignment& lesson) {
    task_->display("### " + tr("A harder task") + "\n\n" + lesson.extra.task, lesson.pictures);
    task_->show();
}

void LessonPage::scrollToNewest() {
    followsNewest_ = true;
    QTimer::singleShot(0, this, [this] {
        task_->setMaximumHeight(heightOfWords(*task_));
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
        keepNewestInView();
    });
}

void LessonPage::keepNewestInView() {
    if (!followsNewest_) {
        return;
    }
    QTextBlock heading = task_->document()->lastBlock();
    while (heading.blockFormat().headingLevel() == 0 && heading.previous().isValid()) {
        heading = heading.previous();
    }
    const int top = qFloor(task_->document()->documentLayout()->blockBoundingRect(heading).top());
    task_->verticalScrollBar()->setValue(top - fontMetrics().height() / 2);
}

void LessonPage::changeEvent(QEvent* event) {
    QScrollArea::changeEvent(event);
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange) {
        restyle();
    }
}

void LessonPage::restyle() {
    QFont large;
    large.setBold(true);
    large.setPointSizeF(font().pointSizeF() * 1.3);
    title_->setFont(large);
    QPalette tinted;
    tinted.setColor(QPalette::Base, color(Wash::Match, palette()));
    task_->setPalette(tinted);
}

} // namespace tenprint::ide
