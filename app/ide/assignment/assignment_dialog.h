#pragma once

#include "app/ide/assignment/picture_album.h"
#include "app/ide/jobs/background_job.h"
#include "app/ide/work/work.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QTabWidget;

namespace tenprint::ide {

class HintsPage;
class PanelsPage;
class ProgramPage;
class QuestionsPage;
class TaskPages;
class Workbench;

/// Where a teacher makes or changes a lesson or an assignment. It deletes itself when it is closed.
class AssignmentDialog : public QDialog, public Work {
    Q_OBJECT

public:
    AssignmentDialog(Workbench& workbench, const classroom::Assignment& assignment);

    void reject() override;
    using Work::bringToFront;

protected:
    QString suggestedName() const override;
    std::vector<FileType> fileTypes() const override;
    QByteArray toBytes(const QString& path) const override;
    QString askWhereToKeep(QWidget& parent, const QString& suggestion) override;
    QString lossBySaving() const override;
    void writeTo(const QString& path) override;
    void readFile() override;
    void afterSaving() override;
    void showSaveState() override;

private:
    QWidget* makeTaskPage();
    QWidget* makeLessonsButton();
    void makeHarderPages();
    QWidget* makeButtons();
    void display(const classroom::Assignment& assignment);
    void takeEdits();
    void changeLanguage();
    void startFrom(const QString& lessonPath);
    void trySolution();
    void printWorksheet();
    /// These two throw UserError, and turn to the page that is at fault.
    void requireFinished();
    void requireSoundQuestions();
    void checkAndSaveForStudents();
    /// Tries the questions and these tasks' solutions, and asks before it goes on with something doubtful.
    void reviewAndThen(std::vector<classroom::Assignment> tasks, const std::function<void()>& goOn);
    bool goesOnDespite(const QStringList& warnings);
    void saveForStudents();
    QString titleAsFileName() const;

    Workbench& workbench_;
    classroom::Assignment assignment_; ///< Always as the widgets show it.
    classroom::Assignment saved_;
    PictureAlbum album_;
    bool isFilling_ = true;

    QTabWidget* pages_;
    QLineEdit* title_;
    QComboBox* language_;
    QPlainTextEdit* text_ = nullptr;
    QPlainTextEdit* task_ = nullptr;
    ProgramPage* starter_;
    TaskPages* main_;
    HintsPage* hints_;
    QuestionsPage* questions_;
    QTabWidget* harderPages_;
    QPlainTextEdit* harderTask_ = nullptr;
    TaskPages* harder_;
    PanelsPage* panels_;
    QLabel* status_;
    BackgroundJob checking_;
};

} // namespace tenprint::ide
