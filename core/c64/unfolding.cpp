#include "core/c64/unfolding.h"

#include "core/c64/endings.h"

#include <map>
#include <ranges>

namespace tenprint::c64 {

namespace {

/// Values by the offset of the text that they stand for, each with that text's length.
using Replacements = std::map<int, std::pair<int, QString>>;

QString withValues(QString text, const Replacements& replacements) {
    for (const auto& [offset, replacement] : std::views::reverse(replacements)) {
        const auto& [length, value] = replacement;
        // Without brackets, -3^2 would read as -(3^2).
        const QString after = text.mid(offset + length).trimmed();
        const bool isBase = value.startsWith('-') && (after.startsWith('^') || after.startsWith(u'↑'));
        text.replace(offset, length, isBase ? '(' + value + ')' : value);
    }
    return text;
}

} // namespace

Value valueOf(const basic::Value& traced) {
    if (traced.isString) {
        return QByteArray::fromStdString(traced.text);
    }
    return basic::Number::unpack(traced.number.data());
}

QStringList unfold(const ProgramText& text, const SourceSpan& statement, const basic::Trace& trace) {
    const QString written = text.textOf(statement);
    QStringList stages{written};
    Replacements replacements;
    for (const auto& operation : trace.operations) {
        const std::optional<SourceSpan> span = text.spanOf(operation.begin, operation.end);
        const int offset = span && span->line == statement.line ? span->column - statement.column : -1;
        if (offset < 0 || offset >= written.size()) {
            continue;
        }
        const int length = static_cast<int>(QStringView(written).mid(offset, span->length).trimmed().size());
        replacements.erase(replacements.lower_bound(offset), replacements.lower_bound(offset + length));
        replacements[offset] = {length, toText(valueOf(operation.value))};
        if (const QString stage = withValues(written, replacements); stage != stages.last()) {
            stages << stage;
        }
    }
    if (trace.failure.kind == emulator::Ending::Kind::Error) {
        stages << errorMessage(trace.failure.error);
    }
    return stages;
}

} // namespace tenprint::c64
