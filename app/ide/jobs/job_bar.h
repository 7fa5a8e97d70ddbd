#pragma once

#include <QWidget>

namespace tenprint::ide {

class BackgroundJob;

/// A caption, a progress bar and a Cancel button (named cancelJob), shown only while a job runs.
class JobBar : public QWidget {
    Q_OBJECT

public:
    JobBar(BackgroundJob& job, const QString& caption, QWidget* parent = nullptr);
};

} // namespace tenprint::ide
