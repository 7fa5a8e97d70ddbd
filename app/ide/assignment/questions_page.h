#pragma once

#include "app/ide/assignment/list_page.h"
#include "app/ide/jobs/background_job.h"
#include "core/classroom/assignment.h"

namespace tenprint::ide {

class LessonText;
class QuestionEditor;
class QuestionPicture;

/// A lesson's questions, each with what a student would be asked, and the answer that the run gives.
class QuestionsPage : public ListOf<classroom::Question> {
    Q_OBJECT

public:
    /// `lesson` is the dialog's, which keeps it up to date.
    QuestionsPage(Workbench& workbench, const classroom::Assignment& lesson);

    /// Throws UserError, and makes the question the current one, if its parts do not fit together.
    void requireSoundQuestions();

protected:
    void showEvent(QShowEvent* event) override;

private:
    classroom::Question newItem() const override;
    QString labelOf(const classroom::Question& item, int number) const override;
    void edit(const classroom::Question& item) override;
    classroom::Question editedItem() const override;
    void tryQuestion();

    const classroom::Assignment& lesson_;
    QuestionEditor* form_;
    LessonText* preview_;
    QuestionPicture* picture_;
    QTimer pause_;
    BackgroundJob posing_;
};

} // namespace tenprint::ide
