#pragma once

#include "core/classroom/assignment.h"
#include "core/classroom/printed_text.h"
#include "core/debug/machine.h"
#include "core/debug/run_setup.h"
#include "core/files/user_error.h"

#include <QRect>

#include <functional>

namespace tenprint::classroom {

/// What a run printed.
struct Transcript {
    PrintedText own;        ///< Without prompts, the echo of typed keys, and the machine's own messages.
    PrintedText afterReply; ///< The part of that which follows the last typed reply.
    PrintedText whole;      ///< With the prompts and the echo.
};

/// A run where its case has stopped.
struct Evidence {
    const debug::Machine& machine;
    const Case& testCase;
    const Transcript& printed;
    const std::vector<PrintedText>& otherAnswers; ///< Those of the other cases that are not this one's too.
    const debug::RunSetup& setup;                 ///< To watch the run again.
    const Assignment& assignment;
};

struct Failure {
    QString message;                     ///< What is still wrong, as translated plain text.
    std::optional<debug::Watch> culprit; ///< The cell or variable whose last write is the moment that it went wrong.
    std::optional<debug::Position> position = std::nullopt; ///< Where it shows, if that is before the run's end.
    QRect wantedCells = {}; ///< Where on the screen the task wants a character that is elsewhere.
    std::optional<SourceSpan> wrongText = std::nullopt; ///< What is to blame, if that never runs, like DATA.
};

using Verdict = std::optional<Failure>;
using Judge = std::function<Verdict(const Evidence&)>;

inline Verdict unless(bool fine, QString message, std::optional<debug::Watch> culprit = std::nullopt) {
    return fine ? std::nullopt : Verdict({std::move(message), std::move(culprit)});
}

/// For a check that is well formed, but that no program could pass. Files of version 1 may have these, and still open.
class NeverHolds : public UserError {
public:
    using UserError::UserError;
};

struct CheckKind {
    QString keyword; ///< As in Check::kind.
    QString title;   ///< Translated.
    QString example; ///< Of an argument.
    /// Throws UserError if the argument does not fit. `program uses` has no judge, since it looks at all runs together.
    std::function<Judge(const QString& argument)> prepare;
};

/// The kinds that every language has.
namespace check {
constexpr auto answer = "answer";
constexpr auto outputHas = "output has";
constexpr auto outputIs = "output is";
constexpr auto outputLacks = "output lacks";
constexpr auto programUses = "program uses";
/// The argument of `program uses` that any kind of loop satisfies.
constexpr auto anyLoop = "LOOP";
/// After a keyword, it asks that a module which was called has run it.
constexpr auto inModule = " IN A MODULE";
} // namespace check

bool readsOutput(const Check& one);
/// The case's keys, without those that have names.
PrintedText typedIn(const Case& testCase);
/// What a student must know beforehand of how answers are judged, as a translated sentence. It may be empty.
QString ruleForAnswers(const Assignment& assignment);
/// `read` gives a teacher's text as a program would print it.
std::vector<CheckKind> outputChecks(const std::function<PrintedText(const QString&)>& read);

} // namespace tenprint::classroom
