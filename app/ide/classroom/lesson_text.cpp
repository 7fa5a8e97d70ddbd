#include "app/ide/classroom/lesson_text.h"

#include "app/ide/theme/colors.h"
#include "app/ide/theme/theme.h"

#include <QEvent>
#include <QRegularExpression>
#include <QTextBlock>

namespace tenprint::ide {

namespace {

/// Unicode sets these aside for a program's own use.
constexpr QChar starStandIn(u'\uFDE0');
constexpr QChar tildeStandIn(u'\uFDE1');

/// Markdown would take the signs in `2*3*4` and `side ~= 4` for emphasis, and drop them.
QString withOperatorsHidden(QString markdown) {
    static const QRegularExpression times(R"((?<=[\w)\]$%])\*(?=[\w(]))");
    return markdown.replace(times, starStandIn).replace("~=", QString(tildeStandIn) + '=');
}

/// A picture gives way to its description, so that no file is ever looked for.
void restyle(QTextCursor& piece, QTextCharFormat format, const QTextCharFormat* code) {
    QString text = piece.selectedText().replace(starStandIn, u'*').replace(tildeStandIn, u'~');
    if (format.isImageFormat()) {
        text = format.stringProperty(QTextFormat::ImageAltText);
        format = {};
    }
    if (code != nullptr) {
        format.merge(*code);
    }
    piece.insertText(text, format);
}

} // namespace

LessonText::LessonText() {
    setOpenLinks(false);
    document()->setDocumentMargin(10);
    document()->setIndentWidth(16);
}

void LessonText::display(const QString& markdown) {
    markdown_ = markdown;
    QFont reading = font();
    reading.setPointSizeF(reading.pointSizeF() * 1.12);
    QTextCharFormat code;
    code.setFontFamilies(codeFont().families());
    code.setFontPointSize(reading.pointSizeF());
    code.setForeground(color(Ink::Keyword, palette()));

    document()->setLayoutEnabled(false);
    document()->setDefaultFont(reading);
    document()->setMarkdown(withOperatorsHidden(markdown),
                            {QTextDocument::MarkdownDialectGitHub, QTextDocument::MarkdownNoHTML});
    QTextCursor cursor(document());
    cursor.beginEditBlock();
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
        const QList<QTextLayout::FormatRange> pieces = block.textFormats();
        for (auto piece = pieces.rbegin(); piece != pieces.rend(); ++piece) {
            cursor.setPosition(block.position() + piece->start);
            cursor.setPosition(block.position() + piece->start + piece->length, QTextCursor::KeepAnchor);
            restyle(cursor, piece->format, isListing || piece->format.fontFixedPitch() ? &code : nullptr);
        }
    }
    cursor.endEditBlock();
    document()->setLayoutEnabled(true);
    moveCursor(QTextCursor::Start);
}

void LessonText::changeEvent(QEvent* event) {
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange) {
        display(markdown_);
    }
}

} // namespace tenprint::ide
