#include "app/cli/commands.h"
#include "core/classroom/assignment_file.h"
#include "core/classroom/audit.h"
#include "core/debug/run_number.h"
#include "core/questions/review.h"

#include <QCoreApplication>

namespace tenprint::cli {

namespace {

class AuditCommand {
    Q_DECLARE_TR_FUNCTIONS(AuditCommand)

public:
    struct Options {
        std::string path;
        bool onlyQuestions = false;
        int runNumber = 1;
    };

    static ExitStatus run(const Options& options) {
        const classroom::Assignment assignment = classroom::readAssignment(QString::fromStdString(options.path));
        Progress progress;
        printOutput(questions::describeQuestions(assignment, options.runNumber, progress));
        if (options.onlyQuestions && assignment.questions.empty()) {
            printOutput(tr("There are no questions.") + '\n');
        }
        const bool skipsCases = options.onlyQuestions || (assignment.cases.empty() && !assignment.questions.empty());
        const bool areCasesFine = skipsCases || auditCases(assignment, progress);
        return areCasesFine && questions::problemsWith(assignment, progress).isEmpty() ? ExitStatus::Fine
                                                                                       : ExitStatus::ProgramFailed;
    }

private:
    static bool auditCases(const classroom::Assignment& assignment, Progress& progress) {
        const classroom::Audit audit = classroom::audit(assignment, progress);
        printOutput((QStringList{audit.summary()} + audit.limits).join('\n') + '\n');
        std::vector<classroom::Case> offered;
        for (const classroom::Survivor& one : audit.survivors) {
            QString remedy = one.isSerious() ? tr("No case was found that catches it.") : tr("This may be harmless.");
            if (one.tellingCase) {
                const auto index = std::ranges::find(offered, *one.tellingCase) - offered.begin();
                if (index == std::ssize(offered)) {
                    offered.push_back(*one.tellingCase);
                }
                remedy = (one.onlyPrintsOtherwise
                              ? tr("It prints something else. “%1” catches it, but allows no other words.")
                              : tr("“%1” catches it."))
                             .arg(nameOfNewCase(index));
            }
            printOutput("- " + one.wrong.description + ". " + remedy + '\n');
        }
        for (qsizetype index = 0; classroom::Case & one : offered) {
            one.name = nameOfNewCase(index++);
            printOutput(classroom::writeCase(one, *assignment.language));
        }
        return audit.solutionPasses() && !audit.isWeak();
    }

    static QString nameOfNewCase(qsizetype index) { return tr("New case %1").arg(index + 1); }
};

} // namespace

void addAuditCommand(CLI::App& app) {
    CLI::App& command =
        *app.add_subcommand("audit", AuditCommand::tr("Try wrong programs on an assignment's cases").toStdString());
    const auto options = std::make_shared<AuditCommand::Options>();
    command
        .add_option("ASSIGNMENT", options->path,
                    AuditCommand::tr("An .assignment or .lesson file with its solution").toStdString())
        ->required();
    command.add_flag("--questions", options->onlyQuestions,
                     AuditCommand::tr("Only show the questions, with their answers").toStdString());
    command
        .add_option("--seed", options->runNumber, AuditCommand::tr("The run number for the questions").toStdString())
        ->check(CLI::Range(1, debug::highestRunNumber));
    onRun(command, [options] { return AuditCommand::run(*options); });
}

} // namespace tenprint::cli
