#include "core/defeat/verdict.h"

#include "core/defeat/walk.h"

#include <QCoreApplication>
#include <QLocale>
#include <QRegularExpression>

namespace tenprint::defeat {

namespace {

using maze::MazeKind;
using maze::MazeMachine;

/// The last move that led to a new cell, or 0.
std::uint64_t lastDiscoveryOf(const MazeMachine& machine) {
    const maze::Level& level = *machine.level();
    QPoint cell = level.start();
    std::vector<bool> isVisited(level.width() * level.height());
    isVisited[level.indexOf(cell)] = true;
    std::uint64_t last = 0;
    std::uint64_t move = 0;
    for (const QChar letter : machine.path()) {
        ++move;
        if (const qsizetype side = QStringView(u"NESW").indexOf(letter); side >= 0) {
            cell = maze::neighbor(cell, maze::allDirections[side]);
            last = isVisited[level.indexOf(cell)] ? last : move;
            isVisited[level.indexOf(cell)] = true;
        }
    }
    return last;
}

class VerdictWriter {
    Q_DECLARE_TR_FUNCTIONS(Defeat)

public:
    static QString solvedText(MazeKind kind, const Finding& finding) {
        QStringList sentences;
        const QString count = QLocale().toString(static_cast<qulonglong>(finding.all.count));
        if (finding.all.count == 1) {
            sentences << tr("It solves the only such maze of %1, and every smaller one.").arg(textOf(finding.all.size));
        } else if (finding.all.count > 1) {
            const std::array texts{tr("It solves all %1 perfect mazes of %2, and every smaller one."),
                                   tr("It solves all %1 looped mazes of %2, and every smaller one."),
                                   tr("It solves all %1 keyed mazes of %2, and every smaller one.")};
            sentences << texts[static_cast<std::size_t>(kind)].arg(count, textOf(finding.all.size));
        }
        if (finding.random.count > 0) {
            sentences << tr("It also solved %Ln random one(s) up to %1.", nullptr,
                            static_cast<int>(finding.random.count))
                             .arg(textOf(finding.random.size));
        }
        if (sentences.isEmpty()) {
            return finding.triedAllSmaller ? tr("A maze with a door and a key needs at least three cells.")
                                           : tr("The program is too slow to be tried on many mazes.");
        }
        return (sentences << tr("All of them start top left.")).join(u' ');
    }

    static QString headlineOf(MazeKind kind, const Finding& finding) {
        if (!finding.defeat) {
            return tr("No maze was found that beats it.");
        }
        const std::array texts{tr("This perfect maze of %1 beats it."), tr("This looped maze of %1 beats it."),
                               tr("This keyed maze of %1 beats it.")};
        return texts[static_cast<std::size_t>(kind)].arg(textOf(finding.defeat->level.size())) + u' ' +
               (!finding.triedAllSmaller ? tr("There may be a smaller one.")
                : finding.usesChance     ? tr("No smaller one did.")
                                         : tr("No smaller one does."));
    }

    static QString chanceText(const Finding& finding) {
        if (!finding.usesChance) {
            return {};
        }
        const QString tried =
            tr("The program uses chance, so mazes were tried with %1 run numbers or more.").arg(fewestRunNumbers);
        return finding.defeat ? tried + u' ' + tr("It fails with run number %1.").arg(finding.defeat->runNumber)
                              : tried;
    }

    /// For a machine that has walked as far as it is worth.
    static void explain(const MazeMachine& machine, Verdict& verdict) {
        if (const std::optional<maze::Error> error = machine.error()) {
            verdict.failure = tr("The program fails in line %1 of %2: %3")
                                  .arg(QString::number(error->span.line), error->span.file, error->message);
            verdict.isError = true;
            return;
        }
        const std::optional<maze::Circle> circle = machine.circle();
        const bool isOutOfMoves = machine.outcomeKind() == debug::Outcome::Kind::Limit;
        const QString path = machine.path();
        const std::uint64_t lastStride = path.lastIndexOf(QRegularExpression("[A-Z]")) + 1;
        verdict.moment.move = lastDiscoveryOf(machine);
        if (circle ? lastStride <= circle->firstMove : isOutOfMoves && lastStride < machine.moves() / 2) {
            verdict.moment.move = lastStride;
            verdict.failure =
                tr("From move %1 on, the walker only bumps into a wall or a locked door.").arg(lastStride + 1);
        } else if (circle) {
            verdict.moment.move = std::max(verdict.moment.move, firstMoveOfLoop(machine, *circle));
            verdict.failure =
                tr("From move %1 on, the walker goes round the same cells forever.").arg(verdict.moment.move + 1);
        } else if (isOutOfMoves) {
            verdict.failure = tr("From move %1 on, the walker finds no new cell. After %L2 moves it is still not out.")
                                  .arg(verdict.moment.move + 1)
                                  .arg(machine.moves());
        } else {
            verdict.failure = tr("The program takes too long to decide its moves.");
        }
    }

private:
    static QString textOf(QSize size) { return QString("%1×%2").arg(size.width()).arg(size.height()); }
};

} // namespace

debug::RunSetup Verdict::setupFor(const Program& program) const {
    return {.program = program, .seed = defeat->runNumber, .level = {defeat->level.name, writeLevel(defeat->level)}};
}

Verdict judge(const Program& program, const std::vector<MazeKind>& kinds, Search wanted, Progress& progress) {
    const auto compiled = maze::compile(program);
    Verdict verdict;
    for (std::size_t done = 0; done < kinds.size() && !verdict.defeat && !progress.cancelled(); ++done) {
        wanted.mazes.kind = kinds[done];
        const Finding finding = search(compiled, wanted, progress, [&](double fraction) {
            progress.report((static_cast<double>(done) + fraction) / static_cast<double>(kinds.size()));
        });
        verdict.defeat = finding.defeat;
        verdict.headline = VerdictWriter::headlineOf(kinds[done], finding);
        verdict.chance = VerdictWriter::chanceText(finding);
        if (!finding.defeat) {
            verdict.solved << VerdictWriter::solvedText(kinds[done], finding);
        }
    }
    if (verdict.defeat) {
        const auto machine = MazeMachine::create(compiled, std::make_shared<maze::Level>(verdict.defeat->level),
                                                 {verdict.defeat->runNumber, wanted.maxMoves});
        walk(*machine, {}, [&] { return progress.cancelled(); });
        VerdictWriter::explain(*machine, verdict);
    }
    return verdict;
}

} // namespace tenprint::defeat
