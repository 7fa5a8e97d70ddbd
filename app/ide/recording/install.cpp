#include "app/ide/recording/install.h"

#include "app/ide/debugger/run/run_controller.h"
#include "app/ide/jobs/job_bar.h"
#include "app/ide/recording/gif_dialog.h"
#include "app/ide/work/keeper.h"
#include "app/ide/workbench/file_dialogs.h"
#include "app/ide/workbench/workbench.h"
#include "core/files/file_io.h"
#include "core/files/user_error.h"
#include "core/screen/screen_image.h"

#include <QAction>
#include <QBuffer>
#include <QClipboard>
#include <QDir>
#include <QGuiApplication>
#include <QMainWindow>
#include <QMenu>

namespace tenprint::ide {

namespace {

using debug::Machine;

class Exporter : public QObject {
    Q_DECLARE_TR_FUNCTIONS(Exporter)

public:
    explicit Exporter(Workbench& workbench) : QObject(&workbench), workbench_(workbench) {
        workbench.addCommand("exportGif", tr("Export &GIF…"), QKeySequence(tr("Ctrl+E")), [this] { exportGif(); })
            ->setToolTip(tr("Save the run so far as an animation"));
        QAction* save = workbench.addCommand("saveScreen", tr("Save Screen as P&NG…"), {}, [this] { saveScreen(); });
        QAction* copy = workbench.addCommand("copyScreen", tr("Copy Screen as Te&xt"), {}, [this] { copyScreen(); });
        connect(&workbench, &Workbench::cellMenuOpening, this, [save, copy](QMenu* menu) {
            menu->addSeparator();
            menu->addActions({copy, save});
        });
        // Quitting would lose a GIF that the user takes for saved. The only children are the jobs under way.
        workbench.keeper().addQuitQuestion(
            [this] { return !children().isEmpty() ? tr("A GIF is still being made. Quit without it?") : QString(); });
    }

private:
    void exportGif() {
        RunController& runs = workbench_.runs();
        if (runs.state() == RunController::State::NoRun || runs.history() == nullptr) {
            throw UserError(tr("There is nothing to export yet. Run a program first, and then export its run."));
        }
        runs.pause();
        GifDialog dialog(*runs.history(), runs.selection(), &workbench_.window());
        dialog.suggestPath(suggestedName("gif"));
        // If the file cannot be written, the dialog comes back with all that was chosen.
        while (dialog.exec() == QDialog::Accepted) {
            if (!dialog.recorded()) {
                recordInBackground(dialog);
                return;
            }
            if (workbench_.attempt([&] { save(dialog.path(), dialog.recorded()->gif); })) {
                return;
            }
        }
    }

    void recordInBackground(const GifDialog& dialog) {
        auto* job = new BackgroundJob(this);
        auto* bar = new JobBar(*job, tr("Making %1").arg(QFileInfo(dialog.path()).fileName()));
        bar->setObjectName("gifJob");
        bar->setContentsMargins(12, 0, 8, 4);
        workbench_.place(Place::Bottom, bar);
        const auto finish = [job, bar] {
            job->setParent(bar);
            bar->deleteLater();
        };
        job->start(
            recordingWork(dialog.history(), dialog.request()),
            [this, finish, path = dialog.path()](const std::optional<recording::Recording>& recording) {
                if (recording) {
                    save(path, recording->gif);
                }
                finish();
            },
            [this, finish](const QString& message) {
                workbench_.attempt([&] { throw UserError(message); });
                finish();
            });
    }

    void saveScreen() {
        constexpr int scale = 2;
        QBuffer png;
        recording::stillImage(machine(), {}, scale).save(&png, "PNG");
        const QString path =
            askWhereToSave(workbench_.window(), tr("Save Screen"), suggestedName("png"), tr("PNG pictures"));
        if (!path.isEmpty()) {
            save(path, png.data());
        }
    }

    void copyScreen() {
        QGuiApplication::clipboard()->setText(screen::toText(machine().screen()));
        workbench_.showNotice(tr("The screen's text is copied."));
    }

    void save(const QString& path, const QByteArray& bytes) {
        files::writeBytes(path, bytes);
        workbench_.showNotice(tr("Saved %1.").arg(QDir::toNativeSeparators(path)));
    }

    const Machine& machine() const {
        const Machine* machine = workbench_.runs().machine();
        if (machine == nullptr) {
            throw UserError(tr("The screen is empty. Run a program first."));
        }
        return *machine;
    }

    QString suggestedName(const QString& extension) const {
        const auto& files = workbench_.runs().setup().program.files;
        const QString stem = files.empty() ? QString() : QFileInfo(files.front().name).completeBaseName();
        return (stem.isEmpty() ? tr("screen") : stem) + '.' + extension;
    }

    Workbench& workbench_;
};

} // namespace

void installRecording(Workbench& workbench) {
    new Exporter(workbench);
}

} // namespace tenprint::ide
