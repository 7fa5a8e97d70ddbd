#pragma once

#include "core/classroom/assignment.h"
#include "core/classroom/prediction.h"
#include "core/jobs/progress.h"

namespace tenprint::questions {

/// What a student has earned with one question. Its texts are translated plain text.
struct QuestionMark {
    enum class Verdict { Right, Wrong, Unanswered, Unaskable };

    std::size_t question = 0; ///< Its place among all of the assignment's.
    Verdict verdict = Verdict::Unanswered;
    int points = 0;
    QString asked; ///< As this student got it.
    QString given;
    QString answer;
    bool isOfPlainProgram = false; ///< The work came in a file that has no room for answers.

    /// Whether nothing was lost. A question that cannot be asked is not the student's fault.
    bool passed() const { return verdict == Verdict::Right || verdict == Verdict::Unaskable; }
    /// One or two sentences for the student or the teacher.
    QString summary() const;
};

/// The places of the questions that earn points.
std::vector<std::size_t> markedQuestions(const classroom::Assignment& assignment);

/// A mark for each of those. The answer is worked out anew, with the run number that the student had.
std::vector<QuestionMark> markPredictions(const classroom::Assignment& assignment,
                                          const classroom::Predictions& predictions, const Progress& progress);

} // namespace tenprint::questions
