#include "app/ide/help/manual_browser.h"

#include "app/ide/help/manual.h"
#include "app/ide/theme/colors.h"
#include "app/ide/theme/theme.h"

#include <QAbstractTextDocumentLayout>
#include <QDesktopServices>
#include <QEvent>
#include <QImageReader>
#include <QPointer>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextTable>

namespace tenprint::ide {
namespace {

void styleTables(const QTextDocument& document, const QPalette& palette) {
    for (QTextFrame* frame : document.rootFrame()->childFrames()) {
        if (auto* table = qobject_cast<QTextTable*>(frame)) {
            QTextTableFormat format = table->format();
            format.setBorder(1);
            format.setBorderCollapse(true);
            format.setBorderBrush(palette.mid());
            format.setBorderStyle(QTextFrameFormat::BorderStyle_Solid);
            format.setCellSpacing(0);
            format.setCellPadding(5);
            format.setTopMargin(6);
            format.setBottomMargin(10);
            table->setFormat(format);
        }
    }
}

/// Code takes its size from the text around it, and pictures are no wider than the page.
void styleFragments(const QTextBlock& block, int pageWidth) {
    QList<std::pair<QTextCursor, QTextCharFormat>> changes;
    for (auto piece = block.begin(); !piece.atEnd(); ++piece) {
        const QTextFragment fragment = piece.fragment();
        QTextCharFormat format = fragment.charFormat();
        if (format.isImageFormat()) {
            const int width = QImageReader(":/docs/" + format.toImageFormat().name()).size().width();
            format.setProperty(QTextFormat::ImageWidth, static_cast<qreal>(std::min(width, pageWidth)));
        } else if (format.fontFixedPitch() || block.blockFormat().hasProperty(QTextFormat::BlockCodeFence)) {
            format.clearProperty(QTextFormat::FontPointSize);
            format.clearProperty(QTextFormat::FontPixelSize);
            format.setFontFamilies({codeFont().family()});
        }
        QTextCursor cursor(block);
        cursor.setPosition(fragment.position());
        cursor.setPosition(fragment.position() + fragment.length(), QTextCursor::KeepAnchor);
        changes.append({cursor, format});
    }
    for (auto& [cursor, format] : changes) {
        cursor.setCharFormat(format);
    }
}

void styleBlock(const QTextBlock& block, AnchorNamer& anchors, const QPalette& palette) {
    QTextCursor cursor(block);
    QTextBlockFormat format = block.blockFormat();
    if (format.headingLevel() > 0) {
        format.setTopMargin(format.headingLevel() == 1 ? 0 : 20);
        format.setBottomMargin(6);
        QTextCharFormat anchor;
        anchor.setAnchor(true);
        anchor.setAnchorNames({anchors.next(block.text())});
        cursor.movePosition(QTextCursor::NextCharacter, QTextCursor::KeepAnchor);
        cursor.mergeCharFormat(anchor);
    } else if (format.hasProperty(QTextFormat::BlockCodeFence)) {
        const QString language = format.stringProperty(QTextFormat::BlockCodeLanguage);
        const auto isSameCode = [&](const QTextBlock& other) {
            return other.blockFormat().hasProperty(QTextFormat::BlockCodeFence) &&
                   other.blockFormat().stringProperty(QTextFormat::BlockCodeLanguage) == language;
        };
        format.setBackground(language == "screen" ? color(Wash::Match, palette) : palette.color(QPalette::Window));
        format.setNonBreakableLines(false);
        format.setTopMargin(isSameCode(block.previous()) ? 0 : 6);
        format.setBottomMargin(isSameCode(block.next()) ? 0 : 6);
        format.setLeftMargin(12);
    }
    cursor.setBlockFormat(format);
}

} // namespace

ManualBrowser::ManualBrowser(QWidget* parent) : QTextBrowser(parent) {
    setOpenLinks(false);
    connect(this, &QTextBrowser::anchorClicked, this, [this](const QUrl& url) {
        if (url.isRelative()) {
            showLink(url.toString());
        } else {
            QDesktopServices::openUrl(url);
        }
    });
}

void ManualBrowser::showLink(const QString& link) {
    if (!page_.isEmpty()) {
        earlier_.append({page_, verticalScrollBar()->value()});
    }
    if (const QString wanted = link.section('#', 0, 0); !wanted.isEmpty() && wanted != page_) {
        load(wanted);
    }
    verticalScrollBar()->setValue(0);
    scrollToAnchor(link.section('#', 1));
    Q_EMIT moved();
}

void ManualBrowser::goBack() {
    if (canGoBack()) {
        const auto [earlierPage, scrolled] = earlier_.takeLast();
        load(earlierPage);
        verticalScrollBar()->setValue(scrolled);
        Q_EMIT moved();
    }
}

void ManualBrowser::changeEvent(QEvent* event) {
    QTextBrowser::changeEvent(event);
    if ((event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange) && !page_.isEmpty()) {
        const int scrolled = verticalScrollBar()->value();
        load(page_);
        verticalScrollBar()->setValue(scrolled);
    }
}

void ManualBrowser::load(const QString& page) {
    page_ = page;
    // It is styled before it is shown, so that it is laid out only once.
    auto* content = new QTextDocument(this);
    QFont type = font();
    type.setPointSizeF(codeFont().pointSizeF());
    content->setDefaultFont(type);
    content->setBaseUrl(QUrl("qrc:/docs/"));
    content->setMarkdown(manualPage(page), {QTextDocument::MarkdownDialectGitHub, QTextDocument::MarkdownNoHTML});
    content->setDocumentMargin(16);
    AnchorNamer anchors;
    for (QTextBlock block = content->begin(); block.isValid(); block = block.next()) {
        styleFragments(block, width() - 60);
        styleBlock(block, anchors, palette());
    }
    styleTables(*content, palette());
    const QPointer<QTextDocument> old = document();
    setDocument(content);
    delete old;
    // Scrolling needs the whole height, which is otherwise found bit by bit.
    content->documentLayout()->documentSize();
}

} // namespace tenprint::ide
