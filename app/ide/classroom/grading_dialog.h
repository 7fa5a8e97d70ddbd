#pragma once

#include "app/ide/jobs/background_job.h"
#include "core/classroom/grading.h"

#include <QDialog>

class QLabel;
class QPushButton;
class QTableWidget;

namespace tenprint::ide {

class Workbench;

/// Grades a class's work, and shows the marks. It keeps them while it is hidden.
class GradingDialog : public QDialog {
    Q_OBJECT

public:
    explicit GradingDialog(Workbench& workbench);

private:
    QPushButton* addButton(const QString& name, const QString& text, std::function<void()> command);
    void arrange();
    void chooseAssignment();
    void chooseWork(const QString& path);
    void grade();
    void showGrades();
    void openCell(int row, int column);
    void exportAs(const QString& extension, const QString& description);

    Workbench& workbench_;
    std::optional<classroom::Assignment> assignment_;
    QString workPath_;
    std::vector<classroom::Grade> grades_;
    BackgroundJob job_;

    QLabel* assignmentName_;
    QLabel* workName_;
    QLabel* status_;
    QTableWidget* table_;
    QList<QPushButton*> exports_;
};

} // namespace tenprint::ide
