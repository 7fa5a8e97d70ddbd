#include "app/cli/commands.h"
#include "app/cli/run_options.h"
#include "app/cli/run_reports.h"
#include "core/debug/history.h"
#include "core/files/file_io.h"
#include "core/screen/screen_image.h"

#include <QBuffer>
#include <QCoreApplication>

namespace tenprint::cli {

namespace {

class RunCommand {
    Q_DECLARE_TR_FUNCTIONS(RunCommand)

public:
    explicit RunCommand(CLI::App& subcommand) : options_(subcommand) {
        subcommand.add_option("PROGRAM", path_, tr("A .bas, .prg or .maze file").toStdString())->required();
        subcommand.add_option("--screenshot", screenshot_, tr("Save the last picture").toStdString())
            ->type_name("OUT.png");
        subcommand.add_flag("--json", json_, tr("Print the whole result as JSON").toStdString());
    }

    ExitStatus execute() const {
        const QString path = QString::fromStdString(path_);
        const debug::RunSetup setup = options_.setup(path);
        if (screenshot_) {
            requireHarmlessOutput(QString::fromStdString(*screenshot_), path, ".png");
        }
        return setup.program.language == LanguageId::Basic ? runBasic(setup) : runMaze(setup);
    }

private:
    ExitStatus runBasic(const debug::RunSetup& setup) const {
        std::unique_ptr<c64::C64Machine> made = c64::C64Machine::create(setup);
        c64::C64Machine& machine = *made;
        std::string output;
        machine.logOutputTo(json_ ? &output : nullptr);
        debug::History history(std::move(made));
        const debug::Limits limits = options_.limits(LanguageId::Basic);
        printOutput(json_ ? R"({"output":")" : "");
        const debug::Stop stop = runToEnd(history, limits, [&output] {
            printOutput(jsonOf(QString::fromLatin1(QByteArrayView(output))).sliced(1).chopped(1));
            output.clear();
        });

        const QJsonObject report = reportOf(machine, stop);
        printOutput(json_ ? "\"," + jsonOf(report).sliced(1) + '\n' : screen::toText(machine.screen()));
        if (report["stop"] == "error") {
            printFailure(machine.outcome());
        } else if (report["stop"] == "input" && !json_) {
            printMessage(tr("The program is waiting for input. Give it keys with --keys."));
        } else if (report["stop"] == "limit" && !json_) {
            printMessage(
                tr("Stopped at step %1. --max-steps and --max-seconds set the limits.").arg(machine.position().step));
        }
        saveScreenshot(machine);
        return report["stop"] == "error" ? ExitStatus::ProgramFailed : ExitStatus::Fine;
    }

    ExitStatus runMaze(const debug::RunSetup& setup) const {
        debug::History history(maze::MazeMachine::create(setup));
        runToEnd(history, options_.limits(LanguageId::Maze), [] {});
        const auto& machine = static_cast<const maze::MazeMachine&>(history.machine());

        printOutput(json_ ? jsonOf(reportOf(machine)) + '\n' : machine.wholeOutput());
        const debug::Outcome::Kind kind = machine.outcomeKind();
        if (kind == debug::Outcome::Kind::Error) {
            printFailure(machine.outcome());
        } else if (!json_) {
            const debug::Outcome outcome = machine.outcome();
            const QString stopped =
                tr("Stopped. Steps: %1. Moves: %2.").arg(machine.position().step).arg(machine.moves());
            printOutput(
                (kind == debug::Outcome::Kind::None ? stopped : outcome.message + ' ' + outcome.explanation).trimmed() +
                '\n');
        }
        saveScreenshot(machine);
        return kind == debug::Outcome::Kind::Solved ? ExitStatus::Fine : ExitStatus::ProgramFailed;
    }

    static debug::Stop runToEnd(debug::History& history, const debug::Limits& limits,
                                const std::function<void()>& afterSlice) {
        constexpr std::chrono::milliseconds slice(20);
        std::optional<debug::Stop> stop;
        // A C64 goes on at its prompt for as long as there are keys to type.
        while (!stop || (stop == debug::Stop::Ended && history.machine().activity() != debug::Activity::Over)) {
            stop = history.runUntil(debug::Clock::now() + slice, limits);
            afterSlice();
        }
        return *stop;
    }

    void saveScreenshot(const debug::Machine& machine) const {
        if (screenshot_) {
            const auto picture = std::make_unique<debug::Picture>();
            machine.draw(*picture);
            QBuffer png;
            screen::toImage(*picture).save(&png, "PNG");
            files::writeBytes(QString::fromStdString(*screenshot_), png.data());
        }
    }

    RunOptions options_;
    std::string path_;
    std::optional<std::string> screenshot_;
    bool json_ = false;
};

} // namespace

void addRunCommand(CLI::App& app) {
    CLI::App& subcommand = *app.add_subcommand("run", RunCommand::tr("Run a program at full speed").toStdString());
    onRun(subcommand, [command = std::make_shared<RunCommand>(subcommand)] { return command->execute(); });
}

} // namespace tenprint::cli
