#include "app/cli/commands.h"
#include "core/analysis/maze_files.h"
#include "core/analysis/report.h"
#include "core/files/user_error.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace tenprint::cli {

namespace {

using analysis::allProperties;
using analysis::Condition;
using analysis::Property;

class SearchCommand {
    Q_DECLARE_TR_FUNCTIONS(SearchCommand)

public:
    explicit SearchCommand(CLI::App& command) {
        const auto option = [&command](const std::string& name, auto& value, const QString& help) {
            return command.add_option(name, value, help.toStdString());
        };
        option("--size", size_, tr("Columns and rows"))->capture_default_str();
        option("--bias", query_.risingPercent, tr("The chance of / in percent"))->capture_default_str();
        option("--seed", query_.seed, tr("Which series of mazes to try"))
            ->transform(wholeNumber())
            ->capture_default_str();
        command.add_flag("--solvable", solvable_,
                         tr("Has a solution; the default when nothing else is asked").toStdString());
        std::map<std::string, Property> properties;
        for (const Property property : allProperties) {
            const std::string name = nameOf(property).toStdString();
            properties[name] = property;
            option("--" + name, ranges_[property],
                   tr("%1: exactly, at least, at most, or between").arg(titleOf(property)))
                ->option_text("N|A..|..B|A..B");
        }
        const auto propertyOption = [&](const std::string& name, std::string& value, const QString& help) {
            return option(name, value, help)->check(CLI::IsMember(properties));
        };
        auto* highest =
            propertyOption("--highest", highest_, tr("Try them all, and take the one with the highest value"));
        propertyOption("--lowest", lowest_, tr("Try them all, and take the one with the lowest value"))
            ->excludes(highest);
        option("--tries", tries_, tr("The most mazes to try: a million, or fewer if they are large"))
            ->transform(wholeNumber());
        option("-o,--output", output_, tr("Save the maze as .level, .bas or .png"));
        command.add_flag("--json", json_, tr("Print one JSON object").toStdString());
    }

    ExitStatus run() const {
        const analysis::Query query = askedQuery();
        const QString output = QString::fromStdString(output_);
        if (!output.isEmpty()) {
            analysis::checkMazePath(output);
        }
        Progress progress;
        const analysis::SearchResult result = search(query, progress);
        std::optional<analysis::PathMap> found;
        if (result.found) {
            found.emplace(mazeOf(query, result.found->number));
        }
        // The report comes first, so that a long search is not lost if the file cannot be written.
        printOutput(json_ ? reportJson(query, result, found) : reportText(query, result, found));
        if (found && !output.isEmpty()) {
            analysis::saveMaze(output, *found);
        }
        return found ? ExitStatus::Fine : ExitStatus::ProgramFailed;
    }

private:
    analysis::Query askedQuery() const {
        analysis::Query query = query_;
        query.size = askedSize();
        query.tries = tries_.value_or(analysis::usualTries(query.size));
        for (const auto& [property, range] : ranges_) {
            if (range) {
                query.conditions.push_back(conditionOf(property, QString::fromStdString(*range)));
            }
        }
        const std::string best = highest_ + lowest_;
        if (solvable_ || (query.conditions.empty() && best.empty())) {
            query.conditions.push_back({.property = Property::Solutions, .least = 1});
        }
        if (best.empty()) {
            query.property = query.conditions.front().property;
        } else {
            query.goal = highest_.empty() ? analysis::Goal::Lowest : analysis::Goal::Highest;
            query.property = *std::ranges::find(allProperties, QString::fromStdString(best), analysis::nameOf);
        }
        return query;
    }

    QSize askedSize() const {
        const QString text = QString::fromStdString(size_);
        const QSize size = maze::readSize(text);
        if (!size.isValid()) {
            throw UserError(tr("--size needs columns and rows, such as 40x25, and not \"%1\".").arg(text));
        }
        return size;
    }

    static Condition conditionOf(Property property, const QString& text) {
        const auto match = QRegularExpression(R"(^(?=.*[0-9])([0-9]{1,9})?(\.\.([0-9]{1,9})?)?$)").match(text);
        if (!match.hasMatch()) {
            throw UserError(tr("--%1 needs a number or a range, such as 3, 3.., ..9 or 3..9, and not \"%2\".")
                                .arg(nameOf(property), text));
        }
        Condition condition{property, match.captured(1).toInt()};
        if (!match.hasCaptured(2)) {
            condition.most = condition.least;
        } else if (match.hasCaptured(3)) {
            condition.most = match.captured(3).toInt();
        }
        return condition;
    }

    analysis::Query query_;
    std::string size_ = "40x25";
    std::map<Property, std::optional<std::string>> ranges_;
    std::string highest_;
    std::string lowest_;
    std::optional<std::uint64_t> tries_;
    std::string output_;
    bool solvable_ = false;
    bool json_ = false;
};

} // namespace

void addSearchCommand(CLI::App& app) {
    const QString purpose =
        QCoreApplication::translate("SearchCommand", "Generate and test 10 PRINT mazes until one fits");
    CLI::App& command = *app.add_subcommand("search", purpose.toStdString());
    onRun(command, [search = std::make_shared<SearchCommand>(command)] { return search->run(); });
}

} // namespace tenprint::cli
