#include "app/cli/commands.h"
#include "core/classroom/assignment_file.h"
#include "core/files/file_io.h"
#include "core/gradebook/feedback.h"
#include "core/gradebook/grade_table.h"
#include "core/gradebook/marks_file.h"
#include "core/gradebook/platform_import.h"
#include "core/overview/overview.h"

#include <QCoreApplication>
#include <QDir>

namespace tenprint::cli {

namespace {

struct GradeCommand {
    Q_DECLARE_TR_FUNCTIONS(GradeCommand)

public:
    ExitStatus execute() const {
        for (const std::string& path : outputs) {
            gradebook::tableFormatOf(QString::fromStdString(path));
        }
        if (workbooks) {
            return surveyLessons();
        }
        const classroom::Assignment assignment = classroom::readAssignment(QString::fromStdString(assignmentPath));
        const gradebook::ClassList list =
            classList ? gradebook::readClassList(QString::fromStdString(*classList)) : gradebook::ClassList();
        Progress progress;
        gradebook::Gradebook book = gradebook::grade(
            assignment, gradebook::collect(QString::fromStdString(folder), assignment, list), list, progress);
        addTeachersNotes(book);
        print(book);
        for (const std::string& path : outputs) {
            gradebook::saveTable(QString::fromStdString(path), book);
        }
        if (feedback) {
            gradebook::saveFeedback(QString::fromStdString(*feedback), book, {.tellsHiddenCases = tellHidden},
                                    progress);
        }
        if (upload) {
            const gradebook::PlatformImport table = gradebook::importFor(book);
            files::writeBytes(QString::fromStdString(*upload), table.csv);
            if (!table.warning.isEmpty()) {
                printMessage(printable(table.warning));
            }
        }
        return ExitStatus::Fine;
    }

    ExitStatus surveyLessons() const {
        Progress progress;
        const overview::Overview found = overview::survey(QString::fromStdString(*workbooks), progress);
        for (const overview::Row& row : found.rows) {
            QString signs;
            for (const overview::Cell& cell : row.cells) {
                signs += overview::signOf(cell.standing).leftJustified(1, u'·');
            }
            printRow(row.student, QString("%1/%2").arg(row.passed()).arg(row.cells.size()),
                     signs + "  " + row.remarks.join(' '));
        }
        for (const std::string& path : outputs) {
            overview::saveOverview(QString::fromStdString(path), found, QLocale::c());
        }
        return ExitStatus::Fine;
    }

    static void printRow(const QString& student, const QString& share, const QString& more) {
        printOutput(printable(student.leftJustified(24) + share.rightJustified(10) + "  " + more).trimmed() + '\n');
    }

    void addTeachersNotes(gradebook::Gradebook& book) const {
        const QString path = marksPath ? QString::fromStdString(*marksPath)
                                       : gradebook::Marks::pathFor(QString::fromStdString(assignmentPath));
        if (marksPath || QFileInfo::exists(path)) {
            const gradebook::Marks marks = gradebook::Marks::read(path);
            const QString warning = marks.applyTo(book.grades, marks.classOf(book.grades));
            book.warnings << tr("Changed marks and comments are taken from %1.").arg(QDir::toNativeSeparators(path))
                          << warning << gradebook::setAsideWarning(book.grades);
            book.warnings.removeAll(QString());
        } else if (const QString left =
                       gradebook::Marks::pathLeftBehind(QString::fromStdString(assignmentPath), book.grades, {});
                   !left.isEmpty()) {
            book.warnings << tr("%1 has points and comments on this work, which are not used. If you have renamed "
                                "the assignment, rename that file too, or give it with --marks.")
                                 .arg(QDir::toNativeSeparators(left));
        }
    }

    static void print(const gradebook::Gradebook& book) {
        for (const gradebook::Grade& grade : book.grades) {
            const QString points = gradebook::pointsText(grade);
            const QString share = (points.isEmpty() ? "-" : points) + '/' + QString::number(book.assignment.points());
            printRow(grade.work.student, share, gradebook::remarkText(grade));
        }
        for (const QString& warning : book.warnings) {
            printMessage(printable(warning));
        }
    }

    /// A student's name must not be able to move a terminal's cursor.
    static QString printable(QString text) {
        std::ranges::replace_if(
            text, [](QChar character) { return character.category() == QChar::Other_Control; }, QChar(' '));
        return text;
    }

    std::string assignmentPath;
    std::string folder;
    std::vector<std::string> outputs;
    std::optional<std::string> workbooks;
    std::optional<std::string> classList;
    std::optional<std::string> marksPath;
    std::optional<std::string> feedback;
    std::optional<std::string> upload;
    bool tellHidden = false;
};

} // namespace

void addGradeCommand(CLI::App& app) {
    const auto command = std::make_shared<GradeCommand>();
    CLI::App& subcommand = *app.add_subcommand("grade", GradeCommand::tr("Check a class's submissions").toStdString());
    const auto add = [&](const std::string& name, auto& value, const QString& help) {
        return subcommand.add_option(name, value, help.toStdString());
    };
    CLI::Option* task =
        add("ASSIGNMENT", command->assignmentPath, GradeCommand::tr("The teacher's .assignment file"))->required();
    CLI::Option* work =
        add("FOLDER", command->folder, GradeCommand::tr("A folder or ZIP file of submissions"))->required();
    add("-o,--output", command->outputs, GradeCommand::tr("Save the table as .csv or .html; may be repeated"))
        ->type_name("FILE")
        ->allow_extra_args(false);
    CLI::Option* list = add("--class-list", command->classList,
                            GradeCommand::tr("The students' names, one on each line, or a platform's CSV file"))
                            ->type_name("FILE");
    add("--upload", command->upload, GradeCommand::tr("Save the marks in the form that Moodle or Canvas imports"))
        ->type_name("FILE")
        ->check(replacesOnly("csv"))
        ->needs(list);
    CLI::Option* feedback = add("--feedback", command->feedback, GradeCommand::tr("Save an HTML page for each student"))
                                ->type_name("FOLDER");
    subcommand
        .add_flag("--tell-hidden", command->tellHidden,
                  GradeCommand::tr("Let those pages tell what went wrong in hidden cases").toStdString())
        ->needs(feedback);
    CLI::Option* marks =
        add("--marks", command->marksPath,
            GradeCommand::tr("Changed marks and comments (default: the .marks file beside the assignment)"))
            ->type_name("FILE");
    add("--lessons", command->workbooks,
        GradeCommand::tr("Instead of one assignment, check all lessons in a folder of workbooks"))
        ->type_name("FOLDER")
        ->excludes(task, list, feedback, marks)
        ->each([task, work](const std::string& /*folder*/) {
            task->required(false);
            work->required(false);
        });
    onRun(subcommand, [command] { return command->execute(); });
}

} // namespace tenprint::cli
