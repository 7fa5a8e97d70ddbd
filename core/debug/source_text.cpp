#include "core/debug/source_text.h"

#include "core/files/line_endings.h"

#include <QRegularExpression>

#include <algorithm>

namespace tenprint::debug {
namespace {

/// Lines before the first change and after the last keep their order. Between them the nearest equal line counts.
std::optional<qsizetype> matchingLine(const QStringList& from, const QStringList& to, qsizetype index) {
    const qsizetype head = std::ranges::mismatch(from, to).in1 - from.begin();
    if (index < head) {
        return index;
    }
    const qsizetype tail =
        std::mismatch(from.rbegin(), from.rend() - head, to.rbegin(), to.rend() - head).first - from.rbegin();
    if (index >= from.size() - tail) {
        return index + to.size() - from.size();
    }
    std::optional<qsizetype> nearest;
    for (qsizetype other = head; other < to.size() - tail; ++other) {
        if (to[other] == from[index] && (!nearest || qAbs(other - index) < qAbs(*nearest - index))) {
            nearest = other;
        }
    }
    return nearest;
}

} // namespace

SourceText::SourceText(const Program& program) {
    for (const SourceFile& file : program.files) {
        files_.push_back({file.name, files::linesOf(file.text)});
    }
}

const SourceText::File* SourceText::find(const QString& name) const {
    const auto found = std::ranges::find(files_, name, &File::name);
    return found == files_.end() ? nullptr : &*found;
}

const SourceText::File* SourceText::counterpart(const File& file, const SourceText& other) const {
    return &file == files_.data() && !other.files_.empty() ? other.files_.data() : other.find(file.name);
}

QString SourceText::line(const QString& file, int line) const {
    const File* found = find(file);
    return found == nullptr ? QString() : found->lines.value(line - 1);
}

QString SourceText::textOf(const SourceSpan& span) const {
    return line(span.file, span.line).mid(span.column - 1, span.length).trimmed();
}

QString SourceText::labelOf(const QString& file, int line) const {
    static const QRegularExpression leadingNumber(R"(^\s*0*(\d+))");
    const QRegularExpressionMatch match = leadingNumber.match(this->line(file, line));
    const QString number = match.hasMatch() ? match.captured(1) : QString::number(line);
    return files_.empty() || files_.front().name == file ? number : QString("%1 (%2)").arg(number, file);
}

std::optional<SourceSpan> SourceText::placeIn(const SourceText& other, SourceSpan span) const {
    const File* from = find(span.file);
    const File* to = from == nullptr ? nullptr : counterpart(*from, other);
    if (to == nullptr) {
        return span;
    }
    if (span.line < 1 || span.line > from->lines.size()) {
        return std::nullopt;
    }
    const auto index = matchingLine(from->lines, to->lines, span.line - 1);
    if (!index) {
        return std::nullopt;
    }
    span.file = to->name;
    span.line = static_cast<int>(*index) + 1;
    return span;
}

bool SourceText::differsFrom(const SourceText& other) const {
    return std::ranges::any_of(files_, [&](const File& file) {
        const File* to = counterpart(file, other);
        return to != nullptr && to->lines != file.lines;
    });
}

} // namespace tenprint::debug
