#pragma once

#include "core/gradebook/grading.h"

#include <QFileInfo>
#include <QMap>

namespace tenprint::gradebook {

/// The marks that a teacher has changed and the comments, for all classes that did one assignment: a `.marks` file.
/// Nothing leaves it because a student is missing from one download.
class Marks {
public:
    /// Beside the assignment.
    static QString pathFor(const QString& assignmentPath);
    /// The marks that stayed behind when the assignment was renamed: a file beside it that has no assignment any more,
    /// is not `inUse`, and has a note on one of these very programs. Empty if there is none.
    static QString pathLeftBehind(const QString& assignmentPath, const std::vector<Grade>& grades,
                                  const QFileInfoList& inUse);
    /// These two throw UserError.
    static Marks read(const QString& path);
    static Marks parse(const QByteArray& bytes, const QString& fileName);
    QByteArray toBytes() const;

    /// The name of the class that has mostly these students, whatever their download is called, or else a new one.
    QString classOf(const std::vector<Grade>& grades) const;
    /// Gives each student their note, and sets aside those on other work. One who is new in a group gets its shared
    /// comment. Returns a warning if some who have a note are not among the grades.
    QString applyTo(std::vector<Grade>& grades, const QString& className) const;
    /// Adds these notes, which were made with another copy of the assignment, to those that the grades have. What would
    /// replace a note is set aside, and so are points unless `pointsFit`. False if there was nothing to add.
    bool addTo(std::vector<Grade>& grades, bool pointsFit) const;
    /// Keeps every student's note.
    void record(const std::vector<Grade>& grades, const QString& className);
    /// Takes over what differs between `before` and `after`.
    void merge(const Marks& before, const Marks& after);

    bool operator==(const Marks&) const = default;

private:
    struct Entry {
        QString student; ///< For whoever reads the file.
        QString file;
        Note note;
        std::vector<Note> setAside;

        bool operator==(const Entry&) const = default;
    };

    /// An entry for each student, also if there is nothing to note.
    using Class = QMap<QString, Entry>;

    static Class::const_iterator find(const Class& entries, const Work& work);

    QMap<QString, Class> classes_;
};

enum class ShownIn { CommandLine, MarkingWindow };

/// Names the students who have notes that are set aside, if any, and tells where to keep those.
QString setAsideWarning(const std::vector<Grade>& grades, ShownIn place = ShownIn::CommandLine);

} // namespace tenprint::gradebook
