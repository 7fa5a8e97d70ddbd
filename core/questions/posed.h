#pragma once

#include "core/classroom/question.h"
#include "core/debug/machine.h"
#include "core/debug/run_setup.h"

#include <QImage>

namespace tenprint::questions {

/// An answer that is chosen instead of typed.
struct Option {
    QString id;    ///< As Prediction::text keeps it.
    QString words; ///< Translated plain text. Those of a choice are the teacher's Markdown.
};

/// A question as one student gets it, with its answer.
struct Posed {
    classroom::Question::Kind kind = classroom::Question::Kind::Value;
    QString text;   ///< Translated Markdown: the whole question, with the keys and values that the student is told.
    QString code;   ///< The line that it is about, if any.
    QImage picture; ///< The screen at `before`. Null unless the student needs to see it.
    /// The machine that shows that screen, for drawing it in another way.
    std::shared_ptr<const debug::Machine> pictured;
    /// All that a move or a choice can be. The other kinds are typed, and have at most one, such as "Nothing".
    std::vector<Option> options;
    QString specialCharacters; ///< Those that an answer may need, and that are not on a keyboard.
    QStringList lines;         ///< The numbers of the lines that can be next.

    /// As Prediction::text would have it. A choice that earns points has none in the students' copy.
    std::optional<QString> answer;
    QStringList otherAnswers; ///< What is printed, but with the prompts, and with the replies too.
    QString why;              ///< The teacher's Markdown.

    debug::RunSetup setup;
    debug::Position before;              ///< Where the question begins.
    std::optional<debug::Position> step; ///< Just before the step that decides it. A choice may have none.
    QStringList unfolded;                ///< That step, as Machine::unfold() gives it.

    bool isTyped() const;
    /// Whether it shows a number such as 6.59E-03, which children cannot read.
    bool hasExponent() const;
    /// Why a typed text is no answer at all, so that it need not cost the student's one try. Otherwise empty.
    QString objectionTo(const QString& given) const;
    /// Letter case, spaces, quotes and the way that a number is written do not count.
    bool isRight(const QString& given) const;
    /// An answer as people read it, such as "Line 30" or "↑ Up".
    QString wordsFor(const QString& given) const;
    QString answerInWords() const { return answer ? wordsFor(*answer) : QString(); }
};

} // namespace tenprint::questions
