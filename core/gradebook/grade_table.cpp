#include "core/gradebook/grade_table.h"

#include "core/files/csv.h"
#include "core/files/file_io.h"
#include "core/files/user_error.h"
#include "core/gradebook/html.h"

#include <QCoreApplication>
#include <QFileInfo>

#include <cmath>

namespace tenprint::gradebook {

namespace {

struct TableText {
    Q_DECLARE_TR_FUNCTIONS(GradeTable)
};

QStringList headingsOf(const classroom::Assignment& assignment) {
    QStringList row{TableText::tr("Student"), TableText::tr("File"), TableText::tr("Points"), TableText::tr("Out of")};
    for (const Part& part : partsOf(assignment)) {
        row << part.title;
    }
    return row << TableText::tr("Remark") << TableText::tr("Comment") << TableText::tr("Points changed from");
}

QStringList rowOf(const classroom::Assignment& assignment, const Grade& grade, const QLocale& locale) {
    const Work& work = grade.work;
    QStringList row{work.student, work.attempts.empty() ? work.files.value(0) : work.attempts.front().path,
                    pointsText(grade, locale), QString::number(assignment.points())};
    for (const classroom::CaseMark& mark : grade.marks) {
        row << (work.handedIn ? formatPoints(mark.points, locale) : QString());
    }
    return row << remarkText(grade) << grade.note.wholeComment()
               << (hasChangedPoints(grade) ? formatPoints(grade.pointsOfCases(), locale) : QString());
}

QString failuresAsHtml(const classroom::Assignment& assignment, const Grade& grade) {
    const std::vector<Part> parts = partsOf(assignment);
    QString items;
    for (std::size_t index = 0; index < grade.marks.size() && grade.program() != nullptr; ++index) {
        for (const QString& failure : grade.marks[index].failures) {
            // A question's failure names the question itself.
            const QString title = parts[index].isQuestion ? QString() : element("b", parts[index].title) + " — ";
            items += "<li>" + title + failure.toHtmlEscaped() + "</li>\n";
        }
    }
    return items.isEmpty() ? QString() : element("h2", grade.work.student) + "\n<ul>\n" + items + "</ul>\n";
}

QString tableAsHtml(const std::vector<QStringList>& rows) {
    QString html = "\n<table>\n";
    QString cellTag = "th";
    for (const QStringList& row : rows) {
        html += "<tr>";
        for (const QString& cell : row) {
            html += element(cellTag, cell);
        }
        html += "</tr>\n";
        cellTag = "td";
    }
    return html + "</table>\n";
}

} // namespace

QString formatPoints(double points, const QLocale& locale) {
    return QString::number(std::round(points * 100) / 100, 'g', 10).replace('.', locale.decimalPoint());
}

QString pointsText(const Grade& grade, const QLocale& locale) {
    return grade.work.handedIn || grade.note.points ? formatPoints(grade.points(), locale) : QString();
}

bool hasChangedPoints(const Grade& grade) {
    return formatPoints(grade.points()) != formatPoints(grade.pointsOfCases());
}

QString remarkText(const Grade& grade) {
    return (grade.firstFailure() + ' ' + grade.remarks().join(' ')).trimmed();
}

TableFormat tableFormatOf(const QString& path) {
    const QString extension = QFileInfo(path).suffix().toLower();
    if (extension != "csv" && extension != "html" && extension != "htm") {
        throw UserError(TableText::tr("Grades are saved as .csv or .html, and %1 is neither.").arg(path));
    }
    return extension == "csv" ? TableFormat::Csv : TableFormat::Html;
}

void saveTable(const QString& path, const QString& title, const std::vector<QStringList>& rows, const QLocale& locale,
               const QString& moreHtml) {
    files::writeBytes(path, tableFormatOf(path) == TableFormat::Csv
                                ? files::toCsv(rows, locale)
                                : page(title, element("h1", title) + tableAsHtml(rows) + moreHtml).toUtf8());
}

void saveTable(const QString& path, const Gradebook& book, const QLocale& locale) {
    std::vector<QStringList> rows{headingsOf(book.assignment)};
    QString failures;
    for (const Grade& grade : book.grades) {
        rows.push_back(rowOf(book.assignment, grade, locale));
        failures += failuresAsHtml(book.assignment, grade);
    }
    saveTable(path, book.assignment.title, rows, locale, failures);
}

} // namespace tenprint::gradebook
