#include "core/classroom/sections.h"

#include "core/files/line_endings.h"

#include <QRegularExpression>

namespace tenprint::classroom {

namespace {

bool needsBackslash(QStringView line) {
    while (line.startsWith('\\')) {
        line = line.sliced(1);
    }
    return line.trimmed().startsWith(u"===");
}

} // namespace

QString Section::text() const {
    QStringList lines = body;
    while (!lines.isEmpty() && lines.last().trimmed().isEmpty()) {
        lines.removeLast();
    }
    while (!lines.isEmpty() && lines.first().trimmed().isEmpty()) {
        lines.removeFirst();
    }
    return lines.isEmpty() ? QString() : lines.join('\n') + '\n';
}

std::vector<Section> readSections(const QString& text) {
    static const QRegularExpression heading(R"(^===\s*(\p{L}[^:]*?)\s*(?::\s*(.*?))?\s*===$)",
                                            QRegularExpression::UseUnicodePropertiesOption);
    std::vector<Section> sections{{.line = 0}};
    int number = 0;
    for (const QString& line : files::linesOf(text)) {
        ++number;
        if (!needsBackslash(line)) {
            sections.back().body << line;
        } else if (const auto match = heading.match(line.trimmed()); match.hasMatch()) {
            sections.push_back({match.captured(1).toLower(), match.captured(2), number, {}});
        } else {
            sections.back().body << (line.startsWith('\\') ? line.mid(1) : line);
        }
    }
    return sections;
}

QString writeSection(const QString& kind, const QString& name, const QString& text) {
    Section section;
    for (const QString& line : files::linesOf(text)) {
        section.body << (needsBackslash(line) ? '\\' + line : line);
    }
    return "\n=== " + kind + (name.isEmpty() ? "" : ": " + name.simplified()) + " ===\n" + section.text();
}

} // namespace tenprint::classroom
