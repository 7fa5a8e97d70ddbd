#include "core/gradebook/feedback.h"

#include "core/debug/launch.h"
#include "core/debug/picture_of.h"
#include "core/files/file_io.h"
#include "core/files/file_names.h"
#include "core/files/line_endings.h"
#include "core/gradebook/grade_table.h"
#include "core/gradebook/html.h"
#include "core/handout/handout.h"
#include "core/handout/pictures.h"
#include "core/language/language.h"
#include "core/questions/review.h"
#include "core/questions/wording.h"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>
#include <QSet>

namespace tenprint::gradebook {

namespace {

/// So that one student's huge file cannot keep the others from their pages.
constexpr qsizetype mostCodeShown = 60'000;
constexpr qsizetype mostFailuresShown = 10;

class FeedbackWriter {
    Q_DECLARE_TR_FUNCTIONS(Feedback)

public:
    FeedbackWriter(const classroom::Assignment& assignment, const Grade& grade, const FeedbackOptions& options)
        : assignment_(assignment), grade_(grade), options_(options), parts_(partsOf(assignment)) {}

    QString write() {
        add("h1", grade_.work.student);
        add(R"(p class="faint")",
            assignment_.title + " · " + options_.locale.toString(options_.date, QLocale::ShortFormat));
        if (!pointsText(grade_).isEmpty()) {
            add(R"(p class="points")", tr("Points: %1").arg(outOf(grade_.points(), assignment_.points())));
        }
        if (grade_.program() != nullptr && hasChangedPoints(grade_)) {
            add("p", tr("Your teacher gave these points. They count instead of the %1 from the automatic tests below.")
                         .arg(outOf(grade_.pointsOfCases(), assignment_.points())));
        }
        if (const QString comment = grade_.note.wholeComment(); !comment.isEmpty()) {
            add("h2", tr("From your teacher"));
            add("p", comment);
        }
        addTask();
        add("h2", tr("Results"));
        if (const Program* program = grade_.program()) {
            addResults();
            addCode(*program);
        } else {
            add("p", grade_.work.problem);
        }
        return page(grade_.work.student + " – " + assignment_.title, body_);
    }

private:
    void add(const QString& tag, const QString& text) { body_ += element(tag, text) + '\n'; }

    QString outOf(double points, int most) const {
        return tr("%1 of %2").arg(formatPoints(points, options_.locale), QString::number(most));
    }

    /// As plain paragraphs and code. QTextDocument would need fonts, which the command line has not.
    void addTask() {
        static const QRegularExpression fence(R"(^\h*```.*$)", QRegularExpression::MultilineOption);
        static const QRegularExpression link(R"(!?\[([^\[\]\n]*)\]\([^()\n]*\))");
        static const QRegularExpression softBreak(R"(\n(?!\h*([-*+|]|\d+\.)\h))");
        if (assignment_.task.trimmed().isEmpty()) {
            return;
        }
        add("h2", tr("The task"));
        bool isCode = false;
        for (QString part : assignment_.task.left(mostCodeShown).split(fence)) {
            if (std::exchange(isCode, !isCode)) {
                add("pre", part.mid(1).chopped(part.size() > 1 && part.endsWith('\n') ? 1 : 0));
                continue;
            }
            for (const QString& paragraph : part.replace(link, "\\1").trimmed().split("\n\n", Qt::SkipEmptyParts)) {
                add("p", questions::plainText(paragraph.trimmed().replace(softBreak, " ")));
            }
        }
    }

    /// A walker's failures end with the maze's name, in quotation marks.
    QStringList withoutRepeats(const QStringList& failures) const {
        static const QRegularExpression lastQuotation(R"([“„«][^“”„«»]*[”“»][^“”„«»]*$)");
        if (!assignment_.language->has(Ability::Levels)) {
            return failures;
        }
        QStringList kinds = failures;
        kinds.replaceInStrings(lastQuotation, QString());
        QStringList shown;
        for (qsizetype index = 0; index < failures.size(); ++index) {
            if (kinds.indexOf(kinds[index]) == index) {
                const auto more = static_cast<int>(kinds.count(kinds[index])) - 1;
                shown << failures[index] +
                             (more > 0 ? ' ' + tr("The same happened in %n more maze(s).", nullptr, more) : QString());
            }
        }
        return shown;
    }

    QString mazeOf(const classroom::CaseMark& mark) const {
        if (!assignment_.language->has(Ability::Levels) || !mark.run || mark.lacksOnlyKeywords) {
            return {};
        }
        const std::unique_ptr<debug::Machine> machine = launch(mark.run->setup);
        if (machine->outcomeKind() == debug::Outcome::Kind::Error) {
            return {};
        }
        constexpr int tallest = 110;
        const QString caption = tr("The first maze in which it went wrong:");
        return "<br>" + element(R"(span class="faint")", caption) + "<br>" +
               handout::levelHtml(debug::pictureOf(*machine), caption, false, tallest);
    }

    void addResults() {
        body_ += "<table>\n<tr>" + element("th", tr("Case")) + element("th", tr("Points")) +
                 element("th", tr("What happened")) + "</tr>\n";
        for (std::size_t index = 0; index < assignment_.cases.size(); ++index) {
            const classroom::CaseMark& mark = grade_.marks[index];
            const bool isSecret = assignment_.cases[index].hidden && !options_.tellsHiddenCases;
            const QString points = outOf(mark.points, assignment_.cases[index].points);
            const bool isPartly = !mark.passed() && mark.points > 0;
            QStringList what = isSecret ? QStringList() : withoutRepeats(mark.failures).mid(0, mostFailuresShown);
            if (isPartly) {
                what.prepend(tr("Partly passed."));
            } else if (what.isEmpty()) {
                what << (mark.passed() ? tr("Passed.") : tr("Not passed."));
            }
            // The failure of a program that ran tells the keys itself.
            const bool areKeysTold = mark.run && mark.run->position.step > 0;
            if (const QString& keys = assignment_.cases[index].keys; !isSecret && !keys.isEmpty() && !areKeysTold) {
                what.prepend(tr("Typed: %1").arg(questions::Wording::keys(keys)));
            }
            body_ += "<tr>" + element("td", isSecret ? tr("Hidden case %1").arg(index + 1) : parts_[index].title) +
                     (mark.passed() ? element(R"(td class="passed")", "✓ " + points)
                      : isPartly    ? element(R"(td class="partly")", "◐ " + points)
                                    : element(R"(td class="failed")", "✗ " + points)) +
                     element("td", what.join('\n')).chopped(QStringView(u"</td>").size()) +
                     (isSecret ? QString() : mazeOf(mark)) + "</td></tr>\n";
        }
        for (std::size_t index = 0; index < grade_.predictions.size(); ++index) {
            addQuestion(grade_.predictions[index], parts_[assignment_.cases.size() + index]);
        }
        body_ += "</table>\n";
    }

    void addQuestion(const questions::QuestionMark& mark, const Part& part) {
        // Any other answer was shown to the student at once.
        const bool isSecret = assignment_.questions[mark.question].kind == classroom::Question::Kind::Choice &&
                              mark.verdict == questions::QuestionMark::Verdict::Wrong && !options_.tellsHiddenCases;
        const QString what = isSecret ? tr("Predicted “%1”, which is not right.").arg(mark.given) : mark.summary();
        const QString points = outOf(mark.points, part.points);
        body_ += "<tr>" + element("td", part.title) +
                 (mark.passed() ? element(R"(td class="passed")", "✓ " + points)
                                : element(R"(td class="failed")", "✗ " + points)) +
                 element("td", (mark.asked + '\n' + what).trimmed()) + "</tr>\n";
    }

    void addCode(const Program& program) {
        qsizetype room = mostCodeShown;
        for (const SourceFile& file : program.files) {
            // Each line takes room on paper, however short it is.
            const QString whole = files::withLineFeeds(file.text).trimmed();
            const QString text = whole.left(std::max<qsizetype>(room, 0)).section('\n', 0, mostCodeShown / 30);
            room -= text.size() + 30 * text.count('\n');
            add("h2", file.name);
            body_ += "<pre>" + highlighted(*program.language, text) + "</pre>\n";
            if (text.size() < whole.size()) {
                add(R"(p class="faint")", tr("The rest is too long to show."));
            }
        }
    }

    static QString highlighted(const Language& language, const QString& text) {
        QString html;
        qsizetype done = 0;
        for (const Token& token : language.tokenize(text)) {
            const bool isComment = token.kind == TokenKind::Comment;
            if (token.start >= done && (isComment || token.kind == TokenKind::Keyword)) {
                html += text.mid(done, token.start - done).toHtmlEscaped() +
                        element(isComment ? R"(span class="faint")" : "b", text.mid(token.start, token.length));
                done = token.start + token.length;
            }
        }
        html += text.mid(done).toHtmlEscaped();
        if (language.has(Ability::NumberedLines)) {
            return html;
        }
        // The results speak of lines.
        QStringList lines = html.split('\n');
        for (qsizetype index = 0; index < lines.size(); ++index) {
            lines[index].prepend(element(R"(span class="faint")", QString("%1  ").arg(index + 1, 3)));
        }
        return lines.join('\n');
    }

    const classroom::Assignment& assignment_;
    const Grade& grade_;
    const FeedbackOptions& options_;
    std::vector<Part> parts_;
    QString body_;
};

} // namespace

QString feedbackPage(const classroom::Assignment& assignment, const Grade& grade, const FeedbackOptions& options) {
    return FeedbackWriter(assignment, grade, options).write();
}

void saveFeedback(const QString& folder, const Gradebook& book, const FeedbackOptions& options, Progress& progress) {
    QDir().mkpath(folder);
    const QPageSize paper(options.locale.measurementSystem() == QLocale::ImperialUSSystem ? QPageSize::Letter
                                                                                          : QPageSize::A4);
    QSet<QString> taken;
    for (const Grade& grade : book.grades) {
        if (progress.cancelled()) {
            return;
        }
        QString name = files::safeFileName(grade.work.student);
        for (int number = 2; taken.contains(name.toCaseFolded()); ++number) {
            name = QString("%1 (%2)").arg(files::safeFileName(grade.work.student), QString::number(number));
        }
        taken << name.toCaseFolded();
        const QString html = feedbackPage(book.assignment, grade, options);
        files::writeBytes(QDir(folder).filePath(name + (options.asPdf ? ".pdf" : ".html")),
                          options.asPdf ? handout::toPdf({grade.work.student, html, Qt::black, Qt::white}, paper)
                                        : html.toUtf8());
        progress.report(static_cast<double>(taken.size()) / static_cast<double>(book.grades.size()));
    }
}

} // namespace tenprint::gradebook
