#pragma once

#include "core/classroom/prediction.h"
#include "core/language/source.h"

#include <QByteArray>

#include <map>
#include <set>

// A student's work, as a value. Copies that have changed apart merge to the same result in any order and any number of
// times, and no clock decides what is kept.

namespace tenprint::workbook {

/// Milliseconds since 1970, by a clock that may be wrong.
using Time = qint64;

/// Why a version was kept. A program that was kept twice shows the reason that comes later here.
enum class Occasion {
    Left,     ///< As it stood before the student went on another day, or deleted much of it.
    Replaced, ///< By Start Over or by an earlier version.
    Parallel, ///< Two copies of the workbook had both changed it.
    NotYet,
    PassedHarder,
    Passed,
};

struct Version {
    Time time = 0;
    Occasion occasion = Occasion::Left;
    Program program;

    bool operator==(const Version&) const = default;
};

/// What one window has done to a page between being opened and closed.
struct Sitting {
    qint64 edits = 0;
    /// Its latest program, until another sitting goes on from it.
    std::optional<Version> draft;

    bool operator==(const Sitting&) const = default;
};

/// The work on one lesson or assignment.
struct Page {
    static constexpr int mostVersions = 200;
    static constexpr int mostVersionCharacters = 1'000'000;

    QString title;
    QString task; ///< The students' copy, as its file has it. Empty for a built-in lesson.
    Time taskTime = 0;
    int hintsUsed = 0;
    bool isTicked = false;
    bool isHarderTicked = false;
    /// How often the student has turned to the harder task, or back. Of two copies, the one that turned more wins.
    qint64 taskSwitches = 0;
    std::map<QString, Sitting> sittings;    ///< By a name that no other window ever has.
    std::map<QByteArray, Version> versions; ///< By a digest of the program.
    classroom::Predictions predictions;

    bool isOnHarderTask() const { return taskSwitches % 2 == 1; }
    /// The different programs that nobody has gone on from, the latest first. Two copies that both changed give two.
    std::vector<Version> drafts() const;
    /// The drafts and the versions, each program once, the latest first.
    std::vector<Version> history() const;
    /// What the student may be judged by: the drafts, and then the latest version that passed Check.
    std::vector<Program> answers() const;

    /// Makes `program` the only draft. Those of other sittings become versions.
    void write(const QString& sitting, Program program, Time now);
    /// Past the limits, the oldest versions go. The last few, the last to pass each task and the parallel ones stay.
    void keep(const Version& version);
    /// The same without limits, as merging needs it.
    void add(const Version& version);
    void merge(const Page& other);

    bool operator==(const Page&) const = default;
};

struct Workbook {
    static constexpr int longestName = 100;

    /// Copies share one. There are several once workbooks that began apart have been put together.
    std::set<QString> ids;
    QString student;
    Time namedAt = 0; ///< 0 while the name is only that of the login.
    std::map<QString, Page> pages;

    /// With an id of its own.
    static Workbook begin(const QString& login);

    /// Null if there is none.
    const Page* page(const QString& key) const;
    bool isBlank() const { return pages.empty() && namedAt == 0; }
    bool isCopyOf(const Workbook& other) const;
    /// A copy with another name is not: a teacher cannot know that it is still the same student's.
    bool isSameWorkbook(const Workbook& other) const { return isCopyOf(other) && hasName(other.student); }
    bool hasName(const QString& name) const;
    /// The student's own, for questions. A class that was handed copies of one workbook still has many.
    int runNumber() const;
    void rename(const QString& name, Time now);
    void merge(const Workbook& other);

    bool operator==(const Workbook&) const = default;
};

/// For a workbook or a sitting.
QString newId();

} // namespace tenprint::workbook
