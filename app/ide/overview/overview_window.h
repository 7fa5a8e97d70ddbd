#pragma once

#include "app/ide/jobs/background_job.h"
#include "core/overview/overview.h"

#include <QDialog>

class QLabel;
class QTableView;

namespace tenprint::ide {

class LessonTabs;
class OverviewModel;
class Workbench;

/// How far each student of a class has come, from their workbooks. It changes none of them.
class OverviewWindow : public QDialog {
    Q_OBJECT

public:
    explicit OverviewWindow(LessonTabs& lessons);

    /// `path` is a folder, a ZIP file or one workbook.
    void survey(const QString& path);
    /// The folder or ZIP file that was last chosen here, unless the window has something to show already.
    void surveyLastClass();

private:
    void arrange();
    void chooseClass(const QString& path);
    void showOverview(overview::Overview found);
    void showCurrent();
    void openCurrent();
    void exportAs(const QString& extension, const QString& description);

    LessonTabs& lessons_;
    Workbench& workbench_;
    QString path_;
    QLabel* source_;
    QLabel* remarks_;
    QLabel* detail_;
    QTableView* table_;
    OverviewModel* model_;
    QPushButton* again_ = nullptr;
    QPushButton* open_ = nullptr;
    QList<QPushButton*> exports_;
    BackgroundJob job_;
};

} // namespace tenprint::ide
