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
    const UserError failure(QCoreApplication::translate("Handout", "The handout could not be printed."));
    QPainter painter;
    if (!painter.begin(&device)) {
        failure.raise();
    }
    painter.setRenderHint(QPainter::LosslessImageRendering);
    const QRectF sheet(0, 0, device.width(), device.height());
    const double margin = device.logicalDpiY() * 0.5;
    const QRectF body = sheet.adjusted(margin, margin, -margin, -margin);

    QTextDocument document;
    document.documentLayout()->setPaintDevice(&device);
    document.setHtml(handout.html);
    document.setPageSize(body.size());
    QFont footerFont = document.defaultFont();
    footerFont.setPointSize(8);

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
