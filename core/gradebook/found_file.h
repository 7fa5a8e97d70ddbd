#pragma once

#include "core/classroom/assignment.h"
#include "core/classroom/submission.h"

#include <QStringList>

namespace tenprint::gradebook {

/// A file or folder of a class's work, and what it turned out to hold.
struct FoundFile {
    enum class Kind {
        Folder,
        Other,   ///< Such as a PDF.
        Pasted,  ///< A program in a text file or on a web page.
        Program, ///< Or a module.
        HandIn,  ///< A whole program, with the name that the student typed.
    };

    QString path;
    Kind kind = Kind::Other;
    QString stem;      ///< Its name without the extension.
    QString extension; ///< In lower case. That of `count.bas.txt` is `bas`.
    QString problem;   ///< Why it cannot be used, if so.
    classroom::Submission submission;
    QStringList calls;                  ///< The modules that it needs beside it, without their extension.
    std::vector<Program> otherPrograms; ///< Of a workbook: those that count as much as the submission's.
    QString remark;                     ///< For the teacher.
    bool hasLoginsName = false;         ///< Of a workbook whose student has typed no name.

    /// Also if it cannot be read, and so might be one.
    bool isWork() const { return kind >= Kind::Pasted || !problem.isEmpty(); }
};

/// All that is in a folder or ZIP file. Pasted text is taken for the assignment's language, and a workbook for a
/// hand-in of its work on the assignment. Throws as readDelivery() does.
std::vector<FoundFile> findFiles(const QString& path, const classroom::Assignment& assignment);

/// How well a file's name suits a call of the module `called`, after what platforms and students do to names.
enum class ModuleFit { None, AfterPrefix, OtherEdition, Exact };
ModuleFit fitOf(const QString& stem, const QString& called);

} // namespace tenprint::gradebook
