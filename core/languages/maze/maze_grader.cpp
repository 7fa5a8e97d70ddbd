#include "core/defeat/mazes.h"
#include "core/defeat/search.h"
#include "core/languages/maze/maze_language.h"
#include "core/languages/maze/maze_runner.h"
#include "core/maze/words.h"

#include <QMap>

namespace tenprint::maze {

namespace {

using classroom::Assignment;
using classroom::WrongProgram;

class MazeRecorder final : public classroom::Recorder {
public:
    using Recorder::Recorder;

    bool beforeStep(debug::StatementId statement) override {
        if (!hasRun(statement) && machine().callDepth() > 0) {
            inModules_.push_back(statement);
        }
        return Recorder::beforeStep(statement);
    }

    QSet<QString> keywordsThatRan() const override {
        QSet<QString> used = Recorder::keywordsThatRan();
        for (const QString& keyword : keywordsOf(inModules_)) {
            used << keyword + classroom::check::inModule;
        }
        if (used.contains("WHILE") || used.contains("REPEAT")) {
            used << classroom::check::anyLoop;
        }
        if (used.contains("ELIF") || used.contains("ELSEIF")) {
            used << "ELIF" << "ELSEIF";
        }
        return used;
    }

private:
    std::vector<debug::StatementId> inModules_;
};

Program walkerOf(const QString& text) {
    return {mazeLanguage(), {{"wrong.maze", text}}, {}};
}

/// The solution's own moves on the first level, whatever it finds. Nothing if they are too many to write out.
std::optional<Program> fixedRouteOf(const Assignment& assignment) {
    constexpr int longestRoute = 3000;
    const classroom::Case& first = assignment.cases.front();
    const auto machine = MazeMachine::create({.program = {assignment.language, assignment.solution, {}},
                                              .seed = first.runNumber,
                                              .level = first.levels.front(),
                                              .maxMoves = longestRoute});
    machine->run({});
    QStringList route;
    for (const QChar letter : machine->path()) {
        if (letter.isUpper()) {
            route << QString::number(QStringView(u"NESW").indexOf(letter));
        }
    }
    if (machine->outcomeKind() != debug::Outcome::Kind::Solved) {
        return std::nullopt;
    }
    return walkerOf("IF MAZE.FROM == -1\n  route = [" + route.join(", ") +
                    "]\n  count = -1\nENDIF\ncount += 1\nMAZE.MOVE(route[count % route.LENGTH])\n");
}

/// What a level counts for in Assignment::mostLevelCells. Throws UserError if it cannot be used.
qint64 cellsOf(const SourceFile& level, int runNumber) {
    if (const std::optional<MazeFamily> family = level.text.isEmpty() ? MazeFamily::named(level.name) : std::nullopt) {
        const int mostCells = defeat::mostCellsToTryAll(family->kind);
        if (family->upTo.width() * family->upTo.height() > mostCells) {
            throw UserError(Words::tr("“%1” is too many mazes. The width times the height can be %2 at most.")
                                .arg(family->name(), QString::number(mostCells)));
        }
        if (!defeat::hasRoomFor(family->kind, family->upTo)) {
            throw UserError(Words::tr("“%1” is too small: there is no such maze.").arg(family->name()));
        }
        constexpr qint64 cellsOfFamily = 2'000'000;
        return cellsOfFamily;
    }
    const QSize size = loadLevel(level, runNumber).size();
    // A drawing has about four characters a cell, unless it is padded, and reading the padding takes time too.
    return std::max<qint64>(size.width() * size.height(), level.text.size() / 8);
}

class MazeGrader final : public classroom::Grader {
public:
    /// Three mazes, since one can be solved by a fixed route or by luck.
    classroom::Case firstCase() const override { return {.points = 3, .levels = {3, {"perfect:12x8", {}}}}; }

    classroom::HiddenSources hiddenSources() const override { return {.chance = {"~="}}; }

    void validate(const classroom::Case& testCase, qint64& levelCells) const override {
        if (testCase.levels.empty() || std::ssize(testCase.levels) > Assignment::mostLevelsInCase) {
            throw UserError(Words::tr("A Maze case needs 1 to %1 levels.").arg(Assignment::mostLevelsInCase));
        }
        for (const SourceFile& level : testCase.levels) {
            levelCells += cellsOf(level, testCase.runNumber);
            if (levelCells > Assignment::mostLevelCells) {
                throw UserError(Words::tr("The levels of all cases together can have at most %L1 cells.")
                                    .arg(Assignment::mostLevelCells));
            }
        }
        Grader::validate(testCase, levelCells);
    }

    std::unique_ptr<classroom::Runner> prepare(const Assignment& assignment) const override {
        return std::make_unique<MazeRunner>(assignment);
    }

    std::unique_ptr<classroom::Recorder> record(debug::Machine& machine) const override {
        return std::make_unique<MazeRecorder>(machine);
    }

    std::vector<WrongProgram> ignorantPrograms(const Assignment& assignment, const QSet<QString>& used) const override {
        using enum WrongProgram::Kind;
        const bool looks = used.contains("CAN_MOVE");
        const bool remembers = used.intersects({"CELL", "CELL_CURRENT", "CELLS_VISITED"});
        // A task may ask for a random walker, or for one route.
        const bool isRandom = used.contains("~=") && !remembers;
        std::vector<WrongProgram> programs;
        if (!isRandom || looks) {
            programs.push_back(
                {Ignorant, Words::tr("A walker that moves at random"), walkerOf("side ~= 4\nMAZE.MOVE(side)\n")});
        }
        if (!isRandom) {
            programs.push_back(
                {Ignorant, Words::tr("A walker that takes any open side at random"),
                 walkerOf("side ~= 4\nWHILE NOT MAZE.CAN_MOVE[side]\n  side ~= 4\nENDWHILE\nMAZE.MOVE(side)\n")});
            programs.push_back(
                {Shortcut, Words::tr("A random walker that turns back only at dead ends"),
                 walkerOf("ways = []\nside = 4\nREPEAT side\n  IF MAZE.CAN_MOVE[side] AND side <> MAZE.FROM\n"
                          "    ways.PUSH(side)\n  ENDIF\nENDREP\nIF ways IS EMPTY\n  MAZE.MOVE(MAZE.FROM)\nENDIF\n"
                          "pick ~= ways.LENGTH\nMAZE.MOVE(ways[pick])\n")});
        }
        if (const auto route = looks || remembers || isRandom ? fixedRouteOf(assignment) : std::nullopt) {
            programs.push_back({Ignorant, Words::tr("A walker that follows one fixed route"), *route});
        }
        return programs;
    }

    QStringList slipsFor(const QString& word) const override {
        static const QMap<QString, QStringList> slips{{"==", {"<>"}},
                                                      {"<>", {"=="}},
                                                      {"!=", {"=="}},
                                                      {"+=", {"-=", "="}},
                                                      {"-=", {"+="}},
                                                      {"INDEX_NORTH", {"INDEX_SOUTH"}},
                                                      {"INDEX_SOUTH", {"INDEX_NORTH"}},
                                                      {"INDEX_EAST", {"INDEX_WEST"}},
                                                      {"INDEX_WEST", {"INDEX_EAST"}},
                                                      {"POP", {"UNQUEUE"}},
                                                      {"PUSH", {"QUEUE"}}};
        return slips.value(word, Grader::slipsFor(word));
    }

    std::vector<classroom::Case> variationsOf(const classroom::Case& testCase,
                                              const Assignment& assignment) const override {
        classroom::Case unlimited = testCase;
        unlimited.maxMoves = unlimited.maxBumps = unlimited.tries = std::nullopt;
        std::vector<classroom::Case> cases = Grader::variationsOf(unlimited, assignment);
        // Only levels of the kinds that the teacher has chosen are sure to be part of the task.
        const SourceFile& level = testCase.levels.front();
        if (level.text.isEmpty() && !MazeFamily::named(level.name)) {
            unlimited.levels = {3, {generatedName(level.name.section(':', 0, 0), {16, 12}), {}}};
            cases.push_back(unlimited);
        }
        return cases;
    }

private:
    QString spelledKeyword(const QString& word) const override {
        const QString where = word.endsWith(classroom::check::inModule) ? classroom::check::inModule : "";
        const QString last = word.chopped(where.size()).section('.', -1);
        if (last == "ELSE" || last.startsWith("END")) {
            throw UserError(
                Words::tr("%1 is not a step of its own, so it never runs. Ask for the word that opens its block.")
                    .arg(last));
        }
        QStringList known = mazeLanguage()->vocabulary() << "~=";
        if (std::ranges::none_of(known, [&](const QString& one) { return one.section('.', -1) == last; })) {
            throw UserError(Words::tr("“%1” is not one of Maze's words.").arg(word));
        }
        return last + where;
    }
};

} // namespace

const classroom::Grader& MazeLanguage::grader() const {
    static const MazeGrader instance;
    return instance;
}

} // namespace tenprint::maze
