#pragma once

#include "core/workbook/workbook_file.h"

#include <list>

namespace tenprint::workbook {

/// Where one login's workbooks are. Neither folder need exist.
struct Folders {
    QString own;    ///< Where the student and the teacher look.
    QString spares; ///< On this computer, out of sight.

    bool isOwn(const QString& path) const;
    bool isSpare(const QString& path) const;
};

/// Keeps a workbook and all its files in step: the one in the login's folder, a spare, and any copies elsewhere, such
/// as on a USB stick. A file is always merged in before it is replaced, and one that cannot be read is never replaced.
/// Any one of the files is thus enough to bring back the others.
class Binder {
public:
    /// It reads nothing yet. If `paths` lacks an own file or a spare, they get names.
    Binder(Folders folders, Workbook book, const QStringList& paths = {});

    const Workbook& book() const { return book_; }
    Workbook& book() { return book_; }
    /// Of the file in the login's folder.
    QString path() const;
    /// Whether a workbook in the login's own folder is this student's.
    static bool isSameStudent(const Workbook& one, const Workbook& other);

    /// Merges in what the files hold now. It never throws.
    void gather();
    /// Whether save() has anything to write, going by the last gather().
    bool isAhead() const;
    /// Gathers, and brings every file that is within reach up to date. Throws UserError if none holds the work.
    void save();

    /// These three save too, and throw UserError.
    /// Makes a copy that is kept in step from now on. It refuses to replace anything but a copy of this workbook.
    void copyTo(const QString& path);
    /// The same for a file that exists, even if it began as another workbook.
    void takeIn(const QString& path);
    /// The own file is named after the student.
    void rename(const QString& student, Time now);

    /// Why a file that is there is not up to date, or nothing. This and the news are translated plain text.
    QString trouble() const;
    /// What has befallen the files since the last call.
    QStringList takeNews() { return std::exchange(news_, {}); }

private:
    struct File {
        QString path;
        QByteArray bytes; ///< As last read or written.
        bool exists = false;
        bool isDamaged = false;
        QString refusal; ///< Why these bytes must not be replaced.
        QString failure; ///< Of the last attempt to write.
    };

    File& add(const QString& path);
    QString freePathFor(const QString& student) const;
    void look(File& file);
    void noteAbsence(File& file);
    void takeContents(File& file);
    bool isWanted(const File& file) const;
    QByteArray bytesFor(const File& file, const QByteArray& plain) const;
    void write(File& file, const QByteArray& bytes);

    Folders folders_;
    Workbook book_;
    mutable WorkbookWriter writer_;
    std::list<File> files_; ///< Reading a spare may add more.
    QStringList news_;
    bool hadOwnFile_ = false;
};

} // namespace tenprint::workbook
