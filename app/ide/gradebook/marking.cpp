#include "app/ide/gradebook/marking.h"

#include "app/ide/workbench/message_bar.h"
#include "core/files/user_error.h"

#include <QFileInfo>
#include <QSettings>

namespace tenprint::ide {

using gradebook::Grade;
using gradebook::Marks;

namespace {

/// By the assignment's path, for marks that could not be saved beside it.
const auto filesElsewhereSetting = "marking/filesElsewhere";

} // namespace

Marking::Marking(Keeper& keeper, MessageBar& notices, QObject* parent)
    : QObject(parent), Work(keeper, workKind, notices, Saving::ByItself) {}

bool Marking::setSources(const MarkingSources& sources) {
    const bool isOtherAssignment = sources.assignment != sources_.assignment;
    if (isOtherAssignment && !mayClose()) {
        return false;
    }
    if (sources_.assignment == last_.path) {
        last_.marks = marks_;
    }
    sources_ = sources;
    setBook({});
    if (isOtherAssignment) {
        openMarksFile();
    }
    return true;
}

void Marking::openMarksFile() {
    marks_ = saved_ = {};
    setFile({});
    notices().hide();
    const QString elsewhere = QSettings().value(filesElsewhereSetting).toMap().value(sources_.assignment).toString();
    const QString file = QFileInfo::exists(elsewhere) ? elsewhere : Marks::pathFor(sources_.assignment);
    try {
        if (QFileInfo(file).size() > 0) {
            load(file);
        } else {
            setFile(file);
        }
    } catch (const UserError& error) {
        notices().showMessage(error.message() + ' ' + tr("It is left as it is, so new marks need a file of their own."),
                              {{"saveMarksElsewhere", tr("Save As…"), [this] { saveAs(); }}});
    }
}

void Marking::setBook(gradebook::Gradebook book) {
    otherCopyNews_.clear();
    if (!book.grades.empty() && marks_ == Marks()) {
        followRenaming(book.grades);
    }
    Q_EMIT aboutToReplace();
    book_ = std::move(book);
    class_ = marks_.classOf(book_.grades);
    notesWarning_ = marks_.applyTo(book_.grades, class_);
    if (!book_.grades.empty()) {
        takeOverNotes();
        last_ = {sources_.assignment, book_.assignment, {}};
    }
    Q_EMIT replaced();
}

void Marking::followRenaming(const std::vector<Grade>& grades) {
    const QVariantMap elsewhere = QSettings().value(filesElsewhereSetting).toMap();
    QFileInfoList inUse;
    for (auto entry = elsewhere.begin(); entry != elsewhere.end(); ++entry) {
        if (QFileInfo::exists(entry.key())) {
            inUse << QFileInfo(entry.value().toString());
        }
    }
    const QString left = Marks::pathLeftBehind(sources_.assignment, grades, inUse);
    if (!left.isEmpty() && QFile::rename(left, suggestedName())) {
        openMarksFile();
        otherCopyNews_ = tr("The points and comments in %1 were taken over.").arg(QFileInfo(left).fileName());
    }
}

/// Each copy of an assignment has its own file of marks, and a teacher may have begun with the students' copy.
void Marking::takeOverNotes() {
    const classroom::Assignment& before = last_.assignment;
    if (last_.path == sources_.assignment || before.title != book_.assignment.title ||
        before.language != book_.assignment.language) {
        return;
    }
    std::vector<Grade> grades = book_.grades;
    if (!last_.marks.addTo(grades, before.points() == book_.assignment.points())) {
        return;
    }
    const QString name = QFileInfo(last_.path).fileName();
    if (!before.solution.empty() || std::ranges::any_of(before.cases, &classroom::Case::hidden)) {
        otherCopyNews_ = tr("The points and comments that you gave with %1 stay with that file.").arg(name);
        return;
    }
    otherCopyNews_ = tr("The points and comments that you gave with %1 were taken over.").arg(name);
    book_.grades = std::move(grades);
    marks_.record(book_.grades, class_);
    setChanged();
}

QStringList Marking::warnings() const {
    QStringList all =
        QStringList{otherCopyNews_, gradebook::setAsideWarning(book_.grades, gradebook::ShownIn::MarkingWindow)} +
        book_.warnings;
    (all << notesWarning_).removeAll(QString());
    return all;
}

void Marking::setPoints(int student, std::optional<double> points) {
    Grade& grade = book_.grades[student];
    grade.note.points = points;
    grade.note.fingerprint = grade.fingerprint;
    keepNotes();
}

void Marking::setComment(int student, const QString& comment) {
    Grade& grade = book_.grades[student];
    grade.note.comment = comment;
    grade.note.fingerprint = grade.fingerprint;
    keepNotes();
}

void Marking::setSharedComment(int student, const QString& comment) {
    const Grade& chosen = book_.grades[student];
    for (Grade& grade : book_.grades) {
        if (&grade == &chosen || (chosen.group > 0 && grade.group == chosen.group)) {
            grade.note.fingerprint = grade.fingerprint;
            grade.note.sharedComment = comment;
        }
    }
    keepNotes();
}

int Marking::groupSize(int student) const {
    const int group = book_.grades[student].group;
    return group == 0 ? 1 : static_cast<int>(std::ranges::count(book_.grades, group, &Grade::group));
}

void Marking::keepEarlierNote(int student) {
    book_.grades[student].keepEarlierNote();
    keepNotes();
}

void Marking::dropEarlierNote(int student) {
    book_.grades[student].setAside.clear();
    keepNotes();
}

void Marking::keepNotes() {
    marks_.record(book_.grades, class_);
    setChanged();
    Q_EMIT notesChanged();
}

void Marking::showNotes() {
    class_ = marks_.classOf(book_.grades);
    notesWarning_ = marks_.applyTo(book_.grades, class_);
    Q_EMIT notesChanged();
}

void Marking::restore(const QJsonObject& copy) {
    const auto marksIn = [&](const char* key) { return Marks::parse(copy[key].toString().toUtf8(), fileName()); };
    marks_.merge(marksIn("saved"), marksIn("text"));
    showNotes();
    setChanged();
}

QString Marking::suggestedName() const {
    return Marks::pathFor(sources_.assignment);
}

std::vector<FileType> Marking::fileTypes() const {
    return {{"marks", tr("Marks and comments")}};
}

QByteArray Marking::toBytes(const QString& /*path*/) const {
    return marks_.toBytes();
}

void Marking::readFile() {
    const Marks theirs = Marks::read(path());
    Marks merged = theirs;
    merged.merge(saved_, marks_);
    marks_ = merged;
    saved_ = theirs;
    showNotes();
    if (marks_ != saved_) {
        setChanged();
    }
}

void Marking::afterSaving() {
    saved_ = marks_;
    if (QFileInfo(path()) != QFileInfo(suggestedName())) {
        QVariantMap files = QSettings().value(filesElsewhereSetting).toMap();
        files[sources_.assignment] = path();
        QSettings().setValue(filesElsewhereSetting, files);
    }
}

QJsonObject Marking::safetyCopy() const {
    QJsonObject copy = Work::safetyCopy();
    copy["saved"] = QString::fromUtf8(saved_.toBytes());
    copy["sources"] = QJsonObject::fromVariantMap(sources_.toMap());
    return copy;
}

} // namespace tenprint::ide
