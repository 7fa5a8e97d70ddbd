#include "core/classroom/marking.h"

#include "core/classroom/timed_runner.h"

#include <QCoreApplication>
#include <QMap>
#include <QRegularExpression>

#include <algorithm>

namespace tenprint::classroom {

namespace {

struct MarkingText {
    Q_DECLARE_TR_FUNCTIONS(Marker)
};

bool isAmong(const PrintedText& text, const std::vector<PrintedText>& others) {
    return std::ranges::any_of(others, [&](const PrintedText& other) { return other.equals(text); });
}

void addAnswers(const Grader& grader, const Case& testCase, std::vector<PrintedText>& answers) {
    for (const Check& one : testCase.checks) {
        if (one.kind == check::answer && !isAmong(grader.wantedText(one.argument), answers)) {
            answers.push_back(grader.wantedText(one.argument));
        }
    }
}

/// Puts keys such as `{3 up}A` into words.
QString namesOfKeys(const QString& keys) {
    static const QRegularExpression keyOrText(R"(\{(?:(\d+) +)?([^}]*)\}|[^{]+)");
    const QMap<QString, QString> arrows{{"UP", MarkingText::tr("cursor up")},
                                        {"DOWN", MarkingText::tr("cursor down")},
                                        {"LEFT", MarkingText::tr("cursor left")},
                                        {"RIGHT", MarkingText::tr("cursor right")}};
    QStringList names;
    for (const auto& match : keyOrText.globalMatch(keys)) {
        const QString key = match.captured(2).toUpper();
        const QString name = key.isEmpty() ? match.captured() : arrows.value(key, key);
        names << (match.captured(1).toInt() > 1 ? MarkingText::tr("%1 (%2 times)").arg(name, match.captured(1)) : name);
    }
    return names.join(", ");
}

/// A generated level's name means nothing to a student, and several levels may share it. So those are numbered.
QString mazeOf(const Attempt& attempt, const Assignment& assignment) {
    static const QRegularExpression generated(R"(^(?:(?:perfect|looped|keyed) |\w+:)(\d+)x(\d+)(?: \((\d+)\))?$)");
    const auto parts = generated.match(attempt.level);
    if (!parts.hasMatch()) {
        return MarkingText::tr("That was in the maze “%1”.").arg(attempt.level);
    }
    int count = 0;
    int number = 0;
    int repeats = std::max(1, parts.captured(3).toInt());
    for (std::size_t index = 0; index < assignment.cases.size(); ++index) {
        for (const SourceFile& level : assignment.cases[index].levels) {
            ++count;
            if (index == attempt.caseIndex && level == attempt.setup.level && --repeats == 0) {
                number = count;
            }
        }
    }
    return number == 0 || count == 1
               ? MarkingText::tr("That was in a maze of %1 by %2 cells.").arg(parts.captured(1), parts.captured(2))
               : MarkingText::tr("That was in the maze “No. %1”, of %2 by %3 cells.")
                     .arg(QString::number(number), parts.captured(1), parts.captured(2));
}

/// What may lie behind a check that fails, as a sentence. It may be empty.
QString causeOfFailure(const Attempt& attempt, const Case& testCase, bool hasNotAnswered) {
    const debug::Activity activity = attempt.machine->activity();
    if (testCase.stopAt == StopAt::Time && activity == debug::Activity::AtPrompt) {
        return MarkingText::tr("The program has already ended.");
    }
    return testCase.stopAt == StopAt::Idle && activity == debug::Activity::Waiting && hasNotAnswered
               ? whyItWaits(attempt.setup.keys)
               : QString();
}

/// What sets the run apart from the one that the student has just watched, whose screen may show something else.
QString circumstancesOf(const Attempt& attempt, const Assignment& assignment) {
    const Case& testCase = assignment.cases[attempt.caseIndex];
    if (attempt.machine == nullptr || attempt.machine->position().step == 0) {
        return {};
    }
    if (!attempt.level.isEmpty()) {
        const bool isTheOnlyOne =
            assignment.cases.size() == 1 && testCase.levels.size() == 1 && !testCase.levels.front().text.isEmpty();
        // What keeps a walker from making any move is not the maze's doing.
        if (isTheOnlyOne || attempt.machine->moves() == 0) {
            return {};
        }
        return mazeOf(attempt, assignment);
    }
    QStringList sentences;
    if (QString keys = testCase.keys; !keys.isEmpty()) {
        keys = keys.replace("{return}", " ", Qt::CaseInsensitive).simplified();
        sentences << (keys.isEmpty() || keys.contains('{')
                          ? MarkingText::tr("To try the program, Tenprint pressed these keys: %1.")
                                .arg(namesOfKeys(testCase.keys))
                          : MarkingText::tr("To try the program, Tenprint typed “%1” into it.").arg(keys));
    }
    if (std::ranges::any_of(assignment.cases,
                            [&](const Case& other) { return other.runNumber != testCase.runNumber; }) &&
        assignment.language->grader().usesChance(attempt.setup.program)) {
        sentences.prepend(MarkingText::tr("That was with run number %1.").arg(testCase.runNumber));
    }
    return sentences.join(' ');
}

QString wordsForMissing(const QString& keyword) {
    if (keyword == check::anyLoop) {
        return MarkingText::tr("The task asks for a loop, but the program did not go round one.");
    }
    return (keyword.endsWith(check::inModule)
                ? MarkingText::tr("The task asks for %1 in a module, but no module ran a line with it.")
                : MarkingText::tr("The task asks for %1, but the program did not run a line with it."))
        .arg(QString(keyword).remove(check::inModule));
}

} // namespace

/// A case's mark so far. Each level and each check of each run is one part of it.
struct Examiner::Tally {
    CaseMark mark;
    std::size_t parts = 0;
    std::size_t rightParts = 0;
    std::optional<FailedRun> lastRun;

    void fail(const QString& message, const std::optional<debug::Watch>& culprit = {}) {
        if (mark.passed() && lastRun) {
            mark.run = lastRun;
            mark.run->culprit = culprit;
        }
        mark.failures << message;
    }

    void finish(int points, const QStringList& keywords, const QSet<QString>& used) {
        // A keyword in a program that is wrong shows nothing.
        const bool isRight = mark.passed();
        for (const QString& keyword : keywords) {
            ++parts;
            if (used.contains(keyword)) {
                rightParts += isRight ? 1 : 0;
            } else if (lastRun) {
                fail(wordsForMissing(keyword));
            }
        }
        mark.lacksOnlyKeywords = isRight && !mark.passed();
        mark.points = mark.passed() ? points
                                    : points * static_cast<double>(rightParts) /
                                          static_cast<double>(std::max<std::size_t>(parts, 1));
    }
};

Examiner::Examiner(const Assignment& assignment) : assignment_(assignment) {
    const Grader& grader = assignment.language->grader();
    std::vector<PrintedText> allAnswers;
    for (const Case& testCase : assignment.cases) {
        addAnswers(grader, testCase, allAnswers);
    }
    for (const Case& testCase : assignment.cases) {
        Rubric& rubric = rubrics_.emplace_back();
        for (const Check& one : testCase.checks) {
            if (one.kind == check::programUses) {
                rubric.keywords << grader.keywordFor(one.argument);
            } else {
                rubric.judges.push_back(grader.judgeFor(one));
            }
        }
        std::vector<PrintedText> own;
        addAnswers(grader, testCase, own);
        if (!std::ranges::all_of(own, &PrintedText::isNumber)) {
            std::ranges::remove_copy_if(allAnswers, std::back_inserter(rubric.otherAnswers),
                                        [&](const PrintedText& answer) { return isAmong(answer, own); });
        }
        rubric.readsOutput = std::ranges::any_of(testCase.checks, readsOutput);
        readsOutput_ |= rubric.readsOutput;
        wantsKeywords_ |= !rubric.keywords.isEmpty();
    }
    runner_ = grader.prepare(assignment);
}

std::vector<CaseMark> Examiner::mark(const Program& program, const Progress& progress) const {
    return mark(program, {}, progress);
}

std::vector<CaseMark> Examiner::markAndSimplify(const Program& program, const Progress& progress) const {
    return mark(program, {.simplifies = true}, progress);
}

std::optional<std::size_t> Examiner::firstFailure(const Program& program, const Progress& progress,
                                                  std::size_t firstCase) const {
    const std::vector<CaseMark> marks = mark(program, {.isBrief = true, .firstCase = firstCase}, progress);
    const auto failed = std::ranges::find_if_not(marks, &CaseMark::passed);
    return failed == marks.end() ? std::nullopt : std::optional<std::size_t>(failed - marks.begin());
}

std::vector<CaseMark> Examiner::mark(const Program& program, Effort effort, const Progress& progress) const {
    if (program.language != assignment_.language) {
        return {rubrics_.size(),
                {0, {MarkingText::tr("The program is not in the language that the task asks for.")}, {}}};
    }
    std::vector<Tally> tallies(rubrics_.size());
    // A right program may have no need of its loop for one input, so a keyword counts if it ran in any case.
    QSet<QString> used;
    effort.records = readsOutput_ || wantsKeywords_;
    runner_->run(program, effort, progress, [&](const Attempt& attempt) {
        if (wantsKeywords_ && attempt.recorder != nullptr) {
            used += attempt.recorder->keywordsThatRan();
        }
        judge(attempt, tallies[attempt.caseIndex]);
        return !progress.cancelled() && (!effort.isBrief || tallies[attempt.caseIndex].mark.passed());
    });
    std::vector<CaseMark> marks;
    marks.reserve(tallies.size());
    for (std::size_t index = 0; index < tallies.size(); ++index) {
        tallies[index].finish(assignment_.cases[index].points, rubrics_[index].keywords, used);
        marks.push_back(std::move(tallies[index].mark));
    }
    return marks;
}

QString Examiner::problemInWords(const Attempt& attempt) const {
    const Case& testCase = assignment_.cases[attempt.caseIndex];
    const Rubric& rubric = rubrics_[attempt.caseIndex];
    const bool onlyReadsOutput =
        rubric.readsOutput && std::ranges::count_if(testCase.checks, readsOutput) == std::ssize(rubric.judges);
    if (!onlyReadsOutput || !attempt.level.isEmpty() || attempt.machine == nullptr || testCase.stopAt == StopAt::Line ||
        attempt.machine->outcomeKind() == debug::Outcome::Kind::Error) {
        return attempt.problem;
    }
    const Transcript printed = attempt.recorder->transcript();
    const bool isRight = !printed.afterReply.isEmpty() && std::ranges::none_of(rubric.judges, [&](const Judge& one) {
        return one({*attempt.machine, testCase, printed, rubric.otherAnswers, attempt.setup, assignment_}).has_value();
    });
    return isRight
               ? MarkingText::tr("The answer is right, but the program has to stop after it.") + ' ' + attempt.problem
               : attempt.problem;
}

void Examiner::judge(const Attempt& attempt, Tally& tally) const {
    const Case& testCase = assignment_.cases[attempt.caseIndex];
    const Rubric& rubric = rubrics_[attempt.caseIndex];
    const auto inContext = [&](const QString& message) {
        // Each failure of a walker is on a level of its own, while the others share one run.
        const bool isSaid = attempt.level.isEmpty() && !tally.mark.passed();
        return (message + ' ' + (isSaid ? QString() : circumstancesOf(attempt, assignment_))).trimmed();
    };
    const std::size_t levels = attempt.level.isEmpty() ? 0 : 1;
    tally.parts += rubric.judges.size() + levels;
    if (attempt.machine != nullptr) {
        tally.lastRun = {attempt.setup,
                         attempt.wentWrongAt.value_or(attempt.machine->position()),
                         {},
                         attempt.wentWrongAt.has_value()};
    }
    if (!attempt.problem.isEmpty()) {
        tally.fail(inContext(problemInWords(attempt)));
        return;
    }
    tally.rightParts += levels;
    const Transcript printed = rubric.readsOutput ? attempt.recorder->transcript() : Transcript();
    for (const Judge& one : rubric.judges) {
        if (const Verdict failure =
                one({*attempt.machine, testCase, printed, rubric.otherAnswers, attempt.setup, assignment_})) {
            if (failure->position && tally.mark.passed()) {
                tally.lastRun->position = *failure->position;
                tally.lastRun->isBeforeMistake = !failure->culprit;
            }
            if (tally.mark.passed()) {
                tally.lastRun->wantedCells = failure->wantedCells;
                tally.lastRun->wrongText = failure->wrongText;
            }
            const QString cause =
                tally.mark.passed() && !failure->position
                    ? causeOfFailure(attempt, testCase, rubric.readsOutput && printed.afterReply.isEmpty())
                    : QString();
            tally.fail(inContext(cause + ' ' + failure->message), failure->culprit);
        } else {
            ++tally.rightParts;
        }
    }
}

std::vector<CaseMark> mark(const Assignment& assignment, const Program& program, const Progress& progress) {
    return Examiner(assignment).mark(program, progress);
}

} // namespace tenprint::classroom
