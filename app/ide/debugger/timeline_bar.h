#pragma once

#include <QElapsedTimer>
#include <QWidget>

class QLabel;
class QProgressBar;
class QPushButton;

namespace tenprint::ide {

class RunController;
class Timeline;

/// The timeline, the step and time that the run is at, and the progress of a long search.
class TimelineBar : public QWidget {
    Q_OBJECT

public:
    explicit TimelineBar(RunController& runs);

private:
    void refresh();
    QString caption() const;

    RunController& runs_;
    Timeline* timeline_;
    QLabel* caption_;
    QProgressBar* progress_;
    QPushButton* cancel_;
    QElapsedTimer sinceRefresh_;
    QElapsedTimer inState_;
};

} // namespace tenprint::ide
