#pragma once

#include "app/ide/jobs/background_job.h"
#include "app/ide/recording/gif_request.h"

#include <QDialog>

class QLabel;

namespace tenprint::ide {

class GifOptionsForm;
class GifPreview;
class RangeChooser;

/// Chooses how to record a run. Its preview is the real GIF, so the size that it tells is exact.
class GifDialog : public QDialog {
    Q_OBJECT

public:
    /// Without a selection it offers the run up to its present position.
    GifDialog(const debug::History& history, std::optional<std::pair<debug::Position, debug::Position>> selection,
              QWidget* parent);

    const debug::History& history() const { return history_; }
    GifRequest request() const;
    /// The GIF for request(), if it is ready.
    const std::optional<recording::Recording>& recorded() const { return recorded_; }
    /// Accepting first asks where to save.
    const QString& path() const { return path_; }
    void suggestPath(const QString& path) { path_ = path; }

    void accept() override;
    void done(int result) override;

private:
    void refresh();
    void startPreview();
    void showRecording(std::optional<recording::Recording> recording);

    debug::History history_;
    RangeChooser* range_ = nullptr;
    GifOptionsForm* form_;
    GifPreview* preview_;
    QLabel* summary_;
    QPushButton* save_ = nullptr;
    QTimer settle_;
    BackgroundJob job_;
    std::optional<recording::Recording> recorded_;
    QString path_;
};

} // namespace tenprint::ide
