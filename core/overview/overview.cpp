#include "core/overview/overview.h"

#include "core/classroom/marking.h"
#include "core/files/file_io.h"
#include "core/files/user_error.h"
#include "core/gradebook/delivery.h"
#include "core/gradebook/grade_table.h"
#include "core/jobs/threads.h"
#include "core/language/language.h"
#include "core/workbook/workbook_file.h"

#include <QCollator>
#include <QCoreApplication>
#include <QDir>

#include <algorithm>
#include <numeric>

namespace tenprint::overview {

namespace {

/// So that one student's file cannot keep the teacher waiting.
constexpr std::size_t mostAssignments = 100;
constexpr std::size_t mostAnswers = 5;

struct OverviewText {
    Q_DECLARE_TR_FUNCTIONS(Overview)
};

struct Student {
    workbook::Workbook book;
    Row row;
};

bool isWorkbook(const QString& name) {
    return name.endsWith(".workbook", Qt::CaseInsensitive);
}

std::vector<gradebook::Delivered> workbooksAt(const QString& path) {
    if (isWorkbook(path) && !QFileInfo(path).isDir()) {
        return {{QFileInfo(path).fileName(), false, files::readBytes(path, workbook::largestWorkbook), {}}};
    }
    std::vector<gradebook::Delivered> found = gradebook::readDelivery(path, isWorkbook);
    // A folder that cannot be read may be a student's.
    std::erase_if(found, [](const gradebook::Delivered& each) {
        return each.problem.isEmpty() && (each.isFolder || !isWorkbook(each.path));
    });
    if (found.empty()) {
        throw UserError(OverviewText::tr("%1 holds no workbook.").arg(QDir::toNativeSeparators(path)));
    }
    return found;
}

Student studentOf(const gradebook::Delivered& delivered) {
    Student student{.row = {.files = {delivered.path}}};
    try {
        if (!delivered.problem.isEmpty()) {
            throw UserError(delivered.problem);
        }
        workbook::WorkbookFile file = workbook::parseWorkbook(delivered.bytes);
        workbook::requireUsable(file, delivered.path);
        student.book = std::move(file.book);
        if (file.isDamaged) {
            student.row.remarks << workbook::damageRemark(delivered.path);
        }
    } catch (const UserError& error) {
        student.row.remarks << error.message();
    }
    student.row.student =
        student.book.student.isEmpty() ? QFileInfo(delivered.path).completeBaseName() : student.book.student;
    return student;
}

std::vector<Student> studentsAt(const QString& path) {
    std::vector<Student> students;
    for (const gradebook::Delivered& delivered : workbooksAt(path)) {
        Student found = studentOf(delivered);
        const auto known =
            std::ranges::find_if(students, [&](const Student& each) { return each.book.isSameWorkbook(found.book); });
        if (known == students.end()) {
            students.push_back(std::move(found));
        } else {
            known->book.merge(found.book);
            known->row.files << found.row.files;
            known->row.remarks << found.row.remarks;
        }
    }
    for (Student& one : students) {
        const auto isKin = [&one](const Student& other) { return &other != &one && other.book.isCopyOf(one.book); };
        if (const auto kin = std::ranges::find_if(students, isKin); kin != students.end()) {
            one.row.remarks << OverviewText::tr("It began as the same workbook as that of %1.").arg(kin->row.student);
        }
        const auto isNamesake = [&one](const Student& other) {
            return &other != &one && other.row.student == one.row.student;
        };
        if (std::ranges::any_of(students, isNamesake)) {
            one.row.remarks << OverviewText::tr("Another workbook has the same name.");
        }
    }
    const QCollator alphabet{QLocale(QLocale::English)};
    std::ranges::stable_sort(students, alphabet, [](const Student& each) { return each.row.student.toCaseFolded(); });
    return students;
}

void addCourse(std::vector<Column>& columns, const workbook::Course& course, const std::vector<Student>& students) {
    std::vector<Column> own;
    bool isBegun = false;
    for (const QString& path : course.lessons) {
        try {
            own.push_back({{}, workbook::readLesson(path)});
        } catch (const UserError&) {
            // The workbooks of those who took it have their own copy.
            continue;
        }
        Column& column = own.back();
        if (column.lesson.isBuiltIn()) {
            column.label = course.shortTitle + ' ' + QString::number(own.size());
        } else {
            // It only finds the students' pages. What checks them is `shown`, which keeps any hidden cases.
            column.lesson.original = column.lesson.original.forStudents();
        }
        isBegun = isBegun || std::ranges::any_of(students, [&column](const Student& each) {
                      return !workbook::keysOfWork(each.book, column.lesson).isEmpty();
                  });
    }
    if (isBegun) {
        columns.insert(columns.end(), own.begin(), own.end());
    }
}

/// A student could have made a task easier, so the edition that most workbooks hold is the one that counts.
void addAssignments(std::vector<Column>& columns, const std::vector<Student>& students) {
    struct Edition {
        int holders = 0;
        workbook::Time since = std::numeric_limits<workbook::Time>::max();
        QString task;
    };
    std::map<QString, Edition> byTask;
    for (const Student& student : students) {
        QSet<QString> counted;
        for (const auto& [key, page] : student.book.pages) {
            if (!page.task.isEmpty() && !counted.contains(page.task)) {
                counted << page.task;
                Edition& edition = byTask[page.task];
                edition = {edition.holders + 1, std::min(edition.since, page.taskTime), page.task};
            }
        }
    }
    std::vector<Edition> editions;
    std::ranges::transform(byTask, std::back_inserter(editions), [](const auto& entry) { return entry.second; });
    std::ranges::stable_sort(editions, {}, [](const Edition& each) { return std::pair(-each.holders, each.since); });
    editions.resize(std::min(editions.size(), mostAssignments));
    const qsizetype first = std::ssize(columns);
    for (const Edition& edition : editions) {
        try {
            const workbook::Lesson lesson = workbook::lessonOfTask(edition.task);
            if (std::ranges::none_of(columns, [&lesson](const Column& known) {
                    return !known.lesson.isBuiltIn() && workbook::isSameTask(known.lesson.original, lesson.original);
                })) {
                columns.push_back({{}, lesson});
            }
        } catch (const UserError&) { // NOLINT(bugprone-empty-catch): the student could not have opened it either.
        }
    }
    std::ranges::stable_sort(columns.begin() + first, columns.end(), {}, &Column::title);
}

/// A lesson that cannot be checked must not keep the teacher from the others.
struct Judging {
    std::unique_ptr<classroom::Examiner> examiner;
    QString problem;
};

Judging judgingFor(const classroom::Assignment& lesson) {
    try {
        return {std::make_unique<classroom::Examiner>(lesson), {}};
    } catch (const UserError& error) {
        return {nullptr, error.message()};
    }
}

Cell cellOf(const workbook::Workbook& book, const workbook::Lesson& lesson, const Judging& judging,
            const Progress& progress) {
    Cell cell{.page = workbook::workOn(book, workbook::keysOfWork(book, lesson))};
    std::vector<Program> answers = cell.page.answers();
    answers.resize(std::min(answers.size(), mostAnswers));
    const bool isBegun = !answers.empty() || cell.page.hintsUsed > 0 || !cell.page.predictions.empty();
    cell.standing = cell.page.isTicked ? Standing::OnlyTicked : isBegun ? Standing::Begun : Standing::NotBegun;
    for (const Program& program : answers) {
        const std::vector<classroom::CaseMark> marks =
            judging.examiner ? judging.examiner->mark(program, progress) : std::vector<classroom::CaseMark>();
        const auto failed = std::ranges::find_if_not(marks, &classroom::CaseMark::passed);
        if (failed == marks.end() && !marks.empty()) {
            return {Standing::Passed, cell.page, program, {}};
        }
        if (!cell.program) {
            cell.program = program;
            cell.failure = failed == marks.end() ? judging.problem : failed->failures.first();
        }
    }
    return cell;
}

bool passesHarderTask(const workbook::Page& page, const Judging& judging, const Progress& progress) {
    if (!page.isHarderTicked || !judging.examiner) {
        return false;
    }
    // A program that has passed both tasks is kept as one that passed the first.
    std::vector<workbook::Version> passes = page.history();
    std::erase_if(passes,
                  [](const workbook::Version& each) { return each.occasion < workbook::Occasion::PassedHarder; });
    std::ranges::stable_sort(passes, {}, &workbook::Version::occasion);
    passes.resize(std::min(passes.size(), mostAnswers));
    return std::ranges::any_of(passes, [&](const workbook::Version& each) {
        const std::vector<classroom::CaseMark> marks = judging.examiner->mark(each.program, progress);
        return !marks.empty() && std::ranges::all_of(marks, &classroom::CaseMark::passed);
    });
}

} // namespace

QString Column::title() const {
    return label.isEmpty() ? lesson.shown.title : label + ": " + lesson.shown.title;
}

int Row::passed() const {
    return static_cast<int>(
        std::ranges::count_if(cells, [](const Cell& cell) { return cell.standing >= Standing::Passed; }));
}

int Row::hintsUsed() const {
    return std::accumulate(cells.begin(), cells.end(), 0,
                           [](int sum, const Cell& cell) { return sum + cell.page.hintsUsed; });
}

Overview survey(const QString& path, Progress& progress) {
    std::vector<Student> students = studentsAt(path);
    Overview found;
    for (const workbook::Course& course : workbook::allCourses()) {
        addCourse(found.columns, course, students);
    }
    addAssignments(found.columns, students);
    for (std::size_t done = 0; done < found.columns.size() && !progress.cancelled(); ++done) {
        const workbook::Lesson& lesson = found.columns[done].lesson;
        const Judging judging = judgingFor(lesson.shown);
        const classroom::Assignment harderTask = lesson.shown.extraAssignment();
        const Judging harder = harderTask.cases.empty() ? Judging() : judgingFor(harderTask);
        forEachOnThreads(students, [&](Student& student) {
            Cell& cell = student.row.cells.emplace_back(cellOf(student.book, lesson, judging, progress));
            cell.page.hintsUsed = std::min<int>(cell.page.hintsUsed, lesson.shown.hints.size());
            if (cell.standing == Standing::Passed && passesHarderTask(cell.page, harder, progress)) {
                cell.standing = Standing::PassedHarder;
            }
        });
        progress.report(static_cast<double>(done + 1) / static_cast<double>(found.columns.size()));
    }
    if (!progress.cancelled()) {
        std::ranges::transform(students, std::back_inserter(found.rows),
                               [](Student& each) { return std::move(each.row); });
    }
    return found;
}

QString signOf(Standing standing) {
    return QStringList{"", "…", "?", "✓", "★"}.at(static_cast<int>(standing));
}

QString wordsFor(Standing standing) {
    return QStringList{"", OverviewText::tr("begun"), OverviewText::tr("only ticked"), OverviewText::tr("passed"),
                       OverviewText::tr("passed the harder task too")}
        .at(static_cast<int>(standing));
}

void saveOverview(const QString& path, const Overview& overview, const QLocale& locale) {
    std::vector<QStringList> table{
        {OverviewText::tr("Student"), OverviewText::tr("File"), OverviewText::tr("Passed"), OverviewText::tr("Hints")}};
    std::ranges::transform(overview.columns, std::back_inserter(table.front()), &Column::title);
    table.front() << OverviewText::tr("Remark");
    for (const Row& row : overview.rows) {
        QStringList line{row.student, row.files.join(", "), QString::number(row.passed()),
                         QString::number(row.hintsUsed())};
        for (const Cell& cell : row.cells) {
            line << wordsFor(cell.standing);
        }
        table.push_back(line << row.remarks.join(' '));
    }
    gradebook::saveTable(path, OverviewText::tr("Class Overview"), table, locale);
}

} // namespace tenprint::overview
