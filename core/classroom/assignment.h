#pragma once

#include "core/classroom/question.h"

#include <QMap>

namespace tenprint::classroom {

/// Something that must be true when a run stops. The language's Grader lists the kinds.
struct Check {
    QString kind;
    QString argument;

    bool operator==(const Check&) const = default;
};

/// Where a case without levels stops. Whichever it is, the case also stops when its time is up.
enum class StopAt { End, Line, Time, Idle };

struct Case {
    static constexpr int mostSeconds = 3600;
    static constexpr int mostMoves = 10'000'000;
    static constexpr int mostPoints = 1000;
    static constexpr int mostChecks = 1000;
    static constexpr int mostTries = 100;

    QString name;
    int points = 1;
    bool hidden = false; ///< Left out of the students' file.
    int runNumber = 1;

    QString keys; ///< As a listing writes them: `yes{return}`.
    StopAt stopAt = StopAt::End;
    int line = 0;
    int seconds = 60;
    int firstRow = 0; ///< The rows that the checks of the screen look at.
    int lastRow = 24;
    std::vector<Check> checks;

    std::vector<SourceFile> levels; ///< As in RunSetup::level.
    /// On each level. Those that are not given come from the solution: see Runner::casesWithLimits().
    std::optional<int> maxMoves;
    std::optional<int> maxBumps;
    std::optional<int>
        tries; ///< How often a walker that uses chance must solve it, each time with other random numbers.

    bool operator==(const Case&) const = default;
};

/// The harder task for quick students. Its cases count neither for the tick nor for marks.
struct Extra {
    QString task;
    std::vector<SourceFile> solution; ///< Left out of the students' file.
    std::vector<Case> cases;

    bool operator==(const Extra&) const = default;
};

/// A task, and the cases that tell whether a program does it. A lesson is an assignment that has hints.
struct Assignment {
    static constexpr int mostCases = 200;
    static constexpr int mostLevelsInCase = 100;
    static constexpr int mostLevelCells = 40'000'000; ///< In all cases together.
    static constexpr int mostSections = 25'000;
    static constexpr int mostQuestions = 50;
    static constexpr int mostPictures = 50;
    static constexpr int mostPictureBytes = 2'000'000;

    QString title;
    const Language* language = defaultLanguage();
    QString text; ///< Markdown, like the task and the hints.
    QString task;
    QStringList hints;
    std::vector<SourceFile> starter;  ///< The main file first.
    std::vector<SourceFile> solution; ///< Left out of the students' file.
    std::vector<Case> cases;
    int hiddenCases = 0; ///< How many forStudents() has left out.
    std::vector<Question> questions;
    Extra extra;
    QMap<QString, QByteArray> pictures; ///< Image files, by the name that the Markdown gives. Nothing has decoded them.
    QStringList panels;                 ///< Those of panelNames() that it uses. Empty if it does not say.

    /// The window's four, and then those of the View menu.
    static QStringList panelNames();

    /// Of the cases and the questions.
    int points() const;
    /// Without the solutions, the hidden cases and the answers that earn points, and with the limits that the solutions
    /// set. Throws UserError if a level cannot be used.
    Assignment forStudents() const;
    /// The harder task alone, to be marked like any other.
    Assignment extraAssignment() const;

    bool operator==(const Assignment&) const = default;
};

} // namespace tenprint::classroom
