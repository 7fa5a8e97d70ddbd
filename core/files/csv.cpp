#include "core/files/csv.h"

#include <QRegularExpression>

namespace tenprint::files {
namespace {

QString csvCell(QString text) {
    static const QRegularExpression formula(R"(\A(\s*[-+=@]|[\t\r]))");
    static const QRegularExpression number(R"(\A-(\d+\.?\d*|\.\d+)([eE][-+]?\d+)?\z)");
    // Where a comma is the decimal sign, spreadsheets split at semicolons and tabs too.
    static const QRegularExpression needsQuotes("[\",;\t\r\n]");
    if (text.contains(formula) && !text.contains(number)) {
        text.prepend('\'');
    }
    return text.contains(needsQuotes) ? '"' + text.replace('"', "\"\"") + '"' : text;
}

} // namespace

QByteArray toCsv(const std::vector<QStringList>& rows, QChar separator) {
    QString text(QChar::ByteOrderMark);
    for (QStringList row : rows) {
        for (QString& cell : row) {
            cell = csvCell(cell);
        }
        text += row.join(separator) + "\r\n";
    }
    return text.toUtf8();
}

} // namespace tenprint::files
