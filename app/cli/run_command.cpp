#include "app/cli/commands.h"
#include "app/cli/run_options.h"
#include "core/c64/c64_machine.h"
#include "core/debug/launch.h"
#include "core/debug/past_prompt.h"
#include "core/debug/picture_of.h"
#include "core/debug/report.h"
#include "core/files/file_io.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QLocale>

namespace tenprint::cli {

namespace {

using Ending = debug::Report::Ending;

/// On one line.
QString jsonOf(const QJsonValue& value) {
    // Qt writes 2^64 as 18446744073709552000, which a reader that has exact integers takes for another number.
    constexpr double inexactFrom = 1e18;
    if (std::abs(value.toDouble()) >= inexactFrom) {
        return QString::number(value.toDouble(), 'e', QLocale::FloatingPointShortest);
    }
    if (value.isObject()) {
        QStringList members;
        const QJsonObject object = value.toObject();
        for (auto member = object.begin(); member != object.end(); ++member) {
            members << jsonOf(member.key()) + ':' + jsonOf(member.value());
        }
        return '{' + members.join(',') + '}';
    }
    return QString::fromUtf8(QJsonDocument(QJsonArray() << value).toJson(QJsonDocument::Compact).sliced(1).chopped(1));
}

class RunCommand {
    Q_DECLARE_TR_FUNCTIONS(RunCommand)

public:
    explicit RunCommand(CLI::App& subcommand) : options_(subcommand) {
        subcommand.add_option("PROGRAM", path_, tr("A .bas, .prg, .d64 or .maze file").toStdString())->required();
        subcommand.add_option("--screenshot", screenshot_, tr("Save the last picture").toStdString())
            ->type_name("OUT.png")
            ->check(replacesOnly("png"));
        subcommand.add_flag("--json", json_, tr("Print the whole result as JSON").toStdString());
    }

    ExitStatus execute() const {
        const QString path = QString::fromStdString(path_);
        const debug::RunSetup setup = options_.setup(path);
        if (screenshot_) {
            requireHarmlessOutput(QString::fromStdString(*screenshot_), path, ".png");
        }
        std::unique_ptr<debug::Machine> machine = launch(setup);
        std::string output;
        // Output that a machine does not keep has no limit, so it is printed as it comes.
        const bool streams = json_ && machine->logOutputTo(&output);
        debug::History history(std::move(machine));
        const debug::Limits limits = options_.limits(*setup.program.language);
        printOutput(streams ? R"({"output":")" : "");
        const debug::Stop stop = runToEnd(history, limits, [&output] {
            printOutput(jsonOf(QString::fromLatin1(QByteArrayView(output))).sliced(1).chopped(1));
            output.clear();
        });
        const debug::Report report = history.machine().report(stop, json_);
        const QString json = jsonOf(report.fields) + '\n';
        printOutput(!json_ ? report.text : streams ? "\"," + json.sliced(1) : json);
        explain(report.ending, history.machine());
        saveScreenshot(history.machine());
        const bool failed = report.ending == Ending::Failed || report.ending == Ending::Unsolved;
        return failed ? ExitStatus::ProgramFailed : ExitStatus::Fine;
    }

private:
    void explain(Ending ending, const debug::Machine& machine) const {
        if (ending == Ending::Failed) {
            printFailure(machine.outcome());
        } else if (ending == Ending::WantsInput && !json_) {
            printMessage(tr("The program is waiting for input. Give it keys with --keys."));
        } else if (ending == Ending::OutOfTime && !json_) {
            printMessage(
                tr("Stopped at step %1. --max-steps and --max-seconds set the limits.").arg(machine.position().step));
        }
        if (json_ || ending == Ending::Failed) {
            return;
        }
        if (const std::optional<c64::StrayPoke> stray = c64::strayPokeOf(&machine)) {
            printFailure({.explanation = stray->explanation, .span = stray->statement});
        } else if (const debug::Outcome outcome = machine.outcome();
                   outcome.kind == debug::Outcome::Kind::Ended && !outcome.explanation.isEmpty()) {
            printMessage(outcome.explanation);
        }
    }

    static debug::Stop runToEnd(debug::History& history, const debug::Limits& limits,
                                const std::function<void()>& afterSlice) {
        constexpr std::chrono::milliseconds slice(20);
        std::optional<debug::Stop> stop;
        while (!stop) {
            stop = debug::runPastPrompt(history, limits, debug::Clock::now() + slice);
            afterSlice();
        }
        return *stop;
    }

    void saveScreenshot(const debug::Machine& machine) const {
        if (screenshot_) {
            QBuffer png;
            debug::pictureOf(machine).save(&png, "PNG");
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
