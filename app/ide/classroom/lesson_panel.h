#pragma once

#include "app/ide/classroom/lesson_tabs.h"
#include "app/ide/jobs/background_job.h"
#include "core/classroom/marking.h"

#include <QWidget>

class QPushButton;

namespace tenprint::ide {

class LessonHeader;
class LessonPage;
class LessonQuestions;
class VerdictLabel;
class Workbench;

/// The lesson or assignment of the tab in front, beside the editor: its page, its hints, and the Check button.
class LessonPanel : public QWidget {
    Q_OBJECT

public:
    LessonPanel(Workbench& workbench, LessonTabs& lessons);

    /// Shows the lesson that is in front, or hides.
    void follow();

private:
    struct Result;

    QPushButton* addButton(const QString& name, const QString& text, void (LessonPanel::*command)());
    void arrange();
    const OpenLesson& shown() const { return *lessons_.find(main_); }
    bool isOnHarderTask() const { return lessons_.isOnHarderTask(shown()); }
    /// The task that Check judges by.
    classroom::Assignment task() const;
    void turnTo(const OpenLesson& open);
    void useFirstLevel();
    void forgetVerdict();
    void showTask();
    void showProgress();
    void showHint();
    void switchTask();
    void check();
    void showResult(const Result& result);
    void showSuccess(const Result& result);
    void showFailure();
    void pinRunNumber();
    void releaseRunNumber();
    void openNext();

    Workbench& workbench_;
    LessonTabs& lessons_;
    DocumentId main_ = noDocument; ///< Of the lesson that it shows, or last showed.
    int hintsShown_ = 0;
    bool showsHarderTask_ = false;
    std::optional<classroom::FailedRun> failure_;
    bool pinnedRunNumber_ = false; ///< By a run of Check's, and not by the user.
    BackgroundJob job_;

    LessonHeader* header_;
    LessonPage* page_;
    LessonQuestions* questions_;
    VerdictLabel* verdict_;
    QPushButton* showMe_;
    QPushButton* harder_;
    QPushButton* next_;
    QPushButton* hint_;
    QPushButton* firstTask_;
    QPushButton* check_;
};

} // namespace tenprint::ide
