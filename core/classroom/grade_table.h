#pragma once

#include "core/classroom/grading.h"

namespace tenprint::classroom {

/// With at most two decimals, and a point whatever the language, as scripts and spreadsheets read it.
QString formatPoints(double points);

constexpr int firstCaseColumn = 4;

/// The headings, then a row for each student: name, file, points, out of, each case's points, and a remark.
std::vector<QStringList> gradeTable(const Assignment& assignment, const std::vector<Grade>& grades);

/// A page with that table, and under it all that failed for each student.
QString gradesAsHtml(const Assignment& assignment, const std::vector<Grade>& grades);

/// As CSV or HTML, by the path's extension. Throws UserError.
void saveGrades(const QString& path, const Assignment& assignment, const std::vector<Grade>& grades);

} // namespace tenprint::classroom
