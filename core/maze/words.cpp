#include "core/maze/words.h"

#include <algorithm>

namespace tenprint::maze {

namespace {

constexpr qsizetype longestQuote = 40;

} // namespace

QString folded(QStringView name) {
    return name.toString().toCaseFolded();
}

QString withSuggestion(const QString& message, const QString& suggestion) {
    return suggestion.isEmpty() ? message : Words::tr("%1 Did you mean %2?").arg(message, suggestion);
}

QString shortened(QStringView text) {
    if (text.size() <= longestQuote) {
        return text.toString();
    }
    const qsizetype length = text[longestQuote].isLowSurrogate() ? longestQuote - 1 : longestQuote;
    return text.first(length).toString() + u'…';
}

QString describeCharacter(char32_t character) {
    if (QChar::isPrint(character) && !QChar::isSpace(character) && character != QChar::ReplacementCharacter) {
        return Words::tr("“%1”").arg(QString::fromUcs4(&character, 1));
    }
    return "U+" + QString::number(character, 16).toUpper().rightJustified(4, u'0');
}

char32_t characterAt(QStringView text, qsizetype index) {
    if (text[index].isHighSurrogate() && index + 1 < text.size() && text[index + 1].isLowSurrogate()) {
        return QChar::surrogateToUcs4(text[index], text[index + 1]);
    }
    return text[index].unicode();
}

QString orLineEndCause(const QString& message, QStringView text) {
    if (text.contains(u'\n') || !text.trimmed().contains(u'\r')) {
        return message;
    }
    return Words::tr("This file's lines end in CR alone. Save it with LF or CR LF line ends.");
}

std::vector<QStringView> splitLines(QStringView text) {
    std::vector<QStringView> lines;
    for (const QStringView line : text.tokenize(u'\n')) {
        lines.push_back(line.endsWith(u'\r') ? line.chopped(1) : line);
    }
    lines.resize(std::max<std::size_t>(lines.size(), 1));
    return lines;
}

} // namespace tenprint::maze
