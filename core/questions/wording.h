#pragma once

#include "core/classroom/question.h"

#include <QCoreApplication>

namespace tenprint::questions {

/// A question's translated Markdown.
class Wording {
    Q_DECLARE_TR_FUNCTIONS(Questions)

public:
    /// `line` is what a reader calls its line, and `values` are those of its `given`.
    static QString of(const classroom::Question& question, const QString& line, const QStringList& values);
    /// The keys of a case or a question as plain text, with a sign for RETURN.
    static QString keys(QString written);
    /// Any text as Markdown that shows it as it is.
    static QString code(const QString& text);

private:
    static QString situation(const classroom::Question& question, const QString& line);
    static QString request(const classroom::Question& question);
    static QString facts(const classroom::Question& question, const QStringList& values);
};

} // namespace tenprint::questions
