#include "core/questions/scoring.h"

#include "core/files/user_error.h"
#include "core/questions/posing.h"
#include "core/questions/review.h"
#include "core/questions/wording.h"

#include <QCoreApplication>

namespace tenprint::questions {

namespace {

struct ScoringText {
    Q_DECLARE_TR_FUNCTIONS(Questions)
};

QuestionMark markOf(const classroom::Assignment& assignment, std::size_t index,
                    const classroom::Predictions& predictions, const Progress& progress) {
    using enum QuestionMark::Verdict;
    const classroom::Question& question = assignment.questions[index];
    const auto found = predictions.find(keyOf(question));
    const bool isAnswered = found != predictions.end();
    try {
        const Posed posed = pose(assignment, question, isAnswered ? found->second.runNumber : 1, progress);
        if (!isAnswered) {
            // Its values would be those of another student's run.
            return {index, Unanswered, 0, plainText(Wording::of(question, QString::number(question.line), {}))};
        }
        const bool isRight = posed.isRight(found->second.text);
        return {index,
                !posed.answer ? Unaskable
                : isRight     ? Right
                              : Wrong,
                isRight || !posed.answer ? question.points : 0,
                plainText(posed.text),
                posed.wordsFor(found->second.text),
                posed.answerInWords()};
    } catch (const UserError&) {
        return {index, Unaskable, question.points, plainText(question.text)};
    }
}

} // namespace

QString QuestionMark::summary() const {
    switch (verdict) {
    case Verdict::Right: return ScoringText::tr("Predicted “%1”, which is right.").arg(given);
    case Verdict::Wrong: return ScoringText::tr("Predicted “%1”, but “%2” is right.").arg(given, answer);
    case Verdict::Unanswered:
        return isOfPlainProgram ? ScoringText::tr("No answer came, since a plain program file cannot hold one.")
                                : ScoringText::tr("Not answered.");
    default: return ScoringText::tr("This question cannot be marked, so it costs no points.");
    }
}

std::vector<std::size_t> markedQuestions(const classroom::Assignment& assignment) {
    std::vector<std::size_t> places;
    for (std::size_t index = 0; index < assignment.questions.size(); ++index) {
        if (assignment.questions[index].points > 0) {
            places.push_back(index);
        }
    }
    return places;
}

std::vector<QuestionMark> markPredictions(const classroom::Assignment& assignment,
                                          const classroom::Predictions& predictions, const Progress& progress) {
    std::vector<QuestionMark> marks;
    std::ranges::transform(markedQuestions(assignment), std::back_inserter(marks),
                           [&](std::size_t index) { return markOf(assignment, index, predictions, progress); });
    return marks;
}

} // namespace tenprint::questions
