#include "core/questions/wording.h"

namespace tenprint::questions {

using classroom::Question;

QString Wording::of(const Question& question, const QString& line, const QStringList& values) {
    const QString pressed = keys(question.keys);
    const QString typed = pressed.isEmpty() ? QString() : tr("You type %1.").arg(code(pressed));
    const QString sides = question.given.contains("MAZE.CAN_MOVE", Qt::CaseInsensitive)
                              ? tr("The four numbers are for north, east, south and west: 1 is open, 0 is a wall.")
                              : QString();
    const QString extent = question.kind == Question::Kind::Output ? tr("Give all of it, with any words.") : QString();
    QStringList sentences = question.text.isEmpty()
                                ? QStringList{typed, situation(question, line),       facts(question, values),
                                              sides, "**" + request(question) + "**", extent}
                                : QStringList{question.text, facts(question, values), sides};
    sentences.removeAll(QString());
    return sentences.join(' ');
}

QString Wording::keys(QString written) {
    return written.replace("{return}", "\n", Qt::CaseInsensitive).replace('\n', " ⏎ ").simplified();
}

QString Wording::code(const QString& text) {
    QString fence = "`";
    while (text.contains(fence)) {
        fence += '`';
    }
    return fence.size() == 1 ? fence + text + fence : fence + ' ' + text + ' ' + fence;
}

QString Wording::situation(const Question& question, const QString& line) {
    if (question.at != Question::At::Line) {
        return {};
    }
    const QString label = line.contains(' ') ? code(line) : line;
    switch (question.time) {
    case 1: return tr("Line %1 is about to run for the first time.").arg(label);
    case 2: return tr("Line %1 is about to run for the second time.").arg(label);
    case 3: return tr("Line %1 is about to run for the third time.").arg(label);
    default:
        return tr("Line %1 has run %2 times, and is about to run again.")
            .arg(label, QString::number(question.time - 1));
    }
}

QString Wording::request(const Question& question) {
    const QString move = QString::number(question.time);
    const QString name = code(question.expression);
    const auto byPlace = [&question](const QString& atLine, const QString& atMove, const QString& atEnd) {
        return question.at == Question::At::Line ? atLine : question.at == Question::At::Move ? atMove : atEnd;
    };
    switch (question.kind) {
    case Question::Kind::NextLine: return tr("Which line runs after it?");
    case Question::Kind::Value:
        return byPlace(tr("What is %1 after that line?").arg(name), tr("What is %1 after move %2?").arg(name, move),
                       tr("What is %1 when the program has ended?").arg(name));
    case Question::Kind::Output:
        return byPlace(tr("What does that line print?"), tr("What is printed on the way to move %1?").arg(move),
                       tr("What does the program print?"));
    default:
        return question.at == Question::At::Line ? tr("Where does the walker go next?")
                                                 : tr("Where does the walker go on move %1?").arg(move);
    }
}

QString Wording::facts(const Question& question, const QStringList& values) {
    QStringList told;
    for (qsizetype index = 0; index < values.size(); ++index) {
        //: A variable and its value.
        told << tr("%1 is %2").arg(code(question.given[index]), code(values[index]));
    }
    if (told.isEmpty()) {
        return {};
    }
    if (question.at == Question::At::Line) {
        return tr("Just before that line, %1.").arg(told.join(", "));
    }
    return question.at == Question::At::Move || question.kind == Question::Kind::Move
               ? tr("Before move %1, %2.").arg(QString::number(question.time), told.join(", "))
               : tr("At the start, %1.").arg(told.join(", "));
}

} // namespace tenprint::questions
