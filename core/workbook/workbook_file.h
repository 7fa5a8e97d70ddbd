#pragma once

#include "core/workbook/workbook.h"

#include <QStringList>

// `.workbook` files, which docs/workbook.md describes. Each line is a JSON object that stands alone, so damage costs
// only the lines that it touches.

namespace tenprint::workbook {

constexpr qint64 largestWorkbook = 50'000'000;

struct WorkbookFile {
    Workbook book;      ///< All that could be read. It has no id if nothing says that the file is a workbook.
    QStringList copies; ///< In a spare, the paths of the workbook's other files.
    bool isDamaged = false;
    bool isNewer = false; ///< Then only the ids and the name are read.
};

/// Equal workbooks give equal bytes.
QByteArray writeWorkbook(const Workbook& book, const QStringList& copies = {});

/// The same, for a workbook that is written again and again: it works only on the pages that have changed since.
class WorkbookWriter {
public:
    QByteArray write(const Workbook& book, const QStringList& copies = {});

private:
    struct WrittenPage {
        Page page;
        QByteArray lines;
    };

    std::map<QString, WrittenPage> pages_;
};

/// It never throws.
WorkbookFile parseWorkbook(const QByteArray& bytes);

/// Throws UserError, with the file's name, if it is from a later version or is no workbook.
void requireUsable(const WorkbookFile& file, const QString& name);
/// For a teacher, who gets no mended file.
QString damageRemark(const QString& name);
/// Throws UserError if it cannot be read, and as requireUsable() does.
WorkbookFile readWorkbook(const QString& path);

} // namespace tenprint::workbook
