#include "core/handout/worksheet.h"

#include "core/classroom/checks.h"
#include "core/classroom/grader.h"
#include "core/debug/flow.h"
#include "core/debug/launch.h"
#include "core/debug/picture_of.h"
#include "core/debug/trace_table.h"
#include "core/files/line_endings.h"
#include "core/files/user_error.h"
#include "core/handout/pictures.h"
#include "core/handout/prose.h"
#include "core/questions/posing.h"
#include "core/questions/review.h"
#include "core/questions/wording.h"

#include <QCoreApplication>

namespace tenprint::handout {

namespace {

using classroom::Question;
using questions::Posed;

QString element(const QString& tag, const QString& text) {
    return u"<%1>%2</%1>\n"_qs.arg(tag, text.toHtmlEscaped());
}

QString blankOf(int characters) {
    return QString("_").repeated(characters);
}

QStringList variablesSetIn(const debug::Machine& machine) {
    constexpr int mostUnasked = 6;
    QStringList names;
    for (const debug::Variable& variable : machine.variables()) {
        if (!variable.readOnly && variable.elementCount == 0 && names.size() < mostUnasked) {
            names << variable.name;
        }
    }
    return names;
}

class SheetWriter {
    Q_DECLARE_TR_FUNCTIONS(Worksheet)

public:
    SheetWriter(const Worksheet& sheet, Options options, const Progress& progress, bool isKey)
        : sheet_(sheet),
          lesson_(sheet.lesson),
          options_(std::move(options)),
          progress_(progress),
          isKey_(isKey),
          prose_(sheet.lesson.pictures, options_.inColor) {
        options_.title = options_.title.isEmpty() ? lesson_.title : options_.title;
    }

    Handout worksheet() {
        options_.above = u"<p>%1 %2 &nbsp; %3 %4</p>\n"_qs.arg(tr("Name:").toHtmlEscaped(), blankOf(48),
                                                               tr("Date:").toHtmlEscaped(), blankOf(18));
        options_.before = prose_.paragraphs(lesson_.text);
        if (hasProgram()) {
            options_.before += element("h2", tr("The program"));
        }
        options_.after = questionsHtml();
        options_.after += traceHtml();
        const QString rule = lesson_.task.isEmpty() ? QString() : classroom::ruleForAnswers(lesson_);
        options_.after += taskHtml(tr("Your task"), rule.isEmpty() ? lesson_.task : lesson_.task + "\n\n" + rule,
                                   linesFor(lesson_.solution));
        options_.after += taskHtml(tr("A harder task"), lesson_.extra.task, linesFor(lesson_.extra.solution));
        return make({lesson_.language, lesson_.starter, {}}, options_);
    }

    Handout key() {
        options_.title = tr("Answer key: %1").arg(options_.title);
        options_.withKeys = false;
        options_.before = questionsHtml();
        options_.before += traceHtml();
        Program solutions{lesson_.language, {}, {}};
        for (const SourceFile& file : lesson_.solution) {
            solutions.files.push_back({tr("Solution: %1").arg(file.name), file.text});
        }
        for (const SourceFile& file : lesson_.extra.solution) {
            solutions.files.push_back({tr("The harder task: %1").arg(file.name), file.text});
        }
        if (!sheet_.isForItsAuthor) {
            solutions.files.clear();
        } else if (solutions.files.size() == 1) {
            options_.before += element("h2", solutions.files.front().name);
        }
        return make(solutions, options_);
    }

private:
    bool hasProgram() const { return !lesson_.starter.empty() && !lesson_.starter.front().text.trimmed().isEmpty(); }

    /// Room for the whole of a short program, and for the changes to a long one. The students' copy has no solution.
    int linesFor(const std::vector<SourceFile>& solution) const {
        constexpr int most = 12;
        constexpr int spare = 2;
        if (solution.empty() && !hasProgram()) {
            return most;
        }
        const QStringList lines =
            files::linesOf((solution.empty() ? lesson_.starter : solution).front().text.trimmed());
        const QStringList given = hasProgram() ? files::linesOf(lesson_.starter.front().text) : QStringList();
        const auto changed = std::ranges::count_if(lines, [&](const QString& line) { return !given.contains(line); });
        return std::clamp(static_cast<int>(lines.size() + spare <= most ? lines.size() : changed) + spare, 2 * spare,
                          most);
    }

    QString taskHtml(const QString& heading, const QString& markdown, int linesToWriteOn) {
        if (markdown.trimmed().isEmpty()) {
            return {};
        }
        return element("h2", heading) + prose_.paragraphs(markdown) + linesHtml(linesToWriteOn);
    }

    static QString linesHtml(int count) {
        return uR"(<table width="100%">)"_qs + uR"(<tr><td class="blank">&nbsp;</td></tr>)"_qs.repeated(count) +
               "</table>\n";
    }

    /// Several questions often begin at the same picture.
    QString screenHtml(const QImage& picture) {
        // Smaller after the first, so that most lessons fit on the two sides of a sheet.
        const int levelHeight = lastScreen_.isNull() ? 280 : 170;
        if (isKey_ || picture.isNull() || std::exchange(lastScreen_, picture) == picture) {
            return {};
        }
        const QString description = tr("The program's screen");
        return u"<p>%1</p>\n"_qs.arg(lesson_.language->has(Ability::Levels)
                                         ? levelHtml(picture, description, options_.inColor, levelHeight)
                                         : pictureHtml(picture, description, options_.inColor));
    }

    QString questionsHtml() {
        QString html;
        int number = 0;
        for (const Question& question : lesson_.questions) {
            QString heading = tr("Question %1").arg(++number);
            Posed posed;
            try {
                posed = questions::pose(lesson_, question, sheet_.runNumber, progress_);
            } catch (const UserError& error) {
                throw UserError(heading + ": " + error.message());
            }
            QStringList notes;
            if (question.kind != Question::Kind::Choice) {
                notes << tr("run number %1").arg(*posed.setup.seed);
            }
            if (question.points > 0) {
                notes << tr("points: %1").arg(question.points);
            }
            html += headingHtml(heading, notes.join(", "));
            html += screenHtml(posed.picture) + u"<p>%1</p>\n"_qs.arg(prose_.phrase(posed.text));
            if (!posed.code.isEmpty()) {
                html += uR"(<p class="line">%1</p>)"_qs.arg(posed.code.toHtmlEscaped());
            }
            html += isKey_ ? answerHtml(question, posed) : roomForAnswer(posed);
        }
        return html;
    }

    static QString headingHtml(const QString& heading, const QString& note) {
        return uR"(<h2>%1 &nbsp;<small>%2</small></h2>)"_qs.arg(heading.toHtmlEscaped(), note.toHtmlEscaped());
    }

    QString wordsHtml(const Posed& posed, const QString& words) {
        return posed.kind == Question::Kind::Choice ? prose_.phrase(words) : words.toHtmlEscaped();
    }

    QString roomForAnswer(const Posed& posed) {
        if (posed.isTyped()) {
            return linesHtml(1);
        }
        QStringList boxes;
        for (const questions::Option& option : posed.options) {
            boxes << u"☐&nbsp;"_qs + wordsHtml(posed, option.words);
        }
        return u"<p>%1</p>\n"_qs.arg(boxes.join(posed.kind == Question::Kind::Choice ? "<br>" : " &nbsp; &nbsp; "));
    }

    QString answerHtml(const Question& question, const Posed& posed) {
        if (!posed.answer || (question.points > 0 && !sheet_.isForItsAuthor)) {
            return element("p", tr("It earns points, so only the key from the teacher's own copy has its answer."));
        }
        const QString words = wordsHtml(posed, posed.answerInWords());
        return u"<p>%1 <b>%2</b></p>\n"_qs.arg(tr("Answer:").toHtmlEscaped(),
                                               posed.isTyped() ? u"<code>%1</code>"_qs.arg(words) : words) +
               chanceInAnswerHtml(question, posed) + prose_.paragraphs(posed.why);
    }

    QString chanceInAnswerHtml(const Question& question, const Posed& posed) const {
        if (questions::warningOfChance(lesson_, question, progress_).isEmpty()) {
            return {};
        }
        return element("p", tr("Chance decides this answer, so on paper students can only guess. It holds for run "
                               "number %1.")
                                .arg(*posed.setup.seed));
    }

    debug::RunSetup setupOfTrace() const {
        debug::RunSetup setup = sheet_.setup.value_or(debug::RunSetup());
        const auto shown = std::ranges::find(lesson_.cases, false, &classroom::Case::hidden);
        if (!sheet_.setup && shown != lesson_.cases.end()) {
            setup.keys = lesson_.language->grader().keysOf(*shown);
            setup.level = shown->levels.empty() ? setup.level : shown->levels.front();
        }
        setup.program = {lesson_.language, lesson_.starter, {}};
        setup.seed = sheet_.runNumber;
        setup.atPrompt = false;
        return setup;
    }

    QString traceHtml() {
        if (sheet_.steps == 0 || !hasProgram()) {
            return {};
        }
        constexpr std::uint64_t longestRun = 120 * debug::cyclesPerSecond;
        debug::History run(launch(setupOfTrace()));
        const QImage level = lesson_.language->has(Ability::Levels) ? debug::pictureOf(run.machine()) : QImage();
        run.run({.step = static_cast<std::uint64_t>(sheet_.steps), .cycle = longestRun, .stopForInput = true});
        const QStringList variables = sheet_.variables.isEmpty() ? variablesSetIn(run.machine()) : sheet_.variables;
        debug::TraceTable table({variables.mid(0, Worksheet::mostVariables), run.start(), true});
        while (!table.covers(run) && !progress_.cancelled()) {
            table.extend(run, progress_);
        }
        if (table.rows().size() < 2) {
            return {};
        }
        const QString help = variables.isEmpty()
                                 ? tr("Be the computer: write down each statement that runs.")
                                 : tr("Be the computer: write down each statement that runs, and each value that it "
                                      "changes.");
        const QString lead = ((isKey_ ? QString() : help.toHtmlEscaped()) + ' ' + typedKeysHtml()).trimmed();
        return headingHtml(tr("Trace table"), tr("run number %1").arg(sheet_.runNumber)) + screenHtml(level) +
               (lead.isEmpty() ? QString() : u"<p>%1</p>\n"_qs.arg(lead)) +
               chanceInTableHtml(run.machine().position()) + tableHtml(table, printedInSteps(run.machine().position()));
    }

    QString chanceInTableHtml(debug::Position end) const {
        debug::Flow flow;
        debug::Observer observer;
        observer.flow = &flow;
        launch(setupOfTrace())->run({.step = end.step, .cycle = end.cycle, .stopForInput = true}, &observer);
        if (std::ranges::none_of(flow.accesses, [](const debug::Access& access) {
                return access.kind == debug::Access::Kind::Read && access.place.variable == debug::Place::Chance;
            })) {
            return {};
        }
        return element("p", tr("Chance has a part in these steps. To see what it chooses, step through run number %1 "
                               "in Tenprint.")
                                .arg(sheet_.runNumber));
    }

    /// What each step prints, or nothing if none does.
    QStringList printedInSteps(debug::Position end) const {
        const std::unique_ptr<debug::Machine> machine = launch(setupOfTrace());
        const std::unique_ptr<classroom::Recorder> recorder = lesson_.language->grader().record(*machine);
        recorder->start();
        QStringList printed;
        qsizetype known = recorder->transcript().own.text().size();
        for (std::uint64_t step = 1; step <= end.step && !progress_.cancelled(); ++step) {
            machine->run({.step = step, .cycle = end.cycle, .stopForInput = true}, recorder.get());
            const QString all = recorder->transcript().own.text();
            constexpr qsizetype longest = 40;
            const QString added = all.mid(std::exchange(known, all.size())).simplified();
            printed << (added.size() > longest ? added.left(longest) + "…" : added);
        }
        return printed.join(QString()).isEmpty() ? QStringList() : printed;
    }

    QString typedKeysHtml() const {
        const auto shown = std::ranges::find(lesson_.cases, false, &classroom::Case::hidden);
        if (sheet_.setup || shown == lesson_.cases.end() || shown->keys.isEmpty()) {
            return {};
        }
        const QString keys = questions::Wording::keys(shown->keys);
        return tr("You type %1.").toHtmlEscaped().arg(u"<code>%1</code>"_qs.arg(keys.toHtmlEscaped()));
    }

    QString tableHtml(const debug::TraceTable& table, const QStringList& printed) const {
        constexpr int statementColumn = 2;
        constexpr int narrowPercent = 10;
        const QStringList headings =
            table.headings() + (printed.isEmpty() ? QStringList() : QStringList(tr("Printed")));
        const auto variables = static_cast<int>(headings.size()) - statementColumn - 1;
        const int variablePercent = std::min(16, 54 / std::max(variables, 1));
        QString html = uR"(<table class="trace" width="100%"><thead><tr>)"_qs;
        for (int column = 0; column < headings.size(); ++column) {
            const int percent = column < statementColumn   ? narrowPercent
                                : column > statementColumn ? variablePercent
                                                           : 100 - 2 * narrowPercent - variables * variablePercent;
            html += uR"(<th width="%1%">%2</th>)"_qs.arg(QString::number(percent), headings[column].toHtmlEscaped());
        }
        html += u"</tr></thead>\n";
        for (const debug::TraceTable::Row& row : table.rows()) {
            if (row.step == 0 || std::cmp_greater(row.step, sheet_.steps)) {
                continue;
            }
            html += u"<tr>";
            for (int column = 0; column < headings.size(); ++column) {
                const bool isPrinted = !printed.isEmpty() && column == headings.size() - 1;
                const QString text = !isKey_ && column > 0 ? QString()
                                     : isPrinted           ? printed.value(static_cast<qsizetype>(row.step) - 1)
                                                           : debug::TraceTable::cell(row, column);
                html += u"<td><code>%1</code></td>"_qs.arg(text.toHtmlEscaped());
            }
            html += u"</tr>\n";
        }
        return html + "</table>\n";
    }

    const Worksheet& sheet_;
    const classroom::Assignment& lesson_;
    Options options_;
    const Progress& progress_;
    bool isKey_;
    ProseWriter prose_;
    QImage lastScreen_;
};

} // namespace

Handout makeWorksheet(const Worksheet& sheet, Options options, const Progress& progress) {
    return SheetWriter(sheet, std::move(options), progress, false).worksheet();
}

Handout makeAnswerKey(const Worksheet& sheet, Options options, const Progress& progress) {
    return SheetWriter(sheet, std::move(options), progress, true).key();
}

} // namespace tenprint::handout
