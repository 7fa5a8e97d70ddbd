#include "app/ide/editor/documents/checker.h"

#include "app/ide/editor/documents/problem_list.h"
#include "app/ide/editor/text/code_editor.h"
#include "core/language/likelier_language.h"

#include <QCoreApplication>

#include <algorithm>

namespace tenprint::ide {
namespace {

constexpr int typingPauseMilliseconds = 300;
constexpr std::size_t mostDiagnostics = 1000;

std::vector<Diagnostic> diagnosticsOf(const Program& program) {
    // A page that is still blank is no fault.
    if (program.files.front().text.trimmed().isEmpty()) {
        return {};
    }
    std::vector<Diagnostic> found = program.language->check(program);
    if (const Language* other = likelierLanguage(program, found)) {
        const auto first = std::ranges::find_if(found, [&program](const Diagnostic& each) {
            return each.severity == Severity::Error && each.span.file == program.files.front().name;
        });
        return {
            {.span = first->span,
             .message = QCoreApplication::translate("tenprint::ide::Checker",
                                                    "This looks like a %1 program, but this tab is for %2.")
                            .arg(other->name(), program.language->name()),
             .fix = Fix{QCoreApplication::translate("tenprint::ide::Checker", "Open It in a %1 Tab").arg(other->name()),
                        {}}}};
    }
    std::ranges::stable_sort(found, std::greater(), &Diagnostic::severity);
    found.resize(std::min(found.size(), mostDiagnostics));
    std::ranges::stable_sort(found, {},
                             [](const Diagnostic& each) { return std::pair(each.span.line, each.span.column); });
    return found;
}

Indicator underlineOf(Severity severity) {
    switch (severity) {
    case Severity::Note: return Indicator::Note;
    case Severity::Warning: return Indicator::Warning;
    case Severity::Error: break;
    }
    return Indicator::Error;
}

} // namespace

Checker::Checker(CodeEditor& editor, ProblemList& list, std::function<Subject()> subject)
    : QObject(&editor), editor_(editor), list_(list), subject_(std::move(subject)) {
    pause_.setSingleShot(true);
    connect(&pause_, &QTimer::timeout, this, &Checker::start);
    connect(&editor, &QsciScintilla::textChanged, this, &Checker::checkSoon);
    connect(&editor, &CodeEditor::typed, this, [this] { typedLine_ = editor_.cursorPlace().line; });
    connect(&editor, &QsciScintillaBase::SCN_FOCUSOUT, this, &Checker::finishLine);
    connect(
        &editor, &QsciScintilla::cursorPositionChanged, this,
        [this] {
            if (typedLine_ != editor_.cursorPlace().line) {
                finishLine();
            }
        },
        Qt::QueuedConnection);
    connect(&list, &ProblemList::fixChosen, this, &Checker::applyFix);
    pause_.start(0);
}

void Checker::checkSoon() {
    isStale_ = true;
    pause_.start(typingPauseMilliseconds);
}

void Checker::finishLine() {
    if (std::exchange(typedLine_, std::nullopt) && !isStale_ && !running_.isRunning()) {
        show();
    }
}

std::vector<Diagnostic> Checker::shownAt(int line, int column) const {
    std::vector<Diagnostic> here;
    std::ranges::copy_if(shown_, std::back_inserter(here), [&](const Diagnostic& diagnostic) {
        const SourceSpan& span = diagnostic.span;
        return span.line == line && column >= span.column - (span.length == 0 ? 1 : 0) &&
               column <= span.column + span.length;
    });
    return here;
}

void Checker::applyFix(const Diagnostic& diagnostic) {
    const Subject subject = subject_();
    if (const Language* other = likelierLanguage(subject.program, subject.program.language->check(subject.program));
        other != nullptr && diagnostic.fix && diagnostic.fix->edits.empty()) {
        Q_EMIT languageWanted(other->id());
        return;
    }
    const auto distance = [&](const Diagnostic& other) {
        return std::pair(std::abs(other.span.line - diagnostic.span.line),
                         std::abs(other.span.column - diagnostic.span.column));
    };
    std::optional<Diagnostic> nearest;
    for (const Diagnostic& other : diagnosticsOf(subject.program)) {
        if (other.fix && other.span.file == subject.file && other.message == diagnostic.message &&
            (!nearest || distance(other) < distance(*nearest))) {
            nearest = other;
        }
    }
    if (nearest) {
        editor_.moveCursorTo(nearest->span);
        editor_.replaceAll(applied(editor_.source(), *nearest->fix));
    }
    editor_.setFocus();
    pause_.start(0);
}

void Checker::start() {
    if (running_.isRunning()) {
        return;
    }
    const Subject subject = subject_();
    file_ = subject.file;
    isStale_ = false;
    running_.start([program = subject.program](Progress&) { return diagnosticsOf(program); },
                   [this](std::vector<Diagnostic> found) { finish(std::move(found)); },
                   [this](const QString& message) {
                       finish({{.severity = Severity::Warning, .span = {file_}, .message = message}});
                   });
}

void Checker::finish(std::vector<Diagnostic> found) {
    if (!isStale_) {
        found_ = std::move(found);
        show();
    } else if (!pause_.isActive()) {
        start();
    }
}

void Checker::show() {
    const std::vector<Diagnostic> before = std::exchange(shown_, {});
    for (const Severity severity : {Severity::Note, Severity::Warning, Severity::Error}) {
        editor_.clearIndicator(underlineOf(severity));
    }
    const QList<int> unfinished = unfinishedLines();
    std::vector<Problem> problems;
    for (Diagnostic diagnostic : found_) {
        const bool isKnown = std::ranges::any_of(before, [&](const Diagnostic& old) {
            return old.span.line == diagnostic.span.line && old.message == diagnostic.message;
        });
        if (diagnostic.span.file != file_) {
            diagnostic.fix.reset();
        } else if (unfinished.contains(diagnostic.span.line) && !isKnown) {
            continue;
        } else {
            editor_.addIndicator(underlineOf(diagnostic.severity), diagnostic.span);
            shown_.push_back(diagnostic);
        }
        problems.push_back({diagnostic, placeInWords(diagnostic.span)});
    }
    list_.setProblems(std::move(problems));
}

QList<int> Checker::unfinishedLines() const {
    if (!typedLine_) {
        return {};
    }
    QList<int> openBlocks;
    if (editor_.language().has(Ability::Blocks)) {
        int number = 0;
        for (const BlockLine& line : editor_.language().blocks(editor_.source(), 0)) {
            ++number;
            openBlocks.resize(line.depth + (line.opens ? 1 : 0));
            // An ELSE goes on with the block that its IF opened.
            if (line.opens && openBlocks.back() == 0) {
                openBlocks.back() = number;
            }
        }
        openBlocks.removeIf([this](int head) { return head > typedLine_; });
    }
    return openBlocks << *typedLine_;
}

QString Checker::placeInWords(const SourceSpan& span) const {
    if (span.file != file_) {
        return tr("%1, line %2").arg(span.file, QString::number(span.line));
    }
    const QString label = editor_.lineLabel(span.line);
    return label.isEmpty() ? tr("Row %1").arg(span.line) : tr("Line %1").arg(label);
}

} // namespace tenprint::ide
