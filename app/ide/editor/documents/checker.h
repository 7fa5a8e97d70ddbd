#pragma once

#include "app/ide/jobs/background_job.h"
#include "core/language/source.h"

#include <QTimer>

#include <functional>

namespace tenprint::ide {

class CodeEditor;
class ProblemList;

/// Keeps an editor's underlines and its list of problems up to date. The language checks the program on another
/// thread, once typing pauses. New complaints about the line being typed wait until the cursor leaves it.
class Checker : public QObject {
    Q_OBJECT

public:
    /// The program that a text belongs to, and the text's name in it.
    struct Subject {
        Program program;
        QString file;
    };

    Checker(CodeEditor& editor, ProblemList& list, std::function<Subject()> subject);

    void checkSoon();
    /// The line being typed counts as finished.
    void finishLine();

    /// Those that are shown for this file, in the order of the text.
    const std::vector<Diagnostic>& shown() const { return shown_; }
    std::vector<Diagnostic> shownAt(int line, int column) const;
    /// Looks for the fault again first, since the text may have changed.
    void applyFix(const Diagnostic& diagnostic);

Q_SIGNALS:
    /// The user agrees that the text is in the language with this id.
    void languageWanted(const QString& id);

private:
    void start();
    void finish(std::vector<Diagnostic> found);
    void show();
    /// The line being typed, and the heads of the blocks around it that have no end yet.
    QList<int> unfinishedLines() const;
    QString placeInWords(const SourceSpan& span) const;

    CodeEditor& editor_;
    ProblemList& list_;
    std::function<Subject()> subject_;
    QTimer pause_;
    BackgroundJob running_;
    QString file_;
    bool isStale_ = true; ///< The program has changed since the last check began.
    std::vector<Diagnostic> found_;
    std::vector<Diagnostic> shown_;
    std::optional<int> typedLine_;
};

} // namespace tenprint::ide
