#include "core/gradebook/marks_file.h"

#include "core/files/file_io.h"
#include "core/files/user_error.h"
#include "core/gradebook/names.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace tenprint::gradebook {

namespace {

constexpr int marksVersion = 1;
constexpr qint64 largestMarksFile = 50'000'000;
const auto marksFormat = "tenprint-marks";

QString ownKeyOf(const Work& work) {
    return work.distinction.isEmpty() ? work.keys.first() : work.keys.first() + '|' + work.distinction;
}

Note noteIn(const QJsonObject& fields, const UserError& damaged) {
    const QJsonValue points = fields["points"];
    if (!points.isUndefined() && points.toDouble(-1) < 0) {
        damaged.raise();
    }
    return {points.isDouble() ? std::optional(points.toDouble()) : std::nullopt, fields["comment"].toString(),
            fields["shared comment"].toString(), fields["fingerprint"].toString()};
}

QJsonObject fieldsOf(const Note& note, const QString& student = {}, const QString& file = {}) {
    QJsonObject fields;
    for (const auto& [name, text] : {std::pair("student", student),
                                     {"file", file},
                                     {"comment", note.comment},
                                     {"shared comment", note.sharedComment},
                                     {"fingerprint", note.fingerprint}}) {
        if (!text.isEmpty()) {
            fields[name] = text;
        }
    }
    if (note.points) {
        fields["points"] = *note.points;
    }
    return fields;
}

/// It counts only if it is on this very work, and no other note does. False if that adds nothing.
bool giveNote(Grade& grade, const Note& note) {
    if (note.isEmpty() || note == grade.note || std::ranges::count(grade.setAside, note) > 0) {
        return false;
    }
    if (note.fingerprint == grade.fingerprint && grade.note.isEmpty()) {
        grade.note = note;
    } else {
        grade.setAside.push_back(note);
    }
    return true;
}

} // namespace

QString Marks::pathFor(const QString& assignmentPath) {
    const QFileInfo assignment(assignmentPath);
    return assignment.dir().filePath(assignment.completeBaseName() + ".marks");
}

QString Marks::pathLeftBehind(const QString& assignmentPath, const std::vector<Grade>& grades,
                              const QFileInfoList& inUse) {
    // The same work may have been graded with quite another assignment by mistake.
    if (std::ranges::none_of(grades, [](const Grade& grade) { return grade.pointsOfCases() > 0; })) {
        return {};
    }
    const QDir folder = QFileInfo(assignmentPath).dir();
    const auto isNoted = [](const Grade& grade) { return grade.program() != nullptr && !grade.note.isEmpty(); };
    for (const QFileInfo& file : folder.entryInfoList({"*.marks"}, QDir::Files, QDir::Time)) {
        const QString stem = file.completeBaseName();
        if (folder.exists(stem + ".assignment") || folder.exists(stem + ".lesson") || inUse.contains(file)) {
            continue;
        }
        try {
            const Marks marks = read(file.filePath());
            std::vector<Grade> noted = grades;
            marks.applyTo(noted, marks.classOf(noted));
            if (std::ranges::any_of(noted, isNoted)) {
                return file.filePath();
            }
        } catch (const UserError&) {
            continue;
        }
    }
    return {};
}

Marks Marks::read(const QString& path) {
    return parse(files::readBytes(path, largestMarksFile), QDir::toNativeSeparators(path));
}

Marks Marks::parse(const QByteArray& bytes, const QString& fileName) {
    const QJsonObject root = QJsonDocument::fromJson(files::decodeText(bytes).toUtf8()).object();
    if (root["format"] == marksFormat && root["version"].toInt() > marksVersion) {
        throw UserError(QCoreApplication::translate("Marks", "%1 needs a newer version of Tenprint.").arg(fileName));
    }
    const UserError damaged(QCoreApplication::translate("Marks", "%1 is damaged, or holds no marks.").arg(fileName));
    if (root["format"] != marksFormat || !root["classes"].isObject()) {
        damaged.raise();
    }
    Marks marks;
    const QJsonObject classes = root["classes"].toObject();
    for (auto one = classes.begin(); one != classes.end(); ++one) {
        const QJsonObject students = one->toObject();
        for (auto student = students.begin(); student != students.end(); ++student) {
            const QJsonObject fields = student->toObject();
            Entry entry{fields["student"].toString(), fields["file"].toString(), noteIn(fields, damaged), {}};
            for (const QJsonValue note : fields["set aside"].toArray()) {
                entry.setAside.push_back(noteIn(note.toObject(), damaged));
            }
            marks.classes_[one.key()][student.key()] = entry;
        }
    }
    return marks;
}

QByteArray Marks::toBytes() const {
    QJsonObject classes;
    for (auto one = classes_.begin(); one != classes_.end(); ++one) {
        QJsonObject students;
        for (auto entry = one->begin(); entry != one->end(); ++entry) {
            QJsonObject fields = fieldsOf(entry->note, entry->student, entry->file);
            QJsonArray setAside;
            for (const Note& note : entry->setAside) {
                setAside << fieldsOf(note);
            }
            if (!setAside.isEmpty()) {
                fields["set aside"] = setAside;
            }
            students[entry.key()] = fields;
        }
        classes[one.key()] = students;
    }
    return QJsonDocument({{"format", marksFormat}, {"version", marksVersion}, {"classes", classes}}).toJson();
}

/// A namesake may have come or gone since, and then the file tells whose note it is.
Marks::Class::const_iterator Marks::find(const Class& entries, const Work& work) {
    const QString file = work.files.value(0);
    for (const QString& key : work.keys) {
        if (const auto found = entries.find(key + '|' + (work.distinction.isEmpty() ? file : work.distinction));
            found != entries.end()) {
            return found;
        }
        if (const auto found = entries.find(key);
            found != entries.end() && (work.distinction.isEmpty() || found->file == work.distinction)) {
            return found;
        }
    }
    return entries.end();
}

QString Marks::classOf(const std::vector<Grade>& grades) const {
    // Named after its students, so that two windows that begin one class agree.
    QCryptographicHash students(QCryptographicHash::Sha256);
    for (const Grade& grade : grades) {
        students.addData(ownKeyOf(grade.work).toUtf8());
    }
    QString best = students.result().toHex().left(8);
    qsizetype mostKnown = 0;
    for (auto one = classes_.begin(); one != classes_.end(); ++one) {
        qsizetype known = 0;
        bool isSurelyKnown = false;
        for (const Grade& grade : grades) {
            const auto entry = find(*one, grade.work);
            known += entry != one->end() ? 1 : 0;
            // Two classes may each have an Ann, but not with one number.
            isSurelyKnown |= entry != one->end() && !entry.key().startsWith("name:");
        }
        if (known > mostKnown && (isSurelyKnown || 2 * known > std::min<qsizetype>(one->size(), std::ssize(grades)))) {
            mostKnown = known;
            best = one.key();
        }
    }
    return best;
}

QString Marks::applyTo(std::vector<Grade>& grades, const QString& className) const {
    const Class entries = classes_.value(className);
    Class unused = entries;
    QMap<int, QString> sharedComments;
    std::vector<Grade*> newcomers;
    for (Grade& grade : grades) {
        const auto entry = find(entries, grade.work);
        grade.note = {};
        grade.setAside.clear();
        if (entry != entries.end()) {
            giveNote(grade, entry->note);
            for (const Note& note : entry->setAside) {
                giveNote(grade, note);
            }
            unused.remove(entry.key());
        }
        if (grade.group > 0 && grade.note.isEmpty()) {
            newcomers.push_back(&grade);
        } else if (!grade.note.sharedComment.isEmpty()) {
            sharedComments[grade.group] = grade.note.sharedComment;
        }
    }
    for (Grade* grade : newcomers) {
        if (sharedComments.contains(grade->group)) {
            grade->note = {.sharedComment = sharedComments[grade->group], .fingerprint = grade->fingerprint};
        }
    }
    QStringList missing;
    for (const Entry& entry : std::as_const(unused)) {
        if (!entry.note.isEmpty() || !entry.setAside.empty()) {
            missing << entry.student;
        }
    }
    return missing.isEmpty()
               ? QString()
               : QCoreApplication::translate("Marks", "Not in this work, but their marks and comments are kept: %1")
                     .arg(firstFew(missing));
}

bool Marks::addTo(std::vector<Grade>& grades, bool pointsFit) const {
    const Class entries = classes_.value(classOf(grades));
    bool isAdded = false;
    for (Grade& grade : grades) {
        const auto entry = find(entries, grade.work);
        if (entry == entries.end()) {
            continue;
        }
        std::vector<Note> notes = entry->setAside;
        notes.insert(notes.begin(), entry->note);
        for (Note& note : notes) {
            if (!pointsFit) {
                isAdded |= giveNote(grade, {.points = std::exchange(note.points, {}), .fingerprint = "other cases"});
            }
            isAdded |= giveNote(grade, note);
        }
    }
    return isAdded;
}

void Marks::record(const std::vector<Grade>& grades, const QString& className) {
    Class& entries = classes_[className];
    for (const Grade& grade : grades) {
        if (const auto old = find(entries, grade.work); old != entries.cend()) {
            entries.remove(QString(old.key()));
        }
        entries[ownKeyOf(grade.work)] = {grade.work.student, grade.work.files.value(0),
                                         grade.note.isEmpty() ? Note() : grade.note, grade.setAside};
    }
}

void Marks::merge(const Marks& before, const Marks& after) {
    for (auto one = after.classes_.begin(); one != after.classes_.end(); ++one) {
        const Class old = before.classes_.value(one.key());
        Class& entries = classes_[one.key()];
        for (auto entry = one->begin(); entry != one->end(); ++entry) {
            const Entry was = old.value(entry.key());
            if (!entries.contains(entry.key()) || entry->note != was.note || entry->setAside != was.setAside) {
                entries[entry.key()] = *entry;
            }
        }
        for (auto entry = old.begin(); entry != old.end(); ++entry) {
            if (!one->contains(entry.key()) && entries.value(entry.key()) == *entry) {
                entries.remove(entry.key());
            }
        }
    }
}

QString setAsideWarning(const std::vector<Grade>& grades, ShownIn place) {
    QStringList students;
    for (const Grade& grade : grades) {
        if (!grade.setAside.empty()) {
            students << grade.work.student;
        }
    }
    const QString warning =
        place == ShownIn::MarkingWindow
            ? QCoreApplication::translate(
                  "Marks", "The work or the assignment has changed since you marked: %1. Your earlier points and "
                           "comments do not count until you select the student and keep them.")
            : QCoreApplication::translate(
                  "Marks", "The work or the assignment has changed since you marked: %1. Your earlier points and "
                           "comments do not count until you keep them in “Grade a Class”.");
    return students.isEmpty() ? QString() : warning.arg(firstFew(students));
}

} // namespace tenprint::gradebook
