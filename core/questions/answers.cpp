#include "core/questions/answers.h"

#include "core/classroom/grader.h"
#include "core/debug/launch.h"
#include "core/debug/source_text.h"
#include "core/files/line_endings.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace tenprint::questions {

using classroom::Question;
using debug::Machine;

namespace {

using classroom::PrintedText;
using classroom::Transcript;

constexpr qsizetype longestAnswer = 200;

class AnswerFinder {
    Q_DECLARE_TR_FUNCTIONS(Questions)

public:
    AnswerFinder(Posed& posed, const Question& question, const Stretch& stretch)
        : posed_(posed), question_(question), stretch_(stretch), language_(*posed.setup.program.language) {}

    void find() {
        std::optional<std::uint64_t> step;
        switch (question_.kind) {
        case Question::Kind::NextLine: findNextLine(); break;
        case Question::Kind::Value: step = findValue(); break;
        case Question::Kind::Move: step = findMove(); break;
        case Question::Kind::Output: step = findOutput(); break;
        case Question::Kind::Choice: break;
        }
        if (stretch_.steps() > 0) {
            step = step ? step : tellingStep();
            const std::unique_ptr<Machine> machine = (*step < stretch_.firstStep() ? earlier_ : stretch_).at(*step);
            posed_.step = machine->position();
            posed_.unfolded = machine->unfold();
        }
    }

private:
    std::uint64_t lastStep() const { return stretch_.end->position().step; }

    /// The last of the closing steps in which something is worked out, such as the test of an IF.
    std::uint64_t tellingStep() const {
        constexpr std::uint64_t closingSteps = 8;
        const std::unique_ptr<Machine> machine = stretch_.at(lastStep() - std::min(closingSteps, stretch_.steps()));
        std::uint64_t telling = lastStep() - 1;
        for (std::uint64_t step = machine->position().step; step < lastStep(); ++step) {
            telling = machine->unfold().size() > 1 ? step : telling;
            machine->run({.step = step + 1});
        }
        return telling;
    }

    /// The step that made things as they are at the end. The search looks most closely just before the end.
    static std::optional<std::uint64_t> settlingStep(const Stretch& within,
                                                     const std::function<bool(std::uint64_t)>& isSettledAt) {
        std::uint64_t high = within.end->position().step;
        std::uint64_t low = high;
        for (std::uint64_t gap = 1; low == high; gap *= 2) {
            if (high == within.firstStep()) {
                return std::nullopt;
            }
            low = high - std::min(gap, high - within.firstStep());
            high = isSettledAt(low) ? low : high;
        }
        while (high - low > 1) {
            const std::uint64_t middle = low + (high - low) / 2;
            (isSettledAt(middle) ? high : low) = middle;
        }
        return low;
    }

    void findNextLine() {
        const Program program = stretch_.end->program();
        const std::optional<SourceSpan> next = nextSpan(*stretch_.end);
        posed_.options = {{"end", tr("None: the program stops")}};
        posed_.answer = next ? debug::SourceText(program).labelOf(next->file, next->line) : "end";
        for (const SourceFile& file : program.files) {
            const debug::SourceText text({program.language, {file}, {}});
            for (int line = stretch_.end->stepLineFrom(file.name, 1), last = files::linesOf(file.text).size();
                 line > 0 && line <= last; line = stretch_.end->stepLineFrom(file.name, line + 1)) {
                posed_.lines << text.labelOf(file.name, line);
            }
        }
    }

    void setTypedAnswer(const QString& answer) {
        if (answer.size() > longestAnswer || answer.endsWith(u'…')) {
            throw UserError(tr("The answer is too long to type."));
        }
        posed_.answer = answer;
        QList<char32_t> special;
        for (const char32_t character : answer.toUcs4()) {
            if (character > U'~') {
                // With the diagonals beside it, a character does not give itself away.
                special << character << U'╲' << U'╱';
            }
        }
        std::ranges::sort(special);
        special.erase(std::ranges::unique(special).begin(), special.end());
        posed_.specialCharacters = QString::fromUcs4(special.constData(), special.size());
    }

    std::optional<std::uint64_t> findValue() {
        setTypedAnswer(valueAt(*stretch_.end, question_.expression));
        const auto settlingIn = [this](const Stretch& within) {
            return settlingStep(within, [&](std::uint64_t step) {
                return within.at(step)->evaluate(question_.expression).text == posed_.answer;
            });
        };
        const QRegularExpression name("(?<!\\w)" + QRegularExpression::escape(question_.expression) + "(?!\\w)",
                                      QRegularExpression::CaseInsensitiveOption);
        // A line that names it and leaves it alone, as an IF may, is itself the reason.
        if (const auto step = settlingIn(stretch_); step || posed_.code.contains(name)) {
            return step;
        }
        earlier_ = {launch(posed_.setup), stretch_.begin->clone()};
        return settlingIn(earlier_);
    }

    QString printedBy(std::uint64_t step, PrintedText Transcript::* part = &Transcript::own) const {
        const std::unique_ptr<Machine> machine = stretch_.begin->clone();
        const std::unique_ptr<classroom::Recorder> recorder = language_.grader().record(*machine);
        const qsizetype earlier = (recorder->transcript().*part).text().size();
        if (step > stretch_.firstStep()) {
            recorder->start();
            machine->run({.step = step}, recorder.get());
        }
        return (recorder->transcript().*part).text().mid(earlier).trimmed();
    }

    std::optional<std::uint64_t> findOutput() {
        posed_.options = {{"", tr("Nothing")}};
        setTypedAnswer(printedBy(lastStep()));
        if (const QString whole = printedBy(lastStep(), &Transcript::whole); whole != posed_.answer) {
            QString withoutReplies = whole;
            for (const QString& reply : QString::fromLatin1(posed_.setup.keys).split(u'\r', Qt::SkipEmptyParts)) {
                withoutReplies.replace(QRegularExpression("\\? " + QRegularExpression::escape(reply) + "(?!\\S)"), "?");
            }
            posed_.otherAnswers = {whole, withoutReplies};
        }
        return settlingStep(stretch_, [this](std::uint64_t step) { return printedBy(step) == posed_.answer; });
    }

    std::optional<std::uint64_t> findMove() {
        const std::optional<debug::Walker> from = stretch_.begin->walker();
        const std::optional<debug::Walker> to = stretch_.end->walker();
        const QPoint way = from && to ? to->cell - from->cell : QPoint();
        if (language_.has(Ability::Levels)) {
            posed_.options = {{"north", "↑ " + tr("North")},
                              {"east", "→ " + tr("East")},
                              {"south", "↓ " + tr("South")},
                              {"west", "← " + tr("West")},
                              {"bump", tr("Nowhere: it bumps")}};
        } else {
            posed_.options = {{"north", "↑ " + tr("Up")},
                              {"east", "→ " + tr("Right")},
                              {"south", "↓ " + tr("Down")},
                              {"west", "← " + tr("Left")}};
        }
        if (to && (to->bumped || to->arrival)) {
            posed_.answer = to->bumped ? "bump" : posed_.options[static_cast<std::size_t>(*to->arrival)].id;
        } else if (std::abs(way.x()) == 1 && std::abs(way.y()) == 1) {
            posed_.options = {{"northwest", "↖ " + tr("Up and left")},
                              {"northeast", "↗ " + tr("Up and right")},
                              {"southwest", "↙ " + tr("Down and left")},
                              {"southeast", "↘ " + tr("Down and right")}};
            posed_.answer = posed_.options[(way.y() > 0 ? 2 : 0) + (way.x() > 0 ? 1 : 0)].id;
        } else {
            throw UserError(tr("The way that the walker goes on that move cannot be told."));
        }
        const auto isHeadingThere = [&](std::uint64_t step) {
            return stretch_.at(step)->walker().value_or(debug::Walker()).heading == to->heading;
        };
        return settlingStep(stretch_, isHeadingThere).value_or(lastStep() - 1);
    }

    Posed& posed_;
    const Question& question_;
    const Stretch& stretch_;
    const Language& language_;
    Stretch earlier_; ///< The run up to the stretch, if the answer comes from there.
};

} // namespace

void workOutAnswer(Posed& posed, const Question& question, const Stretch& stretch) {
    AnswerFinder(posed, question, stretch).find();
}

QString valueAt(const Machine& machine, const QString& expression) {
    const debug::Evaluation value = machine.evaluate(expression);
    if (value.failed) {
        throw UserError(AnswerFinder::tr("“%1” has no value there: %2").arg(expression, value.text));
    }
    return value.text;
}

} // namespace tenprint::questions
