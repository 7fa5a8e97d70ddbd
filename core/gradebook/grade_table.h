#pragma once

#include "core/gradebook/grading.h"

#include <QLocale>

namespace tenprint::gradebook {

/// With at most two decimals. Scripts want the C locale's point, and a spreadsheet wants its user's sign.
QString formatPoints(double points, const QLocale& locale = QLocale::c());
/// Empty for a student who has handed in nothing, unless the teacher has given points.
QString pointsText(const Grade& grade, const QLocale& locale = QLocale::c());
/// Whether the teacher's points read otherwise than those of the cases.
bool hasChangedPoints(const Grade& grade);
/// The first failure, and then all remarks.
QString remarkText(const Grade& grade);

enum class TableFormat {
    Csv,  ///< Where the locale's decimal sign is a comma, semicolons part the cells, as spreadsheets there expect.
    Html, ///< Under the table stands all that failed for each student.
};

/// By the path's extension. Throws UserError.
TableFormat tableFormatOf(const QString& path);

/// Any table, with its headings first and numbers from formatPoints(). `moreHtml` follows it on a web page. Throws
/// UserError.
void saveTable(const QString& path, const QString& title, const std::vector<QStringList>& rows, const QLocale& locale,
               const QString& moreHtml = {});
/// The columns are: name, file, points, out of, each part's points, a remark, the comment, and the points that the
/// teacher has replaced. Throws UserError.
void saveTable(const QString& path, const Gradebook& book, const QLocale& locale = QLocale::c());

} // namespace tenprint::gradebook
