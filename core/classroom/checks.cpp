#include "core/classroom/checks.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <algorithm>

namespace tenprint::classroom {

namespace {

bool hasNumbersInOrder(const PrintedText& printed, const PrintedText& row) {
    const QStringList found = printed.onlyNumbers().text().split(u' ');
    qsizetype next = 0;
    return std::ranges::all_of(row.onlyNumbers().text().split(u' '), [&](const QString& number) {
        next = found.indexOf(number, next) + 1;
        return next > 0;
    });
}

/// NOT A TEEN and ISN'T A TEEN do not give the answer TEEN, unless those very words are a part of some case's answer.
PrintedText withoutDenials(PrintedText printed, const std::vector<PrintedText>& answers) {
    for (const PrintedText& answer : answers) {
        for (const char* const denying : {"NOT ", "NOT A ", "NOT AN ", "'T ", "'T A ", "'T AN "}) {
            const PrintedText denial(denying + answer.text());
            if (std::ranges::none_of(answers, [&](const PrintedText& each) { return each.contains(denial); })) {
                printed = printed.without(denial);
            }
        }
    }
    return printed;
}

class OutputChecks {
    Q_DECLARE_TR_FUNCTIONS(OutputChecks)

public:
    static Verdict answer(const PrintedText& wanted, const Evidence& evidence) {
        const PrintedText& printed = evidence.printed.afterReply;
        if (printed.isEmpty()) {
            return Failure{(evidence.testCase.keys.isEmpty()
                                ? tr("The program printed nothing. The right answer is “%1”.")
                                : tr("The program printed nothing after the last reply. The right answer is “%1”."))
                               .arg(wanted.text()),
                           {}};
        }
        const PrintedText typed = typedIn(evidence.testCase);
        if (const PrintedText last = printed.lastNumber(); wanted.isNumber() && !last.isEmpty()) {
            return unless(last.equals(wanted) || printed.numberBeforeRepeatOf(typed).equals(wanted),
                          (printed.contains(wanted)
                               ? tr("The program printed %1, but the answer must be the last number, and that is %2.")
                               : tr("The last number that the program printed is %2. The right answer is %1."))
                              .arg(wanted.text(), last.excerpt()));
        }
        if (wanted.isRow()) {
            return unless(printed.endsWithRow(wanted, typed) || printed.endsWithTable(wanted),
                          (hasNumbersInOrder(printed, wanted)
                               ? tr("The program printed “%2”. The right answer is “%1”, "
                                    "with no more numbers before, between or after.")
                               : tr("The program printed “%2”. The right answer is “%1”."))
                              .arg(wanted.text(), printed.excerpt()));
        }
        return answerInWords(wanted, evidence);
    }

    static Verdict answerInWords(const PrintedText& wanted, const Evidence& evidence) {
        std::vector<PrintedText> answers(evidence.otherAnswers.begin(), evidence.otherAnswers.end());
        answers.push_back(wanted);
        const PrintedText printed = withoutDenials(evidence.printed.afterReply, answers);
        if (!printed.contains(wanted)) {
            return Failure{
                tr("The program printed “%2”. The right answer is “%1”.").arg(wanted.text(), printed.excerpt()), {}};
        }
        for (const PrintedText& other : evidence.otherAnswers) {
            // PRIME is no second answer where it is only a part of NOT PRIME.
            if (wanted.contains(other) ? printed.without(wanted).contains(other) : printed.contains(other)) {
                return Failure{tr("The program printed both “%1” and “%2”. Only the first is right.")
                                   .arg(wanted.text(), other.text()),
                               {}};
            }
        }
        return std::nullopt;
    }

    static Verdict has(const PrintedText& wanted, const Evidence& evidence) {
        return unless(evidence.printed.own.contains(wanted),
                      (evidence.printed.own.isEmpty()
                           ? tr("The program printed nothing of its own. The task wants “%1”.").arg(wanted.text())
                           : tr("The program printed “%2”, but “%1” is missing.")
                                 .arg(wanted.text(), evidence.printed.own.excerpt())));
    }

    static Verdict is(const PrintedText& wanted, const Evidence& evidence) {
        const Transcript& printed = evidence.printed;
        if (printed.own.equals(wanted) || printed.whole.equals(wanted)) {
            return std::nullopt;
        }
        return printed.own.isEmpty() ? has(wanted, evidence)
                                     : Failure{tr("The program printed “%2”. The task wants just “%1”.")
                                                   .arg(wanted.text(), printed.own.excerpt()),
                                               {}};
    }

    static Verdict lacks(const PrintedText& unwanted, const Evidence& evidence) {
        return unless(!evidence.printed.own.contains(unwanted),
                      tr("The program printed “%1”, which is wrong here.").arg(unwanted.text()));
    }
};

} // namespace

bool readsOutput(const Check& one) {
    return one.kind == check::answer || one.kind == check::outputHas || one.kind == check::outputIs ||
           one.kind == check::outputLacks;
}

PrintedText typedIn(const Case& testCase) {
    static const QRegularExpression named(R"(\{[^}]*\})");
    return PrintedText(QString(testCase.keys).replace(named, " "));
}

QString ruleForAnswers(const Assignment& assignment) {
    if (std::ranges::any_of(assignment.cases, [](const Case& one) { return one.maxBumps.has_value(); })) {
        return OutputChecks::tr("Bumps are counted: the walker should look before it moves.");
    }
    const auto wants = [&](bool (PrintedText::*isOfKind)() const) {
        return std::ranges::any_of(assignment.cases, [&](const Case& testCase) {
            return std::ranges::any_of(testCase.checks, [&](const Check& one) {
                return one.kind == check::answer && (PrintedText(one.argument).*isOfKind)();
            });
        });
    };
    if (wants(&PrintedText::isRow)) {
        return OutputChecks::tr(
            "Print the answer last: words may stand between and after its numbers, but no other numbers.");
    }
    return wants(&PrintedText::isNumber)
               ? OutputChecks::tr("Print the answer last: words may follow it, but no other numbers.")
               : QString();
}

std::vector<CheckKind> outputChecks(const std::function<PrintedText(const QString&)>& read) {
    const auto by = [&read](Verdict (*judge)(const PrintedText&, const Evidence&)) {
        return [read, judge](const QString& argument) -> Judge { return std::bind_front(judge, read(argument)); };
    };
    return {{check::answer, OutputChecks::tr("Its answer is"), "55", by(OutputChecks::answer)},
            {check::outputHas, OutputChecks::tr("It prints this text"), "HELLO", by(OutputChecks::has)},
            {check::outputIs, OutputChecks::tr("It prints only this text"), "1 2 3", by(OutputChecks::is)},
            {check::outputLacks, OutputChecks::tr("It does not print this text"), "ERROR", by(OutputChecks::lacks)}};
}

} // namespace tenprint::classroom
