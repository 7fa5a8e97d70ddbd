#include "app/ide/jobs/background_job.h"

#include "core/files/user_error.h"

#include <QThread>

namespace tenprint::ide {

struct BackgroundJob::Task {
    Progress progress;
    std::optional<QString> failure;
};

BackgroundJob::BackgroundJob(QObject* parent) : QObject(parent) {
    ticker_.setInterval(100);
    connect(&ticker_, &QTimer::timeout, this, [this] { Q_EMIT progressed(task_->progress.fraction()); });
}

BackgroundJob::~BackgroundJob() {
    cancel();
    join();
}

void BackgroundJob::cancel() {
    if (task_) {
        task_->progress.cancel();
    }
}

void BackgroundJob::abandon() {
    cancel();
    if (join()) {
        Q_EMIT runningChanged(false);
    }
}

void BackgroundJob::begin(std::function<void(Progress&)> work, std::function<void()> done) {
    abandon();
    task_ = std::make_shared<Task>();
    thread_.reset(QThread::create([task = task_, work = std::move(work)] {
        try {
            work(task->progress);
        } catch (const UserError& error) {
            task->failure = error.message();
        } catch (const std::exception&) {
            // Leaving the thread, it would end the program, and unsaved texts with it. QtConcurrent wraps bad_alloc.
            task->failure = tr("This could not be finished. The computer may be short of memory.");
        }
    }));
    connect(thread_.get(), &QThread::finished, this, [this, task = task_, done = std::move(done)] {
        // The signal of abandoned work may still be on its way.
        if (task != task_) {
            return;
        }
        join();
        Q_EMIT runningChanged(false);
        if (task->failure) {
            Q_EMIT failed(*task->failure);
        } else {
            done();
        }
    });
    thread_->start();
    ticker_.start();
    Q_EMIT progressed(0);
    Q_EMIT runningChanged(true);
}

std::shared_ptr<BackgroundJob::Task> BackgroundJob::join() {
    ticker_.stop();
    if (thread_) {
        thread_->wait();
        thread_.reset();
    }
    return std::exchange(task_, nullptr);
}

} // namespace tenprint::ide
