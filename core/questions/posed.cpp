#include "core/questions/posed.h"

#include "core/classroom/printed_text.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <cmath>
#include <functional>

namespace tenprint::questions {

using Kind = classroom::Question::Kind;

namespace {

struct AnswerText {
    Q_DECLARE_TR_FUNCTIONS(Questions)
};

/// The 30 of "line 30" and of "30 (turn.maze)".
QString lineNumberIn(const QString& text) {
    static const QRegularExpression number(R"(^\D*0*(\d+))");
    return number.match(text).captured(1);
}

QString plainForm(const QString& text) {
    static const QRegularExpression quotes("[\"“”„«»]");
    return text.trimmed().remove(quotes).replace(u'╲', u'\\').replace(u'╱', u'/').replace(u'−', u'-');
}

std::optional<double> numberIn(const QString& text) {
    bool isNumber = false;
    const double number = plainForm(text).replace(u',', u'.').toDouble(&isNumber);
    return isNumber && std::isfinite(number) ? std::optional(number) : std::nullopt;
}

/// Nobody works out nine digits in their head, so 3.33 will do for 3.33333333.
bool isRounded(const QString& given, double wanted) {
    static const QRegularExpression fraction(R"([.,](\d\d+)$)");
    const qsizetype decimals = fraction.match(plainForm(given)).capturedLength(1);
    const std::optional<double> number = numberIn(given);
    const double unit = std::pow(10.0, -static_cast<double>(decimals));
    return number && decimals > 0 && *number != 0 && std::abs(*number - wanted) <= unit * 0.500001;
}

/// 1,024 in English, and 1.024 in German.
bool isGrouped(const QString& given, double wanted) {
    static const QRegularExpression grouped(R"(^-?[1-9]\d{0,2}([.,])\d{3}(?:\1\d{3})*$)");
    QString typed = plainForm(given);
    const QString separator = grouped.match(typed).captured(1);
    return !separator.isEmpty() && typed.remove(separator).toDouble() == wanted;
}

/// As 18 is for `PAY 18`. Whether the numbers are right plays no part. The 2 of `N*2` is no number by itself: there
/// the student has taken text for a sum, and that is a wrong answer.
bool leavesOutWords(const QString& given, const QString& printed) {
    static const QRegularExpression word(R"([\p{L}\p{Sc}])");
    static const QRegularExpression number(R"((^|[\s=:\p{Sc}])-?\.?\d)");
    return given.contains(number) && !given.contains(word) && printed.contains(number) && printed.contains(word) &&
           !numberIn(printed);
}

bool isSameText(const QString& given, const QString& wanted) {
    const classroom::PrintedText right(plainForm(wanted));
    const QString typed = plainForm(given);
    // A comma may be a decimal sign, or part what was printed on several lines.
    const QStringList readings{typed, QString(typed).replace(u',', u'.'), QString(typed).replace(u',', u' '),
                               u'[' + typed + u']'};
    return std::ranges::any_of(readings, [&](const QString& one) { return classroom::PrintedText(one).equals(right); });
}

} // namespace

bool Posed::isTyped() const {
    return kind != Kind::Move && kind != Kind::Choice;
}

bool Posed::hasExponent() const {
    static const QRegularExpression exponent(R"(\dE[-+]\d)");
    return text.contains(exponent) || answer.value_or(QString()).contains(exponent);
}

QString Posed::objectionTo(const QString& given) const {
    if (given.trimmed().isEmpty()) {
        return AnswerText::tr("Type your answer first. A guess is fine.");
    }
    if (kind == Kind::NextLine && !isRight(given)) {
        const QString number = lineNumberIn(given);
        return number.isEmpty()         ? AnswerText::tr("Type the number of a line.")
               : lines.contains(number) ? QString()
                                        : AnswerText::tr("There is no line %1 that does anything.").arg(number);
    }
    if (kind == Kind::Output && answer && leavesOutWords(given, *answer) && !isRight(given)) {
        return AnswerText::tr("More than numbers is printed. Type the words too.");
    }
    // A string's value has quotes.
    const bool wantsNumber = kind == Kind::Value && answer && !answer->startsWith(u'"') && numberIn(*answer);
    return wantsNumber && !numberIn(given) ? AnswerText::tr("Type a number.") : QString();
}

bool Posed::isRight(const QString& given) const {
    if (!answer || !isTyped() || given == answer) {
        return given == answer;
    }
    if (kind == Kind::NextLine) {
        return !lineNumberIn(given).isEmpty() && lineNumberIn(given) == lineNumberIn(*answer);
    }
    const std::optional<double> wanted = numberIn(*answer);
    const bool isNumber = wanted && !answer->startsWith(u'"');
    return isSameText(given, *answer) || std::ranges::any_of(otherAnswers, std::bind_front(isSameText, given)) ||
           (isNumber && (isRounded(given, *wanted) || isGrouped(given, *wanted)));
}

QString Posed::wordsFor(const QString& given) const {
    if (const auto option = std::ranges::find(options, given, &Option::id); option != options.end()) {
        return option->words;
    }
    return kind == Kind::NextLine ? AnswerText::tr("Line %1").arg(given == answer ? given : lineNumberIn(given))
                                  : given;
}

} // namespace tenprint::questions
