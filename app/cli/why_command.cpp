#include "app/cli/commands.h"
#include "app/cli/run_options.h"
#include "core/debug/launch.h"
#include "core/debug/line_lookup.h"
#include "core/debug/past_prompt.h"
#include "core/files/line_endings.h"
#include "core/files/user_error.h"
#include "core/why/why.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

#include <utility>

namespace tenprint::cli {

namespace {

using why::Subject;

class WhyCommand {
    Q_DECLARE_TR_FUNCTIONS(WhyCommand)

public:
    explicit WhyCommand(CLI::App& subcommand) : options_(subcommand) {
        subcommand.add_option("PROGRAM", path_, tr("A .bas, .prg, .d64 or .maze file").toStdString())->required();
        subcommand.add_option("--variable", variable_, tr("Ask about a variable or an element").toStdString())
            ->type_name("NAME");
        subcommand
            .add_option("--cell", cell_, tr("Ask about a character on the screen; 0,0 is top left").toStdString())
            ->type_name("COLUMN,ROW");
        subcommand.add_option("--line", line_, tr("Ask why a line of the main file ran, or why not").toStdString())
            ->type_name("N")
            ->transform(wholeNumber());
        subcommand.add_flag("--json", json_, tr("Print the answer as JSON").toStdString());
    }

    ExitStatus execute() const {
        if (std::ranges::count(std::array{variable_.has_value(), cell_.has_value(), line_.has_value()}, true) != 1) {
            throw UserError(tr("Ask one thing, with --variable, --cell or --line."));
        }
        const debug::RunSetup setup = options_.setup(QString::fromStdString(path_));
        debug::History history(launch(setup));
        const debug::Machine& machine = history.machine();
        if (machine.activity() == debug::Activity::Over && machine.outcomeKind() == debug::Outcome::Kind::Error) {
            printFailure(machine.outcome());
            return ExitStatus::ProgramFailed;
        }
        why::Question question{subjectIn(machine.program())};
        debug::runPastPrompt(history, options_.limits(*setup.program.language));
        question.at = history.position();
        Progress progress;
        const why::Answer answer = why::answer(history, question, progress).value();
        printOutput(json_ ? jsonOfAnswer(answer) : textOfAnswer(answer));
        return ExitStatus::Fine;
    }

private:
    Subject subjectIn(const Program& program) const {
        if (variable_) {
            return debug::Watch{.name = QString::fromStdString(*variable_).trimmed()};
        }
        if (line_) {
            const SourceFile& file = program.files.front();
            const bool hasNumbers = program.language->has(Ability::NumberedLines);
            if (const std::uint64_t line = hasNumbers ? debug::lineCalled(file, *line_) : *line_;
                line > 0 && std::cmp_less_equal(line, files::linesOf(file.text).size())) {
                return debug::SourceLine{file.name, static_cast<int>(line)};
            }
            throw UserError(tr("The program has no line %1.").arg(*line_));
        }
        const QRegularExpressionMatch place =
            QRegularExpression(R"(^\s*(\d{1,2})\s*,\s*(\d{1,2})\s*$)").match(QString::fromStdString(*cell_));
        const int column = place.captured(1).toInt();
        const int row = place.captured(2).toInt();
        if (!place.hasMatch() || column >= debug::Screen::columns || row >= debug::Screen::rows) {
            throw UserError(tr("--cell needs a column from 0 to 39 and a row from 0 to 24, as in 12,3."));
        }
        return debug::Watch{debug::Watch::Kind::Cell, {}, row * debug::Screen::columns + column};
    }

    static QString textOfAnswer(const why::Answer& answer) {
        QString text = answer.heading + '\n';
        for (const why::Cause& cause : answer.causes) {
            text += (cause.span ? tr("Line %1: %2").arg(cause.line, cause.text) : cause.text) + '\n';
        }
        return text;
    }

    static QString jsonOfAnswer(const why::Answer& answer) {
        QJsonArray causes;
        for (const why::Cause& cause : answer.causes) {
            QJsonObject entry{{"line", QJsonValue::Null}, {"text", cause.text}};
            if (cause.span) {
                entry["line"] = cause.line.section(' ', 0, 0).toInt();
                entry["file"] = cause.span->file;
            }
            causes << entry;
        }
        const QJsonObject whole{{"summary", answer.heading}, {"causes", causes}};
        return QString::fromUtf8(QJsonDocument(whole).toJson(QJsonDocument::Compact)) + '\n';
    }

    RunOptions options_;
    std::string path_;
    std::optional<std::string> variable_;
    std::optional<std::string> cell_;
    std::optional<std::uint64_t> line_;
    bool json_ = false;
};

} // namespace

void addWhyCommand(CLI::App& app) {
    CLI::App& subcommand =
        *app.add_subcommand("why", WhyCommand::tr("Explain a value, or why a line did not run").toStdString());
    onRun(subcommand, [command = std::make_shared<WhyCommand>(subcommand)] { return command->execute(); });
}

} // namespace tenprint::cli
