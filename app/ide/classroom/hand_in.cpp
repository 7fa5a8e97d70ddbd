#include "app/ide/classroom/hand_in.h"

#include "app/ide/classroom/lesson_tabs.h"
#include "app/ide/editor/documents/editor_tabs.h"
#include "app/ide/workbench/file_dialogs.h"
#include "app/ide/workbench/workbench.h"
#include "app/ide/workbook/students.h"
#include "core/classroom/submission.h"
#include "core/files/file_io.h"
#include "core/files/file_names.h"
#include "core/files/user_error.h"
#include "core/gradebook/names.h"
#include "core/language/program_files.h"
#include "core/questions/posing.h"

#include <QCoreApplication>
#include <QDir>
#include <QInputDialog>
#include <QMainWindow>
#include <QTextDocument>

namespace tenprint::ide {

namespace {

struct HandInText {
    Q_DECLARE_TR_FUNCTIONS(HandIn)
};

QString reminderOfQuestions(const OpenLesson* open, const classroom::Predictions& predictions) {
    const auto isMissing = [&predictions](const classroom::Question& question) {
        return question.points > 0 && !predictions.contains(questions::keyOf(question));
    };
    const int missing =
        open == nullptr ? 0 : static_cast<int>(std::ranges::count_if(open->lesson.original.questions, isMissing));
    return missing == 0 ? QString()
                        : HandInText::tr("You have not answered %n question(s) with points.", nullptr, missing) + '\n';
}

/// Only if the login is named after this student. A login that a class shares must not become one student's.
void nameWorkbook(const Students& students, const QString& student) {
    OpenWorkbook* own = students.current();
    if (own == nullptr || own->book().namedAt > 0 || own->book().isBlank() || students.names().size() > 1) {
        return;
    }
    const QString login = own->book().student;
    if (gradebook::isSameName(login, student) || gradebook::isPartOfName(login, student)) {
        own->rename(student);
    }
}

} // namespace

void handIn(Workbench& workbench, const LessonTabs& lessons) {
    const OpenLesson* open = lessons.current();
    const std::optional<Program> program =
        open != nullptr ? workbench.editors().program(open->main) : workbench.editors().currentProgram();
    const QString assignmentTitle = open != nullptr ? open->lesson.original.title : QString();
    const QString task = open != nullptr ? open->lesson.task() : QString();
    const classroom::Predictions predictions = open != nullptr ? lessons.predictions(*open) : classroom::Predictions();
    if (!program || (program->files.front().text.trimmed().isEmpty() && predictions.empty())) {
        throw UserError(HandInText::tr("Open the program that you want to hand in first."));
    }
    // A login's name is not offered, since a whole class may share it.
    const OpenWorkbook* own = lessons.students().current();
    const QString known = own != nullptr && own->book().namedAt > 0 ? own->book().student : QString();
    bool agreed = false;
    const QString question = reminderOfQuestions(open, predictions) +
                             HandInText::tr("You are handing in %1. Your name:").arg(program->files.front().name);
    const QString student = QInputDialog::getText(&workbench.window(), HandInText::tr("Hand In"),
                                                  Qt::convertFromPlainText(question), QLineEdit::Normal, known, &agreed)
                                .simplified();
    if (!agreed) {
        return;
    }
    if (student.isEmpty()) {
        throw UserError(HandInText::tr("Your teacher needs your name to know whose program this is."));
    }
    const QString name = files::safeFileName(assignmentTitle.isEmpty() ? student : student + " - " + assignmentTitle);
    const QString path = askWhereToSave(workbench.window(), HandInText::tr("Hand In"), name + ".handin",
                                        HandInText::tr("Work to hand in"));
    if (!path.isEmpty()) {
        files::writeBytes(
            path, classroom::writeSubmission({student, assignmentTitle, selfContained(*program), task, predictions}));
        workbench.showNotice(HandInText::tr("Give the file %1 to your teacher.").arg(QDir::toNativeSeparators(path)));
        nameWorkbook(lessons.students(), student);
    }
}

void openHandIn(Workbench& workbench, LessonTabs& lessons, const QString& path) {
    const classroom::Submission work = classroom::parseSubmission(files::readBytes(path, classroom::largestSubmission));
    const Program program = signedBy(work.student, workbook::namedAfterTask(work.program, work.assignment));
    const DocumentId id = workbench.editors().openProgram(program);
    if (!work.task.isEmpty()) {
        // The program is open even if its task cannot be read.
        lessons.showBeside(id, workbook::lessonOfTask(work.task), work.student, {.predictions = work.predictions});
    }
}

Program signedBy(const QString& student, Program program) {
    const QString signature = files::safeFileName(student);
    if (QString& name = program.files.front().name; !files::safeFileName(name).startsWith(signature)) {
        name.prepend(signature + " - ");
    }
    return program;
}

} // namespace tenprint::ide
