#include "core/files/user_error.h"
#include "core/handout/handout.h"

#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QCoreApplication>
#include <QPainter>
#include <QPdfWriter>
#include <QTextDocument>

namespace tenprint::handout {

void print(const Handout& handout, QPagedPaintDevice& device, const QPageRanges& pages) {
    // Laying out takes far more time and memory than writing the HTML.
    constexpr int mostPrintedLines = 10'000;
    constexpr int mostPrintedCharacters = 20'000'000;
    if (handout.lines > mostPrintedLines || handout.html.size() > mostPrintedCharacters) {
        throw UserError(
            QCoreApplication::translate("Handout", "The program is too long to print. You can save it as HTML."));
    }
    const UserError failure(QCoreApplication::translate("Handout", "The handout could not be printed."));
    QPainter painter;
    if (!painter.begin(&device)) {
        failure.raise();
    }
    painter.setRenderHint(QPainter::LosslessImageRendering);
    // QTextDocument scales only some lengths to a printer. So it lays out in CSS pixels, and the painter scales them.
    constexpr double pixelsPerInch = 96;
    constexpr double inchesPerMeter = 39.37;
    constexpr double margin = pixelsPerInch / 2;
    QImage ruler(1, 1, QImage::Format_Mono);
    ruler.setDotsPerMeterX(qRound(pixelsPerInch * inchesPerMeter));
    ruler.setDotsPerMeterY(ruler.dotsPerMeterX());
    const double scale = device.logicalDpiY() / pixelsPerInch;
    painter.scale(scale, scale);
    const QRectF sheet(0, 0, device.width() / scale, device.height() / scale);
    const QRectF body = sheet.adjusted(margin, margin, -margin, -margin);

    QTextDocument document;
    document.documentLayout()->setPaintDevice(&ruler);
    document.setUseDesignMetrics(true);
    document.setHtml(handout.html);
    document.setPageSize(body.size());
    QFont footerFont = document.defaultFont();
    footerFont.setPixelSize(11);

    bool isFirst = true;
    for (int page = 1; page <= document.pageCount(); ++page) {
        if (!pages.isEmpty() && !pages.contains(page)) {
            continue;
        }
        if (!std::exchange(isFirst, false) && !device.newPage()) {
            failure.raise();
        }
        painter.fillRect(sheet, handout.background);
        painter.save();
        const QRectF visible(QPointF(0, (page - 1) * body.height()), body.size());
        painter.translate(body.topLeft() - visible.topLeft());
        document.drawContents(&painter, visible);
        painter.restore();
        painter.setPen(handout.foreground);
        painter.setFont(footerFont);
        painter.drawText(QRectF(body.left(), body.bottom(), body.width(), margin), Qt::AlignCenter,
                         QCoreApplication::translate("Handout", "%1, page %2 of %3")
                             .arg(handout.title, QString::number(page), QString::number(document.pageCount())));
    }
    if (!painter.end()) {
        failure.raise();
    }
}

QByteArray toPdf(const Handout& handout, const QPageSize& pageSize) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setTitle(handout.title);
    writer.setCreator(u"Tenprint"_qs);
    writer.setPageLayout(QPageLayout(pageSize, QPageLayout::Portrait, {}));
    print(handout, writer);
    return buffer.data();
}

} // namespace tenprint::handout
