#pragma once

#include "app/ide/jobs/background_job.h"
#include "core/classroom/marking.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace tenprint::ide {

class LessonText;
class Workbench;

/// A lesson or an assignment beside the editor: its text, its hints, and the Check button.
class LessonPanel : public QWidget {
    Q_OBJECT

public:
    explicit LessonPanel(Workbench& workbench);

    /// Shows it, with its starter in the editor. Throws UserError.
    void open(const QString& path);
    QString title() const { return lesson_.title; }

Q_SIGNALS:
    void handInAsked();

private:
    QPushButton* addButton(const QString& name, const QString& text, void (LessonPanel::*command)());
    void arrange();
    void showText();
    void showHint();
    void check();
    void checkThen(std::function<void()> afterwards);
    void releaseRunNumber();
    void showMarks(const std::vector<classroom::CaseMark>& marks);
    void showVerdict(const QString& text, bool good);
    void showFailure();
    void openNext();
    QString nextLesson() const;

    Workbench& workbench_;
    QString path_;
    classroom::Assignment lesson_;
    int hintsShown_ = 0;
    std::optional<classroom::FailedRun> failure_;
    std::optional<Program> checked_;
    bool pinnedRunNumber_ = false; ///< By Show Me Where, and not by the user.
    BackgroundJob job_;

    QLabel* title_;
    LessonText* text_;
    QLabel* verdict_;
    QPushButton* hint_;
    QPushButton* check_;
    QPushButton* showMe_;
    QPushButton* next_;
    QPushButton* handIn_;
};

} // namespace tenprint::ide
