#include "core/gradebook/grading.h"

#include "core/files/user_error.h"
#include "core/gradebook/likeness.h"
#include "core/gradebook/names.h"
#include "core/jobs/threads.h"

#include <QCoreApplication>

#include <numeric>

namespace tenprint::gradebook {

namespace {

struct GradingText {
    Q_DECLARE_TR_FUNCTIONS(Grading)
};

double sumOf(const std::vector<classroom::CaseMark>& marks) {
    return std::accumulate(marks.begin(), marks.end(), 0.0,
                           [](double sum, const classroom::CaseMark& one) { return sum + one.points; });
}

/// Where none is known to be the latest, a student should not lose by the file that happens to come first.
void markBestAttempt(Grade& grade, const classroom::Examiner& examiner, const Progress& progress) {
    std::vector<Attempt>& attempts = grade.work.attempts;
    for (Attempt& attempt : attempts) {
        std::vector<classroom::CaseMark> marks = examiner.mark(attempt.program, progress);
        if (grade.marks.empty() || sumOf(marks) > sumOf(grade.marks)) {
            grade.marks = std::move(marks);
            std::swap(attempt, attempts.front());
        }
    }
    if (attempts.size() > 1) {
        grade.work.remarks << GradingText::tr("The best of %1 programs counts: %2.")
                                  .arg(attempts.size())
                                  .arg(grade.program()->files.front().name);
    }
}

QStringList warningsOn(const classroom::Assignment& task, const classroom::Examiner& examiner,
                       const Progress& progress) {
    if (task.solution.empty()) {
        const bool isTeachers = task.cases.empty() || std::ranges::any_of(task.cases, &classroom::Case::hidden);
        return isTeachers ? QStringList()
                          : QStringList{GradingText::tr("This assignment has no solution and no hidden case. Is it the "
                                                        "students' copy, instead of yours?")};
    }
    const std::vector<classroom::CaseMark> marks = examiner.mark({task.language, task.solution, {}}, progress);
    const auto failed = std::ranges::find_if_not(marks, &classroom::CaseMark::passed);
    if (failed == marks.end() || progress.cancelled()) {
        return {};
    }
    return {GradingText::tr("Your own solution fails case %1, so these marks may be unfair. %2")
                .arg(QString::number(failed - marks.begin() + 1), failed->failures.first())};
}

QString questionTitle(std::size_t index) {
    return GradingText::tr("Question %1").arg(index + 1);
}

/// It comes last, since students are grouped and compared by their programs alone.
void addPredictions(Grade& grade, const classroom::Assignment& task) {
    if (grade.program() == nullptr) {
        grade.marks.resize(partsOf(task).size(), {0, {grade.work.problem}, {}});
    }
    QString earned;
    for (questions::QuestionMark& one : grade.predictions) {
        one.isOfPlainProgram = !grade.work.canHoldAnswers;
        const QString failure = questionTitle(one.question) + ": " + one.summary();
        grade.marks.push_back({static_cast<double>(one.points), one.passed() ? QStringList() : QStringList(failure)});
        if (one.verdict == questions::QuestionMark::Verdict::Right) {
            earned += '+' + QString::number(one.question + 1);
        }
    }
    // Points that the teacher gave before these answers came are then set aside, as for a changed program.
    grade.fingerprint += earned;
}

QStringList warningsOnQuestions(const std::vector<Grade>& grades) {
    QStringList warnings;
    QStringList withoutAnswers;
    for (const Grade& grade : grades) {
        if (!grade.work.canHoldAnswers && !std::ranges::all_of(grade.predictions, &questions::QuestionMark::passed)) {
            withoutAnswers << grade.work.student;
        }
        for (const questions::QuestionMark& one : grade.predictions) {
            if (one.verdict == questions::QuestionMark::Verdict::Unaskable) {
                warnings << GradingText::tr("Question %1 cannot be marked, so its points are given away. Try it in "
                                            "your own copy of the assignment.")
                                .arg(one.question + 1);
            }
        }
    }
    warnings.removeDuplicates();
    if (!withoutAnswers.isEmpty()) {
        warnings << GradingText::tr("A plain program file cannot hold answers, so these students get no points for "
                                    "the questions: %1. Ask for their workbooks, or the files that Hand In makes.")
                        .arg(firstFew(withoutAnswers));
    }
    return warnings;
}

/// The title of the other assignment that a student's work says it is for, if any.
QString otherTitleOf(const Grade& grade, const classroom::Assignment& task) {
    const QString title = grade.program() == nullptr ? QString() : grade.work.attempts.front().assignment;
    return title == task.title ? QString() : title;
}

QStringList warningsOnOtherTask(const std::vector<Grade>& grades, const classroom::Assignment& task) {
    QStringList titles;
    qsizetype forThis = 0;
    for (const Grade& one : grades) {
        titles << otherTitleOf(one, task);
        forThis += one.program() != nullptr && one.work.attempts.front().assignment == task.title ? 1 : 0;
    }
    titles.removeAll(QString());
    if (titles.size() <= forThis) {
        constexpr int fewestPrograms = 5;
        const bool allFail = forThis == 0 && !task.cases.empty() &&
                             std::ranges::count_if(grades, [](const Grade& one) { return one.program() != nullptr; }) >=
                                 fewestPrograms &&
                             std::ranges::none_of(grades, [](const Grade& one) { return one.pointsOfCases() > 0; });
        return allFail
                   ? QStringList(GradingText::tr("Nobody gets a point. Is “%1” the right assignment?").arg(task.title))
                   : QStringList();
    }
    titles.removeDuplicates();
    return {GradingText::tr("Is “%1” the right assignment? The work was handed in for: %2.")
                .arg(task.title, firstFew(titles))};
}

} // namespace

std::vector<Part> partsOf(const classroom::Assignment& assignment) {
    std::vector<Part> parts;
    for (const classroom::Case& one : assignment.cases) {
        const QString number = QString::number(parts.size() + 1);
        parts.push_back(
            {one.name.isEmpty() ? GradingText::tr("Case %1").arg(number) : one.name, number, one.points, one.hidden});
    }
    for (const std::size_t index : questions::markedQuestions(assignment)) {
        //: Short for "Question %1".
        const QString heading = GradingText::tr("Q%1").arg(index + 1);
        parts.push_back({questionTitle(index), heading, assignment.questions[index].points, false, true});
    }
    return parts;
}

double Grade::pointsOfCases() const {
    return sumOf(marks);
}

Note Grade::earlierNote() const {
    Note all;
    QStringList comments;
    for (const Note& one : setAside) {
        all.points = all.points ? all.points : one.points;
        comments << one.sharedComment << one.comment;
    }
    comments.removeIf(
        [&](const QString& text) { return text.isEmpty() || text == note.comment || text == note.sharedComment; });
    comments.removeDuplicates();
    // A former group's comment becomes the student's own, or it would spread to the present group.
    all.comment = comments.join("\n\n");
    return all;
}

void Grade::keepEarlierNote() {
    const Note earlier = earlierNote();
    note.points = note.points ? note.points : earlier.points;
    note.comment = (earlier.comment + "\n\n" + note.comment).trimmed();
    note.fingerprint = fingerprint;
    setAside.clear();
}

QString Grade::firstFailure() const {
    const auto failed = std::ranges::find_if_not(marks, &classroom::CaseMark::passed);
    return failed == marks.end() ? QString() : failed->failures.first();
}

QStringList Grade::remarks() const {
    QStringList all;
    if (!setAside.empty()) {
        all << GradingText::tr("Your earlier points and comments are set aside.");
    }
    all << work.remarks;
    if (isStarter) {
        all << GradingText::tr("This is the starter program, unchanged.");
    } else if (!sameProgram.isEmpty()) {
        all << GradingText::tr("The same program as: %1.").arg(firstFew(sameProgram));
    }
    return all;
}

Gradebook grade(classroom::Assignment assignment, Collection collection, ClassList list, Progress& progress) {
    if (partsOf(assignment).empty()) {
        throw UserError(GradingText::tr("This assignment has no cases to grade by."));
    }
    Gradebook book{std::move(assignment), std::move(list), {}, std::move(collection.warnings)};
    const classroom::Assignment& task = book.assignment;
    for (Work& work : collection.works) {
        book.grades.push_back({std::move(work)});
    }
    const classroom::Examiner examiner(task);
    book.warnings = warningsOn(task, examiner, progress) + book.warnings;
    std::atomic<int> finished = 0;
    forEachOnThreads(book.grades, [&](Grade& one) {
        if (one.program() == nullptr) {
            one.marks.assign(task.cases.size(), {0, {one.work.problem}, {}});
            // So that a 0 for missing work does not count for a PDF that comes later.
            one.fingerprint = one.work.handedIn ? "no program" : "";
        } else {
            markBestAttempt(one, examiner, progress);
            one.predictions = questions::markPredictions(task, one.work.predictions, progress);
            one.fingerprint = fingerprintOf(*one.program());
            if (const QString title = otherTitleOf(one, task); !title.isEmpty()) {
                one.work.remarks << GradingText::tr("Handed in for “%1”.").arg(title);
            }
        }
        progress.report(++finished / static_cast<double>(book.grades.size()));
    });
    if (progress.cancelled()) {
        book.grades.clear();
    }
    findSamePrograms(book.grades, {task.language, task.starter, {}});
    groupByFailures(book.grades, task.cases);
    for (Grade& one : book.grades) {
        addPredictions(one, task);
    }
    book.warnings = warningsOnOtherTask(book.grades, task) + book.warnings + warningsOnQuestions(book.grades);
    return book;
}

} // namespace tenprint::gradebook
