#include "core/questions/posing.h"

#include "core/classroom/grader.h"
#include "core/debug/launch.h"
#include "core/debug/picture_of.h"
#include "core/debug/run_number.h"
#include "core/debug/source_text.h"
#include "core/questions/answers.h"
#include "core/questions/wording.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>

namespace tenprint::questions {

using classroom::Question;
using debug::RunSetup;

namespace {

constexpr int runNumbersTried = 10;

/// A choice may be about no run at all.
bool needsRun(const Question& question) {
    return question.kind != Question::Kind::Choice || question.at != Question::At::End || !question.given.isEmpty() ||
           question.level;
}

void takeChoices(Posed& posed, const Question& question) {
    for (const QString& choice : question.choices) {
        posed.options.push_back({choice, choice});
    }
    if (question.rightChoice) {
        posed.answer = question.choices.value(*question.rightChoice);
    }
}

RunSetup setupFor(const classroom::Assignment& lesson, const Question& question) {
    if (needsRun(question) && lesson.starter.empty()) {
        throw UserError(Wording::tr("The question is about the starter, and there is none."));
    }
    RunSetup setup{.program = {lesson.language, lesson.starter, {}}};
    setup.keys = lesson.language->grader().keysOf({.keys = question.keys});
    const auto shown = std::ranges::find(lesson.cases, false, &classroom::Case::hidden);
    if (question.level) {
        setup.level = *question.level;
    } else if (shown != lesson.cases.end() && !shown->levels.empty()) {
        setup.level = shown->levels.front();
    }
    return setup;
}

} // namespace

Posed pose(const classroom::Assignment& lesson, const Question& question, int runNumber, const Progress& progress) {
    Question whole = question;
    const auto shown = std::ranges::find(lesson.cases, false, &classroom::Case::hidden);
    if (question.keys.isEmpty() && shown != lesson.cases.end() && needsRun(question)) {
        whole.keys = shown->keys;
    }
    RunSetup setup = setupFor(lesson, whole);
    QString firstReason;
    std::optional<Posed> hardToRead;
    for (int tried = 0; tried < (question.runNumber ? 1 : runNumbersTried); ++tried) {
        setup.seed = question.runNumber.value_or(1 + (runNumber - 1 + tried) % debug::highestRunNumber);
        try {
            Posed posed = pose(setup, whole, progress);
            if (!posed.hasExponent()) {
                return posed;
            }
            hardToRead = hardToRead.value_or(posed);
        } catch (const UserError& error) {
            firstReason = tried == 0 ? error.message() : firstReason;
        }
    }
    if (!hardToRead) {
        throw UserError(firstReason);
    }
    return *hardToRead;
}

Posed pose(const RunSetup& setup, const Question& question, const Progress& progress, const QString& file) {
    Posed posed{.kind = question.kind, .text = question.text, .why = question.why, .setup = setup};
    takeChoices(posed, question);
    if (!needsRun(question)) {
        return posed;
    }
    const Stretch stretch = stretchOf(*launch(setup), question, file, progress);
    const debug::Machine& begin = *stretch.begin;
    posed.before = begin.position();
    QString label;
    if (question.at == Question::At::Line) {
        const debug::SourceText text(begin.program());
        const SourceSpan line = *nextSpan(begin);
        label = text.labelOf(line.file, line.line);
        posed.code = text.line(line.file, line.line).trimmed();
    }
    QStringList values;
    for (const QString& expression : question.given) {
        values << valueAt(begin, expression);
    }
    posed.text = Wording::of(question, label, values);
    // Values that are told stand in for a look at the level.
    if (question.kind == Question::Kind::Move || (setup.program.language->has(Ability::Levels) &&
                                                  (question.given.isEmpty() || question.at != Question::At::Line))) {
        posed.picture = debug::pictureOf(begin);
        posed.pictured = begin.clone();
    }
    workOutAnswer(posed, question, stretch);
    return posed;
}

QString keyOf(const Question& question) {
    QStringList choices = question.choices;
    choices.sort();
    // Saving may give a drawn level another name.
    const SourceFile level = question.level.value_or(SourceFile());
    // Only in a choice do the words decide what is asked, so a slip in any others can be mended without loss.
    const QJsonArray asked{static_cast<int>(question.kind),
                           question.kind == Question::Kind::Choice ? question.text.simplified() : QString(),
                           QJsonArray::fromStringList(choices),
                           question.expression.simplified(),
                           static_cast<int>(question.at),
                           question.line,
                           question.time,
                           question.runNumber.value_or(0),
                           question.keys,
                           level.text.isEmpty() ? level.name : level.text.trimmed()};
    const QByteArray digest =
        QCryptographicHash::hash(QJsonDocument(asked).toJson(QJsonDocument::Compact), QCryptographicHash::Sha256);
    return QString::fromLatin1(digest.first(6).toHex());
}

} // namespace tenprint::questions
