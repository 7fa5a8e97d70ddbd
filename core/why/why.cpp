#include "core/why/why.h"

#include "core/debug/survey.h"
#include "core/debug/wording.h"
#include "core/files/user_error.h"
#include "core/why/guards.h"
#include "core/why/narrator.h"
#include "core/why/replay.h"

#include <algorithm>
#include <climits>
#include <ranges>

namespace tenprint::why {
namespace {

using debug::Place;
using debug::Watch;

struct WhyText {
    Q_DECLARE_TR_FUNCTIONS(Why)
};

/// Nearer than this come only the tests that kept the run from what was asked about.
constexpr Rank askedRank{1};

class Inquiry {
public:
    Inquiry(debug::History& run, const Question& question, const debug::FlowGuide& guide, Progress& progress)
        : run_(run),
          question_(question),
          guide_(guide),
          progress_(progress),
          control_(guide.outline()),
          guards_(control_, census_.timesRun),
          narrator_(run, guide, control_, census_.timesRun),
          replay_(run, question.at, progress) {
        if (const std::optional<debug::StatementId> statement = run.machine().statement()) {
            stoppedAt_ = control_.indexOf(*statement);
        }
    }

    std::optional<Answer> answer() {
        if (!replay_.count(control_, census_)) {
            return std::nullopt;
        }
        run_.seek(question_.at);
        std::visit([this](const auto& subject) { ask(subject); }, question_.subject);
        guards_.addUnchanged(guide_, askedVariable_);
        run_.seek(question_.at);
        const bool isBeforeStep = run_.machine().activity() == debug::Activity::BeforeStep;
        Slicer slicer(control_, guards_.all(), isBeforeStep ? stoppedAt_ : Control::none);
        slicer.needStep(askedStep_);
        const bool hasRoot = askedStep_ != 0 || place_ || !guards_.all().empty();
        if (hasRoot && !replay_.slice(control_, slicer, stopsFor(slicer), placeStep_)) {
            return std::nullopt;
        }
        tell(slicer.findings());
        return progress_.cancelled() ? std::nullopt : std::optional(std::move(answer_));
    }

private:
    void say(const QString& sentence) { answer_.heading = (answer_.heading + ' ' + sentence).trimmed(); }

    void ask(const Watch& watch) {
        say(Narrator::tellState(watch, run_.machine()));
        const std::optional<Place> place = guide_.placeOf(watch);
        if (watch.kind == Watch::Kind::Variable && place) {
            place_ = place;
            placeStep_ = question_.at.step;
            askedVariable_ = place->variable;
            isUnset_ = guide_.meaningOf(*place).isUnset && !replay_.edit();
            lastResort_ = watch;
            return;
        }
        // Only a sense has a value and no place.
        if (watch.kind == Watch::Kind::Variable &&
            (run_.machine().valueOf(watch.name).failed ||
             std::ranges::none_of(run_.machine().variables(), [&watch](const debug::Variable& each) {
                 return each.readOnly && watch.name.startsWith(each.name, Qt::CaseInsensitive);
             }))) {
            throw UserError(WhyText::tr("The program has no variable “%1”.").arg(watch.name));
        }
        const bool isBlank = watch.kind == Watch::Kind::Cell && run_.machine().screen().codes.at(watch.index) == ' ';
        const std::optional<debug::PastWrite> write = debug::findLastWrite(run_, watch, question_.at, progress_);
        if (place && (!write || isBlank)) {
            guards_.addScreen();
        }
        if (!write) {
            say(WhyText::tr("Nothing has written it since the run began."));
        } else if (write->writer != debug::PastWrite::Writer::Statement || write->at < replay_.edit()) {
            answer_.causes.push_back(Narrator::tell(*write));
        } else if (place) {
            if (write->target.index != watch.index) {
                say(WhyText::tr("The screen has scrolled since it was written."));
            }
            place_ = guide_.placeOf(write->target);
            placeStep_ = write->at.step + 1;
            lastResort_ = watch;
        } else {
            askedStep_ = write->at.step + 1;
        }
    }

    void ask(const LastMove& /*move*/) {
        const std::uint64_t moves = run_.machine().moves();
        if (moves == 0) {
            say(WhyText::tr("The walker has not moved yet."));
            return;
        }
        run_.seek(debug::Limits{.move = moves});
        askedStep_ = run_.position().step;
        const std::optional<debug::Walker> walker = run_.machine().walker();
        const std::optional<debug::Direction> way = !walker          ? std::nullopt
                                                    : walker->bumped ? walker->heading
                                                                     : walker->arrival;
        if (way) {
            say((walker->bumped ? WhyText::tr("In move %1 the walker tried to go %2, and bumped.")
                                : WhyText::tr("In move %1 the walker went %2."))
                    .arg(QString::number(moves), debug::nameOf(*way)));
        }
    }

    void ask(const debug::SourceLine& asked) {
        const int line = run_.machine().stepLineFrom(asked.file, asked.line);
        std::vector<int> statements;
        for (int index = 0; index < control_.size(); ++index) {
            if (const SourceSpan span = narrator_.spanOf(index); span.line == line && span.file == asked.file) {
                statements.push_back(index);
            }
        }
        if (statements.empty() ||
            (line != asked.line && statements.front() > 0 && control_[statements.front()].beginsModule)) {
            say(WhyText::tr("That line has no statement that the program could ever come to."));
            return;
        }
        const QString label = narrator_.lineOf(statements.front());
        const auto skipped = std::ranges::find(statements, 0, [this](int each) { return census_.timesRun[each]; });
        const bool hasFailedHere =
            run_.machine().outcomeKind() == debug::Outcome::Kind::Error &&
            std::ranges::any_of(statements, [this](int each) { return census_.lastStep[each] == question_.at.step; });
        if (hasFailedHere && question_.at.step > 0) {
            say(run_.machine().outcome().message);
            askedStep_ = question_.at.step;
            return;
        }
        if (skipped != statements.end()) {
            say((skipped == statements.begin() ? WhyText::tr("Line %1 has not run.")
                                               : WhyText::tr("The rest of line %1 has not run."))
                    .arg(label));
            if (!guards_.addSkipped(*skipped)) {
                say(question_.at.step == 0 ? WhyText::tr("The run has only just begun.")
                                           : WhyText::tr("Nothing that has run leads there."));
            }
            return;
        }
        const auto times = static_cast<int>(std::min<std::uint64_t>(census_.timesRun[statements.front()], INT_MAX));
        say(WhyText::tr("Line %1 has run %n time(s).", nullptr, times).arg(label));
        const int last = statements.back();
        if (control_[last].kind == debug::Outline::Statement::Kind::Test && !census_.wentTwoWays[last]) {
            guards_.addTest(last);
        } else {
            askedStep_ = census_.lastStep[last];
        }
    }

    Replay::Stops stopsFor(Slicer& slicer) {
        Replay::Stops stops;
        if (place_) {
            stops.emplace(placeStep_, [&slicer, this] { slicer.need(*place_, askedRank); });
        }
        for (const debug::LoggedInput& logged : std::views::reverse(run_.inputs())) {
            const auto* variable = std::get_if<debug::SetVariable>(&logged.input);
            const auto* cell = std::get_if<debug::SetCell>(&logged.input);
            if (logged.at > question_.at || (variable == nullptr && cell == nullptr)) {
                continue;
            }
            const Watch watch =
                variable != nullptr ? Watch{.name = variable->name} : Watch{Watch::Kind::Cell, {}, cell->cell};
            const debug::PastWrite write{.writer = debug::PastWrite::Writer::User,
                                         .at = logged.at,
                                         .value =
                                             variable != nullptr ? variable->expression : QString::number(cell->code),
                                         .target = watch};
            stops.emplace(logged.at.step, [&slicer, this, write, place = guide_.placeOf(watch)] {
                if (const Rank rank = place ? slicer.take(*place) : Rank()) {
                    byUser_.emplace(rank.distance, Narrator::tell(write));
                }
            });
        }
        return stops;
    }

    void tell(const std::vector<Finding>& findings) {
        std::vector<Cause>& causes = answer_.causes;
        for (const auto& [way, towards] : guards_.deadEnds()) {
            const bool isWhereItStopped = census_.lastStep[way.from] == question_.at.step && way.to != Control::none;
            causes.push_back(narrator_.tellDeadEnd(way.from, towards, isWhereItStopped));
        }
        const auto tellUser = [&](std::uint32_t upTo) {
            for (; !byUser_.empty() && byUser_.begin()->first <= upTo; byUser_.erase(byUser_.begin())) {
                causes.push_back(byUser_.begin()->second);
            }
        };
        bool isWritten = !byUser_.empty();
        for (const Finding& finding : findings) {
            isWritten =
                isWritten || (finding.role == Finding::Role::Wrote && finding.rank.distance == askedRank.distance);
            if (finding.statement != Control::none) {
                answer_.chain.push_back(narrator_.spanOf(finding.statement));
            }
            tellUser(finding.rank.distance);
            if (causes.size() < mostCauses && !progress_.cancelled()) {
                std::ranges::move(narrator_.tell(finding), std::back_inserter(causes));
            }
        }
        tellUser(Rank::none);
        if (lastResort_ && !isWritten) {
            if (const auto write =
                    isUnset_ ? std::nullopt : debug::findLastWrite(run_, *lastResort_, question_.at, progress_)) {
                causes.push_back(Narrator::tell(*write));
            } else {
                say(WhyText::tr("Nothing has given it a value."));
            }
        }
        if (replay_.edit()) {
            say(WhyText::tr("The chain goes back only to where you edited the program."));
        }
        for (const Cause& cause : causes) {
            if (cause.span && std::ranges::count(answer_.chain, *cause.span) == 0) {
                answer_.chain.push_back(*cause.span);
            }
        }
    }

    debug::History& run_;
    const Question& question_;
    const debug::FlowGuide& guide_;
    Progress& progress_;
    Control control_;
    Census census_;
    Guards guards_;
    Narrator narrator_;
    Replay replay_;
    int stoppedAt_ = Control::none;

    std::uint64_t askedStep_ = 0;
    std::optional<Place> place_;
    std::uint64_t placeStep_ = 0; ///< After which it is needed.
    std::optional<std::uint32_t> askedVariable_;
    std::optional<Watch> lastResort_; ///< For a write that the flow lacks, such as one from before an edit.
    bool isUnset_ = false;            ///< Then there is none, and the run need not be replayed once more.

    std::multimap<std::uint32_t, Cause> byUser_; ///< By distance.
    Answer answer_;
};

/// For a machine that records no flow.
Answer lastWriteAlone(debug::History& run, const Question& question, Progress& progress) {
    Answer result{WhyText::tr("In this run, only the last write to a variable or a cell can be found.")};
    if (const Watch* watch = std::get_if<Watch>(&question.subject)) {
        result.heading = Narrator::tellState(*watch, run.machine()) + ' ' + result.heading;
        if (const auto write = debug::findLastWrite(run, *watch, question.at, progress)) {
            result.causes.push_back(Narrator::tell(*write));
        }
    }
    return result;
}

} // namespace

std::optional<Answer> answer(debug::History& run, const Question& question, Progress& progress) {
    if (!debug::seekUnlessCancelled(run, debug::limitsAt(question.at), progress)) {
        return std::nullopt;
    }
    if (const std::unique_ptr<debug::FlowGuide> guide = run.machine().flowGuide()) {
        return Inquiry(run, question, *guide, progress).answer();
    }
    Answer result = lastWriteAlone(run, question, progress);
    return progress.cancelled() ? std::nullopt : std::optional(std::move(result));
}

} // namespace tenprint::why
