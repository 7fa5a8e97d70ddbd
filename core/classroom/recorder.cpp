#include "core/classroom/recorder.h"

#include "core/files/line_endings.h"
#include "core/language/language.h"

#include <limits>

namespace tenprint::classroom {

bool Recorder::beforeStep(debug::StatementId statement) {
    if (statement == wanted_) {
        return true;
    }
    if (statement >= ran_.size()) {
        ran_.resize(statement + 1);
    }
    ran_[statement] = 1;
    latest_ = statement;
    return false;
}

void Recorder::start() {
    if (machine_.statement()) {
        beforeStep(*machine_.statement());
    }
}

Transcript Recorder::transcript() {
    const PrintedText printed(machine_.output(std::numeric_limits<int>::max()));
    return {printed, printed, printed};
}

std::vector<debug::StatementId> Recorder::statementsThatRan() const {
    std::vector<debug::StatementId> statements;
    for (debug::StatementId id = 0; id < ran_.size(); ++id) {
        if (hasRun(id)) {
            statements.push_back(id);
        }
    }
    return statements;
}

QSet<QString> Recorder::keywordsThatRan() const {
    return keywordsOf(statementsThatRan());
}

QSet<QString> Recorder::keywordsOf(const std::vector<debug::StatementId>& statements) const {
    const Program program = machine_.program();
    QHash<QString, QStringList> lines;
    for (const SourceFile& file : program.files) {
        lines[file.name] = files::linesOf(file.text);
    }
    QSet<QString> used;
    for (const debug::StatementId id : statements) {
        const SourceSpan span = machine_.spanOf(id).value_or(SourceSpan());
        const QString text = lines[span.file].value(span.line - 1).mid(span.column - 1, span.length);
        for (const Token& token : program.language->tokenize(text)) {
            if (token.kind == TokenKind::Keyword || token.kind == TokenKind::Function ||
                token.kind == TokenKind::Operator) {
                used << text.mid(token.start, token.length).toUpper();
            }
        }
    }
    return used;
}

} // namespace tenprint::classroom
