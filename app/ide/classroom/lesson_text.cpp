#include "app/ide/classroom/lesson_text.h"

#include "app/ide/theme/colors.h"
#include "app/ide/theme/theme.h"

#include <QEvent>
#include <QRegularExpression>
#include <QTextBlock>

#include <ranges>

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

/// Qt's time for nested lists, tables and long paragraphs grows with the square of their size.
bool isTooIntricate(const QString& markdown) {
    constexpr int longestMarkdown = 30'000;
    constexpr int mostTableCells = 10'000;
    constexpr int mostMarksInParagraph = 1000;
    if (markdown.size() > longestMarkdown) {
        return true;
    }
    qsizetype cells = 0;
    qsizetype columns = 0;
    qsizetype marks = 0;
    for (const QStringView line : qTokenize(markdown, u'\n')) {
        const bool goesOn = !line.trimmed().isEmpty();
        // Each line up to the next blank one is a whole row, however little it holds.
        columns = goesOn ? std::max(columns, line.count(u'|')) : 0;
        marks = goesOn ? marks + std::ranges::count_if(line,
                                                       [](QChar sign) { return QStringView(u"`*_~[@").contains(sign); })
                       : 0;
        cells += columns;
        if (cells > mostTableCells || marks > mostMarksInParagraph) {
            return true;
        }
    }
    return false;
}

QString withLongLinesBroken(QString text) {
    static const QRegularExpression longLine("(?m)(?:^|\\G)(.{1000})(?=.)");
    return text.replace(longLine, "\\1\n");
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
    constexpr int longestShown = 200'000;
    markdown_ = markdown.size() > longestShown ? markdown.first(longestShown - 1) + u'…' : markdown;
    QFont reading = font();
    reading.setPointSizeF(reading.pointSizeF() * 1.12);
    document()->setLayoutEnabled(false);
    document()->setDefaultFont(reading);
    if (isTooIntricate(markdown_)) {
        document()->setPlainText(withLongLinesBroken(markdown_));
    } else {
        document()->setMarkdown(withOperatorsHidden(markdown_),
                                {QTextDocument::MarkdownDialectGitHub, QTextDocument::MarkdownNoHTML});
        restyleBlocks();
    }
    document()->setLayoutEnabled(true);
    moveCursor(QTextCursor::Start);
}

void LessonText::restyleBlocks() {
    QTextCharFormat code;
    code.setFontFamilies(codeFont().families());
    code.setFontPointSize(document()->defaultFont().pointSizeF());
    code.setForeground(color(Ink::Keyword, palette()));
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
        for (const QTextLayout::FormatRange& piece : std::views::reverse(pieces)) {
            cursor.setPosition(block.position() + piece.start);
            cursor.setPosition(block.position() + piece.start + piece.length, QTextCursor::KeepAnchor);
            restyle(cursor, piece.format, isListing || piece.format.fontFixedPitch() ? &code : nullptr);
        }
    }
    cursor.endEditBlock();
}

void LessonText::changeEvent(QEvent* event) {
    QTextBrowser::changeEvent(event);
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange) {
        display(markdown_);
    }
}

} // namespace tenprint::ide
