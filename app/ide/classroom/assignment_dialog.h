#pragma once

#include "app/ide/jobs/background_job.h"
#include "core/classroom/assignment.h"

#include <QDialog>

class QComboBox;
class QLabel;
class QLineEdit;
class QListWidget;
class QPlainTextEdit;
class QTabWidget;

namespace tenprint::ide {

class CaseEditor;
class ProgramPage;
class Workbench;

/// Where a teacher makes or changes an assignment.
class AssignmentDialog : public QDialog {
    Q_OBJECT

public:
    /// `path` is empty for a new one.
    AssignmentDialog(Workbench& workbench, classroom::Assignment assignment, QString path);

    void reject() override;

private:
    QWidget* makeTaskPage();
    QWidget* makeCasesPage();
    QWidget* makeButtons();
    void turnToCase(int index);
    void showCase(int index);
    void listCases(int current);
    void titleCase(int index, const QString& name);
    const classroom::Assignment& edited();
    /// The same, but throws UserError, and turns to the case, if one is not fit to run.
    const classroom::Assignment& checked();
    void trySolution();
    bool save();
    void saveForStudents();

    Workbench& workbench_;
    classroom::Assignment assignment_;
    classroom::Assignment saved_;
    QString path_;
    int shownCase_ = -1;
    BackgroundJob job_;

    QTabWidget* pages_;
    QLineEdit* title_;
    QComboBox* language_;
    QPlainTextEdit* text_;
    ProgramPage* starter_;
    ProgramPage* solution_;
    QListWidget* cases_;
    CaseEditor* caseEditor_;
    QLabel* status_;
};

} // namespace tenprint::ide
