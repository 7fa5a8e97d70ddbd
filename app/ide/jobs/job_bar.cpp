#include "app/ide/jobs/job_bar.h"

#include "app/ide/jobs/background_job.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace tenprint::ide {

JobBar::JobBar(BackgroundJob& job, const QString& caption, QWidget* parent) : QWidget(parent) {
    auto* label = new QLabel(caption);
    label->setTextFormat(Qt::PlainText);
    auto* bar = new QProgressBar;
    bar->setAccessibleName(caption);
    auto* cancel = new QPushButton(tr("Cancel"));
    cancel->setObjectName("cancelJob");
    cancel->setAutoDefault(false);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(label);
    row->addWidget(bar, 1);
    row->addWidget(cancel);

    connect(cancel, &QPushButton::clicked, &job, &BackgroundJob::cancel);
    connect(&job, &BackgroundJob::progressed, bar, [bar](double fraction) { bar->setValue(qRound(fraction * 100)); });
    connect(&job, &BackgroundJob::runningChanged, this, &QWidget::setVisible);
    if (!job.isRunning()) {
        hide();
    }
}

} // namespace tenprint::ide
