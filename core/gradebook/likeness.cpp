#include "core/gradebook/likeness.h"

#include "core/classroom/checks.h"
#include "core/files/line_endings.h"
#include "core/language/language.h"

#include <QCryptographicHash>
#include <QMap>
#include <QRegularExpression>

namespace tenprint::gradebook {

namespace {

QString essenceOf(const Language& language, const QString& source) {
    static const QRegularExpression spaces(R"([^\S\n]+)");
    static const QRegularExpression emptyLines(R"(\n{2,})");
    const QString text = files::withLineFeeds(source);
    QString essence;
    qsizetype done = 0;
    const auto addCodeUpTo = [&](qsizetype end) {
        essence += text.mid(done, end - done).remove(spaces).toCaseFolded();
    };
    for (const Token& token : language.tokenize(text)) {
        if ((token.kind == TokenKind::Comment || token.kind == TokenKind::String) && token.start >= done) {
            addCodeUpTo(token.start);
            essence += token.kind == TokenKind::String ? text.mid(token.start, token.length) : QString();
            done = token.start + token.length;
        }
    }
    addCodeUpTo(text.size());
    return essence.replace(emptyLines, "\n").trimmed();
}

/// Of a numbered line that is all comment the number stays, since a jump may lead there.
QString withoutComments(const Language& language, const QString& source) {
    static const QRegularExpression lastColon(R"(:\h*\z)");
    const QString text = files::withLineFeeds(source);
    QString code;
    qsizetype done = 0;
    for (const Token& token : language.tokenize(text)) {
        if (token.kind == TokenKind::Comment && token.start >= done) {
            code += text.mid(done, token.start - done).remove(lastColon);
            done = token.start + token.length;
        }
    }
    return code + text.mid(done);
}

QString withoutBareNumbers(QString code) {
    static const QRegularExpression bareNumber(R"(^\h*\d+[\h:]*$)", QRegularExpression::MultilineOption);
    return code.remove(bareNumber);
}

/// Unlike the fingerprint, it is the same when a whole line of comment is added.
QString codeKeyOf(Program program) {
    for (SourceFile& file : program.files) {
        file.text = withoutBareNumbers(withoutComments(*program.language, file.text));
    }
    return fingerprintOf(program);
}

/// With one character for each variable, by its first use, and for each line number, by its line's place.
QString withoutNames(const Language& language, const QString& source) {
    constexpr char16_t firstVariable = 0xE000;
    constexpr char16_t firstLine = 0x4E00;
    static const QRegularExpression leadingNumber(R"(^\h*(\d+)[\h:]*(.?))", QRegularExpression::MultilineOption);
    const QString code = withoutComments(language, source);
    QHash<int, qsizetype> lines;
    qsizetype place = 0;
    for (const QRegularExpressionMatch& number : leadingNumber.globalMatch(code)) {
        lines.insert(number.captured(1).toInt(), place);
        place += number.capturedLength(2) > 0 ? 1 : 0;
    }
    const QString text = withoutBareNumbers(code);
    QHash<QString, qsizetype> names;
    QString shape;
    qsizetype done = 0;
    for (const Token& token : language.tokenize(text)) {
        if (token.start < done) {
            continue;
        }
        shape += text.mid(done, token.start - done).toCaseFolded().remove(' ').remove('\t');
        const QString word = text.mid(token.start, token.length);
        done = token.start + token.length;
        if (token.kind == TokenKind::Variable && !shape.endsWith('.')) {
            const QString name = word.toCaseFolded();
            names.insert(name, names.value(name, names.size()));
            shape += QChar(static_cast<char16_t>(firstVariable + names.value(name)));
        } else if (token.kind == TokenKind::LineNumber && lines.contains(word.toInt())) {
            shape += QChar(static_cast<char16_t>(firstLine + lines.value(word.toInt())));
        } else {
            shape += token.kind == TokenKind::String ? word : word.toCaseFolded().remove(' ');
        }
    }
    shape += text.mid(done).toCaseFolded().remove(' ').remove('\t');
    return shape.split('\n', Qt::SkipEmptyParts).join('\n');
}

QString shapeOf(const Program& program) {
    QStringList shapes;
    for (const SourceFile& file : program.files) {
        shapes << withoutNames(*program.language, file.text);
    }
    shapes.sort();
    return shapes.join("\n\f\n");
}

/// With all variables and line numbers alike, since a line that is added renumbers those after it.
QStringList linesOfShape(QString shape) {
    static const QRegularExpression standIn(R"([\x{4E00}-\x{F8FF}])");
    return shape.replace(standIn, "_").split('\n');
}

/// Equal for copies, also with other names and line numbers. There are few ways to write a short program, or to add a
/// line to the starter, so there the names must be the same too.
QString likenessOf(const Program& program, const QStringList& startersLines) {
    constexpr qsizetype shortestTelling = 60;
    constexpr qsizetype leastOfOwn = 30;
    const QString shape = shapeOf(program);
    qsizetype own = 0;
    for (const QString& line : linesOfShape(shape)) {
        own += startersLines.contains(line) ? 0 : line.size();
    }
    return shape.size() < shortestTelling || own < leastOfOwn ? codeKeyOf(program) : shape;
}

/// Students word their output as they like, so of each quotation only its last numbers tell how they went wrong: as
/// many as the answer has.
QString withoutWording(const QString& failure, std::size_t numbers) {
    static const QRegularExpression quotation(R"([“„«]([^“”«»]*)[”“»])");
    QString plain;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& quoted : quotation.globalMatch(failure)) {
        plain += failure.mid(done, quoted.capturedStart() - done) +
                 classroom::PrintedText(quoted.captured(1)).onlyNumbers(numbers).text();
        done = quoted.capturedEnd();
    }
    return plain + failure.mid(done);
}

std::size_t numbersInAnswerOf(const classroom::Case& testCase) {
    std::size_t numbers = 1;
    for (const classroom::Check& one : testCase.checks) {
        if (const classroom::PrintedText wanted(one.argument); one.kind == classroom::check::answer && wanted.isRow()) {
            numbers = wanted.countOfNumbers();
        }
    }
    return numbers;
}

QString wayOfFailing(const Grade& grade, const std::vector<classroom::Case>& cases) {
    // `turn.maze, line 3` and `line 3:` in any language, and the C64's `ERROR IN 30`, whose explanation names the
    // student's variables.
    static const QRegularExpression line(R"(\x01\D{1,12}\d+|\d+(?=\h?:)|ERROR\s+IN \d+[^\n\f]*)");
    QString way;
    for (std::size_t index = 0; index < cases.size(); ++index) {
        way += withoutWording(grade.marks[index].failures.join('\n'), numbersInAnswerOf(cases[index])) + '\f';
    }
    for (const SourceFile& file : grade.program() != nullptr ? grade.program()->files : std::vector<SourceFile>()) {
        way = file.name.contains('.') ? way.replace(file.name, "\x01") : way;
    }
    return way.remove(line);
}

} // namespace

QString fingerprintOf(const Program& program) {
    QStringList essences;
    for (const SourceFile& file : program.files) {
        essences << essenceOf(*program.language, file.text);
    }
    essences.sort();
    return QCryptographicHash::hash(essences.join('\f').toUtf8(), QCryptographicHash::Sha256).toHex().left(32);
}

void findSamePrograms(std::vector<Grade>& grades, const Program& starter) {
    const QString ofStarter = starter.files.empty() ? QString() : codeKeyOf(starter);
    const QStringList startersLines = linesOfShape(shapeOf(starter));
    QHash<QString, std::vector<Grade*>> alike;
    for (Grade& grade : grades) {
        if (grade.program() != nullptr) {
            const QString likeness = likenessOf(*grade.program(), startersLines);
            grade.isStarter = likeness == ofStarter;
            alike[likeness].push_back(&grade);
        }
    }
    for (const std::vector<Grade*>& group : std::as_const(alike)) {
        QStringList students;
        std::ranges::transform(group, std::back_inserter(students), [](const Grade* one) { return one->work.student; });
        for (Grade* grade : group) {
            grade->sameProgram = students;
            grade->sameProgram.removeOne(grade->work.student);
        }
    }
}

void groupByFailures(std::vector<Grade>& grades, const std::vector<classroom::Case>& cases) {
    QMap<QString, std::vector<Grade*>> ways;
    for (Grade& grade : grades) {
        if (!grade.firstFailure().isEmpty()) {
            ways[wayOfFailing(grade, cases)].push_back(&grade);
        }
    }
    std::vector<std::vector<Grade*>> groups(ways.begin(), ways.end());
    std::ranges::sort(groups, {},
                      [](const std::vector<Grade*>& group) { return std::pair(-std::ssize(group), group[0]); });
    for (int index = 0; index < std::ssize(groups) && groups[index].size() > 1; ++index) {
        for (Grade* grade : groups[index]) {
            grade->group = index + 1;
        }
    }
}

} // namespace tenprint::gradebook
