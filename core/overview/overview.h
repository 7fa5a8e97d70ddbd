#pragma once

#include "core/jobs/progress.h"
#include "core/workbook/lessons.h"

#include <QLocale>

// A class's workbooks as a grid of students and lessons.

namespace tenprint::overview {

enum class Standing {
    NotBegun,
    Begun,
    OnlyTicked,   ///< The workbook says that it was passed, but holds no program that passes.
    Passed,       ///< When checked again, here.
    PassedHarder, ///< Likewise, and the harder task too.
};

struct Cell {
    Standing standing = Standing::NotBegun;
    workbook::Page page;
    std::optional<Program> program; ///< The one that passes, or else the latest.
    QString failure;                ///< The first thing that is wrong with that.
};

struct Column {
    QString label; ///< Such as "BASIC 3". Empty if the lesson has only its title.
    workbook::Lesson lesson;

    QString title() const;
};

struct Row {
    QString student;
    QStringList files;
    QStringList remarks;
    std::vector<Cell> cells; ///< One for each column.

    int passed() const;
    int hintsUsed() const;
};

struct Overview {
    /// Each course that someone has begun, and then the assignments that the workbooks hold.
    std::vector<Column> columns;
    std::vector<Row> rows; ///< In the order of the names. Copies of one workbook are one row.
};

/// Checks the work in a workbook, or in all that a folder or ZIP file holds, on all cores. Once cancelled, it returns
/// no rows. Throws UserError if the whole cannot be read or holds no workbook.
Overview survey(const QString& path, Progress& progress);

/// A tick, or the like. These two are empty for Standing::NotBegun.
QString signOf(Standing standing);
QString wordsFor(Standing standing);

/// As `.csv` or `.html`. The columns are: name, file, lessons passed, hints used, each lesson, and remarks. Throws
/// UserError.
void saveOverview(const QString& path, const Overview& overview, const QLocale& locale);

} // namespace tenprint::overview
