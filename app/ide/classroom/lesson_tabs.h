#pragma once

#include "app/ide/editor/documents/editor_tabs.h"
#include "core/workbook/lessons.h"

#include <list>

namespace tenprint::ide {

class Students;
class Workbench;

/// A lesson and the tab that it belongs to.
struct OpenLesson {
    workbook::Lesson lesson;
    DocumentId main = noDocument;
    QString family;   ///< That of its tabs' documents.
    QString key;      ///< Of its page in the current workbook. Empty if it shows someone else's work.
    Program recorded; ///< What the tabs held when they and the workbook last agreed.

    QString student;     ///< Whose work it shows, if it is someone else's.
    workbook::Page page; ///< Likewise.

    bool isOwn() const { return !key.isEmpty(); }
};

/// Ties each open lesson to the tabs of its program, and those to the workbook. Lessons are named by their main tab.
class LessonTabs : public QObject {
    Q_OBJECT

public:
    /// It belongs to `students`.
    LessonTabs(Workbench& workbench, Students& students);

    Workbench& workbench() const { return workbench_; }
    Students& students() const { return students_; }
    /// Opens the student's work on it, or else its starter, or turns to its tab. A `key` picks the page.
    void open(const workbook::Lesson& lesson, const QString& key = {});
    /// Puts the lesson beside an open program of someone else's. Nothing of that goes into any workbook.
    void showBeside(DocumentId main, const workbook::Lesson& lesson, const QString& student,
                    const workbook::Page& page = {});

    /// These three may be null.
    const OpenLesson* find(DocumentId main) const;
    /// That of the current text, even if another feature's page covers it.
    const OpenLesson* current() const;
    const OpenLesson* inFront() const;

    bool isTicked(const OpenLesson& open) const { return pageOf(open).isTicked; }
    bool isOnHarderTask(const OpenLesson& open) const;
    void switchTask(DocumentId main);
    int hintsUsed(const OpenLesson& open) const;
    void useHint(DocumentId main);
    const classroom::Predictions& predictions(const OpenLesson& open) const { return pageOf(open).predictions; }
    /// The one that the student's questions are posed with.
    int runNumber(const OpenLesson& open) const;
    void notePrediction(DocumentId main, const QString& key, const classroom::Prediction& prediction);
    /// Of the task that the student is on.
    void noteCheck(DocumentId main, const Program& program, bool passed);
    void startOver(DocumentId main);
    void showVersions(DocumentId main);

Q_SIGNALS:
    /// Before changed().
    void opened();
    /// Another may be in front, or its page may have changed.
    void changed();
    /// By anything but editing.
    void programReplaced(tenprint::ide::DocumentId main);

private:
    OpenLesson& at(DocumentId main);
    const workbook::Page& pageOf(const OpenLesson& open) const;
    void changePage(OpenLesson& open, const std::function<void(workbook::Page&, workbook::Time)>& edit);
    std::vector<DocumentPage*> moduleTabs(const OpenLesson& open) const;
    Program programIn(const OpenLesson& open) const;
    void markAsKept(const OpenLesson& open) const;
    void record(DocumentId edited);
    void put(OpenLesson& open, const Program& program);
    void replace(DocumentId main, const Program& program, const QString& notice);
    void followWorkbook();
    void tellOfParallelWork(const OpenLesson& open);
    void forget(DocumentId closed);
    void closeOwn();

    Workbench& workbench_;
    EditorTabs& editors_;
    Students& students_;
    std::list<OpenLesson> open_;
    bool isPutting_ = false;
};

} // namespace tenprint::ide
