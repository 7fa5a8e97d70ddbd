#include "app/cli/commands.h"
#include "app/cli/run_options.h"
#include "core/analysis/maze_files.h"
#include "core/analysis/report.h"
#include "core/debug/launch.h"
#include "core/debug/past_prompt.h"
#include "core/files/user_error.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace tenprint::cli {

namespace {

class AnalyzeCommand {
    Q_DECLARE_TR_FUNCTIONS(AnalyzeCommand)

public:
    explicit AnalyzeCommand(CLI::App& command) : runOptions_(command), seed_(command.get_option("--seed")) {
        command
            .add_option("file", file_,
                        tr("A .level file, a name such as tenprint:40x25, or a BASIC program").toStdString())
            ->required();
        command.add_option("-o,--output", output_, tr("Save the maze as .level, .bas or .png").toStdString());
        command.add_flag("--json", json_, tr("Print one JSON object, with every path").toStdString());
    }

    ExitStatus run() const {
        const QString file = QString::fromStdString(file_);
        const QString output = QString::fromStdString(output_);
        if (!output.isEmpty()) {
            analysis::checkMazePath(output);
            if (QFileInfo::exists(output) && QFileInfo(output) == QFileInfo(file)) {
                throw UserError(tr("The output would replace %1. Give it another name.").arg(file));
            }
        }
        const bool isLevel = maze::isGeneratedName(file) || file.endsWith(".level", Qt::CaseInsensitive);
        ExitStatus status = ExitStatus::Fine;
        const std::optional<analysis::DiagonalMaze> maze =
            isLevel ? analysis::loadMaze(file, seed_->empty() ? 1 : seed_->as<std::uint64_t>())
                    : mazeDrawnBy(file, status);
        if (!maze) {
            printMessage(tr("%1 leaves no diagonals on the screen.").arg(file));
            return ExitStatus::ProgramFailed;
        }
        const analysis::PathMap map(*maze);
        if (!output.isEmpty()) {
            analysis::saveMaze(output, map);
        }
        printOutput(json_ ? reportJson(map) : reportText(map));
        return status;
    }

private:
    std::optional<analysis::DiagonalMaze> mazeDrawnBy(const QString& file, ExitStatus& status) const {
        const debug::RunSetup setup = runOptions_.setup(file);
        if (setup.program.language->has(Ability::Levels)) {
            throw UserError(tr("%1 is a Maze program, which draws no maze. Give its level instead.").arg(file));
        }
        debug::History run(launch(setup));
        debug::runPastPrompt(run, runOptions_.limits(*setup.program.language));
        if (const debug::Outcome outcome = run.machine().outcome(); outcome.kind == debug::Outcome::Kind::Error) {
            printMessage(file + ": " + outcome.message);
            status = ExitStatus::ProgramFailed;
        }
        return analysis::mazeOfRun(run.machine());
    }

    RunOptions runOptions_;
    const CLI::Option* seed_;
    std::string file_;
    std::string output_;
    bool json_ = false;
};

} // namespace

void addAnalyzeCommand(CLI::App& app) {
    const QString purpose =
        QCoreApplication::translate("AnalyzeCommand", "Find the paths, loops and solutions of a 10 PRINT maze");
    CLI::App& command = *app.add_subcommand("analyze", purpose.toStdString());
    onRun(command, [analyze = std::make_shared<AnalyzeCommand>(command)] { return analyze->run(); });
}

} // namespace tenprint::cli
