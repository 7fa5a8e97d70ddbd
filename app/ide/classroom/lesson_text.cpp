#include "app/ide/classroom/lesson_text.h"

#include "app/ide/theme/colors.h"
#include "app/ide/theme/theme.h"

#include <QEvent>
#include <QTextBlock>

namespace tenprint::ide {

LessonText::LessonText() {
    setOpenLinks(false);
    document()->setDocumentMargin(10);
    document()->setIndentWidth(16);
}

void LessonText::display(const QString& markdown) {
    markdown_ = markdown;
    QFont reading = font();
    reading.setPointSizeF(reading.pointSizeF() * 1.12);
    document()->setDefaultFont(reading);
    document()->setMarkdown(markdown, {QTextDocument::MarkdownDialectGitHub, QTextDocument::MarkdownNoHTML});

    QTextCharFormat code;
    code.setFontFamilies(codeFont().families());
    code.setFontPointSize(reading.pointSizeF());
    code.setForeground(color(Ink::Keyword, palette()));
    QTextCursor cursor(document());
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        // The column is narrow, so listings wrap.
        QTextBlockFormat format = block.blockFormat();
        const bool isListing = format.hasProperty(QTextFormat::BlockCodeLanguage);
        format.setNonBreakableLines(false);
        if (format.headingLevel() > 0 && block != document()->begin()) {
            format.setTopMargin(fontMetrics().height() * 0.8);
        }
        cursor.setPosition(block.position());
        cursor.setBlockFormat(format);
        for (const QTextLayout::FormatRange& range : block.textFormats()) {
            if (isListing || range.format.fontFixedPitch()) {
                cursor.setPosition(block.position() + range.start);
                cursor.setPosition(block.position() + range.start + range.length, QTextCursor::KeepAnchor);
                cursor.mergeCharFormat(code);
            }
        }
    }
}

QVariant LessonText::loadResource(int /*type*/, const QUrl& /*name*/) {
    // With no picture at all, the document would go on to look for the file itself.
    return QImage(1, 1, QImage::Format_Alpha8).copy(1, 1, 1, 1);
}

void LessonText::changeEvent(QEvent* event) {
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange) {
        display(markdown_);
    }
}

} // namespace tenprint::ide
